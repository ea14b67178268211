# Commands
cmd-card = A Star Wars Unlimited card: its score point by point, legality and tournament results
    .example = /card name:Boba Fett
    .name = An English name, a number (JTL 189) or a nickname (Boba3, ECL)
    .leader = Score it for this leader; a colour names the base (Yellow Boba)
    .format = Premier unless the card is outside it
    .view = Details or a chart instead of the overview
cmd-swu = Star Wars Unlimited: decks, rankings, leaders and the meta
cmd-swu-deck = Check a deck: legality, curve, weakest cards and the swaps that winning decks make
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = A deck on swudb.com, swubase.com, sw-unlimited-db.com or swustats.net
    .file = A deck list as JSON or text
    .list = The list itself. Leave everything out to get a box to paste it in
    .format = Premier, or Twin Suns for a deck with two leaders
    .view = Every card's score instead of the overview
cmd-swu-top = The best cards, by cost, aspect, arena, type, set or leader
    .example = /swu top cost:2 aspect:cunning arena:ground
    .cost = Only cards of this cost
    .aspect = Only cards with this aspect
    .aspect-vigilance = vigilance
    .aspect-command = command
    .aspect-aggression = aggression
    .aspect-cunning = cunning
    .aspect-heroism = heroism
    .aspect-villainy = villainy
    .arena = Only units of this arena
    .arena-ground = ground
    .arena-space = space
    .type = Only units, events or upgrades
    .type-unit = unit
    .type-event = event
    .type-upgrade = upgrade
    .set = Only cards of this set
    .leader = Only cards in this leader's aspects, scored for it
    .underplayed = Only cards that few decks play
    .format = Premier unless you say otherwise
    .sort = The figure to rank by
    .sort-adjusted = adjusted
    .sort-theoretical = theoretical
    .sort-forecast = forecast
    .sort-played = played
cmd-swu-compare = Two or three cards side by side
    .example = /swu compare first:JTL 189 second:LAW 214
    .first = A card
    .second = The card to compare it with
    .third = A third card
    .leader = Score them for this leader
    .format = Premier unless a card is outside it
cmd-swu-leader = A leader's results, staple cards and matchups
    .example = /swu leader name:Boba3
    .name = The leader
    .format = Premier unless the leader is outside it
    .view = All the staples, all the matchups or a chart
cmd-swu-meta = The leaders that tournaments see most, and how they do
    .example = /swu meta
    .format = Premier unless you say otherwise
    .period = An earlier period, by the set that opened it
    .view = Archetypes, a chart or the matchup grid
cmd-swu-curve = The stats that played units have at each cost
    .example = /swu curve
    .format = Premier unless you say otherwise
    .view = A chart instead of the table
cmd-swu-method = How cards are scored, how well that works and what it misses
    .example = /swu method
    .format = Premier unless you say otherwise

swu-about = { $cards } cards up to { $set }, and { $decks } tournament decks up to { $last }.
swu-credits = Cards: swu-db.com. Tournaments: swumeta.net, from melee.gg. Method after SWU Metrics. Names and art © Fantasy Flight Games and Lucasfilm.

# The game's words
swu-premier = Premier
swu-eternal = Eternal
swu-twin-suns = Twin Suns
swu-vigilance = Vigilance
swu-command = Command
swu-aggression = Aggression
swu-cunning = Cunning
swu-heroism = Heroism
swu-villainy = Villainy
swu-kind-leader = Leader
swu-kind-base = Base
swu-kind-unit = Unit
swu-kind-ground = Ground unit
swu-kind-space = Space unit
swu-kind-event = Event
swu-kind-upgrade = Upgrade
swu-cost = cost { $cost }
swu-deploys = deploys at { $cost }
swu-as-pilot = { $stats } as a pilot
swu-hp = { $hp } HP
swu-base-family = { $aspect } { $hp } HP
swu-status-line = { $subject }: { $status }
swu-status-legal = legal
swu-status-suspended = **suspended** since { $date }
swu-status-rotated = rotated out on { $date }
swu-status-unreleased = legal from { $date }
swu-status-excluded = not in this format

