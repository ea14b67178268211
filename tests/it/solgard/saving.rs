//! Saved teams.

use crate::harness::language;
use serde_json::json;
use theorycrab::internals::bot::i18n::Lang;

use super::{EXAMPLE, VALKYRIE};
use crate::harness::TestApp;

#[test]
fn a_team_saved_through_the_forms_is_used_and_ranked_in_every_language() {
    let bot = TestApp::new();
    for (user, (lang, buffs, colour)) in (2..).zip([
        (Lang::EN, "hp 9%", "Red"),
        (language("ko"), "체력 9%", "빨강"),
        (language("fr"), "PV 9 %", "rouge"),
    ]) {
        let member = bot.as_member(user).speaking(lang);
        member
            .submit(
                &member.ask("/solgard embla"),
                &[("stats", "53/17/44/6/5/42"), ("buffs", buffs)],
            )
            .unwrap();
        let fields = [
            ("name", "Valkyrie"),
            ("colour", colour),
            ("displayed", "2 684"),
            ("contribution", "28/17/0/4/1/17"),
            ("stats", ""),
        ];
        member
            .submit(&member.ask("/solgard creature"), &fields)
            .unwrap();
        assert_eq!(member.restarted().json("/power")["team_power"], 3773);

        // The form comes back filled in with text that it accepts.
        let form = member.ask("/solgard embla");
        let filled: Vec<_> = form
            .controls()
            .map(|field| {
                (
                    field["custom_id"].as_str().unwrap(),
                    field["value"].as_str().unwrap(),
                )
            })
            .collect();
        assert_eq!(
            member.submit(&form, &filled).unwrap().json["team_power"],
            3773
        );

        let ranking = member.ask("/solgard ranking");
        assert_eq!(
            ranking.json["ranking"][user as usize - 2],
            json!({ "rank": 1, "member": format!("user{user}"), "power": 3773, "basis": "computed" })
        );
        assert!(ranking.reply.files[0].bytes.starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_typed_team_is_saved_by_a_button_without_doubling_the_guilds_buffs() {
    let bot = TestApp::new();
    bot.ask("/solgard buffs buffs:hp 9%");
    let member = bot.as_member(2);
    let typed = member.ask(EXAMPLE);
    assert!(member.refusal("/power").contains("No team is saved"));
    member.press(&typed, "Save").unwrap();
    for line in ["/power", "/power red:valkyrie"] {
        assert_eq!(member.json(line)["team_power"], 3773);
    }
    assert_eq!(bot.json("/power member:user2")["team_power"], 3773);
    assert_eq!(member.json("/power buffs:none")["team_power"], 3703);
    bot.ask("/solgard buffs buffs:none");
    assert_eq!(member.json("/power")["team_power"], 3703);
}

#[test]
fn only_officers_change_what_is_not_their_own_and_guilds_are_apart() {
    let bot = TestApp::new();
    let (owner, other) = (bot.as_member(2), bot.as_member(3));
    owner.ask(&format!("{EXAMPLE} save:true"));
    let benched = owner.ask("/solgard creature name:Hobling displayed:900");
    assert!(other.press(&benched, "Put in the team").is_err());
    for line in [
        "/solgard buffs buffs:hp 50%",
        "/solgard embla stats:1/1/1/1/1/1 member:user2",
        "/solgard creature name:Valkyrie action:remove member:user2",
        "/solgard teams powers:500 member:user2",
        "/power embla:500 member:user2 save:true",
        "/solgard export",
    ] {
        other.refusal(line);
    }
    bot.in_guild(7).ask("/solgard buffs buffs:hp 50%");
    assert_eq!(owner.json("/power")["team_power"], 3773);
    assert_eq!(
        owner.in_guild(7).json("/solgard ranking")["ranking"],
        json!([])
    );
    assert_eq!(
        bot.json("/solgard embla buffs:none member:user2")["team_power"],
        3703
    );
}

#[test]
fn a_creature_keeps_the_numbers_that_are_not_typed_again() {
    let bot = TestApp::new();
    bot.ask("/solgard creature name:Tusker displayed:2684");
    bot.ask("/solgard creature name:tusker contribution:28/17/0/4/1/17");
    assert_eq!(
        bot.json("/solgard creature name:TUSKER stats:25/1/15/21/15/13/16/29/17")["abilities_power"],
        697
    );
    let stronger = bot.json("/solgard creature name:Tusker stats:28/1/15/21/15/13/16/29/17");
    assert_eq!(
        [&stronger["abilities_power"], &stronger["displayed_power"]],
        [697, 2760]
    );

    bot.ask("/solgard creature name:Tusker displayed:5000 save:false");
    bot.refusal("/solgard creature name:Tusker displayed:600");
    let shown = bot.ask("/solgard creature name:Tusker");
    assert_eq!(shown.json["displayed_power"], 2760);
    bot.pick(&shown, "green").unwrap();
    assert_eq!(
        bot.json("/solgard list")["lineup"],
        json!({ "green": "Tusker" })
    );
    assert!(bot.refusal("/power red:Tusker").contains("saved as green"));
}

#[test]
fn the_strongest_lineup_is_found_and_can_be_kept() {
    let bot = TestApp::new();
    bot.ask("/solgard embla stats:53/17/44/6/5/42 buffs:hp 9%");
    bot.ask("/solgard creature name:Hobling displayed:2690 contribution:0/0/0/0/0/0");
    bot.ask(VALKYRIE);
    bot.ask("/solgard creature name:Ghast displayed:1000 contribution:0/0/0/0/0/0");
    bot.ask("/solgard creature name:Stranger displayed:9000");

    let best = bot.ask("/solgard best");
    assert_eq!([&best.json["team_power"], &best.json["gain"]], [4773, 14]);
    assert!(best.text.contains("Stranger"));
    assert_eq!(
        bot.json("/solgard best without:valkyrie, ghast")["team_power"],
        3759
    );
    bot.press(&best, "Use this").unwrap();
    assert_eq!(bot.json("/power")["team_power"], 4773);
    assert_eq!(
        bot.json("/solgard teams")["teams"],
        json!([{ "power": 4773, "basis": "computed" }, { "power": 3759, "basis": "computed" }])
    );
    assert_eq!(bot.json("/solgard whatif change:strength +3")["gain"], 76);

    bot.ask("/solgard creature name:Valkyrie action:remove");
    assert_eq!(
        bot.json("/solgard list")["lineup"],
        json!({ "red": "Hobling", "purple": "Ghast" })
    );
}

#[test]
fn saved_and_known_creatures_and_stats_are_suggested() {
    let bot = TestApp::new();
    bot.ask("/solgard creature name:Valiant displayed:900 colour:green");
    assert_eq!(
        bot.complete("/solgard creature name:val"),
        ["Valiant", "Valkyrie"]
    );
    assert_eq!(bot.complete("/power red:val"), ["Valkyrie"]);
    assert_eq!(
        bot.complete("/power buffs:hp 9%, spel"),
        ["hp 9%, Spell Power"]
    );
}

#[test]
fn buffs_alone_show_no_power_and_no_empty_table() {
    let text = TestApp::new().ask("/solgard embla buffs:hp 9%").text;
    assert!(
        !text.contains("at least 0") && !text.contains("In team"),
        "{text}"
    );
}

#[test]
fn the_guilds_crit_and_block_are_accepted_counted_once_and_priced() {
    let bot = TestApp::new();
    let buffs = bot.ask("/solgard buffs buffs:hp 9%, crit 1%, block 2%");
    assert_eq!(
        buffs.json["buffs"][2],
        json!({ "stat": "block", "percent": 2.0 })
    );
    assert!(buffs.text.contains("already in the stats"));
    bot.ask("/solgard embla stats:53/17/44/6/5/42");
    bot.ask(VALKYRIE);
    assert_eq!(bot.restarted().json("/power")["team_power"], 3773);

    // One crit and two block take Valkyrie's stats from 1456.25 to 1463.
    let gain = |options: &str| bot.json(&format!("/solgard whatif {options}"))["gain"].clone();
    assert_eq!(gain("change:crit +1%, block +2%"), 7);
    bot.ask(&VALKYRIE.replace("Valkyrie", "Ghast"));
    bot.ask("/solgard creature name:Elfling displayed:900");
    assert_eq!(gain("change:crit +1%, block +2%"), 14);
    assert_eq!(gain("change:crit +1%, block +2% creature:Ghast"), 7);
    assert_eq!(gain("change:guild crit -1% creature:Ghast"), -8);
    assert!(
        bot.ask("/solgard whatif change:guild block 1%")
            .text
            .contains("not saved: Elfling")
    );
}

#[test]
fn a_form_that_was_open_during_a_change_saves_nothing() {
    let bot = TestApp::new();
    bot.ask(&format!("{EXAMPLE} save:true"));
    let (embla, creature) = (
        bot.ask("/solgard embla"),
        bot.ask("/solgard creature name:Valkyrie action:edit"),
    );
    bot.ask("/solgard embla buffs:none");
    bot.ask("/solgard creature name:Valkyrie displayed:2700");
    let fields = [("name", "Valkyrie"), ("displayed", "2684")];
    for stale in [
        bot.submit(&embla, &[("buffs", "hp 9%")]),
        bot.submit(&creature, &fields),
    ] {
        assert!(stale.unwrap_err().contains("after this form was opened"));
    }
    assert_eq!(bot.json("/power")["team_power"], 3719);
    let fresh = bot.ask("/solgard creature name:Valkyrie action:edit");
    assert_eq!(
        bot.submit(&fresh, &fields).unwrap().json["displayed_power"],
        2684
    );
}

#[test]
fn a_saved_team_does_not_depend_on_the_list_of_known_creatures() {
    let bot = TestApp::new();
    bot.ask(&format!("{EXAMPLE} save:true"));
    let renamed =
        include_str!("../../fixtures/packs/solgard/rules.toml").replace("Valkyrie", "Shieldmaiden");
    std::fs::create_dir_all(bot.folder().join("packs/solgard")).unwrap();
    bot.file("packs/solgard/rules.toml", renamed);
    let bot = bot.restarted();
    assert_eq!(bot.complete("/power red:shield"), ["Shieldmaiden"]);
    assert_eq!(bot.json("/power")["team_power"], 3773);
}
