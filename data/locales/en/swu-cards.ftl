# Commands
cmd-card = A Star Wars Unlimited card: its score point by point, legality and tournament results
    .example = /card name:Boba Fett
    .name = An English name, a number (JTL 189) or a nickname (Boba3, ECL)
    .leader = Score it for this leader; a colour names the base (Yellow Boba)
    .format = Premier unless the card is outside it
    .view = Details or a chart instead of the overview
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
cmd-swu-curve = The stats that played units have at each cost
    .example = /swu curve
    .format = Premier unless you say otherwise
    .view = A chart instead of the table

# A card
swu-verdict = **{ $score } RE, { $grade }**: better than { $percentile } of { $format } cards
swu-row-results = Tournament play
swu-row-no-results = No results yet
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
swu-unplayed = In none of { $decks } decks.
swu-share = In **{ $share }** of decks ({ $decks } of { $of })
swu-copies = { $copies } copies a deck, { $main } of them in the main deck
swu-partners = Played with: { $names }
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
