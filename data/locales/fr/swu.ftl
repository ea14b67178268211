# Commandes
cmd-card = Une carte Star Wars Unlimited : note détaillée, légalité et résultats en tournoi
    .example = /card name:Boba Fett
    .name = Un nom anglais, un numéro (JTL 189) ou un surnom (Boba3, ECL)
    .leader = La noter pour ce leader ; une couleur désigne la base (Yellow Boba)
    .format = Première, sauf si la carte n'en fait pas partie
    .view = Les détails ou un graphique au lieu de l'aperçu
cmd-swu = Star Wars Unlimited : decks, classements, leaders et méta
cmd-swu-deck = Vérifier un deck : légalité, courbe, cartes faibles et échanges des decks gagnants
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = Un deck sur swudb.com, swubase.com, sw-unlimited-db.com ou swustats.net
    .file = Une liste de deck en JSON ou en texte
    .list = La liste elle-même. Sans option, une fenêtre s'ouvre pour la coller
    .format = Première, ou Soleils Jumeaux pour un deck à deux leaders
    .view = La note de chaque carte au lieu de l'aperçu
cmd-swu-top = Les meilleures cartes, par coût, affinité, arène, type, extension ou leader
    .example = /swu top cost:2 aspect:cunning arena:ground
    .cost = Seulement les cartes de ce coût
    .aspect = Seulement les cartes de cette affinité
    .aspect-vigilance = Vigilance (bleu)
    .aspect-command = Commandement (vert)
    .aspect-aggression = Agressivité (rouge)
    .aspect-cunning = Fourberie (jaune)
    .aspect-heroism = Héroïsme
    .aspect-villainy = Infamie
    .arena = Seulement les unités de cette arène
    .arena-ground = terrestre
    .arena-space = spatiale
    .type = Seulement les unités, les événements ou les améliorations
    .type-unit = unité
    .type-event = événement
    .type-upgrade = amélioration
    .set = Seulement les cartes de cette extension
    .leader = Seulement les cartes des affinités de ce leader, notées pour lui
    .underplayed = Seulement les cartes peu jouées
    .format = Première par défaut
    .sort = Le critère du classement
    .sort-adjusted = note ajustée
    .sort-theoretical = note théorique
    .sort-forecast = prévision
    .sort-played = présence
cmd-swu-compare = Deux ou trois cartes côte à côte
    .example = /swu compare first:JTL 189 second:LAW 214
    .first = Une carte
    .second = La carte à lui comparer
    .third = Une troisième carte
    .leader = Les noter pour ce leader
    .format = Première, sauf si une carte n'en fait pas partie
cmd-swu-leader = Les résultats d'un leader, ses cartes clés et ses matchups
    .example = /swu leader name:Boba3
    .name = Le leader
    .format = Première, sauf si le leader n'en fait pas partie
    .view = Toutes les cartes clés, tous les matchups ou un graphique
cmd-swu-meta = Les leaders les plus vus en tournoi, et leurs résultats
    .example = /swu meta
    .format = Première par défaut
    .period = Une période antérieure, par l'extension qui l'a ouverte
    .view = Les archétypes, un graphique ou la grille des matchups
cmd-swu-curve = Les stats des unités jouées, coût par coût
    .example = /swu curve
    .format = Première par défaut
    .view = Un graphique au lieu du tableau
cmd-swu-method = Comment les cartes sont notées, avec quelle justesse et quelles limites
    .example = /swu method
    .format = Première par défaut

swu-about = { $cards } cartes jusqu'à { $set }, et { $decks } decks de tournoi jusqu'au { $last }.
swu-credits = Cartes : swu-db.com. Tournois : swumeta.net, d'après melee.gg. Méthode d'après SWU Metrics. Noms et images © Fantasy Flight Games et Lucasfilm.

