//! From what a user names to two armies: a saved army, a saved rally, or leaders with assumed stats.

use std::sync::Arc;

use super::options::BattleFight;
use crate::bot::prelude::*;
use crate::games::wos::advice::advise;
use crate::games::wos::engine::Mode;
use crate::games::wos::engine::advice::usual_ratio;
use crate::games::wos::engine::battle::{Army, Force, Opponent, Side, Source, TroopPack};
use crate::games::wos::input::{self, complete};
use crate::games::wos::pack::Wos;
use crate::games::wos::store::rally::SavedRally;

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

impl Wanted<'_> {
    pub async fn read(self, call: &Call) -> Result<Force, Error> {
        let saved = match call.caller.guild {
            Some(guild) => call.store().army(guild, self.army).await?,
            None => None,
        };
        let Some(saved) = saved else {
            return self.change(call, self.assume(call).await?);
        };
        if self.widgets.is_some() {
            call.remark(t!(call, "battle-widgets-ignored"));
        }
        let force = Force {
            record: saved.record,
            source: Source::Report {
                name: saved.name,
                saved_on: saved.saved_on,
            },
            mode: self.mode.unwrap_or_default(),
            assumed_joiners: false,
        };
        self.change(call, force)
    }

    async fn assume(self, call: &Call) -> Result<Force, Error> {
        let (pack, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
        let rally = saved_rally(call, self.army).await?;
        let setup = rally.as_ref().map(|rally| &rally.setup);
        if setup.is_none()
            && let Err(Error::User(fault)) = input::heroes(call, &pack, self.army)
        {
            let typed = quote(self.army);
            return Err(refusal!(
                call,
                "battle-unknown-army",
                typed = typed,
                fault = fault
            ));
        }
        let ratio = self.ratio.or(setup.map(|setup| setup.ratio.as_str()));
        let mut formation = input::formation(
            call,
            &pack,
            setup.map_or(self.army, |setup| setup.leaders.as_str()),
            ratio,
            self.mode.or(setup.map(|setup| setup.mode)),
            self.widgets.or(setup.map(|setup| setup.widgets.as_str())),
        )?;
        let scope = input::scope(call, &formation, None, self.generation);
        if ratio.is_none() {
            formation.ratio = usual_ratio(&pack, &formation, scope.generation);
        }
        let joiners = match self.joiners {
            Some(_) => Vec::new(),
            None => advise(call, &pack, &formation, scope).await?.heroes,
        };
        Ok(Force::assumed(&troops, &formation, &joiners))
    }

    fn change(self, call: &Call, mut force: Force) -> Result<Force, Error> {
        if let Some(ratio) = self.ratio {
            force.record.set_ratio(input::ratio(call, ratio)?);
        }
        if let Some(joiners) = self.joiners {
            force.record.joiners = input::army::joiners(call, &*call.pack::<Wos>()?, joiners)?;
            force.assumed_joiners = false;
        }
        input::army::check(call, &force.record)?;
        Ok(force)
    }
}

impl Forces {
    pub async fn read(
        call: &Call,
        battle: &BattleFight,
        generation: Option<u8>,
    ) -> Result<Self, Error> {
        let (heroes, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
        let wanted = Wanted {
            army: &battle.army,
            ratio: battle.ratio.as_deref(),
            joiners: battle.joiners.as_deref(),
            widgets: battle.widgets.as_deref(),
            mode: battle.mode,
            generation,
        };
        let mut own = wanted.read(call).await?;
        let wanted = Wanted {
            ratio: battle.enemy_ratio.as_deref(),
            joiners: battle.enemy_joiners.as_deref(),
            mode: Some(own.mode.other()),
            ..Wanted::default()
        };
        let mut enemy = match battle.enemy.as_deref() {
            None => wanted.change(call, own.mirror())?,
            Some(ratio) if input::is_ratio(ratio) => {
                let ratio = wanted.ratio.or(Some(ratio));
                Wanted { ratio, ..wanted }.change(call, own.mirror())?
            }
            Some(army) => Wanted { army, ..wanted }.read(call).await?,
        };
        own.borrow_from(&enemy, &heroes);
        enemy.borrow_from(&own, &heroes);
        if own.source == Source::Borrowed && battle.widgets.is_some() {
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
        self.own.mode.into()
    }

    pub fn opponent<'a>(&self, enemy: &'a Army<'a>) -> Opponent<'a> {
        Opponent::Army(enemy, self.side().foe())
    }
}

pub async fn saved_rally(call: &Call, typed: &str) -> Result<Option<SavedRally>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(None);
    };
    Ok(input::rally::find(&call.store().rallies(guild).await?, typed).cloned())
}

pub async fn complete_saved(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let (armies, typed) = (call.store().armies(guild).await?, names::fold(typed));
    let known = armies.into_iter().map(|army| army.name);
    let fitting = known.filter(|name| names::fold(name).contains(&typed));
    Ok(fitting.take(MAX_CHOICES).map(Suggestion::of).collect())
}

/// Saved armies, then saved rallies, then leaders.
pub async fn complete_army(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let mut suggestions = complete_saved(call, typed).await?;
    suggestions.extend(input::rally::complete(call, typed).await?);
    suggestions.extend(complete::leaders(call, typed).await?);
    suggestions.truncate(MAX_CHOICES);
    Ok(suggestions)
}
