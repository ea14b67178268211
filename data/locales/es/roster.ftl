sheet-name = Nombre
sheet-id = ID
sheet-troops = Nivel de tropas
sheet-stars = estrellas
sheet-skill = habilidad
roster-owned = sí
roster-not-owned = no

sheet-country = es

roster-button-show = Ver lista
roster-button-export = Exportar
roster-button-delete = Eliminar
roster-button-cancel = Cancelar
roster-button-undo = Deshacer
roster-button-redo = Rehacer
roster-button-back = Volver
roster-button-details = Detalles
roster-column-hero = Héroe
roster-column-heroes = Héroes
roster-column-member = Miembro
roster-column-members = Miembros
roster-column-roster = Lista
roster-column-skill = Hab.
roster-column-stars = Estr.
roster-and-more = { $list } y { $count } más
roster-marks = `+` añadido · `~` cambiado · `-` quitado

roster-list-title = Listas
roster-empty = Aún no hay nadie. Un oficial puede importar una hoja con `/roster import`, y cualquiera puede unirse con `/me set`.
roster-count = **{ $count } { $count ->
    [one] miembro
   *[other] miembros
}**, { $linked } con vínculo a Discord (@)
roster-show-hint = `/roster show member:` muestra los héroes de un miembro, y `/roster who`, quién tiene un héroe.
roster-missing-heroes = (!) Se conservan, pero no están en los datos de héroes actuales y quedan fuera de los planes: { $list }
roster-is-default = { $roster } es la lista predeterminada: los comandos la usan salvo que indiques otra.
roster-created = Creada. Llénala con `/roster import`, `/roster add` o `/roster move`, indicando esta lista.
roster-created-first = Creada como lista predeterminada. Llénala con `/roster import` o `/roster add`.
roster-renamed = { $old } pasó a llamarse { $new }
roster-delete-title = ¿Eliminar { $roster }?
roster-delete-warning = Con ella se eliminan **{ $count } { $count ->
    [one] miembro
   *[other] miembros
}** y los rallies de la lista. `/roster undo` puede recuperarlos.
roster-deleted = Eliminada, con { $count } { $count ->
    [one] miembro
   *[other] miembros
}.
roster-exported = { $count } { $count ->
    [one] miembro
   *[other] miembros
}. Edita el archivo y vuelve a cargarlo con `/roster import`.
roster-who-title = Quién tiene a { $hero }
roster-who-count = **{ $count }** de { $total } en { $roster }
roster-who-rest = No lo tienen: { $lacking } · Sin datos: { $unknown }

