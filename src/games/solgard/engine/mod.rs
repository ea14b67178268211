//! Legend of Solgard: team power in whole numbers, lineups and Guild Clash targets.

mod best;
mod buffs;
mod clash;
mod creature;
mod pairing;
mod player;
mod points;
mod report;
mod rules;
mod setup;
mod stats;
mod team;
mod whatif;

pub use best::strongest;
pub use buffs::{Buff, Buffs};
#[cfg(feature = "internals")]
pub use clash::estimate_later_teams;
pub use clash::{AttackTeam, AttacksLeft, Clash, ClashReport, Entrant, Fight, Selection};
pub use creature::{Ability, AbilityTerm, Breakdown, Creature, CreatureError, same_name};
pub use pairing::{Goal, closest, safest};
pub use player::{Basis, Player, TeamPower, ranks};
pub use points::Defence;
pub use report::{BuffReport, CreatureReport, TeamReport};
pub use rules::{ClashRules, HeroFactors, Rules};
pub use setup::Setup;
pub use stats::{Colour, CreatureStat, CreatureStats, HeroStat, HeroStats, Stat};
pub use team::{Embla, Fighter, HeroSheet, Team, TeamError};
pub use whatif::{Change, ChangeError, Gain, gain, power_per_point};

/// Fractions are carried as whole hundredths: floating point loses a unit on some creatures.
pub const HUNDRED: u64 = 100;
/// Limits on what is typed, far above the game's values (725 Hit Points and 50,131 power in 2022).
pub const MAX_STAT: u64 = 9_999;
pub const MAX_POWER: u64 = 999_999;
/// Tells a team's power from a rank or a count beside it.
pub const MIN_TEAM_POWER: u64 = 100;
pub const MAX_CHANCE: u64 = 100;
pub const MAX_BUFF_PERCENT: u64 = 500;
/// In hundredths.
pub const MAX_FACTOR: u64 = 100_000;

/// The game drops the fraction of every power: 1069.50 shows as 1069.
fn cut(hundredths: u64) -> u64 {
    hundredths / HUNDRED
}

pub fn from_hundredths(hundredths: u64) -> f64 {
    hundredths as f64 / HUNDRED as f64
}
