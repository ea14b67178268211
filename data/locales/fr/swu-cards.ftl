# Commandes
cmd-card = Une carte Star Wars Unlimited : sa présence en tournoi, ses decks, sa légalité et sa note
    .example = /card name:Boba Fett
    .name = Un nom anglais, un numéro (JTL 189) ou un surnom (Boba3, ECL)
    .leader = La juger pour ce leader, ou ce leader et sa base (Yellow Boba)
    .format = Première, sauf si la carte n'en fait pas partie
    .view = Qui la joue, un graphique ou la note ligne par ligne
cmd-swu-top = Les cartes les plus jouées, par coût, affinité, arène, type, extension ou leader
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
    .sort = Le critère du classement ; la présence par défaut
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
    .sort = Le critère qui tranche ; la présence par défaut
    .sort-adjusted = note ajustée
    .sort-theoretical = note théorique
    .sort-forecast = prévision
    .sort-played = présence
cmd-swu-curve = Les stats des unités jouées, coût par coût
    .example = /swu curve
    .format = Première par défaut
    .view = Un graphique au lieu du tableau

# Une carte
swu-row-results = Résultats en tournoi
swu-row-for-leader = Avec { $leader }
swu-note-unit = 1 RE vaut 2 points de stats, environ une ressource. À 0, la carte vaut son coût.
swu-note-fallback = Trop peu d'unités de ce coût sont jouées : ses stats sont comparées à la ligne des concepteurs, plus sévère.
swu-note-stats-unknown = La source ne donne pas les stats de cette carte : elles sont absentes de la note.
swu-forecast = Prévision : plus jouée que { $percentile } des cartes.
swu-forecast-little = Prévision : peu ou pas jouée.
swu-leader-shift = Note avec { $name } : **{ $score } RE** (dont { $shift } du leader et de la base)
swu-leader-any-base = Suppose la base qui convient à chaque carte. Une couleur la précise : `leader:Boba jaune`.
swu-leader-plays = **{ $share }** des decks { $name } la jouent ({ $decks } sur { $of })
swu-leader-ignored = Les leaders et les bases n'ont pas de note : `leader` ne change rien ici.
swu-namesakes = { $count } cartes nommées { $name }
swu-barred-mark = † non légale en { $format }
swu-printings = Imprimée sous { $printings }
swu-detail-paper = **{ $value }** sur le papier : la présence prédite d'après la seule carte. 0 : aucune ; 5 : incontournable.
swu-detail-forecast = **{ $value }** prévision : la même chose, connaissant ses résultats.
swu-detail-package = **{ $value }** densité de synergie : liée à un ensemble de cartes.
swu-detail-flexible = **{ $value }** densité de synergie : elle trouve sa place dans bien des decks.
swu-chart-score = { $name }, en RE
swu-chart-share = { $name } : part des decks

# Chiffres des tournois
swu-unplayed = Dans aucun des { $decks } decks.
swu-share = Dans **{ $share }** des decks ({ $decks } sur { $of })
swu-copies = { $copies } exemplaires par deck, dont { $main } dans le deck principal
swu-usual-bases = Bases : { $names }
swu-archetypes = Qui la joue
swu-partners-title = Ses decks jouent aussi
swu-col-score = Note

# Classements et comparaisons
swu-top-title = Meilleures cartes en { $format }
swu-top-count = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
swu-top-underplayed = dans moins de { $share } des decks
swu-top-none = Aucune carte légale ne passe ces filtres. Retirez-en un, ou essayez `format:eternal`. La liste des cartes s'arrête à { $set }.
swu-top-by-adjusted = Par RE ajustée : stats, texte et résultats.
swu-top-by-theoretical = Par la seule carte imprimée, en RE. Beaucoup de ces cartes sont peu jouées.
swu-top-by-forecast = Par présence prévue. 0 : aucune ; 5 : incontournable.
swu-top-by-played = Par part des decks de tournoi, réserves comprises. La note est en RE : 1 vaut environ une ressource.
swu-top-for-leader = Les parts portent sur ses decks principaux, et les notes incluent l'apport du leader.
swu-compare-title = Côte à côte en { $format }
swu-compare-ahead = **{ $name }** a { $gap } de plus que { $rival }.
swu-compare-close = **Trop serré pour trancher** : { $gap } sépare les notes de { $name } et de { $rival }.
swu-compare-same = Deux des noms désignent { $name }. Ajoutez un sous-titre ou une extension, comme `Boba Fett LAW`.
swu-compare-doubt = Une partie de { $name } n'a pas pu être notée.
swu-compare-leader = Les decks et l'apport du leader valent pour { $leader }.
swu-row-cost = Coût
swu-row-stats = Stats
swu-row-shift = Du leader
swu-row-share = Decks
swu-row-won = Victoires
swu-row-matches = Matchs

