# Shared by the replies
spam-footer = SPAM { $version } · Unofficial, not affiliated with Ticroco. Cards, art and texts © Ticroco and the artists.
spam-credits = Real results: { $source }, { $date }. The model's base method: MetaBot.GG. Match rules: fan simulators and spamgame-wiki.com.
spam-model-note = These are model scores. They do not predict real win rates: see `/spam method`.
spam-fan-rules = This rule comes from fan simulators and has not been checked in the game.
spam-real = Real results: **{ $record }** ({ $source }, { $version })
spam-record = { $win } of { $games } games
spam-record-few = too few games for a rate ({ $games })
spam-verdict-proven = Proven: wins { $record }
spam-verdict-played = Played: wins { $record }
spam-verdict-estimate = Estimate { $estimate }
spam-rated = **{ $label } { $verdict }** · tier { $tier } · { $plan }
spam-results-note = Results of version { $version }, to { $date } ({ $source }). Few games count for less, and players' skill is mixed in.
spam-results-partial = Cards' totals leave out some decks' games, so they are smaller than the published ones.
spam-mark-changed = { $mark } Changed since { $version }, so its results may no longer hold.
spam-mark-no-results = { $mark } No results yet: its tier is the model's, and in a deck it counts as 50%.
spam-talents-by-model = Talents and Tox plans are the model's choice.
spam-damage-mix = Damage mix: { $shares }
spam-mean-resistances = Average resistances: { $shares }
spam-art-by = Art: { $artist }
spam-partly = { $name } is partly modelled. Not fully understood: { $parts }.
spam-ranked = **{ $rank }. Strength { $strength }** · tier { $tier } · index { $index } · { $plan }
spam-open-deck = Open a deck
spam-open-card = Open a card
spam-pointer = **{ $name }** is a SPAM card, not a Star Wars Unlimited one.
spam-pointer-button = Show it with /spam card
spam-hp = { $hp } HP
spam-on-crit = on a crit
spam-option = choice { $option }

# Mistakes
spam-unknown-card = No SPAM card is called "{ $typed }".
spam-known-cards = Type an English or French name, or a number. The cards are those of version { $version }.
spam-unknown-number = No card has number { $number } in version { $version }. Check the number, or type its name.
spam-retired-number = Card { $number } of version { $version } is no longer in the game.
spam-old-numbers = Read with the card numbers of { $version }, as { $current } lacks some of these and numbers the cards otherwise.
spam-left-out = **Left out:** { $reason }
spam-repeated-card = { $name } is there twice. A deck's cards must all be different.
spam-deck-size = A deck has { $size } cards, and you gave { $count }. Separate names with commas, or paste a code such as `DECK:2-44.1-56-85`.
spam-bad-slot = { $name } has no talent slot "{ $typed }". Its slots: { $talents }.
spam-slot-or-card = "{ $name } { $number }" could be a talent or two cards. Write { $name }.{ $number } for the talent, or put a comma between the cards.
spam-range-or-cards = "{ $typed }" could be a range or two cards. List the numbers one by one, with commas.
spam-one-talent = In a deck, { $name } can use only one talent. Keep one slot.
spam-collection-too-small = A deck needs { $size } cards, and this collection has { $count }. Add more with `/spam collection add:`, or search every card with `/spam best collection:false`.
spam-too-many-pins = A deck has { $size } cards, so { $count } cannot be pinned. Pin fewer.
spam-too-many-excluded = A deck needs { $size } cards, and your exclusions leave { $count }. Exclude fewer.
spam-pinned-and-excluded = { $name } is both pinned and excluded. Take it out of one list.
spam-best-one-source = Choose one set of cards: `cards`, a saved collection, or `collection:false` for every card.
spam-next-needs-collection = To find the card to get next, first save yours with `/spam collection add:`, or list them in `cards`.
spam-next-no-seat = With four cards pinned there is no room for a new one. Pin fewer.
spam-collection-talents-alone = `talents` applies to the cards in `add` or `cards`. List some there.
spam-unknown-artist = No artist is called "{ $typed }". `/spam artists` lists them.
spam-unknown-version = Version "{ $typed }" is not in the data. Choose from: { $versions }.
spam-same-version = Two different versions are needed. The data has: { $versions }.

