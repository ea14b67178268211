cmd-joiners = Quais quatro heróis devem entrar no seu rally ou guarnição, e por quê
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = De um a três heróis do capitão, como Jeronimo,Mia,Alonso
    .ratio = Infantaria/lanceiros/atiradores, como 48/4/48 (padrão: a da planilha para estes líderes)
    .mode = Atacar em um rally (padrão) ou defender uma guarnição
    .mode-rally = rally
    .mode-defender = defensor
    .widgets = Níveis de widget de 0 a 10, na ordem dos líderes, como 10,10,8
    .gen = A geração de heróis mais recente do seu servidor
    .enemy = A proporção de tropas do inimigo, para comparar com a sua
    .model = A planilha e depois uma fórmula (padrão); uma simulação; ou um modelo de categorias
    .procs = No modelo de categorias, contar como dano comum todos os golpes extras, ou nenhum
    .repeats = Se um herói líder ou repetido pode entrar (sim, exceto nos modelos de categorias)
    .roster = Só os heróis que os membros desta lista têm, nos níveis deles
    .captain = Com uma lista: o membro que lidera e, por isso, não pode entrar como apoio
    .view = A parte da resposta a mostrar
    .view-summary = resumo
    .view-ranking = ranking
    .view-slots = categorias
    .view-leaders = líderes
    .view-sheet = planilha
    .view-assumptions = premissas
    .view-chart = gráfico
    .view-simulation = simulação
cmd-hero = Habilidades, widget e utilidade como apoio de um herói de Whiteout Survival
    .example = /hero name:Mia
    .name = O herói
cmd-counter = Qual proporção de tropas enviar contra a do inimigo e qual nunca enviar
    .example = /counter enemy:60/40/0
    .enemy = Infantaria/lanceiros/atiradores do inimigo, como 60/40/0
    .ratio = A sua proporção, para avaliá-la
    .mode = Se você ataca (padrão) ou defende
    .mode-rally = rally
    .mode-defender = defensor
cmd-settings-wos = A geração de heróis e o modelo de apoios deste servidor
    .example = /settings wos gen:8 model:tested
    .gen = A geração mais recente do seu estado; 0 segue os líderes de cada rally
    .model = A planilha e depois uma fórmula (padrão); uma simulação; ou um modelo de categorias
wos-settings-note = Valem quando um comando não indica outra coisa. `gen:0` segue os líderes de cada rally.
wos-about-data = { $count } heróis até a geração { $generation }, em { $heroes }. Planilha da comunidade de { $sheet }.
wos-about-credits = Baseado na planilha comunitária de Ton, na calculadora de alhena105 e no simulador de piddlyminx. O jogo pertence à Century Games.
wos-dates = Heróis { $heroes } · planilha { $sheet }

wos-unknown-hero = Não existe herói chamado “{ $typed }”.
wos-leader-count = Informe de um a três líderes, como `Jeronimo,Mia,Alonso`. Você informou { $count }.
wos-leader-twice = { $hero } aparece duas vezes. Informe cada líder uma só vez.
wos-same-class = { $first } e { $second } são da mesma classe ({ $class }). Uma marcha leva um líder de cada: infantaria, lanceiro e atirador.
wos-ratio-not-a-number = A proporção “{ $typed }” tem algo que não é número. Escreva infantaria/lanceiros/atiradores, como `48/4/48`.
wos-ratio-negative = A proporção “{ $typed }” tem um número negativo. Use 0 ou mais, como `60/40/0`.
wos-ratio-zero = A proporção “{ $typed }” soma zero. Pelo menos uma classe precisa de tropas, como em `60/40/0`.
wos-ratio-not-three = A proporção “{ $typed }” precisa de três números: infantaria/lanceiros/atiradores, como `48/4/48`. Dois só bastam para 60/40, 70/30, 50/50, 49/49 e 40/60.
wos-ratio-class = “{ $typed }” não é um número nem uma classe de tropas. Escreva infantaria, lanceiros ou atiradores, como em `60 infantry 40 lancers`.
wos-ratio-pairs = A proporção “{ $typed }” deve citar cada classe uma vez, com um número para cada, como em `60 infantry 40 lancers`.
wos-widget-level = “{ $typed }” não é um nível de widget. Use números inteiros de 0 a { $max }, como `10,10,8`.
wos-widget-count = Há mais níveis de widget ({ $levels }) do que líderes ({ $leaders }). Informe um por líder, na ordem deles.
wos-widget-missing = Líderes sem nível de widget informado contam como nível 0.
wos-widget-ignored = { $hero } não tem widget, então esse nível é ignorado.

