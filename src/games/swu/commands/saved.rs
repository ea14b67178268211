//! Saved decks: `/swu decks`, and the buttons that delete one or bring it back.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::deck::CheckDeck;
use crate::bot::prelude::*;
use crate::games::swu::engine::Deck;
use crate::games::swu::pack::Swu;
use crate::games::swu::store::{Change, MAX_SAVED_DECKS, SavedDeck};
use crate::games::swu::{format, input};

const MAX_NAME: usize = 40;
const VERSION_LETTERS: usize = 12;

command! { swu_decks(ephemeral) => list, ListDecks {
    delete: Option<String> => complete,
}}

// Sets the list, or without one deletes the deck, if it is still at `version`. No version means that there is no deck.
command! { swu_change_deck(ephemeral, hide_in_help) => change, ChangeDeck {
    name: String,
    version: Option<String>,
    #[max_length = 6000] list: Option<String>,
}}

#[derive(Serialize)]
struct Listed {
    name: String,
    #[serde(flatten)]
    deck: Deck,
}

#[derive(Serialize)]
struct Decks {
    decks: Vec<Listed>,
}

/// The caller's deck of that name, with the name as it was saved.
pub async fn deck(
    call: &Call,
    pack: &Arc<Swu>,
    name: &str,
) -> Result<Option<(String, Deck)>, Error> {
    let Some(saved) = call.store().swu_deck(call.caller.user, name).await? else {
        return Ok(None);
    };
    let reading = input::deck::read(call, pack, saved.list).await?;
    Ok(Some((saved.name, reading.deck)))
}

/// As it is stored, or a refusal that names those that are.
pub async fn require(call: &Call, name: &str) -> Result<SavedDeck, Error> {
    if let Some(saved) = call.store().swu_deck(call.caller.user, name).await? {
        return Ok(saved);
    }
    let decks = call.store().swu_decks(call.caller.user).await?;
    let others = if decks.is_empty() {
        t!(call, "swu-saved-none")
    } else {
        let names = call.lang.list(decks.iter().map(|deck| &deck.name));
        t!(call, "swu-saved-names", names = names)
    };
    let unknown = t!(call, "swu-saved-unknown", name = quote(name));
    Err(Error::User(format!("{unknown}\n{others}")))
}

pub async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let typed = names::fold(typed);
    let decks = call.store().swu_decks(call.caller.user).await?.into_iter();
    let fitting = decks.filter(|deck| names::fold(&deck.name).contains(&typed));
    Ok(fitting.map(|deck| Suggestion::of(deck.name)).collect())
}

pub fn checked_name(call: &Call, typed: &str) -> Result<String, Error> {
    let name = typed.split_whitespace().join(" ");
    if names::fold(&name).is_empty()
        || name.chars().count() > MAX_NAME
        || name.contains(char::is_control)
    {
        return Err(refusal!(call, "swu-saved-bad-name", limit = MAX_NAME));
    }
    Ok(name)
}

/// Saves over any deck of that name. Returns what to say, and a way back to the list that was replaced.
pub async fn save(
    call: &Call,
    name: &str,
    list: String,
) -> Result<(String, Option<Button>), Error> {
    let old = call.store().swu_deck(call.caller.user, name).await?;
    let version = write(
        call,
        name,
        list.clone(),
        old.as_ref().map(|old| &*old.version),
    )
    .await?;
    Ok(match old.filter(|old| old.list != list) {
        Some(old) => (
            t!(call, "swu-saved-replaced", name = name),
            Some(undo_button(call, old, Some(version))),
        ),
        None => (t!(call, "swu-saved", name = name), None),
    })
}

pub fn delete_button(call: &Call, deck: &SavedDeck) -> Button {
    let delete = ChangeDeck {
        name: deck.name.clone(),
        version: Some(deck.version.clone()),
        list: None,
    };
    Button::new(t!(call, "swu-button-delete"), &delete).danger()
}

