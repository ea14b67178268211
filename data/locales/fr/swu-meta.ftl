# Commandes
cmd-swu-build = Une liste à jouer, tirée des decks récents et gagnants d'un archétype, pour swudb et Melee
    .example = /swu build leader:Yellow Boba
    .leader = Un leader, avec sa base si vous voulez (Jaune Boba, Lando Lake Country)
    .base = Une base ou sa couleur. La plus jouée par défaut
    .format = Première, sauf si le leader n'en fait pas partie
cmd-swu-matchup = Qui gagne entre deux archétypes ou decks enregistrés
    .example = /swu matchup first:Boba Lake Country second:Blue Ahsoka
    .first = Un archétype (Jaune Boba), ou un deck que vous avez enregistré
    .second = Son adversaire
    .format = Première par défaut
cmd-swu-pick = Quoi jouer en tournoi : les meilleurs archétypes contre les decks attendus
    .example = /swu pick field:Yellow Boba 30, Ahsoka 20
    .field = Les decks que vous attendez, et leur nombre. La méta actuelle par défaut
    .format = Première par défaut

# Archétypes
swu-blue = Bleu
swu-green = Vert
swu-red = Rouge
swu-yellow = Jaune
swu-unknown-base = Aucune base ne correspond à « { $typed } ». Utilisez son nom anglais, ou une couleur comme `jaune`.
swu-suspended-mark = † carte suspendue en { $format }
swu-skill-note = Ces chiffres viennent de tournois, où les meilleurs joueurs ont aussi les meilleures listes. Leur niveau y est donc mêlé.
swu-no-matches = Il n'y a aucune liste de tournoi en { $format }. Essayez Première ou Éternel.
swu-no-lists = Il y a trop peu de listes de tournoi récentes pour { $name }. `/swu meta view:archetypes` montre ce qui se joue.
swu-no-lists-on-base = Il y a trop peu de listes de tournoi récentes pour { $name }. Ce leader se joue ainsi : { $others }.
swu-archetype-share = { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }, soit **{ $share }** de la méta
swu-leader-on-any-base = { $name }, toutes bases confondues : victoires { $rate }, decks { $decks }
swu-tables-any-base = Les cartes et les matchups ci-dessous sont ceux du leader, toutes bases confondues.
swu-grid-samples = Matchs derrière chaque chiffre
swu-blend = Les résultats propres au format comptent pour { $share }, selon leur nombre. Ceux de Première font le reste.

# Une liste
swu-build-answer = **{ $main } cartes et une réserve de { $side }, légales en { $format }**, d'après { $lists ->
        [one] une liste de tournoi
       *[other] { $lists } listes de tournoi
    }.
swu-build-few-lists = **C'est trop peu de listes pour s'y fier.** Prenez-la comme point de départ.
swu-build-eternal = La carte { $name } ne peut pas être jouée en Première ({ $status }) : cette liste est donc pour Éternel.
swu-build-barred = La carte { $name } ne peut pas être jouée en { $format } : { $status }. Choisissez un autre leader ou un autre format.
swu-build-core = Cœur du deck ({ $cards })
swu-build-flexible = Au choix ({ $cards })
swu-build-side = Réserve ({ $cards })
swu-build-note = Les listes récentes et gagnantes comptent le plus. Une carte est au cœur du deck si { $share } d'entre elles en jouent autant d'exemplaires. Une carte au choix affiche sa part.
swu-build-accuracy = En moyenne, la liste proposée contenait { $share } de chacune des { $lists } listes ultérieures.
swu-pick-other-base = Le même leader sur une autre base
swu-button-results = Résultats et matchups
swu-button-build = Liste
swu-button-build-of = Liste : { $name }

# Un matchup
swu-matchup-title = { $first } contre { $second }
swu-matchup-answer = { $name } gagne **{ $chance }** du temps.
swu-matchup-favoured = Il est favori : sans doute entre { $low } et { $high }.
swu-matchup-unfavoured = Il est désavantagé : sans doute entre { $low } et { $high }.
swu-matchup-close = Trop serré pour trancher : sans doute entre { $low } et { $high }.
swu-matchup-record = Le bilan réel de ces archétypes est de { $wins }-{ $losses }, en { $matches ->
        [one] un match
       *[other] { $matches } matchs
    }.
