cmd-joiners = Qué cuatro héroes deben unirse a tu rally o guarnición, y por qué
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = De uno a tres héroes del capitán, como Jeronimo,Mia,Alonso
    .ratio = Infantería/lanceros/tiradores, como 48/4/48 (por defecto, la de la hoja para estos líderes)
    .mode = Atacar en un rally (por defecto) o defender una guarnición
    .mode-rally = rally
    .mode-defender = defensor
    .widgets = Niveles de widget de 0 a 10, en el orden de los líderes, como 10,10,8
    .gen = La generación de héroes más reciente de tu servidor
    .enemy = La proporción de tropas del enemigo, para comparar la tuya
    .model = La hoja y luego una fórmula (por defecto); una simulación; o un modelo de categorías
    .procs = En el modelo de categorías, contar como daño normal todos los golpes extra, o ninguno
    .repeats = Si puede unirse un héroe líder o uno repetido (sí, salvo en los modelos de categorías)
    .roster = Solo los héroes que tienen los miembros de esta lista, con sus niveles
    .captain = Con una lista: el miembro que lidera y, por tanto, no puede unirse
    .view = La parte de la respuesta que se muestra
    .view-summary = resumen
    .view-ranking = clasificación
    .view-slots = categorías
    .view-leaders = líderes
    .view-sheet = hoja
    .view-assumptions = supuestos
    .view-chart = gráfico
    .view-simulation = simulación
cmd-hero = Habilidades, widget y utilidad como apoyo de un héroe de Whiteout Survival
    .example = /hero name:Mia
    .name = El héroe
cmd-counter = Qué proporción de tropas enviar contra la del enemigo y cuál no enviar nunca
    .example = /counter enemy:60/40/0
    .enemy = Infantería/lanceros/tiradores del enemigo, como 60/40/0
    .ratio = Tu proporción, para evaluarla
    .mode = Si atacas (por defecto) o defiendes
    .mode-rally = rally
    .mode-defender = defensor
cmd-settings-wos = La generación de héroes y el modelo de apoyos de este servidor
    .example = /settings wos gen:8 model:tested
    .gen = La generación más reciente de tu estado; 0 sigue a los líderes de cada rally
    .model = La hoja y luego una fórmula (por defecto); una simulación; o un modelo de categorías
wos-settings-note = Se aplican cuando un comando no indica otra cosa. `gen:0` sigue a los líderes de cada rally.
wos-about-data = { $count } héroes hasta la generación { $generation }, con fecha { $heroes }. Hoja de la comunidad del { $sheet }.
wos-about-credits = Basado en la hoja comunitaria de Ton, la calculadora de alhena105 y el simulador de piddlyminx. El juego es de Century Games.
wos-dates = Héroes { $heroes } · hoja { $sheet }

wos-unknown-hero = No hay ningún héroe llamado “{ $typed }”.
wos-leader-count = Indica de uno a tres líderes, como `Jeronimo,Mia,Alonso`. Indicaste { $count }.
wos-leader-twice = { $hero } aparece dos veces. Indica cada líder una sola vez.
wos-same-class = { $first } y { $second } son de la misma clase ({ $class }). Una marcha lleva un líder de cada una: infantería, lancero y tirador.
wos-ratio-not-a-number = La proporción “{ $typed }” contiene algo que no es un número. Escribe infantería/lanceros/tiradores, como `48/4/48`.
wos-ratio-negative = La proporción “{ $typed }” contiene un número negativo. Usa 0 o más, como `60/40/0`.
wos-ratio-zero = La proporción “{ $typed }” suma cero. Al menos una clase necesita tropas, como en `60/40/0`.
wos-ratio-not-three = La proporción “{ $typed }” necesita tres números: infantería/lanceros/tiradores, como `48/4/48`. Dos bastan solo para 60/40, 70/30, 50/50, 49/49 y 40/60.
wos-ratio-class = “{ $typed }” no es un número ni una clase de tropas. Escribe infantería, lanceros o tiradores, como en `60 infantry 40 lancers`.
wos-ratio-pairs = La proporción “{ $typed }” debe nombrar cada clase una vez, con un número para cada una, como en `60 infantry 40 lancers`.
wos-widget-level = “{ $typed }” no es un nivel de widget. Usa números enteros de 0 a { $max }, como `10,10,8`.
wos-widget-count = Hay más niveles de widget ({ $levels }) que líderes ({ $leaders }). Indica uno por líder, en su orden.
wos-widget-missing = Los líderes sin nivel de widget indicado cuentan como nivel 0.
wos-widget-ignored = { $hero } no tiene widget, así que ese nivel se ignora.

