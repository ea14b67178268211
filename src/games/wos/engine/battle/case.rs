//! A battle as one line of JSON describes it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Army, ArmyError, Leader, TroopPack, Troops};
use crate::games::wos::engine::{Class, Hero, Pack};

/// Other fields of the line, such as `kind` and `chance`, are notes and are not read.
#[derive(Clone, Debug, Deserialize)]
pub struct Case {
    #[serde(default)]
    pub id: Value,
    pub att: CaseArmy,
    pub def: CaseArmy,
    /// The attacker's and the defender's survivors, each time that it was really fought.
    #[serde(default)]
    pub left: Option<Vec<[f64; 2]>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseArmy {
    /// Class, tier, fire crystal level and count.
    troops: Vec<(Class, Level, Level, f64)>,
    stats: BTreeMap<Class, [f64; 4]>,
    /// Skill levels by hero id.
    #[serde(default)]
    heroes: Option<BTreeMap<String, Vec<Level>>>,
    #[serde(default)]
    joiners: Option<Vec<String>>,
    #[serde(default)]
    t12: Option<[Level; 3]>,
}

/// A tier or a level. Some programs write 10 as `10.0`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
struct Level(u8);

impl TryFrom<f64> for Level {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let level = Some(number as u8).filter(|&level| f64::from(level) == number);
        level
            .map(Self)
            .ok_or_else(|| format!("{number:?} is not a tier or a level"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseFault {
    Army(ArmyError),
    Count(f64),
    NoStats(Class),
    UnknownHero(String),
    TooManyLevels(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseError {
    /// `att` or `def`.
    pub army: &'static str,
    pub fault: CaseFault,
}

impl Case {
    pub fn armies<'a>(
        &self,
        heroes: &'a Pack,
        troops: &TroopPack,
    ) -> Result<[Army<'a>; 2], CaseError> {
        let read = |army, case: &CaseArmy| {
            case.army(heroes, troops)
                .map_err(|fault| CaseError { army, fault })
        };
        Ok([read("att", &self.att)?, read("def", &self.def)?])
    }

    /// The mean of the real margins.
    pub fn observed(&self) -> Option<f64> {
        let left = self.left.as_ref().filter(|left| !left.is_empty())?;
        Some(
            left.iter()
                .map(|[attacker, defender]| attacker - defender)
                .sum::<f64>()
                / left.len() as f64,
        )
    }
}

impl CaseArmy {
    fn army<'a>(&self, heroes: &'a Pack, pack: &TroopPack) -> Result<Army<'a>, CaseFault> {
        let troops = self
            .troops
            .iter()
            .map(|&(class, Level(tier), Level(crystal), count)| {
                if count < 0.0 || count.fract() != 0.0 {
                    return Err(CaseFault::Count(count));
                }
                if count > 0.0 && !self.stats.contains_key(&class) {
                    return Err(CaseFault::NoStats(class));
                }
                Ok(Troops {
                    class,
                    tier,
                    crystal,
                    count: count as u64,
                })
            });
        let leaders = self.heroes.iter().flatten().map(|(id, given)| {
            let mut levels = [Level(0); 3];
            let room = levels.get_mut(..given.len());
            room.ok_or_else(|| CaseFault::TooManyLevels(id.clone()))?
                .copy_from_slice(given);
            Ok(Leader {
                hero: hero(heroes, id)?,
                levels: levels.map(|Level(level)| level),
            })
        });
        let mut army = Army {
            troops: troops.collect::<Result<_, _>>()?,
            bonuses: Class::ALL.map(|class| self.stats.get(&class).copied().unwrap_or_default()),
            leaders: leaders.collect::<Result<_, CaseFault>>()?,
            joiners: self
                .joiners
                .iter()
                .flatten()
                .map(|id| hero(heroes, id))
                .collect::<Result<_, _>>()?,
            t12: self
                .t12
                .map_or([0; 3], |levels| levels.map(|Level(level)| level)),
        };
        // The keys of an object have no order, and a march lists its heroes by class.
        army.leaders.sort_by_key(|leader| leader.hero.class);
        army.check(pack).map_err(CaseFault::Army)?;
        Ok(army)
    }
}

/// Ids are the English names in lower case without punctuation, so those names are read too.
fn hero<'a>(heroes: &'a Pack, name: &str) -> Result<&'a Hero, CaseFault> {
    let id = name
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "");
    heroes
        .hero(&id)
        .ok_or_else(|| CaseFault::UnknownHero(name.to_owned()))
}
