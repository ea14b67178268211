//! The engine against observed battles.

use serde_json::Value;
use theorycrab::internals::games::wos::engine::battle::{Case, Matchup};
use theorycrab::internals::util::stats::mean;

use super::TROOPS;
use crate::harness::corpus;
use crate::wos::PACK;

#[derive(Debug)]
struct Figures {
    battles: usize,
    mean_error: f64,
    within_one_percent: usize,
    winners: usize,
}

/// For the battles of one kind in a file, or for all of them.
fn figures(file: &str, kind: Option<&str>) -> Figures {
    let reports = std::fs::read_to_string(corpus().join("wos/battles").join(file)).unwrap();
    let of_kind = |line: &&str| {
        kind.is_none_or(|kind| serde_json::from_str::<Value>(line).unwrap()["kind"] == kind)
    };
    let (mut errors, mut winners) = (Vec::new(), 0);
    for line in reports.lines().filter(of_kind) {
        let case: Case = serde_json::from_str(line).unwrap();
        let [attacker, defender] = case.armies(&PACK, &TROOPS).unwrap();
        let sample = Matchup::new(&TROOPS, &attacker, &defender).simulate(1000, 0);
        let (predicted, observed) = (sample.outcome().margin, case.observed().unwrap());
        errors.push((predicted - observed).abs() / attacker.total().max(defender.total()) as f64);
        winners += usize::from(predicted.partial_cmp(&0.0) == observed.partial_cmp(&0.0));
    }
    let figures = Figures {
        battles: errors.len(),
        within_one_percent: errors.iter().filter(|&&error| error <= 0.01).count(),
        mean_error: mean(errors).unwrap(),
        winners,
    };
    println!("{file} {kind:?}: {figures:?}");
    figures
}

#[test]
#[ignore = "reads THEORYCRAB_CORPUS"]
fn the_first_reports_are_matched_as_well_as_by_the_peer() {
    let first = figures("reports.jsonl", None);
    assert_eq!(first.battles, 190);
    assert!(first.mean_error <= 0.0028 && first.within_one_percent >= 178 && first.winners >= 189);
}

#[test]
#[ignore = "reads THEORYCRAB_CORPUS"]
fn the_newer_hero_and_tier_tests_are_matched() {
    for kind in ["heroes", "tier11", "tier12"] {
        let newer = figures("reports-2.jsonl", Some(kind));
        assert!(newer.mean_error <= 0.015 && newer.winners == newer.battles);
    }
}
