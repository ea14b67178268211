use theorycrab::internals::games::swu::engine::model::{
    Factor, Grade, Part, Pattern, adjusted, deck_weighted_value, meta_weight,
};
use theorycrab::internals::games::swu::engine::{Arena, Card, CardTotals, Format, Kind};

use theorycrab::internals::games::swu::engine::ability::{parse, unread};

use super::{PACK, assert_near, id, printed, unfitted, unit};

/// What a text adds to a unit that is exactly on the designers' line.
fn worth(text: &str) -> f64 {
    let breakdown = unfitted(&unit(2, 3, 3, text));
    assert_eq!(breakdown.unscored, 0, "{text}");
    breakdown.total
}

/// The calibrated value of each of a printed card's effects.
fn priced(card: &str) -> Vec<(Pattern, f64)> {
    let lines = PACK
        .scorer(Format::Eternal)
        .theoretical(printed(card))
        .unwrap()
        .lines;
    let effects = lines.into_iter().filter_map(|line| match line.part {
        Part::Effect { pattern, .. } => Some((pattern, line.value)),
        _ => None,
    });
    effects.collect()
}

fn totals(decks: u32, main_decks: u32, main_copies: u32, side_copies: u32) -> CardTotals {
    CardTotals {
        decks,
        main_decks,
        main_copies,
        side_copies,
        ..CardTotals::default()
    }
}

#[test]
fn a_five_one_loses_a_third_and_balanced_bodies_nothing() {
    let scorer = PACK.scorer(Format::Premier);
    let score = |power, hp| scorer.theoretical(&unit(2, power, hp, "")).unwrap().total;
    assert_near(score(3, 3) - score(5, 1), 0.34, 1e-9);
    assert_eq!(score(3, 3), score(4, 2));
    assert_eq!(unfitted(&unit(2, 4, 2, "")).total, 0.0);
    assert_eq!(unfitted(&unit(2, 0, 0, "")).total, -3.0);
}

#[test]
fn the_meta_weight_spans_a_tenth_to_four_tenths() {
    assert_near(meta_weight(&CardTotals::default()), 0.1, 1e-12);
    assert_near(meta_weight(&totals(50, 50, 150, 0)), 0.25, 1e-12);
    assert_near(meta_weight(&totals(5000, 5000, 15000, 0)), 0.4, 1e-12);
}

#[test]
fn results_lift_a_staple_and_sink_a_sideboard_card() {
    assert_near(adjusted(0.0, &totals(300, 300, 690, 0), 1000), 2.14, 0.005);
    assert_near(adjusted(0.0, &totals(100, 20, 40, 160), 1000), -0.65, 0.005);
    assert_near(adjusted(2.0, &CardTotals::default(), 1000), 1.8, 1e-12);
}

#[test]
fn the_curve_is_the_mean_of_played_units_and_falls_back_to_the_line() {
    let scorer = PACK.scorer(Format::Premier);
    let played = &PACK.period(Format::Premier).unwrap().totals.cards;
    for (arena, cost) in [(Arena::Ground, 2), (Arena::Ground, 6), (Arena::Space, 4)] {
        let (mut points, mut decks) = (0.0, 0.0);
        for (id, totals) in played {
            let card = printed(id.as_str());
            if (card.kind, card.arena, card.cost) == (Kind::Unit, Some(arena), cost) {
                points += f64::from(card.power.unwrap() + card.hp.unwrap())
                    * f64::from(totals.main_decks);
                decks += f64::from(totals.main_decks);
            }
        }
        assert_near(
            scorer.curve().expected(arena, cost).points,
            points / decks,
            1e-4,
        );
    }
    let rare = scorer.curve().expected(Arena::Ground, 13);
    assert!(rare.fallback && rare.points == 28.0);
    assert!(
        scorer
            .theoretical(&unit(13, 9, 9, ""))
            .unwrap()
            .curve_fallback
    );
}

#[test]
fn both_worked_target_values_match() {
    for (main_decks, weighted, value) in [(459, 386.30, 4.858), (40, 25.88, 2.162)] {
        let card = CardTotals {
            main_decks,
            weighted,
            ..CardTotals::default()
        };
        assert_near(deck_weighted_value(&card, 2991), value, 0.0005);
    }
}

