# Commands
cmd-battle = Whiteout Survival battles, simulated turn by turn
cmd-battle-army = Save an army from a battle report, or show a saved one
    .example = /battle army name:Main troops:480k/40k/480k tier:T10 FC5 stats:1250/1180/905/890 leaders:Jeronimo,Mia,Alonso
    .name = What to call it. With only a new name, a form opens
    .troops = Infantry, lancers and marksmen, such as 480000/40000/480000
    .tier = Tier and fire crystal level, such as T10 FC5, or one for each class
    .stats = The report’s twelve percentages: attack, defence, lethality and health of each class
    .leaders = Up to three heroes. Add skill levels below 5, as in Mia 5/4/3
    .joiners = Up to four heroes, or none
    .action = edit opens the form, replace drops the fields left out, delete erases the army
    .action-edit = edit
    .action-replace = replace
    .action-delete = delete
cmd-battle-armies = List this server’s saved armies
    .example = /battle armies
cmd-battle-fight = Fight two armies many times: wins, survivors and troops by turn
    .example = /battle fight army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = A saved army, a saved rally, or leaders such as Jeronimo, Mia, Alonso
    .enemy = The enemy, named in the same way. Left out, it is a copy of your army
    .ratio = Your infantry/lancer/marksman ratio, such as 50/20/30
    .joiners = Your joiners, up to four, or none
    .enemy_ratio = The enemy’s ratio, such as 60/40/0
    .enemy_joiners = The enemy’s joiners, up to four, or none
    .mode = Whether you attack in a rally or defend a garrison
    .mode-rally = rally
    .mode-defender = defender
    .widgets = Your leaders’ widget levels, such as 10,10,8. A saved army’s stats already hold them
    .runs = How many times to fight: 4,000 unless you say, 20,000 at most
cmd-battle-joiners = The recommended four joiners, tested by simulation against an enemy
    .example = /battle joiners army:Jeronimo,Mia,Alonso ratio:48/4/48
    .army = A saved army, a saved rally, or leaders such as Jeronimo, Mia, Alonso
    .enemy = The enemy, named in the same way. Left out, it is a copy of your army
    .ratio = Your infantry/lancer/marksman ratio, such as 50/20/30
    .joiners = Your joiners, up to four, or none
    .enemy_ratio = The enemy’s ratio, such as 60/40/0
    .enemy_joiners = The enemy’s joiners, up to four, or none
    .mode = Whether you attack in a rally or defend a garrison
    .mode-rally = rally
    .mode-defender = defender
    .widgets = Your leaders’ widget levels, such as 10,10,8. A saved army’s stats already hold them
    .gen = The newest hero generation on your server
    .pool = Who may join: the community sheet’s joiners (the default), or all heroes
    .pool-sheet = sheet
    .pool-all = all
    .repeats = Whether a leader’s hero, or the same hero twice, may join
    .runs = Runs for each of the best options: 4,000 unless you say, 20,000 at most
cmd-battle-ratio = The best troop ratio against an enemy, with a heat map
    .example = /battle ratio army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = A saved army, a saved rally, or leaders such as Jeronimo, Mia, Alonso
    .enemy = The enemy, named in the same way. Left out, it is a copy of your army
    .ratio = Your ratio, such as 50/20/30, to compare with the best
    .joiners = Your joiners, up to four, or none
    .enemy_ratio = The enemy’s ratio, such as 60/40/0
    .enemy_joiners = The enemy’s joiners, up to four, or none
    .mode = Whether you attack in a rally or defend a garrison
    .mode-rally = rally
    .mode-defender = defender
    .widgets = Your leaders’ widget levels, such as 10,10,8. A saved army’s stats already hold them
    .runs = Runs for each of the best options: 4,000 unless you say, 20,000 at most
cmd-battle-bear = The best ratio and joiners for Bear Trap, within the troops that you have
    .example = /battle bear army:Jeronimo,Mia,Alonso troops:90k/60k/80k march:150000
    .army = A saved army, a saved rally, or leaders such as Jeronimo, Mia, Alonso
    .troops = The infantry, lancers and marksmen that you have, such as 90k/60k/80k
    .march = How many troops fit in your march
    .trap = The trap’s attack bonus in percent: 25 unless you say
    .widgets = Your leaders’ widget levels, such as 10,10,8. A saved army’s stats already hold them
    .gen = The newest hero generation on your server
    .pool = Who may join: the community sheet’s joiners (the default), or all heroes
    .pool-sheet = sheet
    .pool-all = all
    .repeats = Let the same hero join more than once (on unless you say)
    .runs = Runs for each of the best options: 4,000 unless you say, 20,000 at most

