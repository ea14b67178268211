# Errors that any command can meet
error-internal = Sorry, something went wrong on our side. Please try again.
error-database = The bot's database is busy or full, so this was not done. Try again in a moment; if it keeps happening, tell whoever runs the bot.
error-stale = This button or command is out of date. Run the command again.
error-guild-only = This works only in a server that has added the bot.
error-officers-only = Only officers can do this: members with Manage Server, or with the role set in `/settings officer-role`.
error-busy = The bot is busy with other calculations. Try again in a few seconds.
error-too-fast = That is a lot of heavy requests in a row. Try again in { $seconds } s.
error-file-too-large = “{ $file }” is larger than the limit of { $limit } MB. Remove pictures and unused tabs, or save it as CSV.
error-file-unreadable = “{ $file }” could not be opened. Check the file and attach it again.
error-form-needed = This needs more. Run the command again with:
error-command-unknown = There is no command “{ $typed }”. `/help` lists them all.
error-subcommand = Follow `/{ $command }` with one of: { $choices }.
error-option-missing = `{ $option }` is required. `/help { $command }` has an example.
error-option-unknown = No option takes “{ $typed }”. `/help { $command }` lists the options.
error-option-repeated = `{ $option }` is given twice. Keep one.
error-option-too-long = `{ $option }` is too long. It takes up to { $limit } characters.
error-option-integer = `{ $option }` takes a whole number from { $min } to { $max }, not “{ $typed }”.
error-option-number = `{ $option }` takes a number from { $min } to { $max }, not “{ $typed }”.
error-option-choice = `{ $option }` cannot be “{ $typed }”. Choose from: { $choices }.
error-option-mention = `{ $option }` takes a mention or a Discord ID, not “{ $typed }”.

# Names
name-corrected = Read “{ $typed }” as { $name }.
name-suggestions = Did you mean: { $names }?
name-data-date = The data is from { $date }, so anything newer is missing.

# Replies
page-previous = Previous
page-next = Next
reply-cut = The rest does not fit in one message.

chart-numbered = The picture cannot draw some names, so it numbers them: { $names }