# Look-ups
swu-unknown-card = No Star Wars Unlimited card matches “{ $typed }”. Use its English name, or a number such as `JTL 189`.
swu-unknown-leader = No leader matches “{ $typed }”. Use its English name, or a nickname such as `Boba3`.
swu-unknown-set = There is no set “{ $typed }”. Choose from: { $sets }.
swu-unknown-period = There are no results for a { $set } period. Choose from: { $periods }.
swu-cards-up-to = The card list goes up to { $set }, so anything newer is missing.
swu-colour-is-base = The colour is taken as the deck's base: { $aspect }.

# A card
swu-verdict = **{ $score } RE, { $grade }**: better than { $percentile } of { $format } cards
swu-grade-exceptional = exceptional
swu-grade-above = above curve
swu-grade-fair = fair
swu-grade-below = below curve
swu-grade-overcosted = overcosted
swu-row-theoretical = Theoretical
swu-row-results = Tournament play
swu-row-no-results = No results yet
swu-row-adjusted = Adjusted
swu-row-for-leader = With { $leader }
swu-note-unit = 1 RE is 2 stat points, about one resource. 0 is a fair deal for the cost.
swu-note-unscored = { $count ->
        [one] One sentence of its text was
       *[other] { $count } sentences of its text were
    } not scored, so the score may be off.
swu-note-fallback = Too few units of this cost are played, so its stats are measured against the designers' line, which is stricter.
swu-note-stats-unknown = The card source does not give this card's stats, so they are left out of the score.
swu-forecast = Forecast: more play than { $percentile } of cards.
swu-forecast-little = Forecast: little or no play.
swu-leader-shift = **{ $score } RE with { $leader }**, before results: { $own } on its own, and a shift of { $shift }
swu-leader-any-base = Assumes the base that suits each card. A colour names one: `leader:Yellow Boba`.
swu-leader-plays = { $share } of that leader's decks play it ({ $decks } of { $of }).
swu-leader-no-decks = There are no tournament decks to compare with for this leader.
swu-leader-ignored = Leaders and bases have no score, so `leader` changes nothing here.
swu-namesakes = { $count } cards named { $name }
swu-barred-mark = † not legal in { $format }
swu-printings = Printed as { $printings }
swu-scores-title = Scores
swu-detail-theoretical = **{ $value }** theoretical: stats and text against the cost.
swu-detail-adjusted = **{ $value }** adjusted: results get a weight of { $weight }.
swu-detail-paper = **{ $value }** paper: the play predicted from the printed card alone. 0 is none; 5 is a staple.
swu-detail-forecast = **{ $value }** forecast: the same, knowing its results so far.
swu-detail-package = **{ $value }** synergy density: part of a package.
swu-detail-flexible = **{ $value }** synergy density: it fits in many decks.
swu-chart-score = { $name }, in RE
swu-chart-share = { $name }: share of decks

# Tournament figures
swu-results-title = In tournaments
swu-no-results = There are no tournament results for it yet.
swu-unplayed = In none of { $decks } decks.
swu-share = In **{ $share }** of decks ({ $decks } of { $of })
swu-record = Won **{ $rate }** of { $matches } matches (±{ $margin })
swu-copies = { $copies } copies a deck, { $main } of them in the main deck
swu-partners = Played with: { $names }
swu-usual-bases = Bases: { $names }
swu-archetypes = Who plays it
swu-partners-title = Its decks also play
swu-sample = { $decks } { $format } decks from { $events ->
        [one] one event
       *[other] { $events } events
    }, { $first } to { $last }
swu-stand-in = { $used } results stand in, as there are none for { $asked }.
swu-results-predate = These results are from before { $sets }.
swu-few-matches = ? fewer than { $count } matches: mostly luck.
swu-col-score = Score
swu-col-decks = Decks
swu-col-play = Play
swu-col-won = Won
swu-col-record = W-L

# Leaders and the meta
swu-lifts-title = Cards it lifts most
swu-no-lifts = Its text favours no card in particular.
swu-favours = It favours: { $things }
swu-staples-title = Staples
swu-matchups-title = Matchups
swu-no-matchups = No matches against other leaders are recorded.
swu-chart-matchups = { $name }: matches won
swu-meta-title = The { $format } meta, { $period } period
swu-chart-meta = Share of decks (matches won)
swu-chart-grid = Matches won, row against column
swu-grid-about = How often each row's leader beat each column's. A blank is a mirror, or fewer than { $count } matches.

