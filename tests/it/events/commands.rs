//! Creating and changing events, and the first steps in the help.

use serde_json::json;
use theorycrab::internals::util::clock::{self, DAY};

use super::channel::{Channel, create, in_channel};
use crate::harness::{TestApp, roster_sheet};
use crate::limits::items;

#[test]
fn an_event_made_at_the_terminal_gives_its_json_and_posts_nothing() {
    let bot = TestApp::new();
    let created = bot.ask("/event create name:Bear Trap when:in 2h every:48h");
    let starts_at = created.json["starts_at"].as_i64().unwrap();
    assert!((starts_at - clock::now() - 7200).abs() < 60);
    assert_eq!(created.json["name"], "Bear Trap");
    assert_eq!(created.json["every_s"], 2 * DAY);
    assert_eq!(created.json["reminders_s"], json!([1800, 300]));
    let shown = created.description();
    assert!(shown.contains(&format!("<t:{starts_at}:")) && shown.contains("UTC"));
    assert_eq!(bot.json("/event show name:bear trap")["signups"], json!([]));
    assert!(
        Channel::new(&bot)
            .deliver_at(starts_at * 1000 - 1)
            .is_empty()
    );
}

#[test]
fn bad_input_gets_an_example_and_stores_nothing() {
    let (bot, _) = in_channel();
    for (options, expected) in [
        ("when:soonish", "sat 14:00"),
        ("when:2020-01-01 10:00", "sat 14:00"),
        ("when:14:00 Mars/Olympus", "Europe/Paris"),
        ("when:in 2h every:30m", "48h"),
        ("when:in 2h remind:1,2,3,4,5,6", "30m,5m,0"),
        ("when:in 2h every:1h remind:1h", "remind:30m,5m"),
        ("when:in 2h role:100", "everyone"),
        ("when:in 2h roster:Nobody", "Nobody"),
    ] {
        let refusal = bot.refusal(&format!("/event create name:X {options}"));
        assert!(refusal.contains(expected), "{options}: {refusal}");
    }
    assert_eq!(bot.json("/event list")["events"], json!([]));
}

#[test]
fn the_bots_permissions_are_checked_when_the_event_is_made() {
    let (view, send, embed, everyone, threads) = (1 << 10, 1 << 11, 1 << 14, 1 << 17, 1 << 38);
    let (bot, _) = in_channel();
    let with = |held: u64, in_thread: bool| {
        bot.with(|caller| {
            (caller.bot_permissions, caller.in_thread) = (Some(held), in_thread);
            caller.unmentionable_roles = vec![55];
        })
    };
    let line = "/event create name:X when:in 2h";
    let refusal = with(view | threads, false).refusal(line);
    assert!(refusal.contains("Send Messages, Embed Links"), "{refusal}");
    assert!(
        with(view | send | embed, true)
            .refusal(line)
            .contains("in Threads")
    );
    let line = "/event create name:X when:in 2h role:55";
    assert!(
        with(view | send | embed, false)
            .refusal(line)
            .contains("may not ping")
    );
    with(view | threads | embed | everyone, true).ask(line);
}

#[test]
fn only_officers_change_events_and_no_guild_sees_anothers() {
    let (bot, channel) = in_channel();
    create(&bot, "name:Castle when:in 2h every:1w");
    for line in [
        "edit name:Castle when:in 3h",
        "skip Castle",
        "cancel Castle",
        "create name:Y when:in 2h",
    ] {
        let refusal = bot.as_member(2).refusal(&format!("/event {line}"));
        assert!(refusal.contains("officers"), "{line}");
    }
    let (other, signup) = (bot.in_guild(101), channel.deliver().remove(0));
    create(&other, "name:Other when:in 2h");
    other.refusal("/event show name:Castle");
    assert!(other.press(&signup.answer, "In").is_err());
    assert_eq!(other.complete("/event show name:"), ["Other"]);
}

