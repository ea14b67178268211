//! `/spam patch`: what changed between two versions, and who rose and fell.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::lists;
use super::lists::complete_card;
use super::words::{Words, letter};
use crate::bot::prelude::*;
use crate::games::spam::engine::library::{Edition, Library, version_key};
use crate::games::spam::engine::patch;
use crate::games::spam::engine::patch::{CardChanges, Change, Named, PartChange};
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::pack::SpamPack;

const CHANGES_PAGE: usize = 24;
const SCORES_PAGE: usize = 15;
const HEADLINE_MOVERS: usize = 3;
/// A score that moves by less would show as 0.0.
const SMALLEST_MOVE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatchView {
    Changes,
    Scores,
}
choices!(PatchView { Changes = "changes", Scores = "scores" });

command! { spam_patch() => compare, SpamPatch {
    from: Option<String> => complete_version,
    to: Option<String> => complete_version,
    card: Option<String> => complete_card,
    view: Option<PatchView>,
}}

#[derive(Serialize)]
struct Mover {
    number: u16,
    from: f64,
    to: f64,
    change: f64,
    from_tier: Tier,
    to_tier: Tier,
}

async fn complete_version(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    Ok(pack
        .library
        .versions()
        .rev()
        .filter(|version| version.starts_with(typed))
        .map(Suggestion::of)
        .collect())
}

fn edition<'l>(call: &Call, library: &'l Library, typed: &str) -> Result<Edition<'l>, Error> {
    let version = typed.trim_start_matches(['v', 'V', ' ']).replace(',', ".");
    library.edition(&version).ok_or_else(|| {
        refusal!(
            call,
            "spam-unknown-version",
            typed = quote(typed),
            versions = library.versions().join(", ")
        )
    })
}

async fn compare(call: &Call, options: SpamPatch) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (words, library) = (Words::new(call, &pack), &pack.library);
    let new = edition(
        call,
        library,
        options.to.as_deref().unwrap_or(&library.version),
    )?;
    let previous = library
        .versions()
        .rfind(|version| version_key(version) < version_key(&new.version));
    let old = edition(
        call,
        library,
        options.from.as_deref().or(previous).unwrap_or(&new.version),
    )?;
    if old.version == new.version {
        return Err(refusal!(
            call,
            "spam-same-version",
            versions = library.versions().join(", ")
        ));
    }
    let only = options
        .card
        .as_deref()
        .map(|typed| lists::card(call, &pack, typed))
        .transpose()?;
    let wanted = |number: u16| only.is_none_or(|card| card.number == number);
    let changed = patch::diff(&old.cards, &new.cards)
        .into_iter()
        .filter(|card| wanted(card.number))
        .collect_vec();
    let movers = movers(&old, &new)
        .filter(|mover| wanted(mover.number))
        .sorted_by(|a, b| b.change.total_cmp(&a.change))
        .collect_vec();
    let name = |number: u16| {
        new.cards
            .iter()
            .chain(old.cards.iter())
            .find(|card| card.number == number)
            .map(|card| words.name(card))
            .unwrap_or_default()
    };

    let headline = |key: &str, movers: Vec<&Mover>| {
        let cards = movers
            .iter()
            .map(|mover| {
                format!(
                    "{} {}",
                    name(mover.number),
                    call.lang.signed(mover.change, 1)
                )
            })
            .join(" · ");
        (!movers.is_empty()).then(|| t!(call, key, cards = cards))
    };
    let reply = Reply::new(t!(
        call,
        "spam-patch-title",
        from = &old.version,
        to = &new.version,
        count = changed.len()
    ))
    .lines(headline(
        "spam-patch-rose",
        movers
            .iter()
            .take_while(|mover| mover.change > 0.0)
            .take(HEADLINE_MOVERS)
            .collect(),
    ))
    .lines(headline(
        "spam-patch-fell",
        movers
            .iter()
            .rev()
            .take_while(|mover| mover.change < 0.0)
            .take(HEADLINE_MOVERS)
            .collect(),
    ));
    let (table, other) = match options.view.unwrap_or(PatchView::Changes) {
        PatchView::Changes => {
            let rows = changed
                .iter()
                .flat_map(|card| change_rows(words, name(card.number), card));
            (
                (!changed.is_empty()).then(|| {
                    Table::new([Column::left(""), Column::left("")])
                        .rows(rows)
                        .paged(CHANGES_PAGE)
                }),
                PatchView::Scores,
            )
        }
        PatchView::Scores => {
            let rows = movers.iter().map(|mover| {
                [
                    call.lang.signed(mover.change, 1),
                    [mover.from_tier, mover.to_tier]
                        .into_iter()
                        .dedup()
                        .map(letter)
                        .join("→"),
                    name(mover.number),
                ]
            });
            let columns = [
                Column::right(words.term("column", "score")),
                Column::left(words.term("column", "tier")),
                Column::left(words.term("column", "card")),
            ];
            (
                (!movers.is_empty()).then(|| Table::new(columns).rows(rows).paged(SCORES_PAGE)),
                PatchView::Changes,
            )
        }
    };
    Ok(table
        .into_iter()
        .fold(reply, Reply::table)
        .note(t!(call, "spam-patch-note"))
        .button(Button::new(words.term("view", other), &SpamPatch { view: Some(other), ..options }))
        .footer(words.footer())
        .data(call, || json!({ "from": old.version, "to": new.version, "changed": changed, "scores": movers })))
}

