roster-first-name = Hauptkader
roster-unknown-roster = Es gibt keinen Kader „{ $typed }“. Dieser Server hat: { $names }. Ein Offizier kann mit `/roster create` einen weiteren erstellen.
roster-unknown-roster-none = Es gibt keinen Kader „{ $typed }“ und auch noch keinen anderen. Lass die Option weg oder erstelle ihn mit `/roster create`.
roster-unknown-member = Kein Mitglied heißt „{ $typed }“. `/roster show` zeigt alle.
roster-ambiguous-member = „{ $typed }“ passt auf mehrere Mitglieder. Wähle beim Tippen einen Vorschlag, nenne den Kader oder gib eines davon ein: { $choices }.
roster-ambiguous-row = Mehrere Mitglieder heißen { $name }, und die Tabelle sagt nicht, welches gemeint ist. Ergänze eine ID-Spalte. Nichts wurde geändert.
roster-member-gone = Dieses Mitglied gibt es nicht mehr. `/roster show` zeigt die Mitglieder.
roster-not-yours = { $name } ist nicht mit dir verknüpft, daher darf nur ein Offizier den Eintrag ändern. Bist du das, frage mit `/me link` an.
roster-own-name-taken = { $name } steht schon im Kader, ist aber nicht mit dir verknüpft. Bist du das, frage mit `/me link` an. Wenn nicht, trag dich mit `/me set name:` unter deinem eigenen Spielnamen ein.

roster-bad-name = Ein Name braucht 1 bis { $limit } Zeichen.
roster-too-many-rosters = Ein Server kann höchstens { $limit } Kader haben. Lösche einen mit `/roster delete`.
roster-name-taken = Es gibt schon einen Kader namens { $roster }. Wähle einen anderen Namen oder benenne jenen mit `/roster rename` um.
roster-gone = Der Kader { $roster } wurde gelöscht. Mache das zuerst rückgängig: `/roster history` zeigt die Nummer.
roster-full = { $roster } würde das Limit von { $limit } Mitgliedern überschreiten. Entferne einige oder nutze einen zweiten Kader. Nichts wurde geändert.
roster-member-name-taken = { $roster } hätte zwei Mitglieder namens { $name }. Dafür braucht jedes eine eigene Spiel-ID. Nichts wurde geändert. Das vorhandene Mitglied änderst du mit `/roster set`.
roster-id-taken = { $roster } hätte zwei Mitglieder mit der Spiel-ID { $id }, eines davon { $name }. Nichts wurde geändert. Das vorhandene Mitglied änderst du mit `/roster set`.
roster-holdings-full = Die Daten von { $name } würden { $limit } KB überschreiten. Entferne zuerst etwas.

sheet-empty = „{ $file }“ ist leer, oder alle Blätter sind ausgeblendet. Speichere die Tabelle erneut und hänge sie an.
sheet-damaged = „{ $file }“ ist beschädigt oder keine Excel-Arbeitsmappe. Speichere die Datei erneut als .xlsx oder .csv.
sheet-old-or-locked = „{ $file }“ ist eine alte .xls-Datei oder hat ein Passwort. Speichere sie ohne Passwort als .xlsx oder .csv.
sheet-not-a-sheet = „{ $file }“ ist keine Tabelle, oder der Text ist beschädigt. Hänge eine .xlsx-, .csv- oder .tsv-Datei an; Bilder und PDFs sind nicht lesbar.
sheet-unclear-separator = Die Spalten von „{ $file }“ lassen sich nicht trennen. Nötig sind eine Kopfzeile und Kommas, Semikolons oder Tabulatoren zwischen den Zellen. Entferne Zeilen über der Kopfzeile oder speichere die Datei als xlsx.
sheet-unclosed-quote = Zeile { $row } öffnet ein Anführungszeichen, das nie geschlossen wird und die Zeilen darunter verdeckt. Entferne oder schließe es.
sheet-unpacked-too-large = „{ $file }“ ist entpackt größer als { $limit } MB. Lösche unnötige Blätter oder speichere das eine Blatt als CSV.
sheet-grid-too-large = „{ $file }“ überschreitet das Limit von { $rows } Zeilen, { $columns } Spalten, { $cells } Zellen oder { $text } MB Text. Kopiere nur die Tabelle in eine neue Datei.

