# Words that people type, separated by commas. Every language's words are always accepted.

# Les couleurs, en minuscules, et les affinités
typed-swu-blue = bleu
typed-swu-green = vert
typed-swu-red = rouge
typed-swu-yellow = jaune
typed-swu-vigilance = vigilance
typed-swu-command = commandement
typed-swu-aggression = agressivité
typed-swu-cunning = fourberie
typed-swu-heroism = héroïsme
typed-swu-villainy = infamie
typed-swu-neutral = neutre

# Les types et les arènes
typed-swu-leader = leader
typed-swu-base = base
typed-swu-unit = unité
typed-swu-event = événement
typed-swu-upgrade = amélioration
typed-swu-ground = terrestre, sol
typed-swu-space = spatiale, espace

# Les titres d'une liste de deck. Un s final ne change rien
typed-swu-list-leaders = second leader, leader et base
typed-swu-list-main = deck principal, principal, pioche
typed-swu-list-side = réserve
typed-swu-list-side-prefix = sb
typed-swu-list-maybe = peut-être, en attente, envisagé
typed-swu-list-group = unités terrestres, unités spatiales, pilotes
typed-swu-list-tokens = jetons
typed-swu-list-cards = cartes
typed-swu-token-names = La Force, Bouclier

# Les termes de recherche
typed-swu-and = et
typed-swu-or = ou
typed-swu-term-cost = coût
typed-swu-term-power = puissance
typed-swu-term-hp = pv
typed-swu-term-aspect = affinité, couleur
typed-swu-term-type = arène
typed-swu-term-trait = trait
typed-swu-term-keyword = mot-clé
typed-swu-term-does = effet
typed-swu-term-when = quand
typed-swu-term-set = extension
typed-swu-term-rarity = rareté
typed-swu-term-is = est
typed-swu-term-name = nom
