cmd-joiners = Which four heroes should join your rally or garrison, and why
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = The captain's one to three heroes, such as Jeronimo,Mia,Alonso
    .ratio = Infantry/lancers/marksmen, such as 48/4/48 (default: the sheet's for these leaders)
    .mode = Attacking in a rally (default) or defending a garrison
    .mode-rally = rally
    .mode-defender = defender
    .widgets = Widget levels from 0 to 10, in the leaders' order, such as 10,10,8
    .gen = The newest hero generation on your server
    .enemy = The enemy's troop ratio, to check yours against it
    .model = The sheet, then a formula (default); a simulation; or a slot model
    .procs = In the slot model, count all extra-hit skills as plain damage, or none of them
    .repeats = Whether a leader's hero, or one hero twice, may join (yes, but for the slot models)
    .roster = Only the heroes that this roster's members hold, at their levels
    .captain = With a roster: the member who leads, and so cannot join
    .view = The part of the answer to show
    .view-summary = summary
    .view-ranking = ranking
    .view-slots = slots
    .view-leaders = leaders
    .view-sheet = sheet
    .view-assumptions = assumptions
    .view-chart = chart
    .view-simulation = simulation
cmd-hero = A Whiteout Survival hero's skills, widget and use as a joiner
    .example = /hero name:Mia
    .name = The hero
cmd-counter = Which troop ratio to send against an enemy's, and which never to send
    .example = /counter enemy:60/40/0
    .enemy = The enemy's infantry/lancers/marksmen, such as 60/40/0
    .ratio = Your own ratio, for a verdict on it
    .mode = Whether you attack (default) or defend
    .mode-rally = rally
    .mode-defender = defender
cmd-settings-wos = This server's hero generation and joiner model
    .example = /settings wos gen:8 model:tested
    .gen = The newest generation in your state; 0 follows each rally's leaders
    .model = The sheet, then a formula (default); a simulation; or a slot model
wos-settings-note = These apply when a command does not say otherwise. `gen:0` follows each rally's leaders.
wos-about-data = { $count } heroes up to generation { $generation }, as of { $heroes }. Community sheet of { $sheet }.
wos-about-credits = After Ton's community sheet, alhena105's calculator and piddlyminx's simulator. The game belongs to Century Games.
wos-dates = Heroes { $heroes } · sheet { $sheet }

# Mistakes
wos-unknown-hero = There is no hero called “{ $typed }”.
wos-leader-count = Give one to three leaders, such as `Jeronimo,Mia,Alonso`. You gave { $count }.
wos-leader-twice = { $hero } is listed twice. Give each leader once.
wos-same-class = { $first } and { $second } are of the same class ({ $class }). A march takes one leader of each: infantry, lancer, marksman.
wos-ratio-not-a-number = The ratio “{ $typed }” holds something that is not a number. Write infantry/lancers/marksmen, such as `48/4/48`.
wos-ratio-negative = The ratio “{ $typed }” holds a negative number. Use 0 or more, such as `60/40/0`.
wos-ratio-zero = The ratio “{ $typed }” adds up to zero. At least one class needs troops, as in `60/40/0`.
wos-ratio-not-three = The ratio “{ $typed }” needs three numbers: infantry/lancers/marksmen, such as `48/4/48`. Two are enough only for 60/40, 70/30, 50/50, 49/49 and 40/60.
wos-ratio-class = “{ $typed }” is not a number or a class of troops. Write infantry, lancers or marksmen, as in `60 infantry 40 lancers`.
wos-ratio-pairs = The ratio “{ $typed }” must name each class once, with one number for each, as in `60 infantry 40 lancers`.
wos-widget-level = “{ $typed }” is not a widget level. Use whole numbers from 0 to { $max }, such as `10,10,8`.
wos-widget-count = There are more widget levels ({ $levels }) than leaders ({ $leaders }). Give one for each, in the leaders' order.
wos-widget-missing = Leaders with no widget level given count as level 0.
wos-widget-ignored = { $hero } has no widget, so that level is ignored.

# The game's terms
wos-either = { $one } or { $other }
wos-generation = generation { $generation }
wos-mode-rally = rally
wos-mode-defender = garrison
wos-class-i = infantry
wos-class-l = lancers
wos-class-m = marksmen
wos-class-all = all troops
wos-badge-sheet = sheet
wos-badge-theory = theory
wos-slot-A = damage
wos-slot-An = normal attacks
wos-slot-B = attack
wos-slot-E = lethality
wos-slot-F = enemy defence cut
wos-slot-G = enemy damage taken
wos-slot-CRIT = double hits
wos-slot-C = health
wos-slot-D = damage reduction
wos-slot-DEF = defence
wos-slot-H = enemy attack cut
wos-slot-I = enemy lethality cut
wos-slot-J = enemy damage cut
wos-slot-DODGE = dodge
wos-slot-XD = class damage
wos-slot-XS = class survival
wos-unscored = nothing

# /joiners
wos-joiners-title = Joiners for { $leaders }
wos-basis-formula = Formula from the battle rules
wos-basis-simulation = Simulated against three usual opponents
wos-basis-slots = Slot model ({ $model })
wos-source-rally = Rally at { $ratio } · { $basis }
wos-source-defender = Garrison at { $ratio } · { $basis }
wos-swap = By our formula, { $to } in place of { $from } would be { $gain } stronger.
wos-four-missing = **Missing from the recommended four:** { $heroes }. No spare member has that skill at level { $level } or more.
wos-call-rally = Rally { $ratio }. First hero: { $joiners }
wos-call-defender = Garrison { $ratio }. First hero: { $joiners }
wos-four = The model's four: { $total }
wos-four-roster = The best four you hold: { $total }
wos-four-short = Seats that a useful hero can fill: { $count } of 4.
wos-slot-view = The slot model is a simpler way to count, and may rank heroes differently from the recommended four.
wos-four-sheet-only = **Sheet heroes only** ({ $total }): { $heroes }
wos-four-all = **With any hero** ({ $total }): { $heroes }
wos-four-rival = **The { $model } model differs:** { $heroes }
wos-why = Bonuses of one kind add and different kinds multiply, so the best joiners bring what the leaders lack.
wos-why-crowded = The leaders already bring { $bonus } { $slot }, so { $usual } gives only { $multiplier }. Other kinds of bonus multiply instead of adding.
wos-legend = { $usual }* is any of { $group }: the same first skill.
wos-view-summary = Summary
wos-view-ranking = Ranking
wos-view-slots = Slots
wos-view-leaders = Leaders
wos-view-sheet = Sheet
wos-view-chart = Chart
wos-view-assumptions = Assumptions
wos-view-model = Use { $model }
wos-view-simulate = Simulate

wos-sheet-row = Community sheet, row { $row }
wos-sheet-wins = Where the model differs, follow the sheet: it is field experience.
wos-sheet-alternatives = Also good: { $heroes }
wos-sheet-leaders = For the leaders { $heroes }
wos-sheet-other-mode = This row was written for the other side of a fight.
wos-sheet-newer = Newer than generation { $generation }: { $heroes }. If your state is not there yet, add `gen:{ $generation }`.
wos-sheet-any = any { $worth } skill
wos-sheet-ratios = The community sheet has these leaders at other ratios: { $ratios }.
wos-sheet-none = The community sheet has no row for these leaders.
wos-sheet-more = More rows that match: { $count }. Name all three leaders to narrow them down.
wos-sheet-credit = Ton's sheet covers rallies and garrisons, not Bear Trap. It offers Wu Ming against enemies with much skill damage.
wos-flag-meta = The sheet marks this as the current best.
wos-flag-one-mia = Never send two Mias.
wos-flag-no-patrick-with-greg = No Patrick when Greg leads.
wos-flag-budget-set = Jessie, Seo-yoon and two Patricks also work.

wos-column-hero = Hero
wos-ranking-intro = What each hero is worth as the first joiner. A second one in the same slot is worth less.
wos-ranking-badges = sheet: the community sheet uses this joiner. theory: good on paper, but few players have it maxed and spare.
wos-chart-title = Gain as the first joiner
wos-chart-intro = The slot model's four are highlighted.
wos-saturated = saturated
wos-filling = filling
wos-slots-empty = Empty slots: the first choices
wos-slots-sources = Where the bonuses come from
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = { $hero }'s skill { $skill } { $bonus }
wos-slots-own = XD and XS never fill up: each such skill is a multiplier of its own.

wos-counted = Counts as { $parts }
wos-fit-dead = { $classes }: dead
wos-fit-weak = { $classes }: weak
wos-fit-fine = { $classes }: fine
wos-locked-dead = **Dead bonus:** { $hero }'s skill { $skill } needs { $classes }, and you send { $share }%.
wos-locked-weak = **Weak bonus:** { $hero }'s skill { $skill } needs { $classes }, and you send only { $share }%.
wos-widgets-title = Widgets
wos-widget-fires = { $hero }, level { $level }: { $stat } { $bonus }
wos-widget-idle = { $hero }'s widget ({ $stat }) does not fire here: it works only in a { $side }.
wos-widgets-total = **Widgets { $total }:** attack × lethality { $damage }, defence × health { $survival }
wos-widgets-doubled = Widgets on the same stat only add ({ $stat } { $bonus }). On different stats they would multiply.
wos-widgets-note = Give levels with `widgets:10,10,8`. An odd level counts as the even one below. Widgets never change who should join.

wos-assume-model = The game publishes no formula. This is the players' model: it compares joiners, and does not predict who wins.
wos-assume-sheet = Where the community sheet has a row for these leaders and this ratio, the four are its own: it is field experience.
wos-assume-formula = Elsewhere a formula scores every four of the sheet's joiners. It reads the simulator's skill data, so it knows which skills do not stack.
wos-assume-simulated = `model:simulated` fights the formula's best fours against three usual opponents. Troops and stats are assumed.
wos-assume-classic = **classic** gives the original calculator's published figures. Battle reports favour `model:tested`, which counts Jessie as lethality.
wos-assume-tested = **tested** follows battle reports: Jessie counts as lethality, Mia rolls once for each troop class, and most extra hits are not scored.
wos-assume-levels = Every skill is at level 5, which takes 4 stars. With `roster:`, joiners are at their real levels.
wos-assume-averages = Chance and timed skills count at their average. Normal attacks are taken as { $share } of all damage, and infantry as the weakest hitters.
wos-assume-four = The four are picked one at a time from the heroes that the sheet uses. If three bring only damage, the last seat goes to survival.
wos-assume-generation = Heroes after generation { $generation } are left out. Change that with `gen:` or `/settings wos`.
wos-assume-game = In the game only the first skill of each march's left-most hero counts, and only the four of highest level; the earlier joiner wins a tie. Joiners' gear, widgets and hero levels do not count.
wos-assume-unseen = Read from the skill's text, with no battle report to check it: { $heroes }.

# /counter
wos-counter-title = Against a { $enemy } garrison
wos-counter-title-defender = Against a { $enemy } rally
wos-counter-heading = Against the enemy's ratio
wos-verdict-banned = **Do not send { $attack }.** It is a banned formation against { $defence }.
wos-verdict-counter = **{ $attack } counters { $defence }.**
wos-verdict-favourable = **Favourable:** their { $attack } is a banned formation against your { $defence }.
wos-verdict-threat = **Threat:** their { $attack } counters your { $defence }.
wos-verdict-silent = **No verdict.** The guide says nothing of { $attack } against { $defence }, which is not approval.
wos-verdict-no-row = **No verdict.** The guide has no garrison near { $defence }. It covers { $known }.
wos-counter-send = Counter to { $defence } ({ $status }): **{ $ratios }**
wos-counter-none = No counter to { $defence } is known ({ $status }).
wos-counter-never = Banned against it: { $ratios }
wos-counter-heroes = Heroes that help the attack: { $heroes }
wos-counter-rallies = It takes { $fewest } to { $most } rallies. They fight one after another and do not pool.
wos-counter-several = It takes several rallies. They fight one after another and do not pool.
wos-counter-hold-with = Defend with **{ $ratios }**
wos-counter-no-hold = The guide names no garrison that this attack is banned against.
wos-counter-do-not-hold = It counters { $ratios }
wos-counter-simulated = **Simulated:** { $ratio } wins { $wins } of battles (margin { $margin } of the troops).
wos-counter-simulated-best = **Best in simulation: { $ratio }** (margin { $margin } of the troops).
wos-counter-guide-first = Where the two differ, follow the guide: it is players' experience with real heroes.
wos-counter-note = Ratios are infantry/lancers/marksmen. The simulation has equal armies and no heroes; `/battle ratio` takes yours.
wos-counter-date = Guide of { $date }

# /hero
wos-hero-rare = Rare
wos-hero-epic = Epic
wos-hero-legendary = Legendary · generation { $generation }
wos-hero-never-joins = **Never send first as a joiner:** the first skill does nothing in a fight, and can push out one that does.
wos-hero-joins-sheet = **A proven joiner.** Rows of the community sheet that call for this hero: { $rows }. Joiners bring skill 1 only.
wos-hero-joins-theory = **A joiner in theory:** the community sheet does not call for this hero. Joiners bring skill 1 only.
wos-hero-twins = Interchangeable as a joiner: { $heroes }
wos-hero-leads = Rows of the sheet as a leader: { $rows }
wos-hero-widget = Widget
wos-hero-widget-bonus = Up to { $bonus } { $stat }, only when leading a { $side }.
wos-hero-scored = Counts as { $parts }. { $evidence }
wos-hero-rolled = { $part }, rolled for each class
wos-hero-seen = Checked against battle reports.
wos-hero-unseen = Read from the skill's text only.
wos-hero-button = Joiners for this leader

# Skill descriptions
wos-skill-peaceful = No effect in a fight.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] each turn
    *[other] every { $every } turns
    }
