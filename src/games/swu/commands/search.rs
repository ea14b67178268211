//! `/swu search`: the cards that meet some terms, the most played first.

use itertools::Itertools;
use serde::Serialize;

use super::card::ShowCard;
use crate::bot::prelude::*;
use crate::games::swu::engine::ranking::{Rating, Sort, rank};
use crate::games::swu::engine::verdict::Verdict;
use crate::games::swu::engine::{Card, CardId, Format, Kind};
use crate::games::swu::format;
use crate::games::swu::input::query::{self, QueryError};
use crate::games::swu::pack::{Swu, today};

const PAGE: usize = 15;
/// More rows than anyone pages through. The JSON holds them all.
const MAX_ROWS: usize = 300;

command! { swu_search() => show, SearchCards {
    query: String,
    format: Option<Format>,
}}

#[derive(Serialize)]
struct Found {
    id: CardId,
    name: String,
    cost: u8,
    legal: bool,
    verdict: Option<Verdict>,
    share: Option<f64>,
}

#[derive(Serialize)]
struct Answer {
    format: Format,
    cards: Vec<Found>,
}

async fn show(call: &Call, options: SearchCards) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let format = options.format.unwrap_or_default();
    let (own, typed) = (pack.clone(), options.query.clone());
    let search = move || {
        let query = query::parse(&own, &typed)?;
        let meets =
            |card: &&Card| query.matches(card, Verdict::of(card, own.period_of(card, format)));
        let cards = own.catalog.cards.iter().filter(meets);
        Ok::<_, QueryError>(cards.map(|card| card.id).collect_vec())
    };
    let ids = call
        .compute(search)
        .await?
        .map_err(|error| error.refusal(lang))?;
    let mut ratings = pack.ratings(
        ids.iter().filter_map(|&id| pack.catalog.get(id)),
        format,
        day,
    );
    ratings.retain(|rating| options.format.is_none() || !rating.is_barred());
    rank(&mut ratings, Sort::Played);

    let legal = ratings.iter().filter(|rating| !rating.is_barred()).count();
    let name = format::format_name(lang, format);
    let mut reply = Reply::new(quote(&options.query));
    if ratings.is_empty() {
        reply = reply.text(t!(lang, "swu-search-none", set = pack.newest_set()));
    } else {
        let rows = ratings.iter().take(MAX_ROWS).map(|rating| {
            // A card that has left the format has only an older period's share.
            let share = rating.share().filter(|_| !rating.is_barred());
            let cost = (rating.card.kind != Kind::Base).then(|| rating.card.cost.to_string());
            [
                cost.unwrap_or_default(),
                format::share(lang, share),
                format::ranked(rating),
            ]
        });
        let columns = [
            Column::right(t!(lang, "swu-row-cost")),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        let offered = ratings
            .iter()
            .take(MAX_CHOICES)
            .map(|rating| format::suggestion(rating.card));
        let open = ShowCard::named("", options.format);
        reply = reply
            .text(t!(
                lang,
                "swu-search-found",
                count = ratings.len(),
                legal = legal,
                format = &name
            ))
            .table(Table::new(columns).rows(rows).paged(PAGE))
            .notes((legal < ratings.len()).then(|| t!(lang, "swu-barred-mark", format = &name)))
            .notes((ratings.len() > MAX_ROWS).then(|| t!(lang, "swu-search-cut", count = MAX_ROWS)))
            .select(Select::new(
                t!(lang, "swu-pick-open-card"),
                &open,
                "name",
                offered,
            ));
        if let Some(period) = ratings.iter().find_map(|rating| rating.period) {
            reply = reply.footer(format::sample(lang, period));
        }
    }
    let found = |rating: &Rating| Found {
        id: rating.card.id,
        name: rating.card.title(),
        cost: rating.card.cost,
        legal: pack.legality.is_legal(rating.card, format, day),
        verdict: rating.verdict(),
        share: rating.share(),
    };
    Ok(reply.data(call, || {
        let cards = ratings.iter().map(found).collect();
        Answer { format, cards }
    }))
}
