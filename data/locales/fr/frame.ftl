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

# The command line
cli-token-missing = DISCORD_TOKEN n'est pas défini. Copiez le jeton du bot depuis https://discord.com/developers/applications (Bot, Reset Token) dans l'environnement ou .env, ou essayez sans jeton : theorycrab ask '/help'
cli-token-refused = Discord a refusé DISCORD_TOKEN. Obtenez-en un nouveau sur https://discord.com/developers/applications (Bot, Reset Token) et définissez-le à nouveau.
cli-gateway-closed = Discord a fermé le shard { $shard } avec le code { $code }, qui interdit de se reconnecter. Pour 4010 et 4011, vérifiez THEORYCRAB_SHARDS et THEORYCRAB_SHARD_RANGE. Pour tout autre code, mettez theorycrab à jour.
cli-shard-range = THEORYCRAB_SHARD_RANGE ne peut pas valoir « { $typed } ». Les shards se comptent à partir de 0, et THEORYCRAB_SHARDS doit donner leur nombre, comme dans THEORYCRAB_SHARDS=4 THEORYCRAB_SHARD_RANGE=0-1.
cli-dotenv = Le fichier .env est illisible. Écrivez chaque ligne sous la forme NOM=valeur, avec des guillemets si la valeur contient des espaces.
cli-wrote = Fichier écrit : { $path }
cli-backup-exists = { $path } existe déjà. Donnez un autre nom à la sauvegarde.
cli-backup-postgres = Cette base est dans PostgreSQL. Sauvegardez-la avec pg_dump, ou écrivez-la dans un fichier SQLite avec : theorycrab copy-database { $path }
cli-copy-no-source = Il n’y a pas de base à copier. Indiquez dans DATABASE_URL celle que le bot utilise.
cli-copy-not-empty = La cible n’est pas vide : rien n’a été copié. Indiquez un nouveau fichier ou une base vide.
cli-copied = { $rows ->
        [one] { $rows } ligne copiée et vérifiée
       *[other] { $rows } lignes copiées et vérifiées
    }. Pour utiliser la copie, indiquez son adresse dans DATABASE_URL.

chart-numbered = L’image ne peut pas dessiner certains noms et les numérote : { $names }
