use std::cell::RefCell;

use theorycrab::internals::games::swu::engine::model::{
    Calibration, Corpus, Gates, Model, Scorer, calibrate, fit_covariance, fold,
};
use theorycrab::internals::games::swu::engine::{Card, Format, Period, Totals};

use super::{PACK, assert_near, id, printed};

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
    let latest = changed
        .iter_mut()
        .rfind(|period| period.format == Format::Premier);
    turn_around(&mut latest.unwrap().totals, cards.iter());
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
fn eternal_results_are_blended_in_by_their_size() {
    let card = printed("JTL_143");
    let premier = PACK
        .periods
        .iter()
        .filter(|period| period.format == Format::Premier);
    let premier: Vec<Period> = premier.cloned().collect();
    let latest = PACK.period(Format::Premier).unwrap();
    // An Eternal period in which nobody plays the card.
    let score = |decks: Option<u32>, suspended: &[&str]| {
        let eternal = decks.map(|decks| {
            let mut period = latest.clone();
            (period.format, period.totals.decks) = (Format::Eternal, decks);
            period.suspended = suspended.iter().map(|card| id(card)).collect();
            period.totals.cards.clear();
            period
        });
        let periods: Vec<Period> = premier.iter().cloned().chain(eternal).collect();
        let corpus = Corpus {
            cards: &PACK.catalog.cards,
            periods: &periods,
        };
        let score = Scorer::new(corpus, &PACK.values, &PACK.model, Format::Eternal).score(card);
        score
            .map(|score| score.adjusted - 0.9 * score.theoretical)
            .unwrap()
    };
    let stand_in = score(None, &[]);
    assert!(stand_in > 0.3);
    assert_near(score(Some(111), &[]), 0.9 * stand_in, 0.001);
    assert_near(score(Some(9000), &[]), 0.1 * stand_in, 0.001);
    assert_near(score(Some(9000), &["JTL_143"]), stand_in, 1e-9);
}

#[test]
fn a_card_suspended_at_an_event_is_not_taken_for_unplayed() {
    let eternal = PACK.period(Format::Eternal).unwrap();
    assert!(!eternal.allows(printed("JTL_140")) && eternal.allows(printed("JTL_143")));
}

#[test]
fn with_no_results_there_is_nothing_to_fit() {
    let calibration = fit(&some_cards(), &[], &Model::default());
    assert!(calibration.verdicts.is_empty() && calibration.model == Model::default());
}

#[test]
fn a_fitted_covariance_learns_which_printed_fact_decides_play() {
    let cards: Vec<Card> = some_cards().into_iter().step_by(2).collect();
    let mut period = PACK.period(Format::Premier).unwrap().clone();
    for card in &cards {
        let played = period.totals.cards.entry(card.id).or_default();
        (played.main_decks, played.weighted) = if card.unique { (700, 700.0) } else { (0, 0.0) };
    }
    let corpus = Corpus {
        cards: &cards,
        periods: &[period],
    };
    let fitted = serde_json::to_value(fit_covariance(corpus, &PACK.values, |_, _| {})).unwrap();
    let linear = |group: &str| fitted["groups"][group]["linear"].as_f64().unwrap();
    assert!(
        linear("unique") > 10.0 * linear("rarity") && fitted["noise"].as_f64() < Some(0.1),
        "{fitted}"
    );
}
