//! Pickers and buttons that several replies share.

use super::options::{Sort, SpamCard, SpamDeck};
use crate::bot::prelude::*;
use crate::bot::request::Options;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::deck::Deck;
use crate::games::spam::format::Words;

pub fn open_card(words: Words, card: &Card) -> SpamCard {
    SpamCard {
        name: words.versioned(card.number),
        ..SpamCard::default()
    }
}

pub fn card_picker<'c>(
    words: Words,
    cards: impl IntoIterator<Item = &'c Card>,
    sort: Option<Sort>,
) -> Select {
    let choice = |card: &Card| Suggestion::new(words.name(card), words.versioned(card.number));
    let choices = cards.into_iter().take(MAX_CHOICES).map(choice);
    Select::new(
        t!(words, "spam-open-card"),
        &SpamCard {
            sort,
            ..SpamCard::default()
        },
        "name",
        choices,
    )
}

/// Adds a picker that opens one of the decks by `open`, if there are any.
pub fn with_deck_picker(
    words: Words,
    reply: Reply,
    decks: impl IntoIterator<Item = Deck>,
    open: &SpamDeck,
) -> Reply {
    let choice = |deck: Deck| {
        Suggestion::new(
            deck.0.map(|pick| words.name_of(pick.number)).join(" · "),
            words.versioned(deck),
        )
    };
    let choices: Vec<Suggestion> = decks.into_iter().map(choice).collect();
    if choices.is_empty() {
        return reply;
    }
    reply.select(Select::new(
        t!(words, "spam-open-deck"),
        open,
        "cards",
        choices,
    ))
}

/// Opens a deck with its talents as they are.
pub fn as_listed(sort: Option<Sort>) -> SpamDeck {
    SpamDeck {
        talents: Some(false),
        sort,
        ..SpamDeck::default()
    }
}

/// Leads to the same answer by the other ranking.
pub fn other_sort<O: Options>(
    words: Words,
    sort: Option<Sort>,
    request: impl FnOnce(Option<Sort>) -> O,
) -> Button {
    let other = match sort.unwrap_or_default() {
        Sort::Results => Sort::Model,
        Sort::Model => Sort::Results,
    };
    Button::new(words.term("sort", other), &request(Some(other)))
}
