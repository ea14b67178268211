//! Saving armies from battle reports.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::harness::{TestApp, seeded};

const SAVE: &str = "/battle army name:Main troops:500/200/300 tier:T6 stats:100/100/50/50";
const FORM: [(&str, &str); 5] = [
    ("troops", "480,000 / 40,000 / 480,000"),
    ("tier", "T11 FC8 / T10 FC8 / T11 FC9"),
    (
        "stats",
        "+1250.5% +1180% +905.25% +890%\n1210 1150.4 880 871\n1302.8 1201 930 902.5",
    ),
    ("leaders", "Alonso, Mia 5/4/3, Jeronimo"),
    ("joiners", "Jessie, Jessie, Seo-yoon"),
];

fn army(bot: &TestApp, name: &str) -> Value {
    bot.json(&format!("/battle army name:{name}"))["army"].take()
}

#[test]
fn a_form_saves_an_army_that_outlives_the_bot() {
    let bot = TestApp::new();
    bot.submit(&bot.ask("/battle army name:Main"), &FORM)
        .unwrap();
    let saved = army(&bot.restarted(), "MAIN");
    assert_eq!(
        saved["troops"][1],
        json!({ "class": "l", "tier": 10, "crystal": 8, "count": 40_000 })
    );
    assert_eq!(saved["stats"][0], json!([1250.5, 1180.0, 905.25, 890.0]));
    assert_eq!(saved["stats"][2][3], 902.5);
    assert_eq!(
        saved["leaders"][1],
        json!({ "hero": "mia", "levels": [5, 4, 3] })
    );
    assert_eq!(saved["joiners"], json!(["jessie", "jessie", "seoyoon"]));
}

#[test]
fn editing_keeps_what_is_not_changed_and_deleting_can_be_undone() {
    let bot = TestApp::new();
    let saved = bot
        .submit(&bot.ask("/battle army name:Main"), &FORM)
        .unwrap();
    let mut expected = saved.json["army"].clone();
    let form = bot.press(&saved, "Edit").unwrap();
    let fields = &form.reply.form.as_ref().unwrap().fields;
    let mut untouched: Vec<_> = fields
        .iter()
        .map(|field| (field.option, field.value.as_deref().unwrap()))
        .collect();
    assert_eq!(
        bot.submit(&form, &untouched).unwrap().json["army"],
        expected
    );

    untouched[4].1 = "";
    expected["joiners"] = json!([]);
    assert_eq!(
        bot.submit(&form, &untouched).unwrap().json["army"],
        expected
    );
    expected["joiners"] = json!(["patrick"]);
    let saved = bot.ask("/battle army name:Main joiners:Patrick");
    assert_eq!(saved.json["army"], expected);

    let deleted = bot.press(&saved, "Delete").unwrap();
    assert_eq!(bot.json("/battle armies")["armies"], json!([]));
    bot.press(&deleted, "Undo").unwrap();
    assert_eq!(army(&bot, "Main"), expected);
}

#[test]
fn undo_gives_a_deleted_army_back_to_its_owner_whoever_presses() {
    let bot = TestApp::new();
    let (owner, other) = (bot.as_member(2), bot.as_member(3));
    let deleted = bot.press(&owner.ask(SAVE), "Delete").unwrap();
    assert!(
        bot.in_guild(7)
            .press(&deleted, "Undo")
            .unwrap_err()
            .contains("no longer kept")
    );
    other.press(&deleted, "Undo").unwrap();
    assert!(
        other
            .refusal("/battle army name:Main tier:7")
            .contains("Someone else")
    );
    let deleted = owner
        .press(&owner.ask("/battle army name:Main tier:7"), "Delete")
        .unwrap();
    owner.ask("/me forget confirm:true");
    assert!(
        bot.press(&deleted, "Undo")
            .unwrap_err()
            .contains("no longer kept")
    );
}

