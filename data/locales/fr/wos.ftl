cmd-joiners = Les quatre héros à envoyer en renfort d'un ralliement ou d'une garnison, et pourquoi
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = Les héros du capitaine, de un à trois, par exemple Jeronimo,Mia,Alonso
    .ratio = Infanterie/lanciers/tireurs, par exemple 48/4/48 (par défaut, celui du tableau)
    .mode = Attaque en ralliement (par défaut) ou défense en garnison
    .mode-rally = ralliement
    .mode-defender = défense
    .widgets = Niveaux d'équipement exclusif de 0 à 10, dans l'ordre des meneurs : 10,10,8
    .gen = La génération de héros la plus récente de votre serveur
    .enemy = Le ratio de troupes ennemi, pour y confronter le vôtre
    .model = Le tableau puis une formule (par défaut), une simulation ou un modèle par catégories
    .procs = Modèle par catégories : compter tous les coups supplémentaires en dégâts simples, ou aucun
    .repeats = Autoriser le héros d'un meneur ou un doublon (oui, sauf modèles par catégories)
    .roster = Seulement les héros des membres de cet effectif, à leurs niveaux
    .captain = Avec un effectif : le membre qui dirige, et ne peut donc pas rejoindre
    .view = La partie de la réponse à afficher
    .view-summary = résumé
    .view-ranking = classement
    .view-slots = catégories
    .view-leaders = meneurs
    .view-sheet = tableau
    .view-assumptions = hypothèses
    .view-chart = graphique
    .view-simulation = simulation
cmd-hero = Compétences, équipement exclusif et intérêt en renfort d'un héros de Whiteout Survival
    .example = /hero name:Mia
    .name = Le héros
cmd-counter = Quel ratio de troupes opposer à celui de l'ennemi, et lequel éviter
    .example = /counter enemy:60/40/0
    .enemy = Infanterie/lanciers/tireurs de l'ennemi, par exemple 60/40/0
    .ratio = Votre propre ratio, pour obtenir un verdict
    .mode = Selon que vous attaquez (par défaut) ou défendez
    .mode-rally = ralliement
    .mode-defender = défense
cmd-settings-wos = La génération de héros et le modèle de renforts de ce serveur
    .example = /settings wos gen:8 model:tested
    .gen = La génération la plus récente de votre État ; 0 suit les meneurs
    .model = Le tableau puis une formule (par défaut), une simulation ou un modèle par catégories
wos-settings-note = Ces valeurs s'appliquent sauf indication dans la commande. `gen:0` suit les meneurs de chaque ralliement.
wos-about-data = { $count } héros jusqu'à la génération { $generation }, au { $heroes }. Tableau communautaire du { $sheet }.
wos-about-credits = D'après le tableau communautaire de Ton, le calculateur d'alhena105 et le simulateur de piddlyminx. Le jeu appartient à Century Games.
wos-dates = Héros { $heroes } · tableau { $sheet }

# Mistakes
wos-unknown-hero = Aucun héros ne s'appelle « { $typed } ».
wos-leader-count = Indiquez un à trois meneurs, par exemple `Jeronimo,Mia,Alonso`. Vous en avez donné { $count }.
wos-leader-twice = { $hero } figure deux fois. Indiquez chaque meneur une seule fois.
wos-same-class = { $first } et { $second } sont de la même classe ({ $class }). Une marche prend un meneur de chaque : infanterie, lancier, tireur.
wos-ratio-not-a-number = Le ratio « { $typed } » contient autre chose qu'un nombre. Écrivez infanterie/lanciers/tireurs, par exemple `48/4/48`.
wos-ratio-negative = Le ratio « { $typed } » contient un nombre négatif. Utilisez 0 ou plus, par exemple `60/40/0`.
wos-ratio-zero = Le ratio « { $typed } » a un total nul. Il faut des troupes dans au moins une classe, comme dans `60/40/0`.
wos-ratio-not-three = Le ratio « { $typed } » demande trois nombres : infanterie/lanciers/tireurs, par exemple `48/4/48`. Deux suffisent seulement pour 60/40, 70/30, 50/50, 49/49 et 40/60.
wos-ratio-class = « { $typed } » n'est ni un nombre ni une classe de troupes. Écrivez infanterie, lanciers ou tireurs, comme `60 infanterie 40 lanciers`.
wos-ratio-pairs = Le ratio « { $typed } » doit nommer chaque classe une fois, avec un nombre pour chacune, comme `60 infanterie 40 lanciers`.
wos-widget-level = « { $typed } » n'est pas un niveau d'équipement exclusif. Utilisez des entiers de 0 à { $max }, par exemple `10,10,8`.
wos-widget-count = Il y a plus de niveaux d'équipement ({ $levels }) que de meneurs ({ $leaders }). Donnez-en un par meneur, dans le même ordre.
wos-widget-missing = Les meneurs sans niveau d'équipement indiqué comptent pour 0.
wos-widget-ignored = { $hero } n'a pas d'équipement exclusif : ce niveau est ignoré.

