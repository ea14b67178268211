//! `/event create`, `edit`, `skip` and `cancel`.

use poise::serenity_prelude::Permissions;

use super::complete;
use super::show::EventShow;
use super::view::{self, Summary};
use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, same_name};
use crate::guild::events::store::{Edit, Event, MAX_EVENTS};
use crate::guild::events::{access, format, input};
use crate::guild::roster::commands as roster;
use crate::util::clock;

command! { event_create(required_permissions = "MANAGE_GUILD") => create, EventCreate {
    #[max_length = 60] name: String => complete::name,
    #[max_length = 80] when: String => complete::when,
    #[max_length = 40] every: Option<String> => complete::every,
    #[max_length = 80] remind: Option<String> => complete::remind,
    role: Option<RoleId>,
    rallies: Option<String> => complete::rallies,
    roster: Option<String> => roster::complete::rosters,
}}

command! { event_edit(required_permissions = "MANAGE_GUILD") => edit, EventEdit {
    name: String => access::complete,
    #[max_length = 80] when: Option<String> => complete::when,
    #[max_length = 40] every: Option<String> => complete::every,
    #[max_length = 80] remind: Option<String> => complete::remind,
    role: Option<RoleId>,
    no_role: Option<bool>,
    rallies: Option<String> => complete::rallies,
    roster: Option<String> => roster::complete::rosters,
    #[max_length = 60] rename: Option<String>,
    here: Option<bool>,
}}

// What a button changes, provided that the event is still as the button's message showed it.
command! { event_change(required_permissions = "MANAGE_GUILD", hide_in_help) => change, EventChange {
    name: String,
    #[min = 1] #[max = 2000000000] version: i64,
    #[max_length = 40] every: Option<String>,
    here: Option<bool>,
}}

command! { event_skip(required_permissions = "MANAGE_GUILD") => skip, EventSkip {
    name: String => access::complete,
}}

command! { event_cancel(required_permissions = "MANAGE_GUILD") => cancel, EventCancel {
    name: String => access::complete,
}}

/// The options of `create` and `edit`, as typed.
#[derive(Default, PartialEq)]
struct Typed {
    name: Option<String>,
    when: Option<String>,
    every: Option<String>,
    remind: Option<String>,
    /// `Some(None)` clears it.
    role: Option<Option<u64>>,
    rallies: Option<String>,
    roster: Option<String>,
    here: bool,
}

/// What has to be looked up before the guild is locked.
struct Found {
    rallies: Option<Option<String>>,
    roster: Option<i64>,
}

impl Typed {
    async fn look_up(&self, call: &Call) -> Result<Found, Error> {
        let games = call.app.catalog.games;
        let check = games.iter().find_map(|game| game.events.check_rallies);
        let rallies = match (&self.rallies, check) {
            (None, _) => None,
            (Some(typed), _) if input::is_none(typed) => Some(None),
            (Some(typed), Some(check)) => Some(Some(check(call, typed).await?)),
            (Some(typed), None) => Some(Some(typed.clone())),
        };
        let roster = match self.roster.as_deref() {
            None => None,
            name => roster::access::existing_roster(call, name).await?,
        };
        let roster = roster.map(|roster| roster.id);
        Ok(Found { rallies, roster })
    }

    fn apply(&self, call: &Call, found: Found, event: &mut Event, now: i64) -> Result<(), Error> {
        let refuse = |typed: &str, error| format::input_error(call.lang, typed, error);
        if let Some(name) = &self.name {
            event.name = clean_name(name);
            if event.name.is_empty() || access::is_reference(&event.name) {
                return Err(refusal!(call, "event-bad-name"));
            }
        }
        if let Some(typed) = &self.when {
            event.starts_at = input::start(typed, now).map_err(|error| refuse(typed, error))?;
        }
        if let Some(typed) = &self.every {
            event.every_s = input::interval(typed).map_err(|error| refuse(typed, error))?;
        }
        if let Some(typed) = &self.remind {
            event.reminders_s = input::reminders(typed).map_err(|error| refuse(typed, error))?;
        }
        if let (Some(every), Some(&earliest)) = (event.every_s, event.reminders_s.first())
            && earliest >= every
        {
            let length = format::length(call.lang, every);
            return Err(refusal!(call, "event-reminder-too-early", length = length));
        }
        if let Some(role) = self.role {
            event.role = role.map(|role| pingable(call, role)).transpose()?;
        }
        if let Some(rallies) = found.rallies {
            event.rallies = rallies;
        }
        event.roster = found.roster.or(event.roster);
        event.language = call.caller.guild_locale.unwrap_or(event.language);
        if self.here && call.caller.channel.is_some() {
            check_permissions(call)?;
            (event.channel, event.paused) = (call.caller.channel, false);
        }
        Ok(())
    }
}