# La courbe et la méthode
swu-curve-title = La courbe de coût en { $format }
swu-curve-about = Puissance plus PV des unités réellement jouées. Une unité au-dessus de sa ligne gagne des RE.
swu-curve-fallback = † Trop peu d'unités jouées à ce coût : c'est la ligne des concepteurs.
swu-curve-line = La ligne des concepteurs vaut 2 + 2 × coût au sol, et 1 de moins dans l'espace. Les unités jouées restent en dessous, car elles paient leurs capacités.
swu-col-ground = Sol
swu-col-space = Espace
swu-curve-designers = Concepteurs, sol
swu-chart-curve = Puissance + PV selon le coût

# Boutons et menus
swu-pick-leader = La noter pour un leader
swu-pick-open-card = Ouvrir une carte
swu-button-details = Détails
swu-button-table = Tableau
swu-button-leader = Cartes clés et matchups

# Le verdict
swu-verdict-staple = Incontournable
swu-verdict-played = Jouée
swu-verdict-niche = De niche
swu-verdict-unplayed = Pas jouée
swu-verdict-untested = Pas encore testée
swu-play = **{ $verdict }** : dans { $share } des decks en { $format }, en général { $copies ->
        [one] un exemplaire
       *[other] { $copies } exemplaires
    }
swu-play-sideboard = **{ $verdict }** : dans { $share } des decks en { $format }, en général { $copies ->
        [one] un exemplaire
       *[other] { $copies } exemplaires
    }, surtout en réserve
swu-play-rare = **{ $verdict }** : dans { $decks ->
        [0] aucun
       *[other] { $decks }
    } des { $of } decks en { $format }
swu-play-untested = **{ $verdict }** : aucun résultat de tournoi depuis sa sortie
swu-play-share = Dans **{ $share }** des decks en { $format }
swu-past-format = { $format } (période { $period })
swu-run-by = Jouée par : { $names }
swu-printed = Note de la carte imprimée : { $grade } ({ $score } RE).
swu-printed-plays-better = Elle vaut mieux qu'il n'y paraît : la carte imprimée est notée { $grade } ({ $score } RE), mais les decks y trouvent ce que ses chiffres ne montrent pas.
swu-printed-plays-worse = Elle promet plus qu'elle ne tient : la carte imprimée est notée { $grade } ({ $score } RE), mais peu de decks lui font une place.
swu-namesakes-below = { $count ->
        [one] Une autre carte s'appelle { $name } : choisissez-la ci-dessous.
       *[other] { $count } autres cartes s'appellent { $name } : choisissez ci-dessous.
    }

# La note
swu-button-score = Note
swu-score-line = **{ $score } RE** avec ses résultats : plus que { $percentile } des cartes en { $format }
swu-no-score = Les leaders et les bases n'ont pas de note.
swu-row-formula = Stats et texte
swu-row-trends = Goût des decks pour ces cartes
swu-row-printed = Carte imprimée
swu-row-pull = Rappel vers 0
swu-note-pull = Le rappel n'est pas un jugement : { $weight } de la note imprimée laisse place aux résultats.

