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
roster-member-name-taken = { $roster } aurait deux membres nommés { $name }. Il faut pour cela un ID de jeu distinct à chacun. Rien n'a été modifié. Pour modifier le membre existant, utilisez `/roster set`.
roster-id-taken = { $roster } aurait deux membres avec l'ID de jeu { $id }, dont { $name }. Rien n'a été modifié. Pour modifier le membre existant, utilisez `/roster set`.
roster-holdings-full = Les données de { $name } dépasseraient { $limit } Ko. Retirez d'abord quelque chose.

# Files
sheet-empty = « { $file } » est vide, ou tous ses onglets sont masqués. Enregistrez à nouveau la feuille et joignez-la.
sheet-damaged = « { $file } » est endommagé, ou n'est pas un classeur Excel. Enregistrez-le à nouveau en .xlsx ou en .csv.
sheet-old-or-locked = « { $file } » est un ancien fichier .xls, ou a un mot de passe. Enregistrez-le en .xlsx ou en .csv, sans mot de passe.
sheet-not-a-sheet = « { $file } » n'est pas une feuille de calcul, ou son texte est endommagé. Joignez un fichier .xlsx, .csv ou .tsv ; les images et les PDF ne sont pas lus.
sheet-unclear-separator = Impossible de distinguer les colonnes de « { $file } ». Il faut une ligne d'en-tête, et des virgules, points-virgules ou tabulations entre les cellules. Retirez les lignes au-dessus de l'en-tête, ou enregistrez en xlsx.
sheet-unclosed-quote = La ligne { $row } ouvre un guillemet jamais fermé, qui masque les lignes suivantes. Retirez-le ou fermez-le.
sheet-unpacked-too-large = « { $file } » dépasse { $limit } Mo une fois décompressé. Supprimez les onglets inutiles, ou enregistrez le bon onglet en CSV.
sheet-grid-too-large = « { $file } » dépasse la limite de { $rows } lignes, { $columns } colonnes, { $cells } cellules ou { $text } Mo de texte. Copiez le seul tableau dans un nouveau fichier.

# Sheets that hold no roster
import-no-header = Aucune ligne d'en-tête trouvée. Il faut une ligne comme `Nom, Jessie, Jasser` ou `Nom, Héros, Compétence`, en cellules séparées, avec les membres dessous. `/roster export` donne un modèle.
import-no-member-column = La ligne { $row } semble être l'en-tête, mais n'a pas de colonne de membres. Listez les membres dans une colonne intitulée `Nom`.
import-split-at = Les cellules ont été séparées à chaque « { $separator } ». Si c'est faux, retirez les lignes au-dessus de l'en-tête, ou enregistrez en xlsx.
import-tab-key = tabulation
import-side-by-side = La ligne { $row } commence deux tableaux côte à côte. Placez l'un sous l'autre, ou importez-les séparément.
import-no-members = Il n'y a aucun membre sous l'en-tête de la ligne { $row }. Rien n'a été modifié.
import-too-many = La feuille a plus de { $limit } membres, le maximum d'un effectif. Répartissez-la entre plusieurs effectifs.
import-unknown-tab = Le classeur n'a pas d'onglet visible « { $typed } ». Il contient : { $list }.
import-expired = Cet aperçu a déjà été enregistré, a été annulé ou a expiré. Relancez `/roster import` si besoin.

# Typed values
roster-bad-roster-name = Le nom d'un effectif ne peut pas se réduire à # et un nombre. Ajoutez un mot.
roster-bad-id = « { $typed } » n'est pas un ID de jeu. Copiez le numéro du profil dans le jeu, ou tapez `-` pour aucun.
roster-heroes-hint = Écrivez chaque héros avant ses niveaux : `Jessie 4★ Lv5, Jasser Lv3`.
roster-bad-level = { $hero } : « { $typed } » est illisible. Écrivez les étoiles (0 à 5) et la compétence (1 à 5) comme `4★ Lv5`, ou `oui`, `non`, ou `?` pour effacer.
roster-hero-level = { $hero } : « { $typed } » ressemble au niveau du héros. Donnez celui de sa première compétence d'expédition, de 1 à 5.
roster-hero-needed = Précisez le héros avec l'option `hero`.
roster-stars-without-hero = `skill:0` signifie que le héros manque : il ne peut pas avoir d'étoiles. Omettez l'un des deux.

# Own accounts
me-unknown-account = « { $typed } » n'est pas l'un de vos comptes. `/me link` réclame un membre de l'effectif, et `/me add` en crée un.
me-too-many-accounts = Vous pouvez ajouter vous-même { $limit } comptes au plus. Un officier peut en ajouter avec `/roster add`.
me-already-yours = { $name } est déjà lié à votre compte. `/me show` l'affiche.
me-linked-to-another = { $name } est lié à quelqu'un d'autre. Un officier peut le changer avec `/roster link`.

# Undo
history-unknown = Aucune modification ne porte ce numéro. L'historique en garde jusqu'à { $changes }, pendant { $days } jours.
undo-nothing = Il n'y a rien à annuler.
undo-already = Cette modification a déjà été annulée. `/roster history` indique par qui.
undo-overtaken = { $name } a de nouveau été modifié depuis, et cela serait perdu. Annulez d'abord la modification suivante : `/roster history` en donne le numéro. Rien n'a été modifié.
roster-no-longer-there = Cet effectif n'existe plus. `/roster list` affiche les effectifs.
roster-bad-troops = « { $typed } » n'est pas un niveau de troupes. Indiquez le rang, le niveau de cristal de feu ou les deux : `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = « { $file } » a plus de { $limit } onglets visibles. Copiez celui qu'il vous faut dans un nouveau fichier.
import-lists-too-long = Les cellules qui listent des héros dépassent 1 Mo de texte. Supprimez les anciennes réponses ou scindez la feuille.
import-message-empty = Ce message n'a ni fichier ni liste. Choisissez un message avec une feuille jointe, ou un membre par ligne.
undo-member-changed = { $name } a été modifié ensuite, et ce changement serait perdu. Rien n'a changé. `/roster undo change:{ $change } partly:true` annule le reste et garde les changements ultérieurs.
