//! `/swu deck`: is it legal, how will it do against the field, and what would winning decks change?

use serde::{Deserialize, Serialize};

use super::deck_reply::Page;
use super::{deck_link, saved};
use crate::bot::prelude::*;
use crate::games::swu::engine::Format;
use crate::games::swu::engine::list::MAX_BYTES;
use crate::games::swu::input;
use crate::games::swu::pack::{Metagames, Swu, today};
use crate::games::swu::store::SavedDeck;

/// The most reasons or corrections that a reply lists.
pub const MAX_REASONS: usize = 8;
/// The most that a button may carry back as the `list` option.
const MAX_LIST_OPTION: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeckView {
    Cards,
    Matchups,
    Changes,
}
choices!(DeckView { Cards = "cards", Matchups = "matchups", Changes = "changes" });

command! { swu_deck() => check, CheckDeck {
    link: Option<String>,
    file: Option<Upload>,
    #[max_length = 6000] list: Option<String>,
    format: Option<Format>,
    view: Option<DeckView>,
    save: Option<String>,
    saved: Option<String> => saved::complete,
}}

impl CheckDeck {
    pub fn empty() -> Self {
        Self {
            link: None,
            file: None,
            list: None,
            format: None,
            view: None,
            save: None,
            saved: None,
        }
    }
}

fn decoded(bytes: &[u8]) -> String {
    // Past this, even two bytes a letter leave more than the reader takes.
    let bytes = &bytes[..bytes.len().min(3 * MAX_BYTES)];
    markup::clean(&encoding_rs::UTF_8.decode(bytes).0)
}

/// The list from the one source that was given, and the saved deck if that was it.
async fn source(
    call: &Call,
    options: &CheckDeck,
) -> Result<Option<(String, Option<SavedDeck>)>, Error> {
    let CheckDeck {
        link,
        file,
        list,
        saved,
        ..
    } = options;
    let text = match (link.as_deref(), file, list.as_deref(), saved) {
        (None, None, None, None) => return Ok(None),
        (Some(text), None, None, None) | (None, None, Some(text), None) => {
            if deck_link::is_link(text) {
                decoded(&deck_link::fetch(call, text).await?)
            } else {
                text.to_owned()
            }
        }
        (None, Some(file), None, None) => decoded(call.upload(file)?),
        (None, None, None, Some(name)) => {
            let deck = saved::require(call, name).await?;
            return Ok(Some((deck.list.clone(), Some(deck))));
        }
        _ => return Err(refusal!(call, "swu-deck-one-source")),
    };
    Ok(Some((text, None)))
}

pub async fn check(call: &Call, options: CheckDeck) -> Result<Reply, Error> {
    let name = options
        .save
        .as_deref()
        .map(|name| saved::checked_name(call, name));
    let name = name.transpose()?;
    let Some((text, opened)) = source(call, &options).await? else {
        let field = Field::new("list", t!(call, "swu-deck-field"))
            .example(t!(call, "swu-deck-field-example"))
            .long();
        return Ok(Reply::form(Form::new(
            t!(call, "swu-deck-form"),
            &options,
            [field],
        )));
    };
    let (pack, metagames) = (call.pack::<Swu>()?, call.pack::<Metagames>()?);
    let reading = input::deck::read(call, &pack, text).await?;
    for (typed, id) in reading.corrections.iter().take(MAX_REASONS) {
        let title = pack.catalog.get(*id).map(|card| card.title());
        call.remark(t!(
            call,
            "name-corrected",
            typed = quote(typed),
            name = title.unwrap_or_default()
        ));
    }
    // A button carries the list itself, so that it fetches, uploads and saves nothing again.
    let list = markup::shorten(&reading.to_list(), MAX_LIST_OPTION);
    let (news, undo) = match &name {
        Some(name) => Some(saved::save(call, name, list.clone()).await?),
        None => None,
    }
    .unzip();
    let again = CheckDeck {
        list: Some(list),
        format: options.format,
        view: options.view,
        ..CheckDeck::empty()
    };
    let format = options.format.unwrap_or(reading.deck.usual_format());
    let page = Page::new(
        call.lang,
        &pack,
        &metagames,
        &reading,
        (format, today()),
        again,
    );
    let reply = Reply {
        private: name.is_some() || opened.is_some(),
        ..page.reply()
    };
    Ok(reply
        .lines(news)
        .buttons(undo.flatten())
        .buttons(opened.map(|deck| saved::delete_button(call, &deck)))
        .data(call, || page.data()))
}
