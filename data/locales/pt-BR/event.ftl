area-event = Eventos
    .about = Inscrições, lembretes e presença, para qualquer jogo.

cmd-event = Eventos, com inscrições e lembretes
cmd-event-create = Cria um evento que publica a inscrição e os lembretes neste canal
    .example = /event create name:Fortress when:fri 14:00 every:1w remind:30m,5m,0
    .name = Qualquer nome ou um dos eventos comuns do jogo
    .when = Em UTC, a menos que você indique um fuso: 2027-01-09 14:00, sábado 14:00, 14:00, em 90m
    .every = De quanto em quanto tempo se repete, como 48h ou 2w. Omita se for uma vez só
    .remind = Quanto tempo antes do início lembrar, como 30m,5m,0. O padrão é 30m,5m
    .role = O cargo que os lembretes marcam. Sem cargo, marcam os membros com vaga
    .rallies = Os rallies salvos a planejar, separados por vírgulas
    .roster = A lista cujos membros devem responder. Omita para usar a padrão
cmd-event-list = Mostra os próximos eventos
    .example = /event list
cmd-event-show = Mostra um evento e quem se inscreveu
    .example = /event show name:Castle
    .name = O evento
cmd-event-edit = Altera um evento, traz para este canal ou retoma um pausado
    .example = /event edit name:Castle remind:1h,10m
    .name = O evento
    .when = O novo horário da próxima edição. As seguintes são contadas a partir dele
    .every = De quanto em quanto tempo se repete, como 48h ou 2w, ou none
    .remind = Quanto tempo antes do início lembrar, como 30m,5m,0, ou none
    .role = O cargo que os lembretes marcam
    .no_role = Marcar os membros com vaga em vez de um cargo
    .rallies = Os rallies salvos a planejar, separados por vírgulas, ou none
    .roster = A lista cujos membros devem responder
    .rename = Um novo nome
    .here = Publicar neste canal de agora em diante
cmd-event-skip = Pula a próxima edição de um evento que se repete
    .example = /event skip name:Castle
    .name = O evento
cmd-event-cancel = Cancela um evento, com todos os lembretes e repetições
    .example = /event cancel name:Castle
    .name = O evento
cmd-event-attendance = Mostra ou exporta o que cada um respondeu nas últimas edições
    .example = /event attendance name:Castle
    .name = O evento. Omita para ver todos
    .last = Quantas edições mostrar. O padrão é 8
    .format = Enviar como arquivo deste tipo

event-weeks = { $count } { $count ->
    [one] semana
   *[other] semanas
}
event-days = { $count } { $count ->
    [one] dia
   *[other] dias
}
event-hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
event-minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
event-seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}

event-created = Criado: { $name }
event-saved = Salvo: { $name }
event-starts = **Começa:** { $time }
event-repeats = **Repete após:** { $length }
event-reminders = **Lembretes:** { $list }
event-reminders-none = **Lembretes:** nenhum
event-reminder-before = { $length } antes
event-reminder-at-start = no início
event-pings-role = **Os lembretes marcam:** { $role }
event-pings-seats = **Os lembretes marcam:** só os membros com vaga em um plano. Adicione `role` para marcar um cargo.
event-rallies = **Rallies:** { $list }
event-reminders-past = Começa cedo demais para estes lembretes. Para receber um no início, use `/event edit` com `remind:0`.
event-no-channel = Este evento não tem canal, então nada é publicado. Para definir um, use `/event edit` com `here:true` no Discord.
event-language = As mensagens dele saem no idioma do servidor, { $language }. Mude com `/settings language`.
event-skipped = **Pulado:** { $time }
event-next = **Próximo:** { $time }
event-cancelled = Cancelado: { $name }
event-cancelled-text = Nenhum outro lembrete será enviado. A presença das edições passadas fica guardada, e `/event create` com o mesmo nome dá continuidade a ela.
event-over-line = Este evento terminou. Última vez: { $time }.
event-button-show = Inscrições
event-button-repeat = Repetir após { $length }
event-button-resume = Retomar neste canal
event-button-translate = Meu idioma
event-list-title = Próximos eventos
event-list-empty = Não há nenhum. Um oficial pode adicionar um com `/event create`.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }; de novo após { $length }
event-line-paused = **{ $name }**: { $time }; **pausado**, pois o bot não pode publicar no canal dele
event-pick = Ver um evento

event-answer-in = Vou
event-answer-maybe = Talvez
event-answer-out = Não vou
event-counts = **{ $yes }** sim · **{ $maybe }** talvez · **{ $no }** não
event-list-in = **Vão ({ $count }):** { $list }
event-list-maybe = **Talvez ({ $count }):** { $list }
event-list-out = **Não vão ({ $count }):** { $list }
event-list-unanswered = **Sem resposta ({ $count }):** { $list }
event-and-more = { $list } e mais { $count }
event-said-in = Você disse que **vai**.
event-said-maybe = Você disse **talvez**.
event-said-out = Você disse que **não vai**.
event-claim-prompt = Sua resposta conta. **Qual é o seu nome na lista?** Escolha uma vez, para que os planos possam incluir você.
event-claim-range = Nomes de { $first } a { $last }
event-button-type-name = Digitar meu nome
event-claim-field = Seu nome ou ID no jogo
event-claim-waiting = Seu vínculo com **{ $name }** aguarda um oficial. Sua resposta já conta.
event-claim-linked = Sua conta está vinculada a **{ $name }**.
event-claim-nobody = Você não está na lista deste evento, então fica fora dos planos. `/me set` adiciona você à lista padrão.