wos-either = { $one } o { $other }
wos-generation = generación { $generation }
wos-mode-rally = rally
wos-mode-defender = guarnición
wos-class-i = infantería
wos-class-l = lanceros
wos-class-m = tiradores
wos-class-all = todas las tropas
wos-badge-sheet = hoja
wos-badge-theory = teoría
wos-slot-A = daño
wos-slot-An = ataques normales
wos-slot-B = ataque
wos-slot-E = letalidad
wos-slot-F = reducción de defensa enemiga
wos-slot-G = daño recibido por el enemigo
wos-slot-CRIT = golpes dobles
wos-slot-C = salud
wos-slot-D = reducción de daño
wos-slot-DEF = defensa
wos-slot-H = reducción de ataque enemigo
wos-slot-I = reducción de letalidad enemiga
wos-slot-J = reducción de daño enemigo
wos-slot-DODGE = evasión
wos-slot-XD = daño de clase
wos-slot-XS = supervivencia de clase
wos-unscored = nada

wos-joiners-title = Apoyos para { $leaders }
wos-basis-formula = Fórmula basada en las reglas de batalla
wos-basis-simulation = Simulado contra tres rivales habituales
wos-basis-slots = Modelo de categorías ({ $model })
wos-source-rally = Rally con { $ratio } · { $basis }
wos-source-defender = Guarnición con { $ratio } · { $basis }
wos-swap = Según nuestra fórmula, { $to } en lugar de { $from } sería un { $gain } más fuerte.
wos-four-missing = **Faltan de los cuatro recomendados:** { $heroes }. Ningún miembro libre tiene esa habilidad a nivel { $level } o más.
wos-call-rally = Rally { $ratio }. Primer héroe: { $joiners }
wos-call-defender = Guarnición { $ratio }. Primer héroe: { $joiners }
wos-four = Los cuatro del modelo: { $total }
wos-four-roster = Los cuatro mejores que tienes: { $total }
wos-four-short = Puestos que puede ocupar un héroe útil: { $count } de 4.
wos-slot-view = El modelo de categorías es un cálculo más simple y puede ordenar a los héroes de forma distinta a los cuatro recomendados.
wos-four-sheet-only = **Solo héroes de la hoja** ({ $total }): { $heroes }
wos-four-all = **Con cualquier héroe** ({ $total }): { $heroes }
wos-four-rival = **El modelo { $model } difiere:** { $heroes }
wos-why = Los bonos del mismo tipo se suman y los de tipos distintos se multiplican, así que los mejores apoyos aportan lo que les falta a los líderes.
wos-why-crowded = Los líderes ya aportan { $bonus } de { $slot }, así que { $usual } solo da { $multiplier }. Los otros tipos de bono se multiplican en vez de sumarse.
wos-legend = { $usual }* es cualquiera de { $group }: tienen la misma primera habilidad.
wos-view-summary = Resumen
wos-view-ranking = Clasificación
wos-view-slots = Categorías
wos-view-leaders = Líderes
wos-view-sheet = Hoja
wos-view-chart = Gráfico
wos-view-assumptions = Supuestos
wos-view-model = Usar { $model }
wos-view-simulate = Simular