# The game's terms
wos-either = { $one } ou { $other }
wos-generation = génération { $generation }
wos-mode-rally = ralliement
wos-mode-defender = garnison
wos-class-i = infanterie
wos-class-l = lanciers
wos-class-m = tireurs
wos-class-all = toutes les troupes
wos-badge-sheet = tableau
wos-badge-theory = théorie
wos-slot-A = dégâts
wos-slot-An = attaques normales
wos-slot-B = attaque
wos-slot-E = létalité
wos-slot-F = baisse de défense ennemie
wos-slot-G = vulnérabilité ennemie
wos-slot-CRIT = coups doubles
wos-slot-C = santé
wos-slot-D = réduction des dégâts
wos-slot-DEF = défense
wos-slot-H = baisse d'attaque ennemie
wos-slot-I = baisse de létalité ennemie
wos-slot-J = baisse des dégâts ennemis
wos-slot-DODGE = esquive
wos-slot-XD = dégâts de classe
wos-slot-XS = survie de classe
wos-unscored = rien

# /joiners
wos-joiners-title = Renforts pour { $leaders }
wos-basis-formula = Formule tirée des règles de combat
wos-basis-simulation = Simulation contre trois adversaires courants
wos-basis-slots = Modèle par catégories ({ $model })
wos-source-rally = Ralliement en { $ratio } · { $basis }
wos-source-defender = Garnison en { $ratio } · { $basis }
wos-swap = Selon notre formule, { $to } à la place de { $from } ferait gagner { $gain }.
wos-four-missing = **Manque aux quatre recommandés :** { $heroes }. Aucun membre libre n'a cette compétence au niveau { $level } ou plus.
wos-call-rally = Ralliement { $ratio }. Premier héros : { $joiners }
wos-call-defender = Garnison { $ratio }. Premier héros : { $joiners }
wos-four = Les quatre du modèle : { $total }
wos-four-roster = Vos quatre meilleurs : { $total }
wos-four-short = Places pourvues par un héros utile : { $count } sur 4.
wos-slot-view = Le modèle par catégories est un calcul plus simple : son classement peut différer des quatre recommandés.
wos-four-sheet-only = **Héros du tableau seuls** ({ $total }) : { $heroes }
wos-four-all = **Avec tous les héros** ({ $total }) : { $heroes }
wos-four-rival = **Le modèle { $model } diffère :** { $heroes }
wos-why = Les bonus d'une même catégorie s'additionnent, les autres se multiplient : les meilleurs renforts apportent ce qui manque aux meneurs.
wos-why-crowded = Les meneurs apportent déjà { $bonus } en { $slot }, donc { $usual } ne donne que { $multiplier }. Les autres bonus se multiplient au lieu de s'additionner.
wos-legend = { $usual }* : au choix { $group }, dont la première compétence est identique.
wos-view-summary = Résumé
wos-view-ranking = Classement
wos-view-slots = Catégories
wos-view-leaders = Meneurs
wos-view-sheet = Tableau
wos-view-chart = Graphique
wos-view-assumptions = Hypothèses
wos-view-model = Modèle { $model }
wos-view-simulate = Simuler

