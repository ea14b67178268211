use std::cell::RefCell;

use theorycrab::internals::games::swu::engine::model::{
    Calibration, Corpus, Gates, Model, Scorer, calibrate, fold, spearman,
};
use theorycrab::internals::games::swu::engine::{Card, Format, Period, Totals};

use super::{PACK, assert_near, id};

/// Enough real cards to fit on, and few enough to do it quickly.
fn some_cards() -> Vec<Card> {
    PACK.catalog.cards.iter().step_by(14).cloned().collect()
}

fn fit(cards: &[Card], periods: &[Period], old: &Model) -> Calibration {
    calibrate(Corpus { cards, periods }, &PACK.values, old, |_, _| {})
}

/// Makes the played cards unplayed and the rest staples.
fn turn_around<'a>(totals: &mut Totals, cards: impl Iterator<Item = &'a Card>) {
    for card in cards {
        let played = totals.cards.entry(card.id).or_default();
        let decks = if played.main_decks > 5 { 0 } else { 700 };
        (
            played.decks,
            played.main_decks,
            played.main_copies,
            played.weighted,
        ) = (decks, decks, 3 * decks, decks.into());
    }
}

#[test]
fn folds_are_the_hash_of_the_id() {
    assert_eq!([fold(id("JTL_189")), fold(id("JTL_043"))], [0, 1]);
}

#[test]
fn ties_share_their_mean_rank() {
    assert_near(
        spearman(&[1.0, 2.0, 3.0, 4.0], &[0.0, 0.0, 5.0, 9.0]),
        0.9_f64.sqrt(),
        1e-12,
    );
    assert_near(spearman(&[1.0, 2.0, 3.0], &[9.0, 4.0, 1.0]), -1.0, 1e-12);
    assert_eq!(spearman(&[1.0, 1.0], &[1.0, 2.0]), 0.0);
}

#[test]
fn each_gate_can_refuse_a_fit() {
    let old = Gates {
        spearman: 0.5,
        spearman_played: 0.3,
        top_decile: 0.3,
        zero_meta: 0.1,
    };
    assert!(
        Gates {
            top_decile: 0.28,
            zero_meta: 0.12,
            spearman_played: 0.0,
            ..old
        }
        .may_replace(&old)
    );
    assert!(
        !Gates {
            spearman: 0.499,
            top_decile: 0.9,
            ..old
        }
        .may_replace(&old)
    );
    assert!(
        !Gates {
            spearman: 0.9,
            top_decile: 0.27,
            ..old
        }
        .may_replace(&old)
    );
    assert!(
        !Gates {
            spearman: 0.9,
            zero_meta: 0.13,
            ..old
        }
        .may_replace(&old)
    );
}

#[test]
fn a_folds_held_out_scores_do_not_move_with_its_own_results() {
    let cards = some_cards();
    let mut changed = PACK.periods.clone();
    for period in &mut changed {
        turn_around(
            &mut period.totals,
            cards.iter().filter(|card| fold(card.id) == 2),
        );
    }
    let before = fit(&cards, &PACK.periods, &Model::default()).model;
    let after = fit(&cards, &changed, &Model::default()).model;
    let corpus = Corpus {
        cards: &cards,
        periods: &PACK.periods,
    };
    for format in [Format::Premier, Format::Eternal] {
        let [before, after] =
            [&before, &after].map(|model| Scorer::new(corpus, &PACK.values, model, format));
        let seen = cards
            .iter()
            .filter(|card| PACK.periods.iter().any(|period| period.allows(card)));
        for (card, before, after) in
            seen.filter_map(|card| Some((card, before.score(card)?, after.score(card)?)))
        {
            let unmoved = (before.theoretical_oof, before.paper_oof)
                == (after.theoretical_oof, after.paper_oof);
            assert_eq!(unmoved, fold(card.id) == 2, "{}", card.id);
        }
    }
}

#[test]
fn later_events_are_measured_by_scores_that_never_saw_them() {
    let cards = some_cards();
    let later = |periods: &[Period]| {
        fit(&cards, periods, &Model::default())
            .model
            .reports()
            .next()
            .unwrap()
            .later
            .clone()
    };
    let mut changed = PACK.periods.clone();
    // The whole period's totals hold the later events too.
    turn_around(&mut changed.last_mut().unwrap().totals, cards.iter());
    assert_eq!(later(&changed).unwrap(), later(&PACK.periods).unwrap());
}

#[test]
fn a_refit_repeats_itself_and_reports_its_progress() {
    let (cards, seen) = (some_cards(), RefCell::new(Vec::new()));
    let first = fit(&cards, &PACK.periods, &Model::default());
    let corpus = Corpus {
        cards: &cards,
        periods: &PACK.periods,
    };
    let again = calibrate(corpus, &PACK.values, &first.model, |done, steps| {
        seen.borrow_mut().push((done, steps))
    });
    assert_eq!(again.model, first.model);
    assert!(
        again
            .verdicts
            .iter()
            .all(|verdict| verdict.accepted && verdict.old == Some(verdict.new))
    );
    let seen = seen.into_inner();
    assert!(
        seen.len() > 10
            && seen.is_sorted()
            && seen.last().is_some_and(|(done, steps)| done == steps)
    );
}

#[test]
fn eternal_results_end_the_stand_in() {
    let mut periods = PACK.periods.clone();
    let mut eternal = Period {
        format: Format::Eternal,
        holdout: None,
        ..periods[2].clone()
    };
    eternal.last = periods[3].last;
    periods.push(eternal);
    let model = fit(&some_cards(), &periods, &Model::default()).model;
    let judged_on = |model: &Model| {
        model
            .reports()
            .map(|report| (report.periods.join(" "), report.stand_in))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        judged_on(&model),
        [("LAW".to_owned(), false), ("SEC".to_owned(), false)]
    );
    assert_eq!(judged_on(&PACK.model)[1], ("LAW SEC".to_owned(), true));
}

#[test]
fn with_no_results_there_is_nothing_to_fit() {
    let calibration = fit(&some_cards(), &[], &Model::default());
    assert!(calibration.verdicts.is_empty() && calibration.model == Model::default());
}
