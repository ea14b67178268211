# Commands
cmd-swu-deck = Check a deck: legality, its chance against the field, its matchups and swaps to try
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = A deck on swudb.com, swubase.com, sw-unlimited-db.com or swustats.net
    .file = A deck list as JSON or text
    .list = The list itself. Leave everything out to get a box to paste it in
    .format = Premier, or Twin Suns for a deck with two leaders
    .view = Every card, every matchup, or how it differs from the usual build
    .save = Save it under this name. Only you see your saved decks
    .saved = One of your saved decks

# Decks
swu-deck-form = Check a deck
swu-deck-field = Deck list or link
swu-deck-field-example = JSON, a Melee export, a picklist, or lines such as: 3 System Shock
swu-deck-one-source = Give only one of `link`, `file`, `list` and `saved`.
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
swu-deck-kinds = Units { $units }, events { $events }, upgrades { $upgrades }. Mean cost { $mean }:
swu-deck-off-aspect = Off aspect, at 2 more for each missing icon: { $names }
swu-deck-mean = Mean score: { $score } RE a card.
swu-swaps-title = Swaps to try
swu-swaps-none = The results support no swap.

# Buttons and pickers
swu-button-every-card = Every card

# What was left out of a list
swu-line-unknown-text = “{ $line }” is neither a card nor a known heading. Remove it, or write `Deck`, `Sideboard` or `Maybeboard`.
swu-line-unknown-key = “{ $line }” is under the unknown key “{ $name }”. Move it to `deck` or `sideboard`.
swu-line-no-count = “{ $line }” may be a card or the deck's title. Give it a count, or remove it.
swu-line-set-aside = Not counted, as a maybe or a comment: “{ $line }”
swu-line-token = Not counted, as a token: “{ $line }”
swu-link-missing-or-private = { $site } shows no such deck, which is also its answer for a private one. Make it public and check the link, or run `/swu deck` alone and paste its export.
swu-link-missing-or-down = { $site } gave an error, as it does when there is no such deck. Check the link, or run `/swu deck` alone and paste its export.
menu-check-deck = Check deck
swu-message-no-deck = That message holds no deck list, deck link, or text or JSON file.

# Against the field
swu-deck-chance = **{ $chance } to win a match** against the current field
swu-deck-best = Best against: { $matchups }
swu-deck-worst = Worst against: { $matchups }
swu-deck-col-chance = Win
swu-deck-col-field = Field
swu-deck-no-review = A chance to win needs a whole deck, with one leader and one base, in Premier or Eternal.
swu-deck-unknown-archetype = No recent tournament deck has this leader and base, so the chance is a rough guess.
swu-deck-unseen = { $count ->
        [one] One of its cards has no results, and counts as average.
       *[other] { $count } of its cards have no results, and count as average.
    }
swu-deck-results-to = Tournament results up to { $date }
swu-deck-distance = { $count ->
        [0] It holds the whole usual { $name } build.
        [one] It lacks one card of the usual { $name } build.
       *[other] It lacks { $count } cards of the usual { $name } build.
    }
swu-deck-no-build = There are too few recent { $name } lists to compare it with ({ $lists }).
swu-swaps-note = Decks with the new card win more. Shares are of the { $lists } lists of this archetype that play so many, recent winners counting most.
swu-deck-scores-note = RE rates each card alone, with this leader and base. Decks is the share of the leader's tournament decks that play it.
swu-button-changes = Changes
swu-button-open-build = Usual build

# Saved decks
cmd-swu-decks = The decks that you saved, to open or delete
    .example = /swu decks
    .delete = The saved deck to delete
swu-saved-title = Your decks
swu-saved-none = You have no saved decks. Save one with `/swu deck save:NAME`.
swu-saved-private = Only you see them, in any server. `/me forget` erases them.
swu-saved-unknown = You have no deck named “{ $name }”.
swu-saved-names = Yours are: { $names }
swu-saved-bad-name = A deck's name needs a letter or a digit, and may have { $limit } characters.
swu-saved-full = You already have { $limit } decks, so this one was not saved. Delete one with `/swu decks delete:NAME`, or save over one.
swu-saved = Saved as “{ $name }”, for you alone.
swu-saved-replaced = Saved as “{ $name }”, in place of your earlier list.
swu-saved-deleted = “{ $name }” is deleted.
swu-saved-restored = “{ $name }” is back as it was.
swu-saved-changed-since = Nothing was changed, as “{ $name }” has been saved again since. Open it from `/swu decks`.
swu-saved-deleted-since = Nothing was changed, as “{ $name }” has been deleted since.
swu-pick-open-deck = Open a deck
swu-button-delete = Delete
swu-button-undo = Undo

# The odds of a draw
cmd-swu-odds = The chance of drawing some cards by a turn, with and without a mulligan
    .example = /swu odds copies:3 turn:4
    .copies = How many of the wanted cards the deck holds
    .turn = By which turn; 1 is the opening hand
    .need = At least how many; 1 unless you say otherwise
    .size = The cards in the deck; 50 unless you say otherwise
    .hand = The opening hand, if your base changes it from 6
    .deck = A saved deck, to count the cards in
    .cards = Which of its cards, as search terms: cost<=2 type:unit
swu-odds-title = At least { $need } of { $copies } in { $size } cards
swu-odds-chance = **{ $chance }** by turn { $turn }, keeping your first hand.
swu-odds-mulligan = **{ $chance }** if you mulligan a hand with { $keep ->
        [one] none of them
       *[other] fewer than { $keep } of them
    }.
swu-odds-col-turn = Turn
swu-odds-col-seen = Seen
swu-odds-col-keep = Keep
swu-odds-col-mulligan = Mulligan
swu-odds-note = { $hand } cards to start, then 2 each turn, and no other draws. Those that you make resources count as drawn.
swu-odds-which = Say how many of the cards the deck holds, as in `/swu odds copies:3 turn:4`. Or leave `copies` out, and give a saved `deck` and its `cards`, such as `cost<=2 type:unit`.
swu-odds-none = No card of that main deck meets “{ $terms }”.
swu-odds-too-many = A deck of { $size } cannot hold { $copies } of them. Lower `copies` or raise `size`.
swu-odds-too-few = You cannot draw { $need } of only { $copies }. Lower `need`.
