//! `/rally save`, `list`, `show` and `delete`: the guild's shared formations.

use itertools::Itertools;
use serde::Serialize;

use super::data::RallyData;
use super::plan::Replan;
use super::snapshot::Subject;
use super::view::ViewPlan;
use super::{mend, view};
use crate::bot::i18n::is_typed_word;
use crate::bot::prelude::*;
use crate::bot::sheets::clean_name;
use crate::games::wos::commands::joiners::Joiners;
use crate::games::wos::commands::{joiners, marches};
use crate::games::wos::engine::advice::Method;
use crate::games::wos::engine::{Mode, Pack, SEATS};
use crate::games::wos::input::complete;
use crate::games::wos::input::rally::NOBODY;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::rally::{MAX_SAVED_RALLIES, Restored, Saved, SavedRally, Setup};
use crate::games::wos::{format, input, member};
use crate::guild::events;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::util::clock;

const RALLIES_A_PAGE: usize = 10;

command! { rally_save(required_permissions = "MANAGE_GUILD") => save, SaveRally {
    #[max_length = 32] name: String => input::rally::complete,
    leaders: Option<String> => complete::leaders,
    captain: Option<String> => roster::complete::members,
    ratio: Option<String>,
    mode: Option<Mode>,
    widgets: Option<String>,
    joiners: Option<String> => complete::heroes,
    troops: Option<String>,
}}

command! { rally_list(guild_only) => list, ListRallies {} }

command! { rally_show(guild_only) => show, ShowRally {
    name: Option<String> => input::rally::complete,
    roster: Option<String> => roster::complete::rosters,
    enemy: Option<String>,
    model: Option<Method>,
    event: Option<String> => events::complete,
}}

command! { rally_delete(required_permissions = "MANAGE_GUILD") => delete, DeleteRally {
    name: String => input::rally::complete,
}}

command! { rally_restore(required_permissions = "MANAGE_GUILD", hide_in_help) => restore, RestoreRally {
    id: i64,
}}

impl ShowRally {
    fn named(name: Option<String>) -> Self {
        Self {
            name,
            roster: None,
            enemy: None,
            model: None,
            event: None,
        }
    }
}

async fn save(call: &Call, options: SaveRally) -> Result<Reply, Error> {
    let (pack, name) = (call.pack::<Wos>()?, clean_name(&options.name));
    if name.is_empty() || name.contains(input::rally::SEPARATORS) {
        return Err(refusal!(call, "rally-bad-name"));
    }
    let captain = match options.captain.as_deref() {
        Some(NOBODY) => Some(None),
        Some(typed) => Some(Some(access::member(call, None, typed).await?.id)),
        None => None,
    };
    let change = |earlier: Option<&SavedRally>| {
        let setup = setup(call, &pack, &options, earlier.map(|rally| &rally.setup))?;
        Ok::<_, Error>((
            captain.unwrap_or(earlier.and_then(|rally| rally.captain_id)),
            setup,
        ))
    };
    let title = match call
        .store()
        .save_rally(call.guild()?, &name, change)
        .await?
    {
        Saved::New => "rally-saved",
        Saved::Replaced => "rally-replaced",
        Saved::Full => return Err(refusal!(call, "rally-full", limit = MAX_SAVED_RALLIES)),
    };
    let rally = input::rally::saved(call, &name).await?;
    mend::mend_plans_with(call, rally.id, captain.is_some()).await?;
    Ok(saved(call, &pack, title, &rally))
}

fn saved(call: &Call, pack: &Pack, title: &str, rally: &SavedRally) -> Reply {
    let show = ShowRally::named(Some(rally.name.clone()));
    Reply::new(t!(call, title, name = &rally.name))
        .text(describe(call.lang, pack, &rally.setup))
        .text(rules(call.lang, pack, rally))
        .notes(
            rally
                .captain_id
                .is_none()
                .then(|| t!(call, "rally-captain-hint")),
        )
        .button(Button::new(t!(call, "rally-button-joiners"), &show).primary())
        .button(Button::new(t!(call, "rally-button-list"), &ListRallies {}))
        .data(call, || RallyData::new(pack, rally))
}

