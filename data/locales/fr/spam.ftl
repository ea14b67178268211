# Shared by the replies
spam-footer = SPAM { $version } · Projet non officiel, sans lien avec Ticroco. Cartes, illustrations et textes © Ticroco et les artistes.
spam-credits = Résultats réels : { $source }, { $date }. Méthode de base du modèle : MetaBot.GG. Règles : simulateurs de fans et spamgame-wiki.com.
spam-model-note = Ce sont des scores de modèle. Ils ne prédisent pas les victoires réelles : voir `/spam method`.
spam-fan-rules = Cette règle vient de simulateurs de fans et n'a pas été vérifiée en jeu.
spam-real = Résultats réels : **{ $record }** ({ $source }, { $version })
spam-record = { $win } sur { $games } parties
spam-record-few = trop peu de parties pour un taux ({ $games })
spam-verdict-proven = Éprouvé : gagne { $record }
spam-verdict-played = Joué : gagne { $record }
spam-verdict-estimate = Estimation { $estimate }
spam-rated = **{ $label } { $verdict }** · rang { $tier } · { $plan }
spam-results-note = Résultats de la version { $version }, au { $date } ({ $source }). Peu de parties pèsent moins, et le niveau des joueurs s'y mêle.
spam-results-partial = Les totaux des cartes omettent les parties de certains decks : ils sont inférieurs à ceux publiés.
spam-mark-changed = { $mark } Modifiée depuis la { $version } : ses résultats ne valent peut-être plus.
spam-mark-no-results = { $mark } Pas encore de résultats : son rang vient du modèle, et elle compte pour 50% dans un deck.
spam-talents-by-model = Talents et plans de Tox sont choisis par le modèle.
spam-damage-mix = Répartition des dégâts : { $shares }
spam-mean-resistances = Résistances moyennes : { $shares }
spam-art-by = Illustration : { $artist }
spam-partly = { $name } : carte modélisée en partie. Mal compris : { $parts }.
spam-ranked = **{ $rank }. Force { $strength }** · rang { $tier } · indice { $index } · { $plan }
spam-open-deck = Ouvrir un deck
spam-open-card = Ouvrir une carte
spam-pointer = **{ $name }** est une carte de SPAM, pas de Star Wars Unlimited.
spam-pointer-button = La voir avec /spam card
spam-hp = { $hp } PV
spam-on-crit = si critique
spam-option = choix { $option }

# Mistakes
spam-unknown-card = Aucune carte de SPAM ne s'appelle « { $typed } ».
spam-known-cards = Saisissez un nom français ou anglais, ou un numéro. Les cartes sont celles de la version { $version }.
spam-unknown-number = Aucune carte ne porte le numéro { $number } en version { $version }. Vérifiez-le, ou saisissez son nom.
spam-retired-number = La carte { $number } de la version { $version } n'est plus dans le jeu.
spam-old-numbers = Lu avec les numéros de la { $version } : certains n'existent pas en { $current }, qui numérote les cartes autrement.
spam-left-out = **Ignoré :** { $reason }
spam-repeated-card = { $name } apparaît deux fois. Les cartes d'un deck doivent être toutes différentes.
spam-deck-size = Un deck compte { $size } cartes, et vous en donnez { $count }. Séparez les noms par des virgules, ou collez un code comme `DECK:2-44.1-56-85`.
spam-bad-slot = { $name } n'a pas d'emplacement de talent « { $typed } ». Ses emplacements : { $talents }.
spam-slot-or-card = « { $name } { $number } » peut être un talent ou deux cartes. Écrivez { $name }.{ $number } pour le talent, ou séparez les cartes par une virgule.
spam-range-or-cards = « { $typed } » peut être un intervalle ou deux cartes. Listez les numéros un à un, avec des virgules.
spam-one-talent = Dans un deck, { $name } n'utilise qu'un talent. Ne gardez qu'un emplacement.
spam-collection-too-small = Il faut { $size } cartes pour un deck, et cette collection en a { $count }. Ajoutez-en avec `/spam collection add:`, ou cherchez parmi toutes avec `/spam best collection:false`.
spam-too-many-pins = Un deck compte { $size } cartes : impossible d'en imposer { $count }. Imposez-en moins.
spam-too-many-excluded = Il faut { $size } cartes pour un deck, et vos exclusions en laissent { $count }. Écartez-en moins.
spam-pinned-and-excluded = { $name } : carte à la fois imposée et écartée. Retirez-la d'une des listes.
spam-best-one-source = Choisissez un seul ensemble de cartes : `cards`, une collection enregistrée, ou `collection:false` pour toutes.
spam-next-needs-collection = Pour trouver la prochaine carte, enregistrez d'abord les vôtres avec `/spam collection add:`, ou listez-les dans `cards`.
spam-next-no-seat = Avec quatre cartes imposées, il n'y a pas de place pour une nouvelle. Imposez-en moins.
spam-collection-talents-alone = `talents` s'applique aux cartes de `add` ou de `cards`. Listez-en là.
spam-unknown-artist = Aucun artiste ne s'appelle « { $typed } ». `/spam artists` en donne la liste.
spam-unknown-version = La version « { $typed } » n'est pas dans les données. Choisissez parmi : { $versions }.
spam-same-version = Il faut deux versions différentes. Les données contiennent : { $versions }.

