//! A roster's members as the planner's players, and their marches in words.

use std::collections::HashMap;

use serde::Serialize;

use crate::bot::prelude::*;
use crate::games::wos::engine::Pack;
use crate::games::wos::engine::rally::{Held, March, Player, Presence};
use crate::games::wos::format;
use crate::games::wos::member::{self, Levels};
use crate::games::wos::store::rally::SavedRally;
use crate::guild::roster::store::{Matcher, Member};

/// Longer than any name that the game allows.
const NAME_LENGTH: usize = 32;

/// One for each member, in order. Heroes that the pack lacks are left out.
pub fn players<'a>(pack: &'a Pack, members: &[Member]) -> Vec<Player<'a>> {
    let by_id: HashMap<_, _> = pack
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
    let player = |own: &Member| Player {
        heroes: member::owned(own).into_iter().filter_map(held).collect(),
        troops: member::troop_level(own),
        presence: Presence::Coming,
    };
    members.iter().map(player).collect()
}

/// For each rally, its captain's place among one roster's members. A player may have an entry on several rosters.
pub fn captains(members: &[Member], rallies: &[SavedRally]) -> Vec<Option<usize>> {
    let place = |id| members.iter().position(|member| member.id == id);
    let matcher = std::cell::LazyCell::new(|| Matcher::new(members));
    let captain = |rally: &SavedRally| {
        let captain = rally.captain.as_ref()?;
        place(captain.id).or_else(|| {
            place(
                matcher
                    .find(&captain.name, captain.game_id.as_deref())
                    .ok()??
                    .id,
            )
        })
    };
    rallies.iter().map(captain).collect()
}

/// Takes out the captains of the guild's saved rallies, who are never named as joiners.
pub async fn drop_captains(call: &Call, members: &mut Vec<Member>) -> Result<(), Error> {
    let rallies = call.store().rallies(call.guild()?).await?;
    let places = captains(members, &rallies).into_iter().flatten();
    let ids: Vec<_> = places.map(|place| members[place].id).collect();
    members.retain(|member| !ids.contains(&member.id));
    Ok(())
}

pub fn short(name: &str) -> String {
    markup::shorten(name, NAME_LENGTH)
}

pub fn member_name(members: &[Member], march: March) -> String {
    short(&members[march.player].name)
}

/// `Patrick 5`, or `Patrick 5?` for an estimate.
pub fn held(lang: Lang, held: Held) -> String {
    let mark = if held.estimated { "?" } else { "" };
    format!("{} {}{mark}", format::name(lang, held.hero), held.level)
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
    lang.list(marches.iter().map(pair))
}

/// A march as `--json` gives it.
#[derive(Serialize)]
pub struct NamedMarch<'a> {
    member: &'a str,
    game_id: Option<&'a str>,
    #[serde(flatten)]
    held: Held<'a>,
}

pub fn named<'a>(members: &'a [Member], March { player, held }: March<'a>) -> NamedMarch<'a> {
    NamedMarch {
        member: &members[player].name,
        game_id: members[player].game_id.as_deref(),
        held,
    }
}
