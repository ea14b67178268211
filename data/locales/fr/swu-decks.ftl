# Commandes
cmd-swu-deck = Vérifier un deck : légalité, courbe, cartes faibles et échanges des decks gagnants
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = Un deck sur swudb.com, swubase.com, sw-unlimited-db.com ou swustats.net
    .file = Une liste de deck en JSON ou en texte
    .list = La liste elle-même. Sans option, une fenêtre s'ouvre pour la coller
    .format = Première, ou Soleils Jumeaux pour un deck à deux leaders
    .view = La note de chaque carte au lieu de l'aperçu

# Decks
swu-deck-form = Vérifier un deck
swu-deck-field = Liste du deck ou lien
swu-deck-field-example = JSON, export Melee, picklist, ou des lignes comme : 3 System Shock
swu-deck-one-source = Ne donnez qu'une option parmi `link`, `file` et `list`.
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
swu-deck-kinds = Unités { $units }, événements { $events }, améliorations { $upgrades }
swu-deck-off-aspect = Hors affinité, à 2 de plus par icône manquante : { $names }
swu-deck-curve = Courbe (coût moyen { $mean })
swu-deck-weakest = Cartes les plus faibles
swu-deck-mean = Note moyenne : { $score } RE par carte.
swu-deck-no-odds = Les notes jugent chaque carte, avec ce leader et cette base. Elles ne disent pas qui gagnera un match.
swu-swaps-title = Échanges des decks gagnants
swu-swaps-none = Aucun : il en est déjà proche.
swu-swaps-no-sample = Ce leader compte moins de { $count } decks gagnants : trop peu pour s'en inspirer.
swu-swaps-one-leader = Les échanges ne sont proposés que pour un deck à un seul leader.
swu-swaps-same-base = D'après les { $count } decks de ce leader et de ce type de base ayant plus gagné que perdu.
swu-swaps-any-base = D'après les { $count } decks de ce leader, toutes bases confondues, ayant plus gagné que perdu.

# Boutons et menus
swu-button-every-card = Toutes les cartes
