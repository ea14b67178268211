use serde_json::Value;
use theorycrab::internals::util::clock::{self, DAY};

use super::{alliance, each};
use crate::harness::TestApp;
use crate::limits::items;

fn times(answer: &Value, field: &str) -> Vec<i64> {
    items(&answer["launches"])
        .iter()
        .map(|launch| launch[field].as_i64().unwrap())
        .collect()
}

#[test]
fn rallies_land_in_the_order_typed() {
    let (bot, asked) = (TestApp::new().in_direct_message(), clock::now());
    let answer = bot.ask("/rally time marches:Frostbite 0:42, Yak 1:10 arrive:14:05:00");
    let arrival = times(&answer.json, "arrive_at")[0];
    assert!(arrival % DAY == 14 * 3600 + 300 && (asked..=clock::now() + DAY).contains(&arrival));
    assert_eq!(times(&answer.json, "arrive_at"), [arrival, arrival + 1]);
    assert_eq!(
        times(&answer.json, "launch_at"),
        [arrival - 342, arrival - 369]
    );
    assert!(
        answer.text.contains("Yak 13:58:51, Frostbite 13:59:18"),
        "{}",
        answer.text
    );

    let other = bot.ask("/rally time marches:A 0:42, B 1:10 arrive:00:00:30 UTC gather:1 gap:3s");
    assert!(
        other.text.contains("B 23:58:23, A 23:58:48"),
        "{}",
        other.text
    );
    assert!(
        bot.ask("/rally time marches:A 0:42 arrive:in 2m")
            .text
            .contains("Too late")
    );
}

#[test]
fn reinforcements_land_just_after_the_hit() {
    let (bot, asked) = (TestApp::new(), clock::now());
    let answer = bot.ask("/rally incoming lands:3:12 marches:Frostbite 0:42, Yak 4:10 after:2s");
    let arrival = times(&answer.json, "arrive_at")[0];
    assert!((asked + 194..=clock::now() + 194).contains(&arrival));
    assert_eq!(
        times(&answer.json, "launch_at"),
        [arrival - 42, arrival - 250]
    );
    assert!(
        answer.text.contains("0:40 Frostbite") && answer.text.contains("send at once: Yak"),
        "{}",
        answer.text
    );
}

#[test]
fn march_times_are_read_however_they_are_typed() {
    let bot = TestApp::new();
    for typed in [
        "Big Yak 1:10, Ada 0:42",
        "Big Yak 1:10 Ada 0:42",
        "Big Yak 00:01:10; Ada 42",
        "Big Yak=1m10s, Ada: 42s",
        "Big Yak 1 min 10 sec, Ada - 42 S",
        "Big Yak (1:10), Ada 0:42,",
        "Big Yak １：１０，Ada 42초",
        "Big Yak 1분 10초, Ada 0:42",
    ] {
        let answer = bot.json(&format!("/rally time arrive:10분 후 marches:{typed}"));
        assert_eq!(
            each(&answer["launches"], "name"),
            ["Big Yak", "Ada"],
            "{typed}"
        );
        assert_eq!(times(&answer, "march_s"), [70, 42], "{typed}");
    }
    for (options, cause) in [
        ("marches:Yak 1:70 arrive:14:05", "1:70"),
        ("marches:Yak 1.10 arrive:14:05", "1.10"),
        ("marches:Yak 2:00:00 arrive:14:05", "60 minutes"),
        ("marches:0:42 arrive:14:05", "Frostbite 0:42"),
        ("marches:00:01:10 arrive:14:05", "Frostbite 0:42"),
        ("marches:Yak arrive:14:05", "No march time"),
        ("marches:, arrive:14:05", "not 0"),
        ("marches:Yak 0:42 arrive:25:00", "14:05:00"),
        ("marches:Yak 0:42 arrive:1405", "14:05:00"),
        ("marches:Yak 0:42 arrive:<t:1000>", "14:05:00"),
        ("marches:Yak 0:42 arrive:14:05 gap:soon", "soon"),
    ] {
        assert!(
            bot.refusal(&format!("/rally time {options}"))
                .contains(cause),
            "{options}"
        );
    }
}

#[test]
fn saved_times_belong_to_a_member_and_a_target() {
    let bot = alliance(3);
    bot.ask("/rally marches times:Chief 1 0:42, Chief 2 1:10");
    bot.ask("/rally marches times:Chief 1 20s target:Castle");
    let marches = |options: &str| {
        times(
            &bot.json(&format!("/rally time arrive:14:05 {options}")),
            "march_s",
        )
    };
    assert_eq!(marches("marches:chief 2, Chief 1, Guest 0:05"), [70, 42, 5]);
    assert_eq!(marches("marches:Chief 1 target:castle"), [20]);
    assert!(
        bot.refusal("/rally time arrive:14:05 marches:Chief 3")
            .contains("“Chief 3”")
    );
    assert_eq!(bot.complete("/rally marches target:c"), ["Castle"]);
    assert!(items(&bot.in_guild(7).json("/rally marches")["marches"]).is_empty());

    bot.ask("/roster link member:Chief 2 user:2");
    let member = bot.as_member(2);
    assert!(
        member
            .refusal("/rally marches times:Chief 2 0:01, Chief 1 0:01")
            .contains("officer")
    );
    member.ask("/rally marches times:Chief 2 0:55");
    assert_eq!(marches("marches:Chief 1, Chief 2"), [42, 55]);
    assert_eq!(
        each(
            &bot.json("/rally marches times:Chief 1 -")["marches"],
            "name"
        ),
        ["Chief 2"]
    );
    bot.ask("/settings forget confirm:true");
    assert!(bot.sql("SELECT target FROM march_times").is_empty());
}
