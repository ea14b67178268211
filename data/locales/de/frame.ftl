error-internal = Bei uns ist leider etwas schiefgegangen. Bitte versuch es noch einmal.
error-database = Die Datenbank des Bots ist ausgelastet oder voll, daher wurde das nicht ausgeführt. Versuch es gleich noch einmal. Passiert es öfter, sag dem Betreiber des Bots Bescheid.
error-stale = Dieser Button oder Befehl ist veraltet. Führe den Befehl erneut aus.
error-guild-only = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
error-officers-only = Das dürfen nur Offiziere: Mitglieder mit „Server verwalten“ oder mit der Rolle aus `/settings officer-role`.
error-busy = Der Bot ist mit anderen Berechnungen beschäftigt. Versuch es in ein paar Sekunden wieder.
error-too-fast = Das sind viele aufwendige Anfragen hintereinander. Versuch es in { $seconds } s wieder.
error-file-too-large = „{ $file }“ überschreitet das Limit von { $limit } MB. Entferne Bilder und ungenutzte Blätter oder speichere die Datei als CSV.
error-file-unreadable = „{ $file }“ ließ sich nicht öffnen. Prüfe die Datei und hänge sie erneut an.
error-form-needed = Es fehlen Angaben. Führe den Befehl erneut aus mit:
error-command-unknown = Es gibt keinen Befehl „{ $typed }“. `/help` zeigt alle.
error-subcommand = Nach `/{ $command }` muss eines davon folgen: { $choices }.
error-option-missing = `{ $option }` ist erforderlich. `/help { $command }` zeigt ein Beispiel.
error-option-unknown = Keine Option nimmt „{ $typed }“ an. `/help { $command }` zeigt die Optionen.
error-option-repeated = `{ $option }` ist doppelt angegeben. Gib es nur einmal an.
error-option-too-long = `{ $option }` ist zu lang. Erlaubt sind bis zu { $limit } Zeichen.
error-option-integer = `{ $option }` braucht eine ganze Zahl von { $min } bis { $max }, nicht „{ $typed }“.
error-option-number = `{ $option }` braucht eine Zahl von { $min } bis { $max }, nicht „{ $typed }“.
error-option-choice = `{ $option }` kann nicht „{ $typed }“ sein. Zur Wahl stehen: { $choices }.
error-option-mention = `{ $option }` braucht eine Erwähnung oder eine Discord-ID, nicht „{ $typed }“.

name-corrected = „{ $typed }“ wurde als { $name } gelesen.
name-suggestions = Meintest du: { $names }?
name-data-date = Die Daten sind vom { $date }, Neueres fehlt daher.

page-previous = Zurück
page-next = Weiter
reply-cut = Der Rest passt nicht in eine Nachricht.

chart-numbered = Das Bild kann manche Namen nicht darstellen und nummeriert sie daher: { $names }
