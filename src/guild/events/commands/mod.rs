//! `/event`, and the messages that the bot posts for an event.

mod answer;
mod attendance;
mod complete;
mod manage;
pub mod posts;
mod show;
mod view;

use crate::bot::prelude::*;

pub fn commands() -> Vec<Command> {
    let event = vec![
        manage::event_create(),
        show::event_list(),
        show::event_show(),
        manage::event_edit(),
        manage::event_skip(),
        manage::event_cancel(),
        attendance::event_attendance(),
        manage::event_change(),
        answer::event_answer(),
        answer::event_claim(),
        posts::event_translate(),
    ];
    vec![group("event", event)]
}
