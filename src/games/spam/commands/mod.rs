//! `/spam`: card tiers and deck search.

mod artists;
mod best;
mod card;
mod collection;
mod deck;
mod hit;
mod lists;
mod method;
mod patch;
mod scope;
mod tiers;
mod words;

use self::words::Words;
use crate::bot::prelude::*;
use crate::games::spam::pack::SpamPack;
use crate::util::names::Found;

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        best::spam_best(),
        deck::spam_deck(),
        card::spam_card(),
        tiers::spam_tiers(),
        collection::spam_collection(),
        hit::spam_hit(),
        patch::spam_patch(),
        artists::spam_artists(),
        method::spam_method(),
    ];
    vec![group("spam", subcommands)]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let words = Words::new(call, &pack);
    Ok(vec![
        words.footer(),
        t!(call, "spam-credits", date = &pack.win_rates.date),
    ])
}

/// For `/card`: if the name is a SPAM card's, a reply that leads to `/spam card`.
pub fn pointer(call: &Call, typed: &str, exact: bool) -> Result<Option<Reply>, Error> {
    let pack = call.pack::<SpamPack>()?;
    if exact && pack.index().exact(typed).is_none() {
        return Ok(None);
    }
    let (Found::Exact(numbers) | Found::Corrected(numbers)) = pack.index().find(typed) else {
        return Ok(None);
    };
    let (number, name) = (numbers[0], Words::new(call, &pack).name_of(numbers[0]));
    let button =
        Button::new(t!(call, "spam-pointer-button"), &card::SpamCard::of(number)).primary();
    let reply = Reply::new(&name)
        .text(t!(call, "spam-pointer", name = &name))
        .button(button);
    Ok(Some(reply.data(
        call,
        || json!({ "game": "spam", "number": number }),
    )))
}
