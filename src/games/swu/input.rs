//! Typed names to cards, with the wording for corrections and misses.

pub mod deck;
pub mod query;

use itertools::Itertools;

use super::format;
use crate::bot::prelude::*;
use crate::games::swu::engine::ranking::LeaderAndBase;
use crate::games::swu::engine::{Card, Format, Kind};
use crate::games::swu::pack::{Matches, Swu, today};
use crate::util::numbers;

const MAX_SUGGESTED: usize = 4;

pub fn any(_: &Card) -> bool {
    true
}

pub fn is_leader(card: &Card) -> bool {
    card.kind == Kind::Leader
}

fn is_playable(card: &Card) -> bool {
    card.kind.is_playable()
}

/// The refusal of a name that matches nothing, opening with the wording `unknown`.
pub fn miss(
    call: &Call,
    pack: &Swu,
    typed: &str,
    wanted: fn(&Card) -> bool,
    unknown: &str,
) -> Error {
    let alike = pack
        .search(Format::Premier, today())
        .suggest(typed, MAX_SUGGESTED, &wanted);
    let names = call
        .lang
        .list(alike.into_iter().map(|card| &card.name).unique());
    let lines = [
        Some(t!(call, unknown, typed = quote(typed))),
        (!names.is_empty()).then(|| t!(call, "name-suggestions", names = &names)),
        Some(t!(call, "swu-cards-up-to", set = pack.newest_set())),
    ];
    Error::User(lines.into_iter().flatten().join("\n"))
}

/// Remarks on how the text was read, unless it was plain.
pub fn explained<'a>(call: &Call, typed: &str, found: Matches<'a>) -> Matches<'a> {
    if !found.exact {
        call.remark(t!(
            call,
            "name-corrected",
            typed = quote(typed),
            name = found.cards[0].title()
        ));
    }
    if let Some(colour) = found.base_colour {
        call.remark(t!(
            call,
            "swu-colour-is-base",
            aspect = format::aspect(call.lang, colour)
        ));
    }
    found
}

/// The leader and base that a text names, with no remark on how it was read.
pub fn read_seat<'a>(pack: &'a Swu, format: Format, typed: &str) -> Option<LeaderAndBase<'a>> {
    let (leaders, base) = pack.find_seat(typed.trim(), format, today())?;
    Some(LeaderAndBase::new(leaders.cards[0], base, &pack.catalog))
}

/// For a reply that names the archetype itself.
pub fn quiet_seat<'a>(
    call: &Call,
    pack: &'a Swu,
    format: Format,
    typed: &str,
) -> Result<LeaderAndBase<'a>, Error> {
    read_seat(pack, format, typed)
        .ok_or_else(|| miss(call, pack, typed, is_leader, "swu-unknown-leader"))
}

pub fn seat<'a>(
    call: &Call,
    pack: &'a Swu,
    format: Format,
    typed: &str,
) -> Result<LeaderAndBase<'a>, Error> {
    let found = pack.find_seat(typed.trim(), format, today());
    let (leaders, base) =
        found.ok_or_else(|| miss(call, pack, typed, is_leader, "swu-unknown-leader"))?;
    let leader = explained(call, typed, leaders).cards[0];
    Ok(LeaderAndBase::new(leader, base, &pack.catalog))
}

/// A base for a leader, by its name or its colour.
pub fn base<'a>(call: &Call, pack: &'a Swu, leader: &Card, typed: &str) -> Result<&'a Card, Error> {
    let seat = read_seat(pack, Format::Premier, &format!("{typed} {}", leader.id));
    seat.and_then(|seat| seat.base).ok_or_else(|| {
        miss(
            call,
            pack,
            typed,
            |card| card.kind == Kind::Base,
            "swu-unknown-base",
        )
    })
}

