## Lines of a breakdown.

swu-line-stats = Stats { $points }, curve { $expected }
swu-line-assumed-stats = Stats unknown: { $points } assumed, curve { $expected }
swu-line-cost = Cost { $cost }
swu-line-skew = Lopsided stats
swu-line-triggered = { $triggers }: { $effect }
swu-line-noted = { $effect } ({ $notes })
swu-line-targets = { $count } targets
swu-line-any-number = any number
swu-line-for-opponent = for the opponent
swu-line-alternative = instead
swu-line-declined = Optional, so never a loss
swu-line-leader = Leader: { $favoured }
swu-line-cheap-events = events
swu-line-off-aspect = Aspect penalty ×{ $icons }
swu-line-waived = Aspect penalty ×{ $icons } waived by the leader
swu-line-waived-action = Aspect penalty ×{ $icons } waived by the leader's action
swu-line-waived-once = Aspect penalty ×{ $icons } waived by the base, once a game
swu-unscored-quoted = Not scored, so the score may be off: “{ $sentence }”
swu-unscored-numbered = Sentence { $number } of the { $of } in its text, keywords aside, is not scored, so the score may be off.

## What decks want apart from effects.

swu-trend-unit-cost = Expected at this cost
swu-trend-effect-size = Usual extra at this cost
swu-trend-space = Space unit
swu-trend-event = Being an event
swu-trend-upgrade = Being an upgrade
swu-trend-versatility = Versatility

## Triggers.

swu-factor-played = When Played
swu-factor-piloted = As a pilot
swu-factor-attack = On Attack
swu-factor-attack-ends = After attacking
swu-factor-defense = On Defense
swu-factor-defeated = When Defeated
swu-factor-deployed = When Deployed
swu-factor-action = Action
swu-factor-bounty = Bounty
swu-factor-regroup = Each round
swu-factor-you-play = On your plays
swu-factor-reaction = Reaction

## Circumstances.

swu-factor-conditional = conditional
swu-factor-granted = granted
swu-factor-hostile = on an enemy unit
swu-factor-fortified = on your base
swu-factor-temporary = briefly
swu-factor-delayed = later
swu-factor-borrowed = for a time
swu-factor-opponent-picks = not your pick
swu-factor-one-arena = one arena
swu-factor-narrowed = some targets
swu-factor-each = each
swu-factor-shared = both sides

## Keywords.

swu-effect-ambush = Ambush
swu-effect-bounty = Bounty
swu-effect-coordinate = Coordinate
swu-effect-exploit = Exploit
swu-effect-fortify = Fortify
swu-effect-grit = Grit
swu-effect-hidden = Hidden
swu-effect-overwhelm = Overwhelm
swu-effect-piloting = Piloting
swu-effect-plot = Plot
swu-effect-raid = Raid
swu-effect-restore = Restore
swu-effect-saboteur = Saboteur
swu-effect-sentinel = Sentinel
swu-effect-shielded = Shielded
swu-effect-smuggle = Smuggle
swu-effect-support = Support

## Effects. A number may follow each.

swu-effect-defeat = defeat a unit
swu-effect-capture = capture a unit
swu-effect-take-control = steal a unit
swu-effect-bounce = send a unit to hand
swu-effect-defeat-upgrade = remove an upgrade
swu-effect-defeat-resource = remove a resource
swu-effect-mass-defeat = clear units
swu-effect-mass-damage = damage to all
swu-effect-mass-enemy-damage = damage to all enemies
swu-effect-mass-shrink = shrink all by
swu-effect-unit-damage = unit damage
swu-effect-base-damage = base damage
swu-effect-divided-damage = split damage
swu-effect-extra-damage = extra damage
swu-effect-unpreventable = unstoppable damage
swu-effect-indirect-damage = indirect damage
swu-effect-shrink = shrink a unit
swu-effect-weaken = lower power
swu-effect-weakness = Weakness
swu-effect-exhaust = exhaust a unit
swu-effect-lose-abilities = strip abilities
swu-effect-forbid = restrict the enemy
swu-effect-tax = raise enemy costs
swu-effect-discard = enemy discard
swu-effect-mill = discard from a deck
swu-effect-see-hand = see a hand
swu-effect-exhaust-resource = exhaust a resource
swu-effect-draw = draw
swu-effect-search = search
swu-effect-scry = look at cards
swu-effect-recover = get a card from outside the hand
swu-effect-heal-base = heal base
swu-effect-heal-unit = heal unit
swu-effect-shield = Shield
swu-effect-prevent = prevent damage
swu-effect-protect = protection
swu-effect-experience = Experience
swu-effect-advantage = Advantage
swu-effect-own-power = own power
swu-effect-own-hp = own HP
swu-effect-power = give power
swu-effect-hp = give HP
swu-effect-set-stat = change stats
swu-effect-strike-first = strike first
swu-effect-reach = wider attack
swu-effect-gain-trait = gain a trait
swu-effect-copy-abilities = borrow abilities
swu-effect-token-unit = token unit
swu-effect-credit = Credit
swu-effect-force = gain the Force
swu-effect-ready-self = ready itself
swu-effect-ready-unit = ready a unit
swu-effect-attack = attack now
swu-effect-extra-action = extra action
swu-effect-move = move a card
swu-effect-repeat = reuse an ability
swu-effect-rescue = rescue
swu-effect-win = win the game
swu-effect-resource = extra resource
swu-effect-ready-resource = ready a resource
swu-effect-play = play a card
swu-effect-own-discount = own discount
swu-effect-discount = discount
swu-effect-free = for free
swu-effect-ignore-aspects = ignore aspects
swu-effect-pay = pay
swu-effect-use-force = use the Force
swu-effect-disclose = disclose
swu-effect-exhaust-own = exhaust your card
swu-effect-damage-own = damage to your unit
swu-effect-damage-own-base = damage to your base
swu-effect-sacrifice = defeat your own card
swu-effect-capture-own = capture your own unit
swu-effect-bounce-own = take back your card
swu-effect-discard-own = you discard
swu-effect-weaken-own = weaken your unit
swu-effect-forbid-own = restriction on you
swu-effect-give-control = give a card away
swu-effect-attach-only = few can carry it
swu-effect-lose = lose the game

## Calibration.

swu-calibrate-format = { $format }: { $cards } cards against { $decks } decks ({ $periods }), out of fold
swu-calibrate-stand-in = It has no results of its own, so those of another format stand in.
swu-calibrate-gates = Spearman { $spearman } (played { $played }), top tenth { $top }, zero-meta { $zero }
swu-calibrate-accepted = { $score }: accepted. { $gates }
swu-calibrate-rejected = { $score }: rejected, the old fit stays. { $gates }
swu-calibrate-old = old fit: { $gates }
swu-calibrate-new-cards = On { $cards } new cards, fitted before their release: theoretical { $theoretical }, paper { $paper }
swu-calibrate-later = On the last { $decks } decks, fitted before them: adjusted { $adjusted }, forecast { $forecast }, with density { $density }, play rate alone { $rate }
swu-calibrate-unplayed = Exceptional but unplayed: { $cards }
swu-calibrate-saved = The accepted fits are saved.
swu-calibrate-unchanged = The model is unchanged.
swu-export-format = There is no format { $typed }. Use premier or eternal.
