# Words that people type, separated by commas. Every language's words are always accepted.

# Units of a length of time, as in 90m
typed-event-seconds = s, sec, secs, second, seconds
typed-event-minutes = m, min, mins, minute, minutes
typed-event-hours = h, hr, hrs, hour, hours
typed-event-days = d, day, days
typed-event-weeks = w, wk, week, weeks

# Before or after a length, in lower case: that long from now
typed-event-in = in

# For `every`
typed-event-once = once, never
typed-event-daily = daily, day
typed-event-weekly = weekly, week

# Parts of a time
typed-event-today = today, tonight
typed-event-tomorrow = tomorrow
typed-event-am = am
typed-event-pm = pm

# After the hour of the day, as in 14h30
typed-event-oclock = h, o'clock

# Passed over
typed-event-at = at, on, this, next

# Days of the week
typed-event-monday = mon, monday
typed-event-tuesday = tue, tues, tuesday
typed-event-wednesday = wed, wednesday
typed-event-thursday = thu, thur, thurs, thursday
typed-event-friday = fri, friday
typed-event-saturday = sat, saturday
typed-event-sunday = sun, sunday
