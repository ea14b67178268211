//! How long the roster's commands hold the answering thread at the stated limits.
//!
//! `cargo test --release roster::holds -- --ignored --nocapture` prints it.

use std::future::poll_fn;
use std::pin::pin;
use std::time::{Duration, Instant};

use itertools::Itertools;
use theorycrab::internals::bot::discord::message::Message;
use theorycrab::internals::bot::terminal;
use theorycrab::internals::games::wos::pack::Wos;
use theorycrab::internals::guild::roster::store::MAX_MEMBERS;

use crate::harness::TestApp;

/// The longest stretch without a pause while a line is answered and drawn, and whether it was answered.
fn longest_hold(bot: &TestApp, line: &str) -> (Duration, bool) {
    let (mut call, mut longest) = (bot.call(), Duration::ZERO);
    let mut answer = pin!(async {
        let (request, reply) = terminal::ask(&mut call, line).await.ok()?;
        Some(Message::of(&call, &request, reply).await)
    });
    let answer = bot.runtime.block_on(poll_fn(|context| {
        let start = Instant::now();
        let state = answer.as_mut().poll(context);
        longest = longest.max(start.elapsed());
        state
    }));
    (longest, answer.is_some())
}

#[test]
#[ignore = "a measurement"]
fn at_the_limits() {
    // Discord's users get no JSON, which takes time to build.
    let bot = TestApp::new().with(|caller| caller.local = false);
    let pack = bot.app.packs.get::<Wos>().unwrap();
    let sheet = |name: &str, header: String, cells: String, rows: usize| {
        let rows = (0..rows).map(|n| format!("Chief {n},{},{cells}", 5_000 + n));
        bot.file(name, format!("Name,ID,{header}\n{}", rows.format("\n")))
    };
    let [first, second] = [4, 5].map(|level| {
        let header = pack
            .heroes
            .iter()
            .map(|hero| format!("{0} stars,{0} skill", hero.id));
        let cells = vec![format!("5,{level}"); pack.heroes.len()].join(",");
        sheet(
            &format!("{level}.csv"),
            header.format(",").to_string(),
            cells,
            MAX_MEMBERS,
        )
    });
    let [teams, too_many] = [MAX_MEMBERS, 10_000]
        .map(|rows| sheet(&format!("{rows}.csv"), "Power".into(), "41200".into(), rows));
    let everyone = (5_000..5_000 + MAX_MEMBERS).join(",");
    // The first request loads the wording and the packs.
    bot.ask("/roster show");
    bot.ask("/solgard ranking");
    for (line, is_answered) in [
        (format!("/roster import file:{first} confirm:true"), true),
        (format!("/roster import file:{second}"), true),
        (format!("/roster import file:{second} confirm:true"), true),
        ("/roster history change:2".into(), true),
        ("/roster undo".into(), true),
        ("/roster show".into(), true),
        ("/roster show member:Nobody".into(), false),
        ("/roster who Jessie".into(), true),
        ("/roster export".into(), true),
        ("/roster set member:5001 hero:Jessie skill:1".into(), true),
        (format!("/roster move members:{everyone} to:Main"), true),
        (format!("/solgard import file:{teams}"), true),
        (format!("/solgard import file:{too_many}"), false),
        ("/solgard export".into(), true),
        (format!("/roster remove members:{everyone}"), true),
        ("/me forget confirm:true".into(), true),
    ] {
        let (hold, answered) = longest_hold(&bot, &line);
        assert_eq!(answered, is_answered, "{line}");
        let words = line.split(' ').map(|word| word.split(':').next().unwrap());
        println!("{:7.1} ms  {}", hold.as_secs_f64() * 1e3, words.format(" "));
    }
}
