//! One version's cards, ready to be played.

use super::card::Card;
use super::deck::{Deck, Pick};
use super::figures::Field;
use super::loadout::{Loadout, LoadoutBuilder};
use super::plain;
use super::plain::DeckScore;
use super::rules::SpamRules;
use super::shop::{Economy, Plan, SHOPS, Shop};

pub struct Model<'a> {
    /// By rising number.
    pub cards: &'a [Card],
    pub rules: &'a SpamRules,
    pub field: Field,
    shop: Shop,
}

impl<'a> Model<'a> {
    pub fn new(cards: &'a [Card], rules: &'a SpamRules) -> Self {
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

    pub fn builder(&self) -> LoadoutBuilder<'_> {
        LoadoutBuilder {
            cards: self.cards,
            field: &self.field,
            rules: self.rules,
        }
    }

    /// The card's loadout with no talent, then with each of these talents that the model counts.
    pub fn loadouts(&self, card: &Card, slots: impl IntoIterator<Item = u8>) -> Vec<Loadout> {
        let plain = self.builder().loadout(card, None);
        let talented = slots
            .into_iter()
            .map(|slot| self.builder().loadout(card, Some(slot)));
        let counted: Vec<Loadout> = talented
            .filter(|loadout| {
                Loadout {
                    talent: None,
                    ..loadout.clone()
                } != plain
            })
            .collect();
        [vec![plain], counted].concat()
    }

    /// The card's loadouts with every talent open to it.
    pub fn all_loadouts(&self, card: &Card) -> Vec<Loadout> {
        self.loadouts(card, card.talents.iter().map(|talent| talent.slot))
    }

    /// Plays a deck under `plan`, or under its best. A card that this version lacks is left out.
    pub fn play(&self, deck: &Deck, plan: Option<Plan>) -> DeckScore {
        let loadout =
            |pick: &Pick| Some(self.builder().loadout(self.card(pick.number)?, pick.talent));
        let loadouts: Vec<Loadout> = deck.0.iter().filter_map(loadout).collect();
        let loadouts: Vec<&Loadout> = loadouts.iter().collect();
        plan.map_or_else(
            || plain::play_best(self, &loadouts),
            |plan| plain::play(self, &loadouts, plan),
        )
    }

    pub fn purchases(&self, economy: &Economy, plan: Plan) -> [f64; SHOPS] {
        self.shop.purchases(self.rules, economy, plan)
    }
}
