//! `/roster show`, which everyone may use.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use super::describe::{Describer, MemberData, ROWS_PER_PAGE};
use super::lookup::roster_reference;
use super::profile::{Context, profile};
use super::{access, complete};
use crate::bot::prelude::*;
use crate::bot::sheets::name_key;
use crate::guild::roster::store::{Member, Roster};

/// The command that writes a roster as a sheet, which a game may bring. It takes the same `roster` option.
const EXPORT: &str = "roster_export";

command! { roster_show(guild_only) => show, RosterShow {
    roster: Option<String> => complete::rosters,
    member: Option<String> => complete::members,
}}

#[derive(Serialize)]
struct List<'a> {
    roster: &'a str,
    members: Vec<MemberData<'a>>,
    users: Vec<Option<String>>,
    #[serde(flatten)]
    games: Map<String, Value>,
}

pub fn show_button(call: &Call, roster: &Roster) -> Button {
    let options = RosterShow {
        roster: Some(roster_reference(roster)),
        member: None,
    };
    Button::new(t!(call, "roster-button-show"), &options)
}

/// A roster and its members. A guild that has none yet gets an empty one, which is not saved.
pub async fn read_roster(call: &Call, name: Option<&str>) -> Result<(String, Vec<Member>), Error> {
    Ok(match access::existing_roster(call, name).await? {
        Some(roster) => (roster.name.clone(), access::members(call, &roster).await?),
        None => (t!(call, "roster-first-name"), Vec::new()),
    })
}

pub async fn roster_name(call: &Call, member: &Member) -> Result<String, Error> {
    let rosters = call.store().rosters(call.guild()?).await?;
    let roster = rosters
        .into_iter()
        .find(|roster| roster.id == member.roster);
    roster
        .map(|roster| roster.name)
        .ok_or_else(|| refusal!(call, "roster-member-gone"))
}

async fn show(call: &Call, options: RosterShow) -> Result<Reply, Error> {
    if let Some(typed) = &options.member {
        let member = access::member_in(call, options.roster.as_deref(), typed).await?;
        let describer = Describer::load(call).await?;
        return Ok(profile(call, &describer, &member, Context::default()));
    }
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let describer = Describer::new(call, Vec::new())?;
    let (describer, members, overviews) = access::over_members(call, members.len(), move || {
        let everyone = members.iter().map(|member| &member.holdings).collect_vec();
        let overviews = describer
            .views
            .iter()
            .map(|view| view.overview(&everyone))
            .collect_vec();
        (describer, members, overviews)
    })
    .await?;
    let reply = Reply::new(&roster).data(call, || List {
        roster: &roster,
        members: members
            .iter()
            .map(|member| describer.data(member))
            .collect(),
        users: (members.iter())
            .map(|member| member.user.map(|user| user.to_string()))
            .collect(),
        games: (overviews.iter())
            .flat_map(|overview| overview.fields.clone())
            .collect(),
    });
    if members.is_empty() {
        return Ok(reply.text(t!(call, "roster-empty")));
    }

    let linked = members
        .iter()
        .filter(|member| member.user.is_some())
        .count();
    let rows = (labelled(&members).enumerate())
        .sorted_by_cached_key(|(_, (_, label))| label.to_lowercase())
        .map(|(at, (member, label))| {
            let link = if member.user.is_some() { "@" } else { "" };
            let games = overviews
                .iter()
                .map(move |overview| overview.column.1[at].clone());
            games.chain([link.to_owned(), label])
        });
    let columns = (overviews.iter())
        .map(|overview| Column::right(&overview.column.0))
        .chain([
            Column::left(""),
            Column::left(t!(call, "roster-column-member")),
        ]);
    let export = call.app.catalog.get(EXPORT).map(|spec| {
        let mut button = Button::new(t!(call, "roster-button-export"), &options);
        button.request.command.clone_from(&spec.id);
        button
    });
    Ok(reply
        .text(t!(
            call,
            "roster-count",
            count = members.len(),
            linked = linked
        ))
        .table(Table::new(columns).rows(rows).paged(ROWS_PER_PAGE))
        .notes(overviews.iter().flat_map(|overview| overview.notes.clone()))
        .buttons(export))
}

/// Each member with their name, and their game ID where it alone tells them from a namesake.
pub fn labelled(members: &[Member]) -> impl Iterator<Item = (&Member, String)> {
    let counts = members.iter().counts_by(|member| name_key(&member.name));
    members.iter().map(move |member| match &member.game_id {
        Some(id) if counts[&name_key(&member.name)] > 1 => {
            (member, format!("{} ({id})", member.name))
        }
        _ => (member, member.name.clone()),
    })
}
