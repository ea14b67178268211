//! What the battle replies share: the armies, the gaps between options, and the warnings.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::Serialize;

use super::forces::Forces;
use crate::bot::prelude::*;
use crate::games::wos::engine::battle::{
    Army, ArmyRecord, Bonuses, Comparison, Described, Force, Leader, Source, Standing, TroopPack,
};
use crate::games::wos::engine::{Class, Hero, MAX_SKILL_LEVEL};
use crate::games::wos::format::{self, rounded};
use crate::games::wos::input::army::write_tiers;

const UNTESTED: &str = "†";

/// A result, with the armies that it is about.
#[derive(Serialize)]
struct Report<'a, T> {
    #[serde(flatten)]
    result: T,
    army: Described<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy: Option<Described<'a>>,
    untested: Vec<Untested<'a>>,
}

#[derive(Serialize)]
struct Untested<'a> {
    hero: &'a Hero,
    skill: usize,
}

/// Words one reply, and remembers the untested skills that it has marked.
pub struct Page<'a> {
    pub lang: Lang,
    /// By hero id: the hero and its skills, counted from 1.
    untested: BTreeMap<&'a str, (&'a Hero, BTreeSet<usize>)>,
}

impl<'a> Page<'a> {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            untested: BTreeMap::new(),
        }
    }

    pub fn joiners(&mut self, joiners: &[&'a Hero]) -> String {
        if joiners.is_empty() {
            return t!(self.lang, "battle-nobody");
        }
        let first_seat = |hero: &&&Hero| joiners.iter().position(|seated| seated == *hero);
        let (lang, joiners) = (self.lang, joiners.iter().sorted_by_key(first_seat));
        lang.list(joiners.map(|hero| self.hero(hero, &[MAX_SKILL_LEVEL])))
    }

    /// Troops, leaders and joiners.
    pub fn army_lines(&mut self, record: &ArmyRecord, army: &Army<'a>) -> Vec<String> {
        let lang = self.lang;
        let troops = t!(
            lang,
            "battle-line-troops",
            total = lang.integer(army.total()),
            ratio = rounded(army.ratio()),
            tier = write_tiers(record.tiers),
        );
        let joiners = t!(
            lang,
            "battle-line-joiners",
            heroes = self.joiners(&army.joiners)
        );
        vec![troops, self.leaders_line(&army.leaders), joiners]
    }

    pub fn leaders_line(&mut self, leaders: &[Leader<'a>]) -> String {
        let lang = self.lang;
        let names = leaders.iter().map(|Leader { hero, levels }| {
            let (name, levels) = (
                self.hero(hero, levels),
                &levels[..hero.skills.len().min(levels.len())],
            );
            let maxed = levels.iter().all(|&level| level == MAX_SKILL_LEVEL);
            if maxed {
                name
            } else {
                format!("{name} {}", levels.iter().join("/"))
            }
        });
        let names = Some(lang.list(names)).filter(|names| !names.is_empty());
        t!(
            self.lang,
            "battle-line-leaders",
            heroes = names.unwrap_or_else(|| t!(self.lang, "battle-nobody"))
        )
    }

    pub fn stats_table(&self, stats: &Bonuses) -> Table {
        let lang = self.lang;
        let columns = ["attack", "defence", "lethality", "health"]
            .map(|stat| Column::right(t!(lang, format!("battle-stat-{stat}"))));
        let rows = Class::ALL.map(|class| {
            let cells = stats[class.index()].map(|bonus| format!("{bonus:.0}"));
            cells.into_iter().chain([self.class(class)])
        });
        Table::new(columns.into_iter().chain([Column::left("%")])).rows(rows)
    }

    pub fn class(&self, class: Class) -> String {
        t!(self.lang, format!("battle-class-{}", class.letter()))
    }

    /// Where a side's numbers come from, with the stats if they are assumed.
    pub fn source(&self, reply: Reply, force: &Force) -> Reply {
        let lang = self.lang;
        match &force.source {
            Source::Report { name, saved_on } => reply.note(t!(
                lang,
                "battle-source-report",
                name = name,
                date = saved_on
            )),
            Source::Assumed => reply
                .text(t!(lang, "battle-source-assumed"))
                .table(self.stats_table(&force.record.stats)),
            Source::Borrowed => reply.note(t!(lang, "battle-source-borrowed")),
            Source::Mirror => reply.note(t!(lang, "battle-source-mirror")),
        }
    }

    /// Both armies and the warnings, after a reply's answer.
    pub fn close_battle(
        mut self,
        mut reply: Reply,
        forces: &'a Forces,
        result: impl Serialize,
    ) -> Reply {
        let lang = self.lang;
        let both = [("army", &forces.own), ("enemy", &forces.enemy)];
        for ((key, force), army) in both.into_iter().zip(forces.armies()) {
            let mode = poise::ChoiceParameter::name(&force.mode);
            reply = reply.heading(t!(lang, format!("battle-{key}-heading"), mode = mode));
            if force.source != Source::Mirror || force.record != forces.own.record {
                reply = reply.lines(self.army_lines(&force.record, &army));
            }
            reply = self.source(reply, force);
        }
        let assumed = forces.own.assumed_joiners || forces.enemy.assumed_joiners;
        let reply = reply
            .notes(assumed.then(|| t!(lang, "battle-assumed-joiners")))
            .note(t!(lang, "battle-not-a-forecast"));
        let [army, enemy] = both.map(|(_, force)| force.described(&forces.heroes, &forces.troops));
        self.close(reply, &forces.troops, (army, Some(enemy)), result)
    }

    /// The data travels in the reply from the worker thread; [`finish`] decides who sees it.
    pub fn close(
        self,
        reply: Reply,
        troops: &TroopPack,
        (army, enemy): (Described<'a>, Option<Described<'a>>),
        result: impl Serialize,
    ) -> Reply {
        let provisional = army.provisional || enemy.as_ref().is_some_and(|enemy| enemy.provisional);
        let untested = self.untested.values().flat_map(|&(hero, ref skills)| {
            skills.iter().map(move |&skill| Untested { hero, skill })
        });
        let data = format::json(&Report {
            result,
            army,
            enemy,
            untested: untested.collect(),
        });
        let reply = reply
            .notes(provisional.then(|| t!(self.lang, "battle-provisional")))
            .notes(self.untested_note())
            .footer(t!(self.lang, "battle-footer", date = &troops.date));
        Reply { data, ..reply }
    }

    pub fn untested_note(&self) -> Option<String> {
        let mut heroes = self.untested.values().map(|(hero, skills)| {
            format!("{} {}", hero.name(self.lang.code()), self.lang.list(skills))
        });
        let skills = heroes.join("; ");
        (!skills.is_empty()).then(|| {
            t!(
                self.lang,
                "battle-untested",
                mark = UNTESTED,
                skills = skills
            )
        })
    }

    /// How an option did against the best one.
    pub fn verdict(&self, standing: &Standing, comparison: &Comparison) -> String {
        let lang = self.lang;
        let wins = lang.percent(standing.wins.unwrap_or_default(), 0);
        if std::ptr::addr_eq(standing, comparison.best()) {
            t!(
                lang,
                "battle-verdict-best",
                wins = wins,
                margin = lang.signed(standing.score, 0)
            )
        } else if standing.tie {
            t!(lang, "battle-verdict-tie", wins = wins)
        } else {
            let [gap, noise] =
                [standing.behind.mean, standing.behind.noise].map(|troops| lang.decimal(troops, 0));
            t!(
                lang,
                "battle-verdict-behind",
                wins = wins,
                gap = gap,
                noise = noise
            )
        }
    }

    pub fn effort(&self, comparison: &Comparison) -> String {
        let lang = self.lang;
        t!(
            lang,
            "battle-effort",
            battles = lang.integer(comparison.battles),
            runs = lang.integer(comparison.runs)
        )
    }

    fn hero(&mut self, hero: &'a Hero, levels: &[u8]) -> String {
        let skills = (1..).zip(hero.skills.iter().zip(levels));
        let untested = skills
            .filter(|(_, (skill, level))| **level > 0 && skill.battle.is_some() && !skill.seen);
        let untested = untested.map(|(number, _)| number).collect_vec();
        let name = hero.name(self.lang.code());
        if untested.is_empty() {
            return name.to_owned();
        }
        self.untested
            .entry(&hero.id)
            .or_insert((hero, BTreeSet::new()))
            .1
            .extend(untested);
        format!("{name}{UNTESTED}")
    }
}

/// Runs a simulation that words its own reply, in the queue for heavy work.
pub async fn finish(
    call: &Call,
    work: impl FnOnce(Lang) -> Reply + Send + 'static,
) -> Result<Reply, Error> {
    let lang = call.lang;
    let mut reply = call.search(move || work(lang)).await?;
    let data = reply.data.take();
    Ok(reply.data(call, || data))
}
