//! Star Wars Unlimited: cards, formats, tournament totals and the scores built on them.

pub mod ability;
mod card;
mod deck;
mod id;
mod ledger;
mod legality;
pub mod model;
mod pairs;
mod totals;

pub use card::{Arena, Aspect, Card, Catalog, Kind, Print, Rarity, SetFile, name_key};
pub use deck::{Deck, Fault};
pub use id::CardId;
pub use ledger::{Holdout, Ledger, Period};
pub use legality::{Format, Legality, Set, Status};
pub use totals::{
    Archetype, CardTotals, Entry, Event, LeaderTotals, Match, Outcome, Play, Record, Totals,
};
