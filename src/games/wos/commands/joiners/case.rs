//! The slot model's figures for one question, which each view then shows a part of.

use std::ops::Deref;

use itertools::Itertools;
use poise::ChoiceParameter;

use crate::bot::prelude::*;
use crate::games::wos::engine::advice::{Breakdown, Scope};
use crate::games::wos::engine::rally::Holders;
use crate::games::wos::engine::{Formation, Four, Hero, JoinerChoice, Pack};
use crate::games::wos::format;
use crate::guild::roster::store::Member;

pub struct Case<'a> {
    pub lang: Lang,
    pub pack: &'a Pack,
    pub scope: Scope,
    pub roster: Option<&'a Roster<'a>>,
    breakdown: Breakdown<'a>,
}

pub struct Roster<'a> {
    pub name: String,
    pub members: Vec<Member>,
    pub holders: Holders<'a>,
    /// Each hero that may join, at each level that somebody has.
    pub held: Vec<(&'a Hero, u8)>,
}

impl<'a> Deref for Case<'a> {
    type Target = Breakdown<'a>;

    fn deref(&self) -> &Breakdown<'a> {
        &self.breakdown
    }
}

impl<'a> Case<'a> {
    pub fn new(
        lang: Lang,
        pack: &'a Pack,
        formation: Formation<'a>,
        scope: Scope,
        roster: Option<&'a Roster<'a>>,
    ) -> Self {
        let four = |choice: &JoinerChoice<'a>, sheet_only: bool| match roster {
            Some(roster) => roster.holders.four(choice, sheet_only),
            None if sheet_only => choice.sheet_only_four(),
            None => choice.four(),
        };
        let held = roster.map(|roster| roster.held.as_slice());
        Self {
            breakdown: Breakdown::new(pack, formation, scope, held, four),
            lang,
            pack,
            scope,
            roster,
        }
    }

    pub fn name(&self, hero: &'a Hero) -> &'a str {
        format::name(self.lang, hero)
    }

    /// The hero that Jessie* stands for on screen, if this one is among them.
    pub fn usual(&self, hero: &Hero) -> Option<&'a Hero> {
        self.pack
            .hero(format::USUAL_JOINER)
            .filter(|usual| usual.joins_like(hero))
    }

    /// A hero's name, or Jessie* where any of that group will do.
    pub fn label(&self, hero: &'a Hero) -> String {
        match self.usual(hero).filter(|_| self.roster.is_none()) {
            Some(usual) => format!("{}*", self.name(usual)),
            None => self.name(hero).to_owned(),
        }
    }

    pub fn labels(&self, four: &Four<'a>) -> String {
        self.lang
            .list(four.heroes.iter().map(|hero| self.label(hero)))
    }

    /// What Jessie* means.
    pub fn legend(&self) -> Option<String> {
        let usual = self.pack.hero(format::USUAL_JOINER)?;
        let group = format::names(
            self.lang,
            [usual].into_iter().chain(format::twins(self.pack, usual)),
        );
        Some(t!(
            self.lang,
            "wos-legend",
            usual = self.name(usual),
            group = group
        ))
    }

    /// The slots that a hero's first skill lands in.
    pub fn slots_of(&self, hero: &Hero) -> String {
        let slots = hero
            .first_skill()
            .parts(self.model.profile)
            .iter()
            .map(|part| self.model.slot(part));
        slots
            .dedup()
            .map(|slot| format::slot(self.lang, slot))
            .join("+")
    }

    /// The inputs as they were understood.
    pub fn inputs(&self) -> String {
        let inputs = [
            Some(format::mode(self.lang, self.formation.mode)),
            Some(self.formation.ratio.to_string()),
            Some(t!(
                self.lang,
                "wos-generation",
                generation = self.generation
            )),
            Some(t!(
                self.lang,
                "wos-basis-slots",
                model = self.model.profile.name()
            )),
            self.model
                .procs
                .map(|procs| format!("procs:{}", procs.name())),
            (self.scope.repeats == Some(true)).then(|| "repeats".to_owned()),
            self.roster.map(|roster| roster.name.clone()),
        ];
        inputs.into_iter().flatten().join(" · ")
    }
}
