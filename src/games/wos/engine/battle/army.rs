//! An army: its troops, bonuses and heroes, and the stacks and skills that they come to.

use serde::{Deserialize, Serialize};

use super::TroopPack;
use crate::games::wos::engine::{
    BattleSkill, Class, Formation, Hero, MAX_SKILL_LEVEL, Ratio, SEATS, Stat, Widgets,
};

pub const MAX_LEADERS: usize = 3;
pub const MAX_JOINERS: usize = SEATS;
/// Some fifty full rallies.
pub const MAX_TROOPS: u64 = 100_000_000;
/// Percent. The strongest reports show about 4,000.
pub const MAX_BONUS: f64 = 100_000.0;

/// Eight members with a tier 12 skill at level 3.
pub const MAX_T12_LEVEL: u8 = 24;

/// Percent by class, then by stat, both in the order of a battle report.
pub type Bonuses = [[f64; 4]; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troops {
    pub class: Class,
    pub tier: u8,
    /// The fire crystal level.
    pub crystal: u8,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Leader<'a> {
    pub hero: &'a Hero,
    /// By skill. A skill at 0 is locked.
    pub levels: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Army<'a> {
    pub troops: Vec<Troops>,
    #[serde(rename = "stats")]
    pub bonuses: Bonuses,
    pub leaders: Vec<Leader<'a>>,
    pub joiners: Vec<&'a Hero>,
    /// By class: the members' levels of the tier 12 skill, summed.
    pub t12: [u8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArmyError {
    Empty,
    TooLarge,
    Tier { tier: u8, most: u8 },
    Crystal { level: u8, most: u8 },
    Bonus(f64),
    SkillLevel { level: u8, most: u8 },
    TooManyLeaders,
    TooManyJoiners,
}

/// All troops of one class, with their bonuses applied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stack {
    pub count: u64,
    pub attack: f64,
    pub defence: f64,
    pub lethality: f64,
    pub health: f64,
}

/// A skill that an army brings into a battle.
#[derive(Clone, Copy, Debug)]
pub struct ActiveSkill<'a> {
    pub battle: &'a BattleSkill,
    pub level: u8,
    /// A troop skill has none.
    pub hero: Option<&'a Hero>,
    /// Its place among the hero's skills, or among the troop skills.
    pub index: usize,
    /// How many of the same skill come before it in this army.
    pub copy: usize,
}

impl ActiveSkill<'_> {
    /// Names the skill's own dice, so that it rolls the same whatever else the army holds.
    pub fn die(&self) -> u64 {
        let name = self.hero.map_or("", |hero| &hero.id).bytes().map(u64::from);
        name.chain([self.index as u64, self.copy as u64])
            .fold(0, super::dice::mix)
    }
}

