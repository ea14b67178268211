cmd-rally = Ralliements enregistrés, et plans disant qui envoie quel héros
cmd-rally-save = Enregistrer meneurs, ratio et capitaine d'un ralliement, ou remplacer son homonyme
    .example = /rally save name:Main leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .name = Le nom du ralliement
    .leaders = Les héros du capitaine, de un à trois, par exemple Jeronimo,Mia,Alonso
    .captain = Le membre de l'effectif qui le dirige
    .ratio = Infanterie/lanciers/tireurs, par exemple 48/4/48 (50/20/30 par défaut)
    .mode = Attaque en ralliement (par défaut) ou défense en garnison
    .mode-rally = ralliement
    .mode-defender = défense
    .widgets = Niveaux d'équipement exclusif de 0 à 10, dans l'ordre des meneurs : 10,10,8
cmd-rally-list = Les ralliements enregistrés sur ce serveur
    .example = /rally list
cmd-rally-show = Les meilleurs renforts d'un ralliement enregistré ; sans nom, le plan en cours
    .example = /rally show name:Main
    .name = Le ralliement enregistré
    .roster = Seulement les héros de cet effectif ; sans nom, l'effectif dont afficher le plan
    .enemy = Le ratio de troupes ennemi, pour y confronter le vôtre
    .model = classic donne les chiffres publiés ; tested suit les rapports de combat
cmd-rally-delete = Supprimer un ralliement enregistré
    .example = /rally delete name:Main
    .name = Le ralliement enregistré
cmd-rally-plan = Désigner quatre renforts et des remplaçants pour dix ralliements simultanés au plus
    .example = /rally plan
    .rallies = Ralliements enregistrés, séparés par des virgules (tous par défaut)
    .marches = Marches par membre ; diriger un ralliement en prend une (1 par défaut)
    .roster = L'effectif à utiliser (le premier par défaut)
    .model = classic donne les chiffres publiés ; tested suit les rapports de combat
    .keep_absent = Écarter les membres notés absents dans le dernier plan
cmd-rally-absent = Remplacer un membre absent sans déplacer personne d'autre
    .example = /rally absent member:Frostbite
    .member = Le membre absent. Seuls les officiers peuvent nommer quelqu'un d'autre
    .back = Ce membre vient finalement
    .roster = Son effectif, s'il figure dans plusieurs
cmd-rally-bear = Le héros que chaque membre doit placer en tête au piège à ours
    .example = /rally bear
    .rally = Un ralliement enregistré, pour ses meneurs et son ratio
    .leaders = Les héros du capitaine, si vous les connaissez
    .ratio = Infanterie/lanciers/tireurs (10/30/60 par défaut)
    .roster = L'effectif à lister (le premier par défaut)
    .model = classic donne les chiffres publiés ; tested suit les rapports de combat
cmd-rally-mine = Qu'est-ce que j'envoie, et à quel ralliement ?
    .example = /rally mine
    .member = Un autre membre, ou votre nom en jeu s'il n'est pas lié à vous

# Mistakes
rally-none-saved = Aucun ralliement n'est enregistré. Un officier peut en ajouter un avec `/rally save`.
rally-unknown = Aucun ralliement ne s'appelle « { $typed } ». Parmi ceux enregistrés : { $names }.
rally-bad-name = Il faut au ralliement un nom sans virgule, car les virgules séparent les listes.
rally-full = Ce serveur a atteint la limite de { $limit } ralliements. Supprimez-en un avec `/rally delete`.
rally-outdated = Les données des héros ne correspondent plus aux meneurs { $leaders }. Enregistrez de nouveau ce ralliement.
rally-count = Un plan prend de 1 à { $limit } ralliements, pas { $count }. Nommez-les avec `rallies:`, séparés par des virgules.
rally-empty-roster = Personne dans l'effectif « { $roster } » n'a de héros utile en renfort. Ajoutez-en avec `/roster import` ou `/me set`.
rally-leader-busy = { $captain } ne peut pas mener à la fois « { $first } » et « { $second } » avec { $hero }. Changez un capitaine, ou n'en nommez qu'un dans `rallies:`.
rally-no-plan = Cet effectif n'a pas encore de plan. Un officier peut en faire un avec `/rally plan`.
rally-not-linked = Aucune fiche n'est liée à vous. Utilisez `/rally mine member:` avec votre nom en jeu, ou demandez un `/roster link` à un officier.

