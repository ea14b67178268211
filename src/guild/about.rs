//! `/about`: the version, the age of the data, and who made it.

use crate::bot::prelude::*;

command! { about() => describe, About {} }

async fn describe(call: &Call, _: About) -> Result<Reply, Error> {
    let version = env!("CARGO_PKG_VERSION");
    let mut reply = Reply::new(format!("theorycrab {version}")).text(t!(call, "about-summary"));
    for game in call.app.catalog.games {
        reply = reply
            .heading(t!(call, format!("area-{}", game.id)))
            .lines((game.about)(call)?);
    }
    Ok(reply
        .heading(t!(call, "about-privacy-title"))
        .text(t!(call, "about-privacy"))
        .notes([t!(call, "about-unofficial"), t!(call, "about-translations")])
        .data(call, || json!({ "version": version })))
}
