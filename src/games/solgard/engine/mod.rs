//! Legend of Solgard: team power in whole numbers, lineups and Guild Clash targets.

mod best;
mod buffs;
mod clash;
mod creature;
mod player;
mod rules;
mod stats;
mod team;
mod whatif;

pub use best::strongest;
pub use buffs::{Buff, Buffs};
pub use clash::{Attack, assign, estimate_later_teams};
pub use creature::{Ability, AbilityTerm, Breakdown, Creature, CreatureError};
pub use player::{Basis, Player, TeamPower};
pub use rules::{ClashRules, HeroFactors, Rules};
pub use stats::{Colour, CreatureStat, CreatureStats, HeroStat, HeroStats};
pub use team::{Embla, Fighter, HeroSheet, Team, TeamError};
pub use whatif::{Change, ChangeError, Gain, Stat, gain, power_per_point};

/// Fractions are carried as whole hundredths: floating point loses a unit on some creatures.
pub const HUNDRED: u64 = 100;
/// Limits on what is typed, far above the game's values (725 Hit Points and 50,131 power in 2022).
pub const LARGEST_STAT: u64 = 9_999;
pub const LARGEST_POWER: u64 = 999_999;
/// Tells a team's power from a rank or a count beside it.
pub const SMALLEST_TEAM_POWER: u64 = 100;
pub const LARGEST_CHANCE: u64 = 100;
pub const LARGEST_BUFF_PERCENT: u64 = 500;
/// In hundredths.
pub const LARGEST_FACTOR: u64 = 100_000;

/// The game drops the fraction of every power: 1069.50 shows as 1069.
fn cut(hundredths: u64) -> u64 {
    hundredths / HUNDRED
}
