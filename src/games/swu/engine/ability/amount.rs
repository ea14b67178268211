//! Amounts, and the verbs that are measured in damage: dealing, healing and preventing it.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;

use super::effect::{Count, Effect, Link, Measure, Noun, Side, Target, Verb};
use super::noun::{quantity, target, targets};
use super::words::{Parsed, Words, eat, number, pick, say, sees};

pub fn each(verb: Verb, (amount, per): Amount, targets: Vec<Target>) -> Vec<Effect> {
    targets
        .into_iter()
        .map(|target| Effect {
            per,
            ..Effect::new(verb, amount, target)
        })
        .collect()
}

pub type Amount = (u8, Option<Measure>);

pub fn amount(input: &mut Words) -> Parsed<Amount> {
    const MEASURED: &[(&str, Amount)] = &[
        (
            "twice that|as much|many; twice that number of",
            (2, Some(Measure::Count)),
        ),
        ("that many; any number|amount of", (1, Some(Measure::Count))),
        (
            "that much; the|its excess; that",
            (1, Some(Measure::Damage)),
        ),
        ("all", (1, Some(Measure::All))),
        ("a number of; an amount of", (1, Some(Measure::Count))),
        ("a|an|another", (1, None)),
    ];
    eat(input, "up to; a total of");
    alt((number.map(|number| (number, None)), |input: &mut Words| {
        pick(input, MEASURED)
    }))
    .parse_next(input)
}

pub fn equal_to(input: &mut Words) -> Parsed<Option<Amount>> {
    opt(preceded(say("equal to"), quantity).map(|(factor, measure)| (factor, Some(measure))))
        .parse_next(input)
}

pub fn deal(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("deal|deals").parse_next(input)?;
    let mut effects = damage(input)?;
    loop {
        let alternative = sees(input, ",? or");
        let Some(mut more) = opt(preceded(say(",? and|or; ,"), damage)).parse_next(input)? else {
            return Ok(effects);
        };
        more[0].link = alternative.then_some(Link::Instead);
        effects.append(&mut more);
    }
}

fn damage(input: &mut Words) -> Parsed<Vec<Effect>> {
    let printed = opt(amount).parse_next(input)?;
    eat(input, "additional|more|unpreventable|combat");
    let mut verb = if eat(input, "indirect") {
        Verb::IndirectDamage
    } else {
        Verb::Damage
    };
    say("damage").parse_next(input)?;
    eat(input, "from this|that attack");
    let before = equal_to(input)?;
    if eat(
        input,
        ",? divided as you|they choose ,? among|between; divided among",
    ) {
        verb = Verb::DividedDamage;
    } else if printed.is_some() && sees(input, "instead") {
        return Ok(each(verb, printed.unwrap_or_default(), vec![earlier()]));
    } else {
        say("each? to").parse_next(input)?;
    }
    let victims = targets(input)?;
    let amount = equal_to(input)?.or(before).or(printed).ok_or(EmptyError)?;
    Ok(each(verb, amount, victims))
}

/// The target of the effect before, which "instead" leaves unsaid. No other pointer back has this noun.
pub fn earlier() -> Target {
    Target {
        refers_back: true,
        ..Target::default()
    }
}

pub fn heal(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("heal|heals").parse_next(input)?;
    let mut effects = healing(input)?;
    while let Some(more) = opt(preceded(say("and"), healing)).parse_next(input)? {
        effects.extend(more);
    }
    Ok(effects)
}

fn healing(input: &mut Words) -> Parsed<Vec<Effect>> {
    let printed = opt(amount).parse_next(input)?;
    let shared = sees(input, "total");
    say("total|additional|more? damage").parse_next(input)?;
    let before = equal_to(input)?;
    let mut healed = match sees(input, "instead") {
        true => vec![earlier()],
        false => preceded(say("from among?"), targets).parse_next(input)?,
    };
    let amount = equal_to(input)?.or(before).or(printed).ok_or(EmptyError)?;
    if shared {
        healed[0].count = Count::One;
    }
    Ok(each(Verb::Heal, amount, healed))
}

pub fn prevent(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("prevent").parse_next(input)?;
    eat(input, "all but; the next");
    let amount = amount(input)?;
    say("of? that|the? combat? damage").parse_next(input)?;
    let shielded = opt(preceded(say("that would be dealt to"), target)).parse_next(input)?;
    opt((say("by"), target)).parse_next(input)?;
    Ok(each(
        Verb::Prevent,
        amount,
        vec![shielded.unwrap_or(Target::new(Noun::Unit, Side::Friendly))],
    ))
}