# /spam card
spam-card-verdict = **Tier { $tier }** · model score { $score } out of 100
spam-card-results = **Tier { $tier }** · its decks win **{ $record }**
spam-card-no-results = **Tier { $tier } by the model**, which does not predict wins. There are no real results to rate it by yet.
spam-card-changed = It has changed since those games, which were played in { $version }.
spam-card-proven = Its proven decks
spam-card-figures =
    { $rarity } · { $element }
    Damage a turn: **{ $damage }**
    HP: { $hp }, worth **{ $effective }** with resistances
    Spamtons a turn: **{ $income }**
spam-card-axes = Each figure is the percentage of cards that this one beats.
spam-card-talent = The model's talent pick: **{ $name }** (slot { $slot }), { $gain } in its best decks
spam-card-no-talent = No talent makes a measurable difference in the model.
spam-card-decks = Best decks (it is in { $held } of the top { $leaders })
spam-card-tox = Innate Tox
spam-card-talents = Talents
spam-card-talent-counted = **{ $slot }. { $name }**
spam-card-talent-uncounted = **{ $slot }. { $name }** (not counted by the model)
spam-card-resistances = Resistances
spam-card-ability-damage = Damage: **{ $cast }** a cast, **{ $turn }** a turn
spam-card-before-points = Damage is the average against an average card, before element points. Ability names and texts are the publisher's, in French.
spam-income-title = Income
spam-income = Spamtons a turn: **{ $income }**. The average card gives { $mean }.
spam-income-note = Earned by each shop. The deck is this card and three average ones, plus the round's own Spamtons.
spam-overtime-title = Overtime
spam-overtime = From round { $first } it loses max HP each round. If it has gained none, it dies in round **{ $last }**.

# /spam deck
spam-deck-title = Model strength { $strength } · tier { $tier }
spam-deck-verdict = { $verdict } · tier { $tier }
spam-deck-played = Allowing for luck, its estimate is **{ $estimate }**.
spam-deck-unplayed = This deck has no record. The estimate is the mean of its cards' results, and is not a win rate.
spam-deck-figures =
    Index **{ $index }** (0 is an average deck, 100 the best)
    Damage { $damage } · durability { $durability }
spam-deck-plan =
    { $plan ->
        [none] Tox plan: **buy nothing**
        [berserk] Tox plan: **{ $name }**
        [heart] Tox plan: **{ $element } Heart**
        [aoe] Tox plan: **{ $name }** on { $carry }
        [vampirism] Tox plan: **{ $name }** on { $carry }
       *[tank] Tox plan: **{ $name }** on { $tank }
    }
spam-deck-cards = Cards and talents
spam-deck-swaps = Best single swaps
spam-deck-no-swap = No single swap makes it stronger.
spam-deck-try-swap = Try a swap
spam-deck-as-typed = Only typed talents
spam-deck-best-talents = Best talents
spam-deck-sums = Over a match of 8 to 12 turns: { $damage } damage, { $heal } healing, and { $harm } lost to its own abilities. Effective HP: { $pool }.

