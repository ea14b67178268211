//! Which cards a sentence frees from which aspect penalties.

use serde::{Deserialize, Serialize};

use super::effect::{Keyword, is_default};
use super::words::{ASPECT, Words, eat, keyword, number, sees};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Waiver {
    /// The traits, aspects and type that a card must have, in lower case.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// Those that it must not have.
    #[serde(skip_serializing_if = "is_default")]
    pub bars: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub keyword: Option<Keyword>,
    /// The aspects whose penalty is waived. Empty for all.
    #[serde(skip_serializing_if = "is_default")]
    pub icons: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub at_most: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub action: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub epic: bool,
}

/// Reads "ignore the aspect penalty on Clone units you play" and "play a card…, ignoring its aspect penalties".
pub fn waiver(sentence: Words) -> Option<Waiver> {
    let mut waiver = Waiver {
        action: sees(sentence, "action"),
        epic: sees(sentence, "epic action"),
        ..Waiver::default()
    };
    let cards = match after(sentence, "ignore the aspect penalty|penalties on") {
        Some(cards) => cards,
        None => {
            icons(after(sentence, "ignoring")?, &mut waiver)?;
            after(sentence, "play a|an")?
        }
    };
    described(cards, &mut waiver)?;
    Some(waiver)
}

/// What follows the first place where the phrase stands.
fn after<'a>(words: Words<'a>, phrase: &str) -> Option<Words<'a>> {
    (0..words.len()).find_map(|at| {
        let mut rest = &words[at..];
        eat(&mut rest, phrase).then_some(rest)
    })
}

fn icons(mut words: Words, waiver: &mut Waiver) -> Option<()> {
    waiver.at_most = number(&mut { words }).ok();
    while !sees(words, "aspect penalty|penalties") {
        let (word, rest) = words.split_first()?;
        if sees(words, ASPECT) {
            waiver.icons.push(word.text.clone());
        }
        words = rest;
    }
    Some(())
}

/// `None` if any word narrows the cards in a way that their print does not show, as "the first" does.
fn described(mut words: Words, waiver: &mut Waiver) -> Option<()> {
    let mut in_trait = false;
    while !sees(words, "card|cards|unit|units|event|events|upgrade|upgrades") {
        let (word, rest) = words.split_first()?;
        let is_trait = word.capital && !sees(words, ASPECT) && !word.text.starts_with("non-");
        match (word.text.strip_prefix("non-"), waiver.needs.last_mut()) {
            (Some(barred), _) => waiver.bars.push(barred.to_owned()),
            (None, Some(name)) if is_trait && in_trait => *name = format!("{name} {}", word.text),
            _ if is_trait || sees(words, ASPECT) => waiver.needs.push(word.text.clone()),
            _ => return None,
        }
        (words, in_trait) = (rest, is_trait);
    }
    let (noun, mut rest) = words.split_first()?;
    let kind = noun.text.trim_end_matches('s');
    waiver
        .needs
        .extend((kind != "card").then(|| kind.to_owned()));
    if eat(&mut rest, "with") {
        waiver.keyword = Some(keyword(&mut rest).ok()?.0);
    }
    Some(())
}
