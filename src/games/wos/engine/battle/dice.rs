//! Chance rolls for a batch of runs at once.
//!
//! A roll depends only on the start value and on who rolls when, never on earlier rolls. So the
//! result is the same on any number of threads, and two armies that share a skill share its luck.

use super::lanes::Runs;

/// The luck of one batch of runs.
#[derive(Clone, Copy, Debug)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64, batch: u64) -> Self {
        Self(mix(mix(0, seed), batch))
    }

    /// The runs, out of `tried`, in which a chance from 0 to 1 comes up. `stack` counts the
    /// attacker's three and then the defender's.
    pub fn roll(self, die: u64, turn: u32, stack: usize, chance: f64, tried: Runs) -> Runs {
        if chance >= 1.0 {
            return tried;
        }
        let moment = u64::from(turn) << u8::BITS | stack as u64;
        let mut random = fastrand::Rng::with_seed(mix(self.0 ^ die, moment));
        // Each run compares its own random fraction with the chance, one binary digit at a time.
        // Every digit settles half of the runs, so about seven draws serve all of them.
        let mut digits = (chance * u64::MAX as f64) as u64;
        let (mut open, mut below) = (tried, 0);
        while open != 0 && digits != 0 {
            let differs = random.u64(..) & open;
            if digits.leading_zeros() == 0 {
                below |= differs;
            }
            open ^= differs;
            digits <<= 1;
        }
        below
    }
}

/// Folds a value into a start value, so that near inputs give unrelated streams.
pub(super) fn mix(seed: u64, value: u64) -> u64 {
    let step = |seed| fastrand::Rng::with_seed(seed).u64(..);
    step(step(seed) ^ value)
}