# /spam card
spam-card-verdict = **Rang { $tier }** · score du modèle : { $score } sur 100
spam-card-results = **Rang { $tier }** · ses decks gagnent **{ $record }**
spam-card-no-results = **Rang { $tier } selon le modèle**, qui ne prédit pas les victoires. Aucun résultat réel ne permet encore de la noter.
spam-card-changed = Elle a changé depuis ces parties, jouées en { $version }.
spam-card-proven = Ses decks éprouvés
spam-card-figures =
    { $rarity } · { $element }
    Dégâts par tour : **{ $damage }**
    PV : { $hp }, soit **{ $effective }** avec les résistances
    Spamtons par tour : **{ $income }**
spam-card-axes = Chaque chiffre est le pourcentage de cartes que celle-ci dépasse.
spam-card-talent = Talent choisi par le modèle : **{ $name }** (emplacement { $slot }), { $gain } dans ses meilleurs decks
spam-card-no-talent = Aucun talent ne fait de différence mesurable dans le modèle.
spam-card-decks = Meilleurs decks (présente dans { $held } des { $leaders } premiers)
spam-card-tox = Tox d'origine
spam-card-talents = Talents
spam-card-talent-counted = **{ $slot }. { $name }**
spam-card-talent-uncounted = **{ $slot }. { $name }** (non compté par le modèle)
spam-card-resistances = Résistances
spam-card-ability-damage = Dégâts : **{ $cast }** par lancer, **{ $turn }** par tour
spam-card-before-points = Les dégâts sont une moyenne contre une carte moyenne, avant les bonus élémentaires.
spam-income-title = Revenu
spam-income = Spamtons par tour : **{ $income }**. Une carte en donne { $mean } en moyenne.
spam-income-note = Gains cumulés à chaque boutique. Le deck compte cette carte, trois cartes moyennes et les Spamtons de la manche.
spam-overtime-title = Prolongation
spam-overtime = Dès la manche { $first }, elle perd des PV max à chaque manche. Sans en avoir gagné, elle meurt à la manche **{ $last }**.

# /spam deck
spam-deck-title = Force du modèle : { $strength } · rang { $tier }
spam-deck-verdict = { $verdict } · rang { $tier }
spam-deck-played = Compte tenu du hasard, son estimation est de **{ $estimate }**.
spam-deck-unplayed = Ce deck n'a pas de bilan. L'estimation est la moyenne des résultats de ses cartes, pas un taux de victoire.
spam-deck-figures =
    Indice **{ $index }** (0 pour un deck moyen, 100 pour le meilleur)
    Dégâts { $damage } · endurance { $durability }
spam-deck-plan =
    { $plan ->
        [none] Plan de Tox : **ne rien acheter**
        [berserk] Plan de Tox : **{ $name }**
        [heart] Plan de Tox : **Cœur { $element }**
        [aoe] Plan de Tox : **{ $name }** sur { $carry }
        [vampirism] Plan de Tox : **{ $name }** sur { $carry }
       *[tank] Plan de Tox : **{ $name }** sur { $tank }
    }
spam-deck-cards = Cartes et talents
spam-deck-swaps = Meilleurs échanges d'une carte
spam-deck-no-swap = Aucun échange d'une carte ne le renforce.
spam-deck-try-swap = Essayer un échange
spam-deck-as-typed = Talents saisis seulement
spam-deck-best-talents = Meilleurs talents
spam-deck-sums = Sur une partie de 8 à 12 tours : { $damage } de dégâts, { $heal } de soins et { $harm } PV perdus par ses propres compétences. PV effectifs : { $pool }.