# Les mots du jeu
swu-premier = Première
swu-eternal = Éternel
swu-twin-suns = Soleils Jumeaux
swu-vigilance = Vigilance
swu-command = Commandement
swu-aggression = Agressivité
swu-cunning = Fourberie
swu-heroism = Héroïsme
swu-villainy = Infamie
swu-kind-leader = Leader
swu-kind-base = Base
swu-kind-unit = Unité
swu-kind-ground = Unité terrestre
swu-kind-space = Unité spatiale
swu-kind-event = Événement
swu-kind-upgrade = Amélioration
swu-cost = coût { $cost }
swu-deploys = déployé à { $cost }
swu-as-pilot = { $stats } en pilote
swu-hp = { $hp } PV
swu-base-family = { $aspect } { $hp } PV
swu-status-line = { $subject } : { $status }
swu-status-legal = légale
swu-status-suspended = **suspendue** depuis le { $date }
swu-status-rotated = sortie à la rotation du { $date }
swu-status-unreleased = légale à partir du { $date }
swu-status-excluded = hors de ce format

# Recherche
swu-unknown-card = Aucune carte Star Wars Unlimited ne correspond à « { $typed } ». Donnez son nom anglais, ou un numéro comme `JTL 189`.
swu-unknown-leader = Aucun leader ne correspond à « { $typed } ». Donnez son nom anglais, ou un surnom comme `Boba3`.
swu-unknown-set = L'extension « { $typed } » n'existe pas. Choisissez parmi : { $sets }.
swu-unknown-period = Aucun résultat pour la période { $set }. Choisissez parmi : { $periods }.
swu-cards-up-to = La liste des cartes s'arrête à { $set } : les plus récentes manquent.
swu-colour-is-base = La couleur est lue comme la base du deck : { $aspect }.

# Une carte
swu-verdict = **{ $score } RE, { $grade }** : mieux que { $percentile } des cartes en { $format }
swu-grade-exceptional = exceptionnelle
swu-grade-above = au-dessus de la courbe
swu-grade-fair = correcte
swu-grade-below = sous la courbe
swu-grade-overcosted = trop chère
swu-row-theoretical = Théorique
swu-row-results = Jeu en tournoi
swu-row-no-results = Pas encore de résultats
swu-row-adjusted = Ajustée
swu-row-for-leader = Avec { $leader }
swu-note-unit = 1 RE vaut 2 points de stats, environ une ressource. À 0, la carte vaut son coût.
swu-note-unscored = { $count ->
        [one] Une phrase de son texte n'a pas été notée
       *[other] { $count } phrases de son texte n'ont pas été notées
    } : la note peut être faussée.
swu-note-fallback = Trop peu d'unités de ce coût sont jouées : ses stats sont comparées à la ligne des concepteurs, plus sévère.
swu-note-stats-unknown = La source ne donne pas les stats de cette carte : elles sont absentes de la note.
swu-forecast = Prévision : plus jouée que { $percentile } des cartes.
swu-forecast-little = Prévision : peu ou pas jouée.
swu-leader-shift = **{ $score } RE avec { $leader }**, hors résultats : { $own } seule, et un écart de { $shift }
swu-leader-any-base = Suppose la base qui convient à chaque carte. Une couleur la précise : `leader:Boba jaune`.
swu-leader-plays = { $share } des decks de ce leader la jouent ({ $decks } sur { $of }).
swu-leader-no-decks = Aucun deck de tournoi comparable pour ce leader.
swu-leader-ignored = Les leaders et les bases n'ont pas de note : `leader` ne change rien ici.
swu-namesakes = { $count } cartes nommées { $name }
swu-barred-mark = † non légale en { $format }
swu-printings = Imprimée sous { $printings }
swu-scores-title = Notes
swu-detail-theoretical = **{ $value }** théorique : stats et texte face au coût.
swu-detail-adjusted = **{ $value }** ajustée : les résultats pèsent { $weight }.
swu-detail-paper = **{ $value }** sur le papier : la présence prédite d'après la seule carte. 0 : aucune ; 5 : incontournable.
swu-detail-forecast = **{ $value }** prévision : la même chose, connaissant ses résultats.
swu-detail-package = **{ $value }** densité de synergie : liée à un ensemble de cartes.
swu-detail-flexible = **{ $value }** densité de synergie : elle trouve sa place dans bien des decks.
swu-chart-score = { $name }, en RE
swu-chart-share = { $name } : part des decks

