# Commands
cmd-swu-build = A list to play, from an archetype's recent winning decks, with files for swudb and Melee
    .example = /swu build leader:Yellow Boba
    .leader = A leader, with its base if you like (Yellow Boba, Lando Lake Country)
    .base = A base or its colour. The most played one unless you say otherwise
    .format = Premier unless the leader is outside it
cmd-swu-matchup = Who wins between two archetypes or saved decks
    .example = /swu matchup first:Boba Lake Country second:Blue Ahsoka
    .first = An archetype (Yellow Boba), or a deck that you saved
    .second = Its opponent
    .format = Premier unless you say otherwise
cmd-swu-pick = What to bring to a tournament: the best archetypes against the field
    .example = /swu pick field:Yellow Boba 30, Ahsoka 20
    .field = The decks that you expect, and how many. The current field unless you say otherwise
    .format = Premier unless you say otherwise

# Archetypes
swu-blue = Blue
swu-green = Green
swu-red = Red
swu-yellow = Yellow
swu-unknown-base = No base matches “{ $typed }”. Use its English name, or a colour such as `yellow`.
swu-suspended-mark = † suspended in { $format }
swu-skill-note = These figures come from tournaments, where better players also bring better lists. Player skill is mixed in.
swu-no-matches = There are no tournament lists for { $format }. Try Premier or Eternal.
swu-no-lists = There are too few recent tournament lists of { $name }. `/swu meta view:archetypes` shows what is played.
swu-no-lists-on-base = There are too few recent tournament lists of { $name }. That leader is played as: { $others }.
swu-archetype-share = { $decks ->
        [one] One deck
       *[other] { $decks } decks
    }, **{ $share }** of the field
swu-leader-on-any-base = { $name } on any base: won { $rate }, decks { $decks }
swu-tables-any-base = The cards and matchups below are those of the leader on any base.
swu-grid-samples = Matches behind each figure
swu-blend = The format's own results count for { $share }, by their size. Premier's stand in for the rest.

# A build
swu-build-answer = **{ $main } cards and a sideboard of { $side }, legal in { $format }**, from { $lists ->
        [one] one tournament list
       *[other] { $lists } tournament lists
    }.
swu-build-few-lists = **That is too few lists to trust.** Take it as a starting point.
swu-build-eternal = { $name } cannot be played in Premier ({ $status }), so this list is for Eternal.
swu-build-barred = { $name } cannot be played in { $format }: { $status }. Choose another leader or format.
swu-build-core = Core ({ $cards })
swu-build-flexible = Flexible ({ $cards })
swu-build-side = Sideboard ({ $cards })
swu-build-note = Recent and winning lists count most. A card is core when { $share } of them play that many copies. A flexible card shows its share.
swu-build-accuracy = On average, a build held { $share } of each of { $lists } later lists.
swu-pick-other-base = The same leader on another base
swu-button-results = Results and matchups
swu-button-build = Build
swu-button-build-of = Build: { $name }

# A matchup
swu-matchup-title = { $first } against { $second }
swu-matchup-answer = { $name } wins **{ $chance }** of the time.
swu-matchup-favoured = It is the favourite: likely { $low } to { $high }.
swu-matchup-unfavoured = It is the underdog: likely { $low } to { $high }.
swu-matchup-close = Too close to call: likely { $low } to { $high }.
swu-matchup-record = The real record of these archetypes is { $wins }-{ $losses }, in { $matches ->
        [one] one match
       *[other] { $matches } matches
    }.
swu-matchup-never-met = These archetypes have not met in the results, so this rests on how each did against others.
swu-matchup-mirror = Both are the same archetype, so only the lists can differ.
swu-matchup-unseen = { $share } of the cards of { $name } have no Premier results yet, so the chance is pulled towards even.
swu-matchup-partial = The saved deck “{ $name }” needs one leader, one base and at least 40 cards. Complete it and save it again.

# What to bring
swu-pick-title = What to bring
swu-pick-answer = **{ $name }** does best: it should win **{ $chance }** of its matches.
swu-pick-own-field = Your field: { $field }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
swu-pick-current-field = The current field: { $field }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
swu-pick-note = Only legal archetypes with 20 lists or more are ranked. A gap of a few points is within the noise, so bring the deck that you know.
swu-pick-none = No legal archetype has the 20 tournament lists that a ranking needs. `/swu meta` shows what is played.
swu-pick-open-build = Show a build
swu-col-chance = Chance
swu-field-too-long = A field can name { $limit } archetypes at most. Leave out the rarest.
swu-field-no-number = “{ $typed }” has no number. Give every archetype one, or none, as in `Yellow Boba 30, Ahsoka 20`.
swu-field-empty = The field is empty. Name the decks that you expect, as in `Yellow Boba 30, Ahsoka 20`.

# How well it works
swu-method-who-wins = Who wins a match
swu-method-matches = A separate model weighs each deck's leader, base and cards. Its favourite won { $share } of { $matches } later matches, from { $from }, that it had not seen:
swu-method-log-loss = Log loss, where lower is better: { $loss }. The leaders' head-to-head table has { $table }, and a coin { $coin }.
swu-col-said = Said
swu-col-matches = Matches

# At the command line
swu-matches-refitted = Match model: the new weights passed their gate and are in use.
swu-matches-rejected = Match model: the new weights failed their gate, so the old ones stay. Builds and records are up to date.
swu-matches-too-few = Match model: the weights stay. A refit needs lists from two weekends, which each sync keeps in the data folder.
swu-calibrate-matches = On { $matches } matches from { $from }, fitted before them: log loss { $loss }, leaders' table { $table }, coin { $coin }
swu-calibrate-band = Favourites given { $predicted } won { $won } of { $matches }
swu-calibrate-same = The accepted fits are those already saved, so nothing was written.
swu-sync-limited = GitHub limits how much may be fetched. What has arrived is kept, and the next sync carries on. Minutes to wait: { $minutes }.
swu-sync-set-token = Set THEORYCRAB_GITHUB_TOKEN to raise the limit.
swu-sync-bad-token = GitHub refused THEORYCRAB_GITHUB_TOKEN. Replace the token, or remove the setting.
swu-predict-unreadable = { $file } cannot be opened: { $cause }
swu-predict-bad-line = { $file }, line { $line }: { $cause }. Each line must be a JSON object with the decks a and b, each with leader, base, main and side.
swu-predict-empty = { $file } holds no match. Write one a line, as a JSON object with the decks a and b.
