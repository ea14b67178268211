//! Rally plans: the planner, its commands, an event's orders, timing and Bear Trap.

mod advice;
mod bear;
mod commands;
mod orders;
mod planner;
mod saved;
mod timing;

use serde_json::Value;

use crate::harness::{TestApp, roster_sheet};
use crate::limits::items;

const MAIN: &str =
    "/rally save name:Main leaders:Jeronimo,Mia,Alonso ratio:48/4/48 widgets:10,10,8";
const WALL: &str =
    "/rally save name:East Wall leaders:Logan,Philly,Zinman ratio:60/40 mode:defender";

fn with_sheet(sheet: &str) -> TestApp {
    let bot = TestApp::new();
    bot.ask(&format!(
        "/roster import file:{} confirm:true",
        bot.file("roster.csv", sheet)
    ));
    bot
}

/// Chiefs 1 and 2 lead the two rallies.
fn alliance(members: usize) -> TestApp {
    let bot = with_sheet(&roster_sheet(members));
    bot.ask(&format!("{MAIN} captain:Chief 1"));
    bot.ask(&format!("{WALL} captain:Chief 2"));
    bot
}

/// Each joiner of a plan as its rally, member and hero.
fn seats(plan: &Value) -> Vec<[String; 3]> {
    let mut seats = Vec::new();
    for rally in items(&plan["rallies"]) {
        let words = |joiner: &Value| {
            [&rally["name"], &joiner["member"], &joiner["hero"]]
                .map(|word| word.as_str().unwrap().to_owned())
        };
        seats.extend(items(&rally["joiners"]).iter().map(words));
    }
    seats
}

/// One field of each item of a list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    items(list)
        .iter()
        .map(|item| item[field].as_str().unwrap())
        .collect()
}
