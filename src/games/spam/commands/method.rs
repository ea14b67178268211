//! `/spam method`.

use super::words::Words;
use crate::bot::prelude::*;
use crate::games::spam::pack::{Agreement, SpamPack};

command! { spam_method() => explain, SpamMethod {} }

async fn explain(call: &Call, _: SpamMethod) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let own_pack = pack.clone();
    let (cards, decks) = call
        .compute(move || (own_pack.card_agreement(), own_pack.deck_agreement()))
        .await?;
    let (words, lang, ranking) = (Words::new(call, &pack), call.lang, &pack.library.ranking);
    let summary = &ranking.summary;
    let rho = |agreement: Agreement| lang.decimal(agreement.spearman.unwrap_or(f64::NAN), 2);
    let real = t!(
        call,
        "spam-method-real",
        cards = rho(cards),
        card_count = cards.compared,
        decks = rho(decks),
        deck_count = decks.compared,
        matches = lang.integer(pack.win_rates.matches)
    );
    let search = t!(
        call,
        "spam-method-search",
        scored = lang.integer(summary.decks_scored),
        fitted = lang.integer(summary.decks_fitted),
        missed = summary.beam_missed,
        kept = ranking.leaders.len()
    );
    let sections = [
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
        .note(t!(call, "spam-credits", date = &pack.win_rates.date))
        .footer(words.footer())
        .data(call, || json!({ "version": pack.library.version, "search": summary, "field": pack.model().field, "win_rates": { "cards": cards, "decks": decks } })))
}