wos-sheet-row = Tableau communautaire, ligne { $row }
wos-sheet-wins = En cas de désaccord, suivez le tableau : il vient du terrain.
wos-sheet-alternatives = Conviennent aussi : { $heroes }
wos-sheet-leaders = Pour les meneurs { $heroes }
wos-sheet-other-mode = Cette ligne a été écrite pour l'autre camp.
wos-sheet-newer = Après la génération { $generation } : { $heroes }. Si votre État n'y est pas encore, ajoutez `gen:{ $generation }`.
wos-sheet-any = toute compétence à { $worth }
wos-sheet-ratios = Le tableau communautaire donne ces meneurs avec d'autres ratios : { $ratios }.
wos-sheet-none = Le tableau communautaire n'a aucune ligne pour ces meneurs.
wos-sheet-more = Autres lignes correspondantes : { $count }. Nommez les trois meneurs pour affiner.
wos-sheet-credit = Le tableau de Ton couvre ralliements et garnisons, pas le piège à ours. Il propose Wu Ming contre les ennemis à forts dégâts de compétence.
wos-flag-meta = Le tableau la désigne comme la meilleure du moment.
wos-flag-one-mia = N'envoyez jamais deux Mia.
wos-flag-no-patrick-with-greg = Pas de Patrick quand Greg mène.
wos-flag-budget-set = Jessie, Seo-yoon et deux Patrick conviennent aussi.

wos-column-hero = Héros
wos-ranking-intro = La valeur de chaque héros comme premier renfort. Un second dans la même catégorie vaut moins.
wos-ranking-badges = tableau : renfort utilisé par le tableau communautaire. théorie : bon sur le papier, mais rarement au maximum et disponible.
wos-chart-title = Gain comme premier renfort
wos-chart-intro = Les quatre du modèle par catégories sont en évidence.
wos-saturated = saturé
wos-filling = bien rempli
wos-slots-empty = Catégories vides : à remplir en premier
wos-slots-sources = Origine des bonus
wos-slot-sources = **{ $slot } :** { $sources }
wos-source = { $hero } (compétence { $skill }) { $bonus }
wos-slots-own = XD et XS ne saturent pas : chacune de ces compétences est un multiplicateur à part.

wos-counted = Compte comme { $parts }
wos-fit-dead = { $classes } : inutile
wos-fit-weak = { $classes } : faible
wos-fit-fine = { $classes } : efficace
wos-locked-dead = **Bonus inutile :** la compétence { $skill } de { $hero } vise une classe ({ $classes }) à { $share } % des troupes.
wos-locked-weak = **Bonus faible :** la compétence { $skill } de { $hero } vise une classe ({ $classes }) à seulement { $share } % des troupes.
wos-widgets-title = Équipements exclusifs
wos-widget-fires = { $hero }, niveau { $level } : { $stat } { $bonus }
wos-widget-idle = L'équipement de { $hero } ({ $stat }) ne s'active pas ici : il ne sert qu'en { $side }.
wos-widgets-total = **Équipements { $total } :** attaque et létalité { $damage }, défense et santé { $survival }
wos-widgets-doubled = Sur une même statistique, les équipements ne font que s'additionner ({ $stat } { $bonus }). Sinon, ils se multiplieraient.
wos-widgets-note = Indiquez les niveaux avec `widgets:10,10,8`. Un niveau impair vaut le niveau pair inférieur. Ils ne changent jamais le choix des renforts.