roster-profile-roster = Lista { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = Aún no hay héroes guardados.
roster-profile-not-owned = No tiene: { $list }
roster-profile-games = También guardado: { $list }
roster-added = **Añadido.**
roster-saved = **Guardado:** { $list }
roster-unchanged = No hay diferencias con lo guardado.
roster-moved = { $count ->
    [one] Se movió { $count } miembro
   *[other] Se movieron { $count } miembros
} a { $roster }
roster-removed = { $count ->
    [one] Se quitó { $count } miembro
   *[other] Se quitaron { $count } miembros
}
roster-bare-is-skill = Los números sueltos se leyeron como niveles de habilidad. Para estrellas, escribe 4★ o 4 estrellas.
roster-diff-name = nombre { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = datos de { $game }
roster-form-heroes = Un héroe por línea; "no" si falta, ? borra
roster-form-example = Jessie 4★ Lv5, Jasser Lv3, Patrick no

me-none-title = Aún no tienes un miembro vinculado
me-none = Si un oficial ya te añadió, usa `/me link`. Si no, únete ahora.
me-button-join = Unirme a la lista
me-button-edit = Editar como texto
me-button-approve = Aprobar (oficiales)
me-button-forget = Borrar mis datos
me-button-forget-everywhere = Borrar en todos los servidores
me-pick-hero = Elige un héroe para editarlo
me-pick-skill = { $hero }: primera habilidad de expedición
me-pick-stars = { $hero }: estrellas
me-pick-account = Cambiar de cuenta
me-choice-skill = Habilidad nivel { $level }
me-choice-stars = { $level }★
me-choice-not-owned = No tengo este héroe
me-form-name = Tu nombre en el juego
me-form-id = Tu ID del juego
me-link-title = Esperando a un oficial
me-link-request = { $user } pide vincularse a **{ $name }** en { $roster }. Cuando un oficial lo apruebe, ese usuario podrá cambiar o borrar esa ficha.
me-forget-title = ¿Borrar tus datos en este servidor?
me-forget-title-everywhere = ¿Borrar tus datos en todos los servidores?
me-forget-accounts = Se borran estos miembros, con todo lo que tienen en todos los juegos: { $list }.
me-forget-no-accounts = Ningún miembro está vinculado a ti. Si un oficial te añadió, usa antes `/me link` o esa ficha se quedará.
me-forget-warning = También se te borra del historial y de las inscripciones a eventos, se eliminan los ejércitos y mazos que guardaste y se restablece tu idioma. **No se puede deshacer.**
me-forget-elsewhere = También tienes datos en { $count } { $count ->
    [one] servidor
   *[other] servidores
} más.
me-forgotten-title = Se borraron tus datos
me-forgotten = Se borraron { $count } { $count ->
    [one] miembro
   *[other] miembros
}, tu rastro en el historial y tu elección de idioma.

history-title = Historial de las listas
history-empty = Aún no se ha cambiado nada.
history-pick = Ver un cambio completo
history-kept = Se guardan hasta { $changes } cambios de oficiales y otros tantos de miembros, durante { $days } días.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (deshecho)
history-forgotten = Un usuario borrado
history-create = Creó { $roster }
history-default = Puso { $roster } como predeterminada
history-delete = Eliminó { $roster } y { $count } { $count ->
    [one] miembro
   *[other] miembros
}
history-add = Añadió un miembro a { $roster }
history-remove = Quitó { $count } { $count ->
    [one] miembro
   *[other] miembros
}
history-move = Movió { $count } { $count ->
    [one] miembro
   *[other] miembros
} a { $roster }
history-set = Cambió un miembro de { $roster }
history-link = Cambió un vínculo de Discord en { $roster }
history-import = Importó en { $roster }, con cambios en { $count } { $count ->
    [one] miembro
   *[other] miembros
}
history-holdings = Guardó datos de { $game } de { $count } { $count ->
    [one] miembro
   *[other] miembros
}
history-undo = Deshizo #{ $change }
history-redo = Rehízo #{ $change }
undo-done = Deshecho
undo-redone = Rehecho
undo-effect = Miembros recuperados: { $added } · revertidos: { $changed } · quitados: { $removed }
undo-someone-elses = **Ese cambio era de otra persona.** Si buscabas uno tuyo, pulsa Rehacer y elígelo en `/roster history`.

import-preview-title = ¿Importar en { $roster }?
import-saved-title = Importado en { $roster }
import-cancelled = Importación cancelada: no se cambió nada
import-not-saved = No se guarda nada hasta que confirmes.
import-see-names-first = Aún sin guardar: esto quitaría miembros, así que revisa antes sus nombres.
import-roster-changed = **No se guardó: la lista cambió después de la vista previa.** Revisa esta nueva y confirma otra vez.
import-button-confirm = Confirmar
import-button-confirm-removal = Confirmar y quitar { $count }
import-button-changes = Todos los cambios
import-button-review = Ver los nombres para seguir
import-button-notices = Todos los avisos
import-counts = **{ $count } { $count ->
    [one] miembro leído
   *[other] miembros leídos
}.** Nuevos: { $added }, con cambios: { $changed }, sin cambios: { $same }.
import-to-remove = **Se quitarán ({ $count }):** { $list }
import-removed = **Quitados ({ $count }):** { $list }
import-added = **Nuevos:** { $list }
import-changed = Con cambios
import-notices = Avisos
import-notice = Fila { $row }: { $text }
import-column-row = Fila
import-more = …y { $count } más.
import-kept = Se conservan aunque no están en la hoja: { $count }. `replace:true` los quitaría.
import-namesakes = **Mismo nombre, otro ID del juego** ({ $count }): { $list }. Cuentan como miembros distintos, así que revisa los ID.
import-how-read = Cómo se leyó
import-header = Encabezado en la fila { $row }.
import-header-on-tab = Pestaña "{ $tab }", encabezado en la fila { $row }.
import-misspelt-columns = **Ignoradas, quizá mal escritas:** { $list }
import-ignored-columns = Columnas ignoradas: { $list }
import-unheaded-columns = Ignoradas por no tener encabezado: columna { $list }
import-total-rows = Omitidas por ser totales: fila { $list }
import-other-tabs = Pestañas sin leer (elige una con `sheet`): { $list }
import-code-page = Texto leído como { $name }. Si los nombres se ven mal, guarda el archivo como xlsx.
import-unit-stars = estrellas
import-unit-skill = niveles de habilidad
import-unit = Números sueltos: **{ $unit }**.
import-unit-from-title = Números sueltos: **{ $unit }**, según el texto sobre el encabezado. La opción `unit` tiene prioridad.
import-unit-from-headers = Números sueltos, según sus encabezados: { $list }.
notice-unreadable_value = "{ $value }" no está claro, así que se omitió.
notice-unknown_hero = "{ $value }" no es un héroe, así que se omitió.
notice-hero_level_not_skill = "{ $value }" es un nivel de héroe, no de habilidad (1 a 5). Se leyó como que lo tiene.
notice-skill_needs_4_stars = { $value }: la habilidad 5 requiere 4 estrellas. Se dejó tal cual.
notice-duplicate = Repite { $value }. Cuenta esta entrada posterior.
notice-missing_name = No hay nombre, así que se omitió la fila.
notice-missing_hero = Se omitió un nivel sin héroe.
notice-unit_assumed = Los números sueltos se tomaron como niveles de habilidad. Si son estrellas, importa con `unit:stars`.
notice-conflicting_values = Las celdas de { $value } no coinciden. Cuenta el último nivel indicado.
notice-ambiguous_name = Varios miembros se llaman { $value } y la fila no tiene ID, así que se omitió.
notice-name_too_long = "{ $value }" es demasiado largo para un nombre, así que se omitió la fila.

claims-title = Solicitudes de vínculo
claims-none = No hay nadie esperando. Los miembros lo piden con `/me link`.
claims-count = **{ $count } en espera.** Rechaza las incorrectas y luego aprueba el resto.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (lo piden varios: rechaza la incorrecta)
claims-later = Se muestran después de estas: { $count }.
claims-warning = Un usuario vinculado puede cambiar o borrar esa ficha.
claims-decline = Rechazar una solicitud
claims-button-approve = Aprobar { $count }
claims-button-review = Solicitudes (oficiales)
claims-approved = **{ $count } { $count ->
    [one] miembro vinculado
   *[other] miembros vinculados
}.**
claims-skipped = Sin tocar, porque ya se resolvieron, se rechazaron o las pidió otra persona: { $count }.

roster-profile-troops = Tropas: **{ $level }**
roster-diff-troops = tropas { $change }
roster-from = De { $roster }: { $list }
roster-button-form = Reabrir el formulario
roster-stale-form-title = No se guardó
roster-stale-form = Los héroes de **{ $name }** cambiaron con el formulario abierto, y guardarlo haría perder ese cambio.
roster-stale-form-typed = Escribiste: { $typed }
roster-stale-delete = **No se eliminó: la lista cambió después de crearse ese botón.** El último cambio:
roster-stale-link = No se vinculó nada: { $name } cambió desde esa solicitud. Si sigue vigente, usa `/roster link`.
undo-partly = Se conservó lo que volvió a cambiarse después.

menu-roster-import-message = Importar lista
import-message = mensaje
import-bare-list = No hay encabezado, así que cada línea se leyó como un nombre.
import-no-heroes = **No se leyó ningún héroe.** Los héroes guardados no cambian.
import-doubtful-columns = **Omitidas, porque quizá midan otra cosa:** { $list }. Para leer una, pon en su encabezado solo el héroe y `stars` o `skill`.
sheet-total-skipped = La fila { $row } se omitió por ser un total. Si “{ $label }” es un miembro, pon un apóstrofo antes del nombre.
notice-hidden_row = "{ $value }" está oculto o filtrado, así que se omitió la fila.
notice-struck_out = "{ $value }" está tachado, así que se omitió.
notice-divider = "{ $value }" parece el título de una sección, así que se omitió la fila.
notice-row_numbers = "{ $value }" solo numera las filas, así que no se leyó como ID del juego.
notice-unclear_dates = Las fechas de { $value } pueden leerse de dos formas. Se leyeron con el mes primero, por lo que esta es la respuesta más reciente.