# /spam best
spam-best-title-all = Best decks of all cards
spam-best-title-typed = Best decks of these cards
spam-best-title-member = Best decks for { $name }
spam-best-none-proven = No proven deck can be built from these cards.
spam-best-one-away = One card away
spam-best-estimates = Unproven: estimates, not win rates
spam-best-losing = You could also build { $code }, but it wins only { $record }.
spam-best-stored = From the stored search of all { $decks } decks.
spam-best-exhaustive = Decks scored, with every plan and unlocked talent: { $decks }.
spam-best-shortlisted = All { $decks } decks were scored; talents were tried on the leading { $fitted }.
spam-best-no-talents = No talent is listed as unlocked, so none is used. Add them after a dot: `Lums.1.3`.
spam-best-all-cards = Every card
spam-best-my-cards = My collection
spam-pin-not-owned = { $name } is not in the collection, and is used because you pinned it.
spam-next-title = The card to get next
spam-next = **{ $name }** would take the best deck from { $today } to **{ $strength }**.
spam-next-estimate = an estimated { $estimate }
spam-next-proven = { $name } (proven)
spam-next-none = No single new card would beat the best deck, which is at { $today }.
spam-next-note = Each missing card was tried, without a talent, beside every three cards of the collection.

# /spam collection
spam-collection-title = { $name }'s SPAM collection
spam-collection-count = Cards: **{ $cards }** of { $all }. Talents unlocked: { $talents }.
spam-collection-start = Save at least { $size } cards to find your best deck: `/spam collection add:Pyro, Ephial, Lums, Amber`, or press Edit.
spam-collection-help = Unlocked talent slots go after a dot: `add:Lums.1.3`. `/me forget` erases the collection.
spam-collection-saved = Saved. Cards added: { $added }, removed: { $removed }.
spam-collection-not-replaced = Part of the list could not be read, so its cards were added and none was removed.
spam-collection-changed = The collection was changed after this form was opened, so nothing was saved. Cards in it now: { $count }. Press Edit again.
spam-collection-retired = Saved cards that this version lacks, and that are left out: { $count }.
spam-collection-best = Find the best deck
spam-collection-edit = Edit
spam-collection-form = SPAM collection
spam-collection-field = Every card, with talent slots after a dot

# /spam hit
spam-hit-title = Damage: { $damage }
spam-hit-roll = roll and base
spam-hit-raw = with points, crit, Berserk
spam-hit-shield = after { $shield }% Shield
spam-hit-resistance = after { $resistance }% resistance
spam-hit-capped = Resistance counts only up to { $cap }%, either way.
spam-hit-ether = Ether and element-less damage ignore resistance.
spam-hit-negative = Negative points count as 0.
spam-hit-note = Each point adds 10%. Each step is rounded, with halves going to the even number.

# /spam tiers and /spam artists
spam-tiers-title = SPAM card tiers, by real results
spam-tiers-title-model = SPAM card tiers, by the model
spam-tiers-none = No card fits all of those filters.
spam-tiers-note = Tier and model score, then the real win rate and its number of games ({ $source }, { $version }).
spam-tiers-partly = A star marks a card that is only partly modelled.
spam-artists-title = SPAM's artists: { $count }
spam-artists-open = An artist's page and cards
spam-artists-one = Cards illustrated by { $artist }: { $count }
spam-artists-all = All artists

# /spam patch
spam-patch-title = { $from } → { $to }: { $new } new, { $changed } changed, { $removed ->
        [0] none
       *[other] { $removed }
    } removed
spam-patch-rose = **Rose:** { $cards }
spam-patch-fell = **Fell:** { $cards }
spam-patch-renumbered = Cards with a new number: { $count }. Saved collections follow them. To use an older deck code, end it in @{ $version }.
spam-patch-note = Moves are in model score. A card can move without changing, as its partners and rivals do.
spam-change-added = New card
spam-change-removed = Removed from the game
spam-change-gains = Gains { $name }
spam-change-loses = Loses { $name }
spam-change-reworked = { $name }: new text
spam-change-choice = Now a choice
spam-change-no-choice = No longer a choice
spam-change-resistance = { $element } resistance
spam-change-talent = Talent { $slot }:
spam-change-text = Only its text changed

