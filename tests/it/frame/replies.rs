//! Replies as Discord gets them.

use crate::harness::language;
use proptest::prelude::*;
use serde_json::Value;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::i18n::Lang;
use theorycrab::internals::bot::reply::{Button, Column, Reply, Select, Style, Suggestion, Table};
use theorycrab::internals::bot::request::Request;
use theorycrab::internals::util::markup;

use crate::harness::{TestApp, seeded};
use crate::limits;

fn draw(bot: &TestApp, reply: Reply, page: Option<usize>) -> Value {
    let request = Request {
        command: "help".into(),
        page,
        ..Request::default()
    };
    let message = serde_json::to_value(bot.runtime.block_on(Message::of(
        &bot.call(),
        &request,
        reply,
    )))
    .unwrap();
    limits::check_message(&message);
    message
}

#[test]
fn users_text_shows_as_typed_while_our_wording_keeps_its_emphasis() {
    let shown =
        |name: &str| markup::markdown(&Lang::EN.text("language-own", &[("language", name.into())]));
    for (name, escaped) in [
        ("**BIG**bear", r"\*\*BIG\*\*bear"),
        ("@everyone <@1>", r"\@everyone \<\@1>"),
        ("`a` __b__ JTL_009", r"\`a\` \_\_b\_\_ JTL_009"),
        ("[x](y)||z||", r"\[x](y)\|\|z\|\|"),
        ("\u{202e}ذئب الثلج", "ذئب الثلج\u{200e}"),
    ] {
        assert_eq!(
            shown(name),
            format!("Your language is now **{escaped}**, in every server.")
        );
    }
}

#[test]
fn numbers_round_half_up_in_each_languages_style() {
    assert_eq!(Lang::EN.decimal(1.3 * 1.125, 3), "1.463");
    assert_eq!(Lang::EN.decimal(1.005, 2), "1.01");
    assert_eq!(language("fr").decimal(-12345.678, 1), "-12\u{a0}345,7");
    assert_eq!(
        (
            language("ko").integer(1_000_000),
            Lang::EN.signed(-0.001, 1)
        ),
        ("1,000,000".into(), "+0.0".into())
    );
}

#[test]
fn a_long_table_is_paged_and_a_page_past_the_end_shows_the_last() {
    let bot = TestApp::new();
    let rows = (1..=25).map(|number| [number.to_string(), "이름".into()]);
    let reply = Reply::new("Title").table(
        Table::new([Column::right("#"), Column::left("Name")])
            .rows(rows)
            .paged(12),
    );
    let message = draw(&bot, reply, Some(7));
    assert_eq!(
        message["embeds"][0]["description"],
        "```\n # Name\n25 이름\n```"
    );
    let buttons: Vec<_> = limits::controls(&message)
        .map(|button| {
            (
                button["label"].as_str().unwrap(),
                button["disabled"] == true,
            )
        })
        .collect();
    assert_eq!(
        buttons,
        [("Previous", false), ("3/3", true), ("Next", true)]
    );
}

#[test]
fn no_reply_can_break_a_limit() {
    let bot = TestApp::new();
    let text = (
        "[a가😀`*_|\\\\ \n<@#\u{202e}ذ]{0,12}",
        prop_oneof![4 => 1..3usize, 1 => 1..700usize],
    )
        .prop_map(|(text, times)| text.repeat(times));
    proptest!(seeded(40), |(texts in prop::collection::vec(text, 1..30), columns in 1..6usize)| {
        let request = |text: &String| Request { command: "help".into(), options: [("command".into(), text.as_str().into())].into_iter().collect(), page: None };
        let first = &texts[0];
        let reply = Reply::new(format!("T{first}"))
            .heading(first)
            .table(Table::new((0..columns).map(|_| Column::right(first))).rows(texts.chunks(columns).map(<[String]>::to_vec)))
            .lines(texts.clone())
            .paste(first)
            .footer(first)
            .select(Select { prompt: first.clone(), request: request(first), option: "command", choices: texts.iter().map(Suggestion::of).collect() })
            .buttons(texts.iter().map(|text| Button { label: text.clone(), request: request(text), style: Style::Plain }));
        draw(&bot, reply, None);
    });
}

#[test]
fn a_name_makes_no_link_list_or_heading() {
    for (name, shown) in [
        ("https://example.invalid/a", r"https\://example.invalid/a"),
        ("1. one", r"1\. one"),
        ("x\n 12. one", "x\n 12\\. one"),
        ("  - one", r"  \- one"),
        ("1.5 times 2. Then 14:05", "1.5 times 2. Then 14:05"),
    ] {
        assert_eq!(markup::markdown(name), shown);
    }
}
