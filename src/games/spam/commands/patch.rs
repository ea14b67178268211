//! `/spam patch`: what changed between two versions, and who rose and fell.

use itertools::Itertools;
use serde::Serialize;

use super::options::{PatchView, SpamPatch};
use crate::bot::prelude::*;
use crate::games::spam::engine::library::{Edition, Library, Mover, version_key};
use crate::games::spam::engine::patch::{self, CardChanges, Change, Counts, Named, PartChange};
use crate::games::spam::format::{Words, letter};
use crate::games::spam::input;
use crate::games::spam::pack::SpamPack;

const CHANGES_PAGE: usize = 24;
const SCORES_PAGE: usize = 15;
const HEADLINE_MOVERS: usize = 3;

#[derive(Serialize)]
struct Patch<'a> {
    from: &'a str,
    to: &'a str,
    counts: Counts,
    /// New and removed cards too.
    changed: &'a [CardChanges],
    scores: &'a [Mover<'a>],
}

fn edition<'l>(call: &Call, library: &'l Library, typed: &str) -> Result<Edition<'l>, Error> {
    let version = typed.trim_start_matches(['v', 'V', ' ']).replace(',', ".");
    library.edition(&version).ok_or_else(|| {
        refusal!(
            call,
            "spam-unknown-version",
            typed = quote(typed),
            versions = call.lang.list(library.versions())
        )
    })
}

pub async fn compare(call: &Call, options: SpamPatch) -> Result<Reply, Error> {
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
            versions = call.lang.list(library.versions())
        ));
    }
    let only = options
        .card
        .as_deref()
        .map(|typed| input::card(call, &pack, typed))
        .transpose()?;
    let wanted = |id: &str| only.is_none_or(|card| card.id == id);
    let (mut changed, mut movers) = (patch::diff(&old.cards, &new.cards), new.movers_since(&old));
    changed.retain(|card| wanted(&card.id));
    movers.retain(|mover| wanted(mover.id));
    let counts = Counts::of(&changed);
    let name = |id: &str| {
        (new.by_id(id).or_else(|| old.by_id(id)))
            .map(|card| words.name(card))
            .unwrap_or_default()
    };
    let renumbered = (new.cards.iter().filter(|card| wanted(&card.id)))
        .filter(|card| {
            old.by_id(&card.id)
                .is_some_and(|was| was.number != card.number)
        })
        .count();
    let options = SpamPatch {
        from: Some(old.version.clone()),
        to: Some(new.version.clone()),
        card: only.map(|card| words.versioned(card.number)),
        view: options.view,
    };

    let headline = |key: &str, movers: Vec<&Mover>| {
        let cards = movers
            .iter()
            .map(|mover| format!("{} {}", name(mover.id), call.lang.signed(mover.change, 1)))
            .join(" · ");
        (!movers.is_empty()).then(|| t!(call, key, cards = cards))
    };
    let reply = Reply::new(t!(
        call,
        "spam-patch-title",
        from = &old.version,
        to = &new.version,
        new = counts.new,
        changed = counts.changed,
        removed = counts.removed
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
    let (table, other) = match options.view.unwrap_or_default() {
        PatchView::Changes => {
            let rows = changed
                .iter()
                .flat_map(|card| change_rows(words, name(&card.id), card));
            (
                (!changed.is_empty()).then(|| {
                    Table::new([Column::left(""), Column::left("")])
                        .rows(rows)
                        .paged_by(CHANGES_PAGE, &options)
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
                    name(mover.id),
                ]
            });
            let columns = [
                Column::right(words.term("column", "score")),
                Column::left(words.term("column", "tier")),
                Column::left(words.term("column", "card")),
            ];
            (
                (!movers.is_empty()).then(|| {
                    Table::new(columns)
                        .rows(rows)
                        .paged_by(SCORES_PAGE, &options)
                }),
                PatchView::Changes,
            )
        }
    };
    Ok(table
        .into_iter()
        .fold(reply, Reply::table)
        .notes((renumbered > 0).then(|| {
            t!(
                call,
                "spam-patch-renumbered",
                count = renumbered,
                version = &old.version
            )
        }))
        .note(t!(call, "spam-patch-note"))
        .button(Button::new(
            words.term("view", other),
            &SpamPatch {
                view: Some(other),
                ..options
            },
        ))
        .footer(words.footer())
        .data(call, || Patch {
            from: &old.version,
            to: &new.version,
            counts,
            changed: &changed,
            scores: &movers,
        }))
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
