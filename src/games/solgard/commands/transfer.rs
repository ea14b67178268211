//! `/solgard import` and `/solgard export`

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::options::SolgardRanking;
use super::saved::GAME;
use super::sheet::{Notice, Problem, Reading, Total, Unreadable};
use super::{ranking, saved, sheet};
use crate::bot::prelude::*;
use crate::bot::sheets;
use crate::bot::sheets::{Cell, Format};
use crate::games::solgard::engine::Rules;
use crate::guild::roster::commands::complete::rosters;
use crate::guild::roster::commands::{access, upload};
use crate::guild::roster::store::MAX_MEMBERS;

const MAX_NOTICES_SHOWN: usize = 10;
const MAX_TOTALS_SHOWN: usize = 3;
const MAX_ROWS_SHOWN: usize = 10;

command! { solgard_import(required_permissions = "MANAGE_GUILD") => import, SolgardImport {
    file: Upload,
    roster: Option<String> => rosters,
    preview: Option<bool>,
}}

command! { solgard_export(required_permissions = "MANAGE_GUILD", ephemeral) => export, SolgardExport {
    format: Option<Format>,
    roster: Option<String> => rosters,
}}

#[derive(Serialize)]
struct Teams<'a> {
    name: &'a str,
    powers: Vec<u64>,
}

#[derive(Serialize)]
struct Imported<'a> {
    saved: bool,
    members: Vec<Teams<'a>>,
    notices: &'a [Notice],
    totals: &'a [Total],
    code_page: Option<&'a str>,
}

#[derive(Serialize)]
struct Exported<'a> {
    members: Vec<Teams<'a>>,
}

async fn import(call: &Call, options: SolgardImport) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let most = rules.clash.attacks;
    let tabs = upload::sheets(call, &options.file).await?;
    let reading = call
        .compute(move || sheet::read(&tabs, most, MAX_MEMBERS))
        .await?;
    let reading = reading.map_err(|fault| match fault {
        Unreadable::NoHeader => refusal!(call, "solgard-import-no-header"),
        Unreadable::TooManyMembers => refusal!(
            call,
            "import-too-many",
            limit = call.lang.integer(MAX_MEMBERS)
        ),
        Unreadable::RivalColumns(titles) => refusal!(
            call,
            "solgard-import-rivals",
            columns = quoted(call, &titles, most)
        ),
    })?;
    if reading.entries.is_empty() {
        let lines = [t!(call, "solgard-import-empty")]
            .into_iter()
            .chain(notices(call, &reading, most));
        return Err(Error::User(lines.collect_vec().join("\n")));
    }

    let saves = options.preview != Some(true);
    let mut reply = Reply::new(t!(
        call,
        if saves {
            "solgard-import-title"
        } else {
            "solgard-import-preview"
        },
        count = reading.entries.len()
    ));
    if saves {
        let changed = save(call, rules, options.roster.as_deref(), &reading).await?;
        reply = reply
            .text(t!(call, "solgard-import-changed", count = changed))
            .button(Button::new(
                t!(call, "solgard-button-ranking"),
                &SolgardRanking {
                    roster: options.roster,
                },
            ));
    }
    let rows = reading.entries.iter().take(MAX_ROWS_SHOWN);
    let rows = rows.map(|entry| {
        [
            call.lang.integer(entry.powers[0]),
            entry.powers.len().to_string(),
            entry.person.name.clone(),
        ]
    });
    let columns = [
        Column::right(t!(call, "solgard-column-power")),
        Column::right(t!(call, "solgard-column-teams")),
        Column::left(t!(call, "solgard-column-member")),
    ];
    let more = reading.entries.len().saturating_sub(MAX_ROWS_SHOWN);
    Ok(reply
        .lines(notices(call, &reading, most))
        .table(Table::new(columns).rows(rows))
        .notes((more > 0).then(|| t!(call, "solgard-and-more", count = more)))
        .note(t!(
            call,
            "solgard-import-columns",
            columns = quoted(call, &reading.columns, most)
        ))
        .notes(
            reading
                .tab
                .iter()
                .map(|tab| t!(call, "solgard-import-tab", tab = quote(tab))),
        )
        .notes(
            reading
                .code_page
                .map(|name| t!(call, "import-code-page", name = name)),
        )
        .data(call, || Imported {
            saved: saves,
            members: (reading.entries.iter())
                .map(|entry| Teams {
                    name: &entry.person.name,
                    powers: entry.powers.clone(),
                })
                .collect(),
            notices: &reading.notices,
            totals: &reading.totals,
            code_page: reading.code_page,
        }))
}

