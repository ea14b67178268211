# Commands
cmd-swu-deck = Check a deck: legality, curve, weakest cards and the swaps that winning decks make
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = A deck on swudb.com, swubase.com, sw-unlimited-db.com or swustats.net
    .file = A deck list as JSON or text
    .list = The list itself. Leave everything out to get a box to paste it in
    .format = Premier, or Twin Suns for a deck with two leaders
    .view = Every card's score instead of the overview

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

# Buttons and pickers
swu-button-every-card = Every card
