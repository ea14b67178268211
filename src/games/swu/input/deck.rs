//! Deck lists to decks, with the wording for what cannot be read.

use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use crate::bot::i18n::typed_words;
use crate::bot::prelude::*;
use crate::games::swu::engine::Format;
use crate::games::swu::engine::list::{
    self, Heading, ListError, Reading, Reason, Section, Unread, Words,
};
use crate::games::swu::format;
use crate::games::swu::pack::{Swu, today};

const MAX_NAMED: usize = 4;

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let headings = [
        (Heading::Section(Section::Leader), "typed-swu-leader"),
        (Heading::Section(Section::Leader), "typed-swu-list-leaders"),
        (Heading::Section(Section::Base), "typed-swu-base"),
        (Heading::Section(Section::Main), "typed-swu-list-main"),
        (Heading::Section(Section::Side), "typed-swu-list-side"),
        (Heading::Section(Section::Maybe), "typed-swu-list-maybe"),
        (Heading::SidePrefix, "typed-swu-list-side-prefix"),
        (Heading::Group, "typed-swu-unit"),
        (Heading::Group, "typed-swu-event"),
        (Heading::Group, "typed-swu-upgrade"),
        (Heading::Group, "typed-swu-ground"),
        (Heading::Group, "typed-swu-space"),
        (Heading::Group, "typed-swu-list-group"),
        (Heading::Tokens, "typed-swu-list-tokens"),
    ];
    Words::new(
        &headings.map(|(heading, key)| (heading, typed_words(key))),
        typed_words("typed-swu-list-cards"),
        typed_words("typed-swu-token-names"),
    )
});

pub fn parse(pack: &Swu, text: &str) -> Result<Reading, ListError> {
    list::read(text, &pack.search(Format::Premier, today()), &WORDS)
}

/// Reads off the threads that answer.
pub async fn read(call: &Call, pack: &Arc<Swu>, text: String) -> Result<Reading, Error> {
    let own = pack.clone();
    let reading = call.compute(move || parse(&own, &text)).await?;
    reading.map_err(|error| match error {
        ListError::TooLong => refusal!(
            call,
            "swu-list-too-long",
            lines = list::MAX_LINES,
            size = list::MAX_BYTES / 1024
        ),
        ListError::Json { line } => refusal!(call, "swu-list-bad-json", line = line),
        ListError::Empty(unread) => {
            let lines = unread.iter().take(MAX_NAMED);
            let causes = lines.map(|line| why_unread(call.lang, pack, line));
            Error::User(
                [t!(call, "swu-list-empty")]
                    .into_iter()
                    .chain(causes)
                    .join("\n"),
            )
        }
    })
}

pub fn why_unread(lang: Lang, pack: &Swu, unread: &Unread) -> String {
    let line = quote(&unread.text);
    match &unread.reason {
        Reason::UnknownCard => t!(lang, "swu-line-unknown", line = line),
        Reason::UnknownText => t!(lang, "swu-line-unknown-text", line = line),
        Reason::UnknownKey(key) => t!(lang, "swu-line-unknown-key", line = line, name = quote(key)),
        Reason::NoCount => t!(lang, "swu-line-no-count", line = line),
        Reason::SetAside => t!(lang, "swu-line-set-aside", line = line),
        Reason::Token => t!(lang, "swu-line-token", line = line),
        Reason::Ambiguous(cards) => {
            let cards = cards.iter().filter_map(|&id| pack.catalog.get(id));
            let mut choices = cards
                .take(MAX_NAMED)
                .map(|card| format::suggestion(card).label);
            t!(
                lang,
                "swu-line-ambiguous",
                line = line,
                choices = choices.join(" · ")
            )
        }
    }
}
