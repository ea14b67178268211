# Words that people type, separated by commas. Every language's words are always accepted.
typed-march-minutes = m, min, mins, minute, minutes
typed-march-seconds = s, sec, secs, second, seconds
typed-march-from-now = in
