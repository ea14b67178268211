//! `/rally` and `/joiners roster:`, as an alliance uses them.

use itertools::Itertools;
use serde_json::{Value, json};
use theorycrab::internals::bot::i18n::Lang;

use super::{MAIN, WALL, alliance, each, seats, with_sheet};
use crate::harness::{TestApp, roster_sheet};

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

#[test]
fn a_saved_rally_shows_its_joiners_answer_and_can_be_replaced_deleted_and_restored() {
    let bot = alliance(3);
    let shown = bot.as_member(2).json("/rally show name:main");
    let direct = bot.json("/joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48 widgets:10,10,8");
    assert!(
        direct
            .as_object()
            .unwrap()
            .iter()
            .all(|(field, value)| shown[field] == *value)
    );
    assert_eq!(shown["captain"], "Chief 1");
    assert!(
        bot.refusal("/rally show name:Maine")
            .contains("Main, East Wall")
    );
    assert_eq!(
        bot.complete("/rally plan rallies:Main,"),
        ["Main,East Wall"]
    );

    assert!(
        bot.ask("/rally save name:MAIN leaders:Flint captain:Chief 3")
            .text
            .contains("Updated")
    );
    let before = bot.json("/rally list");
    assert_eq!(before["rallies"][0]["leaders"], json!(["flint"]));
    let deleted = bot.ask("/rally delete name:eastwall");
    assert_eq!(items(&bot.json("/rally list")["rallies"]).count(), 1);
    bot.press(&deleted, "Save it again").unwrap();
    assert_eq!(bot.json("/rally list"), before);
}

#[test]
fn an_alliance_plans_loses_a_member_restarts_and_each_knows_what_to_send() {
    for lang in Lang::all() {
        let bot = alliance(100).speaking(lang);
        let planned = bot.json("/rally plan");
        let before = seats(&planned);
        assert_eq!(before.len(), 8);
        assert!(
            before
                .iter()
                .map(|[_, member, _]| member.as_str())
                .chain(["Chief 1", "Chief 2"])
                .all_unique()
        );
        assert!(planned["gain"].as_f64().unwrap() > 0.1);

        let [_, missing, _] = &before[0];
        let mended = bot.json(&format!("/rally absent member:{missing}"));
        let after = seats(&mended);
        let newcomers = after
            .iter()
            .filter(|seat| !before.contains(seat))
            .collect_vec();
        assert!(after.len() == 8 && newcomers.len() == 1 && !after.contains(&before[0]));
        let [rally, member, hero] = newcomers[0];
        assert_eq!(&mended["stepped_in"][0]["member"], member);

        bot.ask(&format!("/roster link member:{member} user:2"));
        let restarted = bot.restarted().as_member(2);
        assert_eq!(seats(&restarted.json("/rally show")), after);
        let mine = restarted.ask("/rally mine");
        let march = &mine.json["accounts"][0]["marches"][0];
        assert_eq!(
            [&march["rally"], &march["hero"], &march["role"]],
            [rally, hero, "joiner"]
        );
        assert!(mine.reply.private && mine.text.contains(crate::wos::hero(hero).name(lang.code())));
        assert_eq!(
            restarted.json(&format!("/rally mine member:{missing}"))["accounts"][0]["absent"],
            true
        );
    }
}

#[test]
fn an_absent_captain_calls_off_the_rally_until_they_are_back_or_replaced() {
    let bot = alliance(20);
    let before = seats(&bot.json("/rally plan"));
    let answer = bot.ask("/rally absent member:Chief 1");
    assert_eq!(answer.json["off"], json!(["Main"]));
    assert_eq!(seats(&answer.json), before[4..]);
    assert_eq!(
        seats(&bot.press(&answer, "Mark as back").unwrap().json),
        before
    );

    bot.ask("/rally absent member:Chief 1");
    let mut free = (3..).map(|number| format!("Chief {number}"));
    let free = free.find(|name| before.iter().all(|[_, member, _]| member != name));
    bot.ask(&format!("/rally save name:Main captain:{}", free.unwrap()));
    let shown = bot.ask("/rally show");
    assert!(seats(&shown.json) == before && shown.json["stale"] == false);
    assert_eq!(
        bot.press(&shown, "Re-plan everyone").unwrap().json["absent"],
        json!(["Chief 1"])
    );

    let fresh = bot.ask("/rally plan");
    assert!(fresh.json["absent"] == json!([]) && fresh.text.contains("are cleared"));
}

