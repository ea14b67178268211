error-internal = Lo sentimos, algo falló de nuestro lado. Inténtalo de nuevo.
error-database = La base de datos del bot está ocupada o llena, así que no se hizo. Inténtalo en un momento; si sigue pasando, avisa a quien administra el bot.
error-stale = Este botón o comando ya no es válido. Usa el comando de nuevo.
error-guild-only = Esto solo funciona en un servidor que haya añadido el bot.
error-officers-only = Solo pueden hacerlo los oficiales: miembros con Gestionar servidor o con el rol elegido en `/settings officer-role`.
error-busy = El bot está ocupado con otros cálculos. Inténtalo en unos segundos.
error-too-fast = Son muchas solicitudes pesadas seguidas. Inténtalo en { $seconds } s.
error-file-too-large = “{ $file }” supera el límite de { $limit } MB. Quita imágenes y pestañas sin usar, o guárdalo como CSV.
error-file-unreadable = No se pudo abrir “{ $file }”. Revisa el archivo y adjúntalo de nuevo.
error-form-needed = Faltan datos. Usa el comando de nuevo con:
error-command-unknown = No existe el comando “{ $typed }”. `/help` los muestra todos.
error-subcommand = Después de `/{ $command }` escribe uno de estos: { $choices }.
error-option-missing = `{ $option }` es obligatorio. Hay un ejemplo en `/help { $command }`.
error-option-unknown = Ninguna opción acepta “{ $typed }”. `/help { $command }` muestra las opciones.
error-option-repeated = `{ $option }` aparece dos veces. Deja solo una.
error-option-too-long = `{ $option }` es demasiado largo. Admite hasta { $limit } caracteres.
error-option-integer = `{ $option }` admite un número entero de { $min } a { $max }, no “{ $typed }”.
error-option-number = `{ $option }` admite un número de { $min } a { $max }, no “{ $typed }”.
error-option-choice = `{ $option }` no puede ser “{ $typed }”. Elige entre: { $choices }.
error-option-mention = `{ $option }` admite una mención o un ID de Discord, no “{ $typed }”.

name-corrected = “{ $typed }” se leyó como { $name }.
name-suggestions = ¿Quisiste decir { $names }?
name-data-date = Los datos son del { $date }, así que falta lo posterior.

page-previous = Anterior
page-next = Siguiente
reply-cut = El resto no cabe en un mensaje.

chart-numbered = La imagen no puede mostrar algunos nombres, así que los numera: { $names }