/// What the options leave out stays as it was saved. A widget stays with its hero.
fn setup(
    call: &Call,
    pack: &Wos,
    options: &SaveRally,
    earlier: Option<&Setup>,
) -> Result<Setup, Error> {
    let leaders = options
        .leaders
        .as_ref()
        .or(earlier.map(|setup| &setup.leaders));
    let ratio = options.ratio.as_ref().or(earlier.map(|setup| &setup.ratio));
    let mut formation = input::formation(
        call,
        pack,
        leaders.ok_or_else(|| refusal!(call, "rally-no-leaders"))?,
        ratio.map(String::as_str),
        options.mode.or(earlier.map(|setup| setup.mode)),
        options.widgets.as_deref(),
    )?;
    let kept = earlier
        .filter(|_| options.widgets.is_none())
        .and_then(|setup| input::rally::read(pack, setup));
    for old in kept.iter().flat_map(|formation| &formation.leaders) {
        let same = formation
            .leaders
            .iter_mut()
            .filter(|new| new.hero == old.hero);
        same.for_each(|leader| leader.widget = old.widget);
    }
    let clears = |typed: &str| typed.trim() == NOBODY || is_typed_word("typed-none", typed);
    Ok(Setup {
        leaders: format::ids(formation.heroes()),
        ratio: formation.ratio.percent().iter().join("/"),
        widgets: formation
            .leaders
            .iter()
            .map(|leader| leader.widget)
            .join(","),
        mode: formation.mode,
        joiners: match options.joiners.as_deref() {
            Some(typed) if clears(typed) => String::new(),
            Some(typed) => pinned_heroes(call, pack, typed)?,
            None => earlier
                .map(|setup| setup.joiners.clone())
                .unwrap_or_default(),
        },
        least_troops: match options.troops.as_deref() {
            Some(typed) if clears(typed) => None,
            Some(typed) => Some(member::read_troop_level(call, typed)?),
            None => earlier.and_then(|setup| setup.least_troops),
        },
    })
}

fn pinned_heroes(call: &Call, pack: &Wos, typed: &str) -> Result<String, Error> {
    let heroes = input::heroes(call, pack, typed)?;
    if heroes.len() > SEATS {
        return Err(refusal!(
            call,
            "rally-joiner-count",
            count = heroes.len(),
            limit = SEATS
        ));
    }
    match heroes.iter().find(|hero| !hero.can_join()) {
        Some(hero) => Err(refusal!(
            call,
            "rally-joiner-useless",
            hero = format::name(call.lang, hero)
        )),
        None => Ok(format::ids(heroes)),
    }
}

async fn list(call: &Call, _: ListRallies) -> Result<Reply, Error> {
    #[derive(Serialize)]
    struct Listed<'a> {
        rallies: Vec<RallyData<'a>>,
    }
    let (pack, rallies) = (
        call.pack::<Wos>()?,
        call.store().rallies(call.guild()?).await?,
    );
    let listed = || Listed {
        rallies: rallies
            .iter()
            .map(|rally| RallyData::new(&pack, rally))
            .collect(),
    };
    let reply = Reply::new(t!(call, "rally-list-title", count = rallies.len())).data(call, listed);
    if rallies.is_empty() {
        return Ok(reply.text(t!(call, "rally-none-saved")));
    }
    let mut plan = None;
    if let Some(roster) = access::existing_roster(call, None)
        .await?
        .filter(|_| call.is_officer())
    {
        let subject = Subject::of_roster(roster);
        let version = call
            .store()
            .plan(call.guild()?, subject.key())
            .await?
            .version;
        let afresh = Replan {
            afresh: Some(true),
            ..Replan::of(&subject, version)
        };
        plan = Some(Button::new(t!(call, "rally-button-plan"), &afresh));
    }
    // Each rally takes three rows, so that every page ends with a whole one.
    let rows = |rally: &SavedRally| {
        [
            [String::from("■"), rally.name.clone()],
            [String::new(), describe(call.lang, &pack, &rally.setup)],
            [String::new(), rules(call.lang, &pack, rally)],
        ]
    };
    let table =
        Table::new([Column::left(""), Column::left("")]).rows(rallies.iter().flat_map(rows));
    let names = rallies
        .iter()
        .take(MAX_CHOICES)
        .map(|rally| Suggestion::of(&rally.name));
    Ok(reply
        .table(table.paged(RALLIES_A_PAGE * rows(&rallies[0]).len()))
        .select(Select::new(
            t!(call, "rally-pick"),
            &ShowRally::named(None),
            "name",
            names,
        ))
        .buttons(plan))
}

