//! The scores that take tournament results into account.

use super::super::{Card, CardTotals, Totals};
use super::evidence::{Evidence, PER_THOUSAND};

const MIN_META_WEIGHT: f64 = 0.1;
const MAX_META_WEIGHT: f64 = 0.4;
/// A staple: this many decks, copies and share of main decks, and this share of the field.
const STAPLE_DECKS: f64 = 100.0;
const STAPLE_COPIES: f64 = 2.3;
const STAPLE_MAIN: f64 = 0.8;
const STAPLE_SHARE: f64 = 0.3;
const EVEN: f64 = 0.5;
const PRIOR_MATCHES: f64 = 200.0;
const RE_PER_WIN_RATE: f64 = 15.0;
const MAX_WIN_RE: f64 = 1.5;
const RE_PER_LOG_SHARE: f64 = 0.5;
const MAX_SHARE_RE: f64 = 3.0;
const SIDEBOARD_PENALTY: f64 = 3.0;

/// The forecast's blend. What is left goes to the card's value in the latest period.
const FORECAST_PAPER: f64 = 0.1;
const FORECAST_PREVIOUS: f64 = 0.1;
/// Below this, about one deck in a thousand, the likeliest outcome is no play at all.
const UNPLAYED_BELOW: f64 = 0.25;
const DENSITY_PARTNERS: usize = 5;

/// Mean copies in a deck, and the share of them in the main deck.
fn play_pattern(card: &CardTotals) -> (f64, f64) {
    let copies = f64::from(card.main_copies) + f64::from(card.side_copies);
    (
        copies / f64::from(card.decks.max(1)),
        f64::from(card.main_copies) / copies.max(1.0),
    )
}

/// How much results count against the theoretical score.
pub fn meta_weight(card: &CardTotals) -> f64 {
    let (copies, main) = play_pattern(card);
    let staple = (f64::from(card.decks) / STAPLE_DECKS).min(1.0)
        * (copies / STAPLE_COPIES).min(1.0)
        * (main / STAPLE_MAIN).min(1.0);
    MIN_META_WEIGHT + (MAX_META_WEIGHT - MIN_META_WEIGHT) * staple
}

/// Adjusted delta RE, in a period of `decks` decks.
pub fn adjusted(theoretical: f64, card: &CardTotals, decks: u32) -> f64 {
    let weight = meta_weight(card);
    if card.decks == 0 {
        return (1.0 - weight) * theoretical;
    }
    let share = |count: u32| f64::from(count) / f64::from(decks.max(1));
    let (copies, main) = play_pattern(card);
    let winning = (RE_PER_WIN_RATE * (card.record().shrunk(EVEN, PRIOR_MATCHES) - EVEN))
        .clamp(-MAX_WIN_RE, MAX_WIN_RE);
    let played =
        (RE_PER_LOG_SHARE * (PER_THOUSAND * share(card.main_decks)).ln_1p()).min(MAX_SHARE_RE);
    let staple =
        (share(card.decks) / STAPLE_SHARE).sqrt().min(1.0) * (copies / STAPLE_COPIES).min(1.0);
    let pattern =
        staple * ((main - EVEN) / EVEN).max(0.0) - SIDEBOARD_PENALTY * (EVEN - main).max(0.0);
    (1.0 - weight) * theoretical + weight * (winning + played) + pattern
}

/// The mean of the card's five highest Jaccard indexes.
pub(super) fn density(card: &CardTotals, totals: &Totals) -> f64 {
    let jaccard = |&(partner, both): &(_, u32)| {
        let theirs = totals
            .cards
            .get(&partner)
            .map_or(both, |partner| partner.main_decks);
        f64::from(both)
            / (f64::from(card.main_decks) + f64::from(theirs) - f64::from(both)).max(1.0)
    };
    card.partners
        .iter()
        .take(DENSITY_PARTNERS)
        .map(jaccard)
        .sum::<f64>()
        / DENSITY_PARTNERS as f64
}

impl Evidence<'_> {
    pub fn adjusted(&self, card: &Card, theoretical: f64) -> f64 {
        self.mean(card, |card, totals| {
            adjusted(theoretical, card, totals.decks)
        })
        .unwrap_or_else(|| adjusted(theoretical, &CardTotals::default(), 0))
    }

    /// The deck-weighted value expected at the next events. A card with no results has only its paper score.
    pub fn forecast(&self, card: &Card, paper: f64) -> f64 {
        let Some(latest) = self.value(card) else {
            return paper;
        };
        let previous = self
            .past
            .first()
            .and_then(|sample| sample.value(card))
            .unwrap_or(latest);
        let blend =
            latest + FORECAST_PAPER * (paper - latest) + FORECAST_PREVIOUS * (previous - latest);
        // Results from another format cannot rule a card out of this one.
        if blend < UNPLAYED_BELOW && self.own_weight >= EVEN {
            0.0
        } else {
            blend
        }
    }
}
