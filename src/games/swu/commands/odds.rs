//! `/swu odds`: the chance of drawing some cards by a turn.

use serde::Serialize;

use super::saved;
use crate::bot::prelude::*;
use crate::games::swu::engine::odds::{Draw, OPENING_HAND, Odds, OddsError};
use crate::games::swu::engine::verdict::Verdict;
use crate::games::swu::input;
use crate::games::swu::pack::Swu;

const USUAL_SIZE: u32 = 50;
const TURNS_SHOWN: u32 = 6;

command! { swu_odds() => show, ShowOdds {
    #[min = 1] #[max = 200] copies: Option<u32>,
    #[min = 1] #[max = 30] turn: Option<u32>,
    #[min = 1] #[max = 30] need: Option<u32>,
    #[min = 10] #[max = 200] size: Option<u32>,
    #[min = 1] #[max = 10] hand: Option<u32>,
    deck: Option<String> => saved::complete,
    cards: Option<String>,
}}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    draw: Draw,
    #[serde(flatten)]
    odds: Odds,
    turns: Vec<Odds>,
}

/// The copies in a saved deck that meet some search terms, and the size of that deck.
async fn counted(call: &Call, name: &str, terms: String) -> Result<(u32, u32), Error> {
    let pack = call.pack::<Swu>()?;
    let list = saved::require(call, name).await?.list;
    let deck = input::deck::read(call, &pack, list).await?.deck;
    let (size, typed) = (deck.size(), quote(&terms));
    let count = move || {
        let query = input::query::parse(&pack, &terms)?;
        let is_wanted = |id| {
            pack.catalog.get(id).is_some_and(|card| {
                query.matches(
                    card,
                    Verdict::of(card, pack.period_of(card, deck.usual_format())),
                )
            })
        };
        let wanted = deck.main.iter().filter(|&(&id, _)| is_wanted(id));
        Ok::<u32, input::query::QueryError>(wanted.map(|(_, copies)| copies).sum())
    };
    match call
        .compute(count)
        .await?
        .map_err(|error| error.refusal(call.lang))?
    {
        0 => Err(refusal!(call, "swu-odds-none", terms = typed)),
        copies => Ok((copies, size)),
    }
}

async fn show(call: &Call, options: ShowOdds) -> Result<Reply, Error> {
    let lang = call.lang;
    let (copies, size) = match (options.copies, &options.deck, options.cards) {
        (Some(copies), None, None) => (copies, USUAL_SIZE),
        (None, Some(name), Some(terms)) => counted(call, name, terms).await?,
        _ => return Err(refusal!(call, "swu-odds-which")),
    };
    let (size, need) = (options.size.unwrap_or(size), options.need.unwrap_or(1));
    let draw = Draw {
        size,
        copies,
        need,
        hand: options.hand.unwrap_or(OPENING_HAND),
    };
    let draw = draw.checked().map_err(|error| match error {
        OddsError::MoreCopiesThanCards => {
            refusal!(call, "swu-odds-too-many", copies = copies, size = size)
        }
        OddsError::NeedsMoreThanCopies => {
            refusal!(call, "swu-odds-too-few", copies = copies, need = need)
        }
    })?;
    let odds = draw.by_turn(options.turn.unwrap_or(1));
    let turns: Vec<Odds> = (1..=odds.turn.max(TURNS_SHOWN))
        .map(|turn| draw.by_turn(turn))
        .collect();
    let percent = |chance| lang.percent(chance, 1);
    let rows = turns.iter().map(|odds| {
        [
            odds.turn.to_string(),
            odds.seen.to_string(),
            percent(odds.chance),
            percent(odds.with_mulligan),
        ]
    });
    let columns = [
        "swu-odds-col-turn",
        "swu-odds-col-seen",
        "swu-odds-col-keep",
        "swu-odds-col-mulligan",
    ];
    let mulligan = (odds.keep_from > 0).then(|| {
        t!(
            lang,
            "swu-odds-mulligan",
            chance = percent(odds.with_mulligan),
            keep = odds.keep_from
        )
    });
    let reply = Reply::new(t!(
        lang,
        "swu-odds-title",
        need = need,
        copies = copies,
        size = size
    ))
    .text(t!(
        lang,
        "swu-odds-chance",
        chance = percent(odds.chance),
        turn = odds.turn
    ))
    .lines(mulligan)
    .table(Table::new(columns.map(|key| Column::right(t!(lang, key)))).rows(rows))
    .note(t!(lang, "swu-odds-note", hand = draw.hand));
    let reply = Reply {
        private: options.deck.is_some(),
        ..reply
    };
    Ok(reply.data(call, || Answer { draw, odds, turns }))
}
