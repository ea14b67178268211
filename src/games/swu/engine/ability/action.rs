//! What a player is told to do: a verb, its amount and its targets.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;

use super::amount::{amount, deal, each, earlier, equal_to, heal, prevent};
use super::effect::{Count, Effect, Link, Measure, Noun, Side, Target, Token, Verb};
use super::noun::{phrase, quantity, target, targets};
use super::state::boons;
use super::words::{ASPECT, Parsed, Words, eat, number, pick, require, say, sees, token};

type Action = fn(&mut Words) -> Parsed<Vec<Effect>>;

pub fn action(input: &mut Words) -> Parsed<Vec<Effect>> {
    const ACTIONS: [Action; 14] = [
        fixed,
        deal,
        heal,
        prevent,
        give_tokens,
        give_boons,
        create,
        search,
        send,
        attach,
        pay,
        disclose,
        options,
        plain,
    ];
    alt(ACTIONS).parse_next(input)
}

fn player(side: Side) -> Target {
    Target::new(Noun::Player, side)
}

/// Phrases that the game always prints whole.
fn fixed(input: &mut Words) -> Parsed<Vec<Effect>> {
    const FIXED: &[(&str, Verb)] = &[
        ("use|uses the force", Verb::UseForce),
        ("the force is with you", Verb::Create(Token::Force)),
        ("win|wins the game", Verb::Win),
        ("lose|loses the game", Verb::Lose),
        (
            "take|takes an|another extra|additional? action; take|takes the initiative",
            Verb::ExtraAction,
        ),
        (
            "use this ability only once each|per round|phase|game; use this ability only",
            Verb::Limit,
        ),
        (
            "use this ability no more than 2|3 times each round|phase|game; use this ability",
            Verb::Limit,
        ),
        ("flip|flips this leader", Verb::Move),
        (
            "play this? event|card|unit? only as your first action in the action phase",
            Verb::Limit,
        ),
        (
            "use that|the ability again; repeat this process|ability",
            Verb::Repeat,
        ),
    ];
    Ok(vec![Effect::new(
        pick(input, FIXED)?,
        1,
        Target::new(Noun::This, Side::Friendly),
    )])
}

/// "A Shield token and 2 Experience tokens", with no target yet.
fn tokens(input: &mut Words, verb: fn(Token) -> Verb) -> Parsed<Vec<Effect>> {
    let one_kind = |input: &mut Words| {
        let printed = opt(amount).parse_next(input)?;
        eat(input, "additional|more");
        let token = token(input)?;
        if sees(input, "or") {
            opt((say("or"), super::words::token)).parse_next(input)?;
        }
        // With no number here, "equal to" comes after the takers.
        let (amount, per) = equal_to(input)?
            .or(printed)
            .unwrap_or((1, Some(Measure::Count)));
        Ok(Effect {
            per,
            ..Effect::new(verb(token), amount, player(Side::Friendly))
        })
    };
    let mut effects = vec![one_kind(input)?];
    loop {
        let link = sees(input, ",? or").then_some(Link::Instead);
        match opt(preceded(say(",? and|or; ,"), one_kind)).parse_next(input)? {
            Some(effect) => effects.push(Effect { link, ..effect }),
            None => return Ok(effects),
        }
    }
}

fn aim(effects: &[Effect], targets: &[Target]) -> Vec<Effect> {
    let at = |target: &Target| {
        effects
            .iter()
            .map(|effect| Effect {
                target: target.clone(),
                ..effect.clone()
            })
            .collect::<Vec<_>>()
    };
    targets.iter().flat_map(at).collect()
}

fn give_tokens(input: &mut Words) -> Parsed<Vec<Effect>> {
    let shared = sees(input, "distribute|distributes");
    say("give|gives|distribute|distributes").parse_next(input)?;
    let gift = |input: &mut Words| {
        let mut gifts = tokens(input, Verb::Give)?;
        let mut takers = match sees(input, "instead") {
            true => vec![earlier()],
            false => preceded(say("to|among"), targets_before_tokens).parse_next(input)?,
        };
        if let Some(amount) = equal_to(input)? {
            (gifts[0].amount, gifts[0].per) = amount;
        }
        if shared {
            takers[0].count = Count::One;
        }
        Ok(aim(&gifts, &takers))
    };
    let taker_first = (target, |input: &mut Words| tokens(input, Verb::Give))
        .map(|(taker, gifts)| aim(&gifts, &[taker]));
    let mut effects = alt((gift, taker_first)).parse_next(input)?;
    while let Some(more) = opt(preceded(say(",? and|or; ,"), gift)).parse_next(input)? {
        effects.extend(more);
    }
    Ok(effects)
}