# /spam method
spam-method-title = How SPAM is scored
spam-method-heading-estimate = Ranked by real results
spam-method-estimate = Cards and decks are ranked by { $matches } matches that players sent in, from version { $version }. A card's record gets { $card_games } more games at 50%, so that a lucky few count for little. A deck starts at the mean of its four cards, worth { $deck_games } games, and its own record is added to that. A proven deck has won more than half of its games.
spam-method-heading-real = How far to trust it
spam-method-real = For a deck with no record, the estimate is a weak guide. With each deck's own games left out, its rank correlation with { $deck_count } real win rates is **{ $estimate }** (1 is perfect, 0 is chance). The model's is **{ $decks }**, so it only picks talents and Tox, and rates cards that have no results. Players' skill is mixed in, and most decks that were played have three cards of one element: odd mixes are untested.
spam-method-heading-strength = The model's deck strength
spam-method-strength = The deck plays 8 to 12 turns against an average opponent, casting whatever is ready, and shops for one family of Tox. Strength is the square root of damage × durability, plus up to 10% for control. The index runs from 0, the average deck ({ $mean }), to 100, the best ({ $best }). Tiers start at 80 (S), 55 (A), 30 (B) and 0 (C).
spam-method-heading-opponent = Its average opponent
spam-method-heading-search = Its search
spam-method-search = All { $scored } decks are scored under every Tox plan, without talents. Every mix of talents is then tried on { $fitted } leading decks. A beam search alone misses { $missed } of the best { $kept }.
spam-method-heading-cards = Its card scores
spam-method-cards = Half is the card alone: damage, durability and utility. Half is how often and how high it sits in the best { $kept } decks. S is the top 10% of cards, A the next 20%, B the next 40%, C the next 20%.
spam-method-heading-limits = What it leaves out
spam-method-limits = No card ever dies, so targeting, Taunt and focus fire count for nothing, and fragile cards that grow look better than they are. Also left out: reactive Tox such as Phoenix and Reflection, talents set off by deaths, kills or hits, debuffs on enemies, the opponent's purchases, and terrain. Decks built for long matches are undervalued.

# The command line
spam-sync-reading = Reading SPAM's cards
spam-searching = Scoring every SPAM deck
spam-sync-current = SPAM is up to date, at version { $version }.
spam-sync-done = SPAM { $version }: { $cards } cards; { $new } new, { $changed } changed, { $removed } removed; { $partly } partly modelled. Every deck was scored again.
spam-sync-schema = { $file } has schema { $schema }, which this build cannot read. The old cards stay; update theorycrab.
spam-sync-short = The new file has { $cards } cards and the pack has { $known }, so it looks cut short. The old cards stay.
spam-export-format = SPAM has no formats. Leave out --format.
spam-results-unknown = The results name ids that no known card has, and these are left out: { $ids }.
spam-calibrated =
    SPAM { $version }: { $scored } decks scored, talents fitted to { $fitted }.
    Best: { $best }, { $deck }.
    Beam alone: { $beam }; it misses { $missed } of the best { $kept }.
    Random decks: mean { $mean }, top tenth above { $tenth }.
    The estimate's Spearman with { $compared } real decks, each with its own games left out: { $estimate }.
    The model's Spearman with real win rates: { $cards } for cards, { $decks } for decks.
    The pack was written.

# Buttons and columns
spam-view-summary = Summary
spam-view-abilities = Abilities
spam-view-chart = Chart
spam-view-rounds = Income and overtime
spam-view-turns = Damage by turn
spam-view-decks = Best decks
spam-view-next = Card to get next
spam-view-changes = Changes
spam-view-scores = Who rose and fell
spam-sort-results = By results
spam-sort-model = By the model
spam-column-round = Round
spam-column-turn = Turn
spam-column-card = Card
spam-column-cards = Cards
spam-column-deck = Deck
spam-column-loss = Loses
spam-column-left = Max HP
spam-column-damage = Damage
spam-column-total = Total
spam-column-talents = Tal
spam-column-gain = Gain
spam-column-tier = Tier
spam-column-score = Score
spam-column-win = Win
spam-column-games = n
spam-column-artist = Artist