wos-either = { $one } ou { $other }
wos-generation = geração { $generation }
wos-mode-rally = rally
wos-mode-defender = guarnição
wos-class-i = infantaria
wos-class-l = lanceiros
wos-class-m = atiradores
wos-class-all = todas as tropas
wos-badge-sheet = planilha
wos-badge-theory = teoria
wos-slot-A = dano
wos-slot-An = ataques normais
wos-slot-B = ataque
wos-slot-E = letalidade
wos-slot-F = redução da defesa inimiga
wos-slot-G = dano recebido pelo inimigo
wos-slot-CRIT = golpes duplos
wos-slot-C = vida
wos-slot-D = redução de dano
wos-slot-DEF = defesa
wos-slot-H = redução do ataque inimigo
wos-slot-I = redução da letalidade inimiga
wos-slot-J = redução do dano inimigo
wos-slot-DODGE = esquiva
wos-slot-XD = dano de classe
wos-slot-XS = sobrevivência de classe
wos-unscored = nada

wos-joiners-title = Apoios para { $leaders }
wos-basis-formula = Fórmula baseada nas regras de batalha
wos-basis-simulation = Simulado contra três adversários comuns
wos-basis-slots = Modelo de categorias ({ $model })
wos-source-rally = Rally com { $ratio } · { $basis }
wos-source-defender = Guarnição com { $ratio } · { $basis }
wos-swap = Pela nossa fórmula, { $to } no lugar de { $from } seria { $gain } mais forte.
wos-four-missing = **Faltam dos quatro recomendados:** { $heroes }. Nenhum membro livre tem essa habilidade no nível { $level } ou mais.
wos-call-rally = Rally { $ratio }. Primeiro herói: { $joiners }
wos-call-defender = Guarnição { $ratio }. Primeiro herói: { $joiners }
wos-four = Os quatro do modelo: { $total }
wos-four-roster = Os quatro melhores que vocês têm: { $total }
wos-four-short = Vagas que um herói útil pode ocupar: { $count } de 4.
wos-slot-view = O modelo de categorias é uma conta mais simples e pode ordenar os heróis de forma diferente dos quatro recomendados.
wos-four-sheet-only = **Só heróis da planilha** ({ $total }): { $heroes }
wos-four-all = **Com qualquer herói** ({ $total }): { $heroes }
wos-four-rival = **O modelo { $model } difere:** { $heroes }
wos-why = Bônus do mesmo tipo se somam e de tipos diferentes se multiplicam, então os melhores apoios trazem o que falta aos líderes.
wos-why-crowded = Os líderes já trazem { $bonus } de { $slot }, então { $usual } dá só { $multiplier }. Outros tipos de bônus se multiplicam em vez de somar.
wos-legend = { $usual }* é qualquer um entre { $group }: têm a mesma primeira habilidade.
wos-view-summary = Resumo
wos-view-ranking = Ranking
wos-view-slots = Categorias
wos-view-leaders = Líderes
wos-view-sheet = Planilha
wos-view-chart = Gráfico
wos-view-assumptions = Premissas
wos-view-model = Usar { $model }
wos-view-simulate = Simular