# /spam best
spam-best-title-all = Meilleurs decks, toutes cartes confondues
spam-best-title-typed = Meilleurs decks avec ces cartes
spam-best-title-member = Meilleurs decks pour { $name }
spam-best-none-proven = Aucun deck éprouvé ne peut être monté avec ces cartes.
spam-best-one-away = À une carte près
spam-best-estimates = Non éprouvés : des estimations, pas des taux de victoire
spam-best-losing = Vous pourriez aussi monter { $code }, mais il ne gagne que { $record }.
spam-best-stored = D'après la recherche enregistrée sur les { $decks } decks.
spam-best-exhaustive = Decks évalués, avec tous les plans et talents débloqués : { $decks }.
spam-best-shortlisted = Les { $decks } decks ont été évalués ; les talents ont été essayés sur les { $fitted } premiers.
spam-best-no-talents = Aucun talent n'est indiqué comme débloqué, donc aucun n'est utilisé. Ajoutez-les après un point : `Lums.1.3`.
spam-best-all-cards = Toutes les cartes
spam-best-my-cards = Ma collection
spam-pin-not-owned = { $name } n'est pas dans la collection, mais sert parce que vous l'imposez.
spam-next-title = La prochaine carte à obtenir
spam-next = **{ $name }** ferait passer le meilleur deck de { $today } à **{ $strength }**.
spam-next-estimate = { $estimate } (estimation)
spam-next-proven = { $name } (éprouvé)
spam-next-none = Aucune nouvelle carte ne suffit à dépasser le meilleur deck, qui est à { $today }.
spam-next-note = Chaque carte manquante a été essayée, sans talent, avec chaque trio de la collection.

# /spam collection
spam-collection-title = Collection SPAM de { $name }
spam-collection-count = Cartes : **{ $cards }** sur { $all }. Talents débloqués : { $talents }.
spam-collection-start = Enregistrez au moins { $size } cartes pour trouver votre meilleur deck : `/spam collection add:Pyro, Ephial, Lums, Amber`, ou le bouton Modifier.
spam-collection-help = Les talents débloqués suivent un point : `add:Lums.1.3`. `/me forget` efface la collection.
spam-collection-saved = Enregistré. Cartes ajoutées : { $added }, retirées : { $removed }.
spam-collection-not-replaced = Une partie de la liste est illisible : ses cartes ont été ajoutées, et aucune n'a été retirée.
spam-collection-changed = La collection a changé depuis l'ouverture du formulaire : rien n'a été enregistré. Cartes actuelles : { $count }. Rouvrez le formulaire.
spam-collection-retired = Cartes enregistrées absentes de cette version, donc ignorées : { $count }.
spam-collection-best = Trouver le meilleur deck
spam-collection-edit = Modifier
spam-collection-form = Collection SPAM
spam-collection-field = Toutes les cartes, talents après un point

# /spam hit
spam-hit-title = Dégâts : { $damage }
spam-hit-roll = tirage et base
spam-hit-raw = bonus, critique, Berserk
spam-hit-shield = après Bouclier { $shield }%
spam-hit-resistance = après résistance { $resistance }%
spam-hit-capped = La résistance ne compte que jusqu'à { $cap }%, dans les deux sens.
spam-hit-ether = Les dégâts d'Éther ou sans élément ignorent la résistance.
spam-hit-negative = Des points négatifs comptent pour 0.
spam-hit-note = Chaque point ajoute 10%. Chaque étape est arrondie, les demis allant au nombre pair.

# /spam tiers and /spam artists
spam-tiers-title = Rangs des cartes de SPAM, selon les résultats réels
spam-tiers-title-model = Rangs des cartes de SPAM, selon le modèle
spam-tiers-none = Aucune carte ne répond à tous ces filtres.
spam-tiers-note = Rang et score du modèle, puis taux de victoire réel et nombre de parties ({ $source }, { $version }).
spam-tiers-partly = Une étoile signale une carte modélisée en partie seulement.
spam-artists-title = Les artistes de SPAM : { $count }
spam-artists-open = La page et les cartes d'un artiste
spam-artists-one = Cartes illustrées par { $artist } : { $count }
spam-artists-all = Tous les artistes

# /spam patch
spam-patch-title = { $from } → { $to } : nouvelles { $new }, modifiées { $changed }, retirées { $removed }
spam-patch-rose = **En hausse :** { $cards }
spam-patch-fell = **En baisse :** { $cards }
spam-patch-renumbered = Cartes renumérotées : { $count }. Les collections enregistrées les suivent. Pour un ancien code de deck, terminez-le par @{ $version }.
spam-patch-note = Les écarts sont en score du modèle. Une carte peut bouger sans changer, si ses partenaires ou ses rivales changent.
spam-change-added = Nouvelle carte
spam-change-removed = Retirée du jeu
spam-change-gains = Gagne { $name }
spam-change-loses = Perd { $name }
spam-change-reworked = { $name } : texte modifié
spam-change-choice = Devient un choix
spam-change-no-choice = N'est plus un choix
spam-change-resistance = Résistance { $element }
spam-change-talent = Talent { $slot } :
spam-change-text = Seul son texte change

