//! `/roster export`.

use std::collections::HashSet;

use super::complete;
use super::describe::members_json;
use super::heroes::Catalogue;
use super::profile::missing_heroes;
use super::show::read_roster;
use crate::bot::prelude::*;
use crate::bot::sheets;
use crate::bot::sheets::Format;
use crate::games::wos::sheet::{Entry, Labels, grid};
use crate::guild::roster::store::Member;

/// How many joiners get columns when nobody has a hero yet, so that the file is a form to fill in.
const BLANK_HEROES: usize = 8;

choices!(Format { Xlsx = "xlsx", Csv = "csv" });

command! { roster_export(guild_only) => export, RosterExport {
    roster: Option<String> => complete::rosters,
    format: Option<Format>,
}}

async fn export(call: &Call, options: RosterExport) -> Result<Reply, Error> {
    let (roster, members) = read_roster(call, options.roster.as_deref()).await?;
    let format = options.format.unwrap_or_default();
    let labels = labels(&Catalogue::of(call)?, &members);
    let reply = Reply::new(&roster)
        .text(t!(call, "roster-exported", count = members.len()))
        .data(
            call,
            || json!({ "roster": roster, "format": format, "members": members_json(&members) }),
        );
    let entry = |member: Member| Entry {
        name: member.name,
        id: member.game_id,
        heroes: member.heroes,
        user: member.user,
    };
    let entries: Vec<_> = members.into_iter().map(entry).collect();
    let name = format!("roster-{roster}.{}", format.extension());
    let bytes = call
        .compute(move || sheets::write(format, &roster, &grid(&entries, &labels)))
        .await??;
    Ok(reply.file(&name, bytes))
}

fn labels(catalogue: &Catalogue, members: &[Member]) -> Labels {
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
    heroes.extend(missing_heroes(catalogue, members));
    let word = |key: &str| t!(catalogue.lang, key);
    Labels {
        name: word("sheet-name"),
        id: word("sheet-id"),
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
