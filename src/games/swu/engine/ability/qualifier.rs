//! What follows a noun and narrows it: "that costs 3 or less", "from your hand", "you control".

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};

use super::effect::{Count, Noun, Side, Target};
use super::noun::{name, phrase, quantity, target};
use super::words::{Parsed, Words, eat, keyword, number, pick, require, say, sees};

type Qualifier = fn(&mut Words, &mut Target) -> Parsed<()>;

const PARTICIPLE: &str = "discarded|defeated|revealed|damaged|exhausted|readied|dealt|healed|chosen|played|returned|\
    captured|created|drawn|paid|given|attacked|upgraded|controlled|guarded|attached|owned|rescued|prevented|resourced";
const WHEN: &str = "this way|phase|round|attack|turn; each phase|round; during this|the action|regroup? phase|attack";

pub fn qualifiers(input: &mut Words, found: &mut Target) -> Parsed<()> {
    const QUALIFIERS: [Qualifier; 8] = [
        place, held_by, relative, with, done_to, named, compared, belonging,
    ];
    loop {
        let read = QUALIFIERS.iter().find_map(|qualifier| {
            let (mut rest, mut narrowed) = (*input, found.clone());
            qualifier(&mut rest, &mut narrowed)
                .ok()
                .map(|()| (rest, narrowed))
        });
        match read {
            Some(read) => (*input, *found) = read,
            None => return Ok(()),
        }
    }
}

fn place(input: &mut Words, found: &mut Target) -> Parsed<()> {
    if eat(input, "not? in play|hand; of your|their choice") {
        return Ok(());
    }
    // Any other "of" is read by `belonging`. Trying it twice would double the work at each level.
    require(
        !sees(input, "of")
            || matches!(
                found.noun,
                Noun::Card | Noun::Unit | Noun::Event | Noun::Upgrade
            ),
    )?;
    say("from|on the? top|bottom of; in|from|of").parse_next(input)?;
    let place = target(input)?;
    match place.noun {
        Noun::Arena => found.one_arena = true,
        Noun::Hand | Noun::Deck | Noun::DiscardPile | Noun::Resource => {
            found.zone = Some(place.noun);
            if place.side != Side::Any {
                found.side = place.side;
            }
        }
        // "Discard a card from it", after a look at a hand.
        Noun::Card
            if place.refers_back && matches!(found.noun, Noun::Card | Noun::Event | Noun::Unit) =>
        {
            (found.zone, found.side) = (Some(Noun::Hand), Side::Enemy);
        }
        _ => return require(false),
    }
    Ok(())
}

/// "You control", "that opponent plays this phase".
fn held_by(input: &mut Words, found: &mut Target) -> Parsed<()> {
    if eat(input, "it|he|she has; it 's guarding") {
        return Ok(());
    }
    const HOLDERS: &[(&str, Side)] = &[
        ("that? you|you've have?", Side::Friendly),
        (
            "that? they|they've; that? an|that|each|the? defending|attacking|chosen? opponent|opponents|player",
            Side::Enemy,
        ),
        ("that? its controller|owner", Side::Enemy),
    ];
    found.side = pick(input, HOLDERS)?;
    if eat(input, "control|controls|own|owns|controlled") {
        eat(input, "and control; but don't control");
        return Ok(());
    }
    found.narrowed |= eat(input, "don't|doesn't control|own");
    if !found.narrowed || sees(input, "play|plays|played") {
        say("play|plays|played|drawn|drew|discarded|defeated|deal|create|created|paid|exploited")
            .parse_next(input)?;
    }
    opt((say("on|to"), phrase)).parse_next(input)?;
    eat(input, "using smuggle|plot|piloting");
    eat(input, WHEN);
    Ok(())
}

fn relative(input: &mut Words, found: &mut Target) -> Parsed<()> {
    say("and? that|who|which each?").parse_next(input)?;
    if eat(input, "cost|costs") {
        return bound(input, found);
    }
    found.narrowed = true;
    eat(
        input,
        "doesn't|don't|didn't|hasn't|haven't; does|do|did|has|have not",
    );
    if eat(input, "share|shares|control|controls") {
        return phrase.void().parse_next(input);
    }
    if eat(
        input,
        "is|are|was|were|isn't|aren't|wasn't|weren't|'s not?; has|have? been; would be",
    ) {
        let state = say(
            "in play; on it; on that|this unit; ready|unique|undamaged|attacking|defending|upgraded|damaged|exhausted|rescued",
        );
        return alt((
            |input: &mut Words| done_to(input, found),
            target.void(),
            state,
        ))
        .parse_next(input);
    }
    if eat(
        input,
        "has|have? attacked|attack|attacks|damaged|defeated; entered|enter|left|leave play",
    ) {
        eat(input, "or enter|entered play");
        if !sees(input, WHEN) {
            opt(phrase).parse_next(input)?;
        }
    } else if eat(input, "dealt|deals|deal combat? damage; can attach") {
        opt((say("to"), phrase)).parse_next(input)?;
    } else {
        say("has|have").parse_next(input)?;
        return feature(input, found);
    }
    eat(input, WHEN);
    Ok(())
}

