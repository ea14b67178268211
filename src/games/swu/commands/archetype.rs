//! Archetypes as players name them, and what the replies about them share.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::swu::engine::matches::{Lists, MatchModel, Metagame};
use crate::games::swu::engine::ranking::LeaderAndBase;
use crate::games::swu::engine::{Archetype, Aspect, Card, CardId, Format, Kind, Rarity, Status};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const BASES_SUGGESTED: usize = 3;
pub const MARK: &str = " †";

fn colour(lang: Lang, base: &Card) -> Option<String> {
    Some(match base.aspects[..] {
        [Aspect::Vigilance] => t!(lang, "swu-blue"),
        [Aspect::Command] => t!(lang, "swu-green"),
        [Aspect::Aggression] => t!(lang, "swu-red"),
        [Aspect::Cunning] => t!(lang, "swu-yellow"),
        _ => return None,
    })
}

/// `Yellow Boba Fett JTL`, `Blue 27 Director Krennic LAW`, `Aurra Sing Data Vault`. It can be typed back.
pub fn name(lang: Lang, pack: &Swu, leader: CardId, base: CardId) -> String {
    let Some((leader, base)) = pack.catalog.get(leader).zip(pack.catalog.get(base)) else {
        return format!("{leader} {base}");
    };
    let namesakes = pack.search(Format::Premier, today()).named(&leader.name);
    let own = if namesakes
        .into_iter()
        .filter(|card| input::is_leader(card))
        .count()
        > 1
    {
        format!("{} {}", leader.name, leader.id.set())
    } else {
        leader.name.clone()
    };
    let Some(colour) = colour(lang, base).filter(|_| base.rarity == Rarity::Common) else {
        return format!("{own} {}", base.name);
    };
    let usual = pack.base_of_colour(leader, base.aspects[0], None);
    match base.hp {
        Some(hp) if usual.is_none_or(|usual| usual.id != pack.catalog.base_family(base.id)) => {
            format!("{colour} {hp} {own}")
        }
        _ => format!("{colour} {own}"),
    }
}

pub fn is_suspended(pack: &Swu, card: CardId, format: Format) -> bool {
    let status = pack
        .catalog
        .get(card)
        .map(|card| pack.legality.status(card, format, today()));
    matches!(status, Some(Status::Suspended { .. }))
}

/// A card's short name, with a mark if it is suspended today.
pub fn marked_card(pack: &Swu, card: CardId, format: Format) -> String {
    format::short_of(pack, card)
        + if is_suspended(pack, card, format) {
            MARK
        } else {
            ""
        }
}

/// Its name, with a mark if its leader or base is suspended today.
pub fn marked(lang: Lang, pack: &Swu, leader: CardId, base: CardId, format: Format) -> String {
    let suspended = is_suspended(pack, leader, format) || is_suspended(pack, base, format);
    name(lang, pack, leader, base) + if suspended { MARK } else { "" }
}

/// The key to the mark, if any of the cards bears it.
pub fn mark_note(
    lang: Lang,
    pack: &Swu,
    cards: impl IntoIterator<Item = CardId>,
    format: Format,
) -> Option<String> {
    let mut cards = cards.into_iter();
    cards.any(|card| is_suspended(pack, card, format)).then(|| {
        t!(
            lang,
            "swu-suspended-mark",
            format = format::format_name(lang, format)
        )
    })
}

/// The value of an option that means this archetype, whatever is played later.
pub fn reference(archetype: Archetype) -> String {
    format!("{} {}", archetype.leader, archetype.base)
}

pub fn suggestion(lang: Lang, pack: &Swu, archetype: Archetype) -> Suggestion {
    Suggestion::new(
        name(lang, pack, archetype.leader, archetype.base),
        reference(archetype),
    )
}

/// The archetype as typed so far, if a base is named.
fn typed_suggestion(lang: Lang, pack: &Swu, typed: &str) -> Option<Suggestion> {
    let archetype = input::read_seat(pack, Format::Premier, typed)?.archetype()?;
    Some(suggestion(lang, pack, archetype))
}

