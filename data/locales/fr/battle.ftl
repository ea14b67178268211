# Commands
cmd-battle = Les combats de Whiteout Survival, simulés tour par tour
cmd-battle-army = Enregistrer une armée d’après un rapport de combat, ou l’afficher
    .example = /battle army name:Main troops:480k/40k/480k tier:T10 FC5 stats:1250/1180/905/890 leaders:Jeronimo,Mia,Alonso
    .name = Son nom. Avec un nouveau nom seul, un formulaire s’ouvre
    .troops = Infanterie, lanciers et tireurs, par exemple 480000/40000/480000
    .tier = Rang et niveau de cristal de feu (T10 FC5), ou un par classe
    .stats = Les douze pourcentages du rapport : attaque, défense, létalité et santé par classe
    .leaders = Trois héros au plus. Précisez les niveaux de compétence sous 5 : Mia 5/4/3
    .joiners = Quatre héros au plus, ou aucun
    .action = modifier ouvre le formulaire, remplacer vide les champs omis, supprimer efface l’armée
    .action-edit = modifier
    .action-replace = remplacer
    .action-delete = supprimer
cmd-battle-armies = Lister les armées enregistrées sur ce serveur
    .example = /battle armies
cmd-battle-fight = Simuler un combat de nombreuses fois : victoires, survivants et troupes par tour
    .example = /battle fight army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = Une armée ou un ralliement enregistré, ou des meneurs : Jeronimo, Mia, Alonso
    .enemy = L’ennemi, indiqué de la même façon. Par défaut, une copie de votre armée
    .ratio = Votre ratio infanterie/lanciers/tireurs, par exemple 50/20/30
    .joiners = Vos renforts, quatre au plus, ou aucun
    .enemy_ratio = Le ratio ennemi, par exemple 60/40/0
    .enemy_joiners = Les renforts ennemis, quatre au plus, ou aucun
    .mode = Vous attaquez en ralliement ou défendez une garnison
    .mode-rally = ralliement
    .mode-defender = défense
    .widgets = Niveaux d’équipement exclusif des meneurs (10,10,8). Déjà inclus dans une armée enregistrée
    .runs = Nombre de combats : 4 000 par défaut, 20 000 au plus
cmd-battle-joiners = Les quatre renforts recommandés, testés par simulation contre un ennemi
    .example = /battle joiners army:Jeronimo,Mia,Alonso ratio:48/4/48
    .army = Une armée ou un ralliement enregistré, ou des meneurs : Jeronimo, Mia, Alonso
    .enemy = L’ennemi, indiqué de la même façon. Par défaut, une copie de votre armée
    .ratio = Votre ratio infanterie/lanciers/tireurs, par exemple 50/20/30
    .joiners = Vos renforts, quatre au plus, ou aucun
    .enemy_ratio = Le ratio ennemi, par exemple 60/40/0
    .enemy_joiners = Les renforts ennemis, quatre au plus, ou aucun
    .mode = Vous attaquez en ralliement ou défendez une garnison
    .mode-rally = ralliement
    .mode-defender = défense
    .widgets = Niveaux d’équipement exclusif des meneurs (10,10,8). Déjà inclus dans une armée enregistrée
    .gen = La génération de héros la plus récente sur votre serveur
    .pool = Les candidats : ceux du tableau communautaire (par défaut) ou tous les héros
    .pool-sheet = tableau
    .pool-all = tous
    .repeats = Autoriser ou non le héros d’un meneur, ou deux fois le même
    .runs = Simulations par option finaliste : 4 000 par défaut, 20 000 au plus
cmd-battle-ratio = Le meilleur ratio de troupes contre un ennemi, avec une carte de chaleur
    .example = /battle ratio army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = Une armée ou un ralliement enregistré, ou des meneurs : Jeronimo, Mia, Alonso
    .enemy = L’ennemi, indiqué de la même façon. Par défaut, une copie de votre armée
    .ratio = Votre ratio, par exemple 50/20/30, à comparer au meilleur
    .joiners = Vos renforts, quatre au plus, ou aucun
    .enemy_ratio = Le ratio ennemi, par exemple 60/40/0
    .enemy_joiners = Les renforts ennemis, quatre au plus, ou aucun
    .mode = Vous attaquez en ralliement ou défendez une garnison
    .mode-rally = ralliement
    .mode-defender = défense
    .widgets = Niveaux d’équipement exclusif des meneurs (10,10,8). Déjà inclus dans une armée enregistrée
    .runs = Simulations par option finaliste : 4 000 par défaut, 20 000 au plus
