roster-first-name = Principal
roster-unknown-roster = No existe la lista "{ $typed }". Este servidor tiene: { $names }. Un oficial puede crear otra con `/roster create`.
roster-unknown-roster-none = No existe la lista "{ $typed }", ni ninguna otra todavía. Omite la opción o créala con `/roster create`.
roster-unknown-member = Ningún miembro se llama "{ $typed }". `/roster show` los muestra.
roster-ambiguous-member = "{ $typed }" coincide con varios miembros. Elige uno de las sugerencias al escribir, indica la lista o escribe uno de estos: { $choices }.
roster-ambiguous-row = Varios miembros se llaman { $name } y la hoja no dice a cuál se refiere. Añade una columna de ID. No se cambió nada.
roster-member-gone = Ese miembro ya no está. `/roster show` muestra los miembros.
roster-not-yours = { $name } no está vinculado a ti, así que solo un oficial puede cambiar esa ficha. Si eres tú, pídelo con `/me link`.
roster-own-name-taken = { $name } ya está en la lista, pero no está vinculado a ti. Si eres tú, pídelo con `/me link`. Si no, únete con tu propio nombre del juego usando `/me set name:`.

roster-bad-name = Un nombre necesita de 1 a { $limit } caracteres.
roster-too-many-rosters = Un servidor puede tener { $limit } listas como máximo. Elimina una con `/roster delete`.
roster-name-taken = Ya hay una lista llamada { $roster }. Elige otro nombre o cambia el de esa con `/roster rename`.
roster-gone = La lista { $roster } se eliminó. Deshaz eso primero: `/roster history` da su número.
roster-full = { $roster } superaría el límite de { $limit } miembros. Quita algunos o usa una segunda lista. No se cambió nada.
roster-member-name-taken = { $roster } tendría dos miembros llamados { $name }. Para eso, cada uno necesita un ID del juego distinto. No se cambió nada. Para cambiar al que ya está, usa `/roster set`.
roster-id-taken = { $roster } tendría dos miembros con el ID del juego { $id }; uno es { $name }. No se cambió nada. Para cambiar al que ya está, usa `/roster set`.
roster-holdings-full = Lo guardado de { $name } superaría los { $limit } KB. Quita algo primero.

sheet-empty = "{ $file }" está vacío o tiene todas las pestañas ocultas. Guarda la hoja de nuevo y adjúntala.
sheet-damaged = "{ $file }" está dañado o no es un libro de Excel. Guárdalo de nuevo como .xlsx o .csv.
sheet-old-or-locked = "{ $file }" es un archivo .xls antiguo o tiene contraseña. Guárdalo como .xlsx o .csv sin contraseña.
sheet-not-a-sheet = "{ $file }" no es una hoja de cálculo o su texto está dañado. Adjunta un archivo .xlsx, .csv o .tsv; no se pueden leer imágenes ni PDF.
sheet-unclear-separator = No se distinguen las columnas de "{ $file }". Necesita una fila de encabezado y comas, puntos y comas o tabulaciones entre las celdas. Quita las líneas sobre el encabezado o guárdalo como xlsx.
sheet-unclosed-quote = La fila { $row } abre unas comillas que nunca se cierran, y eso oculta las filas de abajo. Quítalas o ciérralas.
sheet-unpacked-too-large = "{ $file }" ocupa más de { $limit } MB al descomprimirse. Elimina las pestañas que no hagan falta o guarda solo la necesaria como CSV.
sheet-grid-too-large = "{ $file }" supera el límite de { $rows } filas, { $columns } columnas, { $cells } celdas o { $text } MB de texto. Copia solo la tabla a un archivo nuevo.

import-no-header = No se encontró la fila de encabezado. La hoja necesita una fila como `Name, Jessie, Jasser` o `Name, Hero, Skill`, en celdas separadas, con los miembros debajo. `/roster export` da una para completar.
import-no-member-column = La fila { $row } parece el encabezado, pero no tiene columna de miembros. Pon los miembros en una columna titulada `Name`.
import-split-at = Las celdas se separaron en cada "{ $separator }". Si no es correcto, quita las líneas sobre el encabezado o guarda el archivo como xlsx.
import-tab-key = tabulación
import-side-by-side = En la fila { $row } empiezan dos tablas, una junto a otra. Pon una debajo de la otra o impórtalas por separado.
import-no-members = No hay miembros debajo del encabezado de la fila { $row }. No se cambió nada.
import-too-many = La hoja tiene más de { $limit } miembros, el máximo de una lista. Repártelos en varias listas.
import-unknown-tab = El libro no tiene ninguna pestaña visible "{ $typed }". Tiene: { $list }.
import-expired = Esta vista previa ya se guardó, se canceló o expiró. Usa `/roster import` de nuevo si aún la necesitas.

roster-bad-roster-name = El nombre de una lista no puede ser solo # y un número. Añade una palabra.
roster-bad-id = "{ $typed }" no es un ID del juego. Copia el número del perfil en el juego o escribe `-` para ninguno.
roster-heroes-hint = Escribe cada héroe antes de sus niveles: `Jessie 4★ Lv5, Jasser Lv3`.
roster-bad-level = { $hero }: no se puede leer "{ $typed }". Escribe las estrellas (0 a 5) y la habilidad (1 a 5) como `4★ Lv5`, o `yes`, `no`, o `?` para borrar.
roster-hero-level = { $hero }: "{ $typed }" parece el nivel del propio héroe. Indica el de su primera habilidad de expedición, de 1 a 5.
roster-hero-needed = Indica el héroe con la opción `hero`.
roster-stars-without-hero = `skill:0` significa que no se tiene el héroe, así que no puede tener estrellas. Omite una de las dos cosas.

me-unknown-account = "{ $typed }" no es una de tus cuentas. `/me link` solicita un miembro que ya está en la lista, y `/me add` crea uno nuevo.
me-too-many-accounts = Puedes añadir hasta { $limit } cuentas por ti mismo. Un oficial puede añadir más con `/roster add`.
me-already-yours = { $name } ya está vinculado a ti. `/me show` lo abre.
me-linked-to-another = { $name } está vinculado a otra persona. Un oficial puede cambiarlo con `/roster link`.

history-unknown = El historial no tiene ningún cambio con ese número. Guarda hasta { $changes } cambios, durante { $days } días.
undo-nothing = No hay nada que deshacer.
undo-already = Ese cambio ya se deshizo. `/roster history` muestra quién lo hizo.
undo-overtaken = { $name } volvió a cambiar después, y eso se perdería. Deshaz primero el cambio posterior: `/roster history` da su número. No se cambió nada.
roster-no-longer-there = Esa lista ya no existe. `/roster list` muestra las listas.
roster-bad-troops = "{ $typed }" no es un nivel de tropas. Escribe el rango, el nivel de cristal de fuego o ambos: `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = "{ $file }" tiene más de { $limit } pestañas visibles. Copia la que necesitas a un archivo nuevo.
import-lists-too-long = Las celdas que enumeran héroes contienen más de 1 MB de texto. Elimina respuestas antiguas o divide la hoja.
import-message-empty = Ese mensaje no tiene archivo ni lista. Elige un mensaje con una hoja adjunta o con un miembro por línea.
undo-member-changed = { $name } volvió a cambiar después, y eso se perdería. No se cambió nada. `/roster undo change:{ $change } partly:true` deshace el resto y conserva los cambios posteriores.
