area-event = Events
    .about = Anmeldungen, Erinnerungen und Teilnahme, für jedes Spiel.

cmd-event = Events mit Anmeldung und Erinnerungen
cmd-event-create = Erstelle ein Event, das Anmeldung und Erinnerungen in diesem Kanal postet
    .example = /event create name:Fortress when:fri 14:00 every:1w remind:30m,5m,0
    .name = Ein beliebiger Name oder eines der üblichen Events des Spiels
    .when = In UTC, wenn du keine Zeitzone nennst: 2027-01-09 14:00, sat 14:00, 14:00, in 90m
    .every = Abstand der Wiederholungen, z. B. 48h oder 2w. Ohne Angabe nur einmal
    .remind = Wie lange vor dem Start erinnert wird, z. B. 30m,5m,0. Standard: 30m,5m
    .role = Die Rolle, die bei Erinnerungen gepingt wird. Ohne Angabe die Mitglieder mit Platz
    .rallies = Die gespeicherten Rallys, die dafür geplant werden, mit Kommas getrennt
    .roster = Der Kader, dessen Mitglieder antworten sollen. Ohne Angabe der Standardkader
cmd-event-list = Zeige die kommenden Events
    .example = /event list
cmd-event-show = Zeige ein Event und wer sich angemeldet hat
    .example = /event show name:Castle
    .name = Das Event
cmd-event-edit = Ändere ein Event, verlege es in diesen Kanal oder setze ein pausiertes fort
    .example = /event edit name:Castle remind:1h,10m
    .name = Das Event
    .when = Die neue Zeit des nächsten Termins. Spätere richten sich danach
    .every = Abstand der Wiederholungen, z. B. 48h oder 2w, oder none
    .remind = Wie lange vor dem Start erinnert wird, z. B. 30m,5m,0, oder none
    .role = Die Rolle, die bei Erinnerungen gepingt wird
    .no_role = Mitglieder mit Platz statt einer Rolle pingen
    .rallies = Die gespeicherten Rallys, die dafür geplant werden, mit Kommas getrennt, oder none
    .roster = Der Kader, dessen Mitglieder antworten sollen
    .rename = Ein neuer Name
    .here = Ab jetzt in diesem Kanal posten
cmd-event-skip = Überspringe den nächsten Termin eines wiederkehrenden Events
    .example = /event skip name:Castle
    .name = Das Event
cmd-event-cancel = Sage ein Event ab, mit allen Erinnerungen und Wiederholungen
    .example = /event cancel name:Castle
    .name = Das Event
cmd-event-attendance = Zeige oder exportiere, wer bei den letzten Terminen was geantwortet hat
    .example = /event attendance name:Castle
    .name = Das Event. Ohne Angabe alle
    .last = Wie viele Termine gezeigt werden. Standard: 8
    .format = Als Datei in diesem Format senden

event-weeks = { $count } { $count ->
    [one] Woche
   *[other] Wochen
}
event-days = { $count } { $count ->
    [one] Tag
   *[other] Tage
}
event-hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
event-minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
event-seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}

event-created = Erstellt: { $name }
event-saved = Gespeichert: { $name }
event-starts = **Start:** { $time }
event-repeats = **Wiederholung:** { $length } später
event-reminders = **Erinnerungen:** { $list }
event-reminders-none = **Erinnerungen:** keine
event-reminder-before = { $length } vorher
event-reminder-at-start = zum Start
event-pings-role = **Erinnerungen pingen:** { $role }
event-pings-seats = **Erinnerungen pingen:** nur Mitglieder mit Platz in einem Plan. Gib `role` an, um eine Rolle zu pingen.
event-rallies = **Rallys:** { $list }
event-reminders-past = Für diese Erinnerungen beginnt es zu bald. Eine zum Start bekommst du über `/event edit` mit `remind:0`.
event-no-channel = Dieses Event hat keinen Kanal, daher wird nichts gepostet. Führe in Discord `/event edit` mit `here:true` aus, um ihm einen zu geben.
event-language = Die Posts erscheinen in der Sprache des Servers: { $language }. `/settings language` ändert das.
event-skipped = **Übersprungen:** { $time }
event-next = **Nächster Termin:** { $time }
event-cancelled = Abgesagt: { $name }
event-cancelled-text = Es werden keine Erinnerungen mehr gesendet. Die Teilnahmeliste früherer Termine bleibt erhalten, und `/event create` mit demselben Namen führt sie fort.
event-over-line = Dieses Event ist vorbei. Letzter Termin: { $time }.
event-button-show = Anmeldungen
event-button-repeat = { $length } später wiederholen
event-button-resume = In diesem Kanal fortsetzen
event-button-translate = Meine Sprache
event-list-title = Kommende Events
event-list-empty = Es gibt keine. Ein Offizier kann mit `/event create` eines anlegen.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }; { $length } später erneut
event-line-paused = **{ $name }**: { $time }; **pausiert**, da der Bot im Kanal nicht posten kann
event-pick = Event ansehen