wos-sheet-row = Planilha da comunidade, linha { $row }
wos-sheet-wins = Se o modelo diferir, siga a planilha: é experiência real de jogo.
wos-sheet-alternatives = Também servem: { $heroes }
wos-sheet-leaders = Para os líderes { $heroes }
wos-sheet-other-mode = Esta linha foi escrita para o outro lado do combate.
wos-sheet-newer = Posteriores à geração { $generation }: { $heroes }. Se o seu estado ainda não chegou lá, adicione `gen:{ $generation }`.
wos-sheet-any = qualquer habilidade de { $worth }
wos-sheet-ratios = A planilha da comunidade tem estes líderes com outras proporções: { $ratios }.
wos-sheet-none = A planilha da comunidade não tem linha para estes líderes.
wos-sheet-more = Outras linhas correspondentes: { $count }. Informe os três líderes para filtrar.
wos-sheet-credit = A planilha de Ton cobre rallies e guarnições, não a Caça ao Urso. Ela sugere Wu Ming contra inimigos com muito dano de habilidade.
wos-flag-meta = A planilha marca esta opção como a melhor atual.
wos-flag-one-mia = Nunca envie duas Mias.
wos-flag-no-patrick-with-greg = Sem Patrick quando Greg lidera.
wos-flag-budget-set = Jessie, Seo-yoon e dois Patricks também funcionam.

wos-column-hero = Herói
wos-ranking-intro = Quanto vale cada herói como primeiro apoio. Um segundo na mesma categoria vale menos.
wos-ranking-badges = planilha: a planilha da comunidade usa este apoio. teoria: bom no papel, mas poucos o têm no máximo e livre.
wos-chart-title = Ganho como primeiro apoio
wos-chart-intro = Os quatro do modelo de categorias estão em destaque.
wos-saturated = saturada
wos-filling = enchendo
wos-slots-empty = Categorias vazias: as primeiras escolhas
wos-slots-sources = De onde vêm os bônus
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = habilidade { $skill } de { $hero } { $bonus }
wos-slots-own = XD e XS nunca enchem: cada habilidade dessas é um multiplicador à parte.

wos-counted = Conta como { $parts }
wos-fit-dead = { $classes }: inútil
wos-fit-weak = { $classes }: fraco
wos-fit-fine = { $classes }: ok
wos-locked-dead = **Bônus inútil:** a habilidade { $skill } de { $hero } precisa de { $classes }, e você envia { $share }%.
wos-locked-weak = **Bônus fraco:** a habilidade { $skill } de { $hero } precisa de { $classes }, e você envia só { $share }%.
wos-widgets-title = Widgets
wos-widget-fires = { $hero }, nível { $level }: { $stat } { $bonus }
wos-widget-idle = O widget de { $hero } ({ $stat }) não ativa aqui: só funciona em { $side }.
wos-widgets-total = **Widgets { $total }:** ataque × letalidade { $damage }, defesa × vida { $survival }
wos-widgets-doubled = Widgets do mesmo atributo só se somam ({ $stat } { $bonus }). Em atributos diferentes, eles se multiplicariam.
wos-widgets-note = Informe os níveis com `widgets:10,10,8`. Um nível ímpar conta como o par abaixo. Os widgets nunca mudam quem deve entrar.

