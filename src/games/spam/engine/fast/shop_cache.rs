//! Ten million decks have only a few hundred economies between them, so each goes shopping once.

use std::collections::HashMap;

use super::lanes::{LANES, Lanes};
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::percent;
use crate::games::spam::engine::shop::{Economy, PLANS, Plan, SHOPS};

/// Each plan's Tox held after no shop, one shop and so on. Percentages are shares.
pub type Bought = [[Lanes; PLANS]; SHOPS + 1];

/// The economy of no cards at all.
pub const EMPTY: u32 = 0;
const UNSEEN: u32 = u32::MAX;

pub struct ShopCache<'t> {
    model: &'t Model<'t>,
    /// The economies of single loadouts.
    loadouts: &'t [Economy],
    economies: Vec<Economy>,
    ids: HashMap<Economy, u32>,
    /// For each economy and each of `loadouts`, the id of their sum.
    sums: Vec<u32>,
    held: Vec<Option<[[f32; PLANS]; SHOPS]>>,
}

impl<'t> ShopCache<'t> {
    pub fn new(model: &'t Model<'t>, loadouts: &'t [Economy]) -> Self {
        let mut shop_cache = Self {
            model,
            loadouts,
            economies: Vec::new(),
            ids: HashMap::new(),
            sums: Vec::new(),
            held: Vec::new(),
        };
        shop_cache.id(Economy::default());
        shop_cache
    }

    fn id(&mut self, economy: Economy) -> u32 {
        *self.ids.entry(economy).or_insert_with(|| {
            self.economies.push(economy);
            self.sums
                .resize(self.sums.len() + self.loadouts.len(), UNSEEN);
            self.held.push(None);
            self.economies.len() as u32 - 1
        })
    }

    /// Adds one more loadout to each lane's deck.
    pub fn add(&mut self, decks: &[u32; LANES], loadouts: &[u32; LANES]) -> [u32; LANES] {
        std::array::from_fn(|lane| {
            let (deck, loadout) = (decks[lane] as usize, loadouts[lane] as usize);
            let at = deck * self.loadouts.len() + loadout;
            if self.sums[at] == UNSEEN {
                self.sums[at] = self.id(self.economies[deck] + self.loadouts[loadout]);
            }
            self.sums[at]
        })
    }

    pub fn shop(&mut self, decks: &[u32; LANES], bought: &mut Bought) {
        for (lane, &deck) in decks.iter().enumerate() {
            let held = self.held[deck as usize]
                .get_or_insert_with(|| hold(self.model, &self.economies[deck as usize]));
            for (lanes, held) in bought[1..].iter_mut().zip(held) {
                for plan in 1..PLANS {
                    lanes[plan].0[lane] = held[plan];
                }
            }
        }
    }
}

#[cold]
fn hold(model: &Model, economy: &Economy) -> [[f32; PLANS]; SHOPS] {
    let purchases = Plan::ALL.map(|plan| model.purchases(economy, plan));
    std::array::from_fn(|shop| {
        Plan::ALL.map(|plan| {
            let value: f64 = purchases[plan as usize][..=shop].iter().sum();
            (if matches!(plan, Plan::Heart | Plan::Vitalheart) {
                value
            } else {
                percent(value)
            }) as f32
        })
    })
}