# Rankings and comparisons
swu-top-title = Top { $format } cards
swu-top-count = { $count ->
        [one] one card
       *[other] { $count } cards
    }
swu-top-underplayed = in under { $share } of decks
swu-top-none = No legal card passes these filters. Drop one, or try `format:eternal`. The card list goes up to { $set }.
swu-top-by-adjusted = By adjusted RE: stats, text and results.
swu-top-by-theoretical = By theoretical RE: stats and text alone.
swu-top-by-forecast = By the play forecast: 0 is none; 5 is a staple.
swu-top-by-played = By share of decks. The score is the adjusted RE.
swu-top-for-leader = Scores include what the leader adds, and shares are of its decks.
swu-compare-title = Side by side in { $format }
swu-compare-ahead = **{ $name }** is { $gap } RE ahead of { $rival }.
swu-compare-close = **Too close to call**: { $name } and { $rival } are { $gap } RE apart.
swu-compare-same = Two of the names mean { $name }. Add a subtitle or a set, as in `Boba Fett LAW`.
swu-compare-doubt = Part of { $name } could not be scored.
swu-compare-leader = The leader is { $leader }.
swu-row-cost = Cost
swu-row-stats = Stats
swu-row-shift = Leader adds
swu-row-forecast = Forecast
swu-row-share = Decks
swu-row-won = Won
swu-row-matches = Matches

# Decks
swu-deck-form = Check a deck
swu-deck-field = Deck list or link
swu-deck-field-example = JSON, a Melee export, a picklist, or lines such as: 3 System Shock
swu-deck-one-source = Give only one of `link`, `file` and `list`.
swu-list-too-long = That is too long for one deck. The limit is { $lines } lines and { $size } KB.
swu-list-bad-json = The deck's JSON breaks at line { $line }. Export it again and paste all of it, or attach it as a file.
swu-list-empty = No deck was found in that. Write one card a line, in English, such as `3 System Shock`, or paste a deck builder's export.
swu-line-unknown = “{ $line }” matches no card. Check its name or number.
swu-line-ambiguous = “{ $line }” needs a subtitle or a set: { $choices }
swu-link-unknown = Decks can be fetched only from { $sites }. For another site, run `/swu deck` alone and paste its export.
swu-link-melee = Melee's pages cannot be read. Copy the text export from the page, then run `/swu deck` alone and paste it.
swu-link-no-id = That { $site } link is not a deck's. Open the deck and copy its address.
swu-link-missing = { $site } has no such deck. Check the link.
swu-link-private = { $site } refused: the deck may be private. Make it public, or run `/swu deck` alone and paste its export.
swu-link-failed = { $site } did not send the deck. Try again later, or run `/swu deck` alone and paste its export.
swu-deck-legal = **Legal in { $format }.**
swu-deck-illegal = **Not legal in { $format }:**
swu-deck-unsure = **Legality in { $format } is unconfirmed**, as some lines were left out:
swu-deck-more = and { $count } more
swu-deck-elsewhere = It is legal in { $formats }.
swu-fault-leaders = Leaders: { $found }. It needs { $needed }.
swu-fault-same-leader = The two leaders must differ.
swu-fault-sides = A Heroism leader cannot join a Villainy one.
swu-fault-bases = Bases: { $found }. It needs 1.
swu-fault-size = Cards: { $found }. It needs at least { $needed }.
swu-fault-sideboard = The sideboard has { $found } cards. The limit is { $allowed }.
swu-fault-copies = { $name }: { $found } copies with the sideboard. The limit is { $allowed }.
swu-fault-misplaced = { $name } is a leader or a base, and cannot be among the cards.
swu-deck-size = Deck { $main }, sideboard { $side }
swu-deck-kinds = Units { $units }, events { $events }, upgrades { $upgrades }
swu-deck-off-aspect = Off aspect, at 2 more for each missing icon: { $names }
swu-deck-curve = Curve (mean cost { $mean })
swu-deck-weakest = Weakest cards
swu-deck-mean = Mean score: { $score } RE a card.
swu-deck-no-odds = Scores rate single cards, with this leader and base. They do not tell who will win a match.
swu-swaps-title = Swaps that winning decks make
swu-swaps-none = None: it is already close to them.
swu-swaps-no-sample = This leader has fewer than { $count } winning decks on record, too few to copy.
swu-swaps-one-leader = Swaps are offered only for a deck with one leader.
swu-swaps-same-base = From the { $count } decks with this leader and kind of base that won more matches than they lost.
swu-swaps-any-base = From the { $count } decks with this leader, on any base, that won more matches than they lost.

