//! Members and their changes, in words and as JSON.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::bot::holdings::HoldingsView;
use crate::bot::prelude::*;
use crate::guild::roster::store::{Member, MemberEdit, Roster};

pub const ROWS_PER_PAGE: usize = 20;
/// The longest row of a paged table. A full page of them still fits a message.
pub const ROW_LENGTH: usize = 120;

#[derive(Serialize)]
pub struct MemberData<'a> {
    name: &'a str,
    id: Option<&'a str>,
    #[serde(flatten)]
    games: Map<String, Value>,
}

/// As many whole items as fit in `room` characters, and how many were left out.
pub fn fitting(lang: Lang, items: &[String], room: usize) -> (String, usize) {
    let mut used = 0;
    let fits = |item: &&String| {
        used += markup::length(&markup::markdown(item)) + ", ".len();
        used <= room
    };
    let shown = items
        .iter()
        .take_while(fits)
        .count()
        .max(1)
        .min(items.len());
    (lang.list(&items[..shown]), items.len() - shown)
}

/// "Ann, Bob and 12 more".
pub fn some_of(lang: Lang, items: impl IntoIterator<Item = String>, room: usize) -> String {
    match fitting(lang, &items.into_iter().collect_vec(), room) {
        (list, 0) => list,
        (list, more) => t!(lang, "roster-and-more", list = list, count = more),
    }
}

/// The names in some edits, by what became of each member.
#[derive(Serialize)]
pub struct Affected {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
}

impl Affected {
    pub fn by(edits: &[MemberEdit]) -> Self {
        let names = |sides: (bool, bool)| {
            (edits.iter())
                .filter(|edit| (edit.old.is_some(), edit.new.is_some()) == sides)
                .map(|edit| edit.member().name.clone())
                .collect()
        };
        Self {
            added: names((false, true)),
            changed: names((true, true)),
            removed: names((true, false)),
        }
    }
}

pub struct Describer {
    pub lang: Lang,
    pub views: Vec<Box<dyn HoldingsView>>,
    /// Deleted ones too, where the history needs their names.
    rosters: Vec<Roster>,
}

impl Describer {
    pub fn new(call: &Call, rosters: Vec<Roster>) -> Result<Self, Error> {
        let views = (call.app.catalog.games.iter()).filter_map(|game| game.holdings);
        Ok(Self {
            lang: call.lang,
            views: views.map(|view| view(call)).try_collect()?,
            rosters,
        })
    }

    /// With all the guild's rosters.
    pub async fn load(call: &Call) -> Result<Self, Error> {
        Self::new(
            call,
            call.store().rosters_with_deleted(call.guild()?).await?,
        )
    }

    /// Whether a game describes this holding itself.
    pub fn shows(&self, key: &str) -> bool {
        self.views.iter().any(|view| view.keys().contains(&key))
    }

    pub fn data<'a>(&self, member: &'a Member) -> MemberData<'a> {
        let games = self
            .views
            .iter()
            .flat_map(|view| view.fields(&member.holdings));
        MemberData {
            name: &member.name,
            id: member.game_id.as_deref(),
            games: games.collect(),
        }
    }

    pub fn roster_name(&self, id: i64) -> &str {
        let roster = self.rosters.iter().find(|roster| roster.id == id);
        roster.map_or("?", |roster| &roster.name)
    }

    /// One short phrase for each thing that differs.
    pub fn differences(&self, old: &Member, new: &Member) -> Vec<String> {
        let lang = self.lang;
        let field = |key: &str, old: Option<String>, new: Option<String>| {
            let change = match (old, new) {
                (old, new) if old == new => return None,
                (Some(old), new) => format!("{old} → {}", new.as_deref().unwrap_or("–")),
                (None, new) => new?,
            };
            Some(t!(lang, key, change = change))
        };
        let roster = |member: &Member| Some(self.roster_name(member.roster).to_owned());
        let fields = [
            field(
                "roster-diff-name",
                Some(old.name.clone()),
                Some(new.name.clone()),
            ),
            field("roster-diff-id", old.game_id.clone(), new.game_id.clone()),
            field("roster-diff-roster", roster(old), roster(new)),
            field(
                "roster-diff-user",
                old.user.map(markup::user_mention),
                new.user.map(markup::user_mention),
            ),
        ];
        let shown =
            (self.views.iter()).flat_map(|view| view.differences(&old.holdings, &new.holdings));
        let games: BTreeSet<_> = old.holdings.keys().chain(new.holdings.keys()).collect();
        let games = (games.into_iter())
            .filter(|&game| !self.shows(game) && old.holdings.get(game) != new.holdings.get(game))
            .map(|game| t!(lang, "roster-diff-game", game = game_name(lang, game)));
        fields
            .into_iter()
            .flatten()
            .chain(shown)
            .chain(games)
            .collect()
    }

    /// One edit on one line of about `room` characters.
    pub fn line(&self, edit: &MemberEdit, room: usize) -> String {
        let (lang, name) = (self.lang, &edit.member().name);
        match (&edit.old, &edit.new) {
            (Some(old), Some(new)) => format!(
                "{name}: {}",
                some_of(lang, self.differences(old, new), room)
            ),
            (None, _) => format!("+ {name}"),
            (_, None) => format!("− {name}"),
        }
    }

    /// Who is removed, changed and added, in that order.
    pub fn table(&self, edits: &[MemberEdit]) -> Table {
        let row = |mark: &str, text: &str| {
            [
                mark.to_owned(),
                markup::shorten(&markup::plain(text), ROW_LENGTH),
            ]
        };
        let mut rows = Vec::new();
        let sides = || {
            edits
                .iter()
                .map(|edit| (edit.old.as_ref(), edit.new.as_ref()))
        };
        let removed = sides().filter_map(|(old, new)| old.filter(|_| new.is_none()));
        rows.extend(removed.map(|member| row("-", &member.name)));
        for (old, new) in sides().filter_map(|(old, new)| old.zip(new)) {
            rows.push(row("~", &new.name));
            rows.extend(
                self.differences(old, new)
                    .iter()
                    .map(|difference| row("", difference)),
            );
        }
        for member in sides().filter_map(|(old, new)| new.filter(|_| old.is_none())) {
            rows.push(row("+", &member.name));
            let blank = Member {
                name: member.name.clone(),
                roster: member.roster,
                ..Member::default()
            };
            let details = some_of(
                self.lang,
                self.differences(&blank, member),
                ROW_LENGTH * 3 / 4,
            );
            rows.extend((!details.is_empty()).then(|| row("", &details)));
        }
        Table::new([Column::left(""), Column::left("")])
            .rows(rows)
            .paged(ROWS_PER_PAGE)
    }
}

/// Holdings are filed under the name of the game's area in the help.
pub fn game_name(lang: Lang, game: &str) -> String {
    lang.optional(&format!("area-{game}"))
        .unwrap_or_else(|| game.to_owned())
}
