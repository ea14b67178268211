use proptest::prelude::*;
use serde_json::{Value, json};
use theorycrab::internals::games::wos::engine::rally::{Cap, split_troops};

use super::{each, with_sheet};
use crate::harness::{TestApp, seeded};
use crate::limits::items;

#[test]
fn the_list_needs_no_roster_and_follows_the_generation() {
    let bot = TestApp::new();
    let answer = bot.in_direct_message().ask("/bear");
    assert_eq!(
        answer.json["heroes"],
        json!(["jessie", "jasser", "seoyoon", "jeronimo"])
    );
    assert!(
        answer
            .text
            .contains("Jessie, Jasser, Seo-yoon, Jeronimo. Otherwise no hero")
    );
    bot.ask("/settings wos gen:8");
    assert_eq!(
        items(&bot.json("/bear")["heroes"])[4..],
        ["bradley", "hendrik", "sonya"]
    );
    assert_eq!(items(&bot.json("/bear gen:7")["heroes"])[4..], ["bradley"]);
}

#[test]
fn troops_fill_ones_own_rally_first() {
    let bot = TestApp::new();
    let split = |options: &str| {
        bot.json(&format!("/bear troops:300k/250k/400k {options}"))["marches"].clone()
    };
    let (own, joining) = ([12_000, 12_000, 96_000], [10_000, 14_000, 76_000]);
    assert_eq!(
        split("marches:5 march:120k cap:100k"),
        json!([own, joining, joining, joining, joining])
    );
    assert_eq!(
        split("marches:2 march:120,000 cap:5k/10k/50k"),
        json!([own, [5_000, 10_000, 50_000]])
    );
    for options in [
        "march:0",
        "march:many",
        "cap:1/2",
        "march:99999999999999999999",
    ] {
        assert!(
            bot.refusal(&format!("/bear {options}")).contains("120k"),
            "{options}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_march_is_as_full_as_the_troops_and_limits_allow(
        troops in prop::array::uniform3(0..500_u64),
        marches in 1..=7_u64,
        size in prop::option::of(1..300_u64),
        cap in prop::option::of(1..300_u64),
    ) {
        let split = split_troops(troops, marches, size, cap.map(Cap::Total));
        let sizes: Vec<u64> = split.iter().map(|march| march.iter().sum()).collect();
        let (own, total) = (size.unwrap_or(10_000), troops.iter().sum::<u64>());
        let joining = own.min(cap.unwrap_or(own));
        prop_assert_eq!(split.len() as u64, marches);
        prop_assert!((0..3).all(|class| split.iter().map(|march| march[class]).sum::<u64>() <= troops[class]));
        prop_assert!(sizes[0] <= own && sizes[1..].iter().all(|&one| one <= joining && one.abs_diff(sizes[1]) <= 1));
        prop_assert_eq!(sizes.iter().sum::<u64>(), total.min(own + joining * (marches - 1)));
    }
}

#[test]
fn a_roster_follows_the_list_and_tells_unknown_from_not_owned() {
    let bot = with_sheet(
        "Name,Jessie skill,Jasser skill,Seo-yoon skill,Hendrik skill,Renee skill\n\
         Ada,5,,,3,5\nBo,3,,,4,5\nCy,yes,no,no,,5\nDi,no,no,no,2,5\nEd,,,,,5\n",
    );
    let answer = bot
        .as_member(2)
        .ask("/rally bear leaders:Jeronimo,Mia,Alonso");
    let members = &answer.json["members"];
    let sent: Value = items(members)
        .iter()
        .map(|member| member["hero"].clone())
        .collect();
    assert_eq!(sent, json!(["jessie", "hendrik", "jessie", null, null]));
    assert_eq!(
        each(members, "status"),
        ["send", "send", "level_unknown", "no_hero", "not_recorded"]
    );
    assert!(
        ["Jessie ?", "no hero", "unknown"]
            .iter()
            .all(|text| answer.text.contains(text))
    );
    assert!((members[0]["multiplier"].as_f64().unwrap() - 2.15 / 1.9).abs() < 1e-9);
}
