# Commandes
cmd-swu = Star Wars Unlimited : decks, classements, leaders et méta
cmd-swu-leader = Les résultats d'un leader, ses cartes clés et ses matchups
    .example = /swu leader name:Boba3
    .name = Le leader, avec sa base si vous voulez (Jaune Boba, Lando Lake Country)
    .format = Première, sauf si le leader n'en fait pas partie
    .view = Toutes les cartes clés, tous les matchups ou un graphique
cmd-swu-meta = Les leaders les plus vus en tournoi, et leurs résultats
    .example = /swu meta
    .format = Première par défaut
    .period = Une période antérieure, par l'extension qui l'a ouverte
    .view = Les archétypes, un graphique ou la grille des matchups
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
swu-grade-exceptional = exceptionnelle
swu-grade-above = au-dessus de la courbe
swu-grade-fair = correcte
swu-grade-below = sous la courbe
swu-grade-overcosted = trop chère
swu-row-theoretical = Théorique
swu-row-adjusted = Ajustée
swu-leader-no-decks = Aucun deck de tournoi comparable pour ce leader.

# Chiffres des tournois
swu-no-results = Pas encore de résultats de tournoi.
swu-record = **{ $rate }** de victoires en { $matches } matchs (±{ $margin })
swu-sample = { $decks } decks en { $format }, { $events ->
        [one] un tournoi
       *[other] { $events } tournois
    }, du { $first } au { $last }
swu-stand-in = Faute de résultats suffisants en { $asked }, ceux en { $used } les remplacent.
swu-results-predate = Ces résultats précèdent { $sets }.
swu-few-matches = ? moins de { $count } matchs : surtout du hasard.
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
swu-row-forecast = Prévision

# La courbe et la méthode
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
swu-method-no-odds = Les notes ne prédisent pas les matchs. `/swu matchup` le fait, d'après les résultats des decks entiers.

# Boutons et menus
swu-pick-other = Une autre carte de ce nom
swu-pick-open-leader = Ouvrir un leader
swu-button-card = Carte
swu-button-chart = Graphique
swu-button-overview = Aperçu
swu-button-staples = Cartes clés
swu-button-matchups = Matchups
swu-button-leaders = Leaders
swu-button-archetypes = Archétypes

# Synchronisation
swu-sync-reading = Lecture des fichiers enregistrés
swu-sync-cards = Téléchargement des extensions
swu-sync-events = Téléchargement des tournois
swu-sync-calibrating = Calibrage
swu-sync-done = Star Wars Unlimited : extensions lues { $sets }, nouvelles cartes { $cards }, nouveaux tournois { $events }.
swu-sync-refitted = { $format } : les notes { $score } ont été réajustées.
swu-sync-fit-kept = { $format } : les nouvelles notes { $score } n'ont pas passé les contrôles, les anciennes restent.
swu-sync-more = Tournois laissés à la prochaine synchronisation : { $events }.
swu-sync-problems = Ceci n'a pas pu être récupéré. Les anciennes données restent, et la prochaine synchronisation réessaiera :
swu-sync-bad-file = Un fichier enregistré est inutilisable, rien n'a été modifié : { $cause }
swu-sync-empty-folder = { $folder } ne contient ni fichier d'extension (comme cards/jtl.json) ni dossier tournaments.
