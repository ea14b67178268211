//! `/battle joiners`: the best four by simulation, beside the slot model's and the sheet's.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fight::{BattleFight, same_battle};
use super::forces::{Force, Forces, complete_army};
use super::show::{Page, RUNNERS_UP, finish};
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{JoinerPool, Plan, SEED, Search};
use crate::games::wos::engine::{Bench, Mode, Pack, Profile, SheetMatch};
use crate::games::wos::input;
use crate::games::wos::input::army::write_joiners;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    /// The heroes that players commonly have maxed and spare.
    #[default]
    Sheet,
    All,
}
choices!(Pool { Sheet = "sheet", All = "all" });

command! { battle_joiners() => joiners, BattleJoiners {
    army: String => complete_army,
    enemy: Option<String> => complete_army,
    ratio: Option<String>,
    joiners: Option<String> => complete::heroes,
    enemy_ratio: Option<String>,
    enemy_joiners: Option<String> => complete::heroes,
    mode: Option<Mode>,
    widgets: Option<String>,
    #[min = 1] #[max = 99] r#gen: Option<u8>,
    pool: Option<Pool>,
    repeats: Option<bool>,
    #[min = 1] #[max = 20000] runs: Option<u32>,
}}

/// Who may join.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    pub pool: Pool,
    pub generation: u8,
    /// The user or the guild gave the generation, so it also hides newer rows of the sheet.
    pub stated: bool,
    pub repeats: bool,
}

impl Candidates {
    pub fn new(
        call: &Call,
        force: &Force,
        pool: Option<Pool>,
        generation: Option<u8>,
        repeats: bool,
    ) -> Result<Self, Error> {
        let pack = call.pack::<Wos>()?;
        let formation = force.formation(&pack);
        let stated = input::stated_generation(call, &formation, generation);
        Ok(Self {
            pool: pool.unwrap_or_default(),
            generation: stated.unwrap_or(formation.generation()),
            stated: stated.is_some(),
            repeats,
        })
    }

    pub fn among<'a>(self, pack: &'a Pack, force: &Force) -> JoinerPool<'a> {
        let formation = force.formation(pack);
        let heroes = pack.heroes.iter().filter(|hero| {
            hero.generation <= self.generation
                && (hero.sheet || self.pool == Pool::All)
                && (self.repeats || !formation.is_led_by(hero))
        });
        JoinerPool::new(heroes.sorted_by_key(|hero| !hero.sheet), self.repeats)
    }

    pub fn note(self, lang: Lang) -> String {
        let pool = poise::ChoiceParameter::name(&self.pool);
        let repeats = if self.repeats {
            "battle-pool-repeats"
        } else {
            "battle-pool-once"
        };
        format!(
            "{} {}",
            t!(
                lang,
                format!("battle-pool-{pool}"),
                generation = self.generation
            ),
            t!(lang, repeats)
        )
    }

    /// The other pool, and the label of the button that switches to it.
    pub fn other(self, lang: Lang) -> (Option<Pool>, String) {
        match self.pool {
            Pool::Sheet => (Some(Pool::All), t!(lang, "battle-button-all")),
            Pool::All => (None, t!(lang, "battle-button-sheet")),
        }
    }
}

/// A button that sets a four against the best that simulation finds. Lists are as a user types them.
#[allow(clippy::too_many_arguments)]
pub fn check_joiners(
    label: String,
    leaders: String,
    ratio: String,
    mode: Mode,
    widgets: Option<String>,
    generation: Option<u8>,
    enemy_ratio: Option<String>,
    four: String,
) -> Button {
    let (ratio, mode, joiners) = (Some(ratio), Some(mode), Some(four));
    let battle = BattleFight {
        ratio,
        mode,
        joiners,
        widgets,
        enemy_ratio,
        ..BattleFight::of(&leaders)
    };
    Button::new(
        label,
        &same_battle!(
            BattleJoiners {
                r#gen: generation,
                pool: None,
                repeats: None
            },
            battle
        ),
    )
}

