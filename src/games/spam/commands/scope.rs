//! The cards, talents and pins that `/spam best` works within.

use std::sync::Arc;

use itertools::Itertools;

use super::best::SpamBest;
use super::collection::Collection;
use super::lists;
use super::words::Words;
use crate::bot::prelude::*;
use crate::games::spam::engine::deck::{Deck, Pick};
use crate::games::spam::engine::kit::Kit;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::search::{Found, Ranked};
use crate::games::spam::engine::{DECK_SIZE, search};
use crate::games::spam::pack::SpamPack;

/// What a search may use.
#[derive(Clone)]
pub struct Scope {
    pub pack: Arc<SpamPack>,
    /// Pinned cards are in it, and excluded ones are not.
    pub open: Collection,
    pub pinned: Vec<Pick>,
    excluded: Vec<u16>,
}

impl Scope {
    pub fn new(
        call: &Call,
        pack: &Arc<SpamPack>,
        options: &SpamBest,
        owned: Option<Collection>,
    ) -> Result<Self, Error> {
        let words = Words::new(call, pack);
        let pinned = options
            .pin
            .as_deref()
            .map(|typed| lists::picks(call, pack, typed))
            .transpose()?
            .unwrap_or_default();
        let excluded = options
            .exclude
            .as_deref()
            .map(|typed| lists::cards(call, pack, typed))
            .transpose()?
            .unwrap_or_default();
        let excluded = excluded
            .iter()
            .map(|listed| listed.card.number)
            .collect_vec();
        if pinned.len() > DECK_SIZE {
            return Err(refusal!(
                call,
                "spam-too-many-pins",
                count = pinned.len(),
                size = DECK_SIZE
            ));
        }
        let mut open = owned.unwrap_or_else(|| Collection::everything(pack, true));
        open.cards
            .retain(|&number, _| pack.library.card(number).is_some());
        if open.cards.len() < DECK_SIZE {
            return Err(refusal!(
                call,
                "spam-collection-too-small",
                count = open.cards.len(),
                size = DECK_SIZE
            ));
        }
        for pick in &pinned {
            let name = words.name_of(pick.number);
            if excluded.contains(&pick.number) {
                return Err(refusal!(call, "spam-pinned-and-excluded", name = name));
            }
            if !open
                .cards
                .get(&pick.number)
                .is_some_and(|slots| pick.talent.is_none_or(|slot| slots.contains(&slot)))
            {
                call.remark(t!(
                    call,
                    "spam-pin-not-owned",
                    name = words.pick_name(*pick)
                ));
            }
            open.cards
                .entry(pick.number)
                .or_default()
                .extend(pick.talent);
        }
        open.cards.retain(|number, _| !excluded.contains(number));
        if open.cards.len() < DECK_SIZE {
            return Err(refusal!(
                call,
                "spam-too-many-excluded",
                count = open.cards.len(),
                size = DECK_SIZE
            ));
        }
        Ok(Self {
            pack: pack.clone(),
            open,
            pinned,
            excluded,
        })
    }

    fn pinned_numbers(&self) -> Vec<u16> {
        self.pinned.iter().map(|pick| pick.number).collect()
    }

    fn pinned_talent(&self, number: u16) -> Option<u8> {
        self.pinned
            .iter()
            .find(|pick| pick.number == number)?
            .talent
    }

    pub fn newcomers(&self) -> impl Iterator<Item = u16> {
        let numbers = self.pack.library.cards.iter().map(|card| card.number);
        numbers.filter(|number| {
            !self.open.cards.contains_key(number) && !self.excluded.contains(number)
        })
    }

    fn kits(&self, model: &Model) -> Vec<Vec<Kit>> {
        let open = model
            .cards
            .iter()
            .filter_map(|card| Some((card, self.open.cards.get(&card.number)?)));
        open.map(|(card, slots)| match self.pinned_talent(card.number) {
            Some(slot) => vec![model.workshop().kit(card, Some(slot))],
            None => model.kits(card, slots.iter().copied()),
        })
        .collect()
    }

    /// The stored leaders settle the question if the first few made of these cards need no locked talent:
    /// every other deck is weaker even with all its talents.
    pub fn stored(&self, wanted: usize) -> Option<Vec<Ranked>> {
        let has_cards = |deck: &Deck| {
            deck.0
                .iter()
                .all(|pick| self.open.cards.contains_key(&pick.number))
                && self.pinned.iter().all(|pick| deck.holds(pick.number))
        };
        let has_talent = |pick: &Pick| match self.pinned_talent(pick.number) {
            Some(slot) => pick.talent == Some(slot),
            None => pick
                .talent
                .is_none_or(|slot| self.open.cards[&pick.number].contains(&slot)),
        };
        let leaders = self
            .pack
            .library
            .ranking
            .leaders
            .iter()
            .filter(|leader| has_cards(&leader.deck))
            .take(wanted)
            .copied()
            .collect_vec();
        (leaders.len() == wanted
            && leaders
                .iter()
                .all(|leader| leader.deck.0.iter().all(has_talent)))
        .then_some(leaders)
    }

    pub fn search(&self, wanted: usize) -> Found {
        let model = self.pack.model();
        search::best(&model, self.kits(&model), &self.pinned_numbers(), wanted)
    }

    /// Today's best strength, and the best deck that each other card would make.
    pub fn search_next(&self) -> (f64, Vec<(u16, Ranked)>) {
        let model = self.pack.model();
        let today = self
            .stored(1)
            .unwrap_or_else(|| self.search(1).decks)
            .first()
            .map_or(0.0, |best| best.strength);
        let new = self
            .newcomers()
            .filter_map(|number| Some(model.workshop().kit(model.card(number)?, None)))
            .collect();
        (
            today,
            search::best_with_one_more(&model, self.kits(&model), new, &self.pinned_numbers()),
        )
    }
}
