//! Cards as people type them: names, numbers or a deck code, each with talent slots after a dot.
//!
//! Numbers are the current version's, unless the text ends in another: `DECK:27-32-206-236@1.23`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::mistake::{MAX_MISTAKES, Mistake};
use crate::bot::i18n::is_typed_word;
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::collection::{Owned, every_card};
use crate::games::spam::engine::deck::Pick;
use crate::games::spam::engine::library::{Library, version_key};
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;
use crate::util::pattern;

const MAX_NAME_WORDS: usize = 8;
/// A number or a word, then its slots or a talent in brackets; or a separator. Anything else, such as a dash, only parts words.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i:deck)\s*:|(?<word>[\p{L}\p{N}'’]+)(?<slots>\s*\([^()]+\)|(?:\.\w+)*)|[,;+/|&#·\n、]",
    )
});

static VERSION: LazyLock<Regex> = LazyLock::new(|| pattern(r"@\s*([0-9]+(?:\.[0-9]+)+)[\s`]*$"));

pub struct Listed<'p> {
    pub card: &'p Card,
    pub slots: Vec<u8>,
}

struct Token<'t> {
    word: &'t str,
    slots: &'t str,
    /// A separator or a slot comes after it.
    ends_item: bool,
}

impl Token<'_> {
    fn is_number(&self) -> bool {
        self.word.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The text, and the version that it ends in.
pub fn split_version(typed: &str) -> (&str, Option<&str>) {
    match VERSION
        .captures(typed)
        .and_then(|found| found.get(0).zip(found.get(1)))
    {
        Some((whole, version)) => (typed[..whole.start()].trim_end(), Some(version.as_str())),
        None => (typed, None),
    }
}

/// The version whose numbers these are.
///
/// With none stated it is the current one, unless it lacks numbers that an earlier one has, as with an old deck code.
/// In a longer list one such number is likelier a slip.
fn numbering<'a>(
    call: &Call,
    library: &'a Library,
    stated: Option<&'a str>,
    numbers: &[u16],
    is_code: bool,
) -> Result<&'a str, Mistake> {
    if let Some(stated) = stated {
        let is_known =
            version_key(stated).is_some_and(|key| Some(key) <= version_key(&library.version));
        return is_known
            .then_some(stated)
            .ok_or_else(|| Mistake::Version(stated.into()));
    }
    let lacking = numbers
        .iter()
        .filter(|&&number| library.card(number).is_none());
    let is_old = lacking.count() >= if is_code { 1 } else { 2 };
    let earlier = (library.numberings.iter()).rfind(|earlier| {
        is_old
            && numbers
                .iter()
                .all(|number| earlier.ids.contains_key(number))
    });
    Ok(earlier.map_or(&library.version, |earlier| {
        call.remark(t!(
            call,
            "spam-old-numbers",
            version = &earlier.version,
            current = &library.version
        ));
        &earlier.version
    }))
}

fn find<'p>(
    call: &Call,
    pack: &'p SpamPack,
    typed: &str,
    version: &str,
) -> Result<&'p Card, Mistake> {
    let library = &pack.library;
    let (number, version) = match typed.trim_start_matches('#').parse() {
        Ok(number) => (number, version),
        Err(_) => {
            let name = |number| Words::new(call, pack).name_of(number);
            let found = call.resolve(pack.index(), typed, "spam-unknown-card", None, name);
            (
                found.map_err(|error| Mistake::Name(error.to_string()))?[0],
                library.version.as_str(),
            )
        }
    };
    match library.id_in(version, number) {
        Some(id) => library.by_id(id).ok_or_else(|| Mistake::Retired {
            number,
            version: version.into(),
        }),
        None => Err(Mistake::Number {
            number,
            version: version.into(),
        }),
    }
}

