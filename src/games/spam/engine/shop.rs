//! What a deck's income and Luck buy, on average, when it keeps to one family of Tox.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::TURNS;
use super::rules::{SHOP_RARITIES, SpamRules, ToxEffect};

/// The shop opens every second turn.
pub const SHOP_EVERY: usize = 2;
pub const SHOPS: usize = TURNS / SHOP_EVERY;
const OFFERS: i32 = 3;
const SKIP_PAYS: f64 = 10.0;
const FIRST_REROLL: f64 = 10.0;
const REROLL_STEP: f64 = 5.0;
/// Economies are kept in hundredths, so that equal ones compare equal.
const CENTS: f64 = 100.0;

/// The family of Tox that a deck buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    None,
    Berserk,
    /// In the deck's main element.
    Heart,
    /// On the carry.
    Aoe,
    /// On the carry.
    Vampirism,
    /// On the tank.
    Shield,
    /// On the tank.
    Vitalheart,
    /// On the tank.
    AncientHealing,
}

pub const PLANS: usize = Plan::ALL.len();

impl Plan {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Berserk,
        Self::Heart,
        Self::Aoe,
        Self::Vampirism,
        Self::Shield,
        Self::Vitalheart,
        Self::AncientHealing,
    ];

    fn buys(self) -> Option<ToxEffect> {
        Some(match self {
            Self::None => return None,
            Self::Berserk => ToxEffect::Berserk,
            Self::Heart => ToxEffect::Heart,
            Self::Aoe => ToxEffect::Aoe,
            Self::Vampirism => ToxEffect::Vampirism,
            Self::Shield => ToxEffect::Shield,
            Self::Vitalheart => ToxEffect::Vitalheart,
            Self::AncientHealing => ToxEffect::AncientHealing,
        })
    }
}

/// What cards bring to the shop, on top of the round's own Spamtons and Luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Economy {
    /// Earned since the shop before.
    spamtons: [i64; SHOPS],
    /// Held at each shop.
    luck: [i64; SHOPS],
    pub even_odds: bool,
    pub refunds_first: bool,
    /// On first holding this many Spamtons, gain that many.
    pub windfall: Option<(u16, u16)>,
}

impl Economy {
    /// Spamtons that arrive once, before the shop of this turn.
    pub fn earn(&mut self, turn: usize, amount: f64) {
        if let Some(spamtons) = self.spamtons.get_mut((turn - 1) / SHOP_EVERY) {
            *spamtons += (amount * CENTS).round() as i64;
        }
    }

    pub fn raise_income(&mut self, first_turn: usize, amount: f64) {
        (first_turn..=TURNS).for_each(|turn| self.earn(turn, amount));
    }

    pub fn raise_luck(&mut self, turn: usize, amount: f64) {
        for luck in self.luck.iter_mut().skip((turn - 1) / SHOP_EVERY) {
            *luck += (amount * CENTS).round() as i64;
        }
    }
}

impl Add for Economy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            spamtons: std::array::from_fn(|shop| self.spamtons[shop] + other.spamtons[shop]),
            luck: std::array::from_fn(|shop| self.luck[shop] + other.luck[shop]),
            even_odds: self.even_odds || other.even_odds,
            refunds_first: self.refunds_first || other.refunds_first,
            windfall: self.windfall.max(other.windfall),
        }
    }
}

/// One rarity of a plan's Tox.
#[derive(Clone, Copy, Debug)]
struct Offer {
    rarity: usize,
    value: f64,
    price: f64,
    /// Tox on sale in its rarity, itself included.
    among: f64,
}

/// A visit to the shop for one offer.
struct Visit {
    offer: Offer,
    chance: f64,
    spent_on_rerolls: f64,
}

#[derive(Clone, Debug)]
pub struct Shop {
    offers: [Vec<Offer>; PLANS],
}

impl Shop {
    pub fn new(rules: &SpamRules) -> Self {
        let on_sale = |rarity: usize| {
            rules
                .tox
                .values()
                .filter_map(|family| family.grades()[rarity]?.price)
                .count() as f64
        };
        let offers = Plan::ALL.map(|plan| {
            let family = rules
                .tox
                .values()
                .find(|family| Some(family.effect) == plan.buys());
            (0..SHOP_RARITIES)
                .filter_map(|rarity| {
                    let grade = family?.grades()[rarity]?;
                    Some(Offer {
                        rarity,
                        value: grade.value,
                        price: grade.price?,
                        among: on_sale(rarity),
                    })
                })
                .collect()
        });
        Self { offers }
    }

    /// The Tox value expected from each shop, in the Tox's own unit.
    pub fn purchases(&self, rules: &SpamRules, economy: &Economy, plan: Plan) -> [f64; SHOPS] {
        let mut purse = 0.0;
        let mut windfall = economy.windfall;
        let mut refund = if economy.refunds_first { 1.0 } else { 0.0 };
        std::array::from_fn(|shop| {
            let turn = (shop + 1) * SHOP_EVERY;
            let from_rounds: usize = (turn + 1 - SHOP_EVERY..=turn).sum();
            purse += from_rounds as f64 + economy.spamtons[shop] as f64 / CENTS;
            if let Some((_, gain)) = windfall.take_if(|&mut (at, _)| purse >= f64::from(at)) {
                purse += f64::from(gain);
            }
            let odds = if economy.even_odds {
                [1.0 / SHOP_RARITIES as f64; SHOP_RARITIES]
            } else {
                rules.odds(turn as f64 + economy.luck[shop] as f64 / CENTS)
            };
            let affordable = self.offers[plan as usize]
                .iter()
                .filter(|offer| offer.price <= purse && odds[offer.rarity] > 0.0);
            let best = affordable
                .map(|&offer| Visit::new(offer, odds[offer.rarity], purse))
                .max_by(|a, b| a.expected().total_cmp(&b.expected()));
            let Some(visit) = best else {
                purse += SKIP_PAYS;
                return 0.0;
            };
            purse += (1.0 - visit.chance) * SKIP_PAYS
                - visit.spent_on_rerolls
                - visit.chance * visit.offer.price * (1.0 - refund);
            refund *= 1.0 - visit.chance;
            visit.expected()
        })
    }
}

impl Visit {
    /// Rerolls until the offer shows, as long as its price stays in hand.
    fn new(offer: Offer, odds: f64, purse: f64) -> Self {
        let absent = (1.0 - odds / offer.among).powi(OFFERS);
        let (mut missed, mut spare, mut reroll) = (absent, purse - offer.price, FIRST_REROLL);
        let mut spent_on_rerolls = 0.0;
        while reroll <= spare {
            spent_on_rerolls += missed * reroll;
            missed *= absent;
            spare -= reroll;
            reroll += REROLL_STEP;
        }
        Self {
            offer,
            chance: 1.0 - missed,
            spent_on_rerolls,
        }
    }

    fn expected(&self) -> f64 {
        self.chance * self.offer.value
    }
}