#[test]
fn several_can_be_absent_at_once() {
    let bot = alliance(20);
    let before = seats(&bot.json("/rally plan"));
    let missing = before[..5].iter().map(|[_, member, _]| member).join(", ");
    let answer = bot.ask(&format!("/rally absent member:{missing}"));
    let after = seats(&answer.json);
    assert!(after.len() == 8 && before[5..].iter().all(|seat| after.contains(seat)));
    assert_eq!(each(&answer.json["stepped_in"], "member").len(), 5);
    let back = bot.press(&answer, "Mark as back").unwrap().json;
    assert!(back["absent"] == json!([]) && seats(&back) == after);
}

#[test]
fn a_captain_is_no_joiner_even_with_marches_to_spare() {
    let bot = with_sheet("Name,Mia skill,Sergey skill\nAda,5,2\n");
    bot.ask(&format!("{MAIN} captain:Ada"));
    bot.ask(WALL);
    assert!(seats(&bot.json("/rally plan")).is_empty());
    assert!(seats(&bot.json("/rally plan marches:3")).is_empty());
    bot.ask("/rally save name:Twin leaders:Mia captain:Ada");
    assert!(
        bot.refusal("/rally plan")
            .contains("cannot lead both “Main” and “Twin” with Mia")
    );
    assert_eq!(
        bot.json("/rally plan rallies:twin, east wall")["rallies"][0]["name"],
        "Twin"
    );
}

#[test]
fn a_plan_marks_estimates_and_warns_of_skills_that_would_displace() {
    let bot = with_sheet(
        "member,hero,level\nAda,Patrick,3★\nBo,Mia,5\nCy,Ling Xue,5\nDi,Philly,5\nEd,Gina,5\n",
    );
    bot.ask(MAIN);
    let plan = bot.ask("/rally plan");
    assert!(plan.text.contains("Patrick 4? · Ada") && plan.text.contains("marks an estimate"));
    let risk = &plan.json["rallies"][0]["risk"];
    assert_eq!(
        [
            &risk["joiner"]["member"],
            &risk["by"][0]["member"],
            &risk["by"][0]["hero"]
        ],
        ["Ada", "Ed", "gina"]
    );
    assert!(plan.text.contains("would push out Patrick 4?"));
    assert_eq!(plan.json["proven"], true);
}

#[test]
fn a_plan_follows_changes_to_the_roster_and_the_rallies() {
    let bot = alliance(20);
    let [_, member, _] = &seats(&bot.json("/rally plan"))[0];
    bot.ask(&format!("/roster set member:{member} name:Renamed"));
    assert_eq!(seats(&bot.json("/rally show"))[0][1], "Renamed");
    bot.ask("/rally save name:Main leaders:Flint captain:Renamed");
    let shown = bot.ask("/rally show");
    assert!(shown.text.contains("has changed since") && seats(&shown.json).len() == 8);
    assert!(
        seats(&shown.json)
            .iter()
            .all(|[_, member, _]| member != "Renamed")
    );
    bot.ask("/rally delete name:Main");
    assert_eq!(seats(&bot.json("/rally show")).len(), 4);
}

#[test]
fn ten_rallies_of_long_awkward_names_fit_and_an_eleventh_is_refused() {
    let sheet = roster_sheet(70).replace("Chief ", "@everyone **_`big`_** bear no. ");
    let bot = with_sheet(
        &sheet
            .replace(",5\n", ",4★\n")
            .replacen("Jessie skill", "Gina skill", 1),
    );
    for number in 1..=10 {
        bot.ask(&format!("/rally save name:~~A very long rally name~~ no {number} leaders:Jeronimo,Mia,Alonso widgets:10,10,10 captain:{}", 5000 + number));
    }
    bot.ask("/rally plan");
    for lang in Lang::all() {
        for options in ["from:0", "from:3", "from:6", "view:chat"] {
            let answer = bot.speaking(lang).ask(&format!("/rally view {options}"));
            assert!(
                !answer.description().contains(&lang.text("reply-cut", &[])),
                "{lang:?} {options}"
            );
        }
    }
    let plan = bot.ask("/rally show");
    assert!(plan.description().contains(r"\@everyone \*\*") && seats(&plan.json).len() == 40);
    assert!(bot.press(&plan, "no 10").unwrap().text.contains("no 10"));
    assert!(
        bot.press(&plan, "Picture").unwrap().reply.files[0]
            .bytes
            .starts_with(b"\x89PNG")
    );
    bot.ask(MAIN);
    assert!(
        bot.refusal("/rally plan")
            .contains("1 to 10 rallies, not 11")
    );
}

