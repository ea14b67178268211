# Finding rosters and members
roster-first-name = Main
roster-unknown-roster = There is no roster "{ $typed }". This server has: { $names }. An officer can make another with `/roster create`.
roster-unknown-roster-none = There is no roster "{ $typed }", nor any other yet. Leave the option out, or make it with `/roster create`.
roster-unknown-member = No member is called "{ $typed }". `/roster show` lists them.
roster-ambiguous-member = "{ $typed }" fits several members. Pick one from the suggestions as you type, name the roster, or type one of: { $choices }.
roster-ambiguous-row = Several members are called { $name }, and the sheet does not say which one it means. Add an ID column. Nothing was changed.
roster-member-gone = That member is no longer there. `/roster show` lists the members.
roster-not-yours = { $name } is not linked to you, so only an officer can change that entry. If it is you, ask with `/me link`.
roster-own-name-taken = { $name } is already on the roster, but is not linked to you. If it is you, ask with `/me link`. If not, join under your own game name with `/me set name:`.

# Rules and limits
roster-bad-name = A name needs 1 to { $limit } characters.
roster-too-many-rosters = A server can have { $limit } rosters at most. Delete one with `/roster delete`.
roster-name-taken = There is already a roster called { $roster }. Choose another name, or change that one with `/roster rename`.
roster-gone = The roster { $roster } has been deleted. Undo that first: `/roster history` gives its number.
roster-full = { $roster } would pass the limit of { $limit } members. Remove some, or use a second roster. Nothing was changed.
roster-member-name-taken = { $roster } would have two members called { $name }. That needs a different game ID on each. Nothing was changed. To change the one who is there, use `/roster set`.
roster-id-taken = { $roster } would have two members with the game ID { $id }, one being { $name }. Nothing was changed. To change the one who is there, use `/roster set`.
roster-holdings-full = What is saved for { $name } would pass { $limit } KB. Remove something first.

# Files
sheet-empty = "{ $file }" is empty, or all its tabs are hidden. Save the sheet again and attach that.
sheet-damaged = "{ $file }" is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.
sheet-old-or-locked = "{ $file }" is an old .xls file, or has a password. Save it as .xlsx or .csv with no password.
sheet-not-a-sheet = "{ $file }" is not a spreadsheet, or its text is damaged. Attach an .xlsx, .csv or .tsv file; pictures and PDFs cannot be read.
sheet-unclear-separator = The columns of "{ $file }" cannot be told apart. It needs a header row, and commas, semicolons or tabs between the cells. Remove any lines above the header, or save it as xlsx.
sheet-unclosed-quote = Row { $row } opens a quotation mark that is never closed, which hides the rows below it. Remove or close it.
sheet-unpacked-too-large = "{ $file }" unpacks to more than { $limit } MB. Delete the tabs that are not needed, or save the one tab as CSV.
sheet-grid-too-large = "{ $file }" is past the limit of { $rows } rows, { $columns } columns, { $cells } cells or { $text } MB of text. Copy just the table into a new file.

# Sheets that hold no roster
import-no-header = No header row was found. The sheet needs a row such as `Name, Jessie, Jasser` or `Name, Hero, Skill`, in separate cells, with the members below it. `/roster export` gives one to fill in.
import-no-member-column = Row { $row } looks like the header, but has no column of members. List the members down one column, headed `Name`.
import-split-at = The cells were split at each "{ $separator }". If that is wrong, remove any lines above the header, or save the file as xlsx.
import-tab-key = tab
import-side-by-side = Row { $row } starts two tables side by side. Put one below the other, or import them one at a time.
import-no-members = There are no members below the header in row { $row }. Nothing was changed.
import-too-many = The sheet has more than { $limit } members, the most that a roster holds. Split it between rosters.
import-unknown-tab = The workbook has no visible tab "{ $typed }". It has: { $list }.
import-expired = This preview was already saved, was cancelled or has expired. Run `/roster import` again if you still need it.

# Typed values
roster-bad-roster-name = A roster's name cannot be just # and a number. Add a word.
roster-bad-id = "{ $typed }" is not a game ID. Copy the number from the profile in the game, or type `-` for none.
roster-heroes-hint = Write each hero before its levels: `Jessie 4★ Lv5, Jasser Lv3`.
roster-bad-level = { $hero }: "{ $typed }" cannot be read. Write stars (0 to 5) and skill (1 to 5) as `4★ Lv5`, or `yes`, `no`, or `?` to clear.
roster-hero-level = { $hero }: "{ $typed }" looks like the hero's own level. Give the level of its first expedition skill, 1 to 5.
roster-hero-needed = Say which hero with the `hero` option.
roster-stars-without-hero = `skill:0` means that the hero is not owned, so it cannot have stars. Leave one of them out.

# Own accounts
me-unknown-account = "{ $typed }" is not one of your accounts. `/me link` claims a member who is on the roster, and `/me add` makes a new one.
me-too-many-accounts = You can add up to { $limit } accounts yourself. An officer can add more with `/roster add`.
me-already-yours = { $name } is already linked to you. `/me show` opens it.
me-linked-to-another = { $name } is linked to someone else. An officer can change that with `/roster link`.

# Undo
history-unknown = The history has no change with that number. It keeps up to { $changes } changes, for { $days } days.
undo-nothing = There is nothing to undo.
undo-already = That change has already been undone. `/roster history` shows by whom.
undo-overtaken = { $name } was changed again later, and that would be lost. Undo the later change first: `/roster history` gives its number. Nothing was changed.
roster-no-longer-there = That roster is no longer there. `/roster list` shows the rosters.
roster-bad-troops = "{ $typed }" is not a troop level. Write the tier, the fire crystal level or both: `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = "{ $file }" has more than { $limit } visible tabs. Copy the one you need into a new file.
import-lists-too-long = The cells that list heroes hold more than 1 MB of text. Delete old answers, or split the sheet.
import-message-empty = That message has no file and no list. Choose a message with a sheet attached, or with a member on each line.
undo-member-changed = { $name } was changed again later, and that would be lost. Nothing was changed. `/roster undo change:{ $change } partly:true` undoes the rest and keeps the later changes.