async fn show(call: &Call, options: ShowRally) -> Result<Reply, Error> {
    let Some(name) = options.name else {
        let plan = ViewPlan {
            roster: options.roster,
            event: options.event,
            view: None,
            from: None,
        };
        return view::show(call, plan).await;
    };
    let (pack, rally) = (call.pack::<Wos>()?, input::rally::saved(call, &name).await?);
    let formation = input::rally::formation(call, &pack, &rally.setup)?;
    let Setup {
        leaders,
        ratio,
        widgets,
        mode,
        ..
    } = rally.setup.clone();
    let question = Joiners {
        ratio: Some(ratio),
        widgets: Some(widgets).filter(|_| formation.leaders.iter().any(|leader| leader.widget > 0)),
        mode: Some(mode),
        roster: options.roster,
        enemy: options.enemy,
        model: options.model,
        ..Joiners::led_by(leaders)
    };
    let mut reply = joiners::answer(call, question).await?;
    reply.title = format!(
        "{} · {}",
        rally.name,
        format::names(call.lang, formation.heroes())
    );
    if call.caller.local {
        let own = format::json(&RallyData::new(&pack, &rally));
        for field in ["name", "captain", "pinned_heroes", "least_troops"] {
            reply.data[field] = own[field].clone();
        }
    }
    Ok(reply
        .text(rules(call.lang, &pack, &rally))
        .notes((!rally.setup.joiners.is_empty()).then(|| t!(call, "rally-pinned-note"))))
}

async fn delete(call: &Call, options: DeleteRally) -> Result<Reply, Error> {
    #[derive(Serialize)]
    struct Deleted<'a> {
        deleted: RallyData<'a>,
    }
    let (pack, rally) = (
        call.pack::<Wos>()?,
        input::rally::saved(call, &options.name).await?,
    );
    call.store()
        .delete_rally(call.guild()?, rally.id, clock::now())
        .await?;
    mend::mend_plans_with(call, rally.id, false).await?;
    Ok(Reply::new(t!(call, "rally-deleted", name = &rally.name))
        .text(describe(call.lang, &pack, &rally.setup))
        .note(t!(call, "rally-deleted-note"))
        .button(Button::new(
            t!(call, "rally-button-restore"),
            &RestoreRally { id: rally.id },
        ))
        .data(call, || Deleted {
            deleted: RallyData::new(&pack, &rally),
        }))
}

async fn restore(call: &Call, options: RestoreRally) -> Result<Reply, Error> {
    let pack = call.pack::<Wos>()?;
    Err(
        match call
            .store()
            .restore_rally(call.guild()?, options.id)
            .await?
        {
            Restored::Done(rally) => return Ok(saved(call, &pack, "rally-restored", &rally)),
            Restored::AlreadyBack(rally) => {
                refusal!(call, "rally-restore-back", name = &rally.name)
            }
            Restored::NameTaken(newer) => {
                let formation = describe(call.lang, &pack, &newer.setup);
                refusal!(
                    call,
                    "rally-restore-taken",
                    name = &newer.name,
                    formation = formation
                )
            }
            Restored::Full => refusal!(call, "rally-full", limit = MAX_SAVED_RALLIES),
            Restored::Gone => refusal!(call, "rally-restore-gone"),
        },
    )
}

fn describe(lang: Lang, pack: &Pack, setup: &Setup) -> String {
    match input::rally::read(pack, setup) {
        Some(formation) => format::rally::formation(lang, &formation),
        None => t!(lang, "rally-outdated", leaders = &setup.leaders),
    }
}

/// `Captain: Frostbite · Pinned: Renee · FC4 and up`.
fn rules(lang: Lang, pack: &Pack, rally: &SavedRally) -> String {
    let pinned = input::rally::pinned_heroes(pack, &rally.setup);
    let parts = [
        Some(captain_line(lang, rally)),
        (!pinned.is_empty())
            .then(|| t!(lang, "rally-pinned", heroes = format::names(lang, pinned))),
        rally
            .setup
            .least_troops
            .map(|level| t!(lang, "rally-least-troops", level = level.to_string())),
    ];
    parts.into_iter().flatten().join(" · ")
}

pub fn captain_line(lang: Lang, rally: &SavedRally) -> String {
    match (&rally.captain, rally.captain_id) {
        (Some(captain), _) => t!(lang, "rally-captain", name = marches::short(&captain.name)),
        (None, Some(_)) => t!(lang, "rally-captain-gone"),
        (None, None) => t!(lang, "rally-no-captain"),
    }
}
