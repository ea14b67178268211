//! `/spam tiers`.

use itertools::Itertools;

use super::card::SpamCard;
use super::words::{Words, letter};
use crate::bot::prelude::*;
use crate::games::spam::engine::card::{Element, Rarity};
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::pack::SpamPack;

const PAGE: usize = 15;
const PICKER: usize = 25;

choices!(Tier { S = "S", A = "A", B = "B", C = "C", D = "D" });
choices!(Element { Fire = "fire", Water = "water", Earth = "earth", Nature = "nature", Light = "light", Shadow = "shadow", Ether = "ether" });
choices!(Rarity { Common = "common", Rare = "rare", Epic = "epic", Legendary = "legendary", Divine = "divine", Other = "other" });

command! { spam_tiers() => list, SpamTiers {
    tier: Option<Tier>,
    element: Option<Element>,
    rarity: Option<Rarity>,
}}

async fn list(call: &Call, options: SpamTiers) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let words = Words::new(call, &pack);
    let cards = pack
        .library
        .cards
        .iter()
        .zip(&pack.library.ranking.ratings)
        .filter(|(card, rating)| {
            options.tier.is_none_or(|tier| tier == rating.tier)
                && options
                    .element
                    .is_none_or(|element| element == card.element)
                && options.rarity.is_none_or(|rarity| rarity == card.rarity)
        });
    let cards = cards
        .sorted_by(|a, b| b.1.score.total_cmp(&a.1.score))
        .collect_vec();
    let is_partial = |card| !pack.rules.unknown_parts(card).is_empty();
    let reply = Reply::new(t!(call, "spam-tiers-title")).footer(words.footer()).data(call, || {
        let entries = cards.iter().map(|(card, rating)| json!({ "number": card.number, "score": rating.score, "tier": rating.tier, "real": pack.win_rates.of_card(card.number), "partly_modelled": is_partial(card) }));
        json!({ "version": pack.library.version, "cards": entries.collect_vec() })
    });
    if cards.is_empty() {
        return Ok(reply.text(t!(call, "spam-tiers-none")));
    }
    let rows = cards.iter().map(|(card, rating)| {
        let real = pack.win_rates.of_card(card.number);
        [
            format!("{} {:>2}", letter(rating.tier), words.whole(rating.score)),
            real.and_then(|real| real.win)
                .map_or_else(|| "–".into(), |win| call.lang.percent(win, 0)),
            real.map_or_else(|| "–".into(), |real| real.games.to_string()),
            words.name(card) + if is_partial(card) { "*" } else { "" },
        ]
    });
    let header = |name: &str| words.term("column", name);
    let columns = [
        Column::left(header("tier")),
        Column::right(header("win")),
        Column::right(header("games")),
        Column::left(header("card")),
    ];
    let choices = cards
        .iter()
        .take(PICKER)
        .map(|(card, _)| Suggestion::new(words.name(card), card.number.to_string()));
    Ok(reply
        .table(Table::new(columns).rows(rows).paged(PAGE))
        .note(t!(
            call,
            "spam-tiers-note",
            version = &pack.win_rates.version
        ))
        .notes(
            cards
                .iter()
                .any(|(card, _)| is_partial(card))
                .then(|| t!(call, "spam-tiers-partly")),
        )
        .note(t!(call, "spam-model-note"))
        .select(Select::new(
            t!(call, "spam-open-card"),
            &SpamCard::of(0),
            "name",
            choices,
        )))
}
