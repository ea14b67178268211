//! A roster's members as the planner's players, and their marches in words.

use itertools::Itertools;
use serde_json::Value;

use crate::bot::prelude::*;
use crate::games::wos::engine::Pack;
use crate::games::wos::engine::rally::{Held, March, Player};
use crate::games::wos::format;
use crate::games::wos::member::{Levels, owned};
use crate::guild::roster::store::Member;

/// Longer than any name that the game allows.
const NAME_LENGTH: usize = 32;

/// One for each member, in order. Heroes that the pack lacks are left out.
pub fn players<'a>(pack: &'a Pack, members: &[Member]) -> Vec<Player<'a>> {
    let by_id: std::collections::HashMap<_, _> = pack
        .heroes
        .iter()
        .map(|hero| (hero.id.as_str(), hero))
        .collect();
    let held = |(id, levels): (String, Levels)| {
        Some(Held::new(
            by_id.get(id.as_str())?,
            levels.stars,
            levels.skill,
        ))
    };
    members
        .iter()
        .map(|member| Player {
            heroes: owned(member).into_iter().filter_map(held).collect(),
        })
        .collect()
}

pub fn short(name: &str) -> String {
    markup::shorten(name, NAME_LENGTH)
}

pub fn member_name(members: &[Member], march: March) -> String {
    short(&members[march.player].name)
}

/// `Patrick 5`, or `Patrick 5?` for an estimate.
pub fn held(lang: Lang, held: Held) -> String {
    format!(
        "{} {}{}",
        format::name(lang, held.hero),
        held.level,
        if held.estimated { "?" } else { "" }
    )
}

/// The member comes last, so that no name can disturb the rest.
pub fn line(lang: Lang, members: &[Member], march: March) -> String {
    format!(
        "{} · {}",
        held(lang, march.held),
        member_name(members, march)
    )
}

/// For game chat: `Frost=Patrick, Ember=Jessie`.
pub fn chat(lang: Lang, members: &[Member], marches: &[March]) -> String {
    let pair = |&march: &March| {
        format!(
            "{}={}",
            member_name(members, march),
            format::name(lang, march.held.hero)
        )
    };
    marches.iter().map(pair).join(", ")
}

pub fn json(members: &[Member], March { player, held }: March) -> Value {
    let member = &members[player];
    json!({
        "member": member.name, "game_id": member.game_id,
        "hero": held.hero, "level": held.level, "estimated": held.estimated,
    })
}