#[test]
fn a_stale_button_or_form_changes_nothing_and_says_what_happened() {
    let bot = TestApp::new();
    let blank = bot.ask("/battle army name:Main");
    let saved = bot.ask(SAVE);
    let form = bot.press(&saved, "Edit").unwrap();
    let newer = bot.as_officer(2).json("/battle army name:Main tier:9")["army"].take();
    let stale = [
        bot.press(&saved, "Delete"),
        bot.submit(&blank, &FORM),
        bot.submit(&form, &FORM),
    ];
    let stale = stale.map(Result::unwrap);
    for answer in &stale {
        assert!(answer.text.contains("saved again"), "{}", answer.text);
    }
    assert_eq!(army(&bot, "Main"), newer);

    let again = bot.press(&stale[2], "Open what I typed").unwrap();
    assert_eq!(
        again.reply.form.as_ref().unwrap().fields[1]
            .value
            .as_deref(),
        Some(FORM[1].1)
    );
    let mine = bot.submit(&again, &FORM).unwrap();
    assert_eq!(mine.json["army"]["troops"][0]["tier"], 11);

    let deleted = bot.press(&mine, "Delete").unwrap();
    assert!(
        bot.submit(&again, &FORM)
            .unwrap()
            .text
            .contains("was deleted")
    );
    let another = bot.json(SAVE)["army"].take();
    assert!(
        bot.press(&deleted, "Undo")
            .unwrap_err()
            .contains("nothing changed")
    );
    assert_eq!(army(&bot, "Main"), another);
}

#[test]
fn a_slip_in_the_form_loses_nothing() {
    let bot = TestApp::new().with(|caller| caller.local = false);
    let mut typed = FORM;
    typed[1].1 = "T13";
    let refused = bot
        .submit(&bot.ask("/battle army name:Main"), &typed)
        .unwrap();
    assert!(
        refused.reply.private && refused.text.contains("Tier 13"),
        "{}",
        refused.text
    );
    let fields = bot
        .press(&refused, "Fix")
        .unwrap()
        .reply
        .form
        .unwrap()
        .fields;
    let kept: Vec<_> = fields
        .iter()
        .map(|field| (field.option, field.value.as_deref().unwrap()))
        .collect();
    assert_eq!(kept, typed);
    assert!(bot.ask("/battle armies").text.contains("None yet"));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let bot = TestApp::new();
    let clean =
        bot.json("/battle army name:A troops:1200000/40000/0 tier:10 5 stats:1250.5/1000/905/890")
            ["army"]
            .take();
    for change in [
        "troops:1.2M/40k/0",
        "troops:1,2m 40K 0",
        "troops:120만, 4만, 0",
        "troops:1 200 000 / 40 000 / 0",
        "tier:t10fc5",
        "tier:10/5",
        "tier:10티어 불의 수정 5",
        "tier:T10 FC5, T10 FC5, T10 FC5",
        "stats:1250,5 1000 905 890",
        "stats:1 250,5 % / 1 000 % / 905 % / 890 %",
        "stats:+1,250.50%, +1,000%, +905%, +890%",
        "stats:1250.5,1000,905,890",
        "stats:1250.5,1000,905,890 1250.5,1000,905,890 1250.5,1000,905,890",
    ] {
        assert_eq!(
            bot.json(&format!("/battle army name:A {change}"))["army"],
            clean,
            "{change}"
        );
    }
}

