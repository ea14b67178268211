//! `/rally save`, `list`, `show` and `delete`: the guild's shared formations.

use itertools::Itertools;
use serde_json::Value;

use super::lookup::complete_rally;
use super::plan::PlanRallies;
use super::view::ViewPlan;
use super::{lookup, view};
use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, same_name};
use crate::games::wos::commands::joiners::Joiners;
use crate::games::wos::commands::{joiners, marches};
use crate::games::wos::engine::{Mode, Pack, Profile, Ratio};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::rally::{MAX_SAVED_RALLIES, Saved, SavedRally, Setup};
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;

const NO_CAPTAIN: &str = "-";
const RALLIES_A_PAGE: usize = 10;
/// The most that a picker takes.
const PICKER_LENGTH: usize = 25;

command! { rally_save(required_permissions = "MANAGE_GUILD") => save, SaveRally {
    #[max_length = 32] name: String => complete_rally,
    leaders: String => complete::leaders,
    captain: Option<String> => roster::complete::members,
    ratio: Option<String>,
    mode: Option<Mode>,
    widgets: Option<String>,
}}

command! { rally_list(guild_only) => list, ListRallies {} }

command! { rally_show(guild_only) => show, ShowRally {
    name: Option<String> => complete_rally,
    roster: Option<String> => roster::complete::rosters,
    enemy: Option<String>,
    model: Option<Profile>,
}}

command! { rally_delete(required_permissions = "MANAGE_GUILD") => delete, DeleteRally {
    name: String => complete_rally,
}}

impl ShowRally {
    fn named(name: Option<String>) -> Self {
        Self {
            name,
            roster: None,
            enemy: None,
            model: None,
        }
    }
}

async fn save(call: &Call, options: SaveRally) -> Result<Reply, Error> {
    let pack = call.pack::<Wos>()?;
    let name = clean_name(&options.name);
    if name.is_empty() || name.contains(lookup::SEPARATORS) {
        return Err(refusal!(call, "rally-bad-name"));
    }
    let rallies = call.store().rallies(call.guild()?).await?;
    let earlier = rallies.iter().find(|rally| same_name(&rally.name, &name));
    let setup = setup(call, &pack, &options, earlier.map(|rally| &rally.setup))?;
    let captain = match options.captain.as_deref() {
        Some(NO_CAPTAIN) => None,
        Some(typed) => Some(access::member(call, None, typed).await?.id),
        None => earlier.and_then(|rally| rally.captain_id),
    };
    let saved = call
        .store()
        .save_rally(call.guild()?, &name, captain, &setup);
    let title = match saved.await? {
        Saved::New => "rally-saved",
        Saved::Replaced => "rally-replaced",
        Saved::Full => return Err(refusal!(call, "rally-full", limit = MAX_SAVED_RALLIES)),
    };
    let rally = lookup::saved(call, &name).await?;
    Ok(Reply::new(t!(call, title, name = &name))
        .text(describe(call.lang, &pack, &setup))
        .text(captain_line(call.lang, &rally))
        .notes(captain.is_none().then(|| t!(call, "rally-captain-hint")))
        .button(
            Button::new(
                t!(call, "rally-button-joiners"),
                &ShowRally::named(Some(name.clone())),
            )
            .primary(),
        )
        .button(Button::new(t!(call, "rally-button-list"), &ListRallies {}))
        .data(call, || saved_json(&pack, &rally)))
}

/// What the options leave out stays as it was saved. A widget stays with its hero.
fn setup(
    call: &Call,
    pack: &Wos,
    options: &SaveRally,
    earlier: Option<&Setup>,
) -> Result<Setup, Error> {
    let ratio = options.ratio.as_ref().or(earlier.map(|setup| &setup.ratio));
    let mut formation = input::formation(
        call,
        pack,
        &options.leaders,
        ratio.map(String::as_str),
        options.mode.or(earlier.map(|setup| setup.mode)),
        options.widgets.as_deref(),
    )?;
    let kept = earlier
        .filter(|_| options.widgets.is_none())
        .and_then(|setup| lookup::read(pack, setup));
    for old in kept.iter().flat_map(|formation| &formation.leaders) {
        if let Some(leader) = formation
            .leaders
            .iter_mut()
            .find(|new| new.hero == old.hero)
        {
            leader.widget = old.widget;
        }
    }
    Ok(lookup::setup(&formation))
}

