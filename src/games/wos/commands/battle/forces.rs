//! From what a user names to two armies: a saved army, a saved rally, or leaders with assumed stats.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::army::{SUGGESTIONS, complete_saved};
use super::fight::BattleFight;
use crate::bot::prelude::*;
use crate::games::wos::commands::rally;
use crate::games::wos::engine as wos;
use crate::games::wos::engine::battle::{
    Army, Leader, Opponent, Side, TroopPack, Troops, split, with_leader_bonuses,
};
use crate::games::wos::engine::{Bench, Class, Formation, MAX_SKILL_LEVEL, Mode, Pack};
use crate::games::wos::input;
use crate::games::wos::input::army as typed;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::armies::ArmyRecord;
use crate::games::wos::store::rally::Setup;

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
    /// Nobody named its joiners, so they are the slot model's.
    pub assumed_joiners: bool,
}

/// The options that describe one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted<'a> {
    pub army: &'a str,
    pub ratio: Option<&'a str>,
    pub joiners: Option<&'a str>,
    pub widgets: Option<&'a str>,
    pub mode: Option<Mode>,
    pub generation: Option<u8>,
}

/// Both sides of a battle, and the packs that they were read with.
pub struct Forces {
    pub own: Force,
    pub enemy: Force,
    pub heroes: Arc<Wos>,
    pub troops: Arc<TroopPack>,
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
        }
    }

    pub fn check(&self, call: &Call) -> Result<(), Error> {
        let checked = self
            .army(&*call.pack::<Wos>()?)
            .check(&*call.pack::<TroopPack>()?);
        checked.map_err(|fault| Error::User(fault.worded(call.lang)))
    }

    pub fn total(&self) -> u64 {
        self.troops.iter().sum()
    }
}

impl Force {
    pub async fn read(call: &Call, wanted: Wanted<'_>) -> Result<Self, Error> {
        let saved = match call.caller.guild {
            Some(guild) => call.store().army(guild, wanted.army).await?,
            None => None,
        };
        let force = match saved {
            Some(saved) => {
                if wanted.widgets.is_some() {
                    call.remark(t!(call, "battle-widgets-ignored"));
                }
                Self {
                    record: saved.record,
                    source: Source::Report {
                        name: saved.name,
                        saved_on: saved.saved_on,
                    },
                    mode: wanted.mode.unwrap_or_default(),
                    assumed_joiners: false,
                }
            }
            None => Self::assume(call, wanted).await?,
        };
        force.changed(call, wanted)
    }

