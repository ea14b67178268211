//! Embla and a lineup, scored as a whole.

use serde::{Deserialize, Serialize};

use super::{Breakdown, Buffs, Creature, HeroStat, HeroStats, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Embla {
    #[default]
    Unknown,
    /// Her power with an empty lineup, buffs included.
    Power(u64),
    /// The Hero screen's stats, before buffs.
    Stats(HeroStats),
    /// Her stats as shown with the lineup picked: contributions and buffs are in them.
    Final(HeroStats),
}

/// A creature about which enough is known to count it in a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub creature: Creature,
    pub breakdown: Breakdown,
}

impl Fighter {
    pub fn new(creature: Creature, breakdown: Breakdown) -> Option<Self> {
        breakdown
            .displayed_power
            .or(breakdown.lineup_power)
            .map(|_| Self {
                creature,
                breakdown,
            })
    }

    /// The power that the creature adds by itself, and the stats that it adds to Embla.
    ///
    /// A contribution that cannot join her stats is counted unbuffed, within the displayed power.
    pub(super) fn share(&self, embla: Embla) -> (u64, HeroStats) {
        let Breakdown {
            lineup_power,
            displayed_power,
            ..
        } = self.breakdown;
        match (embla, lineup_power, self.creature.contribution) {
            (Embla::Stats(_), Some(lineup), Some(contribution)) => (lineup, contribution),
            (Embla::Final(_), Some(lineup), _) => (lineup, HeroStats::default()),
            _ => (
                displayed_power.or(lineup_power).unwrap_or(0),
                HeroStats::default(),
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamError {
    /// Final stats hold this creature's contribution already, so its displayed power would count that twice.
    ContributionNeeded(usize),
    FinalBelowContributions(HeroStat),
}

/// Embla's stats, step by step.
#[derive(Clone, Copy, Debug)]
pub struct HeroSheet {
    pub own: HeroStats,
    /// With the creatures' contributions.
    pub total: HeroStats,
    pub buffed: HeroStats,
    /// The points of the bonus that she would not get with an empty lineup.
    pub extra_bonus: HeroStats,
}

#[derive(Clone, Debug)]
pub struct Team {
    pub power: u64,
    /// If not, `power` is only a lower bound.
    pub exact: bool,
    pub hero_power: u64,
    /// What each creature adds to `hero_power`.
    pub creature_powers: Vec<u64>,
    pub embla_alone: Option<u64>,
    /// Embla alone and each displayed power: what adding up the game's screens gives.
    pub screens_sum: Option<u64>,
    pub sheet: Option<HeroSheet>,
}

impl Team {
    pub fn score(
        rules: &Rules,
        embla: Embla,
        buffs: &Buffs,
        lineup: &[Fighter],
    ) -> Result<Self, TeamError> {
        let (creature_powers, contributions): (Vec<_>, Vec<_>) =
            lineup.iter().map(|fighter| fighter.share(embla)).unzip();
        let (hero_power, embla_alone, sheet, exact) = match embla {
            Embla::Unknown => (0, None, None, false),
            Embla::Power(power) => (power, Some(power), None, lineup.is_empty()),
            Embla::Stats(own) => {
                let total = contributions
                    .into_iter()
                    .fold(own, |total, contribution| total + contribution);
                let (bonus, bonus_alone) = (buffs.bonus(&total), buffs.bonus(&own));
                let extra_bonus = HeroStats::from_fn(|stat| bonus[stat] - bonus_alone[stat]);
                let sheet = HeroSheet {
                    own,
                    total,
                    buffed: total + bonus,
                    extra_bonus,
                };
                let exact = lineup
                    .iter()
                    .all(|fighter| fighter.creature.contribution.is_some());
                (
                    rules.hero.power(&sheet.buffed),
                    Some(rules.hero.power(&(own + bonus_alone))),
                    Some(sheet),
                    exact,
                )
            }
            Embla::Final(stats) => {
                check_final(&stats, lineup)?;
                (rules.hero.power(&stats), None, None, true)
            }
        };
        let displayed: Option<u64> = lineup
            .iter()
            .map(|fighter| fighter.breakdown.displayed_power)
            .sum();
        Ok(Self {
            power: hero_power + creature_powers.iter().sum::<u64>(),
            exact,
            hero_power,
            creature_powers,
            embla_alone,
            screens_sum: embla_alone
                .zip(displayed)
                .map(|(embla, creatures)| embla + creatures),
            sheet,
        })
    }
}

fn check_final(stats: &HeroStats, lineup: &[Fighter]) -> Result<(), TeamError> {
    if let Some(index) = lineup
        .iter()
        .position(|fighter| fighter.breakdown.lineup_power.is_none())
    {
        return Err(TeamError::ContributionNeeded(index));
    }
    let contributed = |stat| {
        lineup
            .iter()
            .filter_map(|fighter| Some(fighter.creature.contribution?[stat]))
            .sum::<u64>()
    };
    match HeroStat::ALL
        .into_iter()
        .find(|&stat| stats[stat] < contributed(stat))
    {
        Some(stat) => Err(TeamError::FinalBelowContributions(stat)),
        None => Ok(()),
    }
}
