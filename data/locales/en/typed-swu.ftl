# Words that people type, separated by commas. Every language's words are always accepted.

# Colours, in lower case, and aspects
typed-swu-blue = blue
typed-swu-green = green
typed-swu-red = red
typed-swu-yellow = yellow
typed-swu-vigilance = vigilance
typed-swu-command = command
typed-swu-aggression = aggression
typed-swu-cunning = cunning
typed-swu-heroism = heroism, heroic, hero, white
typed-swu-villainy = villainy, villain, black
typed-swu-neutral = neutral, none

# Types and arenas
typed-swu-leader = leader
typed-swu-base = base
typed-swu-unit = unit
typed-swu-event = event
typed-swu-upgrade = upgrade
typed-swu-ground = ground
typed-swu-space = space

# A deck list's headings. A final s makes no difference
typed-swu-list-leaders = second leader, first leader, leader base, leader and base, leaders and base
typed-swu-list-main = deck, main, main deck, mainboard, decklist, draw deck, md
typed-swu-list-side = sideboard, side, side deck
typed-swu-list-side-prefix = sb
typed-swu-list-maybe = maybe, maybeboard, considering, consideration, cut, wishlist, wishboard, candidate, idea, on the fence
typed-swu-list-group = ground units, space units, ground arena, space arena, pilots
typed-swu-list-tokens = tokens, needed tokens, tokens needed
typed-swu-list-cards = cards, total
typed-swu-token-names = Advantage, Battle Droid, Beast, Clone Trooper, Credit, Experience, Force, The Force, Initiative, Mandalorian, Shield, Spy, TIE Fighter, Weakness, X-Wing

# Search terms
typed-swu-and = and
typed-swu-or = or
typed-swu-term-cost = cost, c
typed-swu-term-power = power, pow, p
typed-swu-term-hp = hp, health, h
typed-swu-term-aspect = aspect, aspects, a, colour, color
typed-swu-term-type = type, t, arena
typed-swu-term-trait = trait, traits, tr
typed-swu-term-keyword = keyword, keywords, kw, k
typed-swu-term-does = does, effect
typed-swu-term-when = when, trigger, on
typed-swu-term-set = set, s
typed-swu-term-rarity = rarity, r
typed-swu-term-is = is, verdict
typed-swu-term-name = name, n, title
