# Words that people type, separated by commas. Every language's words are always accepted.
typed-yes = true, yes, on
typed-no = false, no, off
typed-none = none, no, off, clear
typed-and = and
