//! `/about`: the version, the age of the data, and who made it.

use super::prelude::*;
use super::{battle, solgard, spam, swu, wos};

command! { about() => describe, About {} }

async fn describe(call: &Call, _: About) -> Result<Reply, Error> {
    let version = env!("CARGO_PKG_VERSION");
    let games = [
        (
            "area-wos",
            [wos::about(call)?, battle::about(call)?].concat(),
        ),
        ("area-swu", swu::about(call)?),
        ("area-solgard", solgard::about(call)?),
        ("area-spam", spam::about(call)?),
    ];
    let mut reply = Reply::new(format!("theorycrab {version}")).text(t!(call, "about-summary"));
    for (title, lines) in games {
        reply = reply.heading(t!(call, title)).lines(lines);
    }
    Ok(reply
        .heading(t!(call, "about-privacy-title"))
        .text(t!(call, "about-privacy"))
        .notes([t!(call, "about-unofficial"), t!(call, "about-translations")])
        .data(call, || json!({ "version": version })))
}
