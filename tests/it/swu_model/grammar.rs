use proptest::prelude::*;
use theorycrab::internals::games::swu::engine::ability::{
    Count, Effect, Keyword, Link, Measure, Noun, Rules, Side, Span, Token, Trigger, Verb, parse,
};

use crate::harness::seeded;

#[track_caller]
fn effects(text: &str) -> Vec<Effect> {
    let rules = parse(text);
    assert_eq!(rules.unread, 0, "{text}");
    rules.effects().cloned().collect()
}

#[test]
fn verb_amount_and_target_are_read_apart() {
    use Count::*;
    use Side::*;
    let cases = [
        (
            "Deal 9 damage to an enemy space unit.",
            Verb::Damage,
            9,
            Noun::Unit,
            Enemy,
            One,
        ),
        (
            "Deal 7 indirect damage to an opponent.",
            Verb::IndirectDamage,
            7,
            Noun::Player,
            Enemy,
            One,
        ),
        (
            "Heal up to 11 damage from your base.",
            Verb::Heal,
            11,
            Noun::Base,
            Friendly,
            One,
        ),
        (
            "Defeat up to 6 enemy upgrades.",
            Verb::Defeat,
            1,
            Noun::Upgrade,
            Enemy,
            Several(6),
        ),
        (
            "Give each friendly Gungan unit +4/-1.",
            Verb::Stats(4, -1),
            1,
            Noun::Unit,
            Friendly,
            Each,
        ),
        (
            "Give 4 Shield tokens to attached unit.",
            Verb::Give(Token::Shield),
            4,
            Noun::Attached,
            Friendly,
            One,
        ),
        (
            "Create 7 Beast tokens.",
            Verb::Create(Token::Beast),
            7,
            Noun::Player,
            Friendly,
            One,
        ),
        (
            "Other friendly Jawa units gain Raid 5.",
            Verb::Gain(Keyword::Raid),
            5,
            Noun::Unit,
            Friendly,
            Each,
        ),
        (
            "Discard the top 9 cards of an opponent's deck.",
            Verb::Mill,
            1,
            Noun::Card,
            Enemy,
            Several(9),
        ),
        (
            "Exhaust any number of enemy resources.",
            Verb::Exhaust,
            1,
            Noun::Resource,
            Enemy,
            AnyNumber,
        ),
        (
            "Each upgrade an opponent plays costs 6 more.",
            Verb::Tax,
            6,
            Noun::Upgrade,
            Enemy,
            Each,
        ),
    ];
    for (text, verb, amount, noun, side, count) in cases {
        let [effect] = &effects(text)[..] else {
            panic!("{text}")
        };
        let target = &effect.target;
        assert_eq!(
            (
                effect.verb,
                effect.amount,
                target.noun,
                target.side,
                target.count
            ),
            (verb, amount, noun, side, count),
            "{text}"
        );
    }
}

#[test]
fn any_trigger_condition_and_effect_combine() {
    let triggers = [
        ("When Played:", vec![Trigger::Played]),
        (
            "On Defense/When Defeated:",
            vec![Trigger::Defense, Trigger::Defeated],
        ),
        ("When a Porg unit readies:", vec![Trigger::Reaction]),
        ("Bounty -", vec![Trigger::Bounty]),
    ];
    let conditions = [
        "",
        "If you control a Porg, Jawa, or Ewok unit,",
        "While the moon is full,",
    ];
    let clauses = [
        ("you may capture a damaged Porg unit", Verb::Capture),
        ("ready 9 resources", Verb::Ready),
    ];
    for ((heading, triggers), condition, (clause, verb)) in
        itertools::iproduct!(triggers, conditions, clauses)
    {
        let rules = parse(&format!("{heading} {condition} {clause}."));
        let ability = &rules.abilities[0];
        assert_eq!((rules.read, &ability.triggers), (1, &triggers));
        assert_eq!(
            (ability.effects[0].verb, ability.effects[0].conditional),
            (verb, !condition.is_empty())
        );
    }
}

#[test]
fn a_sentence_with_anything_unknown_in_its_clauses_yields_nothing() {
    for text in [
        "Juggle 3 enemy units.",
        "Deal several damage to a unit.",
        "Deal 2 damage to the weather.",
        "Deal damage to a unit.",
        "Create 2 Sandwich tokens.",
        "When Played: Draw a card and whistle.",
        "Defeat a unit that looks guilty.",
        "Teleport",
    ] {
        let rules = parse(text);
        assert_eq!(
            (rules.read, rules.unread, rules.effects().count()),
            (0, 1, 0),
            "{text}"
        );
    }
}