/// The terminal, which has no channel, lacks nothing.
fn bot_may(call: &Call, needed: Permissions) -> bool {
    let held = call.caller.bot_permissions;
    held.map(Permissions::from_bits_truncate)
        .is_none_or(|held| held.administrator() || held.contains(needed))
}

fn check_permissions(call: &Call) -> Result<(), Error> {
    let send = if call.caller.in_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, "event-right-threads")
    } else {
        (Permissions::SEND_MESSAGES, "event-right-send")
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, "event-right-view"),
        send,
        (Permissions::EMBED_LINKS, "event-right-embed"),
    ];
    let missing = needed.iter().filter(|right| !bot_may(call, right.0));
    match call.lang.list(missing.map(|right| t!(call, right.1))) {
        list if list.is_empty() => Ok(()),
        list => Err(refusal!(call, "event-rights-missing", list = list)),
    }
}

fn pingable(call: &Call, role: u64) -> Result<u64, Error> {
    // The @everyone role has the guild's id.
    if call.caller.guild == Some(role) {
        return Err(refusal!(call, "event-role-everyone"));
    }
    if call.caller.unmentionable_roles.contains(&role)
        && !bot_may(call, Permissions::MENTION_EVERYONE)
    {
        let role = markup::role_mention(role);
        return Err(refusal!(call, "event-role-unmentionable", role = role));
    }
    Ok(role)
}

async fn begin(call: &Call) -> Result<Edit, Error> {
    let guild = call.guild()?;
    Ok(call.store().edit_events(guild, clock::now_ms()).await?)
}

/// Another event of the same name, which must be over.
fn finished_namesake(call: &Call, edit: &Edit, event: &Event) -> Result<Option<Event>, Error> {
    let mut others = edit.events.iter().filter(|other| other.id != event.id);
    match others.find(|other| same_name(&other.name, &event.name)) {
        Some(other) if !other.over => Err(refusal!(call, "event-name-taken", name = &other.name)),
        namesake => Ok(namesake.cloned()),
    }
}

async fn create(call: &Call, options: EventCreate) -> Result<Reply, Error> {
    let typed = Typed {
        name: Some(options.name),
        when: Some(options.when),
        every: options.every,
        remind: options.remind,
        role: Some(options.role.map(RoleId::get)),
        rallies: options.rallies,
        roster: options.roster,
        here: true,
    };
    let found = typed.look_up(call).await?;
    let mut event = Event {
        language: call.lang,
        reminders_s: input::USUAL_REMINDERS.to_vec(),
        ..Event::default()
    };
    let mut edit = begin(call).await?;
    let now = edit.now();
    typed.apply(call, found, &mut event, now)?;
    let finished = finished_namesake(call, &edit, &event)?;
    if edit.events.iter().filter(|other| !other.over).count() >= MAX_EVENTS {
        return Err(refusal!(call, "event-too-many", limit = MAX_EVENTS));
    }
    edit.create(&mut event, finished.as_ref()).await?;
    edit.commit().await?;

    let usual = complete::usual_interval(call, &event.name).filter(|_| typed.every.is_none());
    let repeat = usual.map(|every| {
        let options = EventChange {
            every: Some(format::typed_length(every)),
            ..EventChange::of(&event)
        };
        let length = format::length(call.lang, every);
        Button::new(t!(call, "event-button-repeat", length = length), &options)
    });
    let title = t!(call, "event-created", name = &event.name);
    Ok(saved(call, title, &event, now).buttons(repeat))
}

impl EventChange {
    pub fn of(event: &Event) -> Self {
        Self {
            name: event.reference(),
            version: event.version,
            every: None,
            here: None,
        }
    }
}