/// `Yellow Boba 30, Ahsoka 20`: each entry with its amount. If none has a number, they are equal.
pub fn field<'a>(
    call: &Call,
    pack: &'a Swu,
    format: Format,
    typed: &str,
) -> Result<Vec<(LeaderAndBase<'a>, f64)>, Error> {
    const MAX_ENTRIES: usize = 20;
    let entries = names::split_list(typed).map(with_amount).collect_vec();
    if entries.len() > MAX_ENTRIES {
        return Err(refusal!(call, "swu-field-too-long", limit = MAX_ENTRIES));
    }
    let mut field = Vec::new();
    for &(name, amount) in &entries {
        if amount.is_none() && entries.iter().any(|entry| entry.1.is_some()) {
            return Err(refusal!(call, "swu-field-no-number", typed = quote(name)));
        }
        field.push((quiet_seat(call, pack, format, name)?, amount.unwrap_or(1.0)));
    }
    field.retain(|&(_, amount)| amount > 0.0);
    if field.is_empty() {
        return Err(refusal!(call, "swu-field-empty"));
    }
    Ok(field)
}

/// Parts a number from the end or the start of a name. That of a printing, as in `JTL 009`, stays.
fn with_amount(entry: &str) -> (&str, Option<f64>) {
    let entry = entry.trim_end_matches(['%', ' ', '\u{a0}', '\u{202f}']);
    let last = entry.rsplit_once([' ', ':', '=']);
    let first = entry.split_once(' ').map(|(number, name)| (name, number));
    let read = last.into_iter().chain(first).find_map(|(name, number)| {
        let padded = number.len() > 1 && number.starts_with('0') && !number.contains('.');
        let amount = numbers::decimal(number.trim_end_matches('%'))
            .ok()
            .filter(|_| !padded)?;
        Some((name.trim_matches([' ', ':', '=']), Some(amount)))
    });
    read.unwrap_or((entry, None))
}

/// Prefers a card that has a score, as a character's leader has none.
pub fn playable<'a>(
    call: &Call,
    pack: &'a Swu,
    format: Format,
    typed: &str,
) -> Result<&'a Card, Error> {
    let search = pack.search(format, today());
    let found = search
        .find(typed, &any)
        .ok_or_else(|| miss(call, pack, typed, any, "swu-unknown-card"))?;
    let scored = search
        .find(typed, &is_playable)
        .filter(|scored| scored.exact || !found.exact);
    Ok(explained(call, typed, scored.unwrap_or(found)).cards[0])
}

fn complete(call: &Call, typed: &str, wanted: fn(&Card) -> bool) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Swu>()?;
    let cards = pack
        .search(Format::Premier, today())
        .suggest(typed, MAX_CHOICES, &wanted);
    Ok(cards.into_iter().map(format::suggestion).collect())
}

pub async fn complete_card(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    complete(call, typed, any)
}

pub async fn complete_leader(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    complete(call, typed, is_leader)
}

pub async fn complete_set(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let (pack, typed) = (call.pack::<Swu>()?, names::fold(typed));
    let sets = pack
        .legality
        .sets
        .iter()
        .rev()
        .map(|set| Suggestion::new(format!("{} ({})", set.name, set.code), &set.code));
    Ok(sets
        .filter(|set| names::fold(&set.label).contains(&typed))
        .collect())
}

/// A set's code, from its code or part of its name.
pub fn set<'a>(call: &Call, pack: &'a Swu, typed: &str) -> Result<&'a str, Error> {
    let (sets, folded) = (&pack.legality.sets, names::fold(typed));
    let by_name = || {
        sets.iter()
            .filter(|set| names::fold(&format!("{} {}", set.name, set.code)).contains(&folded))
            .exactly_one()
            .ok()
    };
    let set = pack
        .legality
        .set(typed)
        .or_else(by_name)
        .map(|set| set.code.as_str());
    set.ok_or_else(|| {
        refusal!(
            call,
            "swu-unknown-set",
            typed = quote(typed),
            sets = call.lang.list(sets.iter().map(|set| &set.code))
        )
    })
}
