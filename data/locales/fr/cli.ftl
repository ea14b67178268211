# The command line, which only an operator sees.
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
cli-lacks = Il manque à { $language } { $count ->
        [one] { $count } texte, affiché
       *[other] { $count } textes, affichés
    } en anglais.
cli-lacks-file = { $file } : tout le fichier ({ $count })
cli-lacks-keys = { $file } : { $keys }

# theorycrab doctor
doctor-ok = [  ok  ] { $check } : { $detail }
doctor-warning = [alerte] { $check } : { $detail }
doctor-failed = [ÉCHEC ] { $check } : { $detail }
doctor-check =
    .token = Jeton
    .install = Réglages d’installation
    .commands = Commandes
    .database = Base de données
    .data = Dossier de données
    .fonts = Polices
    .pack = Pack
    .publisher = Éditeur
doctor-summary = { $count ->
        [one] Une vérification a échoué. Corrigez-la
       *[other] { $count } vérifications ont échoué. Corrigez-les
    } et relancez theorycrab doctor.
doctor-token-ok = Discord le connaît sous le nom { $name }. Invitez-le avec { $invite }
doctor-unreachable = { $cause }. Vérifiez le réseau, et DISCORD_API_URL si elle est définie.
doctor-few-logins = Il ne reste que { $count } connexions aujourd’hui, et Discord réinitialise le jeton après la dernière. Arrêtez ce qui redémarre le bot en boucle.
doctor-install-ok = Les serveurs et les utilisateurs peuvent l’installer.
doctor-install-missing = Dans le portail développeur de Discord, sous Installation, cochez User Install et Guild Install. Sinon Discord refuse les commandes.
doctor-install-unknown = Discord ne l’a pas indiqué. Dans son portail développeur, sous Installation, User Install et Guild Install doivent être cochés.
doctor-install-endpoint = Discord envoie les commandes à une autre adresse, et le bot ne les verrait jamais. Dans le portail développeur, sous General Information, videz Interactions Endpoint URL.
doctor-install-code-grant = Le lien d’invitation ne peut pas fonctionner. Dans le portail développeur, sous Bot, désactivez Requires OAuth2 Code Grant.
doctor-commands-ok = Toutes sont enregistrées.
doctor-commands-none = Aucune n’est encore enregistrée. Le bot les enregistre au démarrage.
doctor-commands-differ = Celles-ci diffèrent de cette version : { $names }. Le bot les enregistre de nouveau au démarrage.
doctor-database-failed = { $cause }. Vérifiez DATABASE_URL.
doctor-data-failed = Impossible d’écrire dans { $path } : { $cause }. Donnez ce dossier à l’utilisateur du bot, ou indiquez-en un autre dans THEORYCRAB_DATA.
doctor-fonts-ok = Les images peuvent dessiner le chinois, l’arabe, le thaï et les emoji.
doctor-fonts-missing = Aucune police ne dessine { $letters } : les images numéroteront ces noms. Sous Debian, installez fonts-noto-core, fonts-noto-cjk et fonts-noto-color-emoji.
doctor-pack-age = { $file } date du { $date }, il y a { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
doctor-pack-sync = Actualisez-le avec : theorycrab sync { $game }
doctor-pack-upgrade = Une version plus récente peut avoir des données plus récentes.
doctor-pack-bad = { $cause }. Le pack intégré sert tant que le fichier n’est pas corrigé ou supprimé.
doctor-publisher-skipped = { $address } n’a pas été essayé, car THEORYCRAB_SYNC vaut off.
doctor-publisher-failed = { $address } : { $cause }. Le pack actuel reste utilisé. Vérifiez le réseau, ou indiquez une autre adresse dans { $setting }.