event-answer-in = Dabei
event-answer-maybe = Vielleicht
event-answer-out = Nicht dabei
event-counts = **{ $yes }** dabei · **{ $maybe }** vielleicht · **{ $no }** nicht dabei
event-list-in = **Dabei ({ $count }):** { $list }
event-list-maybe = **Vielleicht ({ $count }):** { $list }
event-list-out = **Nicht dabei ({ $count }):** { $list }
event-list-unanswered = **Keine Antwort ({ $count }):** { $list }
event-and-more = { $list } und { $count } weitere
event-said-in = Du bist **dabei**.
event-said-maybe = Du bist **vielleicht** dabei.
event-said-out = Du bist **nicht dabei**.
event-claim-prompt = Deine Antwort zählt. **Welcher Name im Kader ist deiner?** Wähle ihn einmal aus, damit Pläne dich berücksichtigen können.
event-claim-range = Namen von { $first } bis { $last }
event-button-type-name = Namen eingeben
event-claim-field = Dein Name oder deine ID im Spiel
event-claim-waiting = Deine Verknüpfung mit **{ $name }** wartet auf einen Offizier. Deine Antwort zählt schon.
event-claim-linked = Du bist mit **{ $name }** verknüpft.
event-claim-nobody = Du stehst nicht im Kader dieses Events, daher lassen Pläne dich aus. `/me set` trägt dich in den Standardkader ein.

event-reminder-title = Erinnerung: { $name }
event-ping = **{ $name }** beginnt { $countdown }.
event-ping-now = **{ $name }** beginnt jetzt.
event-started = Die Anmeldung ist geschlossen. Start war: { $time }.
event-called-off = **Abgesagt.** Geplant war: { $time }.

event-attendance = Teilnahme
event-attendance-of = Teilnahme: { $name }
event-attendance-none = Es hat noch kein Event stattgefunden. Ein Offizier kann mit `/event create` eines anlegen.
event-attendance-span = { $count ->
    [one] Antworten für { $last }.
   *[other] Antworten für { $count } Termine, von { $first } bis { $last }.
}
event-attendance-key = Älteste zuerst: `+` dabei, `?` vielleicht, `-` nicht dabei, `.` keine Antwort. Das sind Anmeldungen; wer teilgenommen hat, sieht der Bot nicht.
event-column-name = Name
event-column-user = Discord-ID
event-button-export = Als .{ $format } exportieren