fn quoted(call: &Call, titles: &[String], most: usize) -> String {
    call.lang
        .list(titles.iter().take(most).map(|title| quote(title)))
}

/// Returns how many members changed. Powers that the bot would give anyway are not stored, so an exported sheet that
/// comes back does not freeze the teams computed from creatures.
async fn save(
    call: &Call,
    rules: Arc<Rules>,
    roster: Option<&str>,
    reading: &Reading,
) -> Result<usize, Error> {
    let guild_buffs = saved::guild_buffs(call).await?;
    let (people, powers): (Vec<_>, Vec<_>) = (reading.entries.iter())
        .map(|entry| (entry.person.clone(), entry.powers.clone()))
        .unzip();
    let changes = access::update_roster(call, roster, GAME, people, move |at, member| {
        let mut player = saved::player(member)?;
        let current = player.teams(&rules, &guild_buffs, rules.clash.attacks);
        let differs = !current.iter().map(|team| &team.power).eq(&powers[at]);
        if differs {
            player.team_powers.clone_from(&powers[at]);
            member.set_holding(GAME, &player)?;
        }
        Ok(differs)
    });
    Ok(changes
        .await?
        .into_iter()
        .filter(|&differs| differs)
        .count())
}

fn notices(call: &Call, reading: &Reading, most_teams: usize) -> Vec<String> {
    let line = |notice: &Notice| {
        let key = match notice.kind {
            Problem::BadPower => "solgard-import-bad-power",
            Problem::NoName => "solgard-import-no-name",
            Problem::Repeated => "solgard-import-repeated",
            Problem::TooManyTeams => "solgard-import-too-many",
            Problem::Row(problem) => {
                let text = t!(call, problem.key(), value = quote(&notice.text));
                return t!(call, "import-notice", row = notice.row, text = text);
            }
        };
        t!(
            call,
            key,
            row = notice.row,
            text = quote(&notice.text),
            limit = most_teams
        )
    };
    let more = reading.notices.len().saturating_sub(MAX_NOTICES_SHOWN);
    let more = (more > 0).then(|| t!(call, "solgard-and-more", count = more));
    reading
        .notices
        .iter()
        .take(MAX_NOTICES_SHOWN)
        .map(line)
        .chain(more)
        .chain(
            reading
                .totals
                .iter()
                .take(MAX_TOTALS_SHOWN)
                .map(|Total { row, label }| {
                    t!(
                        call,
                        "sheet-total-skipped",
                        row = *row,
                        label = quote(label)
                    )
                }),
        )
        .collect()
}

async fn export(call: &Call, options: SolgardExport) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let (most, format) = (rules.clash.attacks, options.format.unwrap_or_default());
    let members = access::members(
        call,
        &access::roster(call, options.roster.as_deref()).await?,
    )
    .await?;
    let guild_buffs = saved::guild_buffs(call).await?;
    let (members, teams) = call
        .compute(move || {
            let teams = |member| Ok(saved::player(member)?.teams(&rules, &guild_buffs, most));
            let teams: Result<Vec<_>, Error> = members.iter().map(teams).collect();
            (members, teams)
        })
        .await?;
    let teams = teams?;

    let team_titles = (1..=most).map(|number| t!(call, "solgard-sheet-team", number = number));
    let header = [t!(call, "solgard-column-member"), "ID".to_owned()]
        .into_iter()
        .chain(team_titles)
        .chain([t!(call, "solgard-sheet-basis")]);
    let mut rows = vec![header.map(Cell::Text).collect_vec()];
    for (member, teams) in members.iter().zip(&teams) {
        let who = [
            Cell::Text(sheets::labels::escape(&member.name)),
            member.game_id.clone().map_or(Cell::Empty, Cell::Text),
        ];
        let powers = (0..most).map(|at| {
            teams
                .get(at)
                .map_or(Cell::Empty, |team| Cell::Number(team.power))
        });
        let basis = call.lang.list(
            teams
                .iter()
                .map(|&team| ranking::basis(call, team))
                .unique(),
        );
        rows.push(
            who.into_iter()
                .chain(powers)
                .chain([Cell::Text(basis)])
                .collect(),
        );
    }
    let bytes = call
        .compute(move || sheets::write(format, "Solgard", &rows))
        .await??;
    Ok(
        Reply::new(t!(call, "solgard-export-title", count = members.len()))
            .text(t!(call, "solgard-export-help"))
            .file(&format!("solgard.{}", format.extension()), bytes)
            .data(call, || Exported {
                members: (members.iter().zip(&teams))
                    .map(|(member, teams)| Teams {
                        name: &member.name,
                        powers: teams.iter().map(|team| team.power).collect(),
                    })
                    .collect(),
            }),
    )
}
