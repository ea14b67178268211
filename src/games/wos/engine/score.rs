//! The score of a set of skills: the product of its slots.

use serde::{Deserialize, Serialize};

use super::{Class, Classes, Formation, Hero, MAX_SKILL_LEVEL, Part, Ratio, Slot, settled};

/// A class-locked part does nothing below this share of the troops.
const DEAD_BELOW: f64 = 0.05;
const WEAK_BELOW: f64 = 0.20;
/// The damage of one troop of each class, relative to a marksman.
const DAMAGE_WEIGHTS: [f64; 3] = [0.3, 1.0, 1.0];
/// The chance that one roll of a rolled part misses.
const ROLL_MISS: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    /// Gives the original calculator's published figures.
    #[default]
    Classic,
    /// Follows battle reports where they disagree with it.
    Tested,
}

impl Profile {
    pub fn other(self) -> Self {
        match self {
            Self::Classic => Self::Tested,
            Self::Tested => Self::Classic,
        }
    }

    /// The share of damage that comes from normal attacks.
    pub fn normal_share(self) -> f64 {
        match self {
            Self::Classic => 0.8,
            Self::Tested => 0.5,
        }
    }
}

/// Where extra hits go, in place of the slot that the pack files them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Procs {
    /// All in A.
    All,
    /// None in A: they go to CRIT.
    None,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Model {
    pub profile: Profile,
    pub procs: Option<Procs>,
    /// Bear Trap: the bear never strikes back.
    pub damage_only: bool,
}

impl From<Profile> for Model {
    fn from(profile: Profile) -> Self {
        Self {
            profile,
            ..Self::default()
        }
    }
}

/// How well a ratio feeds a class-locked part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    Dead,
    Weak,
    Fine,
}

impl Fit {
    pub fn of(classes: Classes, ratio: Ratio) -> Self {
        match settled(ratio.share(classes)) {
            share if share < DEAD_BELOW => Self::Dead,
            share if share < WEAK_BELOW => Self::Weak,
            _ => Self::Fine,
        }
    }
}

/// A part as it counts at one ratio and skill level.
#[derive(Clone, Copy, Debug)]
pub struct Bonus<'a> {
    pub slot: Slot,
    pub value: f64,
    /// Also tells apart the parts that are factors of their own.
    pub part: &'a Part,
}

impl Model {
    pub fn slot(self, part: &Part) -> Slot {
        match self.procs.filter(|_| part.proc) {
            Some(Procs::All) => Slot::Damage,
            Some(Procs::None) => Slot::Crit,
            None => part.slot,
        }
    }

    /// What a hero's skill, counted from 0, brings at a level.
    pub fn bonuses<'a>(
        self,
        hero: &'a Hero,
        skill: usize,
        level: u8,
        ratio: Ratio,
    ) -> Vec<Bonus<'a>> {
        let skill = &hero.skills[skill];
        let parts = skill.parts(self.profile).iter();
        let counted = parts.filter(|part| !(self.damage_only && part.slot.is_survival()));
        let bonus = |part: &'a Part| {
            let slot = self.slot(part);
            let troops = part.cls.map_or(1.0, |classes| reach(classes, slot, ratio));
            let hits = if slot == Slot::NormalDamage {
                self.profile.normal_share()
            } else {
                1.0
            };
            Bonus {
                slot,
                value: part.v * skill.growth(part, level) * troops * hits,
                part,
            }
        };
        counted.map(bonus).collect()
    }

    /// The tally of the leaders' skills, all at the top level.
    pub fn tally<'a>(self, formation: &Formation<'a>) -> Tally<'a> {
        let mut tally = Tally::new(formation.ratio);
        for hero in formation.heroes() {
            for skill in 0..hero.skills.len() {
                tally.add(&self.bonuses(hero, skill, MAX_SKILL_LEVEL, formation.ratio));
            }
        }
        tally
    }
}

/// The share of the army's bulk, or of its damage, that a class-locked part works on.
fn reach(classes: Classes, slot: Slot, ratio: Ratio) -> f64 {
    let damage = |classes: Classes| -> f64 {
        classes
            .iter()
            .map(|class| ratio.percent()[class.index()] * DAMAGE_WEIGHTS[class.index()])
            .sum()
    };
    match Fit::of(classes, ratio) {
        Fit::Dead => 0.0,
        _ if slot.is_survival() => ratio.share(classes),
        _ => damage(classes) / damage(Classes::ALL),
    }
}

/// The slots and factors that a set of skills has filled.
#[derive(Clone, Debug)]
pub struct Tally<'a> {
    slots: [f64; Slot::SHARED.len()],
    factors: Vec<(&'a Part, f64)>,
    /// The values of the rolled parts, largest first.
    rolled: Vec<f64>,
    /// The chance that all the rolls of one copy miss.
    miss: f64,
}

impl<'a> Tally<'a> {
    pub fn new(ratio: Ratio) -> Self {
        let present = Class::ALL.into_iter().filter(|&class| ratio.has(class));
        let miss = present.map(|_| ROLL_MISS).product();
        Self {
            slots: [1.0; _],
            factors: Vec::new(),
            rolled: Vec::new(),
            miss,
        }
    }

    /// The value of a shared slot.
    pub fn slot(&self, slot: Slot) -> f64 {
        self.slots[slot as usize]
    }

    pub fn score(&self) -> f64 {
        self.slots
            .iter()
            .chain(self.factors.iter().map(|(_, factor)| factor))
            .product()
    }

    /// What a bonus would add to its slot or factor.
    pub fn gain(&self, bonus: &Bonus) -> f64 {
        if !bonus.part.rolls {
            return bonus.value;
        }
        // Only the largest copy that lands counts, so this one adds what it beats that one by.
        let (mut all_miss, mut margin) = (1.0, 0.0);
        for &other in &self.rolled {
            margin += all_miss * (1.0 - self.miss) * (bonus.value - other).max(0.0);
            all_miss *= self.miss;
        }
        (1.0 - self.miss) * (margin + all_miss * bonus.value)
    }

    /// The slot or factor that a bonus would land in, as it stands.
    pub fn held(&self, bonus: &Bonus) -> f64 {
        if bonus.slot.is_shared() {
            return self.slot(bonus.slot);
        }
        self.factor_of(bonus)
            .map_or(1.0, |index| self.factors[index].1)
    }

    fn factor_of(&self, bonus: &Bonus) -> Option<usize> {
        self.factors
            .iter()
            .position(|&(part, _)| std::ptr::eq(part, bonus.part))
    }

    pub fn add(&mut self, bonuses: &[Bonus<'a>]) {
        for bonus in bonuses {
            let gain = self.gain(bonus);
            if bonus.slot.is_shared() {
                self.slots[bonus.slot as usize] += gain;
            } else if let Some(index) = self.factor_of(bonus) {
                self.factors[index].1 += gain;
            } else {
                self.factors.push((bonus.part, 1.0 + gain));
            }
            if bonus.part.rolls {
                let place = self.rolled.partition_point(|&other| other > bonus.value);
                self.rolled.insert(place, bonus.value);
            }
        }
    }

    /// The score with one skill's bonuses over the score without.
    pub fn multiplier(&self, bonuses: &[Bonus]) -> f64 {
        let step = |(index, bonus): (usize, &Bonus)| {
            // Two parts of one skill can share a slot.
            let earlier = bonuses[..index]
                .iter()
                .filter(|other| other.slot == bonus.slot && bonus.slot.is_shared());
            let held = earlier.fold(self.held(bonus), |held, other| held + other.value);
            (held + self.gain(bonus)) / held
        };
        bonuses.iter().enumerate().map(step).product()
    }
}