# Chiffres des tournois
swu-results-title = En tournoi
swu-no-results = Pas encore de résultats de tournoi.
swu-unplayed = Dans aucun des { $decks } decks.
swu-share = Dans **{ $share }** des decks ({ $decks } sur { $of })
swu-record = **{ $rate }** de victoires en { $matches } matchs (±{ $margin })
swu-copies = { $copies } exemplaires par deck, dont { $main } dans le deck principal
swu-partners = Jouée avec : { $names }
swu-usual-bases = Bases : { $names }
swu-archetypes = Qui la joue
swu-partners-title = Ses decks jouent aussi
swu-sample = { $decks } decks en { $format }, { $events ->
        [one] un tournoi
       *[other] { $events } tournois
    }, du { $first } au { $last }
swu-stand-in = Faute de résultats en { $asked }, ceux en { $used } les remplacent.
swu-results-predate = Ces résultats précèdent { $sets }.
swu-few-matches = ? moins de { $count } matchs : surtout du hasard.
swu-col-score = Note
swu-col-decks = Decks
swu-col-play = Jouée
swu-col-won = Vict.
swu-col-record = V-D

# Leaders et méta
swu-lifts-title = Cartes qu'il avantage le plus
swu-no-lifts = Son texte ne favorise aucune carte en particulier.
swu-favours = Il favorise : { $things }
swu-staples-title = Cartes clés
swu-matchups-title = Matchups
swu-no-matchups = Aucun match enregistré contre d'autres leaders.
swu-chart-matchups = { $name } : matchs gagnés
swu-meta-title = La méta en { $format }, période { $period }
swu-chart-meta = Part des decks (matchs gagnés)
swu-chart-grid = Matchs gagnés, ligne contre colonne
swu-grid-about = Victoires du leader de chaque ligne contre celui de chaque colonne. Une case vide : miroir, ou moins de { $count } matchs.

# Classements et comparaisons
swu-top-title = Meilleures cartes en { $format }
swu-top-count = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
swu-top-underplayed = dans moins de { $share } des decks
swu-top-none = Aucune carte légale ne passe ces filtres. Retirez-en un, ou essayez `format:eternal`. La liste des cartes s'arrête à { $set }.
swu-top-by-adjusted = Par RE ajustée : stats, texte et résultats.
swu-top-by-theoretical = Par RE théorique : stats et texte seuls.
swu-top-by-forecast = Par présence prévue. 0 : aucune ; 5 : incontournable.
swu-top-by-played = Par part des decks. La note est la RE ajustée.
swu-top-for-leader = Les notes incluent l'apport du leader, et les parts portent sur ses decks.
swu-compare-title = Côte à côte en { $format }
swu-compare-ahead = **{ $name }** devance { $rival } de { $gap } RE.
swu-compare-close = **Trop serré pour trancher** : { $gap } RE séparent { $name } et { $rival }.
swu-compare-same = Deux des noms désignent { $name }. Ajoutez un sous-titre ou une extension, comme `Boba Fett LAW`.
swu-compare-doubt = Une partie de { $name } n'a pas pu être notée.
swu-compare-leader = Le leader est { $leader }.
swu-row-cost = Coût
swu-row-stats = Stats
swu-row-shift = Du leader
swu-row-forecast = Prévision
swu-row-share = Decks
swu-row-won = Victoires
swu-row-matches = Matchs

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

