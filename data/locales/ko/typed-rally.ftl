# Words that people type, separated by commas. Every language's words are always accepted.
typed-march-minutes = 분
typed-march-seconds = 초
typed-march-from-now = 후, 뒤