cmd-battle-bear = Le meilleur ratio et les meilleurs renforts au piège à ours, selon vos troupes
    .example = /battle bear army:Jeronimo,Mia,Alonso troops:90k/60k/80k march:150000
    .army = Une armée ou un ralliement enregistré, ou des meneurs : Jeronimo, Mia, Alonso
    .troops = Votre infanterie, vos lanciers et vos tireurs, par exemple 90k/60k/80k
    .march = La capacité de votre marche
    .trap = Le bonus d’attaque du piège, en pour cent : 25 par défaut
    .widgets = Niveaux d’équipement exclusif des meneurs (10,10,8). Déjà inclus dans une armée enregistrée
    .gen = La génération de héros la plus récente sur votre serveur
    .pool = Les candidats : ceux du tableau communautaire (par défaut) ou tous les héros
    .pool-sheet = tableau
    .pool-all = tous
    .repeats = Autoriser plusieurs fois le même héros (oui par défaut)
    .runs = Simulations par option finaliste : 4 000 par défaut, 20 000 au plus

# Shared by the replies
battle-about = Simulateur de combat : données des troupes du { $date }. Les règles sont une reconstitution de joueurs, d’après le wos-simulator de piddlyminx.
battle-footer = Données du { $date } · règles d’après le simulateur de piddlyminx
battle-not-a-forecast = Une comparaison entre options, pas une prévision : ces règles collent aux petits combats d’essai, mais n’ont désigné le vainqueur que dans 4 vrais ralliements sur 9.
battle-provisional = Le rang 12 est provisoire : ses valeurs sont estimées d’après quelques combats de lanciers.
battle-untested = { $mark } Compétences qu’aucun combat observé n’a vérifiées : { $skills }.
battle-effort = { $battles } combats simulés, dont { $runs } par finaliste, avec les mêmes tirages. Un écart dans la marge d’erreur à 95 % est une égalité.
battle-army-heading = { $mode ->
    [defender] Votre garnison
   *[rally] Votre ralliement
}
battle-enemy-heading = { $mode ->
    [defender] Garnison ennemie
   *[rally] Ralliement ennemi
}
battle-line-troops = { $total } troupes, { $ratio }, { $tier }
battle-line-leaders = Meneurs : { $heroes }
battle-line-joiners = Renforts : { $heroes }
battle-nobody = aucun
battle-source-report = L’armée enregistrée « { $name } », du { $date }.
battle-source-assumed = Troupes et stats sont **supposées**. `/battle army` enregistre les vraies.
battle-source-borrowed = Effectif, rang et stats supposés égaux à ceux de l’armée enregistrée.
battle-source-mirror = Par défaut, une copie de votre armée. Indiquez un autre ennemi avec `enemy:`.
battle-assumed-joiners = Faute de renforts indiqués, ce sont les quatre de `/joiners`.
battle-widgets-ignored = `widgets` est ignoré : les stats d’un rapport les incluent déjà.
battle-stat-attack = Att
battle-stat-defence = Déf
battle-stat-lethality = Lét
battle-stat-health = PV
battle-class-i = Infanterie
battle-class-l = Lanciers
battle-class-m = Tireurs
battle-verdict-best = { $wins } de victoires ; écart de { $margin } troupes
battle-verdict-tie = { $wins } de victoires ; **à égalité** avec le meilleur
battle-verdict-behind = { $wins } de victoires ; { $gap } ± { $noise } troupes de retard
battle-button-joiners = Meilleurs renforts
battle-button-ratio = Meilleur ratio
battle-button-fight = Combattre avec le meilleur
battle-button-all = Essayer tous les héros
battle-button-sheet = Héros du tableau seuls

# One fight
battle-fight-title = Combat simulé
battle-fight-wins = **Vous gagnez { $wins }** des { $runs } combats (intervalle à 95 % : de { $low } à { $high }).
battle-fight-won = **Vous gagnez.** Le hasard n’intervient pas ici.
battle-fight-lost = **Vous perdez.** Le hasard n’intervient pas ici.
battle-fight-drawn = **Égalité.** Le hasard n’intervient pas ici.
battle-fight-left = Vos survivants : **{ $mean }**
battle-fight-enemy-left = Survivants ennemis : **{ $mean }**
battle-fight-range = en moyenne (de { $low } à { $high }, 9 fois sur 10)
battle-fight-turns = Tours : { $turns }
battle-fight-stalled = Un combat s’arrête après { $turns } tours. Le camp qui a le plus de troupes est alors compté vainqueur.
battle-chart-turns = Troupes moyennes par tour
battle-chart-own = Vous
battle-chart-enemy = Ennemi