/// Stops short of "and a Shield token to…", which is another gift and not another taker.
fn targets_before_tokens(input: &mut Words) -> Parsed<Vec<Target>> {
    let mut rest = *input;
    let takers = targets(&mut rest)?;
    if sees(rest, "to") {
        return Ok(vec![phrase(input)?]);
    }
    *input = rest;
    Ok(takers)
}

fn give_boons(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("give|gives").parse_next(input)?;
    let gift = |input: &mut Words| {
        let taker_first = (targets, boons).map(|(takers, boons)| aim(&boons, &takers));
        let taker_last =
            (boons, say("to"), targets).map(|(boons, (), takers)| aim(&boons, &takers));
        alt((taker_first, taker_last)).parse_next(input)
    };
    let mut effects = gift(input)?;
    while let Some(more) = opt(preceded(say(",? and; ,"), gift)).parse_next(input)? {
        effects.extend(more);
    }
    Ok(effects)
}

fn create(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("create|creates").parse_next(input)?;
    tokens(input, Verb::Create)
}

fn search(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("search|searches").parse_next(input)?;
    let searched = targets(input)?.remove(0);
    let sought = preceded(say("for"), targets).parse_next(input)?.remove(0);
    let depth = match searched.count {
        Count::Several(cards) => (cards, None),
        _ => (1, Some(Measure::All)),
    };
    Ok(each(
        Verb::Search,
        depth,
        vec![Target {
            zone: Some(Noun::Deck),
            side: searched.side,
            ..sought
        }],
    ))
}

/// Putting, returning or moving a card somewhere. The place says what the verb is.
fn send(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("put|puts|return|returns|move|moves|shuffle|shuffles|place|leave").parse_next(input)?;
    let sending = |input: &mut Words| {
        let cards = cards_before_place(input)?;
        eat(input, "at random");
        Ok(each(destination(input)?, (1, None), cards))
    };
    let mut effects = sending(input)?;
    while let Some(more) = opt(preceded(say(",? and|or; ,"), sending)).parse_next(input)? {
        effects.extend(more);
    }
    Ok(effects)
}

/// "On top of your deck" would otherwise be read as where the card is now.
fn cards_before_place(input: &mut Words) -> Parsed<Vec<Target>> {
    let place = (0..input.len())
        .find(|&at| sees(&input[at..], "on the? top|bottom"))
        .unwrap_or(input.len());
    let mut before = &input[..place];
    let cards = targets(&mut before)?;
    *input = &input[place - before.len()..];
    Ok(cards)
}

fn destination(input: &mut Words) -> Parsed<Verb> {
    if eat(input, "into play as a? resource|resources") {
        eat(input, "under your|their control");
        return Ok(Verb::Resource);
    }
    if eat(input, "back? on the? top|bottom") {
        eat(input, "or on? the? top|bottom");
        opt((say("of"), target)).parse_next(input)?;
        return Ok(Verb::ReturnToDeck);
    }
    if eat(input, "to|into hand") {
        return Ok(Verb::ReturnToHand);
    }
    if eat(input, "to|into play") {
        return Ok(Verb::Free);
    }
    if sees(input, "instead") {
        return Ok(Verb::ReturnToHand);
    }
    let place = preceded(say("to the top|bottom of; to|into|in"), target).parse_next(input)?;
    eat(input, "as a unit");
    match place.noun {
        Noun::Hand => Ok(Verb::ReturnToHand),
        Noun::Deck => Ok(Verb::ReturnToDeck),
        Noun::DiscardPile => Ok(Verb::Discard),
        Noun::Arena | Noun::Unit | Noun::This => Ok(Verb::Move),
        _ => Err(EmptyError),
    }
}

