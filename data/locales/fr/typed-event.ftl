# Words that people type, separated by commas. Every language's words are always accepted.

# Units of a length of time, as in 90m
typed-event-seconds = seconde, secondes
typed-event-minutes = mn
typed-event-hours = heure, heures
typed-event-days = j, jour, jours
typed-event-weeks = sem, semaine, semaines

# Before or after a length, in lower case: that long from now
typed-event-in = dans

# For `every`
typed-event-once = une fois, jamais
typed-event-daily = quotidien, chaque jour
typed-event-weekly = hebdomadaire, chaque semaine

# Parts of a time
typed-event-today = aujourd'hui
typed-event-tomorrow = demain
typed-event-am = matin
typed-event-pm = soir, après-midi

# After the hour of the day, as in 14h30
typed-event-oclock = heure, heures

# Passed over
typed-event-at = à, le, ce, du, prochain

# Days of the week
typed-event-monday = lun, lundi
typed-event-tuesday = mar, mardi
typed-event-wednesday = mer, mercredi
typed-event-thursday = jeu, jeudi
typed-event-friday = ven, vendredi
typed-event-saturday = sam, samedi
typed-event-sunday = dim, dimanche