/// One card, by its name, number or id.
pub fn card<'p>(call: &Call, pack: &'p SpamPack, typed: &str) -> Result<&'p Card, Error> {
    let (typed, stated) = split_version(typed);
    if let Some(card) = pack.library.by_id(typed) {
        return Ok(card);
    }
    let number = typed.trim_start_matches('#').parse::<u16>().ok();
    numbering(call, &pack.library, stated, number.as_slice(), true)
        .and_then(|version| find(call, pack, typed, version))
        .map_err(|mistake| mistake.refuse(call, pack))
}

/// The cards that could be read, of which there is at least one, and the mistakes among them.
fn list<'p>(
    call: &Call,
    pack: &'p SpamPack,
    typed: &str,
) -> Result<(Vec<Listed<'p>>, Vec<Mistake>), Mistake> {
    let typed: String = typed.nfkc().collect();
    let (typed, stated) = split_version(&typed);
    let tokens = tokens(typed);
    let numbers = tokens
        .iter()
        .filter_map(|token| token.word.parse::<u16>().ok())
        .collect_vec();
    let is_code = typed.to_lowercase().contains("deck");
    let version = numbering(call, &pack.library, stated, &numbers, is_code)?;

    let (mut listed, mut mistakes) = (Vec::new(), Vec::new());
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        let (names, mut used) = next_names(call, pack, rest);
        let last = &rest[used - 1];
        for (index, name) in names.iter().enumerate() {
            let is_last = index + 1 == names.len();
            let read = find(call, pack, name, version).and_then(|card| {
                let next = rest
                    .get(used)
                    .filter(|_| is_last && !last.ends_item && !last.is_number());
                if let Some(next) = next.filter(|next| {
                    next.word
                        .parse()
                        .is_ok_and(|slot| card.talent(slot).is_some())
                }) {
                    used += 1;
                    return Err(Mistake::SlotOrCard {
                        name: last.word.into(),
                        number: next.word.into(),
                    });
                }
                let slots = last
                    .slots
                    .split(['.', '(', ')'])
                    .filter(|typed| is_last && !typed.trim().is_empty());
                let slots = slots
                    .map(|typed| slot(pack, card, typed))
                    .collect::<Result<_, Mistake>>()?;
                Ok(Listed { card, slots })
            });
            match read {
                Ok(card) => listed.push(card),
                Err(_) if mistakes.len() == MAX_MISTAKES => return Err(mistakes.swap_remove(0)),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        rest = &rest[used..];
    }
    if listed.is_empty() {
        let nothing = || Mistake::Name(t!(call, "spam-unknown-card", typed = quote(typed)));
        return Err(mistakes.into_iter().next().unwrap_or_else(nothing));
    }
    Ok((listed, mistakes))
}

/// A list that must be right throughout.
pub fn cards<'p>(call: &Call, pack: &'p SpamPack, typed: &str) -> Result<Vec<Listed<'p>>, Error> {
    let read = list(call, pack, typed)
        .and_then(|(listed, mistakes)| mistakes.into_iter().next().map_or(Ok(listed), Err));
    read.map_err(|mistake| mistake.refuse(call, pack))
}

/// Cards for one deck: none twice, and one talent each at most.
pub fn picks(call: &Call, pack: &SpamPack, typed: &str) -> Result<Vec<Pick>, Error> {
    let listed = cards(call, pack, typed)?;
    let repeated = listed
        .iter()
        .map(|listed| listed.card.number)
        .duplicates()
        .next();
    let crowded = listed.iter().find(|listed| listed.slots.len() > 1);
    if let Some(mistake) = repeated
        .map(Mistake::Repeated)
        .or(crowded.map(|listed| Mistake::TwoTalents(listed.card.number)))
    {
        return Err(mistake.refuse(call, pack));
    }
    let pick = |listed: &Listed| Pick {
        number: listed.card.number,
        talent: listed.slots.first().copied(),
    };
    Ok(listed.iter().map(pick).collect())
}