#[test]
fn skipping_and_cancelling_stop_the_reminders_and_mark_the_signup() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Castle when:in 2h every:2d");
    let first = channel.deliver().remove(0);
    let next = bot.json("/event skip name:Castle")["starts_at"].clone();
    assert_eq!(next, start / 1000 + 2 * DAY);
    let refusal = bot.press(&first.answer, "In").unwrap_err();
    assert!(refusal.contains("skipped"), "{refusal}");
    let posted = channel.deliver_at(start - 1);
    assert_eq!(posted.len(), 2);
    assert!(posted[0].answer.description().contains("Cancelled"));

    bot.ask("/event cancel name:Castle");
    let posted = channel.deliver_at(start + 2 * DAY * 1000 - 1);
    assert_eq!(posted.len(), 2);
    assert!(posted[1].answer.description().contains("Cancelled"));
    assert_eq!(bot.json("/event list")["events"], json!([]));
    create(&bot, "name:Castle when:in 2h");
    assert!(bot.press(&posted[1].answer, "My language").is_ok());
    assert!(
        bot.refusal("/event skip name:Castle")
            .contains("does not repeat")
    );
}

#[test]
fn moving_an_event_keeps_its_signups_and_moves_its_reminders() {
    let (bot, channel) = in_channel();
    let old = create(&bot, "name:Castle when:in 2h remind:10m");
    bot.press(&channel.deliver()[0].answer, "In").unwrap();
    let edited = bot.json("/event edit name:Castle when:in 5h rename:Keep");
    let new = edited["starts_at"].as_i64().unwrap();
    let posted = channel.deliver_at(old - 1);
    assert_eq!(posted.len(), 1);
    assert!(
        posted[0]
            .answer
            .description()
            .contains(&format!("<t:{new}:"))
    );
    assert_eq!(items(&bot.json("/event show Keep")["signups"]).len(), 1);
    assert_eq!(
        channel.deliver_at((new - 600) * 1000)[1].title(),
        "Reminder: Keep"
    );
}

#[test]
fn a_stale_button_changes_nothing() {
    let (bot, channel) = in_channel();
    create(&bot, "name:Castle when:in 2h");
    let signup = channel.deliver().remove(0);
    let version = "/event change name:Castle version:1 every:2d";
    bot.ask("/event edit name:Castle every:1w");
    assert!(bot.refusal(version).contains("changed since"));
    bot.ask("/settings forget confirm:true");
    create(&bot, "name:Castle when:in 2h");
    assert!(
        bot.press(&signup.answer, "In")
            .unwrap_err()
            .contains("no longer")
    );
}

#[test]
fn a_guild_has_a_limit_of_events() {
    let bot = TestApp::new();
    for number in 0..25 {
        create(&bot, &format!("name:Event {number} when:in 2h every:2w"));
    }
    assert!(
        bot.refusal("/event create name:More when:in 2h")
            .contains("25")
    );
    assert!(bot.ask("/event list").description().contains("Event 24"));
    bot.ask("/event cancel name:Event 3");
    assert!(
        bot.refusal("/event create name:event 4 when:in 2h")
            .contains("already")
    );
    create(&bot, "name:More when:in 2h");
}

#[test]
fn the_help_walks_an_officer_through_the_setup() {
    let (bot, _) = in_channel();
    let marked = |mark: &str| {
        let text = bot.ask("/help").text;
        let lines = text.lines().filter(|line| line.starts_with(mark));
        lines.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(marked("✅"), "");
    assert!(marked("➡").contains("/settings officer-role"));
    bot.ask("/settings officer-role role:77");
    let sheet = bot.file("roster.csv", roster_sheet(3));
    bot.ask(&format!("/roster import file:{sheet} confirm:true"));
    assert!(marked("✅").contains("/roster import") && !marked("✅").contains("/event create"));
    create(&bot, "name:Castle when:in 2h");
    assert!(marked("✅").contains("/event create"));
    assert!(!bot.as_member(2).ask("/help").text.contains('✅'));
}
