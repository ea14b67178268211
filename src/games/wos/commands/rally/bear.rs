//! `/bear` and `/rally bear`: what to send to Bear Trap.

use itertools::Itertools;
use serde::Serialize;

use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::engine::rally::{
    BearOrder, BearStatus, Cap, Held, LEGENDARY_FROM_LEVEL, Ownership, Phase, bear_heroes,
    split_troops,
};
use crate::games::wos::engine::{Class, Formation, Hero, Mode, Model, Profile, Rarity, Ratio};
use crate::games::wos::input::complete;
use crate::games::wos::member::{self, Heroes};
use crate::games::wos::pack::Wos;
use crate::games::wos::{format, input, settings};
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// One's own rally and four that join others.
const USUAL_MARCHES: u8 = 5;
/// The heroes of this generation are on every server.
const FIRST_GENERATION: u8 = 1;
const MEMBERS_A_PAGE: usize = 20;

command! { bear() => advise, Bear {
    #[min = 0] #[max = 99] r#gen: Option<u8>,
    troops: Option<String>,
    #[min = 1] #[max = 10] marches: Option<u8>,
    march: Option<String>,
    cap: Option<String>,
}}

command! { rally_bear(guild_only) => list, BearTrap {
    rally: Option<String> => input::rally::complete,
    leaders: Option<String> => complete::leaders,
    ratio: Option<String>,
    roster: Option<String> => roster::complete::rosters,
    model: Option<Profile>,
}}

#[derive(Serialize)]
struct BearAdvice<'a> {
    r#gen: u8,
    heroes: &'a [&'a Hero],
    #[serde(skip_serializing_if = "Option::is_none")]
    marches: Option<Vec<[u64; 3]>>,
}

async fn advise(call: &Call, options: Bear) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let stated = options.r#gen.or(settings::generation(call));
    let generation = stated.unwrap_or(FIRST_GENERATION);
    let heroes = bear_heroes(&pack, generation);
    let troops = options
        .troops
        .as_deref()
        .map(|typed| input::army::troops(call, typed))
        .transpose()?;
    let size = options
        .march
        .as_deref()
        .map(|typed| march_size(call, typed))
        .transpose()?;
    let cap = options
        .cap
        .as_deref()
        .map(|typed| cap(call, typed))
        .transpose()?;
    let count = options.marches.unwrap_or(USUAL_MARCHES);
    let split = troops.map(|troops| split_troops(troops, count.into(), size, cap));

    let legendaries = heroes
        .iter()
        .copied()
        .filter(|hero| hero.rarity == Rarity::Legendary)
        .collect_vec();
    let names = format::names(lang, heroes.iter().copied());
    let mut reply = Reply::new(t!(call, "rally-bear-advice-title"))
        .text(t!(call, "rally-bear-list", heroes = &names))
        .text(t!(call, "rally-bear-otherwise"))
        .paste(&t!(call, "rally-bear-chat", heroes = &names));
    reply = match troops.zip(split.as_deref()) {
        Some((troops, split)) => marches_table(lang, troops, split, reply)
            .notes(size.is_none().then(|| t!(call, "rally-bear-no-march-size"))),
        None => reply.note(t!(call, "rally-bear-troops-hint")),
    };
    let basis = match stated {
        Some(_) => t!(call, "rally-bear-generation", generation = generation),
        None => t!(call, "rally-bear-no-generation"),
    };
    Ok(reply
        .notes((!legendaries.is_empty()).then(|| {
            t!(
                call,
                "rally-bear-legendaries",
                heroes = format::names(lang, legendaries),
                level = LEGENDARY_FROM_LEVEL
            )
        }))
        .note(t!(call, "rally-bear-why"))
        .note(basis)
        .footer(format::data_dates(lang, &pack))
        .data(call, || BearAdvice {
            r#gen: generation,
            heroes: &heroes,
            marches: split,
        }))
}

fn march_size(call: &Call, typed: &str) -> Result<u64, Error> {
    input::army::count(typed)
        .ok_or_else(|| refusal!(call, "rally-bear-bad-size", typed = quote(typed)))
}

/// One number for all the troops, or one for each class.
fn cap(call: &Call, typed: &str) -> Result<Cap, Error> {
    match march_size(call, typed) {
        Ok(total) => Ok(Cap::Total(total)),
        Err(error) => input::army::troops(call, typed)
            .map(Cap::ByClass)
            .or(Err(error)),
    }
}

fn marches_table(lang: Lang, troops: [u64; 3], split: &[[u64; 3]], reply: Reply) -> Reply {
    let classes = Class::ALL.map(|class| Column::right(format::classes(lang, class.into())));
    let row = |label: String, counts: [u64; 3]| {
        std::iter::once(label).chain(counts.map(|count| lang.integer(count)))
    };
    let rows = split
        .iter()
        .enumerate()
        .map(|(place, &counts)| match place {
            0 => row("★".to_owned(), counts),
            _ => row((place + 1).to_string(), counts),
        });
    let left = troops.iter().sum::<u64>() - split.iter().flatten().sum::<u64>();
    reply
        .heading(t!(lang, "rally-bear-marches"))
        .table(Table::new(std::iter::once(Column::left("")).chain(classes)).rows(rows))
        .lines((left > 0).then(|| t!(lang, "rally-bear-left", troops = lang.integer(left))))
        .note(t!(lang, "rally-bear-split-note"))
}

