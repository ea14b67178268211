# The command line, which only an operator sees.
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
cli-lacks = { $language } lacks { $count ->
        [one] one text, which is
       *[other] { $count } texts, which are
    } shown in English.
cli-lacks-file = { $file }: the whole file ({ $count })
cli-lacks-keys = { $file }: { $keys }

# theorycrab doctor
doctor-ok = [ ok ] { $check }: { $detail }
doctor-warning = [warn] { $check }: { $detail }
doctor-failed = [FAIL] { $check }: { $detail }
doctor-check =
    .token = Token
    .install = Install settings
    .commands = Commands
    .database = Database
    .data = Data folder
    .fonts = Fonts
    .pack = Pack
    .publisher = Publisher
doctor-summary = { $count ->
        [one] One check failed. Mend it
       *[other] { $count } checks failed. Mend them
    } and run theorycrab doctor again.
doctor-token-ok = Discord knows it as { $name }. Invite it with { $invite }
doctor-unreachable = { $cause }. Check the network, and DISCORD_API_URL if it is set.
doctor-few-logins = Only { $count } of today's logins are left, and Discord resets the token after the last. Stop whatever keeps restarting the bot.
doctor-install-ok = Servers and users can both install it.
doctor-install-missing = In Discord's developer portal, under Installation, tick both User Install and Guild Install. Discord refuses the commands otherwise.
doctor-install-unknown = Discord did not say. In its developer portal, under Installation, both User Install and Guild Install should be ticked.
doctor-install-endpoint = Discord sends commands to another address, so the bot would never see them. In the developer portal, under General Information, empty Interactions Endpoint URL.
doctor-install-code-grant = The invite link cannot work. In the developer portal, under Bot, turn off Requires OAuth2 Code Grant.
doctor-commands-ok = All are registered.
doctor-commands-none = None is registered yet. Starting the bot registers them.
doctor-commands-differ = These differ from this release's: { $names }. Starting the bot registers them again.
doctor-database-failed = { $cause }. Check DATABASE_URL.
doctor-data-failed = { $path } cannot be written: { $cause }. Give the bot's user that folder, or name another in THEORYCRAB_DATA.
doctor-fonts-ok = Pictures can draw Chinese, Arabic, Thai and emoji.
doctor-fonts-missing = No font draws { $letters }, so pictures will number such names. On Debian, install fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji.
doctor-pack-age = { $file } is from { $date }, { $days ->
        [one] one day
       *[other] { $days } days
    } ago.
doctor-pack-sync = Refresh it with: theorycrab sync { $game }
doctor-pack-upgrade = A newer release may have newer data.
doctor-pack-bad = { $cause }. The built-in pack is used until you mend or delete the file.
doctor-publisher-skipped = { $address } was not tried, as THEORYCRAB_SYNC is off.
doctor-publisher-failed = { $address }: { $cause }. The present pack stays in use. Check the network, or give another address in { $setting }.
