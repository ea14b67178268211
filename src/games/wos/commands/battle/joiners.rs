//! `/battle joiners`: the recommended four, and whether simulation finds a better one against this enemy.

use itertools::Itertools;
use serde::Serialize;

use super::forces::Forces;
use super::options::{BattleFight, BattleJoiners, Pool};
use super::show::{Page, finish};
use crate::bot::prelude::*;
use crate::games::wos::engine::Pack;
use crate::games::wos::engine::advice::{Advice, Scope, recommend, sheet_four, slot_four};
use crate::games::wos::engine::battle::{
    Comparison, Force, JoinerPool, Plan, SEED, Search, Standing,
};
use crate::games::wos::format;
use crate::games::wos::input;
use crate::games::wos::input::army::write_joiners;
use crate::games::wos::pack::Wos;

/// Who may join.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    scope: Scope,
    generation: u8,
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    comparison: &'a Comparison<'a>,
    recommended: Recommended<'a>,
    best: &'a Standing<'a>,
    given: Option<&'a Standing<'a>>,
    slot_model: Option<&'a Standing<'a>>,
    sheet: Option<&'a Standing<'a>>,
    sheet_row: Option<u16>,
}

#[derive(Serialize)]
struct Recommended<'a> {
    #[serde(flatten)]
    advice: &'a Advice<'a>,
    standing: Option<&'a Standing<'a>>,
}

impl Candidates {
    pub fn new(
        call: &Call,
        force: &Force,
        pool: Option<Pool>,
        generation: Option<u8>,
        repeats: Option<bool>,
    ) -> Result<Self, Error> {
        let pack = call.pack::<Wos>()?;
        let formation = force.formation(&pack);
        let scope = Scope {
            repeats,
            all_heroes: pool == Some(Pool::All),
            ..input::scope(call, &formation, None, generation)
        };
        Ok(Self {
            scope,
            generation: scope.generation_for(&formation),
        })
    }

    pub fn among<'a>(self, pack: &'a Pack, force: &Force) -> JoinerPool<'a> {
        let heroes = self.scope.heroes(pack, &force.formation(pack));
        JoinerPool::new(heroes, self.scope.allows_repeats())
    }

    pub fn note(self, lang: Lang) -> String {
        let key = match (self.scope.all_heroes, self.scope.allows_repeats()) {
            (false, true) => "battle-pool-sheet",
            (false, false) => "battle-pool-sheet-once",
            (true, true) => "battle-pool-all",
            (true, false) => "battle-pool-all-once",
        };
        t!(lang, key, generation = self.generation)
    }

    /// The other pool, and the label of the button that switches to it.
    pub fn other(self, lang: Lang) -> (Option<Pool>, String) {
        match self.scope.all_heroes {
            false => (Some(Pool::All), t!(lang, "battle-button-all")),
            true => (None, t!(lang, "battle-button-sheet")),
        }
    }
}

pub async fn joiners(call: &Call, options: BattleJoiners) -> Result<Reply, Error> {
    let forces = Forces::read(call, &BattleFight::from(&options), options.r#gen).await?;
    let candidates = Candidates::new(
        call,
        &forces.own,
        options.pool,
        options.r#gen,
        options.repeats,
    )?;
    finish(call, move |lang| {
        report(lang, &forces, candidates, &options)
    })
    .await
}

fn report(lang: Lang, forces: &Forces, candidates: Candidates, options: &BattleJoiners) -> Reply {
    let (pack, troops, [own, enemy]) = (&**forces.heroes, &*forces.troops, forces.armies());
    let (battle, scope) = (BattleFight::from(options), candidates.scope);
    let (formation, current) = (forces.own.formation(pack), Plan::of(&own));
    // The four of `/joiners`, which knows no other pool.
    let usual = Scope {
        all_heroes: false,
        ..scope
    };
    let advice = recommend(pack, troops, &formation, usual);
    let advised = current.with_joiners(&advice.heroes);
    let by_slots = current.with_joiners(&slot_four(pack, &formation, scope));
    let (row, by_sheet) = sheet_four(pack, troops, &formation, usual).unzip();
    let by_sheet = by_sheet.map(|four| current.with_joiners(&four));
    let given =
        Some(current).filter(|plan| !forces.own.assumed_joiners && !plan.joiners.is_empty());
    let rivals = itertools::chain!([&advised], &given, &by_sheet, [&by_slots]);
    let rivals = rivals.cloned().collect_vec();

    let search = Search::new(troops, &own, forces.opponent(&enemy), battle.runs(), SEED);
    let comparison = search.joiners(&candidates.among(pack, &forces.own), &rivals);
    let found = Found {
        comparison: &comparison,
        recommended: Recommended {
            advice: &advice,
            standing: comparison.standing(&advised),
        },
        best: comparison.best(),
        given: given.as_ref().and_then(|plan| comparison.standing(plan)),
        slot_model: comparison.standing(&by_slots),
        sheet: by_sheet.as_ref().and_then(|plan| comparison.standing(plan)),
        sheet_row: row,
    };

    let recommended = found.recommended.standing;
    let stronger = Some(found.best).filter(|_| recommended.is_some_and(|own| !own.tie));
    let shown = [
        (format::basis(lang, &advice), recommended),
        (t!(lang, "battle-four-best"), stronger),
        (
            t!(lang, "battle-four-given"),
            found.given.filter(|own| own.plan != advised),
        ),
    ];
    let (mut page, mut reply) = (
        Page::new(lang),
        Reply::new(t!(lang, "battle-joiners-title")),
    );
    for (label, standing) in shown {
        if let Some(standing) = standing {
            let heroes = page.joiners(&standing.plan.joiners);
            let four = t!(lang, "battle-four", label = label, heroes = heroes);
            reply = reply.lines([four, page.verdict(standing, &comparison)]);
        }
    }
    let (pool, switch) = candidates.other(lang);
    // A four that only ties with the recommended one was not shown.
    let shown = stronger.map_or(&advised, |standing| &standing.plan);
    let with_best = BattleFight {
        joiners: Some(write_joiners(shown.joiners.iter().map(|hero| &hero.id))),
        enemy_joiners: Some(write_joiners(&forces.enemy.record.joiners)),
        ..battle
    };
    let other_pool = BattleJoiners {
        pool,
        ..options.clone()
    };
    let reply = reply
        .note(match stronger {
            Some(_) => t!(lang, "battle-joiners-differ"),
            None => t!(lang, "battle-joiners-agree"),
        })
        .note(candidates.note(lang))
        .note(page.effort(&comparison))
        .button(Button::new(t!(lang, "battle-button-fight"), &with_best).primary())
        .button(Button::new(switch, &other_pool));
    page.close_battle(reply, forces, found)
}