fn movers<'e>(old: &'e Edition, new: &'e Edition) -> impl Iterator<Item = Mover> + 'e {
    new.scores
        .iter()
        .flatten()
        .filter_map(|&(number, to, to_tier)| {
            let &(_, from, from_tier) = old
                .scores
                .iter()
                .flatten()
                .find(|(own, ..)| *own == number)?;
            ((to - from).abs() >= SMALLEST_MOVE || from_tier != to_tier).then_some(Mover {
                number,
                from,
                to,
                change: to - from,
                from_tier,
                to_tier,
            })
        })
}

fn change_rows(words: Words, name: String, card: &CardChanges) -> Vec<[String; 2]> {
    let part = |change: &Change| match change {
        Change::Ability { name, .. } => Some(name.clone()),
        Change::TalentReworked { talent, .. } => Some(words.talent(&talent.id, &talent.name)),
        _ => None,
    };
    let mut rows = vec![["■".into(), name]];
    // An ability or a talent is named once, above its changes, and repeated hits share a line.
    for (part, changes) in &card.changes.iter().chunk_by(|change| part(change)) {
        let mark = if part.is_some() { "·" } else { "" };
        rows.extend(part.map(|part| [String::new(), part]));
        let lines = changes
            .map(|change| card_change(words, change))
            .dedup_with_count();
        rows.extend(lines.map(|(count, line)| {
            [
                mark.into(),
                if count > 1 {
                    format!("{line} ×{count}")
                } else {
                    line
                },
            ]
        }));
    }
    rows
}

fn arrow(label: String, from: impl std::fmt::Display, to: impl std::fmt::Display) -> String {
    format!("{label} {from} → {to}")
}

fn card_change(words: Words, change: &Change) -> String {
    let label = |name: &str| words.term("figure", name);
    let talent = |named: &Option<Named>| {
        named.as_ref().map_or_else(
            || "–".into(),
            |talent| words.talent(&talent.id, &talent.name),
        )
    };
    match change {
        Change::Added => t!(words, "spam-change-added"),
        Change::Removed => t!(words, "spam-change-removed"),
        Change::Name { from, to } => arrow(label("name"), from, to),
        Change::Element { from, to } => arrow(
            label("element"),
            words.term("element", from),
            words.term("element", to),
        ),
        Change::Rarity { from, to } => arrow(
            label("rarity"),
            words.term("rarity", from),
            words.term("rarity", to),
        ),
        Change::Hp { from, to } => arrow(label("hp"), from, to),
        Change::Income { from, to } => arrow(label("income"), from, to),
        Change::Resistance { element, from, to } => arrow(
            t!(
                words,
                "spam-change-resistance",
                element = words.term("element", element)
            ),
            from,
            to,
        ),
        Change::AbilityAdded { name } => t!(words, "spam-change-gains", name = name),
        Change::AbilityRemoved { name } => t!(words, "spam-change-loses", name = name),
        Change::Ability { change, .. } | Change::TalentReworked { change, .. } => {
            part_change(words, change)
        }
        Change::ToxAdded { id, name, value } => t!(
            words,
            "spam-change-gains",
            name = words.tox(id, name, *value)
        ),
        Change::ToxRemoved { id, name, value } => t!(
            words,
            "spam-change-loses",
            name = words.tox(id, name, *value)
        ),
        Change::ToxText { id, name } => t!(
            words,
            "spam-change-reworked",
            name = words.tox(id, name, 0.0)
        ),

        Change::Talent { slot, from, to } => arrow(
            t!(words, "spam-change-talent", slot = *slot),
            talent(from),
            talent(to),
        ),
    }
}

fn part_change(words: Words, change: &PartChange) -> String {
    match change {
        PartChange::Figure { figure, from, to } => arrow(
            words.term("figure", figure),
            words.figure(*from),
            words.figure(*to),
        ),
        PartChange::Cost { from, to } => arrow(
            words.term("figure", "cost"),
            words.cost(from),
            words.cost(to),
        ),
        PartChange::Target { from, to } => arrow(
            words.term("figure", "target"),
            words.term("target", from),
            words.term("target", to),
        ),
        PartChange::Action {
            from: Some(from),
            to: Some(to),
        } => words.action(to, &format!("{} → {}", words.range(from), words.range(to))),
        PartChange::Action {
            from: Some(from),
            to: None,
        } => t!(
            words,
            "spam-change-loses",
            name = words.action(from, &words.range(from))
        ),
        PartChange::Action { to, .. } => t!(
            words,
            "spam-change-gains",
            name = to
                .map(|to| words.action(&to, &words.range(&to)))
                .unwrap_or_default()
        ),
        PartChange::Choice { to: true } => t!(words, "spam-change-choice"),
        PartChange::Choice { to: false } => t!(words, "spam-change-no-choice"),
        PartChange::ActsAs { id, gained } => t!(
            words,
            if *gained {
                "spam-change-gains"
            } else {
                "spam-change-loses"
            },
            name = words.tox(id, id, 0.0)
        ),
        PartChange::Text => t!(words, "spam-change-text"),
    }
}