# Shared by the replies
battle-about = Battle simulator: troop data of { $date }. The rules are players’ reconstruction, after piddlyminx’s wos-simulator.
battle-footer = Data of { $date } · rules after piddlyminx’s simulator
battle-not-a-forecast = A comparison between options, not a forecast: these rules match small test battles, but named the winner in only 4 of 9 real rallies.
battle-provisional = Tier 12 is provisional: its values are estimated from a few battles of lancers.
battle-untested = { $mark } Skills that no observed battle has tested: { $skills }.
battle-effort = { $battles } battles fought, { $runs } for each finalist, all on the same dice. A gap inside the 95% noise is a tie.
battle-army-heading = { $mode ->
    [defender] Your garrison
   *[rally] Your rally
}
battle-enemy-heading = { $mode ->
    [defender] Enemy garrison
   *[rally] Enemy rally
}
battle-line-troops = { $total } troops, { $ratio }, { $tier }
battle-line-leaders = Leaders: { $heroes }
battle-line-joiners = Joiners: { $heroes }
battle-nobody = none
battle-source-report = The saved army “{ $name }”, from { $date }.
battle-source-assumed = Troops and stats are **assumed**. `/battle army` saves real ones.
battle-source-borrowed = Assumed to have the same size, tier and stats as the saved army.
battle-source-mirror = Assumed to be a copy of your army. Name another with `enemy:`.
battle-assumed-joiners = Where no joiners were named, the four from `/joiners` stand in.
battle-widgets-ignored = `widgets` was not used: a report’s stats already hold them.
battle-stat-attack = Atk
battle-stat-defence = Def
battle-stat-lethality = Leth
battle-stat-health = HP
battle-class-i = Infantry
battle-class-l = Lancers
battle-class-m = Marksmen
battle-verdict-best = Wins { $wins }; margin { $margin } troops
battle-verdict-tie = Wins { $wins }; **a tie** with the best
battle-verdict-behind = Wins { $wins }; { $gap } ± { $noise } troops behind
battle-button-joiners = Best joiners
battle-button-ratio = Best ratio
battle-button-fight = Fight with the best
battle-button-all = Try all heroes
battle-button-sheet = Sheet heroes only

# One fight
battle-fight-title = Simulated battle
battle-fight-wins = **You win { $wins }** of { $runs } runs (95% interval: { $low } to { $high }).
battle-fight-won = **You win.** Nothing here is left to chance.
battle-fight-lost = **You lose.** Nothing here is left to chance.
battle-fight-drawn = **A draw.** Nothing here is left to chance.
battle-fight-left = Your survivors: **{ $mean }**
battle-fight-enemy-left = Enemy survivors: **{ $mean }**
battle-fight-range = on average ({ $low } to { $high } in 9 runs of 10)
battle-fight-turns = Turns: { $turns }
battle-fight-stalled = Runs stop after { $turns } turns. The side with more troops left then counts as the winner.
battle-chart-turns = Mean troops by turn
battle-chart-own = You
battle-chart-enemy = Enemy

# Joiners
battle-joiners-title = Joiners by simulation
battle-four = **{ $label }:** { $heroes }
battle-four-best = Stronger against this enemy
battle-joiners-agree = These are the four of `/joiners`, and simulation found none clearly stronger.
battle-joiners-differ = The first four are those of `/joiners`, for any enemy. The second rest on the simulator, and on this enemy alone.
battle-four-given = Yours
battle-pool-sheet = Searched the sheet’s joiners up to generation { $generation }, with repeats.
battle-pool-sheet-once = Searched the sheet’s joiners up to generation { $generation }, without repeats.
battle-pool-all = Searched all heroes up to generation { $generation }, with repeats.
battle-pool-all-once = Searched all heroes up to generation { $generation }, without repeats.

# Ratio
battle-ratio-title = Troop ratio by simulation
battle-ratio-best = **Best: { $ratio }** ({ $counts })
battle-ratio-ties = Tied with it: { $ratios }
battle-ratio-given = **Yours: { $ratio }**
battle-ratio-map = Ratios are infantry/lancers/marksmen. The map is rough: it shows your survivors less the enemy’s, in % of your army, with marksmen as the rest.
battle-chart-ratio = Margin by % infantry ↓ and lancers →

# Bear Trap
battle-bear-title = Bear Trap by simulation
battle-bear-ratio = **Best ratio: { $ratio }**
battle-bear-joiners = Joiners
battle-bear-score = Model damage: { $score }
battle-bear-common = The usual split, which for you is { $ratio }: { $gap }
battle-bear-other = { $heroes }: { $gap }
battle-bear-tie = a tie
battle-bear-behind = { $gap } less
battle-bear-everything = All these troops fit in one march, so send them all. Give all that you have with `troops:`.
battle-bear-any-troops = Assumes that you have enough of every class. Give what you have with `troops:`.
battle-bear-march = Assumes a march of { $march }. Give yours with `march:`.
battle-bear-trap = { $tier }, with +{ $trap }% attack from the trap
battle-bear-unchecked = A comparison between options, not a forecast: no real report has checked the bear model.

