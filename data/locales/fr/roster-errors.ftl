# Finding rosters and members
roster-first-name = Principal
roster-unknown-roster = L'effectif « { $typed } » n'existe pas. Ce serveur a : { $names }. Un officier peut en créer un avec `/roster create`.
roster-unknown-roster-none = L'effectif « { $typed } » n'existe pas, ni aucun autre. Omettez l'option, ou créez-le avec `/roster create`.
roster-unknown-member = Aucun membre ne s'appelle « { $typed } ». `/roster show` en donne la liste.
roster-ambiguous-member = « { $typed } » désigne plusieurs membres. Choisissez dans les suggestions, précisez l'effectif, ou tapez l'un de ceux-ci : { $choices }.
roster-ambiguous-row = Plusieurs membres s'appellent { $name }, et la feuille ne dit pas duquel il s'agit. Ajoutez une colonne ID. Rien n'a été modifié.
roster-member-gone = Ce membre n'est plus là. `/roster show` donne la liste des membres.
roster-not-yours = { $name } n'est pas lié à votre compte : seul un officier peut modifier cette fiche. Si c'est vous, demandez-le avec `/me link`.
roster-own-name-taken = { $name } est déjà dans l'effectif, sans être lié à votre compte. Si c'est vous, demandez-le avec `/me link`. Sinon, inscrivez-vous sous votre pseudo avec `/me set name:`.

# Rules and limits
roster-bad-name = Un nom compte de 1 à { $limit } caractères.
roster-too-many-rosters = Un serveur a { $limit } effectifs au plus. Supprimez-en un avec `/roster delete`.
roster-name-taken = Un effectif s'appelle déjà { $roster }. Choisissez un autre nom, ou changez le sien avec `/roster rename`.
roster-gone = L'effectif { $roster } a été supprimé. Annulez d'abord cela : `/roster history` en donne le numéro.
roster-full = { $roster } dépasserait la limite de { $limit } membres. Retirez-en, ou utilisez un autre effectif. Rien n'a été modifié.
roster-member-name-taken = { $roster } aurait deux membres nommés { $name }. Il faut pour cela un ID de jeu distinct à chacun. Rien n'a été modifié.
roster-id-taken = { $roster } aurait deux membres avec l'ID de jeu { $id }, dont { $name }. Rien n'a été modifié.
roster-holdings-full = Les données de { $name } dépasseraient { $limit } Ko. Retirez d'abord quelque chose.

# Files
sheet-empty = « { $file } » est vide, ou tous ses onglets sont masqués. Enregistrez à nouveau la feuille et joignez-la.
sheet-damaged = « { $file } » est endommagé, ou n'est pas un classeur Excel. Enregistrez-le à nouveau en .xlsx ou en .csv.
sheet-old-or-locked = « { $file } » est un ancien fichier .xls, ou a un mot de passe. Enregistrez-le en .xlsx ou en .csv, sans mot de passe.
sheet-not-a-sheet = « { $file } » n'est pas une feuille de calcul, ou son texte est endommagé. Joignez un fichier .xlsx, .csv ou .tsv ; les images et les PDF ne sont pas lus.
sheet-unclosed-quote = La ligne { $row } ouvre un guillemet jamais fermé, qui masque les lignes suivantes. Retirez-le ou fermez-le.
sheet-unpacked-too-large = « { $file } » dépasse { $limit } Mo une fois décompressé. Supprimez les onglets inutiles, ou enregistrez le bon onglet en CSV.
sheet-grid-too-large = « { $file } » dépasse la limite de { $rows } lignes, { $columns } colonnes ou { $cells } cellules. Copiez le seul tableau dans un nouveau fichier.
