//! `simulate`: a file of battles in, one line of JSON for each out.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Instant;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

use crate::bot::app::quote;
use crate::bot::batch::{Batch, print_json};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, t};
use crate::games::wos::engine as wos;
use crate::games::wos::engine::battle::{
    Army, Case, CaseFault, MAX_RUNS, Matchup, Outcome, SEED, TroopPack,
};
use crate::games::wos::format;
use crate::games::wos::pack::Wos;
use crate::util::markup;

const USUAL_RUNS: u64 = 1000;
const MAX_THREADS: usize = 256;
const MAX_FILE_MIB: u64 = 64;
const MAX_FAULTS_SHOWN: usize = 10;
const CAUSE_LENGTH: usize = 160;
/// Battles are fought side by side, in groups of about this many runs between two prints.
const RUNS_PER_GROUP: u64 = 100_000;
const MAX_GROUP: u64 = 256;
/// The error within which a report counts as matched.
const CLOSE: f64 = 0.01;

struct Battle<'a> {
    id: Value,
    armies: [Army<'a>; 2],
    observed: Option<f64>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a Value,
    #[serde(flatten)]
    outcome: Outcome,
    /// An army has troops of a tier whose values are estimates.
    provisional: bool,
    #[serde(flatten)]
    check: Option<Check>,
}

/// How the simulation compares with what really happened.
#[derive(Clone, Copy, Serialize)]
struct Check {
    observed: f64,
    /// The gap between the margins, as a share of the larger army.
    error: f64,
    right_winner: bool,
}

pub fn simulate(
    batch: &Batch,
    file: &Path,
    runs: Option<u64>,
    threads: Option<usize>,
) -> Result<(), Error> {
    let (lang, runs) = (batch.lang, runs.unwrap_or(USUAL_RUNS));
    if !(1..=MAX_RUNS).contains(&runs) {
        return Err(refusal!(
            lang,
            "battle-file-range",
            flag = "--runs",
            most = lang.integer(MAX_RUNS)
        ));
    }
    if threads.is_some_and(|threads| !(1..=MAX_THREADS).contains(&threads)) {
        return Err(refusal!(
            lang,
            "battle-file-range",
            flag = "--threads",
            most = MAX_THREADS
        ));
    }
    let (heroes, troops) = (batch.packs.get::<Wos>()?, batch.packs.get::<TroopPack>()?);
    let (battles, refused) = read_battles(lang, &read_text(lang, file)?, &heroes, &troops);
    if battles.is_empty() {
        return Err(refused.unwrap_or_else(|| refusal!(lang, "battle-file-empty")));
    }
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build()?;

    let (started, mut fought, mut checks) = (Instant::now(), 0, Vec::new());
    batch.progress.set_length(battles.len() as u64);
    for group in battles.chunks((RUNS_PER_GROUP / runs).clamp(1, MAX_GROUP) as usize) {
        let rows = group.par_iter().map(|battle| battle.fight(&troops, runs));
        let rows: Vec<Row> = pool.install(|| rows.inspect(|_| batch.progress.inc(1)).collect());
        batch
            .progress
            .suspend(|| rows.iter().try_for_each(print_json))?;
        fought += rows.iter().map(|row| row.outcome.runs).sum::<usize>();
        checks.extend(rows.iter().filter_map(|row| row.check));
    }
    batch.progress.finish_and_clear();

    let seconds = started.elapsed().as_secs_f64();
    let speed = t!(
        lang,
        "battle-file-done",
        battles = battles.len(),
        runs = lang.integer(fought),
        seconds = lang.decimal(seconds, 2),
        speed = lang.decimal(fought as f64 / seconds, 0),
    );
    eprintln!(
        "{}",
        markup::plain(
            &[speed]
                .into_iter()
                .chain(accuracy(lang, &checks))
                .join("\n")
        )
    );
    refused.map_or(Ok(()), Err)
}