wos-sheet-row = Hoja de la comunidad, fila { $row }
wos-sheet-wins = Si el modelo difiere, sigue la hoja: es experiencia real de juego.
wos-sheet-alternatives = También sirven: { $heroes }
wos-sheet-leaders = Para los líderes { $heroes }
wos-sheet-other-mode = Esta fila se escribió para el otro bando del combate.
wos-sheet-newer = Posteriores a la generación { $generation }: { $heroes }. Si tu estado aún no llega ahí, añade `gen:{ $generation }`.
wos-sheet-any = cualquier habilidad de { $worth }
wos-sheet-ratios = La hoja de la comunidad tiene estos líderes con otras proporciones: { $ratios }.
wos-sheet-none = La hoja de la comunidad no tiene ninguna fila para estos líderes.
wos-sheet-more = Otras filas que coinciden: { $count }. Indica los tres líderes para acotarlas.
wos-sheet-credit = La hoja de Ton cubre rallies y guarniciones, no la Cacería del Oso. Propone a Wu Ming contra enemigos con mucho daño de habilidad.
wos-flag-meta = La hoja lo marca como lo mejor actualmente.
wos-flag-one-mia = Nunca envíes dos Mia.
wos-flag-no-patrick-with-greg = Sin Patrick cuando lidera Greg.
wos-flag-budget-set = También sirven Jessie, Seo-yoon y dos Patrick.

wos-column-hero = Héroe
wos-ranking-intro = Lo que vale cada héroe como primer apoyo. Un segundo en la misma categoría vale menos.
wos-ranking-badges = hoja: la hoja de la comunidad usa este apoyo. teoría: bueno sobre el papel, pero pocos lo tienen al máximo y libre.
wos-chart-title = Mejora como primer apoyo
wos-chart-intro = Se resaltan los cuatro del modelo de categorías.
wos-saturated = saturada
wos-filling = llenándose
wos-slots-empty = Categorías vacías: las primeras opciones
wos-slots-sources = De dónde vienen los bonos
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = habilidad { $skill } de { $hero } { $bonus }
wos-slots-own = XD y XS nunca se llenan: cada una de esas habilidades es un multiplicador aparte.

wos-counted = Cuenta como { $parts }
wos-fit-dead = { $classes }: inútil
wos-fit-weak = { $classes }: débil
wos-fit-fine = { $classes }: bien
wos-locked-dead = **Bono inútil:** la habilidad { $skill } de { $hero } necesita { $classes }, y envías un { $share }%.
wos-locked-weak = **Bono débil:** la habilidad { $skill } de { $hero } necesita { $classes }, y solo envías un { $share }%.
wos-widgets-title = Widgets
wos-widget-fires = { $hero }, nivel { $level }: { $stat } { $bonus }
wos-widget-idle = El widget de { $hero } ({ $stat }) no se activa aquí: solo funciona en modo { $side }.
wos-widgets-total = **Widgets { $total }:** ataque × letalidad { $damage }, defensa × salud { $survival }
wos-widgets-doubled = Los widgets del mismo atributo solo se suman ({ $stat } { $bonus }). En atributos distintos se multiplicarían.
wos-widgets-note = Indica los niveles con `widgets:10,10,8`. Un nivel impar cuenta como el par anterior. Los widgets nunca cambian quién debe unirse.

