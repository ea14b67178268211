//! One member's page.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use super::describe::{Describer, MemberData, game_name, some_of};
use crate::bot::prelude::*;
use crate::guild::roster::store::Member;

const MAX_LIST_LENGTH: usize = 400;

/// What stands on a page besides the member.
#[derive(Default)]
pub struct Context<'a> {
    /// The first line, such as what has just been saved.
    pub lead: Option<String>,
    /// The change that was made, or that nothing differed.
    pub change: Option<Option<i64>>,
    /// All the accounts of the member's user, on their own page.
    pub accounts: Option<&'a [Member]>,
}

#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    member: MemberData<'a>,
    roster: &'a str,
    user: Option<String>,
    members: Vec<MemberData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Option<i64>>,
    #[serde(flatten)]
    games: Map<String, Value>,
}

pub fn profile(call: &Call, describer: &Describer, member: &Member, context: Context<'_>) -> Reply {
    let roster = describer.roster_name(member.roster);
    let facts = [
        Some(t!(call, "roster-profile-roster", roster = roster)),
        (member.game_id.as_ref()).map(|id| t!(call, "roster-profile-id", id = id)),
        member.user.map(markup::user_mention),
    ];
    let reply = Reply::new(&member.name)
        .lines(context.lead)
        .text(facts.into_iter().flatten().join(" · "));
    let reply =
        (describer.views.iter()).fold(reply, |reply, view| view.page(reply, &member.holdings));
    let unshown = member.holdings.keys().filter(|key| !describer.shows(key));
    let games = unshown.map(|game| game_name(call.lang, game));
    let games = Some(some_of(call.lang, games, MAX_LIST_LENGTH)).filter(|list| !list.is_empty());
    reply
        .notes(games.map(|list| t!(call, "roster-profile-games", list = list)))
        .data(call, || Page {
            member: describer.data(member),
            roster,
            user: member.user.map(|user| user.to_string()),
            members: (context
                .accounts
                .unwrap_or(std::slice::from_ref(member))
                .iter())
            .map(|member| describer.data(member))
            .collect(),
            change: context.change,
            games: (describer.views.iter())
                .flat_map(|view| view.overview(&[&member.holdings]).fields)
                .collect(),
        })
}
