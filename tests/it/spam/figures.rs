//! The model's arithmetic, against figures worked out apart from it.

use theorycrab::internals::games::spam::engine::game::{earned_by, overtime};
use theorycrab::internals::games::spam::engine::library::version_key;
use theorycrab::internals::games::spam::engine::loadout::Loadout;
use theorycrab::internals::games::spam::engine::model::Model;
use theorycrab::internals::games::spam::engine::plain;

use theorycrab::internals::games::spam::engine::shop::{Economy, Plan};

use super::{PACK, assert_near, number};
use crate::harness::TestApp;

/// Runs a check on version 1.23, which the reference figures are for.
fn on_1_23(check: impl FnOnce(&Model)) {
    check(&Model::new(
        &PACK.library.edition("1.23").unwrap().cards,
        &PACK.rules,
    ));
}

#[test]
fn the_average_opponent_is_the_mean_of_all_cards() {
    on_1_23(|model| {
        assert_near(model.field.hp, 730.12, 0.005);
        assert_near(model.field.income, 7.19, 0.005);
        let resistance = [9.46, 8.60, 9.83, 10.06, 8.69, 9.33, 0.0];
        let mix = [14.3, 20.0, 13.5, 18.2, 15.6, 17.2, 1.3];
        for element in 0..7 {
            assert_near(
                100.0 * model.field.resistance[element],
                resistance[element],
                0.005,
            );
            assert_near(100.0 * model.field.mix[element], mix[element], 0.05);
        }
    });
}

#[test]
fn card_figures_match_the_reference() {
    let cards = [
        (1, 9.14, 9.14, 554.7),
        (54, 19.19, 19.19, 750.2),
        (97, 33.95, 33.95, 526.0),
        (67, 14.26, 28.52, 500.0),
        (116, 9.14, 9.14, 1107.4),
        (204, 54.93, 13.73, 1868.9),
    ];
    on_1_23(|model| {
        for (number, per_cast, per_turn, effective_hp) in cards {
            let (field, card) = (&model.field, model.card(number).unwrap());
            assert_near(field.per_cast(&card.abilities[0]), per_cast, 0.0051);
            assert_near(field.per_turn(card), per_turn, 0.0051);
            assert_near(field.effective_hp(card), effective_hp, 0.051);
        }
    });
}

#[test]
fn decks_with_no_plan_match_the_reference() {
    on_1_23(|model| {
        for (code, damage, durability, strength) in [
            ("DECK:1-2-3-4", 739.0, 2268.0, 1294.0),
            ("DECK:27-32-206-236", 2366.0, 2924.0, 2630.0),
        ] {
            let score = model.play(&code.parse().unwrap(), Some(Plan::None));
            assert_near(score.damage, damage, 0.5);
            assert_near(score.durability, durability, 0.5);
            assert_near(score.strength, strength, 0.5);
        }
    });
}

#[test]
fn a_hit_is_rounded_at_each_step() {
    let bot = TestApp::new();
    let steps = |options: &str| {
        ["raw", "after_shield", "damage"]
            .map(|step| number(&bot.json(&format!("/spam hit {options}"))[step]))
    };
    assert_eq!(
        steps("roll:40 points:7 crit:2 berserk:25 shield:50 resistance:20"),
        [170.0, 85.0, 68.0]
    );
    // 16.5 and 27.5 both go to the even number.
    assert_eq!(steps("roll:15 points:1")[0], 16.0);
    assert_eq!(steps("roll:25 points:1")[0], 28.0);
    assert_eq!(
        steps("roll:100 points:-4 resistance:80"),
        [100.0, 100.0, 50.0]
    );
    assert_eq!(steps("roll:100 resistance:-80")[2], 150.0);
    assert_eq!(steps("roll:100 resistance:30 ether:true")[2], 100.0);
    assert_eq!(
        steps("roll:10 base:10 points:5 multiplier:true crit:3 bonus:30 berserk:100")[2],
        300.0
    );
}

