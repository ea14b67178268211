//! Members and their changes, in words and as JSON.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::heroes::Catalogue;
use crate::bot::prelude::*;
use crate::guild::roster::store::{Member, MemberEdit, Roster};

pub const ROWS_PER_PAGE: usize = 20;
/// The longest row of a paged table. A full page of them still fits a message.
pub const ROW_LENGTH: usize = 120;

pub fn member_json(member: &Member) -> Value {
    json!({ "name": member.name, "id": member.game_id, "heroes": member.heroes })
}

pub fn members_json<'a>(members: impl IntoIterator<Item = &'a Member>) -> Vec<Value> {
    members.into_iter().map(member_json).collect()
}

/// As many whole items as fit in `room` characters, and how many were left out.
pub fn fitting(items: &[String], room: usize) -> (String, usize) {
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
    (items[..shown].join(", "), items.len() - shown)
}

/// "Ann, Bob and 12 more".
pub fn some_of(lang: Lang, items: impl IntoIterator<Item = String>, room: usize) -> String {
    match fitting(&items.into_iter().collect_vec(), room) {
        (list, 0) => list,
        (list, more) => t!(lang, "roster-and-more", list = list, count = more),
    }
}

/// Members' edits, sorted by what became of them.
pub struct Outcome<'a> {
    pub added: Vec<&'a Member>,
    pub changed: Vec<(&'a Member, &'a Member)>,
    pub removed: Vec<&'a Member>,
}

impl<'a> Outcome<'a> {
    pub fn of(edits: &'a [MemberEdit]) -> Self {
        let sides = || {
            edits
                .iter()
                .map(|edit| (edit.old.as_ref(), edit.new.as_ref()))
        };
        Self {
            added: sides()
                .filter_map(|(old, new)| new.filter(|_| old.is_none()))
                .collect(),
            changed: sides().filter_map(|(old, new)| old.zip(new)).collect(),
            removed: sides()
                .filter_map(|(old, new)| old.filter(|_| new.is_none()))
                .collect(),
        }
    }

    /// Names, under `added`, `changed` and `removed`.
    pub fn json(&self) -> Value {
        json!({
            "added": names(&self.added),
            "changed": self.changed.iter().map(|(_, new)| &new.name).collect_vec(),
            "removed": names(&self.removed),
        })
    }
}

pub fn names(members: &[&Member]) -> Vec<String> {
    members.iter().map(|member| member.name.clone()).collect()
}

/// The fields of two JSON objects together.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

pub struct Describer<'a> {
    pub catalogue: &'a Catalogue,
    /// Deleted ones too, where the history needs their names.
    pub rosters: &'a [Roster],
}

impl Describer<'_> {
    pub fn roster_name(&self, id: i64) -> &str {
        let roster = self.rosters.iter().find(|roster| roster.id == id);
        roster.map_or("?", |roster| &roster.name)
    }

    /// One short phrase for each thing that differs.
    pub fn differences(&self, old: &Member, new: &Member) -> Vec<String> {
        let (catalogue, lang) = (self.catalogue, self.catalogue.lang);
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
        let heroes: BTreeSet<_> = old.heroes.keys().chain(new.heroes.keys()).collect();
        let heroes = heroes.into_iter().filter_map(|hero| {
            let (before, after) = (old.heroes.get(hero), new.heroes.get(hero));
            (before != after).then(|| match before {
                None => format!("{} {}", catalogue.name(hero), catalogue.levels(after)),
                _ => format!(
                    "{} {} → {}",
                    catalogue.name(hero),
                    catalogue.levels(before),
                    catalogue.levels(after)
                ),
            })
        });
        let games: BTreeSet<_> = old.holdings.keys().chain(new.holdings.keys()).collect();
        let games = (games.into_iter())
            .filter(|&game| old.holdings.get(game) != new.holdings.get(game))
            .map(|game| t!(lang, "roster-diff-game", game = game_name(lang, game)));
        fields
            .into_iter()
            .flatten()
            .chain(heroes)
            .chain(games)
            .collect()
    }

    /// One edit on one line of about `room` characters.
    pub fn line(&self, edit: &MemberEdit, room: usize) -> String {
        let (lang, name) = (self.catalogue.lang, &edit.member().name);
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
    pub fn table(&self, outcome: &Outcome<'_>) -> Table {
        let row = |mark: &str, text: &str| {
            [
                mark.to_owned(),
                markup::shorten(&markup::plain(text), ROW_LENGTH),
            ]
        };
        let mut rows = Vec::new();
        rows.extend(outcome.removed.iter().map(|member| row("-", &member.name)));
        for (old, new) in &outcome.changed {
            rows.push(row("~", &new.name));
            rows.extend(
                self.differences(old, new)
                    .iter()
                    .map(|difference| row("", difference)),
            );
        }
        for member in &outcome.added {
            rows.push(row("+", &member.name));
            let blank = Member {
                name: member.name.clone(),
                roster: member.roster,
                ..Member::default()
            };
            let details = some_of(
                self.catalogue.lang,
                self.differences(&blank, member),
                ROW_LENGTH * 3 / 4,
            );
            rows.extend((!details.is_empty()).then(|| row("", &details)));
        }
        Table::new([Column::left(""), Column::left("")]).rows(rows)
    }
}

/// Holdings are filed under the name of the game's area in the help.
pub fn game_name(lang: Lang, game: &str) -> String {
    lang.optional(&format!("area-{game}"))
        .unwrap_or_else(|| game.to_owned())
}
