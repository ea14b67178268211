area-event = Eventos
    .about = Inscripciones, recordatorios y asistencia, para cualquier juego.

cmd-event = Eventos, con inscripciones y recordatorios
cmd-event-create = Crea un evento que publica su inscripción y sus recordatorios en este canal
    .example = /event create name:Fortress when:fri 14:00 every:1w remind:30m,5m,0
    .name = Cualquier nombre o uno de los eventos habituales del juego
    .when = En UTC, salvo que indiques una zona: 2027-01-09 14:00, sábado 14:00, 14:00, en 90m
    .every = Cada cuánto se repite, como 48h o 2w. Omítelo si es una sola vez
    .remind = Con cuánta antelación avisar, como 30m,5m,0. Por defecto, 30m,5m
    .role = El rol que mencionan los recordatorios. Sin rol, mencionan a los miembros con puesto
    .rallies = Los rallies guardados que se planifican, separados por comas
    .roster = La lista cuyos miembros deben responder. Omítela para usar la predeterminada
cmd-event-list = Muestra los próximos eventos
    .example = /event list
cmd-event-show = Muestra un evento y quién se ha inscrito
    .example = /event show name:Castle
    .name = El evento
cmd-event-edit = Cambia un evento, tráelo a este canal o reanuda uno en pausa
    .example = /event edit name:Castle remind:1h,10m
    .name = El evento
    .when = La nueva hora de la próxima edición. Las siguientes se calculan desde ella
    .every = Cada cuánto se repite, como 48h o 2w, o none
    .remind = Con cuánta antelación avisar, como 30m,5m,0, o none
    .role = El rol que mencionan los recordatorios
    .no_role = Mencionar a los miembros con puesto en vez de a un rol
    .rallies = Los rallies guardados que se planifican, separados por comas, o none
    .roster = La lista cuyos miembros deben responder
    .rename = Un nombre nuevo
    .here = Publicar en este canal a partir de ahora
cmd-event-skip = Omite la próxima edición de un evento que se repite
    .example = /event skip name:Castle
    .name = El evento
cmd-event-cancel = Cancela un evento, con todos sus recordatorios y repeticiones
    .example = /event cancel name:Castle
    .name = El evento
cmd-event-attendance = Muestra o exporta qué respondió cada quien en las últimas ediciones
    .example = /event attendance name:Castle
    .name = El evento. Omítelo para verlos todos
    .last = Cuántas ediciones mostrar. Por defecto, 8
    .format = Enviarlo como archivo de este tipo

event-weeks = { $count } { $count ->
    [one] semana
   *[other] semanas
}
event-days = { $count } { $count ->
    [one] día
   *[other] días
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

event-created = Creado: { $name }
event-saved = Guardado: { $name }
event-starts = **Empieza:** { $time }
event-repeats = **Se repite tras:** { $length }
event-reminders = **Recordatorios:** { $list }
event-reminders-none = **Recordatorios:** ninguno
event-reminder-before = { $length } antes
event-reminder-at-start = al empezar
event-pings-role = **Los recordatorios mencionan a:** { $role }
event-pings-seats = **Los recordatorios mencionan a:** solo los miembros con puesto en un plan. Añade `role` para mencionar un rol.
event-rallies = **Rallies:** { $list }
event-reminders-past = Empieza demasiado pronto para estos recordatorios. Para recibir uno al empezar, usa `/event edit` con `remind:0`.
event-no-channel = Este evento no tiene canal, así que no se publica nada. Para darle uno, usa `/event edit` con `here:true` en Discord.
event-language = Sus mensajes salen en el idioma del servidor, { $language }. Se cambia con `/settings language`.
event-skipped = **Omitido:** { $time }
event-next = **Próximo:** { $time }
event-cancelled = Cancelado: { $name }
event-cancelled-text = No se envían más recordatorios. La asistencia de las ediciones pasadas se conserva, y `/event create` con el mismo nombre la continúa.
event-over-line = Este evento terminó. Última vez: { $time }.
event-button-show = Inscripciones
event-button-repeat = Repetir tras { $length }
event-button-resume = Reanudar en este canal
event-button-translate = Mi idioma
event-list-title = Próximos eventos
event-list-empty = No hay ninguno. Un oficial puede añadir uno con `/event create`.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }; de nuevo tras { $length }
event-line-paused = **{ $name }**: { $time }; **en pausa**, porque el bot no puede publicar en su canal
event-pick = Ver un evento

event-answer-in = Voy
event-answer-maybe = Quizá
event-answer-out = No voy
event-counts = **{ $yes }** sí · **{ $maybe }** quizá · **{ $no }** no
event-list-in = **Van ({ $count }):** { $list }
event-list-maybe = **Quizá ({ $count }):** { $list }
event-list-out = **No van ({ $count }):** { $list }
event-list-unanswered = **Sin respuesta ({ $count }):** { $list }
event-and-more = { $list } y { $count } más
event-said-in = Dijiste que **vas**.
event-said-maybe = Dijiste que **quizá**.
event-said-out = Dijiste que **no vas**.
event-claim-prompt = Tu respuesta cuenta. **¿Cuál es tu nombre en la lista?** Elígelo una vez para que los planes puedan incluirte.
event-claim-range = Nombres de { $first } a { $last }
event-button-type-name = Escribir mi nombre
event-claim-field = Tu nombre o ID en el juego
event-claim-waiting = Tu vínculo con **{ $name }** espera a un oficial. Tu respuesta ya cuenta.
event-claim-linked = Tu cuenta está vinculada a **{ $name }**.
event-claim-nobody = No estás en la lista de este evento, así que los planes no te incluyen. `/me set` te añade a la lista predeterminada.

