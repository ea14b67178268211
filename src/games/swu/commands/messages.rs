//! The message commands: `Look up cards` and `Check deck`.

use itertools::Itertools;
use serde::Serialize;

use super::card::{self, ShowCard};
use super::deck::{self, CheckDeck};
use super::{deck_link, results};
use crate::bot::prelude::*;
use crate::games::swu::engine::verdict::Verdict;
use crate::games::swu::engine::{Card, CardId, Format};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

/// As many as one message has room to picture.
const MAX_CARDS: usize = 10;
/// A message of more lines is taken to hold the list itself.
const MAX_LINES_WITH_LINK: usize = 10;
const LIST_FILES: [&str; 5] = ["txt", "json", "csv", "md", "dek"];

command! { look_up_cards(hide_in_help) => look_up, LookUpCards {
    #[max_length = 6000] text: Option<String>,
}}

command! { check_deck(hide_in_help) => check, CheckMessage {
    #[max_length = 6000] text: Option<String>,
    file: Option<Upload>,
}}

#[derive(Serialize)]
struct Found {
    id: CardId,
    verdict: Option<Verdict>,
}

#[derive(Serialize)]
struct Mentions<'a> {
    cards: Vec<Found>,
    unknown: Vec<&'a str>,
}

/// Each `[[name]]`, once.
fn bracketed(text: &str) -> Vec<&str> {
    let names = text
        .split("[[")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once("]]")?.0));
    let names = names.map(|name| name.trim_matches([' ', '[', '!']));
    names.filter(|name| !name.is_empty()).unique().collect()
}

async fn look_up(call: &Call, options: LookUpCards) -> Result<Reply, Error> {
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let text = options.text.unwrap_or_default();
    let mut typed = bracketed(&text);
    let search = pack.search(Format::Premier, day);
    if typed.is_empty() {
        if search.find(&text, &input::any).is_none() || text.is_empty() {
            return Err(refusal!(call, "swu-mentions-none"));
        }
        typed.push(&text);
    }
    if let [name] = typed[..] {
        return card::show(call, ShowCard::named(name, None)).await;
    }
    let more = typed.split_off(typed.len().min(MAX_CARDS)).len();
    let (cards, unknown): (Vec<&Card>, Vec<&str>) = (typed.into_iter())
        .map(|name| {
            let found = search.find(name, &input::any).ok_or(name)?;
            Ok::<_, &str>(input::explained(call, name, found).cards[0])
        })
        .partition_result();
    let cards = cards.into_iter().unique_by(|card| card.id).collect_vec();

    let mut reply = Reply::new(t!(lang, "swu-mentions-title"));
    let mut found = Vec::new();
    for &card in &cards {
        let format = pack.home_format(card, day);
        let rating = pack.rating(card, format, day);
        let status = pack.legality.status(card, Format::Premier, day);
        let barred = (!pack.legality.is_legal(card, Format::Premier, day)).then(|| {
            let subject = format::format_name(lang, Format::Premier);
            t!(
                lang,
                "swu-status-line",
                subject = subject,
                status = format::status(lang, status)
            )
        });
        reply = reply
            .heading(format::suggestion(card).label)
            .text(results::headline(lang, &pack, &rating))
            .lines(barred);
        let print = pack.legality.print(card, format, day);
        reply = print
            .and_then(|print| print.art.as_ref())
            .into_iter()
            .fold(reply, Reply::image);
        found.push(Found {
            id: card.id,
            verdict: rating.verdict(),
        });
    }
    let offered = cards.iter().map(|card| format::suggestion(card));
    Ok(reply
        .lines(
            unknown
                .iter()
                .map(|name| t!(lang, "swu-unknown-card", typed = quote(name))),
        )
        .notes((more > 0).then(|| t!(lang, "swu-mentions-more", limit = MAX_CARDS, count = more)))
        .select(Select::new(
            t!(lang, "swu-pick-open-card"),
            &ShowCard::named("", None),
            "name",
            offered,
        ))
        .data(call, || Mentions {
            cards: found,
            unknown,
        }))
}

/// A list in a file comes first, then a link in a message too short to be a list, then the text.
async fn check(call: &Call, options: CheckMessage) -> Result<Reply, Error> {
    let is_list = |file: &Upload| {
        let ending = file
            .name
            .rsplit_once('.')
            .map(|(_, ending)| ending.to_lowercase());
        ending.is_none_or(|ending| LIST_FILES.contains(&ending.as_str()))
    };
    let mut deck = CheckDeck::empty();
    match (options.file.filter(is_list), options.text) {
        (Some(file), _) => deck.file = Some(file),
        (None, Some(text)) => {
            let link =
                deck_link::find_in(&text).filter(|_| text.lines().count() <= MAX_LINES_WITH_LINK);
            deck.list = Some(link.unwrap_or(&text).to_owned());
        }
        (None, None) => return Err(refusal!(call, "swu-message-no-deck")),
    }
    deck::check(call, deck).await
}
