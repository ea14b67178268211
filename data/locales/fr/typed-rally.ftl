# Words that people type, separated by commas. Every language's words are always accepted.
typed-march-minutes = mn
typed-march-seconds = seconde, secondes
typed-march-from-now = dans