wos-assume-model = El juego no publica ninguna fórmula. Este es el modelo de los jugadores: compara apoyos y no predice quién gana.
wos-assume-sheet = Si la hoja de la comunidad tiene una fila para estos líderes y esta proporción, los cuatro son los suyos: es experiencia real de juego.
wos-assume-formula = Si no, una fórmula puntúa cada cuarteto de apoyos de la hoja. Usa los datos de habilidades del simulador, así que sabe cuáles no se acumulan.
wos-assume-simulated = `model:simulated` enfrenta los mejores cuartetos de la fórmula a tres rivales habituales. Las tropas y los atributos son supuestos.
wos-assume-classic = **classic** da las cifras publicadas de la calculadora original. Los informes de batalla favorecen a `model:tested`, que cuenta a Jessie como letalidad.
wos-assume-tested = **tested** sigue los informes de batalla: Jessie cuenta como letalidad, Mia tiene una tirada por clase de tropa y la mayoría de los golpes extra no puntúan.
wos-assume-levels = Todas las habilidades están a nivel 5, que requiere 4 estrellas. Con `roster:`, los apoyos tienen sus niveles reales.
wos-assume-averages = Las habilidades aleatorias y temporales cuentan por su promedio. Se supone que los ataques normales son el { $share } del daño total y que la infantería es la que menos daño hace.
wos-assume-four = Los cuatro se eligen de uno en uno entre los héroes que usa la hoja. Si tres solo aportan daño, el último puesto va a supervivencia.
wos-assume-generation = Se excluyen los héroes posteriores a la generación { $generation }. Cámbialo con `gen:` o `/settings wos`.
wos-assume-game = En el juego solo cuenta la primera habilidad del héroe de la izquierda de cada marcha, y solo las cuatro de mayor nivel; si empatan, gana quien se unió antes. El equipamiento, los widgets y el nivel de héroe de los apoyos no cuentan.
wos-assume-unseen = Según el texto de la habilidad, sin informe de batalla que lo confirme: { $heroes }.

wos-counter-title = Contra una guarnición { $enemy }
wos-counter-title-defender = Contra un rally { $enemy }
wos-counter-heading = Contra la proporción del enemigo
wos-verdict-banned = **No envíes { $attack }.** Es una formación prohibida contra { $defence }.
wos-verdict-counter = **{ $attack } contrarresta a { $defence }.**
wos-verdict-favourable = **Favorable:** su { $attack } es una formación prohibida contra tu { $defence }.
wos-verdict-threat = **Amenaza:** su { $attack } contrarresta tu { $defence }.
wos-verdict-silent = **Sin veredicto.** La guía no dice nada de { $attack } contra { $defence }, lo que no significa que lo apruebe.
wos-verdict-no-row = **Sin veredicto.** La guía no tiene ninguna guarnición parecida a { $defence }. Cubre { $known }.
wos-counter-send = Para contrarrestar { $defence } ({ $status }): **{ $ratios }**
wos-counter-none = No se conoce nada que contrarreste { $defence } ({ $status }).
wos-counter-never = Prohibidas contra ella: { $ratios }
wos-counter-heroes = Héroes que ayudan al ataque: { $heroes }
wos-counter-rallies = Hacen falta de { $fewest } a { $most } rallies. Combaten uno tras otro, sin sumar fuerzas.
wos-counter-several = Hacen falta varios rallies. Combaten uno tras otro, sin sumar fuerzas.
wos-counter-hold-with = Defiende con **{ $ratios }**
wos-counter-no-hold = La guía no indica ninguna guarnición contra la que este ataque esté prohibido.
wos-counter-do-not-hold = Contrarresta a { $ratios }
wos-counter-simulated = **Simulación:** { $ratio } gana el { $wins } de las batallas (margen: { $margin } de las tropas).
wos-counter-simulated-best = **La mejor en la simulación: { $ratio }** (margen: { $margin } de las tropas).
wos-counter-guide-first = Si difieren, sigue la guía: es la experiencia de jugadores con héroes reales.
wos-counter-note = Las proporciones son infantería/lanceros/tiradores. La simulación usa ejércitos iguales y sin héroes; `/battle ratio` usa los tuyos.
wos-counter-date = Guía del { $date }

