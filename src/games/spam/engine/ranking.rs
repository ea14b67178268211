//! Everything that is worked out once for a version: the leading decks, the index, and card scores.

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::deck::{Deck, Pick};
use super::loadout::Loadout;
use super::model::Model;
use super::search::{Hand, Pool, Ranked, Sweep};
use super::shop::Plan;
use super::{DECK_SIZE, plain, search};
use crate::util::stats::mean;

/// Decks kept, and the width of the beam.
pub const LEADING_DECKS: usize = 300;
/// Decks of the sweep that get their talents fitted, overall and for each card.
const SHORTLIST: usize = 20_000;
const SHORTLIST_PER_CARD: usize = 300;
const RANDOM_DECKS: usize = 2_500;
/// The draw is fixed, so that an index means the same from one run to the next.
const RANDOM_SEED: u64 = 1;
/// A talent is picked if it adds this share to the card's best decks, on average.
const TALENT_PICK_GAIN: f64 = 0.01;
const TALENT_PICK_DECKS: usize = 20;
const BEST_DECKS_SHOWN: usize = 3;
const DAMAGE_WEIGHT: f64 = 0.45;
const DURABILITY_WEIGHT: f64 = 0.35;
const UTILITY_WEIGHT: f64 = 0.20;
/// The lowest percentile of score in tiers S to C.
const CARD_TIERS: [f64; 4] = [90.0, 70.0, 30.0, 10.0];
/// The lowest index in tiers S to C.
const DECK_TIERS: [f64; 4] = [80.0, 55.0, 30.0, 0.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    S,
    A,
    B,
    C,
    D,
}

impl Tier {
    const ALL: [Self; 5] = [Self::S, Self::A, Self::B, Self::C, Self::D];

    /// `floors` are the lowest figures in tiers S to C.
    pub fn of(figure: f64, floors: [f64; 4]) -> Self {
        Self::ALL[floors.iter().take_while(|&&floor| figure < floor).count()]
    }

    pub fn of_card(percentile: f64) -> Self {
        Self::of(percentile, CARD_TIERS)
    }

    pub fn of_deck(index: f64) -> Self {
        Self::of(index, DECK_TIERS)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    #[serde(flatten)]
    pub summary: Summary,
    /// Strongest first.
    pub leaders: Vec<Ranked>,
    /// The same with no talents, for collections that have unlocked none.
    pub leaders_without_talents: Vec<Ranked>,
    /// In the order of the cards.
    pub ratings: Vec<Rating>,
}

/// What the search did. `best` and the like are strengths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub decks_scored: u64,
    /// Decks on which every combination of talents was tried.
    pub decks_fitted: usize,
    pub best: f64,
    pub beam_best: f64,
    /// Leading decks that the beam alone does not find.
    pub beam_missed: usize,
    pub random_mean: f64,
    pub random_top_tenth: f64,
}