#[test]
fn income_and_overtime_follow_the_game() {
    assert_eq!(earned_by(2, 19), 41);
    let rounds = overtime(500);
    assert_eq!(
        rounds.iter().map(|round| round.loss).collect::<Vec<_>>(),
        [50, 75, 100, 125, 150]
    );
    assert_eq!((rounds[4].round, rounds[4].max_hp_left), (24, 0));
    assert_eq!(overtime(3).len(), 3);
}

#[test]
fn luck_odds_are_interpolated_and_sum_to_one() {
    assert_eq!(PACK.rules.odds(-3.0), [1.0, 0.0, 0.0, 0.0]);
    assert_near(PACK.rules.odds(5.0)[1], 0.325, 1e-12);
    assert_near(PACK.rules.odds(18.0)[3], 25.0 / 101.0, 1e-12);
    assert_eq!(PACK.rules.odds(90.0), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn an_offer_has_the_chance_of_its_family_and_spare_spamtons_buy_rerolls() {
    let first_shop = |income: f64| {
        let mut economy = Economy::default();
        economy.raise_income(1, income);
        PACK.model().purchases(&economy, Plan::Berserk)[0]
    };
    // Common Berserk is worth 12, costs 30, and is one of 22 commons.
    let absent = (21.0f64 / 22.0).powi(3);
    assert_eq!(first_shop(13.0), 0.0);
    assert_near(first_shop(14.0), 12.0 * (1.0 - absent), 1e-9);
    assert_near(first_shop(26.0), 12.0 * (1.0 - absent.powi(3)), 1e-9);
}

#[test]
fn costs_stop_a_cast() {
    on_1_23(|model| {
        let alone = |card| {
            plain::play(
                model,
                &[&model.builder().loadout(model.card(card).unwrap(), None)],
                Plan::None,
            )
        };
        // Catimimi needs points that it cannot make alone, and 1,000 HP pays for nine casts of 100.
        assert_eq!(alone(206).damage, 0.0);
        assert_eq!(
            alone(116)
                .damage_by_turn
                .iter()
                .filter(|&&damage| damage > 0.0)
                .count(),
            9
        );
    });
}

#[test]
fn only_talents_that_need_no_event_count() {
    on_1_23(|model| {
        let holder = |id: &str| {
            let mut cards = model.cards.iter();
            cards
                .find_map(|card| {
                    Some((
                        card,
                        card.talents.iter().find(|talent| talent.id == id)?.slot,
                    ))
                })
                .unwrap()
        };
        for id in [
            "Imprudent",
            "Transition",
            "Reset ultime",
            "Vitalite des Ames",
            "Resilience",
        ] {
            let (card, slot) = holder(id);
            assert_eq!(model.loadouts(card, [slot]).len(), 1, "{id}");
        }
        let pools = |id: &str| {
            let (card, slot) = holder(id);
            let pool = |slot| {
                let loadout = model.builder().loadout(card, slot);
                let moves = loadout
                    .moves
                    .iter()
                    .filter(|cast| !model.builder().loadout(card, None).moves.contains(cast))
                    .cloned()
                    .collect();
                plain::play(model, &[&Loadout { moves, ..loadout }], Plan::None).pool
            };
            (pool(Some(slot)) / pool(None), f64::from(card.hp))
        };
        // Doubled for three of the ten turns.
        assert_near(pools("Life-8").0, 1.3, 1e-9);
        let (ratio, hp) = pools("Baleine bleue");
        assert_near(ratio, (hp + 200.0) / hp, 1e-9);
        assert_near(pools("Cavalerie").0, 1.0, 1e-9);
    });
}

#[test]
fn versions_sort_as_numbers() {
    assert!(
        ["1.9", "1.26", "1.26.5", "1.30", "2"]
            .map(version_key)
            .is_sorted()
    );
    assert_eq!(version_key("1.x"), None);
}