# The curve and the method
swu-curve-title = The { $format } cost curve
swu-curve-about = Power plus HP of the units that decks really play. A unit above its row gains RE.
swu-curve-fallback = † Too few units are played at this cost, so this is the designers' line.
swu-curve-line = The designers' line is 2 + 2 × cost on the ground, and 1 less in space. Played units fall short of it because they pay for abilities.
swu-col-ground = Ground
swu-col-space = Space
swu-curve-designers = Designers' line, ground
swu-chart-curve = Power + HP by cost
swu-method-title = How cards are scored
swu-method-unit = A score is what a card gives minus what its cost should buy, in RE: 1 RE is 2 stat points, about one resource.
swu-method-scores = **Theoretical** adds up stats against the curve, keywords and abilities. **Adjusted** moves that towards tournament results. **Paper** predicts play from all that is printed, and **forecast** adds the play seen so far.
swu-method-grades = Exceptional from +2, above curve from +1, fair from -0.5, overcosted from -1.5 down.
swu-method-accuracy = How well it works
swu-col-rank = Rank
swu-col-top = Top
swu-col-duds = Duds
swu-row-paper = Paper
swu-row-play-rate = Past play alone
swu-method-gates = Rank: agreement with the order of real play (Spearman; 0 is chance, 1 perfect). Top: how much of the top tenth by score is in the top tenth by play (chance is 10%). Duds: how much of it goes unplayed.
swu-method-no-leaks = Theoretical and paper are measured on cards left out of the fit; adjusted and forecast on events later than those they knew.
swu-method-coverage = { $share } of the { $sentences } rules sentences are scored. A card says when one of its own is not.
swu-method-limits = What it misses
swu-method-handled = Counted: stats, keywords, effects, triggers, conditions, extra payments, whose units are hit, how many, and who chooses.
swu-method-partly = Only in part: synergy, a card's place in the meta, and lopsided stats.
swu-method-missed = Not at all: combos of several cards, bluffs, a format's tempo, and purely defensive play.
swu-method-no-odds = Card scores do not predict matches: the deck with the better cards on paper wins about half the time.

# Buttons and pickers
swu-pick-other = Another card by this name
swu-pick-leader = Score it for a leader
swu-pick-open-card = Open a card
swu-pick-open-leader = Open a leader
swu-button-card = Card
swu-button-details = Details
swu-button-chart = Chart
swu-button-table = Table
swu-button-leader = Staples and matchups
swu-button-overview = Overview
swu-button-staples = Staples
swu-button-matchups = Matchups
swu-button-leaders = Leaders
swu-button-archetypes = Archetypes
swu-button-every-card = Every card

# Syncing
swu-sync-reading = Reading saved files
swu-sync-cards = Fetching sets
swu-sync-events = Fetching tournaments
swu-sync-calibrating = Calibrating
swu-sync-done = Star Wars Unlimited: sets read { $sets }, new cards { $cards }, new tournaments { $events }.
swu-sync-refitted = The scores were refitted.
swu-sync-fit-kept = The new fit did not pass its gates, so the old one stays.
swu-sync-more = Tournaments left for the next sync: { $events }.
swu-sync-problems = These could not be fetched. Their old data stays, and the next sync tries again:
swu-sync-bad-file = A saved file cannot be used, so nothing was changed: { $cause }
swu-sync-empty-folder = { $folder } holds no set file (such as cards/jtl.json) and no tournaments folder.
