//! Star Wars Unlimited: `/card` and `/swu`.

mod archetype;
mod breakdown;
mod build;
mod card;
mod card_chart;
mod card_controls;
mod card_data;
mod card_scores;
mod compare;
mod curve;
mod deck;
mod deck_field;
mod deck_link;
mod deck_reply;
mod leader;
mod lifts;
mod matchup;
mod messages;
mod meta;
mod method;
mod odds;
mod pick;
mod results;
mod saved;
mod search;
mod top;

use crate::bot::prelude::*;
use crate::games::swu::engine::Format;
use crate::games::swu::pack::Swu;

choices!(Format { Premier = "premier", Eternal = "eternal", TwinSuns = "twin_suns" });

pub fn commands() -> Vec<Command> {
    let subcommands = vec![
        deck::swu_deck(),
        saved::swu_decks(),
        saved::swu_change_deck(),
        odds::swu_odds(),
        search::swu_search(),
        build::swu_build(),
        matchup::swu_matchup(),
        pick::swu_pick(),
        top::swu_top(),
        compare::swu_compare(),
        leader::swu_leader(),
        meta::swu_meta(),
        curve::swu_curve(),
        method::swu_method(),
    ];
    vec![
        card::card(),
        group("swu", subcommands),
        messages::look_up_cards(),
        messages::check_deck(),
    ]
}

/// The data's date and credits, for `/about`.
pub fn about(call: &Call) -> Result<Vec<String>, Error> {
    let pack = call.pack::<Swu>()?;
    let decks: u32 = pack.periods.iter().map(|period| period.totals.decks).sum();
    let last = pack.periods.iter().map(|period| period.last).max();
    Ok(vec![
        t!(
            call,
            "swu-about",
            cards = call.lang.integer(pack.catalog.cards.len()),
            set = pack.newest_set(),
            decks = call.lang.integer(decks),
            last = last.map_or_else(String::new, |day| day.to_string()),
        ),
        t!(call, "swu-credits"),
    ])
}