    /// The army as the slot model sees it.
    pub fn formation<'a>(&self, pack: &'a Pack) -> Formation<'a> {
        let army = self.record.army(pack);
        let leaders = army.leaders.iter().map(|leader| wos::Leader {
            hero: leader.hero,
            widget: 0,
        });
        Formation {
            leaders: leaders.collect(),
            ratio: army.ratio(),
            mode: self.mode,
        }
    }

    pub fn json(&self, pack: &Pack) -> Value {
        #[derive(Serialize)]
        struct Described<'a> {
            #[serde(flatten)]
            source: &'a Source,
            #[serde(flatten)]
            army: Army<'a>,
            mode: Mode,
        }
        json!(Described {
            source: &self.source,
            army: self.record.army(pack),
            mode: self.mode
        })
    }

    async fn assume(call: &Call, wanted: Wanted<'_>) -> Result<Self, Error> {
        let (pack, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
        let formation = match saved_rally(call, wanted.army).await? {
            Some(setup) => {
                let (ratio, widgets) = (
                    wanted.ratio.or(Some(&setup.ratio)),
                    wanted.widgets.or(Some(&setup.widgets)),
                );
                input::formation(
                    call,
                    &pack,
                    &setup.leaders,
                    ratio,
                    wanted.mode.or(Some(setup.mode)),
                    widgets,
                )?
            }
            None => {
                input::heroes(call, &pack, wanted.army).map_err(|error| match error {
                    Error::User(fault) => refusal!(
                        call,
                        "battle-unknown-army",
                        typed = quote(wanted.army),
                        fault = fault
                    ),
                    internal => internal,
                })?;
                input::formation(
                    call,
                    &pack,
                    wanted.army,
                    wanted.ratio,
                    wanted.mode,
                    wanted.widgets,
                )?
            }
        };
        let generation = input::generation(call, &formation, wanted.generation);
        let bench = Bench::new(
            &pack,
            &formation,
            input::profile(call, None).into(),
            generation,
            false,
        );
        let assumed = &troops.assumed;
        let record = ArmyRecord {
            troops: split(assumed.troops, formation.ratio),
            tiers: [[assumed.tier, assumed.crystal]; 3],
            stats: with_leader_bonuses(&troops, [[assumed.bonus; 4]; 3], &formation),
            leaders: formation
                .heroes()
                .map(|hero| (hero.id.clone(), [MAX_SKILL_LEVEL; 3]))
                .collect(),
            joiners: bench
                .sheet_only_four()
                .heroes
                .iter()
                .map(|hero| hero.id.clone())
                .collect(),
        };
        Ok(Self {
            record,
            source: Source::Assumed,
            mode: formation.mode,
            assumed_joiners: true,
        })
    }

    fn changed(mut self, call: &Call, wanted: Wanted) -> Result<Self, Error> {
        if let Some(ratio) = wanted.ratio {
            self.record.troops = split(self.record.total(), input::ratio(call, ratio)?);
        }
        if let Some(joiners) = wanted.joiners {
            self.record.joiners = typed::joiners(call, &*call.pack::<Wos>()?, joiners)?;
            self.assumed_joiners = false;
        }
        self.record.check(call)?;
        Ok(self)
    }

    /// Made-up stats against real ones would decide the battle by themselves, and so would made-up joiners against none.
    fn borrow_from(&mut self, other: &Self, pack: &Pack) {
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

impl Forces {
    pub async fn read(
        call: &Call,
        options: &BattleFight,
        generation: Option<u8>,
    ) -> Result<Self, Error> {
        let (heroes, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
        let wanted = Wanted {
            army: &options.army,
            ratio: options.ratio.as_deref(),
            joiners: options.joiners.as_deref(),
            widgets: options.widgets.as_deref(),
            mode: options.mode,
            generation,
        };
        let mut own = Force::read(call, wanted).await?;
        let mode = match own.mode {
            Mode::Rally => Mode::Defender,
            Mode::Defender => Mode::Rally,
        };
        let wanted = Wanted {
            ratio: options.enemy_ratio.as_deref(),
            joiners: options.enemy_joiners.as_deref(),
            mode: Some(mode),
            ..Wanted::default()
        };
        let mirror = Force {
            source: Source::Mirror,
            mode,
            ..own.clone()
        };
        let mut enemy = match options.enemy.as_deref() {
            None => mirror.changed(call, wanted)?,
            Some(ratio) if input::is_ratio(ratio) => mirror.changed(
                call,
                Wanted {
                    ratio: wanted.ratio.or(Some(ratio)),
                    ..wanted
                },
            )?,
            Some(army) => Force::read(call, Wanted { army, ..wanted }).await?,
        };
        own.borrow_from(&enemy, &heroes);
        enemy.borrow_from(&own, &heroes);
        if own.source == Source::Borrowed && options.widgets.is_some() {
            call.remark(t!(call, "battle-widgets-ignored"));
        }
        Ok(Self {
            own,
            enemy,
            heroes,
            troops,
        })
    }

    pub fn armies(&self) -> [Army<'_>; 2] {
        [&self.own, &self.enemy].map(|force| force.record.army(&self.heroes))
    }

    /// The user's side.
    pub fn side(&self) -> Side {
        match self.own.mode {
            Mode::Rally => Side::Attacker,
            Mode::Defender => Side::Defender,
        }
    }

    pub fn opponent<'a>(&self, enemy: &'a Army<'a>) -> Opponent<'a> {
        Opponent::Army(enemy, self.side().foe())
    }
}

pub(super) async fn saved_rally(call: &Call, name: &str) -> Result<Option<Setup>, Error> {
    match rally::saved(call, name).await {
        Ok(rally) => Ok(Some(rally.setup)),
        Err(Error::User(_)) => Ok(None),
        Err(internal) => Err(internal),
    }
}

/// Saved armies, then saved rallies, then leaders.
pub async fn complete_army(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let mut suggestions = complete_saved(call, typed).await?;
    suggestions.extend(rally::complete_rally(call, typed).await?);
    suggestions.extend(complete::leaders(call, typed).await?);
    suggestions.truncate(SUGGESTIONS);
    Ok(suggestions)
}
