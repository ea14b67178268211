//! `/spam artists`.

use itertools::Itertools;

use super::card::SpamCard;
use super::words::{Words, artist};
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::pack::SpamPack;

const PAGE: usize = 25;
const PICKER: usize = 25;

command! { spam_artists() => list, SpamArtists {
    name: Option<String> => complete_artist,
}}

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

async fn complete_artist(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let portfolios = portfolios(&pack);
    Ok(index(&portfolios)
        .suggest(typed, PICKER)
        .into_iter()
        .map(|found| Suggestion::of(&portfolios[found][0].artist))
        .collect())
}

async fn list(call: &Call, options: SpamArtists) -> Result<Reply, Error> {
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
        let entry = |cards: &Vec<&Card>| json!({ "name": cards[0].artist, "link": cards[0].artist_link, "cards": cards.iter().map(|card| card.number).collect_vec() });
        json!({ "artists": shown.iter().map(entry).collect_vec() })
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
        .take(PICKER)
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
    let choices = cards
        .iter()
        .take(PICKER)
        .map(|card| Suggestion::new(words.name(card), card.number.to_string()));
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
        .select(Select::new(
            t!(words, "spam-open-card"),
            &SpamCard::of(0),
            "name",
            choices,
        ))
        .button(Button::new(
            t!(words, "spam-artists-all"),
            &SpamArtists { name: None },
        ));
    words
        .art(cards[0])
        .into_iter()
        .fold(reply, |reply, (address, _)| reply.thumbnail(address))
}