#[test]
fn bad_numbers_are_refused_with_the_cause_and_change_nothing() {
    let bot = TestApp::new();
    let before = bot.json(SAVE)["army"].take();
    for (change, cause) in [
        ("troops:0/0/0", "no troops"),
        ("troops:5/-1/5", "negative"),
        ("troops:5/5", "wrong count"),
        ("troops:99999999999/1/1", "at most 100,000,000"),
        ("tier:13", "Tier 13 cannot be simulated"),
        ("tier:T10 FC11", "crystal level 11"),
        ("tier:10.5", "not a tier"),
        ("stats:100/-5/50/50", "negative"),
        ("stats:100/NaN/50/50", "“NaN” is not a number"),
        ("stats:100/inf/50/50", "not a number"),
        ("stats:1/2/3/4/5", "numbers: 5"),
        ("stats:1/2/3/999999", "from 0 to 100,000"),
        ("leaders:Mia 6", "skill level 6"),
        ("leaders:Mia 5/5/5/5", "up to three"),
        ("leaders:Jeronimo, Natalia", "Natalia"),
        ("joiners:Mia, Mia, Mia, Mia, Mia", "Only 4"),
    ] {
        let error = bot.refusal(&format!("/battle army name:Main {change}"));
        assert!(error.contains(cause), "{change}: {error}");
    }
    assert_eq!(army(&bot, "Main"), before);
}

#[test]
fn only_its_owner_or_an_officer_changes_an_army_and_other_guilds_never_see_it() {
    let bot = TestApp::new();
    let (owner, other) = (bot.as_member(2), bot.as_member(3));
    let saved = owner.ask(SAVE);
    assert!(
        other
            .refusal("/battle army name:main tier:7")
            .contains("Someone else")
    );
    assert!(
        other
            .press(&saved, "Delete")
            .unwrap_err()
            .contains("Someone else")
    );
    assert_eq!(army(&other, "Main"), saved.json["army"]);
    assert_eq!(other.complete("/battle fight army:mai")[0], "Main");

    let stranger = bot.in_guild(7);
    assert_eq!(stranger.json("/battle armies")["armies"], json!([]));
    assert!(
        stranger
            .press(&saved, "Delete")
            .unwrap_err()
            .contains("No army")
    );

    bot.ask("/battle army name:Main tier:7");
    assert_eq!(
        owner.json("/battle army name:Main troops:1/2/3")["army"]["troops"][0]["tier"],
        7
    );
}

#[test]
fn a_member_cannot_fill_the_list_and_can_have_their_armies_forgotten() {
    let bot = TestApp::new();
    let member = bot.as_member(2);
    for number in 0..50 {
        member.ask(&SAVE.replace("Main", &format!("Army {number}")));
    }
    assert!(member.refusal(SAVE).contains("limit"));
    member.ask("/battle army name:Army 7 tier:8");
    bot.ask(SAVE);
    assert_eq!(
        bot.json("/battle armies")["armies"]
            .as_array()
            .unwrap()
            .len(),
        51
    );
    member.ask("/me forget confirm:true");
    assert_eq!(
        bot.json("/battle armies")["armies"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn no_text_in_a_field_makes_the_bot_fail() {
    let bot = TestApp::new();
    let form = bot.ask("/battle army name:Main");
    proptest!(seeded(200), |(field in 0..5usize, text in "(Mia|FC|[-0-9 ,./%kmT()만\n]|\\PC){0,12}")| {
        let mut typed = FORM;
        typed[field].1 = &text;
        // The harness fails the test on anything but an answer or a refusal.
        if let Err(error) = bot.submit(&form, &typed) {
            prop_assert!(!error.is_empty());
        }
    });
}

#[test]
fn only_an_officers_army_may_take_a_rallys_name() {
    let bot = TestApp::new();
    bot.ask("/rally save name:main leaders:Jeronimo,Mia,Alonso");
    assert!(bot.as_member(2).refusal(SAVE).contains("is a saved rally"));
    bot.ask(SAVE);
}

#[test]
fn no_joiners_are_assumed_against_a_saved_army_that_has_none() {
    let bot = TestApp::new();
    let enemy_joiners = || {
        let fight = bot.json("/battle fight army:Main enemy:Logan,Philly,Zinman runs:16");
        fight["enemy"]["joiners"].as_array().unwrap().len()
    };
    bot.ask(SAVE);
    assert_eq!(enemy_joiners(), 0);
    bot.ask("/battle army name:Main joiners:Jessie");
    assert_eq!(enemy_joiners(), 4);
}
