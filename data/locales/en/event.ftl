area-event = Events
    .about = Sign-ups, reminders and attendance, for any game.

cmd-event = Events, with sign-ups and reminders
cmd-event-create = Create an event that posts its sign-up and reminders in this channel
    .example = /event create name:Fortress when:fri 14:00 every:1w remind:30m,5m,0
    .name = Any name, or one of the game's usual events
    .when = In UTC unless you name a zone: 2027-01-09 14:00, sat 14:00, 14:00, in 90m
    .every = How often it repeats, such as 48h or 2w. Leave it out for one time only
    .remind = How long before the start to remind, such as 30m,5m,0. The default is 30m,5m
    .role = The role that reminders ping. Without one they ping the members with a seat
    .rallies = The saved rallies to plan for it, separated by commas
    .roster = The roster whose members should answer. Leave it out for the default
cmd-event-list = List the coming events
    .example = /event list
cmd-event-show = Show an event and who has signed up
    .example = /event show name:Castle
    .name = The event
cmd-event-edit = Change an event, move it to this channel, or resume a paused one
    .example = /event edit name:Castle remind:1h,10m
    .name = The event
    .when = The new time of the coming occurrence. Later ones follow from it
    .every = How often it repeats, such as 48h or 2w, or none
    .remind = How long before the start to remind, such as 30m,5m,0, or none
    .role = The role that reminders ping
    .no_role = Ping the members with a seat instead of a role
    .rallies = The saved rallies to plan for it, separated by commas, or none
    .roster = The roster whose members should answer
    .rename = A new name
    .here = Post in this channel from now on
cmd-event-skip = Skip the coming occurrence of a repeating event
    .example = /event skip name:Castle
    .name = The event
cmd-event-cancel = Cancel an event, with all its reminders and repeats
    .example = /event cancel name:Castle
    .name = The event
cmd-event-attendance = Show who said what over the last occurrences, or export it
    .example = /event attendance name:Castle
    .name = The event. Leave it out for all of them
    .last = How many occurrences to show. The default is 8
    .format = Send it as a file of this kind

# Lengths of time
event-weeks = { $count } { $count ->
    [one] week
   *[other] weeks
}
event-days = { $count } { $count ->
    [one] day
   *[other] days
}
event-hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
event-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
event-seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}

# An event
event-created = Created: { $name }
event-saved = Saved: { $name }
event-starts = **Starts:** { $time }
event-repeats = **Repeats after:** { $length }
event-reminders = **Reminders:** { $list }
event-reminders-none = **Reminders:** none
event-reminder-before = { $length } before
event-reminder-at-start = at the start
event-pings-role = **Reminders ping:** { $role }
event-pings-seats = **Reminders ping:** only members with a seat in a plan. Add `role` to ping a role.
event-rallies = **Rallies:** { $list }
event-reminders-past = It starts too soon for these reminders. To get one at the start, use `/event edit` with `remind:0`.
event-no-channel = This event has no channel, so nothing is posted. To give it one, run `/event edit` with `here:true` in Discord.
event-language = Its posts are in the server's language, { $language }. `/settings language` changes that.
event-skipped = **Skipped:** { $time }
event-next = **Next:** { $time }
event-cancelled = Cancelled: { $name }
event-cancelled-text = No more reminders are sent. The attendance of past occurrences is kept, and `/event create` with the same name carries it on.
event-over-line = This event is over. Its last time was { $time }.
event-button-show = Sign-ups
event-button-repeat = Repeat after { $length }
event-button-resume = Resume in this channel
event-button-translate = My language
event-list-title = Coming events
event-list-empty = There are none. An officer can add one with `/event create`.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }; again after { $length }
event-line-paused = **{ $name }**: { $time }; **paused**, as the bot cannot post in its channel
event-pick = See an event

# Signing up
event-answer-in = In
event-answer-maybe = Maybe
event-answer-out = Out
event-counts = **{ $yes }** in · **{ $maybe }** maybe · **{ $no }** out
event-list-in = **In ({ $count }):** { $list }
event-list-maybe = **Maybe ({ $count }):** { $list }
event-list-out = **Out ({ $count }):** { $list }
event-list-unanswered = **No answer ({ $count }):** { $list }
event-and-more = { $list } and { $count } more
event-said-in = You are **in**.
event-said-maybe = You said **maybe**.
event-said-out = You are **out**.
event-claim-prompt = Your answer counts. **Which name on the roster is yours?** Pick it once, so that plans can include you.
event-claim-range = Names from { $first } to { $last }
event-button-type-name = Type my name
event-claim-field = Your name or ID in the game
event-claim-waiting = Your link to **{ $name }** is waiting for an officer. Your answer counts already.
event-claim-linked = You are linked to **{ $name }**.
event-claim-nobody = You are not on this event's roster, so plans leave you out. `/me set` adds you to the default roster.