#[test]
fn keywords_are_no_sentences_and_conditional_ones_are_not_printed_ones() {
    let rules = parse(
        "RAID 4 (A reminder. It has two sentences.)\nSentinel, Grit\nSmuggle [{C=9} {Cunning}]\nCoordinate – Hidden",
    );
    assert_eq!(
        rules.keywords,
        [
            (Keyword::Raid, 4),
            (Keyword::Sentinel, 1),
            (Keyword::Grit, 1),
            (Keyword::Smuggle, 1)
        ]
    );
    let hidden = rules.effects().next().unwrap();
    assert_eq!(
        (rules.sentences(), hidden.verb, hidden.conditional),
        (1, Verb::Gain(Keyword::Hidden), true)
    );
}

#[test]
fn costs_dashes_and_quotes_read_alike_however_they_are_typed() {
    let clean =
        parse("Attached unit gains: \"Action [C=7, Exhaust]: Give a unit -5/-1 for this phase.\"");
    for cost in ["[{C=7}, {{Exhaust}}]", "[c=7, exhaust]", "[7, {Exhaust}]"] {
        assert_eq!(
            parse(&format!(
                "Attached unit gains, “Action {cost}: Give a unit –5/–1 for this phase.”"
            )),
            clean
        );
    }
    let ability = &clean.abilities[0];
    let read: Vec<_> = ability
        .effects
        .iter()
        .map(|effect| (effect.verb, effect.payment, effect.lasts))
        .collect();
    assert_eq!(
        read,
        [
            (Verb::Pay, true, None),
            (Verb::Exhaust, true, None),
            (Verb::Stats(-5, -1), false, Some(Span::Phase))
        ]
    );
    assert_eq!(ability.granted_to.as_ref().unwrap().noun, Noun::Attached);
}

#[test]
fn a_pronoun_means_the_card_named_before() {
    let read = effects("Exhaust an enemy unit that costs 8 or less. Deal 6 damage to it.");
    assert_eq!(read[1].target, read[0].target);
    assert_eq!(
        (read[1].target.side, read[1].target.at_most),
        (Side::Enemy, Some(8))
    );

    let both = effects("Choose a friendly Porg unit and an enemy Jawa unit. Exhaust those units.");
    assert_eq!(
        [both[2].target.side, both[3].target.side],
        [Side::Friendly, Side::Enemy]
    );
}

#[test]
fn scaled_amounts_and_alternatives_are_marked() {
    let scaled =
        &effects("Heal damage from a base equal to twice the number of resources you control.")[0];
    assert_eq!((scaled.amount, scaled.per), (2, Some(Measure::Resources)));
    let replaced = effects("Draw 4 cards. If you control a Porg unit, draw 6 cards instead.");
    assert_eq!(
        (replaced[1].link, replaced[1].conditional),
        (Some(Link::Instead), true)
    );
    let options = effects("Choose one:\nDraw 6 cards.\nReady 6 resources.");
    assert_eq!([options[1].link, options[2].link], [Some(Link::Option); 2]);
}

#[test]
fn an_endless_sentence_is_left_unread() {
    let rules = parse(&format!("Defeat {}a unit.", "an upgrade on ".repeat(5000)));
    assert_eq!((rules.read, rules.unread), (0, 1));
    assert_eq!(
        parse(&format!("Defeat {}a mystery.", "the power of ".repeat(30))).unread,
        1
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_jumble_of_the_games_words_panics_or_is_lost_in_the_pack(
        words in prop::collection::vec(prop::sample::select(
            "When Played : If you do , . deal give 2 255 0 damage to a an each friendly enemy unit units that it her 's and or \
             for this phase Shield token gains +1/-127 Action [ ] Exhaust choose one instead equal the of on with Raid - \n é"
                .split(' ').collect::<Vec<_>>()), 0..30),
    ) {
        let rules = parse(&words.join(" "));
        prop_assert_eq!(&serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(), &rules);
        let score = super::unfitted(&theorycrab::internals::games::swu::engine::Card { rules, ..super::unit(1, 1, 1, "") }).total;
        prop_assert!(score.is_finite());
    }
}
