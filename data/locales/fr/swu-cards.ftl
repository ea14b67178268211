# Commandes
cmd-card = Une carte Star Wars Unlimited : note détaillée, légalité et résultats en tournoi
    .example = /card name:Boba Fett
    .name = Un nom anglais, un numéro (JTL 189) ou un surnom (Boba3, ECL)
    .leader = La noter pour ce leader ; une couleur désigne la base (Yellow Boba)
    .format = Première, sauf si la carte n'en fait pas partie
    .view = Les détails ou un graphique au lieu de l'aperçu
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
cmd-swu-curve = Les stats des unités jouées, coût par coût
    .example = /swu curve
    .format = Première par défaut
    .view = Un graphique au lieu du tableau

# Une carte
swu-verdict = **{ $score } RE, { $grade }** : mieux que { $percentile } des cartes en { $format }
swu-row-results = Jeu en tournoi
swu-row-no-results = Pas encore de résultats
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
swu-unplayed = Dans aucun des { $decks } decks.
swu-share = Dans **{ $share }** des decks ({ $decks } sur { $of })
swu-copies = { $copies } exemplaires par deck, dont { $main } dans le deck principal
swu-partners = Jouée avec : { $names }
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