impl Battle<'_> {
    fn fight(&self, troops: &TroopPack, runs: u64) -> Row<'_> {
        let [attacker, defender] = &self.armies;
        let outcome = Matchup::new(troops, attacker, defender)
            .simulate(runs, SEED)
            .outcome();
        let check = self.observed.map(|observed| Check {
            observed,
            error: (outcome.margin - observed).abs()
                / attacker.total().max(defender.total()) as f64,
            right_winner: outcome.margin.partial_cmp(&0.0) == observed.partial_cmp(&0.0),
        });
        Row {
            id: &self.id,
            outcome,
            provisional: self.armies.iter().any(|army| army.is_provisional(troops)),
            check,
        }
    }
}

fn accuracy(lang: Lang, checks: &[Check]) -> Option<String> {
    let total: f64 = checks.iter().map(|check| check.error).sum1()?;
    Some(t!(
        lang,
        "battle-file-accuracy",
        count = checks.len(),
        error = lang.percent(total / checks.len() as f64, 3),
        close = checks.iter().filter(|check| check.error <= CLOSE).count(),
        winners = checks.iter().filter(|check| check.right_winner).count(),
    ))
}

fn read_text(lang: Lang, file: &Path) -> Result<String, Error> {
    let (path, limit) = (file.display().to_string(), MAX_FILE_MIB << 20);
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            refusal!(
                lang,
                "battle-file-unreadable",
                path = &path,
                cause = error.to_string()
            )
        })?;
    if bytes.len() as u64 > limit {
        return Err(refusal!(
            lang,
            "battle-file-too-large",
            path = &path,
            most = MAX_FILE_MIB
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// The lines that can be fought, and a refusal that names the others.
fn read_battles<'a>(
    lang: Lang,
    text: &str,
    heroes: &'a wos::Pack,
    troops: &TroopPack,
) -> (Vec<Battle<'a>>, Option<Error>) {
    let (mut battles, mut faults, mut refused) = (Vec::new(), Vec::new(), 0usize);
    let lines = (1usize..)
        .zip(text.split(['\n', '\r']))
        .filter(|(_, line)| !line.trim().is_empty());
    for (number, line) in lines {
        match read_battle(lang, number, line.trim_end(), heroes, troops) {
            Ok(battle) => battles.push(battle),
            Err(fault) => {
                refused += 1;
                if refused <= MAX_FAULTS_SHOWN {
                    let line = number.to_string();
                    faults.push(t!(lang, "battle-file-line", line = line, fault = fault));
                }
            }
        }
    }
    if refused > MAX_FAULTS_SHOWN {
        faults.push(t!(
            lang,
            "battle-file-more",
            count = refused - MAX_FAULTS_SHOWN
        ));
    }
    (
        battles,
        (refused > 0).then(|| Error::User(faults.join("\n"))),
    )
}

fn read_battle<'a>(
    lang: Lang,
    number: usize,
    line: &str,
    heroes: &'a wos::Pack,
    troops: &TroopPack,
) -> Result<Battle<'a>, String> {
    let case: Case = serde_json::from_str(line).map_err(|error| {
        let cause = markup::clean(&error.to_string());
        let cause = cause
            .rsplit_once(" at line ")
            .map_or(&*cause, |(cause, _)| cause);
        t!(
            lang,
            "battle-file-json",
            column = error.column().to_string(),
            cause = markup::shorten(cause, CAUSE_LENGTH)
        )
    })?;
    let armies = case.armies(heroes, troops).map_err(|error| {
        let fault = match error.fault {
            CaseFault::Army(fault) => format::army_error(lang, fault),
            CaseFault::Count(count) => t!(lang, "battle-file-count", typed = format!("{count:?}")),
            CaseFault::NoStats(class) => t!(
                lang,
                "battle-file-no-stats",
                class = class.letter().to_string()
            ),
            CaseFault::UnknownHero(id) => {
                t!(lang, "battle-file-hero", typed = quote(&markup::clean(&id)))
            }
            CaseFault::TooManyLevels(id) => t!(
                lang,
                "battle-file-levels",
                typed = quote(&markup::clean(&id))
            ),
        };
        format!("{}: {fault}", error.army)
    })?;
    let observed = case.observed();
    let id = if case.id.is_null() {
        number.into()
    } else {
        case.id
    };
    Ok(Battle {
        id,
        armies,
        observed,
    })
}
