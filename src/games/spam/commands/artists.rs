//! `/spam artists`.

use itertools::Itertools;
use serde::Serialize;

use super::controls;
use super::options::SpamArtists;
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::format::{Words, artist};
use crate::games::spam::pack::SpamPack;

const PAGE: usize = 25;

#[derive(Serialize)]
struct Artists<'a> {
    artists: Vec<Artist<'a>>,
}

#[derive(Serialize)]
struct Artist<'a> {
    name: &'a str,
    link: Option<&'a str>,
    cards: Vec<u16>,
}

/// Each artist's cards, the most prolific first.
fn portfolios(pack: &SpamPack) -> Vec<Vec<&Card>> {
    let credited = pack
        .library
        .cards
        .iter()
        .filter(|card| !card.artist.is_empty());
    let portfolios = credited
        .into_group_map_by(|card| card.artist.to_lowercase())
        .into_iter();
    portfolios
        .sorted_by(|a, b| b.1.len().cmp(&a.1.len()).then(a.0.cmp(&b.0)))
        .map(|(_, cards)| cards)
        .collect()
}

fn index(portfolios: &[Vec<&Card>]) -> names::Index<usize> {
    names::Index::new(portfolios.iter().map(|cards| &cards[0].artist).enumerate())
}

pub async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let portfolios = portfolios(&pack);
    Ok(index(&portfolios)
        .suggest(typed, MAX_CHOICES)
        .into_iter()
        .map(|found| Suggestion::of(&portfolios[found][0].artist))
        .collect())
}

pub async fn list(call: &Call, options: SpamArtists) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (words, portfolios) = (Words::new(call, &pack), portfolios(&pack));
    let (reply, shown) = match &options.name {
        Some(typed) => {
            let found = call.resolve(
                &index(&portfolios),
                typed,
                "spam-unknown-artist",
                None,
                |found| portfolios[found][0].artist.clone(),
            )?[0];
            (one(words, &portfolios[found]), &portfolios[found..=found])
        }
        None => (all(words, &portfolios), &portfolios[..]),
    };
    Ok(reply.footer(words.footer()).data(call, || {
        let artists = shown.iter().map(|cards| Artist {
            name: &cards[0].artist,
            link: cards[0].artist_link.as_deref(),
            cards: cards.iter().map(|card| card.number).collect(),
        });
        Artists {
            artists: artists.collect(),
        }
    }))
}

fn all(words: Words, portfolios: &[Vec<&Card>]) -> Reply {
    let rows = portfolios
        .iter()
        .map(|cards| [cards.len().to_string(), cards[0].artist.clone()]);
    let columns = [
        Column::right(words.term("column", "cards")),
        Column::left(words.term("column", "artist")),
    ];
    let reply = Reply::new(t!(words, "spam-artists-title", count = portfolios.len()))
        .table(Table::new(columns).rows(rows).paged(PAGE));
    let choices = portfolios
        .iter()
        .take(MAX_CHOICES)
        .map(|cards| Suggestion::of(&cards[0].artist));
    if portfolios.is_empty() {
        reply
    } else {
        reply.select(Select::new(
            t!(words, "spam-artists-open"),
            &SpamArtists { name: None },
            "name",
            choices,
        ))
    }
}

fn one(words: Words, cards: &[&Card]) -> Reply {
    let rows = cards
        .iter()
        .map(|card| [card.number.to_string(), words.name(card)]);
    let reply = Reply::new(&cards[0].artist)
        .text(t!(
            words,
            "spam-artists-one",
            artist = artist(cards[0]),
            count = cards.len()
        ))
        .table(
            Table::new([Column::right(""), Column::left("")])
                .rows(rows)
                .paged(PAGE),
        )
        .select(controls::card_picker(words, cards.iter().copied(), None))
        .button(Button::new(
            t!(words, "spam-artists-all"),
            &SpamArtists { name: None },
        ));
    words
        .art(cards[0])
        .into_iter()
        .fold(reply, |reply, (address, _)| reply.thumbnail(address))
}
