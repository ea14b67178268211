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

# The command line
cli-token-missing = DISCORD_TOKEN is not set. Copy the bot's token from https://discord.com/developers/applications (Bot, Reset Token) into the environment or .env, or try without one: theorycrab ask '/help'
cli-token-refused = Discord refused DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications (Bot, Reset Token) and set it again.
cli-gateway-closed = Discord closed shard { $shard } with code { $code }, after which it forbids connecting again. For 4010 and 4011, check THEORYCRAB_SHARDS and THEORYCRAB_SHARD_RANGE. For any other, upgrade theorycrab.
cli-shard-range = THEORYCRAB_SHARD_RANGE cannot be “{ $typed }”. Shards count from 0, and THEORYCRAB_SHARDS must give their number, as in THEORYCRAB_SHARDS=4 THEORYCRAB_SHARD_RANGE=0-1.
cli-dotenv = The .env file cannot be read. Write each line as NAME=value, with quotes around a value that has spaces.
cli-wrote = Wrote { $path }
cli-backup-exists = { $path } already exists. Give the backup a new name.
cli-backup-postgres = This database is in PostgreSQL. Back it up with pg_dump, or write it to a SQLite file with: theorycrab copy-database { $path }
cli-copy-no-source = There is no database to copy. Set DATABASE_URL to the one that the bot uses now.
cli-copy-not-empty = The target is not empty, so nothing was copied. Name a new file or an empty database.
cli-copied = Copied and checked { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }. To use the copy, set DATABASE_URL to its address.

chart-numbered = The picture cannot draw some names, so it numbers them: { $names }
