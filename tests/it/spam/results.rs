//! Cards and decks ranked by real results.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::games::spam::engine::advice::{advise, next_cards};
use theorycrab::internals::games::spam::engine::deck::{Numbers, Pick};
use theorycrab::internals::games::spam::engine::scope::Scope;

use super::{PACK, RESULTS, assert_near, assert_says, bot, each, number, pack, save};
use crate::harness::seeded;

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_best_decks_and_next_cards_equal_brute_force(seed: u64, pins in 0..3usize) {
        let (mut random, estimates, model) = (fastrand::Rng::with_seed(seed), &PACK.estimates, PACK.model());
        let played = random.choose_multiple(estimates.played(), 2).concat();
        let others = random.choose_multiple(estimates.best_cards(), 6);
        let mut cards = played.into_iter().chain(others).unique().collect_vec();
        random.shuffle(&mut cards);
        let (missing, owned) = cards.split_at(2);
        let excluded = estimates.best_cards().filter(|card| !cards.contains(card)).collect_vec();
        let pinned = owned[..pins].iter().map(|&number| Pick { number, talent: None }).collect();
        let scope = Scope::new(&PACK.library, owned.iter().map(|&card| (card, [].into())).collect(), pinned, &excluded).unwrap();
        let decks = |extra: Option<u16>| -> Vec<Numbers> {
            let all = owned.iter().copied().chain(extra).sorted().array_combinations();
            all.filter(|deck: &Numbers| owned[..pins].iter().chain(&extra).all(|card| deck.contains(card)))
                .sorted_by(|&a, &b| estimates.deck(a).rank(&estimates.deck(b)))
                .collect()
        };
        let figure = |deck: Numbers| (estimates.deck(deck).estimate * 1e9).round();

        let advice = advise(&model, estimates, &scope, 5);
        let found = advice.proven.iter().chain(&advice.estimated).map(|ranked| figure(ranked.deck.numbers())).collect_vec();
        prop_assert_eq!(advice.decks_rated, decks(None).len() as u64);
        prop_assert_eq!(found, decks(None).into_iter().take(advice.proven.len() + 5).map(figure).collect_vec());
        let (_, next) = next_cards(&model, estimates, &scope);
        prop_assert_eq!(next.len(), missing.len());
        for (card, ranked) in next {
            prop_assert_eq!(figure(ranked.deck.numbers()), figure(decks(Some(card))[0]));
        }
    }
}

#[test]
fn a_deck_one_card_away_comes_before_estimates_and_its_card_is_the_one_to_get() {
    let bot = bot();
    bot.ask("/spam collection add:1 2 3 4 82 102");
    let best = bot.ask("/spam best");
    let at = |part: &str| {
        best.text
            .find(part)
            .unwrap_or_else(|| panic!("no {part} in {}", best.text))
    };
    assert!(
        at("No proven deck") < at("74% of 163 games")
            && at("74% of 163 games") < at("estimates, not win rates")
    );
    assert_eq!(each(&best.json["one_away"], "needs"), [178]);

    let next = bot.press(&best, "get next").unwrap().json;
    assert_eq!(next["next"][0]["number"], 178);
    bot.ask("/spam collection add:178");
    assert_eq!(bot.json("/spam best")["decks"][0], next["next"][0]["deck"]);
    assert_eq!(bot.json("/spam best exclude:178")["one_away"], json!([]));
    assert_eq!(
        bot.json("/spam deck cards:1 2 82 102")["results_swaps"][0]["code"],
        "DECK:178-2-82-102"
    );
}

#[test]
fn a_deck_that_does_not_win_is_never_called_proven() {
    let best = bot().ask("/spam best cards:27 32 206 236");
    assert_eq!(best.json["proven"], json!([]));
    assert_says(&best.text, "Played: wins 50% of 366 games");
}

#[test]
fn tiers_go_by_results_and_a_card_without_any_is_rated_by_the_model() {
    let bot = bot();
    let tiers = bot.json("/spam tiers");
    assert!(
        each(&tiers["cards"], "estimate")
            .iter()
            .rev()
            .map(number)
            .is_sorted()
    );
    assert_eq!(tiers["cards"][0]["results_tier"], "S");
    assert!(
        each(&bot.json("/spam tiers tier:D")["cards"], "results_tier")
            .iter()
            .all_equal_value()
            == Ok(&json!("D"))
    );
    let card = bot.ask("/spam card name:190");
    assert_eq!(
        (&card.json["estimate"], &card.json["results_tier"]),
        (&json!(0.5), &card.json["tier"])
    );
    assert_says(&card.text, "by the model");
}

#[test]
fn newer_results_are_taken_from_a_file_and_a_bad_one_changes_nothing() {
    let bot = bot();
    let ids = pack(&bot).library.cards[..4]
        .iter()
        .map(|card| card.id.clone())
        .collect_vec();
    let newer = |wins: u32, version: &str| {
        let cards = [
            json!({ "id": ids[0], "wins": 150, "games": 200 }),
            json!({ "id": "not-a-card", "wins": 1, "games": 2 }),
        ];
        let decks = [json!({ "ids": ids, "wins": wins, "games": 70 })];
        let file = json!({ "source": "Our league", "version": version, "date": "2027-01-05", "matches": 200, "cards": cards, "decks": decks });
        save(&bot, "results.json", &format!("\u{feff}{file}"));
        bot.app.packs.refresh();
        bot.ask("/spam best")
    };
    let best = newer(63, "1.23");
    assert_says(&best.text, "90% of 70 games");
    assert_says(&best.text, "Our league");
    assert_near(
        number(&best.json["decks"][0]["estimate"]),
        (63.0 + 30.0 * (2.0 / 3.0 + 1.5) / 4.0) / 100.0,
        1e-12,
    );
    assert_eq!(
        pack(&bot).results.unknown_ids(&pack(&bot).library),
        ["not-a-card"]
    );
    assert_eq!(newer(171, "1.23").json, best.json);
}

#[test]
fn cards_that_changed_since_the_results_are_marked() {
    let bot = bot();
    let marked = |bot: &crate::harness::TestApp| {
        let tiers = bot.ask("/spam tiers");
        let changed =
            each(&tiers.json["cards"], "changed_since_results").contains(&Value::Bool(true));
        (changed, tiers.text.contains("† Changed since"))
    };
    assert_eq!(marked(&bot), (false, false));
    save(&bot, "results.json", &RESULTS.replace("1.23", "1.21"));
    assert_eq!(marked(&bot.restarted()), (true, true));
}
