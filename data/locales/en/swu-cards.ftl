# Commands
cmd-card = A Star Wars Unlimited card: how much it is played, by whom, its legality and its score
    .example = /card name:Boba Fett
    .name = An English name, a number (JTL 189) or a nickname (Boba3, ECL)
    .leader = Rate it for this leader, or leader and base (Yellow Boba)
    .format = Premier unless the card is outside it
    .view = Who plays it, a chart, or the score line by line
cmd-swu-top = The most played cards, by cost, aspect, arena, type, set or leader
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
    .sort = The figure to rank by; share of decks unless you say otherwise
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
    .sort = The figure that decides; share of decks unless you say otherwise
    .sort-adjusted = adjusted
    .sort-theoretical = theoretical
    .sort-forecast = forecast
    .sort-played = played
cmd-swu-curve = The stats that played units have at each cost
    .example = /swu curve
    .format = Premier unless you say otherwise
    .view = A chart instead of the table

# A card
swu-row-results = Tournament results
swu-row-for-leader = With { $leader }
swu-note-unit = 1 RE is 2 stat points, about one resource. 0 is a fair deal for the cost.
swu-note-fallback = Too few units of this cost are played, so its stats are measured against the designers' line, which is stricter.
swu-note-stats-unknown = The card source does not give this card's stats, so they are left out of the score.
swu-forecast = Forecast: more play than { $percentile } of cards.
swu-forecast-little = Forecast: little or no play.
swu-leader-shift = Score with { $name }: **{ $score } RE** ({ $shift } from leader and base)
swu-leader-any-base = Assumes the base that suits each card. A colour names one: `leader:Yellow Boba`.
swu-leader-plays = **{ $share }** of { $name } decks play it ({ $decks } of { $of })
swu-leader-ignored = Leaders and bases have no score, so `leader` changes nothing here.
swu-namesakes = { $count } cards named { $name }
swu-barred-mark = † not legal in { $format }
swu-printings = Printed as { $printings }
swu-detail-paper = **{ $value }** paper: the play predicted from the printed card alone. 0 is none; 5 is a staple.
swu-detail-forecast = **{ $value }** forecast: the same, knowing its results so far.
swu-detail-package = **{ $value }** synergy density: part of a package.
swu-detail-flexible = **{ $value }** synergy density: it fits in many decks.
swu-chart-score = { $name }, in RE
swu-chart-share = { $name }: share of decks

# Tournament figures
swu-unplayed = In none of { $decks } decks.
swu-share = In **{ $share }** of decks ({ $decks } of { $of })
swu-copies = { $copies } copies a deck, { $main } of them in the main deck
swu-usual-bases = Bases: { $names }
swu-archetypes = Who plays it
swu-partners-title = Its decks also play
swu-col-score = Score

# Rankings and comparisons
swu-top-title = Top { $format } cards
swu-top-count = { $count ->
        [one] one card
       *[other] { $count } cards
    }
swu-top-underplayed = in under { $share } of decks
swu-top-none = No legal card passes these filters. Drop one, or try `format:eternal`. The card list goes up to { $set }.
swu-top-by-adjusted = By adjusted RE: stats, text and results.
swu-top-by-theoretical = By the printed card alone, in RE. Many such cards see little play.
swu-top-by-forecast = By the play forecast: 0 is none; 5 is a staple.
swu-top-by-played = By share of tournament decks, sideboards included. The score is in RE: 1 is about one resource.
swu-top-for-leader = Shares are of its main decks, and scores include what the leader adds.
swu-compare-title = Side by side in { $format }
swu-compare-ahead = **{ $name }** scores { $gap } more than { $rival }.
swu-compare-close = **Too close to call**: the scores of { $name } and { $rival } are { $gap } apart.
swu-compare-same = Two of the names mean { $name }. Add a subtitle or a set, as in `Boba Fett LAW`.
swu-compare-doubt = Part of { $name } could not be scored.
swu-compare-leader = Decks and the shift are for { $leader }.
swu-row-cost = Cost
swu-row-stats = Stats
swu-row-shift = Leader adds
swu-row-share = Decks
swu-row-won = Won
swu-row-matches = Matches

# The curve and the method
swu-curve-title = The { $format } cost curve
swu-curve-about = Power plus HP of the units that decks really play. A unit above its row gains RE.
swu-curve-fallback = † Too few units are played at this cost, so this is the designers' line.
swu-curve-line = The designers' line is 2 + 2 × cost on the ground, and 1 less in space. Played units fall short of it because they pay for abilities.
swu-col-ground = Ground
swu-col-space = Space
swu-curve-designers = Designers' line, ground
swu-chart-curve = Power + HP by cost

# Buttons and pickers
swu-pick-leader = Score it for a leader
swu-pick-open-card = Open a card
swu-button-details = Details
swu-button-table = Table
swu-button-leader = Staples and matchups

# The verdict
swu-verdict-staple = Staple
swu-verdict-played = Played
swu-verdict-niche = Niche
swu-verdict-unplayed = Unplayed
swu-verdict-untested = Untested
swu-play = **{ $verdict }**: in { $share } of { $format } decks, usually { $copies ->
        [one] one copy
       *[other] { $copies } copies
    }