wos-assume-model = O jogo não publica nenhuma fórmula. Este é o modelo dos jogadores: compara apoios e não prevê quem vence.
wos-assume-sheet = Se a planilha da comunidade tem uma linha para estes líderes e esta proporção, os quatro são os dela: é experiência real de jogo.
wos-assume-formula = Nos outros casos, uma fórmula avalia cada quarteto de apoios da planilha. Ela usa os dados de habilidades do simulador, então sabe quais não acumulam.
wos-assume-simulated = `model:simulated` põe os melhores quartetos da fórmula contra três adversários comuns. Tropas e atributos são presumidos.
wos-assume-classic = **classic** dá os números publicados da calculadora original. Os relatórios de batalha favorecem `model:tested`, que conta Jessie como letalidade.
wos-assume-tested = **tested** segue os relatórios de batalha: Jessie conta como letalidade, Mia tem um sorteio por classe de tropa e a maioria dos golpes extras não pontua.
wos-assume-levels = Todas as habilidades estão no nível 5, que exige 4 estrelas. Com `roster:`, os apoios ficam nos níveis reais.
wos-assume-averages = Habilidades de chance e temporárias contam pela média. Presume-se que os ataques normais são { $share } de todo o dano e que a infantaria é a que causa menos dano.
wos-assume-four = Os quatro são escolhidos um a um entre os heróis que a planilha usa. Se três só trazem dano, a última vaga vai para sobrevivência.
wos-assume-generation = Heróis posteriores à geração { $generation } ficam de fora. Mude isso com `gen:` ou `/settings wos`.
wos-assume-game = No jogo, só conta a primeira habilidade do herói mais à esquerda de cada marcha, e só as quatro de maior nível; no empate, vale quem entrou antes. Equipamento, widgets e nível de herói dos apoios não contam.
wos-assume-unseen = Com base no texto da habilidade, sem relatório de batalha que confirme: { $heroes }.

wos-counter-title = Contra uma guarnição { $enemy }
wos-counter-title-defender = Contra um rally { $enemy }
wos-counter-heading = Contra a proporção do inimigo
wos-verdict-banned = **Não envie { $attack }.** É uma formação proibida contra { $defence }.
wos-verdict-counter = **{ $attack } leva vantagem sobre { $defence }.**
wos-verdict-favourable = **Favorável:** o { $attack } deles é uma formação proibida contra o seu { $defence }.
wos-verdict-threat = **Ameaça:** o { $attack } deles leva vantagem sobre o seu { $defence }.
wos-verdict-silent = **Sem veredito.** O guia não diz nada sobre { $attack } contra { $defence }, o que não é uma aprovação.
wos-verdict-no-row = **Sem veredito.** O guia não tem guarnição parecida com { $defence }. Ele cobre { $known }.
wos-counter-send = Resposta a { $defence } ({ $status }): **{ $ratios }**
wos-counter-none = Não se conhece resposta a { $defence } ({ $status }).
wos-counter-never = Proibidas contra ela: { $ratios }
wos-counter-heroes = Heróis que ajudam o ataque: { $heroes }
wos-counter-rallies = São necessários de { $fewest } a { $most } rallies. Eles lutam um após o outro, sem somar forças.
wos-counter-several = São necessários vários rallies. Eles lutam um após o outro, sem somar forças.
wos-counter-hold-with = Defenda com **{ $ratios }**
wos-counter-no-hold = O guia não cita nenhuma guarnição contra a qual este ataque seja proibido.
wos-counter-do-not-hold = Ele leva vantagem sobre { $ratios }
wos-counter-simulated = **Simulação:** { $ratio } vence { $wins } das batalhas (margem de { $margin } das tropas).
wos-counter-simulated-best = **Melhor na simulação: { $ratio }** (margem de { $margin } das tropas).
wos-counter-guide-first = Se os dois diferirem, siga o guia: é a experiência de jogadores com heróis reais.
wos-counter-note = As proporções são infantaria/lanceiros/atiradores. A simulação usa exércitos iguais e sem heróis; `/battle ratio` usa os seus.
wos-counter-date = Guia de { $date }