#[test]
fn what_is_missing_is_named() {
    let bot = TestApp::new();
    assert!(bot.refusal("/rally plan").contains("/rally save"));
    assert!(
        bot.refusal("/rally save name:a,b leaders:Mia")
            .contains("without commas")
    );
    assert!(
        bot.refusal(&format!("{MAIN} captain:Nobody"))
            .contains("Nobody")
    );
    bot.ask(MAIN);
    assert!(bot.refusal("/rally plan").contains("/roster import"));
    assert!(bot.refusal("/rally show").contains("no plan"));
    assert!(bot.refusal("/rally mine").contains("member:"));
    for number in 2..=50 {
        bot.ask(&format!("/rally save name:{number} leaders:Mia"));
    }
    assert!(bot.refusal(WALL).contains("limit"));
    assert!(bot.ask(MAIN).text.contains("Updated"));
    assert!(
        bot.press(&bot.ask("/rally list"), "Next")
            .unwrap()
            .description()
            .contains("■ 11")
    );
}

#[test]
fn members_and_other_guilds_change_nothing_and_strangers_read_nothing() {
    let bot = alliance(20);
    bot.ask("/rally plan");
    bot.ask("/roster link member:Chief 5 user:2");
    let absence = bot.ask("/rally absent member:Chief 7");
    bot.ask("/rally save name:Spare leaders:Mia");
    let (deleted, list) = (bot.ask("/rally delete name:Spare"), bot.ask("/rally list"));
    let state = || (bot.json("/rally show"), bot.json("/rally list"));
    let before = state();

    let (member, stranger) = (bot.as_member(2), bot.in_guild(7));
    for line in [
        MAIN,
        "/rally delete name:Main",
        "/rally plan",
        "/rally absent member:Chief 6",
    ] {
        assert!(member.refusal(line).contains("officer"), "{line}");
    }
    for (answer, label) in [
        (&absence, "Mark as back"),
        (&absence, "Re-plan"),
        (&deleted, "Save it again"),
        (&list, "new plan"),
    ] {
        assert!(
            member.press(answer, label).unwrap_err().contains("officer"),
            "{label}"
        );
        assert!(
            stranger
                .press(answer, label)
                .map_or(true, |answer| !answer.text.contains("Chief")),
            "{label}"
        );
    }
    for line in [
        "/rally show",
        "/rally show name:Main",
        "/rally view roster:#1",
        "/rally mine member:#3",
        "/rally delete name:Main",
        "/rally bear",
    ] {
        assert!(!stranger.refusal(line).contains("Chief"), "{line}");
    }
    assert!(stranger.complete("/rally show name:Ma").is_empty());
    assert!(
        bot.in_direct_message()
            .refusal("/joiners leaders:Mia roster:#1")
            .contains("server")
    );
    assert_eq!(state(), before);

    let own = member
        .press(&member.ask("/rally mine"), "Mark absent")
        .unwrap();
    assert_eq!(own.json["absent"], json!(["Chief 5", "Chief 7"]));
}

#[test]
fn officers_writing_at_once_lose_nothing() {
    let bot = alliance(30);
    let seated = seats(&bot.json("/rally plan"));
    std::thread::scope(|scope| {
        for (user, [_, member, _]) in (10..).zip(&seated) {
            let officer = bot.as_officer(user);
            scope.spawn(move || {
                officer.ask(&format!("/rally absent member:{member}"));
                officer.ask(&format!("/rally save name:Extra {user} leaders:Mia"));
            });
        }
        scope.spawn(|| bot.ask("/rally plan rallies:Main,East Wall keep_absent:true"));
    });
    let plan = bot.json("/rally show");
    assert_eq!((items(&plan["absent"]).count(), seats(&plan).len()), (8, 8));
    assert!(
        seats(&plan)
            .iter()
            .all(|[_, member, _]| seated.iter().all(|[_, absent, _]| absent != member))
    );
    assert_eq!(items(&bot.json("/rally list")["rallies"]).count(), 10);
}

#[test]
fn undoing_a_removal_brings_back_the_captain_and_the_plan() {
    let bot = alliance(20);
    let [_, joiner, _] = &seats(&bot.json("/rally plan"))[0];
    bot.ask("/rally absent member:Chief 20");
    let state = || (bot.json("/rally show"), bot.json("/rally list"));
    let before = state();

    bot.ask(&format!("/roster remove members:Chief 1,Chief 20,{joiner}"));
    let shown = bot.ask("/rally show").text;
    assert!(shown.contains("no longer on the roster") && shown.contains("Empty seats: 1"));
    let chat = bot.ask("/rally view view:chat").text;
    assert!(chat.contains("since this plan was made: 1"), "{chat}");
    bot.ask("/roster undo");
    assert_eq!(state(), before);

    bot.ask("/roster delete roster:#1 confirm:true");
    assert!(bot.refusal("/rally show").contains("no plan"));
    bot.ask("/roster undo");
    assert_eq!(state(), before);
}