swu-matchup-never-met = Ces archétypes ne se sont jamais affrontés dans les résultats : le chiffre repose sur leurs autres matchs.
swu-matchup-mirror = C'est le même archétype des deux côtés : seules les listes peuvent différer.
swu-matchup-unseen = { $share } des cartes de { $name } n'ont pas encore de résultats en Première : la probabilité est ramenée vers l'égalité.
swu-matchup-partial = Le deck enregistré « { $name } » doit avoir un leader, une base et au moins 40 cartes. Complétez-le, puis enregistrez-le à nouveau.

# Quoi jouer
swu-pick-title = Quoi jouer
swu-pick-answer = **{ $name }** fait le mieux : il devrait gagner **{ $chance }** de ses matchs.
swu-pick-own-field = Vos adversaires : { $field }{ $more ->
        [0] .
       *[other] , et { $more } de plus.
    }
swu-pick-current-field = La méta actuelle : { $field }{ $more ->
        [0] .
       *[other] , et { $more } de plus.
    }
swu-pick-note = Seuls les archétypes légaux comptant 20 listes ou plus sont classés. Quelques points d'écart tiennent du hasard : jouez le deck que vous connaissez.
swu-pick-none = Aucun archétype légal n'a les 20 listes de tournoi nécessaires au classement. `/swu meta` montre ce qui se joue.
swu-pick-open-build = Voir une liste
swu-col-chance = Chance
swu-field-too-long = Vous pouvez citer { $limit } archétypes au plus. Retirez les plus rares.
swu-field-no-number = « { $typed } » n'a pas de nombre. Donnez-en un à chaque archétype, ou à aucun, comme dans `Jaune Boba 30, Ahsoka 20`.
swu-field-empty = Aucun adversaire n'est cité. Nommez les decks attendus, comme dans `Jaune Boba 30, Ahsoka 20`.

# Justesse
swu-method-who-wins = Qui gagne un match
swu-method-matches = Un modèle à part pèse le leader, la base et les cartes de chaque deck. Son favori a gagné { $share } de { $matches } matchs ultérieurs, à partir du { $from }, qu'il n'avait pas vus :
swu-method-log-loss = Perte logarithmique, la plus basse étant la meilleure : { $loss }. Le tableau des leaders obtient { $table }, et un pile ou face { $coin }.
swu-col-said = Prévu
swu-col-matches = Matchs

# En ligne de commande
swu-matches-refitted = Modèle des matchs : les nouveaux poids ont passé le contrôle et sont en service.
swu-matches-rejected = Modèle des matchs : les nouveaux poids ont échoué au contrôle, les anciens restent. Les listes et les bilans sont à jour.
swu-matches-too-few = Modèle des matchs : les poids restent. Un réajustement demande les listes de deux week-ends, que chaque synchronisation garde dans le dossier de données.
swu-calibrate-matches = Sur { $matches } matchs à partir du { $from }, ajusté avant eux : perte logarithmique { $loss }, tableau des leaders { $table }, pile ou face { $coin }
swu-calibrate-band = Les favoris à { $predicted } ont gagné { $won } de { $matches } matchs
swu-calibrate-same = Les ajustements acceptés sont ceux déjà enregistrés : rien n'a été écrit.
swu-sync-limited = GitHub limite les téléchargements. Ce qui est arrivé est gardé, et la prochaine synchronisation reprendra de là. Minutes d'attente : { $minutes }.
swu-sync-set-token = Définissez THEORYCRAB_GITHUB_TOKEN pour relever la limite.
swu-sync-bad-token = GitHub a refusé THEORYCRAB_GITHUB_TOKEN. Remplacez le jeton, ou retirez ce réglage.
swu-predict-unreadable = Impossible d'ouvrir { $file } : { $cause }
swu-predict-bad-line = { $file }, ligne { $line } : { $cause }. Chaque ligne doit être un objet JSON avec les decks a et b, chacun avec leader, base, main et side.
swu-predict-empty = { $file } ne contient aucun match. Écrivez-en un par ligne, sous forme d'objet JSON avec les decks a et b.
