# Commandes
cmd-swu-deck = Vérifier un deck : légalité, chances face à la méta, matchups et échanges à essayer
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = Un deck sur swudb.com, swubase.com, sw-unlimited-db.com ou swustats.net
    .file = Une liste de deck en JSON ou en texte
    .list = La liste elle-même. Sans option, une fenêtre s'ouvre pour la coller
    .format = Première, ou Soleils Jumeaux pour un deck à deux leaders
    .view = Toutes les cartes, tous les matchups, ou ses écarts avec la liste type
    .save = L'enregistrer sous ce nom. Personne d'autre ne voit vos decks
    .saved = L'un de vos decks enregistrés

# Decks
swu-deck-form = Vérifier un deck
swu-deck-field = Liste du deck ou lien
swu-deck-field-example = JSON, export Melee, picklist, ou des lignes comme : 3 System Shock
swu-deck-one-source = Ne donnez qu'une option parmi `link`, `file`, `list` et `saved`.
swu-list-too-long = C'est trop long pour un seul deck. La limite est de { $lines } lignes et { $size } Ko.
swu-list-bad-json = Le JSON du deck est incorrect à la ligne { $line }. Exportez-le à nouveau et collez-le en entier, ou joignez le fichier.
swu-list-empty = Aucun deck trouvé. Écrivez une carte par ligne, en anglais, comme `3 System Shock`, ou collez l'export d'un deck builder.
swu-line-unknown = « { $line } » ne correspond à aucune carte. Vérifiez son nom ou son numéro.
swu-line-ambiguous = « { $line } » demande un sous-titre ou une extension : { $choices }
swu-link-unknown = Seuls les decks de { $sites } peuvent être récupérés. Pour un autre site, lancez `/swu deck` seul et collez son export.
swu-link-melee = Les pages de Melee ne peuvent pas être lues. Copiez l'export texte de la page, puis lancez `/swu deck` seul et collez-le.
swu-link-no-id = Ce lien { $site } n'est pas celui d'un deck. Ouvrez le deck et copiez son adresse.
swu-link-missing = Ce deck n'existe pas sur { $site }. Vérifiez le lien.
swu-link-private = { $site } a refusé : le deck est peut-être privé. Rendez-le public, ou lancez `/swu deck` seul et collez son export.
swu-link-failed = { $site } n'a pas envoyé le deck. Réessayez plus tard, ou lancez `/swu deck` seul et collez son export.
swu-deck-legal = **Légal en { $format }.**
swu-deck-illegal = **Non légal en { $format } :**
swu-deck-unsure = **Légalité en { $format } non confirmée**, car des lignes ont été ignorées :
swu-deck-more = et { $count } de plus
swu-deck-elsewhere = Il est légal en { $formats }.
swu-fault-leaders = Leaders : { $found }. Il en faut { $needed }.
swu-fault-same-leader = Les deux leaders doivent être différents.
swu-fault-sides = Un leader Héroïsme ne peut pas s'allier à un leader Infamie.
swu-fault-bases = Bases : { $found }. Il en faut 1.
swu-fault-size = Cartes : { $found }. Il en faut au moins { $needed }.
swu-fault-sideboard = La réserve compte { $found } cartes. La limite est de { $allowed }.
swu-fault-copies = { $name } : { $found } exemplaires, réserve comprise. La limite est de { $allowed }.
swu-fault-misplaced = { $name } est un leader ou une base, et ne peut pas figurer parmi les cartes.
swu-deck-size = Deck { $main }, réserve { $side }
swu-deck-kinds = Unités { $units }, événements { $events }, améliorations { $upgrades }. Coût moyen { $mean } :
swu-deck-off-aspect = Hors affinité, à 2 de plus par icône manquante : { $names }
swu-deck-mean = Note moyenne : { $score } RE par carte.
swu-swaps-title = Échanges à essayer
swu-swaps-none = Les résultats n'appuient aucun échange.

# Boutons et menus
swu-button-every-card = Toutes les cartes

# Ce qui manque à une liste
swu-line-unknown-text = « { $line } » n'est ni une carte ni un titre connu. Retirez-le, ou écrivez `Deck`, `Réserve` ou `Maybeboard`.
swu-line-unknown-key = « { $line } » est sous la clé inconnue « { $name } ». Mettez-la dans `deck` ou `sideboard`.
swu-line-no-count = « { $line } » peut être une carte ou le titre du deck. Donnez-lui un nombre, ou retirez-la.
swu-line-set-aside = Non comptée, car en attente ou en commentaire : « { $line } »
swu-line-token = Non compté, car c'est un jeton : « { $line } »
swu-link-missing-or-private = { $site } ne montre pas ce deck, comme pour un deck privé. Rendez-le public et vérifiez le lien, ou lancez `/swu deck` seul et collez son export.
swu-link-missing-or-down = { $site } a renvoyé une erreur, comme pour un deck qui n'existe pas. Vérifiez le lien, ou lancez `/swu deck` seul et collez son export.
menu-check-deck = Vérifier le deck
swu-message-no-deck = Ce message ne contient ni liste, ni lien de deck, ni fichier texte ou JSON.