impl<'a> Army<'a> {
    /// What stands in for an army of which only the heroes and the ratio are known.
    pub fn assumed(pack: &TroopPack, formation: &Formation<'a>, joiners: &[&'a Hero]) -> Self {
        let assumed = &pack.assumed;
        let counts = split(assumed.troops, formation.ratio);
        let troops = Class::ALL.map(|class| Troops {
            class,
            tier: assumed.tier,
            crystal: assumed.crystal,
            count: counts[class.index()],
        });
        let levels = [MAX_SKILL_LEVEL; 3];
        Self {
            troops: troops.into(),
            bonuses: with_leader_bonuses(pack, [[assumed.bonus; 4]; 3], formation),
            leaders: (formation.heroes().map(|hero| Leader { hero, levels })).collect(),
            joiners: joiners.to_vec(),
            t12: [0; 3],
        }
    }

    pub fn check(&self, pack: &TroopPack) -> Result<(), ArmyError> {
        for &Troops {
            tier,
            crystal: level,
            ..
        } in &self.troops
        {
            if !(1..=pack.max_tier()).contains(&tier) {
                return Err(ArmyError::Tier {
                    tier,
                    most: pack.max_tier(),
                });
            }
            if level > pack.max_crystal() {
                return Err(ArmyError::Crystal {
                    level,
                    most: pack.max_crystal(),
                });
            }
        }
        let mut bonuses = self.bonuses.as_flattened().iter();
        if let Some(&bonus) = bonuses.find(|&bonus| !(0.0..=MAX_BONUS).contains(bonus)) {
            return Err(ArmyError::Bonus(bonus));
        }
        let led = self.leaders.iter().flat_map(|leader| leader.levels);
        let mut levels = (led.map(|level| (level, MAX_SKILL_LEVEL)))
            .chain(self.t12.map(|level| (level, MAX_T12_LEVEL)));
        if let Some((level, most)) = levels.find(|(level, most)| level > most) {
            return Err(ArmyError::SkillLevel { level, most });
        }
        match self.total() {
            0 => Err(ArmyError::Empty),
            total if total > MAX_TROOPS => Err(ArmyError::TooLarge),
            _ if self.leaders.len() > MAX_LEADERS => Err(ArmyError::TooManyLeaders),
            _ if self.joiners.len() > MAX_JOINERS => Err(ArmyError::TooManyJoiners),
            _ => Ok(()),
        }
    }

    /// Whether it has troops of a tier whose values are only estimates.
    pub fn is_provisional(&self, pack: &TroopPack) -> bool {
        let mut present = self.troops.iter().filter(|troops| troops.count > 0);
        present.any(|troops| pack.is_provisional(troops.tier))
    }

    pub fn total(&self) -> u64 {
        self.troops
            .iter()
            .map(|troops| troops.count)
            .fold(0, u64::saturating_add)
    }

    pub fn counts(&self) -> [u64; 3] {
        Class::ALL.map(|class| self.of(class).map(|troops| troops.count).sum())
    }

    pub fn ratio(&self) -> Ratio {
        Ratio::new(&self.counts().map(|count| count as f64)).unwrap_or_default()
    }

    /// The same army with other numbers. Each class keeps its mix of tiers; a class that was
    /// absent takes the tier it was listed with, or else the army's best.
    pub fn with_counts(&self, counts: [u64; 3]) -> Self {
        let best = self
            .troops
            .iter()
            .max_by_key(|troops| (troops.tier, troops.crystal));
        let mut troops = Vec::new();
        for (class, count) in Class::ALL.into_iter().zip(counts) {
            let before: u64 = self.of(class).map(|troops| troops.count).sum();
            if before == 0 {
                let listed = self.troops.iter().find(|troops| troops.class == class);
                troops.extend(listed.or(best).map(|&like| Troops {
                    class,
                    count,
                    ..like
                }));
                continue;
            }
            let (mut seen, mut given) = (0, 0);
            troops.extend(self.of(class).map(|&group| {
                seen += group.count;
                let share = count * seen / before - given;
                given += share;
                Troops {
                    count: share,
                    ..group
                }
            }));
        }
        Self {
            troops,
            ..self.clone()
        }
    }

    /// Mixed tiers fight as their average, by head count.
    pub fn stack(&self, pack: &TroopPack, class: Class) -> Stack {
        let mut stack = Stack::default();
        for troops in self.of(class) {
            let [attack, health] = pack
                .attack_health(class, troops.tier, troops.crystal)
                .unwrap_or_default();
            stack.count += troops.count;
            stack.attack += attack * troops.count as f64;
            stack.health += health * troops.count as f64;
        }
        let heads = stack.count.max(1) as f64;
        let [attack, defence, lethality, health] = self.bonuses[class.index()].map(factor);
        Stack {
            count: stack.count,
            attack: stack.attack / heads * attack,
            defence: pack.base.defence * defence,
            lethality: pack.base.lethality * lethality,
            health: stack.health / heads * health,
        }
    }

    /// The leaders' skills, each joiner's first, and those of the classes present.
    pub fn skills(&self, pack: &'a TroopPack) -> Vec<ActiveSkill<'a>> {
        let led = self.leaders.iter().flat_map(|leader| {
            leader
                .levels
                .into_iter()
                .enumerate()
                .map(|(index, level)| (leader.hero, index, level))
        });
        let joined = self.joiners.iter().map(|&hero| (hero, 0, MAX_SKILL_LEVEL));
        let mut skills: Vec<ActiveSkill> = Vec::new();
        for (hero, index, level) in led.chain(joined) {
            if let Some(battle) = hero
                .skills
                .get(index)
                .and_then(|skill| skill.battle.as_ref())
            {
                let hero = Some(hero);
                let copy = skills
                    .iter()
                    .filter(|other| (other.index, other.hero) == (index, hero))
                    .count();
                skills.push(ActiveSkill {
                    battle,
                    level,
                    hero,
                    index,
                    copy,
                });
            }
        }
        skills.extend(pack.skills.iter().enumerate().map(|(index, skill)| {
            let t12 = self.t12[skill.class.index()];
            let levels = self
                .of(skill.class)
                .map(|troops| skill.level(troops.tier, troops.crystal, t12));
            ActiveSkill {
                battle: &skill.battle,
                level: levels.max().unwrap_or(0),
                hero: None,
                index,
                copy: 0,
            }
        }));
        skills.retain(|skill| skill.level > 0);
        skills
    }

    fn of(&self, class: Class) -> impl Iterator<Item = &Troops> {
        self.troops
            .iter()
            .filter(move |troops| troops.class == class && troops.count > 0)
    }
}

/// Adds what a report would already hold: each leader's own bonus, then the widgets that fire.
pub fn with_leader_bonuses(
    pack: &TroopPack,
    mut bonuses: Bonuses,
    formation: &Formation,
) -> Bonuses {
    for hero in formation.heroes() {
        let [own, gear] = pack.leader_bonus(hero);
        for (bonus, added) in bonuses[hero.class.index()]
            .iter_mut()
            .zip([own, own, gear, gear])
        {
            *bonus += added;
        }
    }
    let widgets = Widgets::of(formation);
    bonuses.map(|class| {
        Stat::ALL.map(|stat| (factor(class[stat as usize]) * widgets.factor(stat) - 1.0) * PERCENT)
    })
}

/// Whole troops in a ratio, adding up to `total`.
pub fn split(total: u64, ratio: Ratio) -> [u64; 3] {
    let (mut seen, mut given) = (0.0, 0);
    ratio.percent().map(|percent| {
        seen += percent;
        let share = (total as f64 * seen / PERCENT).round() as u64 - given;
        given += share;
        share
    })
}

pub(super) const PERCENT: f64 = 100.0;

fn factor(percent: f64) -> f64 {
    1.0 + percent / PERCENT
}
