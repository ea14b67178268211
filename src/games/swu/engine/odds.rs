//! The exact chance of drawing some cards.

use serde::Serialize;

pub const OPENING_HAND: u32 = 6;
const DRAWN_EACH_TURN: u32 = 2;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Draw {
    /// The cards in the deck.
    pub size: u32,
    /// The wanted cards among them.
    pub copies: u32,
    pub need: u32,
    pub hand: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsError {
    MoreCopiesThanCards,
    NeedsMoreThanCopies,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Odds {
    pub turn: u32,
    /// The cards drawn by then.
    pub seen: u32,
    /// Keeping the first hand, whatever it holds.
    pub chance: f64,
    /// Taking the mulligan whenever a new hand has the better chance.
    pub with_mulligan: f64,
    /// The fewest wanted cards in a first hand that is worth keeping.
    pub keep_from: u32,
}

fn choose(from: u32, taken: u32) -> f64 {
    let factor = |at: u32| f64::from(from.saturating_sub(at)) / f64::from(at + 1);
    (0..taken).map(factor).product()
}

/// The chance that `drawn` of `size` cards hold exactly `hits` of the `copies`.
fn exactly(size: u32, copies: u32, drawn: u32, hits: u32) -> f64 {
    choose(copies, hits) * choose(size - copies, drawn - hits) / choose(size, drawn)
}

fn at_least(size: u32, copies: u32, drawn: u32, need: u32) -> f64 {
    let misses = (0..need.min(drawn + 1)).map(|hits| exactly(size, copies, drawn, hits));
    match need {
        _ if need > drawn.min(copies) => 0.0,
        _ => (1.0 - misses.sum::<f64>()).clamp(0.0, 1.0),
    }
}

impl Draw {
    pub fn checked(self) -> Result<Self, OddsError> {
        if self.copies > self.size {
            Err(OddsError::MoreCopiesThanCards)
        } else if self.need > self.copies {
            Err(OddsError::NeedsMoreThanCopies)
        } else {
            Ok(self)
        }
    }

    /// Turn 1 is played from the opening hand. A mulligan shuffles that hand back and draws a new one, once.
    pub fn by_turn(self, turn: u32) -> Odds {
        let Self {
            size, copies, need, ..
        } = self;
        let hand = self.hand.min(size);
        let seen = size.min(hand + DRAWN_EACH_TURN * turn.saturating_sub(1));
        let chance = at_least(size, copies, seen, need);
        let (mut with_mulligan, mut keep_from) = (0.0, 0);
        for held in hand.saturating_sub(size - copies)..=hand.min(copies) {
            let kept = at_least(
                size - hand,
                copies - held,
                seen - hand,
                need.saturating_sub(held),
            );
            with_mulligan += exactly(size, copies, hand, held) * kept.max(chance);
            if kept < chance {
                keep_from = held + 1;
            }
        }
        Odds {
            turn,
            seen,
            chance,
            with_mulligan: f64::min(with_mulligan, 1.0),
            keep_from,
        }
    }
}