event-reminder-title = Lembrete: { $name }
event-ping = **{ $name }** começa { $countdown }.
event-ping-now = **{ $name }** começa agora.
event-started = A inscrição está encerrada. Início: { $time }.
event-called-off = **Cancelado.** Estava marcado para { $time }.

event-attendance = Presença
event-attendance-of = Presença: { $name }
event-attendance-none = Ainda não houve nenhum evento. Um oficial pode adicionar um com `/event create`.
event-attendance-span = { $count ->
    [one] Respostas de { $last }.
   *[other] Respostas de { $count } edições, de { $first } a { $last }.
}
event-attendance-key = Da mais antiga à mais recente: `+` vai, `?` talvez, `-` não vai, `.` sem resposta. São inscrições; o bot não vê quem participou.
event-column-name = Nome
event-column-user = ID do Discord
event-button-export = Exportar .{ $format }

event-unknown = Não existe o evento “{ $typed }”. Este servidor tem: { $names }.
event-unknown-none = Não existe o evento “{ $typed }”. Um oficial pode adicionar um com `/event create`.
event-gone = Esse evento não existe mais. `/event list` mostra os próximos.
event-post-gone = Essa mensagem é antiga demais para ser mostrada de novo. `/event list` mostra os próximos eventos.
event-over = { $name } terminou. `/event create` com o mesmo nome define um novo horário.
event-bad-name = Um evento precisa de um nome, que não pode ser só # e um número.
event-name-taken = Já existe um evento chamado { $name }. Altere-o com `/event edit` ou escolha outro nome.
event-name-kept = Um evento passado se chama { $name }, e a presença dele fica guardada com esse nome. Escolha outro.
event-too-many = Um servidor pode ter { $limit } eventos futuros. Remova um com `/event cancel`.
event-nothing-to-change = Diga o que alterar, por exemplo `when:sat 14:00` ou `remind:1h,10m`.
event-changed-since = { $name } mudou depois que este botão foi criado, então nada foi feito. `/event show` mostra como está agora.
event-skip-once = { $name } não se repete. Remarque com `/event edit` ou cancele com `/event cancel`.
event-bad-time = O bot não consegue ler “{ $typed }” como horário.
event-unknown-word = “{ $typed }” não é um dia nem um fuso que o bot conheça. Escreva o fuso como `UTC+2` ou `Europe/Paris`.
event-past = Esse horário já passou: { $time }.
event-too-far = Um evento pode ser marcado com no máximo { $years } anos de antecedência.
event-time-examples = Tente `sat 14:00`, `14:00`, `in 90m` ou uma data como `2030-01-19 14:00`. Os horários são em UTC, a menos que você adicione um fuso, como em `20:00 Europe/Paris`.
event-bad-every = `every` aceita uma só duração, de uma hora a { $weeks } semanas, não “{ $typed }”. Tente `48h`, `2d` ou `4w`.
event-bad-reminders = `remind` aceita até { $limit } avisos antes do início, de no máximo { $days } dias cada, não “{ $typed }”. Tente `30m,5m,0` ou `none`.
event-reminder-too-early = A antecedência de cada lembrete deve ser menor que o tempo entre as edições, que é de { $length }. Tente `remind:30m,5m`.
event-role-everyone = Os lembretes não marcam o servidor inteiro. Escolha um cargo que os jogadores tenham.
event-role-unmentionable = O bot não pode marcar { $role }. Nas configurações do cargo, ative “Permitir que qualquer um mencione este cargo”, ou escolha outro.
event-rights-missing = O bot não pode publicar neste canal. Ele precisa destas permissões aqui: { $list }. Conceda-as nas configurações do canal ou use o comando em outro.
event-right-view = Ver canal
event-right-send = Enviar mensagens
event-right-threads = Enviar mensagens em tópicos
event-right-embed = Inserir links
event-paused = **{ $name } está pausado**, pois o bot não pode publicar no canal dele. Para retomar, use `/event edit` com `here:true` em um canal onde ele possa.
event-paused-notice = { $count ->
    [one] **Um evento está pausado**, pois o bot não pode publicar no canal dele: { $names }. Para retomar, use `/event edit` com `here:true` em um canal onde ele possa.
   *[other] **{ $count } eventos estão pausados**, pois o bot não pode publicar nos canais deles: { $names }. Para retomar cada um, use `/event edit` com `here:true` em um canal onde ele possa.
}
event-signup-over = { $name } já começou ou foi cancelado, então a inscrição está encerrada.
event-signup-closed = Esta inscrição está encerrada: essa edição já começou ou foi pulada. Próxima edição de { $name }: { $time }. Os botões estão em `/event show`.
event-signup-full = Esta inscrição atingiu o limite de { $limit } respostas.

setup-title = Configure este servidor: { $done } de { $count } passos feitos
setup-complete = Este servidor está configurado. `/event list` mostra os próximos eventos.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Diga quem são os oficiais: `/settings officer-role`
setup-roster = Adicione seus membros: `/roster import` com uma planilha, ou `/roster add`
setup-event = Crie um evento no canal onde ele deve ser publicado: `/event create`
setup-links = Quando os membros se inscreverem e escolherem seus nomes, aprove os vínculos: `/roster claims`
