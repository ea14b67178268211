//! Noun phrases: a determiner, adjectives, a noun, then whatever narrows it down.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;

use super::effect::{Count, Measure, Noun, Side, Target};
use super::qualifier::qualifiers;
use super::words::{ASPECT, Parsed, Words, eat, keyword, number, pick, require, say, sees, token};

const NOUNS: &[(&str, Noun)] = &[
    ("leader|token? unit|units card|cards?", Noun::Unit),
    (
        "token|leader? upgrade|upgrades card|cards|token|tokens?",
        Noun::Upgrade,
    ),
    (
        "card? ability|abilities; keyword|keywords; epic actions",
        Noun::Ability,
    ),
    ("card|cards|copy|copies", Noun::Card),
    ("event|events card|cards?", Noun::Event),
    ("base|bases", Noun::Base),
    ("leader|leaders", Noun::Leader),
    ("resource|resources", Noun::Resource),
    ("token|tokens", Noun::Upgrade),
    (
        "player|players|owner|owners|controller|controllers",
        Noun::Player,
    ),
    ("hand|hands", Noun::Hand),
    ("deck|decks", Noun::Deck),
    ("discard pile|piles", Noun::DiscardPile),
    ("arena|arenas", Noun::Arena),
    ("power", Noun::Power),
    ("hp", Noun::Hp),
    ("cost|costs", Noun::Cost),
    ("damage", Noun::Damage),
    (
        "aspect icon|icons|penalty|penalties; aspect|aspects|trait|traits|name|names|number|type|icon|icons",
        Noun::Property,
    ),
];

/// Capitalised words that are the game's own, and so never a trait or a name.
const NOT_A_NAME: &str = "a|an|the|this|that|each|if|when|while|you|it|then|for|on|use|attack|deal|give|choose|\
    defeat|draw|play|create|heal|exhaust|ready|return|discard|put|search|look|take|attach|action|they|he|she";

/// Traits that are known even when a card list drops their capital.
const TRAIT: &str = "clone|creature|droid|ewok|fighter|gungan|imperial|jedi|mandalorian|official|pilot|rebel|republic|\
    resistance|separatist|sith|transport|trooper|tusken|underworld|vehicle|wookiee";

/// One noun phrase, or several joined by "or".
pub fn target(input: &mut Words) -> Parsed<Target> {
    let mut first = phrase(input)?;
    while let Some(other) =
        opt(preceded(say(",? or to|from?; and / or"), conjunct)).parse_next(input)?
    {
        widen(&mut first, &other);
    }
    Ok(first)
}

/// Targets joined by "and".
pub fn targets(input: &mut Words) -> Parsed<Vec<Target>> {
    let mut all = vec![target(input)?];
    while let Some(next) = opt(preceded(say(",? and to|from?; ,"), conjunct)).parse_next(input)? {
        // "A friendly unit and each upgrade on it".
        let side = if next.noun == Noun::Upgrade && next.side == Side::Any {
            all[0].side
        } else {
            next.side
        };
        all.push(Target { side, ..next });
    }
    Ok(all)
}

/// A noun phrase after "and" or "or" that does not in fact open the next clause.
fn conjunct(input: &mut Words) -> Parsed<Target> {
    require(!sees(
        input,
        "resource|name|damage a|an|the|it|this|them|up; you|they; costs",
    ))?;
    let found = phrase(input)?;
    let verb_follows = sees(
        input,
        "gets|get|gains|gain|loses|lose|deals|captures|can't|may|costs|is|are|draws|discards|enters|takes|creates|chooses",
    );
    require(!verb_follows && found.noun != Noun::Damage)?;
    Ok(found)
}

fn widen(first: &mut Target, other: &Target) {
    first.noun = match (first.noun, other.noun) {
        (Noun::Unit, Noun::Base) | (Noun::Base, Noun::Unit) => Noun::UnitOrBase,
        (noun, _) => noun,
    };
    first.zone = first.zone.or(other.zone);
    first.at_most = first.at_most.or(other.at_most);
}

pub fn phrase(input: &mut Words) -> Parsed<Target> {
    let mut found = alt((part_of, pronoun, described)).parse_next(input)?;
    while let Some(owned) = owned(input, found.side)? {
        found = owned;
    }
    qualifiers(input, &mut found)?;
    Ok(found)
}

fn owned(input: &mut Words, side: Side) -> Parsed<Option<Target>> {
    opt(preceded(say("'s"), |input: &mut Words| {
        nominal(input, Target::new(Noun::Unit, side))
    }))
    .parse_next(input)
}