async fn joiners(call: &Call, options: BattleJoiners) -> Result<Reply, Error> {
    let forces = Forces::read(call, &same_battle!(BattleFight {}, options), options.r#gen).await?;
    let candidates = Candidates::new(
        call,
        &forces.own,
        options.pool,
        options.r#gen,
        options.repeats == Some(true),
    )?;
    let profile = input::profile(call, None);
    finish(call, move |lang| {
        report(lang, &forces, candidates, profile, &options)
    })
    .await
}

fn report(
    lang: Lang,
    forces: &Forces,
    candidates: Candidates,
    profile: Profile,
    options: &BattleJoiners,
) -> Reply {
    let (pack, [own, enemy]) = (&**forces.heroes, forces.armies());
    let battle = same_battle!(BattleFight {}, options);
    let formation = forces.own.formation(pack);
    let bench = Bench::new(
        pack,
        &formation,
        profile.into(),
        candidates.generation,
        candidates.repeats,
    );
    let current = Plan::of(&own);
    let by_model = match candidates.pool {
        Pool::Sheet => bench.sheet_only_four(),
        Pool::All => bench.four(),
    };
    let by_model = current.with_joiners(&by_model.heroes);
    let rows = SheetMatch::find(
        &pack.sheet,
        &formation,
        candidates.stated.then_some(candidates.generation),
    )
    .rows;
    let row = rows.into_iter().next().filter(|_| !own.leaders.is_empty());
    let by_sheet = row.map(|row| {
        current.with_joiners(
            &bench
                .row_four(pack, row, profile.into(), formation.ratio)
                .heroes,
        )
    });
    let given =
        Some(current).filter(|plan| !forces.own.assumed_joiners && !plan.joiners.is_empty());
    let known = [
        ("given", t!(lang, "battle-four-given"), given),
        ("slot_model", t!(lang, "battle-four-model"), Some(by_model)),
        (
            "sheet",
            t!(
                lang,
                "battle-four-sheet",
                row = row.map_or(0, |row| row.row)
            ),
            by_sheet,
        ),
    ];
    let rivals = known
        .iter()
        .filter_map(|(.., plan)| plan.clone())
        .collect_vec();

    let search = Search::new(
        &forces.troops,
        &own,
        forces.opponent(&enemy),
        battle.runs(),
        SEED,
    );
    let comparison = search.joiners(&candidates.among(pack, &forces.own), &rivals);
    let best = comparison.best();
    let mut data = json!(comparison);
    (data["best"], data["sheet_row"]) = (json!(best), json!(row.map(|row| row.row)));
    for (key, _, plan) in &known {
        data[key] = json!(plan.as_ref().and_then(|plan| comparison.standing(plan)));
    }

    let mut page = Page::new(lang);
    let mut reply = Reply::new(t!(lang, "battle-joiners-title"));
    let mut others = 0;
    for standing in &comparison.standings {
        let is_best = std::ptr::eq(standing, best);
        let labels = known
            .iter()
            .filter(|(.., plan)| plan.as_ref() == Some(&standing.plan));
        let labels = is_best
            .then(|| t!(lang, "battle-four-best"))
            .into_iter()
            .chain(labels.map(|(_, label, _)| label.clone()));
        let mut label = labels.collect_vec().join(" · ");
        if label.is_empty() {
            others += 1;
            if others > RUNNERS_UP {
                continue;
            }
            label = t!(lang, "battle-four-other");
        }
        let four = t!(
            lang,
            "battle-four",
            label = label,
            heroes = page.joiners(&standing.plan.joiners)
        );
        reply = reply.lines([four, page.verdict(standing, &comparison)]);
    }
    let (pool, switch) = candidates.other(lang);
    let with_best = BattleFight {
        joiners: Some(write_joiners(best.plan.joiners.iter().map(|hero| &hero.id))),
        enemy_joiners: Some(write_joiners(&forces.enemy.record.joiners)),
        ..battle
    };
    let reply = reply
        .notes(row.is_none().then(|| t!(lang, "battle-no-sheet-row")))
        .note(candidates.note(lang))
        .note(page.effort(&comparison))
        .button(Button::new(t!(lang, "battle-button-fight"), &with_best).primary())
        .button(Button::new(
            switch,
            &BattleJoiners {
                pool,
                ..options.clone()
            },
        ));
    page.close_battle(reply, forces, data)
}
