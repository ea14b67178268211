sheet-name = Name
sheet-id = ID
sheet-troops = Truppenstufe
sheet-stars = Sterne
sheet-skill = Skill
roster-owned = ja
roster-not-owned = nein

sheet-country = de

roster-button-show = Kader zeigen
roster-button-export = Exportieren
roster-button-delete = Löschen
roster-button-cancel = Abbrechen
roster-button-undo = Rückgängig
roster-button-redo = Wiederholen
roster-button-back = Zurück
roster-button-details = Details
roster-column-hero = Held
roster-column-heroes = Helden
roster-column-member = Mitglied
roster-column-members = Mitgl.
roster-column-roster = Kader
roster-column-skill = Skill
roster-column-stars = Sterne
roster-and-more = { $list } und { $count } weitere
roster-marks = `+` hinzugefügt · `~` geändert · `-` entfernt

roster-list-title = Kader
roster-empty = Hier ist noch niemand. Ein Offizier kann mit `/roster import` eine Tabelle einlesen, und jeder kann sich mit `/me set` eintragen.
roster-count = **{ $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }**, { $linked } mit Discord verknüpft (@)
roster-show-hint = `/roster show member:` zeigt die Helden eines Mitglieds, `/roster who` die Besitzer eines Helden.
roster-missing-heroes = (!) Gespeichert, aber nicht in den aktuellen Heldendaten und daher nicht eingeplant: { $list }
roster-is-default = { $roster } ist der Standardkader: Befehle nutzen ihn, wenn du keinen anderen nennst.
roster-created = Erstellt. Fülle ihn mit `/roster import`, `/roster add` oder `/roster move` und nenne dabei diesen Kader.
roster-created-first = Als Standardkader erstellt. Fülle ihn mit `/roster import` oder `/roster add`.
roster-renamed = { $old } in { $new } umbenannt
roster-delete-title = { $roster } löschen?
roster-delete-warning = Damit werden auch **{ $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }** und die Rallys des Kaders gelöscht. `/roster undo` kann sie zurückholen.
roster-deleted = Gelöscht, dazu { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }.
roster-exported = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }. Bearbeite die Datei und lies sie mit `/roster import` wieder ein.
roster-who-title = Wer hat { $hero }
roster-who-count = **{ $count }** von { $total } in { $roster }
roster-who-rest = Nicht im Besitz: { $lacking } · Nichts gespeichert: { $unknown }

roster-profile-roster = Kader { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = Noch keine Helden gespeichert.
roster-profile-not-owned = Nicht im Besitz: { $list }
roster-profile-games = Außerdem gespeichert: { $list }
roster-added = **Hinzugefügt.**
roster-saved = **Gespeichert:** { $list }
roster-unchanged = Nichts weicht vom gespeicherten Stand ab.
roster-moved = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } nach { $roster } verschoben
roster-removed = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } entfernt
roster-bare-is-skill = Bloße Zahlen wurden als Skill-Stufen gelesen. Für Sterne schreibe 4★ oder 4 Sterne.
roster-diff-name = Name { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = Daten für { $game }
roster-form-heroes = Ein Held je Zeile; "nein" = fehlt, ? = leeren
roster-form-example = Jessie 4 Sterne Lv5, Jasser Lv3, Patrick nein

me-none-title = Du bist noch mit keinem Mitglied verknüpft
me-none = Hat dich ein Offizier schon eingetragen, nutze `/me link`. Wenn nicht, trag dich jetzt ein.
me-button-join = In den Kader eintragen
me-button-edit = Als Text bearbeiten
me-button-approve = Bestätigen (Offiziere)
me-button-forget = Meine Daten löschen
me-button-forget-everywhere = Auf allen Servern löschen
me-pick-hero = Held zum Eintragen wählen
me-pick-skill = { $hero }: erster Expeditions-Skill
me-pick-stars = { $hero }: Sterne
me-pick-account = Account wechseln
me-choice-skill = Skill-Stufe { $level }
me-choice-stars = { $level }★
me-choice-not-owned = Ich habe diesen Helden nicht
me-form-name = Dein Name im Spiel
me-form-id = Deine Spiel-ID
me-link-title = Warten auf einen Offizier
me-link-request = { $user } möchte mit **{ $name }** in { $roster } verknüpft werden. Sobald ein Offizier bestätigt, kann die Person diesen Eintrag ändern oder löschen.
me-forget-title = Deine Daten auf diesem Server löschen?
me-forget-title-everywhere = Deine Daten auf allen Servern löschen?
me-forget-accounts = Diese Mitglieder werden gelöscht, mit allem, was sie in allen Spielen haben: { $list }.
me-forget-no-accounts = Mit dir ist kein Mitglied verknüpft. Hat dich ein Offizier eingetragen, nutze zuerst `/me link`, sonst bleibt dieser Eintrag bestehen.
me-forget-warning = Du wirst auch aus dem Verlauf und den Event-Anmeldungen gelöscht, deine gespeicherten Armeen und Decks werden gelöscht und deine Sprachwahl wird zurückgesetzt. **Das lässt sich nicht rückgängig machen.**
me-forget-elsewhere = Du hast auch Daten auf { $count } { $count ->
        [one] anderen Server
       *[other] anderen Servern
    }.
me-forgotten-title = Deine Daten sind gelöscht
me-forgotten = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }, deine Spuren im Verlauf und deine Sprachwahl sind gelöscht.

