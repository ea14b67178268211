use serde::Serialize;
use theorycrab::internals::games::swu::engine::ability::Keyword;
use theorycrab::internals::games::swu::engine::model::{Factor, Part, Pattern, Profile, Trend};
use theorycrab::internals::games::swu::engine::{Aspect, Card, Format, Kind};

use super::{PACK, assert_near, printed, unit};
use crate::harness::{TestApp, language};

fn shift(card: &Card, leader: &Card, base: Option<&Card>) -> f64 {
    let scorer = PACK.scorer(Format::Premier);
    scorer.for_leader(card, leader, base).unwrap().total - scorer.theoretical(card).unwrap().total
}

#[test]
fn every_leader_has_a_profile_and_every_curated_one_is_a_leaders() {
    for leader in PACK
        .catalog
        .cards
        .iter()
        .filter(|card| card.kind == Kind::Leader)
    {
        assert_ne!(
            Profile::of(leader, &PACK.values),
            Profile::default(),
            "{}",
            leader.id
        );
    }
    assert!(
        PACK.values
            .profiles
            .keys()
            .all(|id| printed(id.as_str()).kind == Kind::Leader)
    );
}

#[test]
fn curated_profiles_have_all_four_parts() {
    let indirect = unit(3, 3, 3, "When Played: Deal 7 indirect damage to a player.");
    let lines = PACK
        .scorer(Format::Premier)
        .theoretical(&indirect)
        .unwrap()
        .lines;
    let effect = lines
        .iter()
        .find(|line| matches!(line.part, Part::Effect { .. }))
        .unwrap();
    assert_near(
        shift(&indirect, printed("JTL_009"), None),
        0.75 * effect.value,
        1e-9,
    );

    let mandalorian = Card {
        traits: vec!["MANDALORIAN".to_owned()],
        ..unit(3, 3, 3, "")
    };
    assert_near(shift(&mandalorian, printed("SHD_012"), None), 0.8, 1e-9);
    assert_near(
        shift(&unit(3, 3, 3, "Ambush"), printed("SOR_014"), None),
        0.4,
        1e-9,
    );
    let event = Card {
        kind: Kind::Event,
        ..unit(3, 0, 0, "")
    };
    assert_near(shift(&event, printed("TWI_017"), None), 0.25, 1e-9);
}

#[test]
fn a_new_leaders_profile_comes_from_its_text() {
    let text = "Action [Exhaust, use the Force]: If you control a Porg unit, give a unit with Grit +7/+0 for this phase.";
    let profile = Profile::of(
        &Card {
            kind: Kind::Leader,
            ..unit(5, 4, 4, text)
        },
        &PACK.values,
    );
    // Force units are what win the Force back.
    assert_eq!(profile.traits.keys().collect::<Vec<_>>(), ["FORCE", "PORG"]);
    assert!(
        profile.keywords.contains_key(&Keyword::Grit) && profile.multipliers[&Pattern::Force] > 1.0
    );
}

#[test]
fn each_icon_that_leader_and_base_lack_costs_two() {
    use Aspect::*;
    let with = |kind, aspects: &[Aspect]| Card {
        kind,
        aspects: aspects.to_vec(),
        ..unit(3, 3, 3, "")
    };
    let (leader, base) = (
        with(Kind::Leader, &[Aggression, Villainy]),
        with(Kind::Base, &[Command]),
    );
    let penalty = |aspects: &[Aspect], base| -shift(&with(Kind::Unit, aspects), &leader, base);
    assert_near(penalty(&[Cunning, Villainy], None), 0.0, 1e-9);
    assert_near(penalty(&[Cunning, Villainy], Some(&base)), 2.0, 1e-9);
    assert_near(penalty(&[Cunning, Cunning, Heroism], None), 4.0, 1e-9);
    assert_near(penalty(&[Aggression, Aggression], Some(&base)), 2.0, 1e-9);
}