# /spam method
spam-method-title = Comment SPAM est noté
spam-method-heading-estimate = Un classement par les résultats réels
spam-method-estimate = Cartes et decks sont classés d'après { $matches } parties envoyées par les joueurs, en version { $version }. Le bilan d'une carte reçoit { $card_games } parties de plus à 50%, pour qu'un peu de chance pèse peu. Un deck part de la moyenne de ses quatre cartes, qui vaut { $deck_games } parties, et son propre bilan s'y ajoute. Un deck éprouvé a gagné plus de la moitié de ses parties.
spam-method-heading-real = Jusqu'où s'y fier
spam-method-real = Pour un deck sans bilan, l'estimation est un guide fragile. Sans les parties de chaque deck, sa corrélation de rang avec { $deck_count } taux réels vaut **{ $estimate }** (1 serait parfait, 0 le hasard). Celle du modèle vaut **{ $decks }** : il ne sert donc qu'à choisir talents et Tox, et à noter les cartes sans résultats. Le niveau des joueurs s'y mêle, et la plupart des decks joués ont trois cartes d'un même élément : les mélanges insolites ne sont pas testés.
spam-method-heading-strength = La force d'un deck selon le modèle
spam-method-strength = Le deck joue 8 à 12 tours contre un adversaire moyen, lance tout ce qui est prêt et achète une seule famille de Tox. La force est la racine carrée de dégâts × endurance, plus 10% au plus pour le contrôle. L'indice va de 0, le deck moyen ({ $mean }), à 100, le meilleur ({ $best }). Les rangs commencent à 80 (S), 55 (A), 30 (B) et 0 (C).
spam-method-heading-opponent = Son adversaire moyen
spam-method-heading-search = Sa recherche
spam-method-search = Les { $scored } decks sont évalués avec chaque plan de Tox, sans talents. Toutes les combinaisons de talents sont ensuite essayées sur { $fitted } decks de tête. Une recherche en faisceau seule manque { $missed } des { $kept } meilleurs.
spam-method-heading-cards = Son score d'une carte
spam-method-cards = Une moitié note la carte seule : dégâts, endurance et utilité. L'autre, sa présence et sa place dans les { $kept } meilleurs decks. S regroupe les 10% de tête, A les 20% suivants, B 40%, C 20%.
spam-method-heading-limits = Ce qu'il ignore
spam-method-limits = Aucune carte ne meurt : le ciblage, la Provocation et le tir concentré ne comptent pas, et les cartes fragiles qui montent en puissance sont flattées. Sont aussi ignorés les Tox réactifs comme Phénix et Renvoi, les talents déclenchés par une mort ou un coup, les malus infligés, les achats adverses et le terrain. Les decks faits pour durer sont sous-estimés.

# The command line
spam-sync-reading = Lecture des cartes de SPAM
spam-searching = Évaluation de tous les decks de SPAM
spam-sync-current = SPAM est à jour, en version { $version }.
spam-sync-done = SPAM { $version } : { $cards } cartes ; nouvelles : { $new } ; modifiées : { $changed } ; retirées : { $removed } ; modélisées en partie : { $partly }. Tous les decks ont été réévalués.
spam-sync-schema = { $file } suit le schéma { $schema }, que cette version ne sait pas lire. Les anciennes cartes restent ; mettez theorycrab à jour.
spam-sync-short = Le nouveau fichier a { $cards } cartes contre { $known } dans le pack : il semble tronqué. Les anciennes cartes restent.
spam-export-format = SPAM n'a pas de formats. Retirez --format.
spam-results-unknown = Les résultats citent des identifiants qu'aucune carte connue ne porte ; ils sont ignorés : { $ids }.
spam-calibrated =
    SPAM { $version } : { $scored } decks évalués, talents essayés sur { $fitted }.
    Meilleur : { $best }, { $deck }.
    Faisceau seul : { $beam } ; il manque { $missed } des { $kept } meilleurs.
    Decks au hasard : moyenne { $mean }, premier dixième au-dessus de { $tenth }.
    Spearman de l'estimation sur { $compared } decks réels, chacun sans ses propres parties : { $estimate }.
    Spearman du modèle avec les taux réels : { $cards } pour les cartes, { $decks } pour les decks.
    Le pack a été écrit.

# Buttons and columns
spam-view-summary = Résumé
spam-view-abilities = Compétences
spam-view-chart = Graphique
spam-view-rounds = Revenu et prolongation
spam-view-turns = Dégâts par tour
spam-view-decks = Meilleurs decks
spam-view-next = Prochaine carte
spam-view-changes = Changements
spam-view-scores = Hausses et baisses
spam-sort-results = Selon les résultats
spam-sort-model = Selon le modèle
spam-column-round = Manche
spam-column-turn = Tour
spam-column-card = Carte
spam-column-cards = Cartes
spam-column-deck = Deck
spam-column-loss = Perd
spam-column-left = PV max
spam-column-damage = Dégâts
spam-column-total = Total
spam-column-talents = Tal
spam-column-gain = Gain
spam-column-tier = Rang
spam-column-score = Score
spam-column-win = Vic
spam-column-games = n
spam-column-artist = Artiste
