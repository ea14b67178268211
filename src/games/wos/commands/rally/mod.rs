//! `/rally` and `/bear`, and this game's side of `/event`: saved formations, plans, orders and timing.

mod absent;
mod bear;
mod data;
mod formations;
mod hooks;
mod mend;
mod mine;
mod orders;
mod plan;
mod publish;
mod snapshot;
mod timing;
mod view;

use crate::bot::prelude::*;

pub use hooks::{EVENT_HOOKS, setup};

pub fn commands() -> Vec<Command> {
    let rally = vec![
        formations::rally_save(),
        formations::rally_list(),
        formations::rally_show(),
        formations::rally_delete(),
        formations::rally_restore(),
        plan::rally_plan(),
        plan::rally_replan(),
        absent::rally_absent(),
        absent::rally_captain(),
        bear::rally_bear(),
        mine::rally_mine(),
        timing::rally_time(),
        timing::rally_incoming(),
        timing::rally_marches(),
        view::rally_view(),
        publish::rally_publish(),
        publish::rally_orders(),
        publish::rally_notice(),
    ];
    let event = vec![plan::event_plan(), publish::event_publish()];
    vec![group("rally", rally), bear::bear(), group("event", event)]
}