/// "Each of up to 2 units", "1 of them", "the top 3 cards".
fn part_of(input: &mut Words) -> Parsed<Target> {
    if eat(input, "each|all|both|either of") {
        return phrase(input);
    }
    let count = alt((
        say("any number?").value(Count::AnyNumber),
        preceded(opt(say("up to")), number).map(Count::of),
    ))
    .parse_next(input)?;
    say("of").parse_next(input)?;
    let whole = phrase(input)?;
    // `One` on a pronoun would mean as many as were named before.
    let count = if whole.refers_back && count == Count::One {
        Count::Several(1)
    } else {
        count
    };
    Ok(Target { count, ..whole })
}

fn pronoun(input: &mut Words) -> Parsed<Target> {
    const PRONOUNS: &[(&str, (Noun, Side, bool))] = &[
        (
            "this unit|upgrade|event|card|leader|base; itself|himself|herself",
            (Noun::This, Side::Friendly, false),
        ),
        (
            "the? attached unit|base|leader|card",
            (Noun::Attached, Side::Friendly, false),
        ),
        (
            "the defender|attacker|defenders; the defending|attacking unit",
            (Noun::Unit, Side::Enemy, false),
        ),
        ("you|yours", (Noun::Player, Side::Friendly, false)),
        ("they each?", (Noun::Player, Side::Enemy, true)),
        (
            "it|him|he|she|them; the rest|others",
            (Noun::Card, Side::Any, true),
        ),
    ];
    if sees(input, "her") && nominal(&mut &input[1..], Target::default()).is_err() {
        eat(input, "her");
        return Ok(Target {
            refers_back: true,
            ..Target::new(Noun::Card, Side::Any)
        });
    }
    let mut rest = *input;
    if eat(&mut rest, "the other") && (rest.is_empty() || sees(rest, "on|to|into|in|and|,")) {
        *input = rest;
        return Ok(Target {
            refers_back: true,
            ..Target::new(Noun::Card, Side::Any)
        });
    }
    if sees(input, "this is|isn't") {
        eat(input, "this");
        return Ok(Target::new(Noun::This, Side::Friendly));
    }
    let (noun, side, refers_back) = pick(input, PRONOUNS)?;
    Ok(Target {
        refers_back,
        ..Target::new(noun, side)
    })
}

fn described(input: &mut Words) -> Parsed<Target> {
    let mut found = Target::new(Noun::Unit, Side::Any);
    let bare = !determiner(input, &mut found)?;
    let start = *input;
    let mut found = nominal(input, found)?;
    let head = &start[start.len() - input.len() - 1].text;
    if (bare || found.refers_back) && head.ends_with('s') && found.count == Count::One {
        found.count = Count::Each;
    }
    Ok(found)
}

/// Whether there was one.
fn determiner(input: &mut Words, found: &mut Target) -> Parsed<bool> {
    let start = input.len();
    if eat(input, "each|all|every the?; both") {
        found.count = Count::Each;
    } else if eat(input, "twice? that many; a number of") {
        found.count = Count::AnyNumber;
    } else if eat(input, "the top|bottom") {
        found.zone = Some(Noun::Deck);
    } else if eat(input, "the next|first|second|last; a second|third|fourth") {
        found.narrowed = true;
    } else if eat(input, "that|those|these; the same|chosen|other") {
        found.refers_back = true;
    }
    if eat(input, "your") {
        found.side = Side::Friendly;
    } else if eat(input, "their") {
        found.side = Side::Enemy;
    } else {
        eat(
            input,
            "a|an|another|any|the|no|either|this|its|his|her|more|less|fewer|greater",
        );
    }
    eat(input, "up to; at least|most; exactly; total of; but");
    if let Some(number) = opt(number).parse_next(input)? {
        if eat(input, "or less|fewer") {
            found.at_most = Some(number);
        } else if !eat(input, "or more|greater") {
            found.count = Count::of(number);
        }
    }
    Ok(input.len() < start)
}

