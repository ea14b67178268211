//! Everything worked out for one question, which each view then shows a part of.

use std::collections::BTreeMap;

use itertools::Itertools;
use poise::ChoiceParameter;
use serde_json::Value;

use super::Joiners;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::{Holders, March};
use crate::games::wos::engine::{
    Audit, Bench, Formation, Four, Hero, Matchup, Model, Pack, Ranked, SheetMatch, Widgets, matchup,
};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::guild::roster::store::Member;

pub struct Case<'a> {
    pub lang: Lang,
    pub pack: &'a Pack,
    pub formation: Formation<'a>,
    pub model: Model,
    pub generation: u8,
    pub repeats: bool,
    pub audit: Audit<'a>,
    pub widgets: Widgets<'a>,
    pub bench: Bench<'a>,
    /// One row for each hero, at the best level that there is.
    pub ranking: Vec<Ranked<'a>>,
    pub sheet_only: Four<'a>,
    pub all: Four<'a>,
    /// What the other profile would field, if that differs.
    pub rival: Option<Four<'a>>,
    pub sheet: SheetMatch<'a>,
    pub counter: Option<Matchup<'a>>,
    pub roster: Option<Roster<'a>>,
}

pub struct Roster<'a> {
    pub name: String,
    pub members: Vec<Member>,
    pub holders: Holders<'a>,
}

impl<'a> Case<'a> {
    pub fn new(
        call: &Call,
        pack: &'a Pack,
        formation: Formation<'a>,
        options: &Joiners,
        roster: Option<(Vec<Member>, String)>,
    ) -> Result<Self, Error> {
        let enemy = options
            .enemy
            .as_deref()
            .map(|typed| input::ratio(call, typed))
            .transpose()?;
        let model = Model {
            procs: options.procs,
            ..input::method(call, options.model)
                .profile()
                .unwrap_or_default()
                .into()
        };
        let repeats = options.repeats.unwrap_or_default();
        let roster = roster.map(|(members, name)| Roster {
            holders: Holders::new(pack, &marches::players(pack, &members)),
            members,
            name,
        });
        // A hero that a member holds has been released, whatever the leaders' generation.
        let newest_held = roster
            .iter()
            .flat_map(|roster| roster.holders.levels())
            .map(|(hero, _)| hero.generation);
        let generation = options.r#gen.unwrap_or_else(|| {
            newest_held.fold(input::generation(call, &formation, None), u8::max)
        });

        let bench_for = |model| match &roster {
            Some(roster) => {
                let held = roster
                    .holders
                    .levels()
                    .filter(|(hero, _)| hero.generation <= generation);
                Bench::of(held, &formation, model, repeats)
            }
            None => Bench::new(pack, &formation, model, generation, repeats),
        };
        let four = |bench: &Bench<'a>, sheet_only| match &roster {
            Some(roster) => roster.holders.four(bench, sheet_only),
            None if sheet_only => bench.sheet_only_four(),
            None => bench.four(),
        };
        let bench = bench_for(model);
        let (sheet_only, all) = (four(&bench, true), four(&bench, false));
        let rival = four(
            &bench_for(Model {
                profile: model.profile.other(),
                ..model
            }),
            roster.is_none(),
        );
        let mut ranking = bench.ranking();
        if roster.is_some() {
            ranking = ranking
                .into_iter()
                .unique_by(|ranked| &ranked.hero.id)
                .collect();
        }
        let mut case = Self {
            lang: call.lang,
            audit: Audit::of(&formation, model),
            widgets: Widgets::of(&formation),
            sheet: SheetMatch::find(
                &pack.sheet,
                &formation,
                input::stated_generation(call, &formation, options.r#gen),
            ),
            counter: enemy
                .map(|enemy| matchup(&pack.counters, formation.ratio, enemy, formation.mode)),
            rival: None,
            pack,
            formation,
            model,
            generation,
            repeats,
            bench,
            ranking,
            sheet_only,
            all,
            roster,
        };
        case.rival = Some(rival).filter(|rival| !rival.same_as(case.fielded()));
        Ok(case)
    }

    /// The model's advice. Theory heroes are only worth calling for when a roster shows that members have them.
    pub fn fielded(&self) -> &Four<'a> {
        if self.roster.is_some() {
            &self.all
        } else {
            &self.sheet_only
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
        four.heroes.iter().map(|hero| self.label(hero)).join(", ")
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
            Some(self.model.profile.name().to_owned()),
            self.model
                .procs
                .map(|procs| format!("procs:{}", procs.name())),
            self.repeats.then(|| "repeats".to_owned()),
            self.roster.as_ref().map(|roster| roster.name.clone()),
        ];
        inputs.into_iter().flatten().join(" · ")
    }

    pub fn json(&self) -> Value {
        let ranked = |ranked: &Ranked| {
            let mut row = json!(ranked);
            if let Some(roster) = &self.roster {
                row["members"] = roster
                    .holders
                    .at(ranked.hero, ranked.level)
                    .map(|march| roster.json(march))
                    .collect();
            }
            row
        };
        let four = |four: &Four| {
            let mut value = json!(four);
            if let Some(roster) = &self.roster {
                value["members"] = roster
                    .holders
                    .senders(&four.picks)
                    .into_iter()
                    .map(|march| roster.json(march))
                    .collect();
            }
            value
        };
        json!({
            "leaders": self.formation.heroes().collect_vec(),
            "ratio": self.formation.ratio,
            "mode": self.formation.mode,
            "gen": self.generation,
            "model": self.model.profile,
            "slots": self.audit.slots().collect::<BTreeMap<_, _>>(),
            "sources": self.audit.sources,
            "class_locked": self.audit.class_locked().collect_vec(),
            "widgets": self.widgets,
            "widget_total": self.widgets.total(),
            "ranking": self.ranking.iter().map(ranked).collect_vec(),
            "sheet_only": four(&self.sheet_only),
            "all": four(&self.all),
            "other_model": self.rival,
            "sheet_rows": self.sheet.rows.iter().map(|row| row.row).collect_vec(),
            "sheet_ratios": self.sheet.ratios,
            "counter": self.counter,
        })
    }
}

impl Roster<'_> {
    fn json(&self, march: March) -> Value {
        marches::json(&self.members, march)
    }
}
