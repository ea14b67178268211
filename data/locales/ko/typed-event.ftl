# Words that people type, separated by commas. Every language's words are always accepted.

# Units of a length of time, as in 90m
typed-event-seconds = 초
typed-event-minutes = 분
typed-event-hours = 시간
typed-event-days = 일
typed-event-weeks = 주, 주일

# Before or after a length, in lower case: that long from now
typed-event-in = 후, 뒤

# For `every`
typed-event-once = 한 번
typed-event-daily = 매일
typed-event-weekly = 매주

# Parts of a time
typed-event-today = 오늘
typed-event-tomorrow = 내일
typed-event-am = 오전
typed-event-pm = 오후, 저녁

# After the hour of the day, as in 14h30
typed-event-oclock = 시

# Passed over
typed-event-at = 에, 이번

# Days of the week
typed-event-monday = 월, 월요일
typed-event-tuesday = 화, 화요일
typed-event-wednesday = 수, 수요일
typed-event-thursday = 목, 목요일
typed-event-friday = 금, 금요일
typed-event-saturday = 토, 토요일
typed-event-sunday = 일, 일요일