# Joiners
battle-joiners-title = Les renforts par simulation
battle-four = **{ $label } :** { $heroes }
battle-four-best = Plus fort contre cet ennemi
battle-joiners-agree = Ce sont les quatre de `/joiners`, et la simulation n’a rien trouvé de nettement plus fort.
battle-joiners-differ = Les quatre premiers sont ceux de `/joiners`, pour tout ennemi. Les seconds reposent sur le simulateur et sur ce seul ennemi.
battle-four-given = Les vôtres
battle-pool-sheet = Recherche parmi les renforts du tableau jusqu’à la génération { $generation }, doublons permis.
battle-pool-sheet-once = Recherche parmi les renforts du tableau jusqu’à la génération { $generation }, sans doublon.
battle-pool-all = Recherche parmi tous les héros jusqu’à la génération { $generation }, doublons permis.
battle-pool-all-once = Recherche parmi tous les héros jusqu’à la génération { $generation }, sans doublon.

# Ratio
battle-ratio-title = Le ratio de troupes par simulation
battle-ratio-best = **Meilleur : { $ratio }** ({ $counts })
battle-ratio-ties = À égalité : { $ratios }
battle-ratio-given = **Le vôtre : { $ratio }**
battle-ratio-map = Les ratios se lisent infanterie/lanciers/tireurs. La carte est approximative : vos survivants moins ceux de l’ennemi, en % de votre armée, le reste étant des tireurs.
battle-chart-ratio = Écart selon % infanterie ↓ et lanciers →

# Bear Trap
battle-bear-title = Le piège à ours par simulation
battle-bear-ratio = **Meilleur ratio : { $ratio }**
battle-bear-joiners = Renforts
battle-bear-score = Dégâts selon le modèle : { $score }
battle-bear-common = La répartition habituelle, soit pour vous { $ratio } : { $gap }
battle-bear-other = { $heroes } : { $gap }
battle-bear-tie = à égalité
battle-bear-behind = { $gap } de moins
battle-bear-everything = Toutes ces troupes tiennent dans une marche : envoyez tout. Indiquez tout ce que vous avez avec `troops:`.
battle-bear-any-troops = Suppose que vous avez assez de chaque classe. Indiquez vos troupes avec `troops:`.
battle-bear-march = Suppose une marche de { $march }. Indiquez la vôtre avec `march:`.
battle-bear-trap = { $tier }, avec +{ $trap } % d’attaque grâce au piège
battle-bear-unchecked = Une comparaison entre options, pas une prévision : aucun vrai rapport n’a vérifié le modèle de l’ours.

# Saved armies
battle-form-title = Une armée d’après un rapport
battle-form-troops = Infanterie / lanciers / tireurs
battle-form-tier = Rang et niveau de cristal de feu
battle-form-stats = % attaque/défense/létalité/santé par classe
battle-form-leaders = Meneurs, et niveaux de compétence sous 5
battle-form-leaders-example = Jeronimo, Mia 5/4/3, Alonso
battle-form-joiners = Renforts, quatre au plus
battle-form-joiners-example = Jessie, Seo-yoon, Patrick, Philly
battle-army-title = Armée : { $name }
battle-army-saved = Enregistrée : { $name }
battle-army-next = Enregistrée le { $date }. Donnez son nom à `army:` ou `enemy:` dans `/battle fight`.
battle-army-edit = Modifier
battle-army-delete = Supprimer
battle-army-deleted = Supprimée : { $name }
battle-army-undo-hint = Le bouton ci-dessous la rend à la personne qui l’a enregistrée.
battle-army-restored = Rétablie : { $name }
battle-army-gone = « { $name } » n’est plus conservée et ne peut pas être rétablie. Enregistrez-la de nouveau avec `/battle army`.
battle-army-taken = Une armée a été enregistrée sous « { $name } » depuis : rien n’a changé. Supprimez-la d’abord pour rétablir celle-ci.
battle-army-stale = Rien n’a changé : { $name }
battle-army-since-saved = Cette armée a été réenregistrée le { $date }, après que vous l’avez ouverte. La voici telle qu’elle est.
battle-army-since-deleted = Cette armée a été supprimée après que vous l’avez ouverte.
battle-army-again = Rouvrir ma saisie
battle-army-undo = Annuler
battle-army-not-saved = L’armée n’a pas été enregistrée
battle-army-fix = Corriger
battle-army-name = Le nom d’une armée doit contenir une lettre ou un chiffre.
battle-army-missing = Aucune armée ne s’appelle « { $name } ». `/battle armies` en donne la liste.
battle-army-not-theirs = « { $name } » a été enregistrée par quelqu’un d’autre : seuls cette personne et les officiers peuvent la modifier. Choisissez un autre nom.
battle-army-rally-name = « { $name } » est un ralliement enregistré : seul un officier peut donner ce nom à une armée. Choisissez un autre nom.
battle-army-guild-full = Ce serveur a atteint la limite de { $most } armées. Supprimez-en une d’abord.
battle-army-member-full = Vous avez atteint la limite de { $most } armées. Supprimez-en une d’abord.
battle-armies-title = Armées enregistrées
battle-armies-none = Aucune pour l’instant. `/battle army name:Main` ouvre un formulaire pour les chiffres d’un rapport.
battle-armies-saved = Date
battle-armies-name = Nom
battle-armies-pick = Afficher une armée

