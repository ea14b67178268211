//! A deck in the files that deck builders and tournament software import.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::{Card, CardId, Deck, Kind, Pool};

#[derive(Serialize)]
pub struct Swudb {
    metadata: Metadata,
    leader: Option<Copies>,
    base: Option<Copies>,
    deck: Vec<Copies>,
    sideboard: Vec<Copies>,
}

#[derive(Serialize)]
struct Metadata {
    name: String,
}

#[derive(Serialize)]
struct Copies {
    id: CardId,
    count: u32,
}

impl Deck {
    /// Each card goes by a printing that the format allows.
    pub fn to_swudb(&self, name: &str, pool: Pool) -> Swudb {
        let copies = |id: CardId, count| {
            let mut prints = pool
                .catalog
                .get(id)
                .into_iter()
                .flat_map(|card| &card.prints);
            let legal = prints.find(|print| {
                let set = pool.legality.set_of(print.id);
                set.is_some_and(|set| set.is_in(pool.format, pool.day))
            });
            Copies {
                id: legal.map_or(id, |print| print.id),
                count,
            }
        };
        let pile = |cards: &BTreeMap<CardId, u32>| {
            cards
                .iter()
                .map(|(&id, &count)| copies(id, count))
                .collect()
        };
        Swudb {
            metadata: Metadata {
                name: name.to_owned(),
            },
            leader: self.leaders.first().map(|&id| copies(id, 1)),
            base: self.bases.first().map(|&id| copies(id, 1)),
            deck: pile(&self.main),
            sideboard: pile(&self.side),
        }
    }

    pub fn to_melee(&self, pool: Pool) -> String {
        let line = |card: &Card, count: u32| match &card.subtitle {
            Some(subtitle) if card.kind != Kind::Base => {
                format!("{count} | {} | {subtitle}\n", card.name)
            }
            _ => format!("{count} | {}\n", card.name),
        };
        let once = |cards: &[CardId]| BTreeMap::from_iter(cards.iter().map(|&id| (id, 1)));
        let (leaders, bases) = (once(&self.leaders), once(&self.bases));
        let sections = [
            ("Leader", &leaders),
            ("Base", &bases),
            ("MainDeck", &self.main),
            ("Sideboard", &self.side),
        ];
        let filled = sections.into_iter().filter(|(_, cards)| !cards.is_empty());
        filled
            .map(|(heading, cards)| {
                let lines = cards
                    .iter()
                    .filter_map(|(&id, &count)| Some(line(pool.catalog.get(id)?, count)));
                format!("{heading}\n{}", lines.format(""))
            })
            .join("\n")
    }
}
