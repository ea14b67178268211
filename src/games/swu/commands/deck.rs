//! `/swu deck`: is it legal, what is its curve, and what would its leader's winning decks change?

use serde::{Deserialize, Serialize};

use super::deck_input::Reading;
use super::deck_report::Report;
use super::{deck_input, deck_link};
use crate::bot::prelude::*;
use crate::games::swu::engine::Format;
use crate::games::swu::pack::{Swu, today};

/// The most reasons or corrections that a reply lists.
pub const REASONS: usize = 8;
/// The most that a button may carry back as the `list` option.
const LONGEST_OPTION: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeckView {
    Cards,
}
choices!(DeckView { Cards = "cards" });

command! { swu_deck() => check, CheckDeck {
    link: Option<String>,
    file: Option<Upload>,
    #[max_length = 6000] list: Option<String>,
    format: Option<Format>,
    view: Option<DeckView>,
}}

async fn check(call: &Call, options: CheckDeck) -> Result<Reply, Error> {
    let bytes = match (
        options.link.as_deref(),
        &options.file,
        options.list.as_deref(),
    ) {
        (None, None, None) => {
            let field = Field::new("list", t!(call, "swu-deck-field"))
                .example(t!(call, "swu-deck-field-example"))
                .long();
            return Ok(Reply::form(Form::new(
                t!(call, "swu-deck-form"),
                &options,
                [field],
            )));
        }
        (Some(text), None, None) | (None, None, Some(text)) if deck_link::is_link(text) => {
            deck_link::fetch(call, text).await?
        }
        (Some(text), None, None) | (None, None, Some(text)) => text.into(),
        (None, Some(file), None) => call.upload(file)?.to_vec(),
        _ => return Err(refusal!(call, "swu-deck-one-source")),
    };
    let (pack, lang, day) = (call.pack::<Swu>()?, call.lang, today());
    let (own, asked) = (pack.clone(), options.format.unwrap_or_default());
    let read = move || {
        deck_input::read(
            lang,
            own.search(asked, day),
            &markup::clean(&encoding_rs::UTF_8.decode(&bytes).0),
        )
    };
    let reading = call.compute(read).await??;
    reading
        .corrections
        .iter()
        .take(REASONS)
        .for_each(|correction| call.remark(correction.clone()));

    let two_leaders = reading.deck.leaders.len() == 2;
    let format = options.format.unwrap_or(if two_leaders {
        Format::TwinSuns
    } else {
        Format::Premier
    });
    let report = Report::new(lang, &pack, &reading, format, day);
    let reply = match options.view {
        None => report.overview(),
        Some(DeckView::Cards) => report.every_card(&options.with_list(&reading)),
    };
    Ok(report
        .controls(reply, &options.with_list(&reading))
        .data(call, || report.json()))
}

impl CheckDeck {
    /// The same request with the list spelt out, so that a button need not fetch or upload it again.
    fn with_list(&self, reading: &Reading) -> Self {
        let list = markup::shorten(&reading.to_list(), LONGEST_OPTION);
        Self {
            link: None,
            file: None,
            list: Some(list),
            ..self.clone()
        }
    }
}
