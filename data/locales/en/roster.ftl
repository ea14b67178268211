# The words of an exported sheet. Each must be one that the import knows.
sheet-name = Name
sheet-id = ID
sheet-troops = Troop level
sheet-stars = stars
sheet-skill = skill
roster-owned = yes
roster-not-owned = no

# The internet domain of the language's country. It tilts the guess at an old text file's code page.
sheet-country = uk

# Buttons and columns
roster-button-show = Show roster
roster-button-export = Export
roster-button-delete = Delete
roster-button-cancel = Cancel
roster-button-undo = Undo
roster-button-redo = Redo
roster-button-back = Back
roster-button-details = Details
roster-column-hero = Hero
roster-column-heroes = Heroes
roster-column-member = Member
roster-column-members = Members
roster-column-roster = Roster
roster-column-skill = Skill
roster-column-stars = Stars
roster-and-more = { $list } and { $count } more
roster-marks = `+` added · `~` changed · `-` removed

# Rosters
roster-list-title = Rosters
roster-empty = Nobody is here yet. An officer can bring a sheet with `/roster import`, and anyone can join with `/me set`.
roster-count = **{ $count } { $count ->
        [one] member
       *[other] members
    }**, { $linked } linked to Discord (@)
roster-show-hint = `/roster show member:` gives one member's heroes, and `/roster who` one hero's holders.
roster-missing-heroes = (!) Kept, but missing from the current hero data and so left out of plans: { $list }
roster-is-default = { $roster } is the default: commands use it unless you name another.
roster-created = Created. Fill it with `/roster import`, `/roster add` or `/roster move`, naming this roster.
roster-created-first = Created, as the default roster. Fill it with `/roster import` or `/roster add`.
roster-renamed = Renamed { $old } to { $new }
roster-delete-title = Delete { $roster }?
roster-delete-warning = Its **{ $count } { $count ->
        [one] member
       *[other] members
    }** and its rallies go with it. `/roster undo` can bring them back.
roster-deleted = Deleted, with { $count } { $count ->
        [one] member
       *[other] members
    }.
roster-exported = { $count } { $count ->
        [one] member
       *[other] members
    }. Edit the file and bring it back with `/roster import`.
roster-who-title = Who has { $hero }
roster-who-count = **{ $count }** of { $total } on { $roster }
roster-who-rest = Not owned: { $lacking } · Nothing saved: { $unknown }