event-unknown = Es gibt kein Event „{ $typed }“. Dieser Server hat: { $names }.
event-unknown-none = Es gibt kein Event „{ $typed }“. Ein Offizier kann mit `/event create` eines anlegen.
event-gone = Dieses Event gibt es nicht mehr. `/event list` zeigt die kommenden.
event-post-gone = Diese Nachricht ist zu alt, um sie erneut zu zeigen. `/event list` zeigt die kommenden Events.
event-over = { $name } ist vorbei. `/event create` mit demselben Namen setzt einen neuen Termin.
event-bad-name = Ein Event braucht einen Namen, der nicht nur aus # und einer Zahl besteht.
event-name-taken = Es gibt schon ein Event namens { $name }. Ändere es mit `/event edit` oder wähle einen anderen Namen.
event-name-kept = Ein früheres Event heißt { $name }, und seine Teilnahmeliste ist unter diesem Namen gespeichert. Wähle einen anderen.
event-too-many = Ein Server kann { $limit } kommende Events haben. Entferne eines mit `/event cancel`.
event-nothing-to-change = Gib an, was sich ändern soll, z. B. `when:sat 14:00` oder `remind:1h,10m`.
event-changed-since = { $name } wurde geändert, seit dieser Button erstellt wurde, daher ist nichts passiert. `/event show` zeigt den aktuellen Stand.
event-skip-once = { $name } wiederholt sich nicht. Verschiebe es mit `/event edit` oder sage es mit `/event cancel` ab.
event-bad-time = „{ $typed }“ ist keine Zeitangabe, die der Bot lesen kann.
event-unknown-word = „{ $typed }“ kennt der Bot weder als Tag noch als Zeitzone. Schreibe eine Zone als `UTC+2` oder `Europe/Paris`.
event-past = Dieser Zeitpunkt ist vorbei: { $time }.
event-too-far = Ein Event darf höchstens { $years } Jahre in der Zukunft liegen.
event-time-examples = Probier `sat 14:00`, `14:00`, `in 90m` oder ein Datum wie `2030-01-19 14:00`. Zeiten gelten in UTC, außer du nennst eine Zone wie in `20:00 Europe/Paris`.
event-bad-every = `every` braucht eine einzelne Dauer von einer Stunde bis { $weeks } Wochen, nicht „{ $typed }“. Probier `48h`, `2d` oder `4w`.
event-bad-reminders = `remind` nimmt bis zu { $limit } Vorlaufzeiten von je höchstens { $days } Tagen, nicht „{ $typed }“. Probier `30m,5m,0` oder `none`.
event-reminder-too-early = Jede Vorlaufzeit muss kürzer sein als der Abstand der Termine ({ $length }). Probier `remind:30m,5m`.
event-role-everyone = Erinnerungen pingen nicht alle. Wähle eine Rolle, die die Spieler haben.
event-role-unmentionable = Der Bot darf { $role } nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen, oder wähle eine andere Rolle.
event-rights-missing = Der Bot kann in diesem Kanal nicht posten. Er braucht hier diese Berechtigungen: { $list }. Vergib sie in den Kanaleinstellungen oder führe den Befehl in einem anderen Kanal aus.
event-right-view = Kanal anzeigen
event-right-send = Nachrichten senden
event-right-threads = Nachrichten in Threads senden
event-right-embed = Links einbetten
event-paused = **{ $name } ist pausiert**, weil der Bot im Kanal des Events nicht posten kann. Führe zum Fortsetzen `/event edit` mit `here:true` in einem Kanal aus, in dem er es kann.
event-paused-notice = { $count ->
    [one] **Ein Event ist pausiert**, weil der Bot in dessen Kanal nicht posten kann: { $names }. Führe zum Fortsetzen `/event edit` mit `here:true` in einem Kanal aus, in dem er es kann.
   *[other] **{ $count } Events sind pausiert**, weil der Bot in deren Kanälen nicht posten kann: { $names }. Führe zum Fortsetzen für jedes `/event edit` mit `here:true` in einem Kanal aus, in dem er es kann.
}
event-signup-over = { $name } hat begonnen oder wurde abgesagt, die Anmeldung ist daher geschlossen.
event-signup-closed = Diese Anmeldung ist geschlossen: Der Termin hat begonnen oder wurde übersprungen. Nächster Termin für { $name }: { $time }. Die Buttons dazu zeigt `/event show`.
event-signup-full = Diese Anmeldung hat ihr Limit von { $limit } Antworten erreicht.

setup-title = Server einrichten: { $done } von { $count } erledigt
setup-complete = Dieser Server ist eingerichtet. `/event list` zeigt die kommenden Events.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Lege die Offiziere fest: `/settings officer-role`
setup-roster = Trage deine Mitglieder ein: `/roster import` mit einer Tabelle oder `/roster add`
setup-event = Erstelle ein Event in dem Kanal, in dem es posten soll: `/event create`
setup-links = Wenn sich Mitglieder angemeldet und ihre Namen gewählt haben, bestätige die Verknüpfungen: `/roster claims`
