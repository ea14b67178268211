//! An army that owns its data, and where its numbers come from.

use serde::{Deserialize, Serialize};

use super::{Army, Bonuses, Leader, TroopPack, Troops, split};
use crate::games::wos::engine::{self, Class, Formation, Hero, Mode, Pack, Ratio};

/// Stored as JSON, so the field names are fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArmyRecord {
    /// By class, as are the tiers.
    pub troops: [u64; 3],
    /// Tier and fire crystal level.
    pub tiers: [[u8; 2]; 3],
    pub stats: Bonuses,
    /// Hero ids, each with its skill levels.
    pub leaders: Vec<(String, [u8; 3])>,
    pub joiners: Vec<String>,
}

/// Where an army's numbers come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "source")]
pub enum Source {
    Report {
        name: String,
        saved_on: String,
    },
    Assumed,
    /// As strong as the saved army that it meets.
    Borrowed,
    /// A copy of the user's army.
    Mirror,
}

/// An army that owns its data, so that it can go to a worker thread.
#[derive(Clone, Debug)]
pub struct Force {
    pub record: ArmyRecord,
    pub source: Source,
    pub mode: Mode,
    /// Nobody named its joiners, so they are the recommended four.
    pub assumed_joiners: bool,
}

/// A force as results describe it.
#[derive(Clone, Debug, Serialize)]
pub struct Described<'a> {
    #[serde(flatten)]
    pub source: &'a Source,
    #[serde(flatten)]
    pub army: Army<'a>,
    pub mode: Mode,
    /// It has troops of a tier whose values are estimates.
    pub provisional: bool,
}

impl ArmyRecord {
    /// Heroes that the pack no longer has are left out.
    pub fn army<'a>(&self, pack: &'a Pack) -> Army<'a> {
        let troops = Class::ALL.map(|class| {
            let [tier, crystal] = self.tiers[class.index()];
            Troops {
                class,
                tier,
                crystal,
                count: self.troops[class.index()],
            }
        });
        let leaders = self.leaders.iter().filter_map(|(id, levels)| {
            Some(Leader {
                hero: pack.hero(id)?,
                levels: *levels,
            })
        });
        Army {
            troops: troops.into(),
            bonuses: self.stats,
            leaders: leaders.collect(),
            joiners: self.joiners.iter().filter_map(|id| pack.hero(id)).collect(),
            t12: [0; 3],
        }
    }

    pub fn total(&self) -> u64 {
        self.troops.iter().sum()
    }

    pub fn set_ratio(&mut self, ratio: Ratio) {
        self.troops = split(self.total(), ratio);
    }
}

impl Force {
    pub fn assumed(troops: &TroopPack, formation: &Formation, joiners: &[&Hero]) -> Self {
        let (army, assumed) = (Army::assumed(troops, formation, &[]), &troops.assumed);
        let leaders = army.leaders.iter();
        Self {
            record: ArmyRecord {
                troops: army.counts(),
                tiers: [[assumed.tier, assumed.crystal]; 3],
                stats: army.bonuses,
                leaders: (leaders.map(|leader| (leader.hero.id.clone(), leader.levels))).collect(),
                joiners: joiners.iter().map(|hero| hero.id.clone()).collect(),
            },
            source: Source::Assumed,
            mode: formation.mode,
            assumed_joiners: true,
        }
    }

    /// A copy of it on the other side.
    pub fn mirror(&self) -> Self {
        Self {
            source: Source::Mirror,
            mode: self.mode.other(),
            ..self.clone()
        }
    }

    pub fn described<'a>(&'a self, pack: &'a Pack, troops: &TroopPack) -> Described<'a> {
        let army = self.record.army(pack);
        Described {
            source: &self.source,
            provisional: army.is_provisional(troops),
            army,
            mode: self.mode,
        }
    }

    /// The leaders, ratio and side.
    pub fn formation<'a>(&self, pack: &'a Pack) -> Formation<'a> {
        let army = self.record.army(pack);
        let leaders = army.leaders.iter().map(|leader| engine::Leader {
            hero: leader.hero,
            widget: 0,
        });
        Formation {
            leaders: leaders.collect(),
            ratio: army.ratio(),
            mode: self.mode,
        }
    }

    /// Made-up stats against real ones would decide the battle by themselves, and so would made-up joiners against none.
    pub fn borrow_from(&mut self, other: &Self, pack: &Pack) {
        if self.source == Source::Assumed && matches!(other.source, Source::Report { .. }) {
            self.record.troops = split(other.record.total(), self.record.army(pack).ratio());
            (self.record.tiers, self.record.stats) = (other.record.tiers, other.record.stats);
            self.source = Source::Borrowed;
            if self.assumed_joiners && other.record.joiners.is_empty() {
                self.record.joiners.clear();
                self.assumed_joiners = false;
            }
        }
    }
}