# Saved rallies
rally-saved = Enregistré : { $name }
rally-replaced = Remplacé : { $name }
rally-deleted = Supprimé : { $name }
rally-deleted-note = Il est aussi retiré de tous les plans.
rally-list-title = Ralliements enregistrés : { $count }
rally-captain = Capitaine : { $name }
rally-no-captain = Sans capitaine
rally-captain-hint = Indiquez un `captain:` pour que les plans ne le comptent pas, ni ses meneurs, parmi les renforts.
rally-widgets = équipements { $levels }
rally-pick = Voir les meilleurs renforts d'un ralliement
rally-button-joiners = Meilleurs renforts
rally-button-list = Tous les ralliements
rally-button-plan = Faire un nouveau plan
rally-button-restore = Le réenregistrer

# Plans
rally-plan-title = Plan de ralliement · { $roster }
rally-gain = **{ $gain } % par ralliement** face aux mêmes membres envoyant tous Jessie, aux mêmes niveaux.
rally-team = { $name } { $planned } (tout Jessie { $usual })
rally-reserves = Remplaçants : { $reserves }
rally-empty-seats = Places vides : { $count }
rally-risk = **Attention :** une compétence moins utile mais de plus haut niveau évincerait { $held }. À ne pas placer en tête : { $by }
rally-absent-list = Absents : { $names }
rally-off = **Annulé, faute de capitaine ou de meneur :** { $names }
rally-stale = **Un ralliement a changé depuis ce plan.** Un officier devrait le refaire.
rally-page = Ralliements { $first } à { $last } sur { $count }.
rally-plan-how = Les quatre désignés rejoignent en premier, avec ce héros à gauche. Les autres n'envoient aucun héros. Les multiplicateurs sont les estimations du modèle.
rally-plan-inputs = Marches par membre : { $marches } · { $model } · plan du { $moment }
rally-proven = Aucun autre plan ne fait mieux.
rally-absences-cleared = Les absences du dernier plan ({ $count }) sont effacées. `keep_absent:true` les conserve.
rally-view-plan = Plan complet
rally-view-chat = Pour le chat
rally-view-picture = Image
rally-button-mine = Mon envoi
rally-button-page = Ralliements { $first }–{ $last }
rally-button-replan = Tout replanifier
rally-chat-others = Héros indiqué tout à gauche. Les autres : aucun héros.
rally-chat-note = Une ligne par ralliement, à coller dans le chat du jeu.
rally-picture-title = Qui envoie quel héros
rally-picture-reserve = remplaçant
rally-column-rally = Ralliement
rally-column-member = Membre
rally-column-send = Envoi

# Absences
rally-absent-title = Absence : { $name }
rally-back-title = De retour : { $name }
rally-steps-in = **{ $member }** prend la place dans { $rally } avec { $held }.
rally-nobody-moves = Personne d'autre ne bouge.
rally-no-seat-changes = Les renforts des ralliements maintenus ne changent pas.
rally-button-absent = Noter l'absence
rally-button-back = Noter le retour

# /rally mine
rally-mine-title = Quoi envoyer
rally-mine-join = Envoyez **{ $hero }** à **{ $rally }**, tout à gauche. Rejoignez tôt.
rally-mine-reserve = Vous êtes en réserve pour **{ $rally }**. S'il manque l'un des quatre, envoyez **{ $hero }** tout à gauche ; sinon, aucun héros.
rally-mine-troops = { $held } · troupes { $ratio }
rally-mine-lead = Vous dirigez **{ $rally }** : { $formation }
rally-mine-free = Vous n'avez pas de place dans ce plan. Rejoignez un ralliement **sans héros**, pour n'évincer personne.
rally-mine-absent = Votre absence est notée.
rally-mine-plan = { $roster } · plan du { $moment }
rally-mine-estimated = « ? » signale un niveau de compétence estimé. Donnez le vrai avec `/me set`.

# Bear Trap
rally-bear-title = Piège à ours · { $roster }
rally-bear-intro = Placez ce héros à gauche en rejoignant. Avec un héros de dégâts : { $with }. Sans : { $without }.
rally-bear-no-hero = aucun héros
rally-bear-why = L'ours ne riposte pas : seuls les dégâts comptent. Toute autre première compétence peut en évincer une utile ; mieux vaut aucun héros.
rally-bear-no-leaders = Meneurs non comptés