swu-play-sideboard = **{ $verdict }**: in { $share } of { $format } decks, usually { $copies ->
        [one] one copy
       *[other] { $copies } copies
    }, mostly in the sideboard
swu-play-rare = **{ $verdict }**: in { $decks ->
        [0] none
       *[other] { $decks }
    } of { $of } { $format } decks
swu-play-untested = **{ $verdict }**: no tournament results since its release
swu-play-share = In **{ $share }** of { $format } decks
swu-past-format = { $period }-period { $format }
swu-run-by = Run by: { $names }
swu-printed = Grade of the printed card: { $grade } ({ $score } RE).
swu-printed-plays-better = It plays better than it reads: the grade of the printed card is { $grade } ({ $score } RE), yet decks keep choosing it.
swu-printed-plays-worse = It reads better than it plays: the grade of the printed card is { $grade } ({ $score } RE), yet few decks find room for it.
swu-namesakes-below = { $count ->
        [one] One more card is named { $name }: pick it below.
       *[other] { $count } more cards are named { $name }: pick one below.
    }

# The score
swu-button-score = Score
swu-score-line = **{ $score } RE** with its results: more than { $percentile } of { $format } cards
swu-no-score = Leaders and bases have no score.
swu-row-formula = Stats and text
swu-row-trends = What decks want of such cards
swu-row-printed = Printed card
swu-row-pull = Pull towards 0
swu-note-pull = The pull is no verdict: { $weight } of the printed score makes way for results.

# Which card is better
swu-top-untested = None of these has results yet, so they are in the order of the play forecast.
swu-compare-played = **{ $name }** is played more: in { $share } of decks, against { $other } for { $rival }.
swu-compare-proven = **{ $name }** has proved itself, in { $share } of decks. { $rival } has no results yet.
swu-compare-legal = **{ $name }** is the only one that may be played.
swu-compare-ahead-level = **{ $name }**, by its score alone: { $gap } RE more than { $rival }, which is played about as much.
swu-compare-ahead-untested = **{ $name }**, by its score alone: { $gap } RE more than { $rival }. Results cannot settle it yet.

# Searching
cmd-swu-search = Find cards by cost, aspect, trait, keyword or what they do
    .example = /swu search query:cost<=3 aspect:cunning does:draw
    .query = Terms such as cost<=3 aspect:cunning trait:rebel keyword:ambush does:draw
    .format = Only cards that are legal in this format
swu-search-found = **{ $count ->
        [one] One card
       *[other] { $count } cards
    }**, { $legal } legal in { $format }. The most played come first.
swu-search-none = No card meets all of these terms. Drop one. The card list goes up to { $set }.
swu-search-cut = Only the first { $count } are listed. Add a term to narrow it.
swu-search-too-long = A search may have { $limit } terms and values at most.
swu-search-unknown = “{ $term }” is not understood.
swu-search-help-terms = The terms are `cost`, `power`, `hp`, `aspect`, `type`, `arena`, `trait`, `keyword`, `does`, `when`, `set`, `rarity`, `is`, `name`. A minus leaves cards out (`-trait:rebel`), and a comma means or (`aspect:red,blue`).
swu-search-help-number = Give a number: `cost:3`, `cost<=3`, `power>4`, `hp:2-4`
swu-search-help-aspect = Give a colour, or one of: `vigilance`, `command`, `aggression`, `cunning`, `heroism`, `villainy`, `neutral`
swu-search-help-type = Choose from: `leader`, `base`, `unit`, `event`, `upgrade`, `ground`, `space`
swu-search-help-trait = No card has that trait. Write it in English, as in: `trait:rebel`, `trait:bounty hunter`
swu-search-help-keyword = These can be searched for: `ambush`, `bounty`, `exploit`, `fortify`, `grit`, `hidden`, `overwhelm`, `piloting`, `plot`, `raid`, `restore`, `saboteur`, `sentinel`, `shielded`, `smuggle`, `support`
swu-search-help-does = Give a token (`shield`), a keyword that is granted (`sentinel`), or one of: `draw`, `search`, `discard`, `mill`, `damage`, `indirect`, `defeat`, `capture`, `bounce`, `steal`, `removal`, `wipe`, `exhaust`, `ready`, `attack`, `heal`, `buff`, `debuff`, `recover`, `ramp`, `discount`, `create`
swu-search-help-when = Choose from: `played`, `piloted`, `attack`, `attack-ends`, `defense`, `defeated`, `deployed`, `action`, `bounty`, `regroup`, `you-play`
swu-search-help-set = Give a set's code, as in: `set:JTL`
swu-search-help-rarity = Choose from: `common`, `uncommon`, `rare`, `legendary`, `special`
swu-search-help-is = Choose from: `unique`, `staple`, `played`, `niche`, `unplayed`, `untested`
swu-search-help-name = A word by itself is looked for in cards' names, and none holds it. For anything else, write a term: `trait:rebel`, `keyword:ambush`, `does:draw`

# Cards in a message
menu-look-up-cards = Look up cards
swu-mentions-title = Cards in this message
swu-mentions-none = No card is named in that message. Put each name in double square brackets: `[[Boba Fett]]`.
swu-mentions-more = Only the first { $limit } names were looked up. Left out: { $count }.