wos-hero-rare = Raro
wos-hero-epic = Épico
wos-hero-legendary = Legendario · generación { $generation }
wos-hero-never-joins = **Nunca lo envíes primero como apoyo:** su primera habilidad no hace nada en combate y puede desplazar a una que sí.
wos-hero-joins-sheet = **Un apoyo probado.** Filas de la hoja de la comunidad que piden este héroe: { $rows }. Los apoyos solo aportan la habilidad 1.
wos-hero-joins-theory = **Un apoyo en teoría:** la hoja de la comunidad no pide este héroe. Los apoyos solo aportan la habilidad 1.
wos-hero-twins = Intercambiable como apoyo con: { $heroes }
wos-hero-leads = Filas de la hoja como líder: { $rows }
wos-hero-widget = Widget
wos-hero-widget-bonus = Hasta { $bonus } de { $stat }, solo al liderar en modo { $side }.
wos-hero-scored = Cuenta como { $parts }. { $evidence }
wos-hero-rolled = { $part }, con una tirada por clase
wos-hero-seen = Comprobado con informes de batalla.
wos-hero-unseen = Solo según el texto de la habilidad.
wos-hero-button = Apoyos para este líder

wos-skill-peaceful = Sin efecto en combate.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] cada turno
   *[other] cada { $every } turnos
}
wos-when-attack = { $every ->
    [1] cada ataque de { $classes }
   *[other] cada { $every } ataques de { $classes }
}
wos-when-attacked = { $every ->
    [1] cada ataque contra { $classes }
   *[other] cada { $every } ataques contra { $classes }
}
wos-when-attack-any = { $every ->
    [1] en cada ataque
   *[other] cada { $every } ataques
}
wos-when-attacked-any = { $every ->
    [1] al recibir un ataque
   *[other] cada { $every } ataques recibidos
}
wos-when-first = { $trigger }, a partir del número { $first }
wos-when-chance = { $chance }% de probabilidad
wos-when-next-turn = en el turno siguiente
wos-who-foes = todos los enemigos
wos-who-foe = { $classes } del enemigo
wos-who-target = el objetivo
wos-who-attacker = el atacante
wos-fx = { $who }: { $what }
wos-fx-separator = {"; "}
wos-fx-atk-up = ataque +{ $v }%
wos-fx-leth-up = letalidad +{ $v }%
wos-fx-dmg-up = daño +{ $v }%
wos-fx-normal-up = daño de ataque normal +{ $v }%
wos-fx-skill-up = daño de habilidad +{ $v }%
wos-fx-atk-down = ataque −{ $v }%
wos-fx-leth-down = letalidad −{ $v }%
wos-fx-dmg-down = daño −{ $v }%
wos-fx-def-down = defensa −{ $v }%
wos-fx-hp-down = salud −{ $v }%
wos-fx-taken-up = daño recibido +{ $v }%
wos-fx-def-up = defensa +{ $v }%
wos-fx-hp-up = salud +{ $v }%
wos-fx-taken-down = daño recibido −{ $v }%
wos-fx-normal-taken-down = daño recibido de ataques normales −{ $v }%
wos-fx-skill-taken-down = daño recibido de habilidades −{ $v }%
wos-fx-hit = un golpe extra del { $v }%
wos-fx-strike = { $v }% de daño extra al objetivo que marcan
wos-fx-marked = { $v }% de daño extra al objetivo marcado
wos-fx-stun = aturdimiento
wos-fx-only-normal = solo ataques normales
wos-fx-only-skill = solo daño de habilidad
wos-fx-shield = un escudo del { $v }% de su ataque
wos-fx-skip = sin atacar
wos-fx-dodge = lo esquivan
wos-fx-ambush = atacan primero a los tiradores
wos-fx-against = contra { $classes }
wos-fx-delay = { $turns ->
    [1] desde el turno siguiente
   *[other] tras { $turns } turnos
}
wos-fx-turns = { $turns ->
    [1] durante 1 turno
   *[other] durante { $turns } turnos
}
wos-fx-uses = { $uses ->
    [1] durante 1 golpe
   *[other] durante { $uses } golpes
}
wos-fx-decay = ×{ $decay } tras cada uno
wos-fx-max = no se acumula

wos-estimate-note = El número es el nivel de la primera habilidad. “?” indica una estimación: el máximo que permiten las estrellas del héroe, o 1 si tampoco se conocen.
