# Words that people type, separated by commas. Every language's words are always accepted.
typed-spam-all = all