fn undo_button(call: &Call, old: SavedDeck, version: Option<String>) -> Button {
    let restore = ChangeDeck {
        name: old.name,
        version,
        list: Some(old.list),
    };
    Button::new(t!(call, "swu-button-undo"), &restore)
}

/// Returns the new version.
async fn write(call: &Call, name: &str, list: String, over: Option<&str>) -> Result<String, Error> {
    let deck = SavedDeck {
        name: name.to_owned(),
        list,
        version: (0..VERSION_LETTERS)
            .map(|_| fastrand::alphanumeric())
            .collect(),
    };
    let change = call.store().save_swu_deck(call.caller.user, &deck, over);
    done(call, name, change.await?).await?;
    Ok(deck.version)
}

async fn done(call: &Call, name: &str, change: Change) -> Result<(), Error> {
    match change {
        Change::Done => Ok(()),
        Change::Full => Err(refusal!(call, "swu-saved-full", limit = MAX_SAVED_DECKS)),
        Change::Stale => Err(match call.store().swu_deck(call.caller.user, name).await? {
            Some(_) => refusal!(call, "swu-saved-changed-since", name = name),
            None => refusal!(call, "swu-saved-deleted-since", name = name),
        }),
    }
}

async fn delete(call: &Call, deck: SavedDeck, version: &str) -> Result<Reply, Error> {
    let change = call
        .store()
        .delete_swu_deck(call.caller.user, &deck.name, version);
    done(call, &deck.name, change.await?).await?;
    let reply = listing(call, Some(t!(call, "swu-saved-deleted", name = &deck.name))).await?;
    Ok(reply.button(undo_button(call, deck, None)))
}

async fn list(call: &Call, options: ListDecks) -> Result<Reply, Error> {
    match options.delete {
        Some(name) => {
            let deck = require(call, &name).await?;
            delete(call, deck.clone(), &deck.version).await
        }
        None => listing(call, None).await,
    }
}

async fn change(call: &Call, options: ChangeDeck) -> Result<Reply, Error> {
    let (name, version) = (
        checked_name(call, &options.name)?,
        options.version.as_deref(),
    );
    let Some(list) = options.list else {
        let deck = call.store().swu_deck(call.caller.user, &name).await?;
        let deck = deck.ok_or_else(|| refusal!(call, "swu-saved-deleted-since", name = &name))?;
        return delete(call, deck, version.unwrap_or_default()).await;
    };
    input::deck::read(call, &call.pack::<Swu>()?, list.clone()).await?;
    write(call, &name, list, version).await?;
    listing(call, Some(t!(call, "swu-saved-restored", name = name))).await
}

async fn listing(call: &Call, news: Option<String>) -> Result<Reply, Error> {
    let (pack, saved) = (
        call.pack::<Swu>()?,
        call.store().swu_decks(call.caller.user).await?,
    );
    let own = pack.clone();
    let read = move |saved: SavedDeck| Listed {
        deck: input::deck::parse(&own, &saved.list)
            .unwrap_or_default()
            .deck,
        name: saved.name,
    };
    let decks = call
        .compute(move || saved.into_iter().map(read).collect_vec())
        .await?;
    let lines = decks.iter().map(|Listed { name, deck }| {
        let cards = deck.leaders.iter().chain(&deck.bases).take(3);
        let cards = cards.map(|&id| format::short_of(&pack, id));
        [markup::bold(name)].into_iter().chain(cards).join(" · ")
    });
    let mut reply = Reply::new(t!(call, "swu-saved-title"))
        .lines(news)
        .lines(lines);
    reply = if decks.is_empty() {
        reply.text(t!(call, "swu-saved-none"))
    } else {
        let names = decks.iter().map(|listed| Suggestion::of(&listed.name));
        let open = Select::new(
            t!(call, "swu-pick-open-deck"),
            &CheckDeck::empty(),
            "saved",
            names,
        );
        reply.note(t!(call, "swu-saved-private")).select(open)
    };
    Ok(reply.data(call, || Decks { decks }))
}