/// Adjectives and their noun. A trait or a name may stand for a unit by itself.
fn nominal(input: &mut Words, mut found: Target) -> Parsed<Target> {
    let mut named = None;
    loop {
        if let Some(token) = opt(token).parse_next(input)? {
            return Ok(Target {
                noun: Noun::Token(token),
                ..found
            });
        }
        if eat(input, "opponent|opponents") {
            return Ok(Target {
                noun: Noun::Player,
                side: Side::Enemy,
                refers_back: false,
                ..found
            });
        }
        found.narrowed |= sees(input, "token|leader unit|units");
        found.token = sees(input, "token upgrade|upgrades");
        if let Ok(noun) = pick(input, NOUNS) {
            return Ok(Target { noun, ..found });
        }
        if eat(input, "bounty upgrade|upgrades") {
            return Ok(Target {
                noun: Noun::Upgrade,
                narrowed: true,
                ..found
            });
        }
        if name(input, &mut found).is_ok()
            || (sees(input, "non-vehicle|non-leader|non-unit") && adjective(input, &mut found))
        {
            named = Some(*input);
        } else if !adjective(input, &mut found) {
            *input = named.ok_or(EmptyError)?;
            return Ok(found);
        }
        let mut rest = *input;
        if eat(&mut rest, "and / or; ,? or|and a|an?; ,") && starts_adjective(rest) {
            *input = rest;
        }
    }
}

fn starts_adjective(mut input: Words) -> bool {
    let mut scratch = Target::default();
    !sees(input, "ready a|an|it|this|that|them|up|each|another")
        && (adjective(&mut input, &mut scratch) || name(&mut input, &mut scratch).is_ok())
}

fn adjective(input: &mut Words, found: &mut Target) -> bool {
    if eat(input, "friendly") {
        found.side = Side::Friendly;
    } else if eat(input, "enemy|defending|attacking|opposing") {
        found.side = Side::Enemy;
    } else if eat(input, "ground|space") {
        found.one_arena = true;
    } else if eat(input, "revealed") {
        (found.refers_back, found.zone) = (true, Some(Noun::Deck));
    } else if eat(
        input,
        "chosen|discarded|played|returned|defeated|named|drawn|created|healed|disclosed|exploited|rescued",
    ) {
        found.refers_back = true;
    } else if eat(
        input,
        "damaged|undamaged|exhausted|ready|upgraded|unique|captured|odd|even|deployed|undeployed|unupgraded|non-token",
    ) {
        found.narrowed = true;
    } else if eat(input, "random") {
        found.opponent_picks = true;
    } else if input
        .first()
        .is_some_and(|word| word.text.starts_with("non-"))
    {
        // Nearly every unit passes these two, so they hardly narrow the choice.
        found.narrowed |= !sees(input, "non-leader|non-unique");
        *input = &input[1..];
    } else {
        return eat(
            input,
            "other|different|same|eligible|remaining|printed|combined|total|current|additional|combat|excess|\
             indirect|most|least|highest|lowest|greatest|fewest|own|new|single|only|starting|lower-cost|higher-cost; \
             when played|defeated|deployed; on attack",
        );
    }
    true
}

/// An aspect, a trait or a card's name.
pub fn name(input: &mut Words, found: &mut Target) -> Parsed<()> {
    let is_name = |rest: Words| {
        let reserved = sees(rest, NOT_A_NAME)
            || pick(&mut { rest }, NOUNS).is_ok()
            || keyword(&mut { rest }).is_ok()
            || token(&mut { rest }).is_ok();
        rest.first().is_some_and(|word| {
            (word.capital || sees(rest, TRAIT)) && !word.text.starts_with("non-")
        }) && !reserved
    };
    let length = match sees(input, ASPECT) {
        true => 1,
        false if adjective(&mut { *input }, &mut Target::default()) => 0,
        false => (0..input.len())
            .take_while(|&at| is_name(&input[at..]))
            .count(),
    };
    require(length > 0)?;
    let (name, rest) = input.split_at(length);
    found.traits.push(
        name.iter()
            .map(|word| word.text.as_str())
            .collect::<Vec<_>>()
            .join(" "),
    );
    *input = rest;
    Ok(())
}

/// What follows "equal to": a factor, and what it multiplies.
pub fn quantity(input: &mut Words) -> Parsed<(u8, Measure)> {
    let factor = if eat(input, "twice|double") { 2 } else { 1 };
    eat(input, "half of?");
    opt((number, say("more|less than; plus"))).parse_next(input)?;
    eat(
        input,
        "the total? number|amount of; the difference in|between",
    );
    eat(input, "different");
    let measure = measure(&target(input)?);
    opt((say("plus|minus"), number)).parse_next(input)?;
    Ok((factor, measure))
}

pub fn measure(counted: &Target) -> Measure {
    match counted.noun {
        Noun::Power => Measure::Power,
        Noun::Hp => Measure::Hp,
        Noun::Cost => Measure::Cost,
        Noun::Damage => Measure::Damage,
        Noun::Resource if !counted.narrowed => Measure::Resources,
        Noun::Card if counted.zone == Some(Noun::Hand) && !counted.narrowed => Measure::Cards,
        _ => Measure::Count,
    }
}