# Errors
battle-unknown-army = « { $typed } » n’est ni une armée ni un ralliement enregistré (voir `/battle armies`), et a donc été lu comme des meneurs. { $fault }
battle-error-empty = L’armée n’a aucune troupe. Donnez un nombre supérieur à 0 à une classe au moins.
battle-error-too-large = Une armée compte au plus { $most } troupes.
battle-error-tier = Le rang { $tier } ne peut pas être simulé : ses valeurs de combat sont inconnues. Utilisez un rang de 1 à { $most }.
battle-error-crystal = Le niveau de cristal de feu { $level } n’a pas de valeurs connues. Utilisez un niveau de 0 à { $most }.
battle-error-stat = Une stat ne peut pas valoir { $typed }. Les stats sont des pourcentages de 0 à { $most }, jamais négatifs.
battle-error-level = Le niveau de compétence { $level } n’existe pas. Utilisez de 0 à { $most }.
battle-error-leaders = Une armée a au plus { $most } meneurs.
battle-error-joiners = Seuls { $most } renforts comptent. Retirez les autres.
battle-error-tier-form = « { $typed } » n’est pas un rang. Écrivez `T10`, ou `T10 FC5` avec le cristal de feu, ou un par classe : `T11 FC8 / T10 FC8 / T11 FC9`.
battle-error-levels-form = « { $typed } » ne se lit pas comme des niveaux de compétence. Mettez-en trois au plus après le nom : `Mia 5/4/3`.
battle-number-unreadable = `{ $option }` : « { $typed } » n’est pas un nombre.
battle-number-negative = `{ $option }` n’accepte pas de nombre négatif.
battle-number-fraction = `{ $option }` attend des nombres entiers.
battle-number-too-large = `{ $option }` contient un nombre trop grand.
battle-number-ambiguous = `{ $option }` : « { $typed } » peut se lire de deux façons. Retirez les séparateurs de milliers.
battle-number-count = `{ $option }` n’a pas le bon nombre de valeurs : { $count }.
battle-troops-hint = Indiquez infanterie, lanciers et tireurs : `480000/40000/480000`.
battle-stats-hint = Indiquez douze pourcentages : attaque, défense, létalité et santé de l’infanterie, puis des lanciers, puis des tireurs. Quatre, comme `1250/1180/905/890`, valent pour toutes les classes.

# theorycrab simulate
battle-file-range = { $flag } attend un nombre de 1 à { $most }.
battle-file-unreadable = Impossible de lire { $path } : { $cause }
battle-file-too-large = { $path } dépasse la limite de { $most } Mo. Découpez-le.
battle-file-empty = Le fichier ne contient aucun combat. Écrivez un objet JSON par ligne.
battle-file-line = ligne { $line } : { $fault }
battle-file-more = Autres lignes refusées : { $count }.
battle-file-json = À la colonne { $column } : { $cause }. Chaque ligne est un objet JSON, avec att et def, et des nombres pour les troupes et les stats.
battle-file-count = { $typed } n’est pas un nombre de troupes. Utilisez un entier positif ou nul.
battle-file-no-stats = Il y a des troupes de la classe « { $class } », mais pas de stats pour elle.
battle-file-hero = Aucun héros n’a l’identifiant « { $typed } ».
battle-file-levels = « { $typed } » a plus de trois niveaux de compétence.
battle-file-done = Combats : { $battles }. Simulations : { $runs } en { $seconds } s, soit { $speed } par seconde.
battle-file-accuracy = Observés : { $count }. Erreur moyenne : { $error }. À 1 % près : { $close }. Bon vainqueur : { $winners }.