wos-assume-model = Le jeu ne publie aucune formule. Ce modèle de joueurs compare les renforts ; il ne prédit pas le vainqueur.
wos-assume-sheet = Si le tableau communautaire a une ligne pour ces meneurs et ce ratio, ce sont ses quatre héros : il vient du terrain.
wos-assume-formula = Sinon, une formule évalue chaque groupe de quatre renforts du tableau. Elle lit les données du simulateur et sait donc ce qui ne se cumule pas.
wos-assume-simulated = `model:simulated` oppose les meilleurs groupes de la formule à trois adversaires courants. Troupes et stats sont supposées.
wos-assume-classic = **classic** redonne les chiffres publiés du calculateur d'origine. Les rapports de combat penchent pour `model:tested`, qui compte Jessie en létalité.
wos-assume-tested = **tested** suit les rapports de combat : Jessie compte en létalité, Mia tente sa chance une fois par classe, et la plupart des coups supplémentaires ne sont pas comptés.
wos-assume-levels = Chaque compétence est au niveau 5, qui demande 4 étoiles. Avec `roster:`, les renforts ont leur vrai niveau.
wos-assume-averages = Les compétences aléatoires ou périodiques comptent pour leur moyenne. Les attaques normales font { $share } des dégâts, et l'infanterie frappe le moins fort.
wos-assume-four = Les quatre sont choisis un à un parmi les héros du tableau. Si trois n'apportent que des dégâts, la dernière place va à la survie.
wos-assume-generation = Les héros postérieurs à la génération { $generation } sont exclus. Changez cela avec `gen:` ou `/settings wos`.
wos-assume-game = En jeu, seule compte la première compétence du héros de gauche de chaque marche, et seulement les quatre de plus haut niveau ; à égalité, le premier arrivé. L'équipement et le niveau des héros en renfort ne comptent pas.
wos-assume-unseen = Lu dans le texte de la compétence, sans rapport de combat pour le vérifier : { $heroes }.

# /counter
wos-counter-title = Contre une garnison { $enemy }
wos-counter-title-defender = Contre un ralliement { $enemy }
wos-counter-heading = Face au ratio ennemi
wos-verdict-banned = **N'envoyez pas { $attack }.** Cette formation est proscrite contre { $defence }.
wos-verdict-counter = **{ $attack } contre bien { $defence }.**
wos-verdict-favourable = **Favorable :** leur { $attack } est une formation proscrite contre votre { $defence }.
wos-verdict-threat = **Menace :** leur { $attack } contre bien votre { $defence }.
wos-verdict-silent = **Pas de verdict.** Le guide ne dit rien de { $attack } contre { $defence }, ce qui n'est pas une approbation.
wos-verdict-no-row = **Pas de verdict.** Le guide n'a aucune garnison proche de { $defence }. Il couvre { $known }.
wos-counter-send = Pour battre { $defence } ({ $status }) : **{ $ratios }**
wos-counter-none = Aucun contre connu à { $defence } ({ $status }).
wos-counter-never = À proscrire : { $ratios }
wos-counter-heroes = Héros utiles à l'attaque : { $heroes }
wos-counter-rallies = Il faut { $fewest } à { $most } ralliements. Ils combattent l'un après l'autre, sans se cumuler.
wos-counter-several = Il faut plusieurs ralliements. Ils combattent l'un après l'autre, sans se cumuler.
wos-counter-hold-with = Défendez avec **{ $ratios }**
wos-counter-no-hold = Le guide ne cite aucune garnison contre laquelle cette attaque est proscrite.
wos-counter-do-not-hold = Elle bat { $ratios }
wos-counter-simulated = **Simulation :** { $ratio } gagne { $wins } des combats (écart de { $margin } des troupes).
wos-counter-simulated-best = **Meilleur en simulation : { $ratio }** (écart de { $margin } des troupes).
wos-counter-guide-first = En cas de désaccord, suivez le guide : c'est l'expérience des joueurs avec de vrais héros.
wos-counter-note = Les ratios se lisent infanterie/lanciers/tireurs. La simulation oppose des armées égales sans héros ; `/battle ratio` prend les vôtres.
wos-counter-date = Guide du { $date }

