//! `/rally`: saved formations, and plans that name who sends which hero to which rally.

mod absent;
mod bear;
mod formations;
mod lookup;
mod mine;
mod orders;
mod plan;
mod view;

use crate::bot::prelude::*;

pub fn commands() -> Vec<Command> {
    let commands = vec![
        formations::rally_save(),
        formations::rally_list(),
        formations::rally_show(),
        formations::rally_delete(),
        plan::rally_plan(),
        absent::rally_absent(),
        bear::rally_bear(),
        mine::rally_mine(),
        view::rally_view(),
    ];
    vec![group("rally", commands)]
}