import-no-header = Keine Kopfzeile gefunden. Die Tabelle braucht eine Zeile wie `Name, Jessie, Jasser` oder `Name, Hero, Skill` in getrennten Zellen, mit den Mitgliedern darunter. `/roster export` liefert eine zum Ausfüllen.
import-no-member-column = Zeile { $row } sieht wie die Kopfzeile aus, hat aber keine Spalte für Mitglieder. Liste die Mitglieder in einer Spalte mit der Überschrift `Name` auf.
import-split-at = Die Zellen wurden bei jedem „{ $separator }“ getrennt. Ist das falsch, entferne Zeilen über der Kopfzeile oder speichere die Datei als xlsx.
import-tab-key = Tabulator
import-side-by-side = In Zeile { $row } beginnen zwei Tabellen nebeneinander. Setze sie untereinander oder importiere sie einzeln.
import-no-members = Unter der Kopfzeile in Zeile { $row } stehen keine Mitglieder. Nichts wurde geändert.
import-too-many = Die Tabelle hat mehr als { $limit } Mitglieder, mehr fasst ein Kader nicht. Teile sie auf mehrere Kader auf.
import-unknown-tab = Die Arbeitsmappe hat kein sichtbares Blatt „{ $typed }“. Sie hat: { $list }.
import-expired = Diese Vorschau wurde schon gespeichert, wurde abgebrochen oder ist abgelaufen. Führe bei Bedarf `/roster import` erneut aus.

roster-bad-roster-name = Ein Kadername darf nicht nur aus # und einer Zahl bestehen. Ergänze ein Wort.
roster-bad-id = „{ $typed }“ ist keine Spiel-ID. Kopiere die Nummer aus dem Profil im Spiel oder gib `-` für keine ein.
roster-heroes-hint = Schreibe jeden Helden vor seine Stufen: `Jessie 4★ Lv5, Jasser Lv3`.
roster-bad-level = { $hero }: „{ $typed }“ ist nicht lesbar. Schreibe Sterne (0 bis 5) und Skill (1 bis 5) als `4★ Lv5`, oder `yes`, `no` oder zum Leeren `?`.
roster-hero-level = { $hero }: „{ $typed }“ sieht wie die Stufe des Helden selbst aus. Gib die Stufe seines ersten Expeditions-Skills an, 1 bis 5.
roster-hero-needed = Nenne den Helden mit der Option `hero`.
roster-stars-without-hero = `skill:0` heißt, dass der Held nicht im Besitz ist, also kann er keine Sterne haben. Lass eines von beiden weg.

me-unknown-account = „{ $typed }“ ist keiner deiner Accounts. `/me link` beansprucht ein Mitglied aus dem Kader, `/me add` legt ein neues an.
me-too-many-accounts = Du kannst selbst bis zu { $limit } Accounts hinzufügen. Ein Offizier kann mit `/roster add` weitere anlegen.
me-already-yours = { $name } ist schon mit dir verknüpft. `/me show` öffnet den Eintrag.
me-linked-to-another = { $name } ist mit jemand anderem verknüpft. Ein Offizier kann das mit `/roster link` ändern.

history-unknown = Im Verlauf gibt es keine Änderung mit dieser Nummer. Er bewahrt bis zu { $changes } Änderungen { $days } Tage lang auf.
undo-nothing = Es gibt nichts rückgängig zu machen.
undo-already = Diese Änderung wurde schon rückgängig gemacht. `/roster history` zeigt, von wem.
undo-overtaken = { $name } wurde später erneut geändert, und das ginge verloren. Mache zuerst die spätere Änderung rückgängig: `/roster history` zeigt ihre Nummer. Nichts wurde geändert.
roster-no-longer-there = Diesen Kader gibt es nicht mehr. `/roster list` zeigt die Kader.
roster-bad-troops = „{ $typed }“ ist keine Truppenstufe. Schreibe die Stufe, die Feuerkristall-Stufe oder beides: `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = „{ $file }“ hat mehr als { $limit } sichtbare Blätter. Kopiere das benötigte in eine neue Datei.
import-lists-too-long = Die Zellen mit Heldenlisten enthalten mehr als 1 MB Text. Lösche alte Antworten oder teile die Tabelle auf.
import-message-empty = Diese Nachricht enthält weder eine Datei noch eine Liste. Wähle eine Nachricht mit angehängter Tabelle oder mit einem Mitglied je Zeile.
undo-member-changed = { $name } wurde später erneut geändert, und das ginge verloren. Nichts wurde geändert. `/roster undo change:{ $change } partly:true` macht den Rest rückgängig und behält die späteren Änderungen.
