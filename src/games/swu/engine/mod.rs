//! Star Wars Unlimited: cards, formats, tournament totals and the scores built on them.

pub mod ability;
mod algebra;
mod archetype;
mod aspects;
mod card;
pub mod check;
mod counts;
mod deck;
mod event;
mod export;
mod id;
mod ledger;
mod legality;
pub mod list;
pub mod matches;
pub mod meta;
pub mod model;
pub mod odds;
mod pairs;
mod period;
pub mod ranking;
pub mod search;
mod totals;
pub mod verdict;

pub use archetype::{Archetype, Pool};
pub use aspects::{Penalty, WaivedBy};
pub use card::{Arena, Aspect, Card, Catalog, Kind, Print, Rarity, SetFile, Texts, name_key};
pub use counts::{CardTotals, LeaderTotals, Play, Record, Usage};
pub use deck::{Deck, Fault};
pub use event::{Entry, Event, Match, Outcome};
pub use id::CardId;
pub use ledger::Ledger;
pub use legality::{Format, Legality, Set, Status};
pub use period::{Period, Summary, is_thin, own_weight};
pub use totals::Totals;
