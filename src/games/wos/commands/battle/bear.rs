//! `/battle bear`: the best ratio and joiners for Bear Trap, within the troops that a player has.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::forces::{Wanted, complete_army};
use super::joiners::Candidates;
use super::options::Pool;
use super::show::{Page, finish};
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{
    Comparison, Force, Opponent, SEARCH_RUNS, SEED, Search, Source, Standing, Stock, TroopPack,
};
use crate::games::wos::engine::{Class, Mode, Stat};
use crate::games::wos::format::rounded;
use crate::games::wos::input;
use crate::games::wos::pack::Wos;

/// Other fours shown after the best.
const RUNNERS_UP: usize = 3;

command! { battle_bear() => bear, BattleBear {
    army: String => complete_army,
    troops: Option<String>,
    #[min = 1] #[max = 100000000] march: Option<u32>,
    #[min = 0] #[max = 25] trap: Option<u8>,
    widgets: Option<String>,
    #[min = 1] #[max = 99] r#gen: Option<u8>,
    pool: Option<Pool>,
    repeats: Option<bool>,
    #[min = 1] #[max = 20000] runs: Option<u32>,
}}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    comparison: &'a Comparison<'a>,
    best: &'a Standing<'a>,
    common: Option<&'a Standing<'a>>,
    march: u64,
    owned: Option<[u64; 3]>,
    trap: f64,
}

struct Hunt {
    force: Force,
    /// By class, if known.
    owned: Option<[u64; 3]>,
    candidates: Candidates,
    heroes: Arc<Wos>,
    troops: Arc<TroopPack>,
    options: BattleBear,
}

async fn bear(call: &Call, options: BattleBear) -> Result<Reply, Error> {
    let wanted = Wanted {
        army: &options.army,
        widgets: options.widgets.as_deref(),
        mode: Some(Mode::Rally),
        ..Wanted::default()
    };
    let force = wanted.read(call).await?;
    let owned = options
        .troops
        .as_ref()
        .map(|list| input::army::troops(call, list))
        .transpose()?;
    let hunt = Hunt {
        owned: owned.or((force.source != Source::Assumed).then_some(force.record.troops)),
        // Few heroes help against the bear, so members send the same ones.
        candidates: Candidates::new(
            call,
            &force,
            options.pool,
            options.r#gen,
            options.repeats.or(Some(true)),
        )?,
        force,
        heroes: call.pack()?,
        troops: call.pack()?,
        options,
    };
    finish(call, move |lang| hunt.report(lang)).await
}

impl Hunt {
    fn stock(&self) -> Stock {
        let march = self
            .options
            .march
            .map_or(self.troops.assumed.bear_march, u64::from);
        self.owned.map_or(Stock::unlimited(march), |owned| Stock {
            march: march.min(owned.iter().sum()),
            owned,
        })
    }

    fn report(&self, lang: Lang) -> Reply {
        let (stock, options) = (self.stock(), &self.options);
        let trap = options.trap.map_or(self.troops.bear.trap_attack, f64::from);
        let mut army = self.force.record.army(&self.heroes);
        army.bonuses
            .iter_mut()
            .for_each(|class| class[Stat::Attack as usize] += trap);
        let start = stock.plan(self.troops.bear.common_ratio, &[]);
        let search = Search::new(
            &self.troops,
            &army,
            Opponent::Bear,
            options.runs.map_or(SEARCH_RUNS, u64::from),
            SEED,
        );
        let comparison = search.both(
            &start,
            stock,
            &self.candidates.among(&self.heroes, &self.force),
        );
        let best = comparison.best();
        let common = comparison
            .standings
            .iter()
            .find(|standing| standing.plan.counts == start.counts);
        let data = Found {
            comparison: &comparison,
            best,
            common,
            march: stock.march,
            owned: self.owned,
            trap,
        };

        let mut page = Page::new(lang);
        let gap = |standing: &Standing| match standing.tie {
            true => t!(lang, "battle-bear-tie"),
            false => t!(
                lang,
                "battle-bear-behind",
                gap = lang.percent(standing.behind.mean / best.score, 2)
            ),
        };
        let sent = Class::ALL.map(|class| {
            [
                lang.integer(best.plan.counts[class.index()]),
                page.class(class),
            ]
        });
        let other_fours = comparison.standings.iter().unique_by(|standing| {
            standing
                .plan
                .joiners
                .iter()
                .map(|hero| &hero.id)
                .sorted()
                .collect_vec()
        });
        let mut others = common
            .filter(|common| common.plan.counts != best.plan.counts)
            .map_or_else(Vec::new, |common| {
                vec![t!(
                    lang,
                    "battle-bear-common",
                    ratio = rounded(common.plan.ratio),
                    gap = gap(common)
                )]
            });
        for standing in other_fours.skip(1).take(RUNNERS_UP) {
            others.push(t!(
                lang,
                "battle-bear-other",
                heroes = page.joiners(&standing.plan.joiners),
                gap = gap(standing)
            ));
        }
        let everything = self.owned.is_some_and(|owned| owned == best.plan.counts);
        let (pool, switch) = self.candidates.other(lang);
        let reply = Reply::new(t!(lang, "battle-bear-title"))
            .lines([
                t!(lang, "battle-bear-ratio", ratio = rounded(best.plan.ratio)),
                t!(
                    lang,
                    "battle-four",
                    label = t!(lang, "battle-bear-joiners"),
                    heroes = page.joiners(&best.plan.joiners)
                ),
                t!(
                    lang,
                    "battle-bear-score",
                    score = lang.decimal(best.score, 0)
                ),
            ])
            .table(Table::new([Column::right(""), Column::left("")]).rows(sent))
            .lines(others)
            .notes(everything.then(|| t!(lang, "battle-bear-everything")))
            .notes(
                self.owned
                    .is_none()
                    .then(|| t!(lang, "battle-bear-any-troops")),
            )
            .notes(options.march.is_none().then(|| {
                t!(
                    lang,
                    "battle-bear-march",
                    march = lang.integer(self.troops.assumed.bear_march)
                )
            }))
            .note(self.candidates.note(lang))
            .note(page.effort(&comparison))
            .heading(t!(lang, "battle-army-heading", mode = "rally"))
            .lines([
                page.leaders_line(&army.leaders),
                t!(
                    lang,
                    "battle-bear-trap",
                    tier = input::army::write_tiers(self.force.record.tiers),
                    trap = trap
                ),
            ])
            .button(Button::new(
                switch,
                &BattleBear {
                    pool,
                    ..options.clone()
                },
            ));
        let reply = page
            .source(reply, &self.force)
            .note(t!(lang, "battle-bear-unchecked"));
        let army = self.force.described(&self.heroes, &self.troops);
        page.close(reply, &self.troops, (army, None), data)
    }
}
