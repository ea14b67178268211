//! A game is one value: a toy one reaches help, about, settings and erasure with no other change.

use std::sync::Mutex;

use serde_json::{Map, json};
use theorycrab::internals::bot::app::game::{Area, Game};
use theorycrab::internals::bot::app::{App, Handler};
use theorycrab::internals::bot::discord::definition::{group, slash_command};
use theorycrab::internals::bot::reply::Reply;
use theorycrab::internals::{games, guild};

use crate::harness::{GUILD, TestApp};

static FORGOTTEN: Mutex<Vec<(u64, Option<u64>)>> = Mutex::new(Vec::new());

/// A real game brings its own wording. This one borrows that of a game which is left out here.
const TOY: Game = Game {
    settings: Some(|_| {
        (
            "Dice have six sides".into(),
            Map::from_iter([("sides".into(), json!(6))]),
        )
    }),
    forget_user: Some(|_, user, guild| {
        FORGOTTEN.lock().unwrap().push((user, guild));
        Box::pin(async { Ok(()) })
    }),
    ..Game::new("solgard", commands, |_| Ok(vec!["Dice of 2026".into()]))
};

fn commands() -> Vec<Area> {
    let roll = |name| {
        let handler = Handler {
            run: |_, _| Box::pin(async { Ok(Reply::new("You roll a four")) }),
            completers: Vec::new(),
        };
        slash_command(name, handler, Vec::new())
    };
    vec![(
        "solgard",
        vec![
            roll("power"),
            group("settings", vec![roll("settings_dice")]),
        ],
    )]
}

#[test]
fn a_game_in_the_list_is_everywhere() {
    let mut bot = TestApp::new();
    let catalog = guild::catalog(&[games::wos::GAME, TOY]);
    bot.app = App::new(
        catalog,
        bot.app.store.clone(),
        bot.app.packs.clone(),
        bot.app.fetcher.clone(),
    );
    for line in ["/power", "/settings dice"] {
        assert!(bot.ask(line).text.contains("You roll a four"));
    }
    let help = bot.ask("/help").text;
    assert!(help.contains("/power") && !help.contains("/spam"), "{help}");
    assert!(bot.ask("/about").text.contains("Dice of 2026"));
    assert_eq!(bot.json("/settings show")["sides"], 6);
    bot.as_member(5).ask("/me forget confirm:true");
    assert_eq!(*FORGOTTEN.lock().unwrap(), [(5, Some(GUILD))]);
}
