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
roster-member-name-taken = { $roster } would have two members called { $name }. That needs a different game ID on each. Nothing was changed.
roster-id-taken = { $roster } would have two members with the game ID { $id }, one being { $name }. Nothing was changed.
roster-holdings-full = What is saved for { $name } would pass { $limit } KB. Remove something first.

# Files
sheet-empty = "{ $file }" is empty, or all its tabs are hidden. Save the sheet again and attach that.
sheet-damaged = "{ $file }" is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.
sheet-old-or-locked = "{ $file }" is an old .xls file, or has a password. Save it as .xlsx or .csv with no password.
sheet-not-a-sheet = "{ $file }" is not a spreadsheet, or its text is damaged. Attach an .xlsx, .csv or .tsv file; pictures and PDFs cannot be read.
sheet-unclosed-quote = Row { $row } opens a quotation mark that is never closed, which hides the rows below it. Remove or close it.
sheet-unpacked-too-large = "{ $file }" unpacks to more than { $limit } MB. Delete the tabs that are not needed, or save the one tab as CSV.
sheet-grid-too-large = "{ $file }" is past the limit of { $rows } rows, { $columns } columns or { $cells } cells. Copy just the table into a new file.