wos-when-attack = { $every ->
    [1] each attack by { $classes }
    *[other] every { $every } attacks by { $classes }
    }
wos-when-attacked = { $every ->
    [1] each attack on { $classes }
    *[other] every { $every } attacks on { $classes }
    }
wos-when-attack-any = { $every ->
    [1] on each attack
    *[other] every { $every } attacks
    }
wos-when-attacked-any = { $every ->
    [1] when attacked
    *[other] every { $every } attacks taken
    }
wos-when-first = { $trigger }, starting with number { $first }
wos-when-chance = { $chance }% chance
wos-when-next-turn = on the turn after
wos-who-foes = all enemies
wos-who-foe = enemy { $classes }
wos-who-target = the target
wos-who-attacker = the attacker
wos-fx = { $who }: { $what }
wos-fx-separator = {"; "}
wos-fx-atk-up = attack +{ $v }%
wos-fx-leth-up = lethality +{ $v }%
wos-fx-dmg-up = damage +{ $v }%
wos-fx-normal-up = normal-attack damage +{ $v }%
wos-fx-skill-up = skill damage +{ $v }%
wos-fx-atk-down = attack −{ $v }%
wos-fx-leth-down = lethality −{ $v }%
wos-fx-dmg-down = damage −{ $v }%
wos-fx-def-down = defence −{ $v }%
wos-fx-hp-down = health −{ $v }%
wos-fx-taken-up = damage taken +{ $v }%
wos-fx-def-up = defence +{ $v }%
wos-fx-hp-up = health +{ $v }%
wos-fx-taken-down = damage taken −{ $v }%
wos-fx-normal-taken-down = normal-attack damage taken −{ $v }%
wos-fx-skill-taken-down = skill damage taken −{ $v }%
wos-fx-hit = an extra hit of { $v }%
wos-fx-strike = { $v }% extra damage to the target they mark
wos-fx-marked = { $v }% extra damage to the marked target
wos-fx-stun = stunned
wos-fx-only-normal = normal attacks only
wos-fx-only-skill = skill damage only
wos-fx-shield = a shield of { $v }% of their attack
wos-fx-skip = no attack
wos-fx-dodge = dodge it
wos-fx-ambush = strike marksmen first
wos-fx-against = against { $classes }
wos-fx-delay = { $turns ->
    [1] from the next turn
    *[other] after { $turns } turns
    }
wos-fx-turns = { $turns ->
    [1] for 1 turn
    *[other] for { $turns } turns
    }
wos-fx-uses = { $uses ->
    [1] for 1 hit
    *[other] for { $uses } hits
    }
wos-fx-decay = ×{ $decay } after each
wos-fx-max = does not stack

# Rosters
wos-estimate-note = The number is the first skill's level. “?” marks an estimate: the highest that the hero's stars allow, or 1 if they are unknown too.