# Members
roster-profile-roster = Roster { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = No heroes saved yet.
roster-profile-not-owned = Not owned: { $list }
roster-profile-games = Also saved: { $list }
roster-added = **Added.**
roster-saved = **Saved:** { $list }
roster-unchanged = Nothing differs from what is saved.
roster-moved = Moved { $count } { $count ->
        [one] member
       *[other] members
    } to { $roster }
roster-removed = Removed { $count } { $count ->
        [one] member
       *[other] members
    }
roster-bare-is-skill = Plain numbers were read as skill levels. For stars, write 4★ or 4 stars.
roster-diff-name = name { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = { $game } data
roster-form-heroes = A hero a line; "no" if not owned, ? to clear
roster-form-example = Jessie 4 stars Lv5, Jasser Lv3, Patrick no

# Own accounts
me-none-title = You are not linked to a member yet
me-none = If an officer has already listed you, use `/me link`. If not, join now.
me-button-join = Join the roster
me-button-edit = Edit as text
me-button-approve = Approve (officers)
me-button-forget = Erase my data
me-button-forget-everywhere = Erase on every server
me-pick-hero = Pick a hero to set
me-pick-skill = { $hero }: first expedition skill
me-pick-stars = { $hero }: stars
me-pick-account = Switch account
me-choice-skill = Skill level { $level }
me-choice-stars = { $level }★
me-choice-not-owned = I don't have this hero
me-form-name = Your name in the game
me-form-id = Your game ID
me-link-title = Waiting for an officer
me-link-request = { $user } asks to be linked to **{ $name }** on { $roster }. Once an officer approves, they can change or erase that entry.
me-forget-title = Erase your data on this server?
me-forget-title-everywhere = Erase your data on every server?
me-forget-accounts = These members go, with all they hold in every game: { $list }.
me-forget-no-accounts = No member is linked to you. If an officer listed you, use `/me link` first, or that entry will stay.
me-forget-warning = You are also erased from the history and from events' sign-ups, the armies and decks that you saved are deleted, and your language choice is reset. **This cannot be undone.**
me-forget-elsewhere = You also have data on { $count } other { $count ->
        [one] server
       *[other] servers
    }.
me-forgotten-title = Your data is erased
me-forgotten = { $count } { $count ->
        [one] member
       *[other] members
    }, your place in the history and your language choice are gone.

# History
history-title = Roster history
history-empty = Nothing has been changed yet.
history-pick = See a change in full
history-kept = Up to { $changes } changes by officers and as many by members are kept, for { $days } days.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (undone)
history-forgotten = A forgotten user
history-create = Created { $roster }
history-default = Made { $roster } the default
history-delete = Deleted { $roster } and { $count } { $count ->
        [one] member
       *[other] members
    }
history-add = Added a member to { $roster }
history-remove = Removed { $count } { $count ->
        [one] member
       *[other] members
    }
history-move = Moved { $count } { $count ->
        [one] member
       *[other] members
    } to { $roster }
history-set = Changed a member of { $roster }
history-link = Changed a Discord link on { $roster }
history-import = Imported into { $roster }, affecting { $count } { $count ->
        [one] member
       *[other] members
    }
history-holdings = Saved { $game } data for { $count } { $count ->
        [one] member
       *[other] members
    }
history-undo = Undid #{ $change }
history-redo = Redid #{ $change }
undo-done = Undone
undo-redone = Redone
undo-effect = Members brought back: { $added } · changed back: { $changed } · removed: { $removed }
undo-someone-elses = **That change was someone else's.** If you meant one of yours, press Redo, then pick it in `/roster history`.

# Import
import-preview-title = Import into { $roster }?
import-saved-title = Imported into { $roster }
import-cancelled = Import cancelled: nothing was changed
import-not-saved = Nothing is saved until you confirm.
import-see-names-first = Not saved yet: this would remove members, so check their names first.
import-roster-changed = **Not saved: the roster changed after the preview.** Check this new one and confirm again.
import-button-confirm = Confirm
import-button-confirm-removal = Confirm, and remove { $count }
import-button-changes = All changes
import-button-review = See all names to go on
import-button-notices = All notices
import-counts = **{ $count } { $count ->
        [one] member
       *[other] members
    } read:** { $added } new, { $changed } changed, { $same } unchanged.
import-to-remove = **To remove ({ $count }):** { $list }
import-removed = **Removed ({ $count }):** { $list }
import-added = **New:** { $list }
import-changed = Changed
import-notices = Notices
import-notice = Row { $row }: { $text }
import-column-row = Row
import-more = …and { $count } more.
import-kept = Kept, though not in the sheet: { $count }. `replace:true` would remove them.
import-namesakes = **Same name, another game ID** ({ $count }): { $list }. They count as different members, so check the IDs.
import-how-read = How it was read
import-header = Header in row { $row }.
import-header-on-tab = Tab "{ $tab }", header in row { $row }.
import-misspelt-columns = **Ignored, perhaps misspelt:** { $list }
import-ignored-columns = Ignored columns: { $list }
import-unheaded-columns = Ignored for having no header: column { $list }
import-total-rows = Skipped as totals: row { $list }
import-other-tabs = Tabs not read (choose one with `sheet`): { $list }
import-code-page = Text read as { $name }. If names look wrong, save the file as xlsx.
import-unit-stars = stars
import-unit-skill = skill levels
import-unit = Plain numbers: **{ $unit }**.
import-unit-from-title = Plain numbers: **{ $unit }**, going by the text above the header. The `unit` option overrides that.
import-unit-from-headers = Plain numbers, as their headers say: { $list }.
notice-unreadable_value = "{ $value }" is unclear, so it was left out.
notice-unknown_hero = "{ $value }" is not a hero, so it was left out.
notice-hero_level_not_skill = "{ $value }" is a hero level, not a skill (1 to 5). Read as owned.
notice-skill_needs_4_stars = { $value }: skill 5 needs 4 stars. Kept as given.
notice-duplicate = Repeats { $value }. This later entry counts.
notice-missing_name = No name, so the row was skipped.
notice-missing_hero = A level with no hero was left out.
notice-unit_assumed = Plain numbers were taken as skill levels. If they are stars, import with `unit:stars`.
notice-conflicting_values = The cells for { $value } disagree. The last level given counts.
notice-ambiguous_name = Several members are called { $value } and the row has no ID, so it was skipped.
notice-name_too_long = "{ $value }" is too long for a name, so the row was skipped.

# Claims
claims-title = Link requests
claims-none = Nobody is waiting. A member asks with `/me link`.
claims-count = **{ $count } waiting.** Decline any that are wrong, then approve the rest.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (claimed by several: decline the wrong one)
claims-later = Shown after these: { $count }.
claims-warning = A linked user can change or erase that entry.
claims-decline = Decline a request
claims-button-approve = Approve { $count }
claims-button-review = Link requests (officers)
claims-approved = **Linked { $count } { $count ->
        [one] member
       *[other] members
    }.**
claims-skipped = Left alone, as they were settled, declined or claimed by someone else since: { $count }.

# Troops, lists and actions that are out of date
roster-profile-troops = Troops: **{ $level }**
roster-diff-troops = troops { $change }
roster-from = From { $roster }: { $list }
roster-button-form = Open the form again
roster-stale-form-title = Not saved
roster-stale-form = The heroes of **{ $name }** changed while the form was open, and saving it would lose that change.
roster-stale-form-typed = You typed: { $typed }
roster-stale-delete = **Not deleted: the roster changed after that button was made.** The last change:
roster-stale-link = Nothing was linked: { $name } has changed since that request. If it still stands, use `/roster link`.
undo-partly = Whatever was changed again later was kept.

# How a sheet was read
menu-roster-import-message = Import roster
import-message = message
import-bare-list = There is no header, so each line was read as a name.
import-no-heroes = **No heroes were read.** Saved heroes stay as they are.
import-doubtful-columns = **Left out, as they may measure something else:** { $list }. To read one, head it with just the hero and `stars` or `skill`.
sheet-total-skipped = Row { $row } was skipped as a total. If “{ $label }” is a member, put an apostrophe before the name.
notice-hidden_row = "{ $value }" is hidden or filtered out, so the row was skipped.
notice-struck_out = "{ $value }" is struck out, so it was left out.
notice-divider = "{ $value }" looks like a section's title, so the row was skipped.
notice-row_numbers = "{ $value }" only numbers the rows, so it was not read as game IDs.
notice-unclear_dates = The dates of { $value } can be read two ways. They were read month first, which makes this the latest answer.