history-title = Kaderverlauf
history-empty = Bisher wurde nichts geändert.
history-pick = Eine Änderung ganz ansehen
history-kept = Bis zu { $changes } Änderungen von Offizieren und ebenso viele von Mitgliedern werden { $days } Tage lang aufbewahrt.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (rückgängig gemacht)
history-forgotten = Ein gelöschter Nutzer
history-create = { $roster } erstellt
history-default = { $roster } zum Standard gemacht
history-delete = { $roster } und { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } gelöscht
history-add = Ein Mitglied zu { $roster } hinzugefügt
history-remove = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } entfernt
history-move = { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } nach { $roster } verschoben
history-set = Ein Mitglied von { $roster } geändert
history-link = Eine Discord-Verknüpfung in { $roster } geändert
history-import = In { $roster } importiert, betrifft { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }
history-holdings = Daten zu { $game } für { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } gespeichert
history-undo = #{ $change } rückgängig gemacht
history-redo = #{ $change } wiederholt
undo-done = Rückgängig gemacht
undo-redone = Wiederholt
undo-effect = Mitglieder zurückgeholt: { $added } · zurückgesetzt: { $changed } · entfernt: { $removed }
undo-someone-elses = **Diese Änderung war von jemand anderem.** Meintest du eine von dir, drücke „Wiederholen“ und wähle sie dann in `/roster history`.

import-preview-title = In { $roster } importieren?
import-saved-title = In { $roster } importiert
import-cancelled = Import abgebrochen: Nichts wurde geändert
import-not-saved = Gespeichert wird erst, wenn du bestätigst.
import-see-names-first = Noch nicht gespeichert: Das würde Mitglieder entfernen, prüfe also zuerst ihre Namen.
import-roster-changed = **Nicht gespeichert: Der Kader wurde nach der Vorschau geändert.** Prüfe diese neue Vorschau und bestätige erneut.
import-button-confirm = Bestätigen
import-button-confirm-removal = Bestätigen und { $count } entfernen
import-button-changes = Alle Änderungen
import-button-review = Erst alle Namen ansehen
import-button-notices = Alle Hinweise
import-counts = **{ $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } gelesen:** { $added } neu, { $changed } geändert, { $same } unverändert.
import-to-remove = **Zu entfernen ({ $count }):** { $list }
import-removed = **Entfernt ({ $count }):** { $list }
import-added = **Neu:** { $list }
import-changed = Geändert
import-notices = Hinweise
import-notice = Zeile { $row }: { $text }
import-column-row = Zeile
import-more = …und { $count } weitere.
import-kept = Behalten, obwohl nicht in der Tabelle: { $count }. `replace:true` würde sie entfernen.
import-namesakes = **Gleicher Name, andere Spiel-ID** ({ $count }): { $list }. Sie zählen als verschiedene Mitglieder, prüfe also die IDs.
import-how-read = So wurde gelesen
import-header = Kopfzeile in Zeile { $row }.
import-header-on-tab = Blatt „{ $tab }“, Kopfzeile in Zeile { $row }.
import-misspelt-columns = **Ignoriert, vielleicht vertippt:** { $list }
import-ignored-columns = Ignorierte Spalten: { $list }
import-unheaded-columns = Ignoriert, da ohne Überschrift: Spalte { $list }
import-total-rows = Als Summen übersprungen: Zeile { $list }
import-other-tabs = Nicht gelesene Blätter (wähle eines mit `sheet`): { $list }
import-code-page = Text als { $name } gelesen. Sehen Namen falsch aus, speichere die Datei als xlsx.
import-unit-stars = Sterne
import-unit-skill = Skill-Stufen
import-unit = Bloße Zahlen: **{ $unit }**.
import-unit-from-title = Bloße Zahlen: **{ $unit }**, laut dem Text über der Kopfzeile. Die Option `unit` hat Vorrang.
import-unit-from-headers = Bloße Zahlen, laut ihren Überschriften: { $list }.
notice-unreadable_value = „{ $value }“ ist unklar und wurde ausgelassen.
notice-unknown_hero = „{ $value }“ ist kein Held und wurde ausgelassen.
notice-hero_level_not_skill = „{ $value }“ ist eine Heldenstufe, kein Skill (1 bis 5). Als „im Besitz“ gelesen.
notice-skill_needs_4_stars = { $value }: Skill 5 braucht 4 Sterne. Wie angegeben übernommen.
notice-duplicate = Wiederholt { $value }. Dieser spätere Eintrag zählt.
notice-missing_name = Kein Name, die Zeile wurde übersprungen.
notice-missing_hero = Eine Stufe ohne Held wurde ausgelassen.
notice-unit_assumed = Bloße Zahlen wurden als Skill-Stufen gelesen. Sind es Sterne, importiere mit `unit:stars`.
notice-conflicting_values = Die Zellen für { $value } widersprechen sich. Die zuletzt genannte Stufe zählt.
notice-ambiguous_name = Mehrere Mitglieder heißen { $value }, und die Zeile hat keine ID. Sie wurde übersprungen.
notice-name_too_long = „{ $value }“ ist zu lang für einen Namen, die Zeile wurde übersprungen.

