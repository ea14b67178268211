//! One version's cards, ready to be played.

use super::card::Card;
use super::deck::{Deck, Pick};
use super::figures::Field;
use super::kit::{Kit, Workshop};
use super::plain;
use super::plain::Outcome;
use super::rules::Rules;
use super::shop::{Economy, Plan, SHOPS, Shop};

pub struct Model<'a> {
    /// By rising number.
    pub cards: &'a [Card],
    pub rules: &'a Rules,
    pub field: Field,
    shop: Shop,
}

impl<'a> Model<'a> {
    pub fn new(cards: &'a [Card], rules: &'a Rules) -> Self {
        Self {
            cards,
            rules,
            field: Field::of(cards),
            shop: Shop::new(rules),
        }
    }

    pub fn card(&self, number: u16) -> Option<&'a Card> {
        self.cards
            .binary_search_by_key(&number, |card| card.number)
            .ok()
            .map(|index| &self.cards[index])
    }

    pub fn workshop(&self) -> Workshop<'_> {
        Workshop {
            cards: self.cards,
            field: &self.field,
            rules: self.rules,
        }
    }

    /// The card's kit with no talent, then with each of these talents that the model counts.
    pub fn kits(&self, card: &Card, slots: impl IntoIterator<Item = u8>) -> Vec<Kit> {
        let plain = self.workshop().kit(card, None);
        let talented = slots
            .into_iter()
            .map(|slot| self.workshop().kit(card, Some(slot)));
        let counted: Vec<Kit> = talented
            .filter(|kit| {
                Kit {
                    talent: None,
                    ..kit.clone()
                } != plain
            })
            .collect();
        [vec![plain], counted].concat()
    }

    /// The card's kits with every talent open to it.
    pub fn all_kits(&self, card: &Card) -> Vec<Kit> {
        self.kits(card, card.talents.iter().map(|talent| talent.slot))
    }

    /// Plays a deck under `plan`, or under its best. A card that this version lacks is left out.
    pub fn play(&self, deck: &Deck, plan: Option<Plan>) -> Outcome {
        let kit = |pick: &Pick| Some(self.workshop().kit(self.card(pick.number)?, pick.talent));
        let kits: Vec<Kit> = deck.0.iter().filter_map(kit).collect();
        let kits: Vec<&Kit> = kits.iter().collect();
        plan.map_or_else(
            || plain::play_best(self, &kits),
            |plan| plain::play(self, &kits, plan),
        )
    }

    pub fn purchases(&self, economy: &Economy, plan: Plan) -> [f64; SHOPS] {
        self.shop.purchases(self.rules, economy, plan)
    }
}