#[test]
fn every_pattern_factor_and_trend_is_worded() {
    fn keys<'a>(kind: &'a str, all: &'a [impl Serialize]) -> impl Iterator<Item = String> + 'a {
        all.iter()
            .map(move |name| format!("swu-{kind}-{}", serde_json::json!(name).as_str().unwrap()))
    }
    let unworded = ["swu-factor-event", "swu-factor-constant"];
    let all = keys("effect", Pattern::ALL)
        .chain(keys("factor", Factor::ALL))
        .chain(keys("trend", Trend::ALL));
    for key in all.filter(|key| !unworded.contains(&key.as_str())) {
        assert!(
            ["en", "ko", "fr"]
                .into_iter()
                .all(|code| language(code).optional(&key).is_some()),
            "{key}"
        );
    }
}

#[test]
fn a_breakdown_names_trigger_effect_and_amount() {
    let answer = TestApp::new()
        .json("/card name:TWI_212 leader:JTL_009")
        .to_string();
    for label in [
        "When Played: pay 2",
        "When Played: unit damage 2",
        "Leader: unit damage ×1.25",
    ] {
        assert!(answer.contains(label), "{label} in {answer}");
    }
}

#[test]
fn leaders_and_bases_waive_the_penalties_that_their_text_names() {
    use Aspect::*;
    let card = |kind, aspects: &[Aspect], name: &str| Card {
        kind,
        aspects: aspects.to_vec(),
        traits: vec![name.to_owned()],
        ..unit(3, 3, 3, "")
    };
    // Lake Country supplies no icon.
    for (leader, base, card, paid) in [
        (
            "SOR_008",
            "JTL_031",
            card(Kind::Event, &[Aggression, Heroism], "SPECTRE"),
            0,
        ),
        (
            "SOR_008",
            "JTL_031",
            card(Kind::Unit, &[Aggression, Heroism], "REBEL"),
            1,
        ),
        (
            "TWI_001",
            "JTL_031",
            card(Kind::Unit, &[Cunning, Heroism], "CLONE"),
            0,
        ),
        (
            "TWI_001",
            "JTL_031",
            card(Kind::Event, &[Cunning, Heroism], "CLONE"),
            2,
        ),
        (
            "LAW_009",
            "JTL_031",
            card(Kind::Unit, &[Cunning, Heroism], "PORG"),
            0,
        ),
        (
            "LAW_009",
            "JTL_031",
            card(Kind::Unit, &[Cunning], "PORG"),
            1,
        ),
        (
            "SEC_009",
            "JTL_031",
            card(Kind::Unit, &[Cunning], "OFFICIAL"),
            0,
        ),
        (
            "SEC_009",
            "JTL_031",
            card(Kind::Unit, &[Cunning, Villainy], "OFFICIAL"),
            2,
        ),
        (
            "LAW_003",
            "JTL_031",
            card(Kind::Upgrade, &[Cunning, Heroism], "PORG"),
            0,
        ),
        (
            "LOF_018",
            "JTL_031",
            card(Kind::Event, &[Cunning, Villainy], "PORG"),
            0,
        ),
        (
            "LOF_018",
            "JTL_031",
            card(Kind::Unit, &[Cunning, Villainy], "PORG"),
            2,
        ),
        (
            "HMW_017",
            "JTL_031",
            card(Kind::Unit, &[Command, Villainy], "PORG"),
            1,
        ),
        (
            "HMW_004",
            "JTL_031",
            card(Kind::Upgrade, &[Command], "PORG"),
            1,
        ),
        (
            "JTL_009",
            "LAW_020",
            card(Kind::Unit, &[Command, Villainy], "PORG"),
            0,
        ),
        (
            "JTL_009",
            "LAW_020",
            card(Kind::Unit, &[Command, Cunning, Heroism], "PORG"),
            2,
        ),
    ] {
        let scorer = PACK.scorer(Format::Eternal);
        let lines = scorer
            .for_leader(&card, printed(leader), Some(printed(base)))
            .unwrap()
            .lines;
        let icons = lines.iter().find_map(|line| match line.part {
            Part::OffAspect { icons } => Some(icons),
            _ => None,
        });
        assert_eq!(
            icons.unwrap_or(0),
            paid,
            "{leader} {base} {:?} {:?}",
            card.kind,
            card.aspects
        );
    }
}