# Saved armies
battle-form-title = An army from a battle report
battle-form-troops = Infantry / lancers / marksmen
battle-form-tier = Tier and fire crystal level
battle-form-stats = Attack/defence/lethality/health %, by class
battle-form-leaders = Leaders, with skill levels if below 5
battle-form-leaders-example = Jeronimo, Mia 5/4/3, Alonso
battle-form-joiners = Joiners, up to four
battle-form-joiners-example = Jessie, Seo-yoon, Patrick, Philly
battle-army-title = Army: { $name }
battle-army-saved = Saved: { $name }
battle-army-next = Saved on { $date }. Give its name as `army:` or `enemy:` in `/battle fight`.
battle-army-edit = Edit
battle-army-delete = Delete
battle-army-deleted = Deleted: { $name }
battle-army-undo-hint = The button below gives it back to whoever saved it.
battle-army-restored = Restored: { $name }
battle-army-gone = “{ $name }” is no longer kept, so it cannot be restored. Save it again with `/battle army`.
battle-army-taken = An army has been saved as “{ $name }” since, so nothing changed. Delete that one first to restore this one.
battle-army-stale = Nothing changed: { $name }
battle-army-since-saved = This army was saved again on { $date }, after you opened it. Here it is as it stands.
battle-army-since-deleted = This army was deleted after you opened it.
battle-army-again = Open what I typed
battle-army-undo = Undo
battle-army-not-saved = The army was not saved
battle-army-fix = Fix it
battle-army-name = An army’s name needs a letter or a digit.
battle-army-missing = No army is saved as “{ $name }”. `/battle armies` lists them.
battle-army-not-theirs = Someone else saved “{ $name }”, so only they or an officer can change it. Save yours under another name.
battle-army-rally-name = “{ $name }” is a saved rally, so only an officer can give an army that name. Save yours under another name.
battle-army-guild-full = This server has { $most } armies, which is the limit. Delete one first.
battle-army-member-full = You have saved { $most } armies, which is the limit. Delete one first.
battle-armies-title = Saved armies
battle-armies-none = None yet. `/battle army name:Main` opens a form for the numbers on a battle report.
battle-armies-saved = Saved
battle-armies-name = Name
battle-armies-pick = Show an army

# Errors
battle-unknown-army = “{ $typed }” is not a saved army or rally (see `/battle armies`), so it was read as leaders. { $fault }
battle-error-empty = The army has no troops. Give at least one class a number above 0.
battle-error-too-large = An army can have at most { $most } troops.
battle-error-tier = Tier { $tier } cannot be simulated, as its battle values are not known. Use a tier from 1 to { $most }.
battle-error-crystal = Fire crystal level { $level } has no known values. Use a level from 0 to { $most }.
battle-error-stat = A stat cannot be { $typed }. Stats are percentages from 0 to { $most }, never negative.
battle-error-level = There is no skill level { $level }. Use 0 to { $most }.
battle-error-leaders = An army has at most { $most } leaders.
battle-error-joiners = Only { $most } joiners count. Leave out the others.
battle-error-tier-form = “{ $typed }” is not a tier. Write `T10`, or `T10 FC5` with a fire crystal level, or one for each class: `T11 FC8 / T10 FC8 / T11 FC9`.
battle-error-levels-form = “{ $typed }” is not a hero’s skill levels. Put up to three after the name: `Mia 5/4/3`.
battle-number-unreadable = `{ $option }`: “{ $typed }” is not a number.
battle-number-negative = `{ $option }` cannot hold a negative number.
battle-number-fraction = `{ $option }` takes whole numbers.
battle-number-too-large = `{ $option }` holds a number that is too large.
battle-number-ambiguous = `{ $option }`: “{ $typed }” can be read in two ways. Leave out the thousands marks.
battle-number-count = `{ $option }` has the wrong count of numbers: { $count }.
battle-troops-hint = Give infantry, lancers and marksmen: `480000/40000/480000`.
battle-stats-hint = Give twelve percentages: attack, defence, lethality and health for infantry, then lancers, then marksmen. Four, such as `1250/1180/905/890`, serve all classes.

# theorycrab simulate
battle-file-range = { $flag } takes a number from 1 to { $most }.
battle-file-unreadable = { $path } cannot be read: { $cause }
battle-file-too-large = { $path } is larger than the limit of { $most } MB. Split it.
battle-file-empty = The file holds no battle. Write one JSON object on each line.
battle-file-line = line { $line }: { $fault }
battle-file-more = Other lines that were refused: { $count }.
battle-file-json = At column { $column }: { $cause }. Each line is one JSON object, with att and def, and numbers for troops and stats.
battle-file-count = { $typed } is not a number of troops. Use a whole number, never negative.
battle-file-no-stats = There are troops of class “{ $class }”, but no stats for it.
battle-file-hero = No hero has the id “{ $typed }”.
battle-file-levels = “{ $typed }” has more than three skill levels.
battle-file-done = Battles: { $battles }. Runs: { $runs } in { $seconds } s, or { $speed } a second.
battle-file-accuracy = Observed: { $count }. Mean error: { $error }. Within 1%: { $close }. Right winner: { $winners }.
