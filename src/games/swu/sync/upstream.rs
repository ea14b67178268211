//! The tournament source's files: the listing of events, one event, one deck list.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use jiff::civil::Date;
use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

use crate::games::swu::engine::{CardId, Deck, Entry, Format, Match, Outcome};

pub const EVENTS: &str = "database/events";

#[derive(Deserialize)]
struct Tree {
    tree: Vec<Leaf>,
}

#[derive(Deserialize)]
struct Leaf {
    path: String,
}

/// The day and id of each event in the folder's listing, oldest first.
pub fn listed_events(reply: &[u8]) -> Result<Vec<(Date, String)>> {
    let event = |leaf: &Leaf| {
        let id = leaf
            .path
            .trim_start_matches(EVENTS)
            .trim_start_matches('/')
            .strip_suffix(".yaml")?;
        let day = Date::strptime("%Y%m%d", id.get(..8)?).ok()?;
        // The id becomes part of an address.
        id.chars()
            .all(|c| c.is_alphanumeric() || "-_.".contains(c))
            .then(|| (day, id.to_owned()))
    };
    let mut events: Vec<_> = serde_json::from_slice::<Tree>(reply)?
        .tree
        .iter()
        .filter_map(event)
        .collect();
    events.sort();
    events.dedup();
    Ok(events)
}

#[derive(Deserialize)]
pub struct EventFile {
    pub date: Date,
    format: Option<String>,
    /// Its results are final.
    #[serde(default)]
    pub locked: bool,
    decks: Option<Vec<Placing>>,
}

#[derive(Deserialize)]
struct Placing {
    url: Option<String>,
}

impl EventFile {
    /// `None` for a format whose results we do not keep.
    pub fn format(&self) -> Option<Format> {
        match self.format.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("premier") => Some(Format::Premier),
            Some("eternal") => Some(Format::Eternal),
            Some(_) => None,
        }
    }

    pub fn lists(&self) -> impl Iterator<Item = ListKey> {
        self.decks
            .iter()
            .flatten()
            .filter_map(|placing| ListKey::of(placing.url.as_deref()?))
    }
}

/// The hash by which the source files a list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ListKey(u128);

impl ListKey {
    /// The source hashes the address with port 80 spelt out, whatever its scheme.
    fn of(url: &str) -> Option<Self> {
        let (scheme, rest) = url.split_once("://")?;
        let (host, path) = rest.split_once('/')?;
        let hash = Md5::digest(format!(
            "{scheme}://{}:80/{path}",
            host.trim_end_matches(":80")
        ));
        Some(Self(u128::from_be_bytes(hash.into())))
    }

    pub fn path(self) -> String {
        let hash = format!("{:032x}", self.0);
        format!("cache/decks/{}/{}/{hash}.yaml", &hash[..1], &hash[..2])
    }

    /// Enough to know the list again, and too little to find it or its player.
    pub fn fingerprint(self) -> u32 {
        self.0 as u32
    }
}

/// Players' names are in the file, and are never read. Nor are its format and its record, which are unreliable.
#[derive(Deserialize)]
struct ListFile {
    leader: CardId,
    base: CardId,
    main: Vec<Copies>,
    sideboard: Option<Vec<Copies>>,
    matches: Option<Vec<Round>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Copies {
    card: CardId,
    count: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Round {
    opponent_deck: Option<String>,
    result: Option<String>,
}

/// A list as it is kept: by printing, with the matches played and the fingerprint of each opponent's list.
#[derive(Clone, Serialize, Deserialize)]
pub struct List {
    leader: CardId,
    base: CardId,
    main: Vec<Copies>,
    side: Vec<Copies>,
    rounds: Vec<(Option<u32>, Outcome)>,
}

impl List {
    /// Byes are left out.
    pub fn read(reply: &[u8]) -> Option<Self> {
        let file: ListFile = serde_norway::from_slice(reply).ok()?;
        let rounds = file.matches.iter().flatten().filter_map(|round| {
            let outcome = match round.result.as_deref()? {
                "win" => Outcome::Win,
                "loss" => Outcome::Loss,
                "draw" => Outcome::Draw,
                _ => return None,
            };
            let opponent = round.opponent_deck.as_deref().and_then(ListKey::of);
            Some((opponent.map(ListKey::fingerprint), outcome))
        });
        Some(Self {
            rounds: rounds.collect(),
            leader: file.leader,
            base: file.base,
            main: file.main,
            side: file.sideboard.unwrap_or_default(),
        })
    }

    /// `None` if it holds a printing that we do not know.
    pub fn entry(&self, printings: &HashMap<CardId, CardId>) -> Option<Entry> {
        let card = |printing: CardId| printings.get(&printing).copied();
        let pile = |cards: &[Copies]| {
            let mut pile = BTreeMap::new();
            for copies in cards.iter().filter(|copies| copies.count > 0) {
                *pile.entry(card(copies.card)?).or_default() += u32::from(copies.count);
            }
            Some(pile)
        };
        let deck = Deck {
            leaders: vec![card(self.leader)?],
            bases: vec![card(self.base)?],
            main: pile(&self.main)?,
            side: pile(&self.side)?,
        };
        let count = |wanted| self.rounds.iter().filter(|round| round.1 == wanted).count() as u32;
        Some(Entry {
            deck,
            wins: count(Outcome::Win),
            losses: count(Outcome::Loss),
        })
    }
}

/// Each match between two of the lists, once, though both record it. The lists are in order of fingerprint.
pub fn matches(lists: &[(u32, &List)]) -> Vec<Match> {
    let mut matches = Vec::new();
    for (first, &(own, list)) in lists.iter().enumerate() {
        for &(opponent, outcome) in &list.rounds {
            let second =
                opponent.and_then(|key| lists.binary_search_by_key(&key, |list| list.0).ok());
            let they_omit_it = |second: usize| {
                lists[second]
                    .1
                    .rounds
                    .iter()
                    .all(|round| round.0 != Some(own))
            };
            if let Some(second) = second.filter(|&second| first < second || they_omit_it(second)) {
                matches.push(Match(first, second, outcome));
            }
        }
    }
    matches
}
