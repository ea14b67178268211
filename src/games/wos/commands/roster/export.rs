//! `/roster export`.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Serialize;

use super::catalogue::Catalogue;
use crate::bot::prelude::*;
use crate::bot::sheets;
use crate::bot::sheets::Format;
use crate::games::wos::member;
use crate::games::wos::sheet::{Entry, Labels, grid};
use crate::guild::roster::commands::complete;
use crate::guild::roster::commands::describe::{Describer, MemberData};
use crate::guild::roster::commands::show::read_roster;
use crate::guild::roster::store::Member;

/// How many joiners get columns when nobody has a hero yet, so that the file is a form to fill in.
const BLANK_HEROES: usize = 8;

command! { roster_export(guild_only) => export, RosterExport {
    roster: Option<String> => complete::rosters,
    format: Option<Format>,
}}

#[derive(Serialize)]
struct Exported<'a> {
    roster: &'a str,
    format: Format,
    members: Vec<MemberData<'a>>,
}

async fn export(call: &Call, options: RosterExport) -> Result<Reply, Error> {
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let (catalogue, describer) = (Catalogue::of(call)?, Describer::new(call, Vec::new())?);
    let format = options.format.unwrap_or_default();
    let reply = Reply::new(&roster)
        .text(t!(call, "roster-exported", count = members.len()))
        .data(call, || Exported {
            roster: &roster,
            format,
            members: members
                .iter()
                .map(|member| describer.data(member))
                .collect(),
        });
    let name = format!("roster-{roster}.{}", format.extension());
    let write = move || {
        let entries = members.into_iter().map(entry).collect_vec();
        sheets::write(
            format,
            &roster,
            &grid(&entries, &labels(&catalogue, &entries)),
        )
    };
    let bytes = call.compute(write).await??;
    Ok(reply.file(&name, bytes))
}

fn entry(member: Member) -> Entry {
    Entry {
        heroes: member::heroes(&member),
        troop_level: member::troop_level(&member),
        name: member.name,
        id: member.game_id,
        user: member.user,
    }
}

fn labels(catalogue: &Catalogue, members: &[Entry]) -> Labels {
    let saved: HashSet<_> = members
        .iter()
        .flat_map(|member| member.heroes.keys())
        .collect();
    let known = catalogue.pack.heroes.iter().map(|hero| &hero.id);
    let mut heroes: Vec<String> = known.filter(|id| saved.contains(id)).cloned().collect();
    if heroes.is_empty() {
        heroes.extend(
            catalogue
                .joiners()
                .take(BLANK_HEROES)
                .map(|hero| hero.id.clone()),
        );
    }
    heroes.extend(catalogue.missing(members.iter().map(|member| &member.heroes)));
    let word = |key: &str| t!(catalogue.lang, key);
    Labels {
        name: word("sheet-name"),
        id: word("sheet-id"),
        troops: word("sheet-troops"),
        stars: word("sheet-stars"),
        skill: word("sheet-skill"),
        owned: word("roster-owned"),
        not_owned: word("roster-not-owned"),
        heroes: heroes
            .iter()
            .map(|id| (id.clone(), catalogue.name(id)))
            .collect(),
    }
}
