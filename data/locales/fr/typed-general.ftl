# Words that people type, separated by commas. Every language's words are always accepted.
typed-yes = oui, vrai
typed-no = non, faux
typed-none = aucun, aucune, non, rien
typed-and = et