# /hero
wos-hero-rare = Rare
wos-hero-epic = Épique
wos-hero-legendary = Légendaire · génération { $generation }
wos-hero-never-joins = **Jamais en tête d'un renfort :** sa première compétence ne sert pas au combat et peut en évincer une utile.
wos-hero-joins-sheet = **Un renfort éprouvé.** Lignes du tableau communautaire qui le citent : { $rows }. En renfort, seule la compétence 1 compte.
wos-hero-joins-theory = **Un renfort en théorie :** le tableau communautaire ne le cite pas. En renfort, seule la compétence 1 compte.
wos-hero-twins = Interchangeables en renfort : { $heroes }
wos-hero-leads = Lignes du tableau comme meneur : { $rows }
wos-hero-widget = Équipement exclusif
wos-hero-widget-bonus = Jusqu'à { $bonus } en { $stat }, seulement comme meneur en { $side }.
wos-hero-scored = Compte comme { $parts }. { $evidence }
wos-hero-rolled = { $part }, tiré pour chaque classe
wos-hero-seen = Vérifié sur des rapports de combat.
wos-hero-unseen = Lu seulement dans le texte de la compétence.
wos-hero-button = Renforts pour ce meneur

# Skill descriptions
wos-skill-peaceful = Sans effet au combat.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] à chaque tour
    *[other] tous les { $every } tours
    }
wos-when-attack = { $every ->
    [1] à chaque attaque ({ $classes })
    *[other] toutes les { $every } attaques ({ $classes })
    }
wos-when-attacked = { $every ->
    [1] à chaque attaque subie ({ $classes })
    *[other] toutes les { $every } attaques subies ({ $classes })
    }
wos-when-attack-any = { $every ->
    [1] à chaque attaque
    *[other] toutes les { $every } attaques
    }
wos-when-attacked-any = { $every ->
    [1] à chaque attaque subie
    *[other] toutes les { $every } attaques subies
    }
wos-when-first = { $trigger }, à partir du numéro { $first }
wos-when-chance = { $chance } % de chances
wos-when-next-turn = au tour suivant
wos-who-foes = tous les ennemis
wos-who-foe = { $classes } de l'ennemi
wos-who-target = la cible
wos-who-attacker = l'attaquant
wos-fx = { $who } : { $what }
wos-fx-separator = {" ; "}
wos-fx-atk-up = attaque +{ $v } %
wos-fx-leth-up = létalité +{ $v } %
wos-fx-dmg-up = dégâts +{ $v } %
wos-fx-normal-up = dégâts des attaques normales +{ $v } %
wos-fx-skill-up = dégâts de compétence +{ $v } %
wos-fx-atk-down = attaque −{ $v } %
wos-fx-leth-down = létalité −{ $v } %
wos-fx-dmg-down = dégâts −{ $v } %
wos-fx-def-down = défense −{ $v } %
wos-fx-hp-down = santé −{ $v } %
wos-fx-taken-up = dégâts subis +{ $v } %
wos-fx-def-up = défense +{ $v } %
wos-fx-hp-up = santé +{ $v } %
wos-fx-taken-down = dégâts subis −{ $v } %
wos-fx-normal-taken-down = dégâts subis des attaques normales −{ $v } %
wos-fx-skill-taken-down = dégâts de compétence subis −{ $v } %
wos-fx-hit = un coup supplémentaire de { $v } %
wos-fx-strike = { $v } % de dégâts supplémentaires à la cible marquée
wos-fx-marked = dégâts +{ $v } % sur la cible marquée
wos-fx-stun = étourdissement
wos-fx-only-normal = attaques normales seulement
wos-fx-only-skill = dégâts de compétence seulement
wos-fx-shield = un bouclier de { $v } % de l'attaque
wos-fx-skip = pas d'attaque
wos-fx-dodge = esquive
wos-fx-ambush = frappe d'abord les tireurs
wos-fx-against = contre { $classes }
wos-fx-delay = { $turns ->
    [1] dès le tour suivant
    *[other] après { $turns } tours
    }
wos-fx-turns = { $turns ->
    [1] pendant 1 tour
    *[other] pendant { $turns } tours
    }
wos-fx-uses = { $uses ->
    [1] pour 1 coup
    *[other] pour { $uses } coups
    }
wos-fx-decay = ×{ $decay } après chacun
wos-fx-max = non cumulable

# Rosters
wos-estimate-note = Le chiffre est le niveau de la première compétence. « ? » signale une estimation : le maximum permis par les étoiles, ou 1 si elles sont inconnues.
