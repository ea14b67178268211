//! `/spam`: card tiers and deck search.

mod abilities;
mod artists;
mod best;
mod card;
mod collection;
mod controls;
mod deck;
mod hit;
mod method;
mod next;
mod options;
mod patch;
mod tiers;

use serde::Serialize;

pub use self::options::read_button;
use crate::bot::prelude::*;
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;
use crate::util::names::Found;

#[derive(Serialize)]
struct Pointer {
    game: &'static str,
    number: u16,
}

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        options::spam_best(),
        options::spam_deck(),
        options::spam_card(),
        options::spam_tiers(),
        options::spam_collection(),
        options::spam_hit(),
        options::spam_patch(),
        options::spam_artists(),
        options::spam_method(),
        options::spam_collection_form(),
    ];
    vec![group("spam", subcommands)]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let pack = call.pack::<SpamPack>()?;
    Ok(vec![
        Words::new(call, &pack).footer(),
        method::credits(call, &pack),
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
    let words = Words::new(call, &pack);
    Ok(pack.library.card(numbers[0]).map(|card| {
        let name = words.name(card);
        Reply::new(&name)
            .text(t!(call, "spam-pointer", name = &name))
            .button(
                Button::new(
                    t!(call, "spam-pointer-button"),
                    &controls::open_card(words, card),
                )
                .primary(),
            )
            .data(call, || Pointer {
                game: "spam",
                number: card.number,
            })
    }))
}