#[test]
fn grades_change_at_their_bounds() {
    use Grade::*;
    let scores = [2.0, 1.99, 1.0, 0.99, -0.5, -0.51, -1.49, -1.5];
    assert_eq!(
        scores.map(Grade::of),
        [
            Exceptional,
            AboveCurve,
            AboveCurve,
            Fair,
            Fair,
            BelowCurve,
            BelowCurve,
            Overcosted
        ]
    );
}

#[test]
fn triggers_add_up_and_a_condition_halves() {
    assert_near(worth("When Played: Deal 8 damage to a unit."), 4.0, 1e-9);
    assert_near(worth("When Defeated: Deal 8 damage to a unit."), 2.8, 1e-9);
    assert_near(
        worth("When Played/When Defeated: Deal 8 damage to a unit."),
        6.8,
        1e-9,
    );
    assert_near(
        worth("When Played: If you control a Porg, deal 8 damage to a unit."),
        2.0,
        1e-9,
    );
    assert_near(worth("Raid 5"), 5.0 * 0.34, 1e-9);
}

#[test]
fn capturing_your_own_unit_is_a_drawback() {
    assert!(worth("When Played: This unit captures an enemy Porg unit.") > 1.0);
    assert!(worth("When Played: This unit captures a friendly Porg unit.") < 0.0);
    assert!(matches!(
        priced("SEC_056")[..],
        [(Pattern::CaptureOwn, ..0.0)]
    ));
}

#[test]
fn a_payment_is_taken_off_but_never_makes_a_choice_a_loss() {
    let paid = |price: u8| {
        worth(&format!(
            "When Played: You may pay {price}. If you do, deal 6 damage to a unit."
        ))
    };
    assert!(
        paid(1) < worth("When Played: Deal 6 damage to a unit.")
            && paid(4) < paid(1)
            && paid(4) > 0.0
    );
    assert_near(paid(8), 0.0, 1e-9);
    for card in ["SHD_142", "TWI_212"] {
        assert!(matches!(priced(card)[0], (Pattern::Pay, ..0.0)), "{card}");
    }
}

#[test]
fn an_effect_that_the_opponent_aims_is_worth_less() {
    let theirs =
        worth("When Played: An opponent chooses a Porg unit they control. Defeat that unit.");
    assert!(0.0 < theirs && theirs < 0.7 * worth("When Played: Defeat an enemy Porg unit."));
    assert!(priced("SOR_041")[0].1 < 0.7 * priced("SHD_079")[0].1);
}

#[test]
fn indirect_damage_is_a_debuff_worth_two_thirds_of_direct() {
    let indirect = worth("When Played: Deal 7 indirect damage to a player.");
    assert_near(
        indirect / worth("When Played: Deal 7 damage to a unit."),
        0.67,
        1e-9,
    );
    assert!(PACK.values.tiers["debuff"].contains_key(&Pattern::IndirectDamage));
}

#[test]
fn damage_to_each_unit_is_mass_removal() {
    assert!(
        worth("When Played: Deal 6 damage to each unit.")
            > 2.0 * worth("When Played: Deal 6 damage to a unit.")
    );
    assert!(matches!(priced("SOR_173")[..], [(Pattern::MassDamage, _)]));
    assert!(PACK.values.tiers["mass-removal"].contains_key(&Pattern::MassDamage));
}

#[test]
fn what_helps_the_opponent_counts_against_the_card() {
    assert_near(
        worth("When Played: An opponent draws 6 cards."),
        -worth("When Played: Draw 6 cards."),
        1e-9,
    );
    assert!(worth("Bounty - Draw 6 cards.") < 0.0);
}

#[test]
fn unknown_stats_and_unread_sentences_are_flagged() {
    let known = Card {
        kind: Kind::Upgrade,
        arena: None,
        ..unit(4, 0, 0, "Juggle a unit.")
    };
    let unknown = unfitted(&Card {
        power: None,
        hp: None,
        ..known.clone()
    });
    let known = unfitted(&known);
    assert_eq!(
        (known.total, known.unscored, known.stats_unknown),
        (-4.0, 1, false)
    );
    assert!(unknown.stats_unknown && unknown.total > known.total);
}

