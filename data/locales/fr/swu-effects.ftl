## Lines of a breakdown.

swu-line-stats = Stats { $points }, courbe { $expected }
swu-line-assumed-stats = Stats inconnues : { $points } supposé, courbe { $expected }
swu-line-cost = Coût { $cost }
swu-line-skew = Stats déséquilibrées
swu-line-triggered = { $triggers } : { $effect }
swu-line-noted = { $effect } ({ $notes })
swu-line-targets = { $count } cibles
swu-line-any-number = nombre au choix
swu-line-for-opponent = pour l’adversaire
swu-line-alternative = à la place
swu-line-declined = Facultatif, donc sans perte
swu-line-leader = Leader : { $favoured }
swu-line-cheap-events = événements
swu-line-off-aspect = Pénalité d’affinité ×{ $icons }
swu-line-waived = Pénalité d’affinité ×{ $icons } annulée par le leader
swu-line-waived-action = Pénalité d’affinité ×{ $icons } annulée par l’action du leader
swu-line-waived-once = Pénalité d’affinité ×{ $icons } annulée par la base, une fois par partie
swu-unscored-quoted = Phrase non notée, la note peut donc être faussée : « { $sentence } »
swu-unscored-numbered = La phrase { $number } sur { $of } de son texte, hors mots-clés, n’est pas notée : la note peut être faussée.

## What decks want apart from effects.

swu-trend-unit-cost = Attendu à ce coût
swu-trend-effect-size = Bonus habituel à ce coût
swu-trend-space = Unité spatiale
swu-trend-event = Type événement
swu-trend-upgrade = Type amélioration
swu-trend-versatility = Polyvalence

## Triggers.

swu-factor-played = Une fois jouée
swu-factor-piloted = Comme pilote
swu-factor-attack = En attaque
swu-factor-attack-ends = Après l’attaque
swu-factor-defense = En défense
swu-factor-defeated = Une fois éliminée
swu-factor-deployed = Une fois déployée
swu-factor-action = Action
swu-factor-bounty = Prime
swu-factor-regroup = À chaque manche
swu-factor-you-play = Quand vous jouez
swu-factor-reaction = Réaction

## Circumstances.

swu-factor-conditional = sous condition
swu-factor-granted = conféré
swu-factor-hostile = sur une unité ennemie
swu-factor-fortified = sur votre base
swu-factor-temporary = temporaire
swu-factor-delayed = différé
swu-factor-borrowed = pour un temps
swu-factor-opponent-picks = sans choisir
swu-factor-one-arena = une arène
swu-factor-narrowed = cibles limitées
swu-factor-each = chacune
swu-factor-shared = deux camps

## Keywords.

swu-effect-ambush = Embuscade
swu-effect-bounty = Prime
swu-effect-coordinate = Coordination
swu-effect-exploit = Exploitation
swu-effect-fortify = Fortification
swu-effect-grit = Ténacité
swu-effect-hidden = Dissimulation
swu-effect-overwhelm = Submerger
swu-effect-piloting = Pilotage
swu-effect-plot = Complot
swu-effect-raid = Raid
swu-effect-restore = Restauration
swu-effect-saboteur = Saboteur
swu-effect-sentinel = Sentinelle
swu-effect-shielded = Protégé
swu-effect-smuggle = Contrebande
swu-effect-support = Soutien

## Effects. A number may follow each.