# Face à la méta
swu-deck-chance = **{ $chance } de chances de gagner un match** face à la méta actuelle
swu-deck-best = Meilleurs matchups : { $matchups }
swu-deck-worst = Pires matchups : { $matchups }
swu-deck-col-chance = Gain
swu-deck-col-field = Méta
swu-deck-no-review = Pour estimer ses chances, il faut un deck complet, avec un leader et une base, en Première ou en Éternel.
swu-deck-unknown-archetype = Aucun deck de tournoi récent n'a ce leader et cette base : l'estimation est grossière.
swu-deck-unseen = { $count ->
        [one] Une de ses cartes n'a pas de résultats et compte comme moyenne.
       *[other] { $count } de ses cartes n'ont pas de résultats et comptent comme moyennes.
    }
swu-deck-results-to = Résultats de tournoi jusqu'au { $date }
swu-deck-distance = { $count ->
        [0] Il contient toute la liste type de { $name }.
        [one] Il lui manque une carte de la liste type de { $name }.
       *[other] Il lui manque { $count } cartes de la liste type de { $name }.
    }
swu-deck-no-build = Trop peu de listes récentes de { $name } pour comparer ({ $lists }).
swu-swaps-note = Les decks qui ont la nouvelle carte gagnent plus. Les parts comptent, sur les { $lists } listes de cet archétype, celles qui en jouent autant ; les gagnantes récentes pèsent plus.
swu-deck-scores-note = RE note chaque carte seule, avec ce leader et cette base. Decks est la part des decks de tournoi du leader qui la jouent.
swu-button-changes = Écarts
swu-button-open-build = Liste type

# Les decks enregistrés
cmd-swu-decks = Vos decks enregistrés, à ouvrir ou à supprimer
    .example = /swu decks
    .delete = Le deck à supprimer
swu-saved-title = Vos decks
swu-saved-none = Vous n'avez aucun deck. Enregistrez-en un avec `/swu deck save:NOM`.
swu-saved-private = Personne d'autre ne les voit, sur aucun serveur. `/me forget` les efface.
swu-saved-unknown = Vous n'avez pas de deck nommé « { $name } ».
swu-saved-names = Les vôtres : { $names }
swu-saved-bad-name = Le nom d'un deck doit contenir une lettre ou un chiffre, et { $limit } caractères au plus.
swu-saved-full = Vous avez déjà { $limit } decks : celui-ci n'a pas été enregistré. Supprimez-en un avec `/swu decks delete:NOM`, ou remplacez-en un.
swu-saved = Enregistré sous « { $name } », en privé.
swu-saved-replaced = Enregistré sous « { $name } », à la place de votre ancienne liste.
swu-saved-deleted = « { $name } » est supprimé.
swu-saved-restored = « { $name } » est rétabli.
swu-saved-changed-since = Rien n'a changé : « { $name } » a été enregistré à nouveau depuis. Ouvrez-le avec `/swu decks`.
swu-saved-deleted-since = Rien n'a changé : « { $name } » a été supprimé depuis.
swu-pick-open-deck = Ouvrir un deck
swu-button-delete = Supprimer
swu-button-undo = Annuler

# Les chances de pioche
cmd-swu-odds = Les chances d'avoir pioché des cartes à un tour donné, avec et sans mulligan
    .example = /swu odds copies:3 turn:4
    .copies = Le nombre de cartes voulues dans le deck
    .turn = Pour quel tour ; 1 est la main de départ
    .need = Combien au moins ; 1 par défaut
    .size = La taille du deck ; 50 par défaut
    .hand = La main de départ, si votre base ne la laisse pas à 6
    .deck = Un deck enregistré, où compter les cartes
    .cards = Lesquelles de ses cartes, en termes de recherche : cost<=2 type:unit
swu-odds-title = Au moins { $need } sur { $copies } dans { $size } cartes
swu-odds-chance = **{ $chance }** au tour { $turn }, en gardant la première main.
swu-odds-mulligan = **{ $chance }** avec un mulligan si la main { $keep ->
        [one] n'en a aucune
       *[other] en a moins de { $keep }
    }.
swu-odds-col-turn = Tour
swu-odds-col-seen = Vues
swu-odds-col-keep = Garde
swu-odds-col-mulligan = Mulligan
swu-odds-note = { $hand } cartes au départ, puis 2 par tour, sans autre pioche. Celles mises en ressource comptent comme piochées.
swu-odds-which = Indiquez combien le deck en contient, comme `/swu odds copies:3 turn:4`. Ou bien, sans `copies`, donnez un `deck` enregistré et ses `cards`, comme `cost<=2 type:unit`.
swu-odds-none = Aucune carte de ce deck ne répond à « { $terms } ».
swu-odds-too-many = Un deck de { $size } cartes ne peut pas en contenir { $copies }. Baissez `copies` ou augmentez `size`.
swu-odds-too-few = Impossible d'en piocher { $need } sur { $copies }. Baissez `need`.
