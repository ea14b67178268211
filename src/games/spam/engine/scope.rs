//! The cards, talents and pins that a search works within, and the model's best decks among them.

use itertools::Itertools;

use super::collection::Owned;
use super::deck::{Numbers, Pick};
use super::library::Library;
use super::loadout::Loadout;
use super::model::Model;
use super::search::{Found, Ranked};
use super::{DECK_SIZE, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScopeError {
    TooManyPins(usize),
    TooFewCards(usize),
    PinnedAndExcluded(u16),
    /// With how many cards are left.
    TooManyExcluded(usize),
}

#[derive(Clone, Debug)]
pub struct Scope {
    /// Pinned cards are in it, and excluded ones are not.
    pub open: Owned,
    pub pinned: Vec<Pick>,
    /// Pins that the collection lacks.
    pub unowned: Vec<Pick>,
    /// Cards that are neither open nor excluded.
    pub missing: Vec<u16>,
}

impl Scope {
    pub fn new(
        library: &Library,
        mut open: Owned,
        pinned: Vec<Pick>,
        excluded: &[u16],
    ) -> Result<Self, ScopeError> {
        if pinned.len() > DECK_SIZE {
            return Err(ScopeError::TooManyPins(pinned.len()));
        }
        if open.len() < DECK_SIZE {
            return Err(ScopeError::TooFewCards(open.len()));
        }
        let mut unowned = Vec::new();
        for &pick in &pinned {
            if excluded.contains(&pick.number) {
                return Err(ScopeError::PinnedAndExcluded(pick.number));
            }
            let slots = open.get(&pick.number);
            if !slots.is_some_and(|slots| pick.talent.is_none_or(|slot| slots.contains(&slot))) {
                unowned.push(pick);
            }
            open.entry(pick.number).or_default().extend(pick.talent);
        }
        let numbers = library.cards.iter().map(|card| card.number);
        let missing = numbers
            .filter(|number| !open.contains_key(number) && !excluded.contains(number))
            .collect();
        open.retain(|number, _| !excluded.contains(number));
        if open.len() < DECK_SIZE {
            return Err(ScopeError::TooManyExcluded(open.len()));
        }
        Ok(Self {
            open,
            pinned,
            unowned,
            missing,
        })
    }

    pub fn pinned_numbers(&self) -> Vec<u16> {
        self.pinned.iter().map(|pick| pick.number).collect()
    }

    pub fn has_talents(&self) -> bool {
        self.open.values().any(|slots| !slots.is_empty())
    }

    pub fn can_grow(&self) -> bool {
        self.pinned.len() < DECK_SIZE && !self.missing.is_empty()
    }

    /// The cards of this deck that are not open. None if it leaves out a pin.
    pub fn lacking(&self, deck: Numbers) -> Option<Vec<u16>> {
        let has_pins = self.pinned.iter().all(|pick| deck.contains(&pick.number));
        has_pins.then(|| {
            deck.into_iter()
                .filter(|number| !self.open.contains_key(number))
                .collect()
        })
    }

    pub fn can_build(&self, deck: Numbers) -> bool {
        self.lacking(deck).is_some_and(|lacking| lacking.is_empty())
    }

    fn pinned_talent(&self, number: u16) -> Option<u8> {
        self.pinned
            .iter()
            .find(|pick| pick.number == number)?
            .talent
    }

    /// A card that is not open comes with no talent.
    fn loadouts(&self, model: &Model, numbers: impl Iterator<Item = u16>) -> Vec<Vec<Loadout>> {
        let cards = numbers.filter_map(|number| model.card(number));
        cards
            .map(|card| match self.pinned_talent(card.number) {
                Some(slot) => vec![model.builder().loadout(card, Some(slot))],
                None => model.loadouts(
                    card,
                    self.open.get(&card.number).into_iter().flatten().copied(),
                ),
            })
            .collect()
    }

    /// Each deck with its best plan, and the best of the talents that are open.
    pub fn fit(&self, model: &Model, decks: &[Numbers]) -> Vec<Ranked> {
        let cards = decks.as_flattened().iter().copied().unique();
        search::fit_each(model, self.loadouts(model, cards), decks)
    }

    /// The stored leaders settle the question if the first few made of these cards need no locked talent:
    /// every other deck is weaker even with all its talents.
    pub fn stored(&self, library: &Library, wanted: usize) -> Option<Vec<Ranked>> {
        let has_talent = |pick: &Pick| match self.pinned_talent(pick.number) {
            Some(slot) => pick.talent == Some(slot),
            None => (pick.talent).is_none_or(|slot| self.open[&pick.number].contains(&slot)),
        };
        let stored = match self.has_talents() {
            true => &library.ranking.leaders,
            false => &library.ranking.leaders_without_talents,
        };
        let buildable = stored
            .iter()
            .filter(|leader| self.can_build(leader.deck.numbers()));
        let leaders = buildable.take(wanted).copied().collect_vec();
        let is_settled = leaders.len() == wanted
            && leaders
                .iter()
                .all(|leader| leader.deck.0.iter().all(has_talent));
        is_settled.then_some(leaders)
    }

    pub fn search(&self, model: &Model, wanted: usize) -> Found {
        let open = self.loadouts(model, self.open.keys().copied());
        search::best(model, open, &self.pinned_numbers(), wanted)
    }

    /// Today's strongest deck, and the strongest that each missing card would make.
    pub fn search_next(&self, library: &Library, model: &Model) -> (Ranked, Vec<(u16, Ranked)>) {
        let today = self
            .stored(library, 1)
            .unwrap_or_else(|| self.search(model, 1).decks)[0];
        let open = self.loadouts(model, self.open.keys().copied());
        let new = self.loadouts(model, self.missing.iter().copied()).concat();
        (
            today,
            search::best_with_one_more(model, open, new, &self.pinned_numbers()),
        )
    }
}