fn attach(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("attach|attaches").parse_next(input)?;
    if eat(input, "only? to") {
        return Ok(vec![Effect::new(Verb::AttachOnly, 1, target(input)?)]);
    }
    let moved = target(input)?;
    (say("as an upgrade to; to"), target).parse_next(input)?;
    Ok(vec![Effect::new(Verb::Attach, 1, moved)])
}

fn pay(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("pay|pays").parse_next(input)?;
    let amount = alt((
        amount,
        quantity.map(|(factor, measure)| (factor, Some(measure))),
    ))
    .parse_next(input)?;
    eat(input, "additional? resource|resources");
    Ok(each(Verb::Pay, amount, vec![player(Side::Friendly)]))
}

fn disclose(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("disclose|discloses").parse_next(input)?;
    let icons: usize =
        repeat(1..10, (opt(say("and / or; ,? or|and; ,")), say(ASPECT))).parse_next(input)?;
    Ok(vec![Effect::new(
        Verb::Disclose,
        icons as u8,
        player(Side::Friendly),
    )])
}

fn options(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("choose|chooses").parse_next(input)?;
    let picks = alt((
        say("a different? option").value(1),
        preceded(opt(say("up to")), number),
    ))
    .parse_next(input)?;
    eat(input, "of the following; options");
    eat(input, ",? in any order");
    require(eat(input, ":") || input.is_empty())?;
    Ok(vec![Effect::new(
        Verb::ChooseOption,
        picks,
        player(Side::Friendly),
    )])
}

/// Verbs that take nothing but an object.
fn plain(input: &mut Words) -> Parsed<Vec<Effect>> {
    const VERBS: &[(&str, Verb)] = &[
        ("defeat|defeats", Verb::Defeat),
        ("exhaust|exhausts", Verb::Exhaust),
        ("ready|readies", Verb::Ready),
        ("capture|captures", Verb::Capture),
        ("rescue|rescues", Verb::Rescue),
        ("draw|draws", Verb::Draw),
        ("discard|discards", Verb::Discard),
        ("reveal|reveals", Verb::Reveal),
        ("look|looks at", Verb::Look),
        ("choose|chooses|name|names", Verb::Choose),
        ("resource|resources", Verb::Resource),
        ("play|plays", Verb::Play),
        ("deploy|deploys", Verb::Deploy),
        (
            "take|takes|gain|gains|exchange control of",
            Verb::TakeControl,
        ),
        ("attack|attacks again? with", Verb::Attack),
        ("shuffle|shuffles", Verb::Shuffle),
        ("double|doubles", Verb::Double),
        ("ignore|ignores", Verb::IgnoreAspects),
        ("detach", Verb::Move),
        ("swap|switch", Verb::SetStat),
        ("use|uses|resolve", Verb::Repeat),
    ];
    let verb = |input: &mut Words| pick(input, VERBS);
    let mut verbs = vec![(verb(input)?, None)];
    let link = sees(input, "or").then_some(Link::Instead);
    verbs.extend(
        opt(preceded(say("and|or"), verb))
            .parse_next(input)?
            .map(|verb| (verb, link)),
    );
    // "Draw 1 and put the others…"
    let some = number.map(|number| {
        vec![Target {
            count: Count::of(number),
            ..Target::new(Noun::Card, Side::Any)
        }]
    });
    let objects = alt((targets, some)).parse_next(input)?;
    let measured = equal_to(input)?;
    let mut effects = Vec::new();
    for (verb, link) in verbs {
        for object in &objects {
            let (amount, per) = measured.unwrap_or((1, None));
            effects.push(Effect {
                link,
                per,
                ..Effect::new(refine(verb, object)?, amount, object.clone())
            });
        }
    }
    Ok(effects)
}

fn refine(verb: Verb, object: &Target) -> Parsed<Verb> {
    match verb {
        Verb::Discard if object.zone == Some(Noun::Deck) => Ok(Verb::Mill),
        Verb::IgnoreAspects => require(object.noun == Noun::Property).map(|()| verb),
        Verb::Repeat => require(object.noun == Noun::Ability).map(|()| verb),
        _ => Ok(verb),
    }
}