#[test]
fn every_point_of_every_card_is_on_a_line() {
    let scorer = PACK.scorer(Format::Premier);
    for card in &PACK.catalog.cards {
        let Some(breakdown) = scorer.theoretical(card) else {
            assert!(matches!(card.kind, Kind::Leader | Kind::Base));
            continue;
        };
        assert_near(
            breakdown.lines.iter().map(|line| line.value).sum(),
            scorer.score(card).unwrap().theoretical,
            1e-9,
        );
    }
}

#[test]
fn a_card_that_no_fit_has_seen_is_scored_from_its_print_alone() {
    let scorer = PACK.scorer(Format::Premier);
    let unplayed = printed("HMW_225");
    let score = scorer.score(unplayed).unwrap();
    assert_eq!(
        (score.theoretical_oof, score.paper_oof, score.forecast),
        (score.theoretical, score.paper, score.paper)
    );
    assert_near(score.adjusted, 0.9 * score.theoretical, 1e-12);

    let just_synced = Card {
        id: id("NEW_001"),
        name: "Another Name".to_owned(),
        prints: Vec::new(),
        ..unplayed.clone()
    };
    assert_near(scorer.score(&just_synced).unwrap().paper, score.paper, 0.02);
}

#[test]
fn density_is_shown_only_for_cards_in_enough_decks() {
    let scorer = PACK.scorer(Format::Premier);
    let latest = &PACK.period(Format::Premier).unwrap().totals;
    for (&card, played) in &latest.cards {
        let density = scorer.density(PACK.catalog.get(card).unwrap());
        assert_eq!(
            density.is_some_and(|density| density > 0.0 && density <= 1.0),
            played.main_decks >= 20,
            "{card}"
        );
    }
}

#[test]
fn a_score_is_graded_as_it_is_shown() {
    assert_eq!(
        [1.996, -0.504].map(Grade::of),
        [Grade::Exceptional, Grade::Fair]
    );
}

#[test]
fn ambush_and_overwhelm_grow_with_power() {
    for text in [
        "Ambush",
        "Overwhelm",
        "While you control a Porg, this unit gains Ambush.",
    ] {
        let gain = |power| {
            unfitted(&unit(4, power, 5, text)).total - unfitted(&unit(4, power, 5, "")).total
        };
        assert!(gain(2) > 0.0, "{text}");
        assert_near(gain(6), 3.0 * gain(2), 1e-9);
    }
}

#[test]
fn moving_a_token_upgrade_is_not_removal() {
    let patterns = |card| {
        priced(card)
            .into_iter()
            .map(|(pattern, _)| pattern)
            .collect::<Vec<_>>()
    };
    assert_eq!(patterns("JTL_242"), [Pattern::Move]);
    assert!(patterns("SHD_077").contains(&Pattern::DefeatUpgrade));
}

#[test]
fn a_credit_token_is_a_price_only_if_it_must_be_your_own() {
    assert!(matches!(priced("LAW_191")[..], [(Pattern::UnitDamage, _)]));
    let with = |whose| {
        worth(&format!(
            "When Played: You may defeat {whose} Credit token. If you do, deal 8 damage to a unit."
        ))
    };
    assert_near(with("a"), 2.0, 1e-9);
    assert_near(with("a friendly"), 4.0 - 0.45, 1e-9);
}

#[test]
fn what_an_upgrade_does_to_an_enemy_unit_is_no_passing_gift() {
    let lines = PACK
        .scorer(Format::Premier)
        .theoretical(printed("SEC_038"))
        .unwrap()
        .lines;
    let weakens = |part: &Part| matches!(part, Part::Effect { pattern: Pattern::Weaken, factors, .. } if factors == &[Factor::Hostile]);
    assert!(
        lines
            .iter()
            .any(|line| weakens(&line.part) && line.value > 0.5),
        "{lines:?}"
    );
}

#[test]
fn returning_the_unit_just_played_is_a_drawback() {
    assert!(matches!(
        priced("SHD_194").last(),
        Some((Pattern::BounceOwn, ..0.0))
    ));
}

#[test]
fn an_unread_sentence_is_numbered_and_can_be_quoted() {
    let text = "Grit (A reminder.)\nWhen Played: Draw 6 cards. Juggle a Porg.";
    assert_eq!(
        (&*parse(text).unread_at, unread(text)),
        (&[2][..], vec!["Juggle a Porg.".to_owned()])
    );
}
