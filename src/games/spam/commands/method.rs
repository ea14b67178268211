//! `/spam method`.

use serde::Serialize;

use super::options::SpamMethod;
use crate::bot::prelude::*;
use crate::games::spam::engine::estimate::{Accuracy, Agreement};
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::ranking::Summary;
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;

#[derive(Serialize)]
struct Method<'a> {
    version: &'a str,
    search: &'a Summary,
    field: &'a Field,
    win_rates: Accuracy,
}

pub fn credits(call: &Call, pack: &SpamPack) -> String {
    t!(
        call,
        "spam-credits",
        source = &pack.results.source,
        date = &pack.results.date
    )
}

pub async fn explain(call: &Call, _: SpamMethod) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (own, field, weights) = (pack.clone(), pack.model().field, pack.estimates.weights);
    let accuracy = call
        .compute(move || own.estimates.accuracy(&own.library, &own.model()))
        .await?;
    let (words, lang, ranking) = (Words::new(call, &pack), call.lang, &pack.library.ranking);
    let summary = &ranking.summary;
    let rho = |agreement: Agreement| lang.decimal(agreement.spearman.unwrap_or(f64::NAN), 2);
    let estimate = t!(
        call,
        "spam-method-estimate",
        matches = lang.integer(pack.results.matches),
        version = &pack.results.version,
        card_games = words.whole(weights.card_games),
        deck_games = words.whole(weights.deck_games)
    );
    let real = t!(
        call,
        "spam-method-real",
        estimate = rho(accuracy.estimate),
        decks = rho(accuracy.decks),
        deck_count = accuracy.estimate.compared
    );
    let opponent = [
        t!(
            call,
            "spam-damage-mix",
            shares = words.by_element(&field.mix)
        ),
        t!(
            call,
            "spam-mean-resistances",
            shares = words.by_element(&field.resistance)
        ),
    ];
    let search = t!(
        call,
        "spam-method-search",
        scored = lang.integer(summary.decks_scored),
        fitted = lang.integer(summary.decks_fitted),
        missed = summary.beam_missed,
        kept = ranking.leaders.len()
    );
    let sections = [
        ("estimate", estimate),
        ("real", real),
        (
            "strength",
            t!(
                call,
                "spam-method-strength",
                mean = words.whole(summary.random_mean),
                best = words.whole(summary.best)
            ),
        ),
        ("opponent", opponent.join("\n")),
        ("search", search),
        (
            "cards",
            t!(call, "spam-method-cards", kept = ranking.leaders.len()),
        ),
        ("limits", t!(call, "spam-method-limits")),
    ];
    let reply = sections.into_iter().fold(
        Reply::new(t!(call, "spam-method-title")),
        |reply, (name, text)| reply.heading(words.term("method-heading", name)).text(text),
    );
    Ok(reply
        .note(credits(call, &pack))
        .footer(words.footer())
        .data(call, || Method {
            version: &pack.library.version,
            search: summary,
            field: &field,
            win_rates: accuracy,
        }))
}