async fn list(call: &Call, _: ListRallies) -> Result<Reply, Error> {
    let (pack, rallies) = (
        call.pack::<Wos>()?,
        call.store().rallies(call.guild()?).await?,
    );
    let reply = Reply::new(t!(call, "rally-list-title", count = rallies.len())).data(
        call,
        || json!({ "rallies": rallies.iter().map(|rally| saved_json(&pack, rally)).collect_vec() }),
    );
    if rallies.is_empty() {
        return Ok(reply.text(t!(call, "rally-none-saved")));
    }
    // Each rally takes three rows, so that every page ends with a whole one.
    let rows = |rally: &SavedRally| {
        [
            [String::from("■"), rally.name.clone()],
            [String::new(), describe(call.lang, &pack, &rally.setup)],
            [String::new(), captain_line(call.lang, rally)],
        ]
    };
    let table =
        Table::new([Column::left(""), Column::left("")]).rows(rallies.iter().flat_map(rows));
    let names = rallies
        .iter()
        .take(PICKER_LENGTH)
        .map(|rally| Suggestion::of(&rally.name));
    let plan = call
        .is_officer()
        .then(|| Button::new(t!(call, "rally-button-plan"), &PlanRallies::all()));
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
        return view::show(
            call,
            ViewPlan {
                roster: options.roster,
                view: None,
                from: None,
            },
        )
        .await;
    };
    let (pack, rally) = (call.pack::<Wos>()?, lookup::saved(call, &name).await?);
    let formation = lookup::formation(call, &pack, &rally.setup)?;
    let Setup {
        leaders,
        ratio,
        widgets,
        mode,
    } = rally.setup.clone();
    let question = Joiners {
        ratio: Some(ratio).filter(|_| formation.ratio != Ratio::default()),
        widgets: Some(widgets).filter(|_| formation.leaders.iter().any(|leader| leader.widget > 0)),
        mode: Some(mode),
        captain: captain_reference(&rally).filter(|_| options.roster.is_some()),
        roster: options.roster,
        enemy: options.enemy,
        model: options.model.map(Into::into),
        ..Joiners::led_by(leaders)
    };
    let mut reply = joiners::answer(call, question).await?;
    reply.title = format!(
        "{} · {}",
        rally.name,
        format::names(call.lang, formation.heroes())
    );
    if call.caller.local {
        reply.data["name"] = json!(rally.name);
        reply.data["captain"] = json!(captain_of(&rally));
    }
    Ok(reply.text(captain_line(call.lang, &rally)))
}

async fn delete(call: &Call, options: DeleteRally) -> Result<Reply, Error> {
    let (pack, rally) = (
        call.pack::<Wos>()?,
        lookup::saved(call, &options.name).await?,
    );
    call.store().delete_rally(call.guild()?, &rally).await?;
    let Setup {
        leaders,
        ratio,
        widgets,
        mode,
    } = rally.setup.clone();
    let restore = SaveRally {
        name: rally.name.clone(),
        leaders,
        captain: captain_reference(&rally),
        ratio: Some(ratio),
        mode: Some(mode),
        widgets: Some(widgets),
    };
    Ok(Reply::new(t!(call, "rally-deleted", name = &rally.name))
        .text(describe(call.lang, &pack, &rally.setup))
        .note(t!(call, "rally-deleted-note"))
        .button(Button::new(t!(call, "rally-button-restore"), &restore))
        .data(call, || json!({ "deleted": saved_json(&pack, &rally) })))
}

/// `Jeronimo, Mia, Alonso · rally 48/4/48 · widgets 10/10/8`.
pub fn describe(lang: Lang, pack: &Pack, setup: &Setup) -> String {
    let Some(formation) = lookup::read(pack, setup) else {
        return t!(lang, "rally-outdated", leaders = &setup.leaders);
    };
    let mut levels = formation.leaders.iter().map(|leader| leader.widget);
    let parts = [
        Some(format::names(lang, formation.heroes())),
        Some(format!(
            "{} {}",
            format::mode(lang, formation.mode),
            formation.ratio
        )),
        levels
            .clone()
            .any(|level| level > 0)
            .then(|| t!(lang, "rally-widgets", levels = levels.join("/"))),
    ];
    parts.into_iter().flatten().join(" · ")
}

fn captain_reference(rally: &SavedRally) -> Option<String> {
    Some(format!("#{}", rally.captain.as_ref()?.id))
}

pub fn captain_of(rally: &SavedRally) -> Option<&str> {
    rally.captain.as_ref().map(|captain| captain.name.as_str())
}

pub fn captain_line(lang: Lang, rally: &SavedRally) -> String {
    match (captain_of(rally), rally.captain_id) {
        (Some(name), _) => t!(lang, "rally-captain", name = marches::short(name)),
        (None, Some(_)) => t!(lang, "rally-captain-gone"),
        (None, None) => t!(lang, "rally-no-captain"),
    }
}

pub fn saved_json(pack: &Pack, rally: &SavedRally) -> Value {
    let setup = &rally.setup;
    let formation = lookup::read(pack, setup);
    json!({
        "name": rally.name,
        "captain": captain_of(rally),
        "leaders": setup.leaders.split(',').collect_vec(),
        "ratio": formation.as_ref().map(|formation| formation.ratio),
        "widgets": formation.iter().flat_map(|formation| &formation.leaders).map(|leader| leader.widget).collect_vec(),
        "mode": setup.mode,
    })
}