wos-hero-rare = Raro
wos-hero-epic = Épico
wos-hero-legendary = Lendário · geração { $generation }
wos-hero-never-joins = **Nunca envie na primeira posição como apoio:** a primeira habilidade não faz nada em combate e pode tirar o lugar de uma que faz.
wos-hero-joins-sheet = **Um apoio comprovado.** Linhas da planilha da comunidade que pedem este herói: { $rows }. Apoios só trazem a habilidade 1.
wos-hero-joins-theory = **Um apoio em teoria:** a planilha da comunidade não pede este herói. Apoios só trazem a habilidade 1.
wos-hero-twins = Equivalente como apoio a: { $heroes }
wos-hero-leads = Linhas da planilha como líder: { $rows }
wos-hero-widget = Widget
wos-hero-widget-bonus = Até { $bonus } de { $stat }, só ao liderar em { $side }.
wos-hero-scored = Conta como { $parts }. { $evidence }
wos-hero-rolled = { $part }, com um sorteio por classe
wos-hero-seen = Conferido com relatórios de batalha.
wos-hero-unseen = Com base só no texto da habilidade.
wos-hero-button = Apoios para este líder

wos-skill-peaceful = Sem efeito em combate.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] a cada turno
   *[other] a cada { $every } turnos
}
wos-when-attack = { $every ->
    [1] a cada ataque de { $classes }
   *[other] a cada { $every } ataques de { $classes }
}
wos-when-attacked = { $every ->
    [1] a cada ataque contra { $classes }
   *[other] a cada { $every } ataques contra { $classes }
}
wos-when-attack-any = { $every ->
    [1] a cada ataque
   *[other] a cada { $every } ataques
}
wos-when-attacked-any = { $every ->
    [1] ao sofrer um ataque
   *[other] a cada { $every } ataques sofridos
}
wos-when-first = { $trigger }, a partir do número { $first }
wos-when-chance = { $chance }% de chance
wos-when-next-turn = no turno seguinte
wos-who-foes = todos os inimigos
wos-who-foe = { $classes } do inimigo
wos-who-target = o alvo
wos-who-attacker = o atacante
wos-fx = { $who }: { $what }
wos-fx-separator = {"; "}
wos-fx-atk-up = ataque +{ $v }%
wos-fx-leth-up = letalidade +{ $v }%
wos-fx-dmg-up = dano +{ $v }%
wos-fx-normal-up = dano de ataque normal +{ $v }%
wos-fx-skill-up = dano de habilidade +{ $v }%
wos-fx-atk-down = ataque −{ $v }%
wos-fx-leth-down = letalidade −{ $v }%
wos-fx-dmg-down = dano −{ $v }%
wos-fx-def-down = defesa −{ $v }%
wos-fx-hp-down = vida −{ $v }%
wos-fx-taken-up = dano recebido +{ $v }%
wos-fx-def-up = defesa +{ $v }%
wos-fx-hp-up = vida +{ $v }%
wos-fx-taken-down = dano recebido −{ $v }%
wos-fx-normal-taken-down = dano recebido de ataques normais −{ $v }%
wos-fx-skill-taken-down = dano recebido de habilidades −{ $v }%
wos-fx-hit = um golpe extra de { $v }%
wos-fx-strike = { $v }% de dano extra ao alvo que marcam
wos-fx-marked = { $v }% de dano extra ao alvo marcado
wos-fx-stun = atordoamento
wos-fx-only-normal = só ataques normais
wos-fx-only-skill = só dano de habilidade
wos-fx-shield = um escudo de { $v }% do próprio ataque
wos-fx-skip = sem atacar
wos-fx-dodge = esquivam do golpe
wos-fx-ambush = atacam primeiro os atiradores
wos-fx-against = contra { $classes }
wos-fx-delay = { $turns ->
    [1] a partir do próximo turno
   *[other] após { $turns } turnos
}
wos-fx-turns = { $turns ->
    [1] por 1 turno
   *[other] por { $turns } turnos
}
wos-fx-uses = { $uses ->
    [1] por 1 golpe
   *[other] por { $uses } golpes
}
wos-fx-decay = ×{ $decay } após cada um
wos-fx-max = não acumula

wos-estimate-note = O número é o nível da primeira habilidade. “?” indica uma estimativa: o máximo que as estrelas do herói permitem, ou 1 se elas também forem desconhecidas.