#[test]
fn nothing_names_a_forgotten_member_and_nothing_is_left_of_a_forgotten_guild() {
    let bot = alliance(20);
    let [_, joiner, _] = &seats(&bot.json("/rally plan"))[4];
    bot.ask("/rally absent member:Chief 20");
    for member in [joiner, "Chief 1"] {
        bot.ask(&format!("/roster link member:{member} user:2"));
    }
    bot.as_member(2).ask("/me forget confirm:true");
    let shown = bot.json("/rally show");
    assert_eq!(seats(&shown).len(), 7);
    let everything = format!("{shown} {}", bot.json("/rally list"));
    assert!(
        [joiner, "Chief 1"]
            .iter()
            .all(|name| !everything.contains(&format!("{name:?}")))
    );

    bot.ask("/settings forget confirm:true");
    for table in ["rallies", "rally_plans"] {
        assert!(
            bot.sql(&format!("SELECT 'left' FROM {table}")).is_empty(),
            "{table}"
        );
    }
}

const SMALL: &str = "member,hero,level\nAda,Patrick,5\nAda,Philly,5\nBo,Patrick,3\nBo,Hendrik,2\nCy,Jessie,4\nCy,Seo-yoon,1\nDi,Sergey,5\nDi,Flint,5\n";

#[test]
fn joiners_with_a_roster_ranks_what_is_held_and_names_four_different_members() {
    let bot = with_sheet(SMALL);
    let line = "/joiners leaders:Jeronimo,Mia,Alonso roster:#1";
    let answer = bot.ask(line);
    let ranking = items(&answer.json["ranking"]).map(|row| {
        (
            row["hero"].as_str().unwrap(),
            row["level"].as_u64().unwrap(),
        )
    });
    let expected = [
        ("patrick", 5),
        ("philly", 5),
        ("flint", 5),
        ("sergey", 5),
        ("jessie", 4),
        ("hendrik", 2),
        ("seoyoon", 1),
    ];
    assert_eq!(ranking.collect_vec(), expected);
    assert!((answer.json["ranking"][5]["multiplier"].as_f64().unwrap() - 1.1).abs() < 1e-9);
    bot.ask(MAIN);
    let planned = seats(&bot.json("/rally plan"));
    assert_eq!(planned.len(), 4);
    for [_, member, hero] in planned {
        let pair = format!("{member}={}", crate::wos::hero(&hero).name("en"));
        assert!(answer.text.contains(&pair), "{pair} in {}", answer.text);
    }
    assert!(
        bot.press(&answer, "Ranking")
            .unwrap()
            .text
            .contains("Hendrik 2: Bo")
    );
}

#[test]
fn a_captain_is_not_asked_to_join_their_own_rally() {
    let bot = with_sheet(SMALL);
    bot.ask(&format!("{MAIN} captain:Ada"));
    let answer = bot.json("/rally show name:Main roster:#1");
    let members = items(&answer["all"]["members"]).map(|march| march["member"].as_str().unwrap());
    assert_eq!(members.sorted().collect_vec(), ["Bo", "Cy", "Di"]);
}

#[test]
fn saving_a_rally_again_keeps_what_is_left_out() {
    let bot = alliance(3);
    let saved = bot.json("/rally save name:main leaders:Alonso,Molly,Jeronimo");
    assert_eq!(
        [&saved["captain"], &saved["widgets"], &saved["ratio"]],
        [
            &json!("Chief 1"),
            &json!([10, 0, 8]),
            &bot.json(MAIN)["ratio"]
        ]
    );
    assert_eq!(
        bot.json(&format!("{MAIN} captain:-"))["captain"],
        Value::Null
    );
}

#[test]
fn no_rallys_captain_is_a_joiner_behind_the_buttons_either() {
    let bot = alliance(3);
    let shown = bot.ask("/rally show name:Main roster:#1");
    let ranking = bot.press(&shown, "Ranking").unwrap().json.to_string();
    assert!(
        ranking.contains("Chief 3") && !ranking.contains("Chief 1") && !ranking.contains("Chief 2")
    );
}
