//! Searches for the best decks.
//!
//! A sweep scores every deck under every plan, without talents. Every combination of talents is
//! then tried on the leaders. So a deck is missed only if talents lift it from below the shortlist.

mod leaders;
mod pool;
mod sweep;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::leaders::Hand;
use self::leaders::{VACANT, adding};
pub use self::pool::{Fitted, Pool};
pub use self::sweep::Sweep;
use super::DECK_SIZE;
use super::deck::{Deck, Numbers};
use super::loadout::Loadout;
use super::model::Model;
use super::shop::Plan;

/// Leading decks that get their talents fitted when a member asks.
pub const SHORTLIST: usize = 5_000;
/// The same, for each card that a member might get next.
const SHORTLIST_PER_NEW_CARD: usize = 300;

/// A deck with its plan and its strength by the plain evaluator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub deck: Deck,
    pub plan: Plan,
    pub strength: f64,
}

impl Ranked {
    pub fn new(model: &Model, deck: Deck, plan: Option<Plan>) -> Self {
        let outcome = model.play(&deck, plan);
        Self {
            deck,
            plan: outcome.plan,
            strength: outcome.strength,
        }
    }
}

pub struct Found {
    /// Strongest first.
    pub decks: Vec<Ranked>,
    pub decks_scored: u64,
    /// Whether every combination of talents was tried on every deck.
    pub exhaustive: bool,
}

/// The best decks of these cards, each given as the loadouts it may have, that hold all the pinned numbers.
pub fn best(model: &Model, cards: Vec<Vec<Loadout>>, pinned: &[u16], wanted: usize) -> Found {
    let mut pool = Pool::new(model, cards, None);
    let (pinned, free): (Vec<u16>, Vec<u16>) = pool
        .places()
        .partition(|&place| pinned.contains(&pool.number(place)));
    let keep = if pool.has_talents() {
        SHORTLIST
    } else {
        wanted
    };
    let (decks_scored, hands) = match Hand::try_from(pinned.as_slice()) {
        Ok(hand) => (1, vec![hand]),
        Err(_) => {
            let swept = Sweep {
                pinned: &pinned,
                free: &free,
                guests: None,
                keep,
                keep_per_card: 0,
            }
            .run(&mut pool);
            (swept.decks, swept.into_hands())
        }
    };
    let decks = pool
        .fit_all(hands)
        .iter()
        .take(wanted)
        .map(|fitted| Ranked::new(model, pool.deck(fitted), None))
        .collect();
    Found {
        decks,
        decks_scored,
        exhaustive: !pool.has_talents() || decks_scored <= SHORTLIST as u64,
    }
}

/// For each new card, the best deck that it makes with three owned ones. Strongest first.
pub fn best_with_one_more(
    model: &Model,
    owned: Vec<Vec<Loadout>>,
    new: Vec<Loadout>,
    pinned: &[u16],
) -> Vec<(u16, Ranked)> {
    let new_numbers: Vec<u16> = new.iter().map(|loadout| loadout.number).collect();
    let mut pool = Pool::new(
        model,
        owned
            .into_iter()
            .chain(new.into_iter().map(|loadout| vec![loadout]))
            .collect(),
        None,
    );
    let (guests, owned): (Vec<u16>, Vec<u16>) = pool
        .places()
        .partition(|&place| new_numbers.contains(&pool.number(place)));
    let (pinned, free): (Vec<u16>, Vec<u16>) = owned
        .iter()
        .partition(|&&place| pinned.contains(&pool.number(place)));
    let swept = Sweep {
        pinned: &pinned,
        free: &free,
        guests: Some(&guests),
        keep: 0,
        keep_per_card: SHORTLIST_PER_NEW_CARD,
    }
    .run(&mut pool);
    let fitted = pool.fit_all(swept.into_hands());
    let with_guest = fitted.iter().filter_map(|fitted| {
        Some((
            *fitted.hand.iter().find(|place| guests.contains(place))?,
            fitted,
        ))
    });
    with_guest
        .unique_by(|&(guest, _)| guest)
        .map(|(guest, fitted)| {
            (
                pool.number(guest),
                Ranked::new(model, pool.deck(fitted), None),
            )
        })
        .collect()
}

/// Each of these decks with its best talents and plan. All their cards must be given.
pub fn fit_each(model: &Model, cards: Vec<Vec<Loadout>>, decks: &[Numbers]) -> Vec<Ranked> {
    let pool = Pool::new(model, cards, None);
    let mut scorer = pool.scorer();
    let fit = |numbers: &Numbers| {
        let places = pool
            .places()
            .filter(|&place| numbers.contains(&pool.number(place)));
        let fitted = pool.fit(&mut scorer, places.fold([VACANT; DECK_SIZE], adding));
        Ranked::new(model, pool.deck(&fitted), None)
    };
    decks.iter().map(fit).collect()
}

/// A deck with its best talents, and the best decks one card away from it.
pub struct Reviewed {
    pub deck: Deck,
    /// Strongest first, whether or not they beat the deck.
    pub swaps: Vec<Ranked>,
}

/// Reviews four of the cards against the others, on one thread. Each card comes as the loadouts it may have.
pub fn review(
    model: &Model,
    cards: Vec<Vec<Loadout>>,
    numbers: Numbers,
    plan: Option<Plan>,
    wanted: usize,
) -> Reviewed {
    let pool = Pool::new(model, cards, plan);
    let (held, others): (Vec<u16>, Vec<u16>) = pool
        .places()
        .partition(|&place| numbers.contains(&pool.number(place)));
    let hand = held
        .iter()
        .fold([VACANT; DECK_SIZE], |hand, &place| adding(hand, place));
    let mut scorer = pool.scorer();
    let swapped = (0..DECK_SIZE)
        .cartesian_product(others)
        .map(|(seat, place)| {
            let mut hand = hand;
            hand[seat] = place;
            hand.sort_unstable();
            pool.fit(&mut scorer, hand)
        });
    let swaps = swapped
        .sorted_unstable_by(Fitted::rank)
        .take(wanted)
        .map(|fitted| Ranked::new(model, pool.deck(&fitted), plan))
        .collect();
    Reviewed {
        deck: pool.deck(&pool.fit(&mut scorer, hand)),
        swaps,
    }
}

/// Grows decks a card at a time, keeping the best `width` at each size, with their plans and talents.
pub fn beam(pool: &Pool, width: usize) -> Vec<Fitted> {
    let mut hands = vec![[VACANT; DECK_SIZE]];
    let mut kept = Vec::new();
    for _ in 0..DECK_SIZE {
        let grown = hands
            .iter()
            .cartesian_product(pool.places())
            .filter(|(hand, place)| !hand.contains(place));
        kept = pool.fit_all(grown.map(|(&hand, place)| adding(hand, place)).collect());
        kept.truncate(width);
        hands = kept.iter().map(|fitted| fitted.hand).collect();
    }
    kept
}