claims-title = Verknüpfungsanfragen
claims-none = Niemand wartet. Mitglieder fragen mit `/me link` an.
claims-count = **Offen: { $count }.** Lehne falsche ab und bestätige dann den Rest.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (von mehreren beansprucht: Lehne die falsche Anfrage ab)
claims-later = Danach folgen noch: { $count }.
claims-warning = Ein verknüpfter Nutzer kann diesen Eintrag ändern oder löschen.
claims-decline = Anfrage ablehnen
claims-button-approve = { $count } bestätigen
claims-button-review = Anfragen (Offiziere)
claims-approved = **{ $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    } verknüpft.**
claims-skipped = Ausgelassen, da inzwischen erledigt, abgelehnt oder von jemand anderem beansprucht: { $count }.

roster-profile-troops = Truppen: **{ $level }**
roster-diff-troops = Truppen { $change }
roster-from = Aus { $roster }: { $list }
roster-button-form = Formular erneut öffnen
roster-stale-form-title = Nicht gespeichert
roster-stale-form = Die Helden von **{ $name }** wurden geändert, während das Formular offen war. Beim Speichern ginge diese Änderung verloren.
roster-stale-form-typed = Deine Eingabe: { $typed }
roster-stale-delete = **Nicht gelöscht: Der Kader wurde geändert, nachdem dieser Button erstellt wurde.** Die letzte Änderung:
roster-stale-link = Nichts wurde verknüpft: { $name } wurde seit dieser Anfrage geändert. Gilt sie noch, nutze `/roster link`.
undo-partly = Was später erneut geändert wurde, blieb erhalten.

menu-roster-import-message = Kader importieren
import-message = Nachricht
import-bare-list = Es gibt keine Kopfzeile, daher wurde jede Zeile als Name gelesen.
import-no-heroes = **Es wurden keine Helden gelesen.** Gespeicherte Helden bleiben unverändert.
import-doubtful-columns = **Ausgelassen, da sie etwas anderes messen könnten:** { $list }. Damit eine Spalte gelesen wird, schreibe nur den Helden und `stars` oder `skill` darüber.
sheet-total-skipped = Zeile { $row } wurde als Summe übersprungen. Ist „{ $label }“ ein Mitglied, setze einen Apostroph vor den Namen.
notice-hidden_row = „{ $value }“ ist ausgeblendet oder weggefiltert, die Zeile wurde übersprungen.
notice-struck_out = „{ $value }“ ist durchgestrichen und wurde ausgelassen.
notice-divider = „{ $value }“ sieht wie eine Zwischenüberschrift aus, die Zeile wurde übersprungen.
notice-row_numbers = „{ $value }“ nummeriert nur die Zeilen und wurde daher nicht als Spiel-IDs gelesen.
notice-unclear_dates = Die Datumsangaben von { $value } sind zweideutig. Sie wurden mit dem Monat zuerst gelesen, damit ist dies die neueste Antwort.