swu-effect-defeat = éliminer une unité
swu-effect-capture = capturer une unité
swu-effect-take-control = voler une unité
swu-effect-bounce = renvoyer une unité
swu-effect-defeat-upgrade = retirer une amélioration
swu-effect-defeat-resource = retirer une ressource
swu-effect-mass-defeat = vider le plateau
swu-effect-mass-damage = dégâts à tous
swu-effect-mass-enemy-damage = dégâts à tout ennemi
swu-effect-mass-shrink = réduction générale
swu-effect-unit-damage = dégâts d’unité
swu-effect-base-damage = dégâts de base
swu-effect-divided-damage = dégâts répartis
swu-effect-extra-damage = dégâts en plus
swu-effect-unpreventable = dégâts imparables
swu-effect-indirect-damage = dégâts indirects
swu-effect-shrink = réduction d’unité
swu-effect-weaken = baisse de puissance
swu-effect-weakness = Faiblesse
swu-effect-exhaust = incliner une unité
swu-effect-lose-abilities = retirer des capacités
swu-effect-forbid = entraver l’ennemi
swu-effect-tax = surcoût adverse
swu-effect-discard = défausse adverse
swu-effect-mill = défausse du deck
swu-effect-see-hand = voir une main
swu-effect-exhaust-resource = incliner une ressource
swu-effect-draw = pioche
swu-effect-search = recherche
swu-effect-scry = regarder des cartes
swu-effect-recover = obtenir une carte hors main
swu-effect-heal-base = soin de base
swu-effect-heal-unit = soin d’unité
swu-effect-shield = Bouclier
swu-effect-prevent = dégâts évités
swu-effect-protect = protection
swu-effect-experience = Expérience
swu-effect-advantage = Avantage
swu-effect-own-power = sa puissance
swu-effect-own-hp = ses PV
swu-effect-power = puissance donnée
swu-effect-hp = PV donnés
swu-effect-set-stat = changer les stats
swu-effect-strike-first = frappe en premier
swu-effect-reach = attaque étendue
swu-effect-gain-trait = gagner un trait
swu-effect-copy-abilities = copier des capacités
swu-effect-token-unit = unité-jeton
swu-effect-credit = Crédit
swu-effect-force = gagner la Force
swu-effect-ready-self = se redresser
swu-effect-ready-unit = redresser une unité
swu-effect-attack = attaque immédiate
swu-effect-extra-action = action en plus
swu-effect-move = déplacer une carte
swu-effect-repeat = réutiliser une capacité
swu-effect-rescue = libération
swu-effect-win = gagner la partie
swu-effect-resource = ressource en plus
swu-effect-ready-resource = redresser une ressource
swu-effect-play = jouer une carte
swu-effect-own-discount = son coût réduit de
swu-effect-discount = remise
swu-effect-free = gratuitement
swu-effect-ignore-aspects = ignorer les affinités
swu-effect-pay = payer
swu-effect-use-force = utiliser la Force
swu-effect-disclose = dévoiler
swu-effect-exhaust-own = incliner sa carte
swu-effect-damage-own = dégâts à son unité
swu-effect-damage-own-base = dégâts à sa base
swu-effect-sacrifice = sacrifier une carte
swu-effect-capture-own = capturer son unité
swu-effect-bounce-own = reprendre sa carte
swu-effect-discard-own = se défausser de
swu-effect-weaken-own = affaiblir son unité
swu-effect-forbid-own = restriction pour vous
swu-effect-give-control = céder une carte
swu-effect-attach-only = porteurs limités
swu-effect-lose = perdre la partie

## Calibration.

swu-calibrate-format = { $format } : { $cards } cartes face à { $decks } decks ({ $periods }), en validation croisée
swu-calibrate-stand-in = Faute de résultats propres, ceux d’un autre format en tiennent lieu.
swu-calibrate-gates = Spearman { $spearman } (jouées { $played }), premier dixième { $top }, hors méta { $zero }
swu-calibrate-accepted = { $score } : accepté. { $gates }
swu-calibrate-rejected = { $score } : refusé, l’ancien ajustement reste. { $gates }
swu-calibrate-old = ancien ajustement : { $gates }
swu-calibrate-new-cards = Sur { $cards } nouvelles cartes, ajusté avant leur sortie : theoretical { $theoretical }, paper { $paper }
swu-calibrate-later = Sur les { $decks } derniers decks, ajusté avant eux : adjusted { $adjusted }, forecast { $forecast }, avec densité { $density }, taux de jeu seul { $rate }
swu-calibrate-unplayed = Exceptionnelles mais jamais jouées : { $cards }
swu-calibrate-saved = Les ajustements acceptés sont enregistrés.
swu-calibrate-unchanged = Le modèle est inchangé.
swu-export-format = Le format { $typed } n’existe pas. Utilisez premier ou eternal.
