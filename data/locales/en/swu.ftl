# Commands
cmd-swu = Star Wars Unlimited: decks, rankings, leaders and the meta
cmd-swu-leader = A leader's results, staple cards and matchups
    .example = /swu leader name:Boba3
    .name = The leader, with its base if you like (Yellow Boba, Lando Lake Country)
    .format = Premier unless the leader is outside it
    .view = All the staples, all the matchups or a chart
cmd-swu-meta = The leaders that tournaments see most, and how they do
    .example = /swu meta
    .format = Premier unless you say otherwise
    .period = An earlier period, by the set that opened it
    .view = Archetypes, a chart or the matchup grid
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
swu-grade-exceptional = exceptional
swu-grade-above = above curve
swu-grade-fair = fair
swu-grade-below = below curve
swu-grade-overcosted = overcosted
swu-row-theoretical = Theoretical
swu-row-adjusted = Adjusted
swu-leader-no-decks = There are no tournament decks to compare with for this leader.

# Tournament figures
swu-no-results = There are no tournament results for it yet.
swu-record = Won **{ $rate }** of { $matches } matches (±{ $margin })
swu-sample = { $decks } { $format } decks from { $events ->
        [one] one event
       *[other] { $events } events
    }, { $first } to { $last }
swu-stand-in = { $used } results stand in, as there are too few for { $asked }.
swu-results-predate = These results are from before { $sets }.
swu-few-matches = ? fewer than { $count } matches: mostly luck.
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
swu-row-forecast = Forecast

# The curve and the method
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
swu-method-no-odds = Card scores do not predict matches. `/swu matchup` does, from the results of whole decks.

# Buttons and pickers
swu-pick-other = Another card by this name
swu-pick-open-leader = Open a leader
swu-button-card = Card
swu-button-chart = Chart
swu-button-overview = Overview
swu-button-staples = Staples
swu-button-matchups = Matchups
swu-button-leaders = Leaders
swu-button-archetypes = Archetypes

# Syncing
swu-sync-reading = Reading saved files
swu-sync-cards = Fetching sets
swu-sync-events = Fetching tournaments
swu-sync-calibrating = Calibrating
swu-sync-done = Star Wars Unlimited: sets read { $sets }, new cards { $cards }, new tournaments { $events }.
swu-sync-refitted = { $format }: the { $score } scores were refitted.
swu-sync-fit-kept = { $format }: the new { $score } scores did not pass their gates, so the old ones stay.
swu-sync-more = Tournaments left for the next sync: { $events }.
swu-sync-problems = These could not be fetched. Their old data stays, and the next sync tries again:
swu-sync-bad-file = A saved file cannot be used, so nothing was changed: { $cause }
swu-sync-empty-folder = { $folder } holds no set file (such as cards/jtl.json) and no tournaments folder.