/// The most played archetypes of the leaders that the text may mean.
pub async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Swu>()?;
    let search = pack.search(Format::Premier, today());
    let leaders = search.suggest(typed, MAX_CHOICES, &input::is_leader);
    let played = leaders.into_iter().flat_map(|leader| {
        let period = pack.period_played(leader, Format::Premier);
        let bases = period.map(|period| period.totals.bases_of(leader.id));
        let bases = bases.into_iter().flatten().take(BASES_SUGGESTED);
        bases.map(move |(base, _)| Archetype {
            leader: leader.id,
            base,
        })
    });
    Ok(typed_suggestion(call.lang, &pack, typed)
        .into_iter()
        .chain(played.map(|archetype| suggestion(call.lang, &pack, archetype)))
        .unique_by(|suggestion| suggestion.value.clone())
        .take(MAX_CHOICES)
        .collect())
}

/// Leaders, after the archetype if one is named.
pub async fn complete_leader(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let leaders = input::complete_leader(call, typed).await?;
    let named = typed_suggestion(call.lang, &*call.pack::<Swu>()?, typed);
    Ok(named.into_iter().chain(leaders).take(MAX_CHOICES).collect())
}

/// The bases that the typed leader is played on, then any base.
pub async fn complete_base(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Swu>()?;
    let leader = call
        .typed("leader")
        .and_then(|leader| input::read_seat(&pack, Format::Premier, leader));
    let played = leader.and_then(|LeaderAndBase { leader, .. }| {
        Some(
            pack.period_played(leader, Format::Premier)?
                .totals
                .bases_of(leader.id),
        )
    });
    let played = played.into_iter().flatten().map(|(base, _)| {
        Suggestion::new(format::base_family(call.lang, &pack, base), base.as_str())
    });
    let search = pack.search(Format::Premier, today());
    let any = search.suggest(typed, MAX_CHOICES, &|card| card.kind == Kind::Base);
    Ok(played
        .filter(|base| names::fold(&base.label).contains(&names::fold(typed)))
        .chain(any.into_iter().map(format::suggestion))
        .unique_by(|suggestion| suggestion.value.clone())
        .take(MAX_CHOICES)
        .collect())
}

/// The results that speak for a format, best first. Never empty.
pub fn sources<'a>(
    call: &Call,
    model: &'a MatchModel,
    format: Format,
) -> Result<Vec<&'a Metagame>, Error> {
    let sources = model.sources(format);
    if sources.is_empty() {
        return Err(refusal!(
            call,
            "swu-no-matches",
            format = format::format_name(call.lang, format)
        ));
    }
    Ok(sources)
}

/// The lists that a seat stands for: its archetype's, or with no base each of its leader's, most played first.
/// Never empty.
pub fn lists<'a>(
    call: &Call,
    pack: &Swu,
    sources: &[&'a Metagame],
    seat: &LeaderAndBase,
) -> Result<Vec<&'a Lists>, Error> {
    let (lang, wanted) = (call.lang, seat.archetype());
    let mut known = sources
        .iter()
        .map(|source| source.of_leader(seat.leader.id));
    let found = known.clone().find_map(|mut all| {
        all.retain(|lists| wanted.is_none_or(|wanted| wanted == lists.archetype));
        (!all.is_empty()).then_some(all)
    });
    found.ok_or_else(|| match (wanted, known.find(|all| !all.is_empty())) {
        (Some(wanted), Some(all)) => {
            let others = all
                .iter()
                .take(BASES_SUGGESTED)
                .map(|lists| lists.archetype);
            refusal!(
                call,
                "swu-no-lists-on-base",
                name = name(lang, pack, wanted.leader, wanted.base),
                others = lang.list(others.map(|other| name(lang, pack, other.leader, other.base))),
            )
        }
        _ => refusal!(call, "swu-no-lists", name = seat.leader.title()),
    })
}

/// Says which results a reply rests on, and warns if they are another format's or older than the newest set.
pub fn with_source(
    lang: Lang,
    pack: &Swu,
    source: &Metagame,
    asked: Format,
    reply: Reply,
) -> Reply {
    let period = pack
        .period(source.format)
        .filter(|period| period.format == source.format);
    let caveats = period.map(|period| format::caveats(lang, pack, period, asked, today()));
    reply.notes(caveats.into_iter().flatten()).footer(t!(
        lang,
        "swu-sample",
        format = format::format_name(lang, source.format),
        decks = lang.integer(source.decks),
        events = source.events,
        first = source.first.to_string(),
        last = source.last.to_string(),
    ))
}