impl Summary {
    /// 0 is the mean random deck and 100 the best deck found.
    pub fn index(&self, strength: f64) -> f64 {
        100.0 * (strength - self.random_mean) / (self.best - self.random_mean).max(1.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub number: u16,
    pub score: f64,
    pub tier: Tier,
    pub axes: Axes,
    /// How many of the leading decks hold it.
    pub leading_decks: usize,
    pub talent_pick: Option<TalentPick>,
    pub best_decks: Vec<Ranked>,
}

/// Percentiles among all cards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axes {
    pub damage: f64,
    pub durability: f64,
    pub economy: f64,
    pub utility: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TalentPick {
    pub slot: u8,
    /// The share that it adds to the card's best decks.
    pub gain: f64,
}

impl Ranking {
    /// Searches every deck of a version that has at least four cards.
    pub fn of(model: &Model) -> Self {
        let mut pool = Pool::new(
            model,
            model
                .cards
                .iter()
                .map(|card| model.all_loadouts(card))
                .collect(),
            None,
        );
        let free: Vec<u16> = pool.places().collect();
        let swept = Sweep {
            pinned: &[],
            free: &free,
            guests: None,
            keep: SHORTLIST,
            keep_per_card: SHORTLIST_PER_CARD,
        }
        .run(&mut pool);
        let decks_scored = swept.decks;
        let beam = search::beam(&pool, LEADING_DECKS);
        let mut hands = swept.into_hands();
        let leaders_without_talents = (hands.iter().take(LEADING_DECKS.min(decks_scored as usize)))
            .map(|hand| Ranked::new(model, Deck::of(hand.map(|place| pool.number(place))), None))
            .collect();
        hands.extend(beam.iter().map(|fitted| fitted.hand));
        let fitted = pool.fit_all(hands);
        let leading = &fitted[..fitted.len().min(LEADING_DECKS)];
        let leaders: Vec<Ranked> = leading
            .iter()
            .map(|fitted| Ranked::new(model, pool.deck(fitted), None))
            .collect();

        let mut scorer = pool.scorer();
        let random = random_hands(free.len());
        let strengths: Vec<f64> = random
            .iter()
            .map(|&hand| pool.fit(&mut scorer, hand).strength.into())
            .sorted_by(f64::total_cmp)
            .collect();
        let summary = Summary {
            decks_scored,
            decks_fitted: fitted.len(),
            best: leaders[0].strength,
            beam_best: Ranked::new(model, pool.deck(&beam[0]), None).strength,
            beam_missed: leading
                .iter()
                .filter(|leader| beam.iter().all(|found| found.hand != leader.hand))
                .count(),
            random_mean: mean(strengths.iter().copied()).unwrap_or_default(),
            random_top_tenth: strengths[strengths.len() * 9 / 10],
        };
        let best_decks = |place: u16| {
            fitted
                .iter()
                .filter(|fitted| fitted.hand.contains(&place))
                .take(TALENT_PICK_DECKS)
                .map(|fitted| pool.deck(fitted))
                .collect()
        };
        let ratings = rate(
            model,
            &leaders,
            &random,
            pool.places().map(best_decks).collect(),
        );
        Self {
            summary,
            leaders,
            leaders_without_talents,
            ratings,
        }
    }

    pub fn rating(&self, number: u16) -> Option<&Rating> {
        self.ratings.iter().find(|rating| rating.number == number)
    }
}

/// A fixed draw of decks, or all of them if there are no more than that.
fn random_hands(cards: usize) -> Vec<Hand> {
    let all: Vec<Hand> = (0..cards as u16)
        .array_combinations()
        .take(RANDOM_DECKS + 1)
        .collect();
    if all.len() <= RANDOM_DECKS {
        return all;
    }
    let mut random = fastrand::Rng::with_seed(RANDOM_SEED);
    let mut draw = || {
        let places: Vec<u16> = std::iter::repeat_with(|| random.u16(..cards as u16))
            .unique()
            .take(DECK_SIZE)
            .sorted()
            .collect();
        std::array::from_fn(|seat| places[seat])
    };
    (0..RANDOM_DECKS).map(|_| draw()).collect()
}

fn rate(
    model: &Model,
    leaders: &[Ranked],
    random: &[Hand],
    best_decks: Vec<Vec<Deck>>,
) -> Vec<Rating> {
    let loadouts: Vec<Loadout> = model
        .cards
        .iter()
        .map(|card| model.builder().loadout(card, None))
        .collect();
    let alone: Vec<_> = loadouts
        .iter()
        .map(|loadout| plain::play(model, &[loadout], Plan::None))
        .collect();
    let damage = percentiles(&alone.iter().map(|outcome| outcome.damage).collect_vec());
    let durability = percentiles(&alone.iter().map(|outcome| outcome.durability).collect_vec());
    let economy = percentiles(
        &model
            .cards
            .iter()
            .map(|card| card.income.into())
            .collect_vec(),
    );
    let utility = percentiles(&utilities(model, &loadouts, random));

    let holding = |card: &Card| {
        leaders
            .iter()
            .positions(|leader| leader.deck.holds(card.number))
            .collect_vec()
    };
    let weights = model
        .cards
        .iter()
        .map(|card| {
            holding(card)
                .iter()
                .map(|position| (LEADING_DECKS - position) as f64)
                .sum()
        })
        .collect_vec();
    let heaviest = weights.iter().copied().fold(1.0, f64::max);
    let score = |place: usize| {
        let by_itself = DAMAGE_WEIGHT * damage[place]
            + DURABILITY_WEIGHT * durability[place]
            + UTILITY_WEIGHT * utility[place];
        by_itself.midpoint(100.0 * (weights[place] / heaviest).sqrt())
    };
    let scores = (0..loadouts.len()).map(score).collect_vec();
    let standings = percentiles(&scores);

    let rating = |(place, (card, decks)): (usize, (&Card, Vec<Deck>))| Rating {
        number: card.number,
        score: scores[place],
        tier: Tier::of_card(standings[place]),
        axes: Axes {
            damage: damage[place],
            durability: durability[place],
            economy: economy[place],
            utility: utility[place],
        },
        leading_decks: holding(card).len(),
        talent_pick: talent_pick(model, card, &decks),
        best_decks: decks
            .iter()
            .take(BEST_DECKS_SHOWN)
            .map(|&deck| Ranked::new(model, deck, None))
            .collect(),
    };
    model
        .cards
        .par_iter()
        .zip(best_decks)
        .enumerate()
        .map(rating)
        .collect()
}

/// The strength that each card's random decks lose when it keeps only its damage.
fn utilities(model: &Model, loadouts: &[Loadout], random: &[Hand]) -> Vec<f64> {
    let strength = |hand: &Hand, swapped: &Loadout| {
        let seated = hand.map(|place| {
            Some(&loadouts[usize::from(place)])
                .filter(|loadout| loadout.number != swapped.number)
                .unwrap_or(swapped)
        });
        plain::play_best(model, &seated).strength
    };
    let whole: Vec<f64> = random
        .par_iter()
        .map(|hand| strength(hand, &loadouts[usize::from(hand[0])]))
        .collect();
    let utility = |(place, card): (usize, &Card)| {
        let bare = model.builder().bare_loadout(card);
        mean(
            random
                .iter()
                .zip(&whole)
                .filter(|(hand, _)| hand.contains(&(place as u16)))
                .map(|(hand, whole)| whole - strength(hand, &bare)),
        )
        .unwrap_or_default()
    };
    model.cards.par_iter().enumerate().map(utility).collect()
}

fn talent_pick(model: &Model, card: &Card, decks: &[Deck]) -> Option<TalentPick> {
    let strengths = |talent: Option<u8>| {
        let with = |deck: &Deck| {
            Deck(deck.0.map(|pick| {
                if pick.number == card.number {
                    Pick { talent, ..pick }
                } else {
                    pick
                }
            }))
        };
        decks
            .iter()
            .map(|deck| model.play(&with(deck), None).strength)
            .collect_vec()
    };
    let without = strengths(None);
    let picks = model
        .all_loadouts(card)
        .into_iter()
        .filter_map(|loadout| loadout.talent)
        .map(|slot| {
            let gains = strengths(Some(slot))
                .into_iter()
                .zip(&without)
                .map(|(with, without)| with / without.max(1.0) - 1.0);
            TalentPick {
                slot,
                gain: mean(gains).unwrap_or_default(),
            }
        });
    picks
        .filter(|pick| pick.gain >= TALENT_PICK_GAIN)
        .max_by(|a, b| a.gain.total_cmp(&b.gain))
}

/// The percentage of figures below each one, with ties counting half.
pub fn percentiles(figures: &[f64]) -> Vec<f64> {
    let standing = |figure: &f64| {
        mean(
            figures
                .iter()
                .map(|other| f64::from(other < figure).midpoint(f64::from(other <= figure))),
        )
        .unwrap_or_default()
    };
    figures
        .iter()
        .map(|figure| 100.0 * standing(figure))
        .collect()
}
