//! `/spam tiers`.

use itertools::Itertools;
use serde::Serialize;

use super::controls;
use super::options::{Sort, SpamTiers};
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::estimate::{Basis, CardEstimate};
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::format::{Words, letter};
use crate::games::spam::pack::SpamPack;

const PAGE: usize = 15;

#[derive(Serialize)]
struct Tiers<'a> {
    version: &'a str,
    cards: &'a [Entry<'a>],
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(skip)]
    card: &'a Card,
    id: &'a str,
    number: u16,
    score: f64,
    tier: Tier,
    partly_modelled: bool,
    #[serde(flatten)]
    rated: CardEstimate,
}

pub async fn list(call: &Call, options: SpamTiers) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (words, library) = (Words::new(call, &pack), &pack.library);
    let by_model = options.sort == Some(Sort::Model);
    let tier = |entry: &Entry| {
        if by_model {
            entry.tier
        } else {
            entry.rated.results_tier
        }
    };
    let entries = pack.estimates.best_cards().filter_map(|number| {
        let (card, rating) = library.card(number).zip(library.ranking.rating(number))?;
        let partly_modelled = !pack.rules.unknown_parts(card).is_empty();
        Some(Entry {
            card,
            id: &card.id,
            number,
            score: rating.score,
            tier: rating.tier,
            partly_modelled,
            rated: pack.estimates.card(number),
        })
    });
    let mut entries = entries
        .filter(|entry| options.tier.is_none_or(|wanted| wanted == tier(entry)))
        .filter(|entry| {
            options
                .element
                .is_none_or(|wanted| wanted == entry.card.element)
        })
        .filter(|entry| {
            options
                .rarity
                .is_none_or(|wanted| wanted == entry.card.rarity)
        })
        .collect_vec();
    if by_model {
        entries.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.number.cmp(&b.number)));
    }
    let reply = Reply::new(t!(
        call,
        if by_model {
            "spam-tiers-title-model"
        } else {
            "spam-tiers-title"
        }
    ))
    .footer(words.footer())
    .data(call, || Tiers {
        version: &library.version,
        cards: &entries,
    });
    if entries.is_empty() {
        return Ok(reply.text(t!(call, "spam-tiers-none")));
    }

    // The model's tiers would break the order of the others, so its cards come last.
    entries.sort_by_key(|entry| !by_model && entry.rated.basis == Basis::Model);
    let rows = entries.iter().map(|entry| {
        let (grade, mark) = match by_model {
            true => (
                format!("{} {:>2}", letter(entry.tier), words.whole(entry.score)),
                if entry.partly_modelled { "*" } else { "" },
            ),
            false => (letter(tier(entry)), words.mark(entry.number)),
        };
        let real = entry.rated.real;
        [
            grade,
            (real.and_then(|real| real.win))
                .map_or_else(|| "–".into(), |win| call.lang.percent(win, 0)),
            real.map_or_else(|| "–".into(), |real| real.games.to_string()),
            words.name(entry.card) + mark,
        ]
    });
    let header = |name: &str| words.term("column", name);
    let columns = [
        Column::left(header("tier")),
        Column::right(header("win")),
        Column::right(header("games")),
        Column::left(header("card")),
    ];
    let results = &pack.results;
    let notes = match by_model {
        true => [t!(
            call,
            "spam-tiers-note",
            source = &results.source,
            version = &results.version
        )]
        .into_iter()
        .chain(
            (entries.iter().any(|entry| entry.partly_modelled))
                .then(|| t!(call, "spam-tiers-partly")),
        )
        .chain([t!(call, "spam-model-note")])
        .collect(),
        false => words.results_notes(entries.iter().map(|entry| entry.number)),
    };
    Ok(reply
        .table(Table::new(columns).rows(rows).paged(PAGE))
        .notes(notes)
        .notes(results.partial.then(|| t!(call, "spam-results-partial")))
        .select(controls::card_picker(
            words,
            entries.iter().map(|entry| entry.card),
            options.sort,
        ))
        .button(controls::other_sort(words, options.sort, |sort| {
            SpamTiers {
                sort,
                ..options.clone()
            }
        })))
}
