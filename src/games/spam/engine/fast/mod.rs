//! The model of [`super::plain`], sixteen decks at a time, with every plan from one pass.

mod block;
mod board;
mod lanes;
mod plans;
mod registers;
mod shop_cache;

use std::collections::HashMap;
use std::ops::Add;

pub use block::Block;
pub use lanes::{LANES, Lanes};

use self::plans::{Match, Step};
use self::shop_cache::{Bought, ShopCache};
use super::DECK_SIZE;
use super::card::RESISTED;
use super::loadout::{Loadout, PHASES};
use super::model::Model;
use super::shop::{Economy, PLANS, Plan};

/// Lays loadouts out in blocks, and numbers their economies.
pub struct Tables<'m> {
    model: &'m Model<'m>,
    economies: Vec<Economy>,
    ids: HashMap<Economy, u32>,
}

impl<'m> Tables<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        Self {
            model,
            economies: Vec::new(),
            ids: HashMap::new(),
        }
    }

    pub fn block<'k>(&mut self, loadout_in_lane: impl Fn(usize) -> &'k Loadout) -> Block {
        let loadouts: [&Loadout; LANES] = std::array::from_fn(loadout_in_lane);
        let economies = loadouts.map(|loadout| {
            *self.ids.entry(loadout.economy).or_insert_with(|| {
                self.economies.push(loadout.economy);
                self.economies.len() as u32 - 1
            })
        });
        Block::new(&self.model.field, loadouts, economies)
    }

    /// A scorer for the blocks made so far. Each thread needs its own.
    pub fn scorer(&self) -> Scorer<'_> {
        Scorer {
            model: self.model,
            arch: pulp::Arch::new(),
            shop_cache: ShopCache::new(self.model, &self.economies),
            bought: Bought::default(),
            steps: Vec::new(),
            growth: Vec::new(),
        }
    }
}

/// The first cards of sixteen decks, summed once for all the ways of finishing them.
#[derive(Clone, Copy)]
pub struct Partial<'t> {
    blocks: [Option<&'t Block>; DECK_SIZE],
    by_element: [Lanes; RESISTED],
    berserk: Lanes,
    economies: [u32; LANES],
}

impl Partial<'_> {
    pub const EMPTY: Self = Self {
        blocks: [None; DECK_SIZE],
        by_element: [Lanes::ZERO; RESISTED],
        berserk: Lanes::ZERO,
        economies: [shop_cache::EMPTY; LANES],
    };
}

/// Each lane's strength under each plan.
pub struct Strengths([Lanes; PLANS]);

impl Strengths {
    /// Under `plan`, or under each lane's best.
    pub fn under(&self, plan: Option<Plan>) -> [f32; LANES] {
        match plan {
            Some(plan) => self.0[plan as usize].0,
            None => {
                self.0
                    .iter()
                    .fold(Lanes::ZERO, |best, strength| {
                        best.with(strength, |a, b| if a > b { a } else { b })
                    })
                    .0
            }
        }
    }
}

/// Scores decks. It allocates only on meeting an economy, or a number of casts, for the first time.
pub struct Scorer<'t> {
    model: &'t Model<'t>,
    arch: pulp::Arch,
    shop_cache: ShopCache<'t>,
    bought: Bought,
    steps: Vec<Step<'t>>,
    growth: Vec<Lanes>,
}

impl<'t> Scorer<'t> {
    /// Seats one more card. `seat` is how many of those already seated have a lower number.
    pub fn with(&mut self, partial: &Partial<'t>, block: &'t Block, seat: usize) -> Partial<'t> {
        let mut blocks = partial.blocks;
        blocks[seat..].rotate_right(1);
        blocks[seat] = Some(block);
        Partial {
            blocks,
            by_element: std::array::from_fn(|element| {
                partial.by_element[element].with(&block.by_element[element], Add::add)
            }),
            berserk: partial.berserk.with(&block.berserk, Add::add),
            economies: self.shop_cache.add(&partial.economies, &block.economies),
        }
    }

    /// Seats the last card, as [`Self::with`] does, and plays.
    pub fn finish(&mut self, partial: &Partial<'t>, block: &'t Block, seat: usize) -> Strengths {
        let deck = self.with(partial, block, seat);
        let seats = deck.blocks.map(|seated| seated.unwrap_or(block));
        let blocks = &seats[..deck.blocks.iter().flatten().count()];
        self.steps.clear();
        for phase in 0..PHASES {
            for (seat, block) in blocks.iter().enumerate() {
                self.steps
                    .extend(block.casts[phase].iter().map(|cast| Step {
                        seat,
                        turns: cast.turns,
                        cast,
                    }));
            }
        }
        self.growth.clear();
        self.growth.resize(self.steps.len(), Lanes::ZERO);
        self.shop_cache.shop(&deck.economies, &mut self.bought);
        Strengths(self.arch.dispatch(Match {
            field: &self.model.field,
            blocks,
            steps: &self.steps,
            growth: &mut self.growth,
            by_element: &deck.by_element,
            berserk: deck.berserk,
            bought: &self.bought,
        }))
    }
}