#[derive(Serialize)]
struct BearList<'a> {
    ratio: Ratio,
    model: Profile,
    heroes: &'a [&'a Hero],
    members: Vec<BearMember<'a>>,
}

#[derive(Serialize)]
struct BearMember<'a> {
    member: &'a str,
    game_id: Option<&'a str>,
    status: BearStatus,
    hero: Option<&'a Hero>,
    level: Option<u8>,
    estimated: Option<bool>,
    /// The slot model's, on the rally's damage, as its first joiner.
    multiplier: Option<f64>,
    next: Vec<&'a Hero>,
}

async fn list(call: &Call, options: BearTrap) -> Result<Reply, Error> {
    let (lang, pack, troops) = (call.lang, call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let mut formation = match &options.rally {
        Some(name) => {
            input::rally::formation(call, &pack, &input::rally::saved(call, name).await?.setup)?
        }
        None => Formation {
            leaders: Vec::new(),
            ratio: troops.bear.common_ratio,
            mode: Mode::Rally,
        },
    };
    if let Some(leaders) = &options.leaders {
        formation.leaders = input::formation(call, &pack, leaders, None, None, None)?.leaders;
    }
    if let Some(ratio) = &options.ratio {
        formation.ratio = input::ratio(call, ratio)?;
    }
    let roster = access::roster(call, options.roster.as_deref()).await?;
    let mut members = access::members(call, &roster).await?;
    if members.is_empty() {
        return Err(refusal!(call, "rally-empty-roster", roster = &roster.name));
    }
    let read = move || {
        members.sort_by_cached_key(|member| member.name.to_lowercase());
        (members.iter().map(member::heroes).collect_vec(), members)
    };
    let (owned, members) = call.compute(read).await?;
    // A hero that a member holds has been released, whatever the setting says.
    let is_held = |hero: &Hero| {
        owned
            .iter()
            .any(|heroes| heroes.get(&hero.id).is_some_and(Option::is_some))
    };
    let generation = settings::generation(call).unwrap_or(FIRST_GENERATION);
    let mut listed = bear_heroes(&pack, u8::MAX);
    listed.retain(|hero| hero.generation <= generation || is_held(hero));
    let orders = owned
        .iter()
        .map(|heroes| BearOrder::new(&listed, |hero| ownership(heroes, hero)))
        .collect_vec();

    let row =
        |(member, order): (&Member, &BearOrder)| [send(lang, order), marches::short(&member.name)];
    let table = Table::new(
        ["rally-column-send", "rally-column-member"].map(|key| Column::left(t!(call, key))),
    );
    let has = |status| orders.iter().any(|order| order.status == status);
    let is_estimate =
        |order: &BearOrder| order.status == BearStatus::Send && order.heroes[0].estimated;
    let profile = input::profile(call, options.model);
    Ok(
        Reply::new(t!(call, "rally-bear-title", roster = &roster.name))
            .text(t!(
                call,
                "rally-bear-list",
                heroes = format::names(lang, listed.iter().copied())
            ))
            .table(
                table
                    .rows(members.iter().zip(&orders).map(row))
                    .paged(MEMBERS_A_PAGE),
            )
            .notes(has(BearStatus::LevelUnknown).then(|| t!(call, "rally-bear-level-note")))
            .notes(has(BearStatus::NotRecorded).then(|| t!(call, "rally-bear-unrecorded-note")))
            .notes(
                orders
                    .iter()
                    .any(is_estimate)
                    .then(|| t!(call, "wos-estimate-note")),
            )
            .note(t!(call, "rally-bear-why"))
            .footer(format::data_dates(lang, &pack))
            .data(call, || {
                let (ratio, phase) = (
                    formation.ratio,
                    Phase::new(&troops, formation.clone(), Vec::new()),
                );
                let model = Model {
                    damage_only: true,
                    ..profile.into()
                };
                let entries = members.iter().zip(&orders).map(|(member, order)| {
                    let first = order.heroes.first().copied();
                    BearMember {
                        member: &member.name,
                        game_id: member.game_id.as_deref(),
                        status: order.status,
                        hero: first.map(|held| held.hero),
                        level: first.map(|held| held.level),
                        estimated: first.map(|held| held.estimated),
                        multiplier: first.map(|held| phase.slot_multiplier(model, [held])),
                        next: order.heroes.iter().skip(1).map(|held| held.hero).collect(),
                    }
                });
                BearList {
                    ratio,
                    model: profile,
                    heroes: &listed,
                    members: entries.collect(),
                }
            }),
    )
}

fn ownership<'a>(heroes: &Heroes, hero: &'a Hero) -> Ownership<'a> {
    match heroes.get(&hero.id) {
        None => Ownership::NotRecorded,
        Some(None) => Ownership::NotOwned,
        Some(Some(levels)) if levels.stars.or(levels.skill).is_none() => Ownership::LevelUnknown,
        Some(Some(levels)) => Ownership::Held(Held::new(hero, levels.stars, levels.skill)),
    }
}

fn send(lang: Lang, order: &BearOrder) -> String {
    match order.status {
        BearStatus::Send => marches::held(lang, order.heroes[0]),
        BearStatus::LevelUnknown => format!("{} ?", format::name(lang, order.heroes[0].hero)),
        BearStatus::NotRecorded => t!(lang, "rally-bear-unrecorded"),
        BearStatus::NoHero => t!(lang, "rally-bear-no-hero"),
    }
}