# La meilleure carte
swu-top-untested = Aucune n'a encore de résultats : elles suivent l'ordre de la prévision.
swu-compare-played = **{ $name }** est plus jouée : dans { $share } des decks, contre { $other } pour { $rival }.
swu-compare-proven = **{ $name }** a fait ses preuves, dans { $share } des decks. { $rival } n'a pas encore de résultats.
swu-compare-legal = **{ $name }** est la seule qui puisse être jouée.
swu-compare-ahead-level = **{ $name }**, à la seule note : { $gap } RE de plus que { $rival }, à peu près autant jouée.
swu-compare-ahead-untested = **{ $name }**, à la seule note : { $gap } RE de plus que { $rival }. Les résultats ne tranchent pas encore.

# La recherche
cmd-swu-search = Chercher des cartes par coût, affinité, trait, mot-clé ou effet
    .example = /swu search query:cost<=3 aspect:cunning does:draw
    .query = Des termes comme cost<=3 aspect:cunning trait:rebel keyword:ambush does:draw
    .format = Seulement les cartes légales dans ce format
swu-search-found = **{ $count ->
        [one] Une carte
       *[other] { $count } cartes
    }**, dont { $legal } en { $format }. Les plus jouées d'abord.
swu-search-none = Aucune carte ne répond à tous ces termes. Retirez-en un. La liste des cartes s'arrête à { $set }.
swu-search-cut = Seules les { $count } premières sont listées. Ajoutez un terme.
swu-search-too-long = Une recherche compte au plus { $limit } termes et valeurs.
swu-search-unknown = « { $term } » n'est pas compris.
swu-search-help-terms = Les termes sont `cost`, `power`, `hp`, `aspect`, `type`, `arena`, `trait`, `keyword`, `does`, `when`, `set`, `rarity`, `is`, `name`. Un moins exclut (`-trait:rebel`), une virgule veut dire ou (`aspect:red,blue`).
swu-search-help-number = Donnez un nombre : `cost:3`, `cost<=3`, `power>4`, `hp:2-4`
swu-search-help-aspect = Donnez une couleur, ou bien : `vigilance`, `command`, `aggression`, `cunning`, `heroism`, `villainy`, `neutral`
swu-search-help-type = Choisissez parmi : `leader`, `base`, `unit`, `event`, `upgrade`, `ground`, `space`
swu-search-help-trait = Aucune carte n'a ce trait. Écrivez-le en anglais, comme : `trait:rebel`, `trait:bounty hunter`
swu-search-help-keyword = Ceux-ci peuvent être cherchés : `ambush`, `bounty`, `exploit`, `fortify`, `grit`, `hidden`, `overwhelm`, `piloting`, `plot`, `raid`, `restore`, `saboteur`, `sentinel`, `shielded`, `smuggle`, `support`
swu-search-help-does = Donnez un jeton (`shield`), un mot-clé accordé (`sentinel`), ou bien : `draw`, `search`, `discard`, `mill`, `damage`, `indirect`, `defeat`, `capture`, `bounce`, `steal`, `removal`, `wipe`, `exhaust`, `ready`, `attack`, `heal`, `buff`, `debuff`, `recover`, `ramp`, `discount`, `create`
swu-search-help-when = Choisissez parmi : `played`, `piloted`, `attack`, `attack-ends`, `defense`, `defeated`, `deployed`, `action`, `bounty`, `regroup`, `you-play`
swu-search-help-set = Donnez le code d'une extension, comme : `set:JTL`
swu-search-help-rarity = Choisissez parmi : `common`, `uncommon`, `rare`, `legendary`, `special`
swu-search-help-is = Choisissez parmi : `unique`, `staple`, `played`, `niche`, `unplayed`, `untested`
swu-search-help-name = Un mot seul est cherché dans les noms des cartes, et aucun ne le contient. Pour le reste, écrivez un terme : `trait:rebel`, `keyword:ambush`, `does:draw`

# Les cartes d'un message
menu-look-up-cards = Chercher les cartes
swu-mentions-title = Cartes de ce message
swu-mentions-none = Ce message ne nomme aucune carte. Mettez chaque nom entre doubles crochets : `[[Boba Fett]]`.
swu-mentions-more = Seuls les { $limit } premiers noms ont été cherchés. Ignorés : { $count }.