async fn edit(call: &Call, options: EventEdit) -> Result<Reply, Error> {
    let cleared = (options.no_role == Some(true)).then_some(None);
    let typed = Typed {
        name: options.rename,
        when: options.when,
        every: options.every,
        remind: options.remind,
        role: options.role.map(|role| Some(role.get())).or(cleared),
        rallies: options.rallies,
        roster: options.roster,
        here: options.here == Some(true),
    };
    save(call, &options.name, None, typed).await
}

async fn change(call: &Call, options: EventChange) -> Result<Reply, Error> {
    let typed = Typed {
        every: options.every,
        here: options.here == Some(true),
        ..Typed::default()
    };
    save(call, &options.name, Some(options.version), typed).await
}

async fn save(
    call: &Call,
    name: &str,
    version: Option<i64>,
    mut typed: Typed,
) -> Result<Reply, Error> {
    let found = typed.look_up(call).await?;
    let mut edit = begin(call).await?;
    let mut event = access::pick_upcoming(call, &edit.events, name)?;
    if version.is_some_and(|version| version != event.version) {
        return Err(refusal!(call, "event-changed-since", name = event.name));
    }
    let (was_paused, now) = (event.paused, edit.now());
    let is_blank = typed == Typed::default();
    if is_blank && !was_paused {
        return Err(refusal!(call, "event-nothing-to-change"));
    }
    // Any edit resumes a paused event in its own channel, if the bot may post there again.
    let is_reopened = event.channel == call.caller.channel && check_permissions(call).is_ok();
    typed.here |= was_paused && (is_blank || is_reopened);
    typed.apply(call, found, &mut event, now)?;
    if let Some(finished) = finished_namesake(call, &edit, &event)? {
        return Err(refusal!(call, "event-name-kept", name = finished.name));
    }
    edit.change(&mut event).await?;
    edit.commit().await?;
    if was_paused {
        call.store().report_paused_events(call.guild()?).await?;
    }
    let title = t!(call, "event-saved", name = &event.name);
    Ok(saved(call, title, &event, now))
}

async fn skip(call: &Call, options: EventSkip) -> Result<Reply, Error> {
    let mut edit = begin(call).await?;
    let mut event = access::pick_upcoming(call, &edit.events, &options.name)?;
    if event.every_s.is_none() {
        return Err(refusal!(call, "event-skip-once", name = event.name));
    }
    let skipped = markup::moment_with_utc(event.starts_at);
    edit.call_off(&mut event).await?;
    edit.commit().await?;
    let next = markup::moment_with_utc(event.starts_at);
    Ok(Reply::new(&event.name)
        .text(t!(call, "event-skipped", time = skipped))
        .text(t!(call, "event-next", time = next))
        .data(call, || Summary::of(&event)))
}

async fn cancel(call: &Call, options: EventCancel) -> Result<Reply, Error> {
    let mut edit = begin(call).await?;
    let mut event = access::pick_upcoming(call, &edit.events, &options.name)?;
    event.every_s = None;
    edit.call_off(&mut event).await?;
    edit.commit().await?;
    if event.paused {
        call.store().report_paused_events(call.guild()?).await?;
    }
    Ok(Reply::new(t!(call, "event-cancelled", name = &event.name))
        .text(t!(call, "event-cancelled-text"))
        .data(call, || Summary::of(&event)))
}

fn saved(call: &Call, title: String, event: &Event, now: i64) -> Reply {
    let is_late = |before: &i64| event.starts_at - before < now;
    let none_left = !event.reminders_s.is_empty() && event.reminders_s.iter().all(is_late);
    let language = call.settings.language.unwrap_or(event.language);
    let notes = [
        none_left.then(|| t!(call, "event-reminders-past")),
        (event.channel.is_none()).then(|| t!(call, "event-no-channel")),
        (language != call.lang).then(|| t!(call, "event-language", language = language.name())),
    ];
    let show = EventShow {
        name: event.reference(),
    };
    Reply::new(title)
        .text(view::start_line(call.lang, event.starts_at))
        .lines(view::settings(call.lang, event))
        .notes(notes.into_iter().flatten())
        .button(Button::new(t!(call, "event-button-show"), &show))
        .data(call, || Summary::of(event))
}