# Posts
event-reminder-title = Reminder: { $name }
event-ping = **{ $name }** starts { $countdown }.
event-ping-now = **{ $name }** starts now.
event-started = Sign-up is closed. It started { $time }.
event-called-off = **Cancelled.** It was set for { $time }.

# Attendance
event-attendance = Attendance
event-attendance-of = Attendance: { $name }
event-attendance-none = No event has been held yet. An officer can add one with `/event create`.
event-attendance-span = { $count ->
    [one] Answers for { $last }.
   *[other] Answers for { $count } occurrences, from { $first } to { $last }.
}
event-attendance-key = Oldest first: `+` in, `?` maybe, `-` out, `.` no answer. These are sign-ups; the bot cannot see who took part.
event-column-name = Name
event-column-user = Discord ID
event-button-export = Export .{ $format }

# Refusals and warnings
event-unknown = There is no event “{ $typed }”. This server has: { $names }.
event-unknown-none = There is no event “{ $typed }”. An officer can add one with `/event create`.
event-gone = That event no longer exists. `/event list` shows the coming ones.
event-post-gone = That message is too old to show again. `/event list` shows the coming events.
event-over = { $name } is over. `/event create` with the same name sets a new time.
event-bad-name = An event needs a name, and it cannot be only # and a number.
event-name-taken = There is already an event called { $name }. Change it with `/event edit`, or choose another name.
event-name-kept = A past event is called { $name }, and its attendance is kept under that name. Choose another.
event-too-many = A server can have { $limit } coming events. Remove one with `/event cancel`.
event-nothing-to-change = Say what to change, for example `when:sat 14:00` or `remind:1h,10m`.
event-changed-since = { $name } has been changed since this button was made, so nothing was done. `/event show` shows it as it is now.
event-skip-once = { $name } does not repeat. Move it with `/event edit`, or call it off with `/event cancel`.
event-bad-time = “{ $typed }” is not a time that the bot can read.
event-unknown-word = “{ $typed }” is neither a day nor a time zone that the bot knows. Write a zone as `UTC+2` or `Europe/Paris`.
event-past = That time has passed: { $time }.
event-too-far = An event can be at most { $years } years ahead.
event-time-examples = Try `sat 14:00`, `14:00`, `in 90m`, or a date as in `2030-01-19 14:00`. Times are UTC unless you add a zone, as in `20:00 Europe/Paris`.
event-bad-every = `every` takes one length of time, from an hour to { $weeks } weeks, not “{ $typed }”. Try `48h`, `2d` or `4w`.
event-bad-reminders = `remind` takes up to { $limit } times before the start, of at most { $days } days each, not “{ $typed }”. Try `30m,5m,0`, or `none`.
event-reminder-too-early = Each reminder must be shorter than the time between occurrences, which is { $length }. Try `remind:30m,5m`.
event-role-everyone = Reminders do not ping everyone. Choose a role that the players have.
event-role-unmentionable = The bot may not ping { $role }. In the role's settings turn on “Allow anyone to mention this role”, or choose another role.
event-rights-missing = The bot cannot post in this channel. It needs these permissions here: { $list }. Give them in the channel's settings, or run the command in another channel.
event-right-view = View Channel
event-right-send = Send Messages
event-right-threads = Send Messages in Threads
event-right-embed = Embed Links
event-paused = **{ $name } is paused**, because the bot cannot post in its channel. To resume it, run `/event edit` with `here:true` in a channel where it can.
event-paused-notice = { $count ->
    [one] **An event is paused**, because the bot cannot post in its channel: { $names }. To resume it, run `/event edit` with `here:true` in a channel where it can.
   *[other] **{ $count } events are paused**, because the bot cannot post in their channels: { $names }. To resume each, run `/event edit` with `here:true` in a channel where it can.
}
event-signup-over = { $name } has started or was cancelled, so its sign-up is closed.
event-signup-closed = This sign-up is closed: that occurrence has started or was skipped. The next { $name } is { $time }. `/event show` has its buttons.
event-signup-full = This sign-up has reached its limit of { $limit } answers.

# The first steps, in /help
setup-title = Set up this server: { $done } of { $count } done
setup-complete = This server is set up. `/event list` shows its coming events.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Say who the officers are: `/settings officer-role`
setup-roster = Bring in your members: `/roster import` with a sheet, or `/roster add`
setup-event = Create an event in the channel where it should post: `/event create`
setup-links = When members have signed up and picked their names, approve the links: `/roster claims`
