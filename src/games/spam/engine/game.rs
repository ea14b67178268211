//! The game's own arithmetic: one hit, income and overtime.

use serde::Serialize;

/// Element points that double a hit.
pub const POINTS_TO_DOUBLE: f64 = 10.0;
/// Resistance counts up to this percentage, either way.
pub const RESISTANCE_CAP: f64 = 50.0;
pub const FIRST_OVERTIME_ROUND: u32 = 20;
/// Percent of max HP lost in the first round of overtime.
const OVERTIME_LOSS: u32 = 10;
/// Percentage points added in each later round.
const OVERTIME_STEP: u32 = 5;
const WHOLE: f64 = 100.0;

/// Everything that bears on a hit that lands. Berserk, Shield and resistance are percentages.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hit {
    pub roll: f64,
    pub base_bonus: f64,
    pub points: f64,
    /// The Multiplier Tox: points count double.
    pub multiplier: bool,
    /// 1 unless the hit crits.
    pub crit: f64,
    pub missing_hp_bonus: f64,
    pub berserk: f64,
    pub shield: f64,
    /// None for Ether and element-less damage.
    pub resistance: Option<f64>,
}

/// The damage after each step at which the game rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HitSteps {
    pub raw: f64,
    pub after_shield: f64,
    pub damage: f64,
}

impl Hit {
    pub fn resolve(&self) -> HitSteps {
        let points = self.points.max(0.0) * if self.multiplier { 2.0 } else { 1.0 };
        // Dividing last keeps exact halves exact, and halves round to even.
        let rolled = (self.roll + self.base_bonus).max(0.0)
            * (POINTS_TO_DOUBLE + points)
            * self.crit.max(1.0);
        let boosted = (rolled + self.missing_hp_bonus * POINTS_TO_DOUBLE) * (WHOLE + self.berserk);
        let raw = (boosted / (POINTS_TO_DOUBLE * WHOLE)).round_ties_even();
        let less = |damage: f64, share: f64| (damage * (WHOLE - share) / WHOLE).round_ties_even();
        let after_shield = less(raw, self.shield.clamp(0.0, WHOLE));
        let resistance = self
            .resistance
            .unwrap_or(0.0)
            .clamp(-RESISTANCE_CAP, RESISTANCE_CAP);
        HitSteps {
            raw,
            after_shield,
            damage: less(after_shield, resistance),
        }
    }
}

/// Spamtons earned by the start of a round, from cards that together give `income`.
pub fn earned_by(round: u32, income: i32) -> i64 {
    (1..=round)
        .map(|round| i64::from(round) + i64::from(income))
        .sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct OvertimeRound {
    pub round: u32,
    pub loss: u32,
    pub max_hp_left: u32,
}

/// What overtime takes from a card at its printed max HP, until it dies.
pub fn overtime(printed_hp: u16) -> Vec<OvertimeRound> {
    let printed = u32::from(printed_hp);
    let mut left = printed;
    (0..)
        .map_while(|late| {
            (left > 0).then(|| {
                let loss = (printed * (OVERTIME_LOSS + OVERTIME_STEP * late) / 100).max(1);
                left = left.saturating_sub(loss);
                OvertimeRound {
                    round: FIRST_OVERTIME_ROUND + late,
                    loss,
                    max_hp_left: left,
                }
            })
        })
        .collect()
}
