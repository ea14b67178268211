//! The engine against observed battles.

use theorycrab::internals::games::wos::engine::battle::{Case, Matchup};

use super::TROOPS;
use crate::harness::corpus;
use crate::wos::PACK;

#[test]
#[ignore = "reads THEORYCRAB_CORPUS"]
fn the_observed_reports_are_matched_as_well_as_by_the_peer() {
    let reports = std::fs::read_to_string(corpus().join("wos/battles/reports.jsonl")).unwrap();
    let (mut errors, mut winners, mut exact) = (Vec::new(), 0, 0);
    for line in reports.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let [attacker, defender] = case.armies(&PACK, &TROOPS).unwrap();
        let matchup = Matchup::new(&TROOPS, &attacker, &defender);
        let (predicted, observed) = (
            matchup.simulate(1000, 0).outcome().margin,
            case.observed().unwrap(),
        );
        errors.push((predicted - observed).abs() / attacker.total().max(defender.total()) as f64);
        winners += usize::from(predicted.partial_cmp(&0.0) == observed.partial_cmp(&0.0));
        exact += usize::from(!matchup.has_chance() && (predicted - observed).abs() <= 1.0);
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    let close = errors.iter().filter(|&&error| error <= 0.01).count();
    let figures =
        format!("mean error {mean:.6}, {close} within 1%, {winners} winners, {exact} exact");
    println!("{figures}");
    assert_eq!(errors.len(), 190);
    assert!(
        mean <= 0.0028 && close >= 178 && winners >= 189 && exact >= 64,
        "{figures}"
    );
}