/// Cards of a collection, or the word for all. An item that cannot be read is left out, and added to `mistakes`.
pub fn owned(
    call: &Call,
    pack: &SpamPack,
    typed: &str,
    with_talents: bool,
    mistakes: &mut Vec<Mistake>,
) -> Result<Owned, Error> {
    let (text, _) = split_version(typed);
    if is_typed_word("typed-spam-all", text) {
        return Ok(every_card(&pack.library, with_talents));
    }
    let is_range = |item: &&str| {
        let ends = item.split_once(['-', '–', '~']);
        ends.is_some_and(|(first, last)| {
            [first, last]
                .iter()
                .all(|end| end.trim().parse::<u16>().is_ok())
        })
    };
    if let Some(range) =
        (text.split([',', ';', '\n']).chain(text.split_whitespace())).find(is_range)
    {
        return Err(Mistake::Range(range.into()).refuse(call, pack));
    }
    let (listed, unread) = list(call, pack, typed).map_err(|mistake| mistake.refuse(call, pack))?;
    mistakes.extend(unread);
    let mut owned = Owned::new();
    for Listed { card, slots } in listed {
        let all = card
            .talents
            .iter()
            .map(|talent| talent.slot)
            .filter(|_| with_talents);
        owned
            .entry(card.number)
            .or_default()
            .extend(slots.into_iter().chain(all));
    }
    Ok(owned)
}

/// The list that gives these cards back.
pub fn code(library: &Library, owned: &Owned) -> String {
    let cards = owned.iter().filter_map(|(&number, slots)| {
        let card = library.card(number)?;
        let slots = slots.iter().filter(|&&slot| card.talent(slot).is_some());
        Some(slots.fold(number.to_string(), |code, slot| format!("{code}.{slot}")))
    });
    cards.collect_vec().join(" ")
}

fn tokens(typed: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    for found in TOKEN.captures_iter(typed) {
        if let Some((word, slots)) = found.name("word").zip(found.name("slots")) {
            tokens.push(Token {
                word: word.as_str(),
                slots: slots.as_str(),
                ends_item: !slots.is_empty(),
            });
        } else if let Some(last) = tokens.last_mut() {
            last.ends_item = true;
        }
    }
    tokens
}

/// The names that the list starts with, and how many tokens they take.
fn next_names(call: &Call, pack: &SpamPack, tokens: &[Token]) -> (Vec<String>, usize) {
    let joined = |count: usize| tokens[..count].iter().map(|token| token.word).join(" ");
    if tokens[0].is_number() {
        return (vec![joined(1)], 1);
    }
    // A whole name comes first, as some hold a comma or an ampersand.
    let reach = tokens
        .iter()
        .take(MAX_NAME_WORDS)
        .take_while_inclusive(|token| token.slots.is_empty())
        .count();
    if let Some(count) = (1..=reach)
        .rev()
        .find(|&count| pack.index().exact(&joined(count)).is_some())
    {
        return (vec![joined(count)], count);
    }
    let count = tokens
        .iter()
        .take_while(|token| !token.is_number())
        .take_while_inclusive(|token| !token.ends_item)
        .count();
    let item = joined(count);
    match pack.index().find(&item) {
        names::Found::Doubtful(_) => (call.split(pack.index(), &item), count),
        _ => (vec![item], count),
    }
}

fn slot(pack: &SpamPack, card: &Card, typed: &str) -> Result<u8, Mistake> {
    let named = card.talents.iter().find(|talent| {
        let english = pack.rules.talents.get(&talent.id).map(|rule| &rule.en);
        english
            .into_iter()
            .chain([&talent.name])
            .any(|name| names::fold(name) == names::fold(typed))
    });
    named
        .map(|talent| talent.slot)
        .or(typed.parse().ok())
        .filter(|&slot| card.talent(slot).is_some())
        .ok_or_else(|| Mistake::Slot {
            card: card.number,
            typed: typed.into(),
        })
}
