# Errors that any command can meet
error-internal = Désolé, une erreur est survenue de notre côté. Veuillez réessayer.
error-database = La base de données du bot est occupée ou pleine : rien n'a été fait. Réessayez dans un instant ; si cela persiste, prévenez la personne qui héberge le bot.
error-stale = Ce bouton ou cette commande n'est plus à jour. Relancez la commande.
error-guild-only = Cela ne fonctionne que sur un serveur qui a ajouté le bot.
error-officers-only = Réservé aux officiers : il faut la permission Gérer le serveur, ou le rôle choisi dans `/settings officer-role`.
error-busy = Le bot est occupé par d'autres calculs. Réessayez dans quelques secondes.
error-too-fast = Trop de demandes lourdes à la suite. Réessayez dans { $seconds } s.
error-file-too-large = « { $file } » dépasse la limite de { $limit } Mo. Retirez les images et les onglets inutiles, ou enregistrez-le en CSV.
error-file-unreadable = Impossible d'ouvrir « { $file } ». Vérifiez le fichier et joignez-le à nouveau.
error-form-needed = Il manque des informations. Relancez la commande avec :
error-command-unknown = La commande « { $typed } » n'existe pas. `/help` les donne toutes.
error-subcommand = Faites suivre `/{ $command }` de l'un de ces mots : { $choices }.
error-option-missing = `{ $option }` est obligatoire. `/help { $command }` donne un exemple.
error-option-unknown = Aucune option ne prend « { $typed } ». `/help { $command }` donne les options.
error-option-repeated = `{ $option }` est donné deux fois. N'en gardez qu'un.
error-option-too-long = `{ $option }` est trop long : { $limit } caractères au plus.
error-option-integer = `{ $option }` attend un entier de { $min } à { $max }, pas « { $typed } ».
error-option-number = `{ $option }` attend un nombre de { $min } à { $max }, pas « { $typed } ».
error-option-choice = `{ $option }` ne peut pas valoir « { $typed } ». Choisissez parmi : { $choices }.
error-option-mention = `{ $option }` attend une mention ou un identifiant Discord, pas « { $typed } ».

# Names
name-corrected = « { $typed } » a été lu comme { $name }.
name-suggestions = Vouliez-vous dire : { $names } ?
name-data-date = Les données datent du { $date } : ce qui est plus récent n'y figure pas.

# Replies
page-previous = Précédent
page-next = Suivant
reply-cut = La suite ne tient pas dans un seul message.

chart-numbered = L’image ne peut pas dessiner certains noms et les numérote : { $names }