event-reminder-title = Recordatorio: { $name }
event-ping = **{ $name }** empieza { $countdown }.
event-ping-now = **{ $name }** empieza ahora.
event-started = La inscripción está cerrada. Inicio: { $time }.
event-called-off = **Cancelado.** Fecha prevista: { $time }.

event-attendance = Asistencia
event-attendance-of = Asistencia: { $name }
event-attendance-none = Aún no ha habido ningún evento. Un oficial puede añadir uno con `/event create`.
event-attendance-span = { $count ->
    [one] Respuestas del { $last }.
   *[other] Respuestas de { $count } ediciones, del { $first } al { $last }.
}
event-attendance-key = De más antigua a más reciente: `+` va, `?` quizá, `-` no va, `.` sin respuesta. Son inscripciones; el bot no puede ver quién participó.
event-column-name = Nombre
event-column-user = ID de Discord
event-button-export = Exportar .{ $format }

event-unknown = No existe el evento “{ $typed }”. Este servidor tiene: { $names }.
event-unknown-none = No existe el evento “{ $typed }”. Un oficial puede añadir uno con `/event create`.
event-gone = Ese evento ya no existe. `/event list` muestra los próximos.
event-post-gone = Ese mensaje es demasiado antiguo para mostrarlo de nuevo. `/event list` muestra los próximos eventos.
event-over = { $name } terminó. `/event create` con el mismo nombre le pone una nueva fecha.
event-bad-name = Un evento necesita un nombre, y no puede ser solo # y un número.
event-name-taken = Ya hay un evento llamado { $name }. Cámbialo con `/event edit` o elige otro nombre.
event-name-kept = Un evento pasado se llama { $name } y su asistencia se guarda con ese nombre. Elige otro.
event-too-many = Un servidor puede tener { $limit } eventos próximos. Quita uno con `/event cancel`.
event-nothing-to-change = Indica qué cambiar, por ejemplo `when:sat 14:00` o `remind:1h,10m`.
event-changed-since = { $name } cambió después de crearse este botón, así que no se hizo nada. `/event show` muestra cómo está ahora.
event-skip-once = { $name } no se repite. Muévelo con `/event edit` o cancélalo con `/event cancel`.
event-bad-time = El bot no puede leer “{ $typed }” como hora.
event-unknown-word = “{ $typed }” no es un día ni una zona horaria que el bot conozca. Escribe la zona como `UTC+2` o `Europe/Paris`.
event-past = Esa hora ya pasó: { $time }.
event-too-far = Un evento puede programarse con { $years } años de antelación como máximo.
event-time-examples = Prueba `sat 14:00`, `14:00`, `in 90m` o una fecha como `2030-01-19 14:00`. Las horas son UTC, salvo que añadas una zona, como en `20:00 Europe/Paris`.
event-bad-every = `every` admite una sola duración, de una hora a { $weeks } semanas, no “{ $typed }”. Prueba `48h`, `2d` o `4w`.
event-bad-reminders = `remind` admite hasta { $limit } avisos antes del inicio, de { $days } días como máximo cada uno, no “{ $typed }”. Prueba `30m,5m,0` o `none`.
event-reminder-too-early = La antelación de cada recordatorio debe ser menor que el tiempo entre ediciones, que es de { $length }. Prueba `remind:30m,5m`.
event-role-everyone = Los recordatorios no mencionan a todo el servidor. Elige un rol que tengan los jugadores.
event-role-unmentionable = El bot no puede mencionar a { $role }. En los ajustes del rol, activa “Permitir que cualquiera mencione este rol”, o elige otro.
event-rights-missing = El bot no puede publicar en este canal. Necesita estos permisos aquí: { $list }. Dáselos en los ajustes del canal o usa el comando en otro.
event-right-view = Ver canal
event-right-send = Enviar mensajes
event-right-threads = Enviar mensajes en hilos
event-right-embed = Insertar enlaces
event-paused = **{ $name } está en pausa** porque el bot no puede publicar en su canal. Para reanudarlo, usa `/event edit` con `here:true` en un canal donde sí pueda.
event-paused-notice = { $count ->
    [one] **Hay un evento en pausa** porque el bot no puede publicar en su canal: { $names }. Para reanudarlo, usa `/event edit` con `here:true` en un canal donde sí pueda.
   *[other] **Hay { $count } eventos en pausa** porque el bot no puede publicar en sus canales: { $names }. Para reanudar cada uno, usa `/event edit` con `here:true` en un canal donde sí pueda.
}
event-signup-over = { $name } ya empezó o se canceló, así que su inscripción está cerrada.
event-signup-closed = Esta inscripción está cerrada: esa edición ya empezó o se omitió. Próxima edición de { $name }: { $time }. Sus botones están en `/event show`.
event-signup-full = Esta inscripción llegó a su límite de { $limit } respuestas.

setup-title = Configura este servidor: { $done } de { $count } pasos hechos
setup-complete = Este servidor está configurado. `/event list` muestra sus próximos eventos.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Indica quiénes son los oficiales: `/settings officer-role`
setup-roster = Añade a tus miembros: `/roster import` con una hoja, o `/roster add`
setup-event = Crea un evento en el canal donde debe publicarse: `/event create`
setup-links = Cuando los miembros se inscriban y elijan su nombre, aprueba los vínculos: `/roster claims`