fn with(input: &mut Words, found: &mut Target) -> Parsed<()> {
    say("with|without").parse_next(input)?;
    feature(input, found)?;
    opt(preceded(say("and|or"), |input: &mut Words| {
        require(sees(input, "remaining|power|hp") || keyword(&mut { *input }).is_ok())?;
        feature(input, found)
    }))
    .void()
    .parse_next(input)
}

fn feature(input: &mut Words, found: &mut Target) -> Parsed<()> {
    if let Some((keyword, _)) = opt(preceded(opt(say("a|the")), keyword)).parse_next(input)? {
        eat(input, "keyword");
        (found.keyword, found.narrowed) = (Some(keyword), true);
        return Ok(());
    }
    // A limit on the total is what bounds the effect, however many targets share it.
    if sees(input, "a? total|combined") {
        found.count = Count::AnyNumber;
    }
    let feature = phrase(input)?;
    match feature.at_most {
        Some(most) => found.at_most = Some(most),
        None => found.narrowed = true,
    }
    Ok(())
}

/// "Discarded this way", "guarded by this unit".
fn done_to(input: &mut Words, found: &mut Target) -> Parsed<()> {
    eat(input, "not");
    say(PARTICIPLE).parse_next(input)?;
    let start = input.len();
    eat(input, "combat? damage");
    let mut timed = eat(input, WHEN) || eat(input, "to play this unit|card|event");
    // After "this way", a "to" belongs to the verb: "return a card discarded this way to your hand".
    while !timed && let Some(agent) = opt(preceded(say("by|from|to"), target)).parse_next(input)? {
        if found.side == Side::Any {
            found.side = agent.side;
        }
        timed = eat(input, WHEN) || sees(input, "to");
    }
    found.narrowed = true;
    require(input.len() < start || input.is_empty())
}

fn named(input: &mut Words, found: &mut Target) -> Parsed<()> {
    found.narrowed = true;
    if eat(input, "other than; except for?") {
        return alt((keyword.void(), phrase.void())).parse_next(input);
    }
    if eat(input, "not named") {
        return phrase.void().parse_next(input);
    }
    say("named").parse_next(input)?;
    alt((|input: &mut Words| name(input, found), phrase.void())).parse_next(input)
}

fn compared(input: &mut Words, found: &mut Target) -> Parsed<()> {
    require(matches!(found.noun, Noun::Power | Noun::Hp | Noun::Cost))?;
    // A bare "equal to" is read here only after "with", where no verb waits for it.
    eat(input, "of|both");
    bound(input, found)
}

/// "3 or less", "less than that unit".
fn bound(input: &mut Words, found: &mut Target) -> Parsed<()> {
    eat(input, "exactly; up to");
    if let Some(limit) = opt(number).parse_next(input)? {
        if eat(input, "or less|fewer") {
            found.at_most = Some(limit);
            return Ok(());
        }
        if !sees(input, "more|less") {
            eat(input, "or more|greater");
            found.narrowed = true;
            return Ok(());
        }
    }
    say("equal to or less|greater|more than; the same as or less|more than; less|more|greater than or equal to; \
         less|more|greater than; equal to; the same as")
    .parse_next(input)?;
    found.narrowed = true;
    quantity.void().parse_next(input)
}

/// A second noun phrase that says whose, where or against what.
fn belonging(input: &mut Words, found: &mut Target) -> Parsed<()> {
    let links = match found.noun {
        Noun::Upgrade | Noun::Token(_) => "on",
        Noun::Unit if !found.traits.is_empty() => "on it|him|her; among",
        Noun::Damage => "on|than|among",
        Noun::Power | Noun::Hp | Noun::Cost | Noun::Property | Noun::Ability => {
            "of|than|as|among|with|on"
        }
        Noun::Hand | Noun::Deck | Noun::Player => "of",
        Noun::Arena => "as",
        Noun::Unit | Noun::Card | Noun::Resource => "among|than",
        _ => return require(false),
    };
    if eat(input, "on it|him|her|them") {
        return Ok(());
    }
    say(links).parse_next(input)?;
    let holder = phrase(input)?;
    if found.side == Side::Any {
        found.side = holder.side;
    }
    Ok(())
}
