//! Answers, links, attendance and erasure.

use serde_json::json;
use theorycrab::internals::bot::sheets;

use super::channel::{Channel, create, in_channel};
use crate::harness::{TestApp, language, roster_sheet};
use crate::limits::items;

fn with_roster(members: usize) -> (TestApp, Channel) {
    let (bot, channel) = in_channel();
    let sheet = bot.file("roster.csv", roster_sheet(members));
    bot.ask(&format!("/roster import file:{sheet} confirm:true"));
    (bot, channel)
}

#[test]
fn an_unlinked_press_counts_at_once_and_an_officer_approves_the_links_together() {
    let (bot, channel) = with_roster(100);
    create(&bot, "name:Castle when:in 2h");
    let signup = channel.deliver().remove(0).answer;
    assert!(signup.description().contains("No answer (100)"));
    for (user, label, name) in [(11, "In", "Chief 1"), (12, "Maybe", "Chief 99")] {
        let member = bot.as_member(user);
        let pressed = member.press(&signup, label).unwrap();
        assert!(pressed.reply.private);
        let choices = pressed.controls().flat_map(|own| items(&own["options"]));
        let choice = choices
            .into_iter()
            .find(|own| own["label"] == name)
            .unwrap();
        member
            .pick(&pressed, choice["value"].as_str().unwrap())
            .unwrap();
    }
    let typist = bot.as_member(13);
    let form = typist
        .press(&typist.press(&signup, "Out").unwrap(), "Type")
        .unwrap();
    typist.submit(&form, &[("member", "chief 50")]).unwrap();
    let shown = bot.json("/event show name:Castle");
    assert_eq!(
        shown["signups"][0],
        json!({ "user": "11", "member": null, "answer": "in" })
    );
    assert_eq!(items(&shown["unanswered"]).len(), 97);

    let signup = channel.deliver().remove(0).answer;
    assert!(bot.as_member(11).press(&signup, "Link requests").is_err());
    bot.press(&bot.press(&signup, "Link requests").unwrap(), "Approve")
        .unwrap();
    let expected = json!([
        { "user": "11", "member": "Chief 1", "answer": "in" },
        { "user": "12", "member": "Chief 99", "answer": "maybe" },
        { "user": "13", "member": "Chief 50", "answer": "out" },
    ]);
    assert_eq!(bot.json("/event show name:Castle")["signups"], expected);
    let posted = channel.deliver();
    assert_eq!((posted.len(), posted[0].edits), (1, 2));
    assert!(
        posted[0]
            .answer
            .description()
            .contains("**In (1):** Chief 1")
    );
}

#[test]
fn a_press_that_changes_nothing_costs_no_edit() {
    let (bot, channel) = in_channel();
    create(&bot, "name:Castle when:in 2h");
    let signup = channel.deliver().remove(0).answer;
    for (label, edits) in [("In", 1), ("In", 1), ("Out", 2)] {
        bot.press(&signup, label).unwrap();
        assert_eq!(channel.deliver()[0].edits, edits);
    }
    assert_eq!(items(&bot.json("/event show Castle")["signups"]).len(), 1);
}

#[test]
fn a_post_is_in_the_servers_language_and_a_button_shows_it_in_the_readers() {
    let (bot, channel) = in_channel();
    let officer = bot.speaking(language("fr"));
    let officer = officer.with(|caller| caller.guild_locale = Some(language("en")));
    create(&officer, "name:Castle when:in 2h");
    assert!(channel.deliver()[0].answer.description().contains("Starts"));
    bot.ask("/settings language value:ko");
    create(&officer, "name:Keep when:in 2h");
    let signup = channel.deliver().remove(1).answer;
    assert!(signup.description().contains("시작"));
    let reader = bot.as_member(2).speaking(language("fr"));
    let own = reader.press(&signup, "내 언어").unwrap();
    assert!(
        own.reply.private && own.text.contains("Début"),
        "{}",
        own.text
    );
    reader.press(&own, "Présent").unwrap();
    assert_eq!(bot.json("/event show Keep")["signups"][0]["answer"], "in");
}

#[test]
fn attendance_shows_and_exports_each_occurrence_that_was_held() {
    let (bot, channel) = with_roster(2);
    bot.ask("/roster link member:Chief 2 user:12");
    let start = create(&bot, "name:Castle when:in 2h every:1d");
    let answer = |user: u64, answer: &str| {
        let member = bot
            .as_member(user)
            .with(|caller| caller.name = "=Guest".into());
        member.ask(&format!("/event answer name:Castle answer:{answer}"));
    };
    answer(12, "in");
    answer(13, "maybe");
    channel.deliver_at(start);
    answer(12, "in");
    bot.ask("/event skip name:Castle");
    answer(12, "out");

    let shown = bot.ask("/event attendance name:Castle");
    let rows = json!([
        { "user": "12", "member": "Chief 2", "name": "Chief 2", "answers": ["in", "out"] },
        { "user": "13", "member": null, "name": "=Guest", "answers": ["maybe", null] },
        { "user": null, "member": "Chief 1", "name": "Chief 1", "answers": [null, null] },
    ]);
    assert_eq!(shown.json["rows"], rows);
    assert!(shown.text.contains("1 +- Chief 2"), "{}", shown.text);
    assert_eq!(
        bot.json("/event attendance last:1")["rows"][0]["answers"],
        json!(["out"])
    );
    for format in ["xlsx", "csv"] {
        let file = bot.press(&shown, format).unwrap().reply.files.remove(0);
        let sheet = sheets::read(&file.bytes, "us").unwrap().remove(0);
        assert_eq!(sheet.rows[1], ["Chief 2", "12", "1", "0", "1", "In", "Out"]);
        assert_eq!(sheet.cell(2, 0), "=Guest");
    }
}

#[test]
fn a_user_who_asks_is_erased_from_the_answers_and_from_the_posts() {
    let (bot, channel) = in_channel();
    let start = create(&bot, "name:Castle when:in 2h every:1d remind:none");
    let member = bot
        .as_member(2)
        .with(|caller| caller.name = "Secret".into());
    member.press(&channel.deliver()[0].answer, "In").unwrap();
    assert!(channel.deliver()[0].answer.text.contains("Secret"));
    member
        .press(&channel.deliver_at(start)[1].answer, "In")
        .unwrap();
    assert!(channel.deliver()[1].answer.text.contains("Secret"));

    member.in_direct_message().ask("/me forget confirm:true");
    assert!(bot.sql("SELECT name FROM event_signups").is_empty());
    assert!(
        channel
            .deliver()
            .iter()
            .all(|post| !post.answer.text.contains("Secret"))
    );
    assert_eq!(
        bot.fork().json("/event list")["events"][0]["name"],
        "Castle"
    );
    bot.ask("/settings forget confirm:true");
    for table in ["events", "event_occurrences", "event_posts"] {
        assert!(bot.sql(&format!("SELECT 'row' FROM {table}")).is_empty());
    }
}