# La courbe et la méthode
swu-curve-title = La courbe de coût en { $format }
swu-curve-about = Puissance plus PV des unités réellement jouées. Une unité au-dessus de sa ligne gagne des RE.
swu-curve-fallback = † Trop peu d'unités jouées à ce coût : c'est la ligne des concepteurs.
swu-curve-line = La ligne des concepteurs vaut 2 + 2 × coût au sol, et 1 de moins dans l'espace. Les unités jouées restent en dessous, car elles paient leurs capacités.
swu-col-ground = Sol
swu-col-space = Espace
swu-curve-designers = Concepteurs, sol
swu-chart-curve = Puissance + PV selon le coût
swu-method-title = Comment les cartes sont notées
swu-method-unit = Une note, c'est ce qu'une carte apporte moins ce que son coût devrait acheter, en RE : 1 RE vaut 2 points de stats, environ une ressource.
swu-method-scores = La note **théorique** additionne les stats face à la courbe, les mots-clés et les capacités. La note **ajustée** la rapproche des résultats en tournoi. Le **papier** prédit la présence d'après tout ce qui est imprimé, et la **prévision** y ajoute la présence déjà observée.
swu-method-grades = Exceptionnelle dès +2, au-dessus de la courbe dès +1, correcte dès -0,5, trop chère à -1,5 et moins.
swu-method-accuracy = Justesse
swu-col-rank = Rang
swu-col-top = Top
swu-col-duds = Ratés
swu-row-paper = Papier
swu-row-play-rate = Présence passée
swu-method-gates = Rang : accord avec l'ordre réel de présence (Spearman ; 0 au hasard, 1 parfait). Top : part du premier dixième des notes qui est aussi dans celui de la présence (10 % au hasard). Ratés : la part qui n'est pas jouée.
swu-method-no-leaks = Théorique et papier sont mesurés sur des cartes exclues de l'ajustement ; ajustée et prévision, sur des tournois postérieurs.
swu-method-coverage = { $share } des { $sentences } phrases de règles sont notées. Une carte signale celles qui ne le sont pas.
swu-method-limits = Ce qui lui échappe
swu-method-handled = Pris en compte : stats, mots-clés, effets, déclencheurs, conditions, surcoûts, camp et nombre des cibles, et qui les choisit.
swu-method-partly = En partie seulement : la synergie, la place dans la méta et les stats déséquilibrées.
swu-method-missed = Pas du tout : les combos à plusieurs cartes, le bluff, le tempo d'un format et le jeu purement défensif.
swu-method-no-odds = Les notes ne prédisent pas les matchs : le deck aux meilleures cartes sur le papier gagne environ une fois sur deux.

# Boutons et menus
swu-pick-other = Une autre carte de ce nom
swu-pick-leader = La noter pour un leader
swu-pick-open-card = Ouvrir une carte
swu-pick-open-leader = Ouvrir un leader
swu-button-card = Carte
swu-button-details = Détails
swu-button-chart = Graphique
swu-button-table = Tableau
swu-button-leader = Cartes clés et matchups
swu-button-overview = Aperçu
swu-button-staples = Cartes clés
swu-button-matchups = Matchups
swu-button-leaders = Leaders
swu-button-archetypes = Archétypes
swu-button-every-card = Toutes les cartes

# Synchronisation
swu-sync-reading = Lecture des fichiers enregistrés
swu-sync-cards = Téléchargement des extensions
swu-sync-events = Téléchargement des tournois
swu-sync-calibrating = Calibrage
swu-sync-done = Star Wars Unlimited : extensions lues { $sets }, nouvelles cartes { $cards }, nouveaux tournois { $events }.
swu-sync-refitted = Les notes ont été recalibrées.
swu-sync-fit-kept = Le nouveau calibrage n'a pas passé les contrôles : l'ancien est conservé.
swu-sync-more = Tournois laissés à la prochaine synchronisation : { $events }.
swu-sync-problems = Ceci n'a pas pu être récupéré. Les anciennes données restent, et la prochaine synchronisation réessaiera :
swu-sync-bad-file = Un fichier enregistré est inutilisable, rien n'a été modifié : { $cause }
swu-sync-empty-folder = { $folder } ne contient ni fichier d'extension (comme cards/jtl.json) ni dossier tournaments.
