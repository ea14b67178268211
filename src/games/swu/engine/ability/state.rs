//! What a card is said to get, gain, lose, cost or be unable to do.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat, separated};

use super::amount::deal;
use super::effect::{Count, Effect, Link, Measure, Noun, Side, Target, Verb};
use super::noun::{phrase, quantity, target, targets};
use super::words::{Parsed, Words, eat, keyword, number, pick, require, say, sees, stat_change};

type State = fn(&mut Words) -> Parsed<Vec<Effect>>;

/// The effects come back aimed at their subject.
pub fn state(input: &mut Words, subject: &Target) -> Parsed<Vec<Effect>> {
    const STATES: [State; 7] = [gains, loses, costs, cannot, can, fights, becomes];
    let mut effects = alt(STATES).parse_next(input)?;
    for effect in &mut effects {
        effect.target = subject.clone();
    }
    Ok(effects)
}

fn just(verb: Verb, amount: u8) -> Effect {
    Effect::new(verb, amount, Target::default())
}

/// "+2/+0 and Overwhelm", with no target yet.
pub fn boons(input: &mut Words) -> Parsed<Vec<Effect>> {
    let boon = |input: &mut Words| {
        eat(input, "an additional");
        let stats = stat_change.map(|(power, hp)| just(Verb::Stats(power, hp), 1));
        let boon = alt((
            stats,
            keyword.map(|(keyword, number)| just(Verb::Gain(keyword), number)),
        ))
        .parse_next(input)?;
        // "Bounty - …" opens a granted ability.
        require(!sees(input, "-"))?;
        opt(bracketed).parse_next(input)?;
        Ok(boon)
    };
    let mut boons = vec![boon(input)?];
    loop {
        let link = sees(input, ",? or").then_some(Link::Instead);
        match opt(preceded(say(",? and|or :?; ,"), boon)).parse_next(input)? {
            Some(boon) => boons.push(Effect { link, ..boon }),
            None => return Ok(boons),
        }
    }
}

/// The price printed after Smuggle or Piloting.
pub fn bracketed(input: &mut Words) -> Parsed<()> {
    say("[").parse_next(input)?;
    let end = input
        .iter()
        .position(|word| word.text == "]")
        .ok_or(winnow::error::EmptyError)?;
    *input = &input[end + 1..];
    Ok(())
}

fn gains(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("get|gets|gain|gains|has|have :|,?").parse_next(input)?;
    let property = phrase.verify_map(|gained| match gained.noun {
        Noun::Property => Some(vec![just(Verb::GainTrait, 1)]),
        Noun::Ability => Some(vec![just(Verb::CopyAbilities, 1)]),
        _ => None,
    });
    alt((boons, property)).parse_next(input)
}

fn loses(input: &mut Words) -> Parsed<Vec<Effect>> {
    say("lose|loses").parse_next(input)?;
    let lost = alt((
        keyword.void(),
        phrase
            .verify(|lost| matches!(lost.noun, Noun::Ability | Noun::Property))
            .void(),
    ));
    let () = separated(1.., lost, say(",? and; ,")).parse_next(input)?;
    Ok(vec![just(Verb::LoseAbilities, 1)])
}

fn costs(input: &mut Words) -> Parsed<Vec<Effect>> {
    let amount = preceded(say("each? cost|costs"), number).parse_next(input)?;
    eat(input, "resource|resources");
    let verb = pick(
        input,
        &[("less|fewer", Verb::Discount), ("more", Verb::Tax)],
    )?;
    eat(input, "for your|an? opponent|opponents");
    eat(input, "to play|deploy|use");
    let conditional = opt((say("on"), target)).parse_next(input)?.is_some();
    Ok(vec![Effect {
        conditional,
        ..just(verb, amount)
    }])
}

fn cannot(input: &mut Words) -> Parsed<Vec<Effect>> {
    const SUFFERED: &str = "attacked|captured|damaged|defeated|exhausted|targeted|chosen|moved; dealt combat? damage; \
        returned to its|their|his|her? owner|owners? 's? hand|hands; take|takes combat? damage";
    say("can't|cannot|doesn't|don't|won't|isn't").parse_next(input)?;
    if eat(input, "be prevented") {
        return Ok(vec![just(Verb::Unpreventable, 1)]);
    }
    if opt(preceded(opt(say("be")), say(SUFFERED)))
        .parse_next(input)?
        .is_some()
    {
        let () = repeat(0.., (say(",? or|and; ,"), say(SUFFERED))).parse_next(input)?;
        let conditional = opt(alt((
            say("by having no remaining hp"),
            (say("by|from"), target).void(),
        )))
        .parse_next(input)?
        .is_some();
        return Ok(vec![Effect {
            conditional,
            ..just(Verb::Protect, 1)
        }]);
    }
    if eat(input, "attack bases; attack a base") {
        return Ok(vec![just(Verb::ForbidBaseAttack, 1)]);
    }
    if eat(input, "gain abilities|keywords") {
        return Ok(vec![just(Verb::LoseAbilities, 0)]);
    }
    let deed = "be played|healed|readied|deployed|given|used; deal combat? damage; take control of; \
        attack|ready|play|draw|heal|use|deploy";
    let () = separated(1.., say(deed), say("or")).parse_next(input)?;
    if !sees(input, "this phase|round") {
        opt((opt(say("from|to|with")), targets)).parse_next(input)?;
    }
    Ok(vec![just(Verb::Forbid, 1)])
}

fn can(input: &mut Words) -> Parsed<Vec<Effect>> {
    eat(input, "can|may also?");
    if eat(input, "be played|attached|deployed on|to") {
        target(input)?;
        return Ok(vec![just(Verb::AttachOnly, 1)]);
    }
    if eat(input, "have|include") {
        phrase
            .verify(|held| held.noun == Noun::Card)
            .parse_next(input)?;
        opt((say("of"), phrase)).parse_next(input)?;
        return Ok(vec![just(Verb::Limit, 1)]);
    }
    say("attack").parse_next(input)?;
    target(input)?;
    opt((say("instead of"), number)).parse_next(input)?;
    Ok(vec![just(Verb::Reach, 1)])
}

fn fights(input: &mut Words) -> Parsed<Vec<Effect>> {
    if eat(input, "attack|attacks again?") {
        return Ok(vec![just(Verb::Attack, 1)]);
    }
    if eat(input, "take|takes") {
        let amount = number(input)?;
        let verb = pick(
            input,
            &[("less damage", Verb::Prevent), ("damage", Verb::Damage)],
        )?;
        return Ok(vec![just(verb, amount)]);
    }
    say("deal|deals").parse_next(input)?;
    if eat(input, "its|his|her|their? combat? damage first") {
        return Ok(vec![just(Verb::StrikeFirst, 1)]);
    }
    if eat(input, "its|his|her|their? combat? damage before") {
        target(input)?;
        return Ok(vec![just(Verb::StrikeFirst, 1)]);
    }
    if eat(input, "no combat? damage") {
        return Ok(vec![just(Verb::Forbid, 1)]);
    }
    if let Some(extra) =
        opt((number, say("additional|more|extra combat|indirect? damage"))).parse_next(input)?
    {
        return Ok(vec![just(Verb::ExtraDamage, extra.0)]);
    }
    (
        say("combat? damage equal to"),
        quantity,
        say("instead of"),
        phrase,
    )
        .parse_next(input)?;
    Ok(vec![just(Verb::SetStat, 1)])
}

fn becomes(input: &mut Words) -> Parsed<Vec<Effect>> {
    const BECOMES: &[(&str, Verb)] = &[
        ("enter|enters play ready", Verb::Ready),
        ("enter|enters play exhausted", Verb::Exhaust),
        ("is|are unpreventable", Verb::Unpreventable),
        ("is|are doubled", Verb::Double),
        ("is|are defeated", Verb::Defeat),
        ("readies", Verb::Ready),
        (
            "provide|provides its|their aspect icons",
            Verb::IgnoreAspects,
        ),
        ("is|becomes a leader unit", Verb::GainTrait),
    ];
    if let Ok(verb) = pick(input, BECOMES) {
        return Ok(vec![just(verb, 1)]);
    }
    if eat(input, "is|are increased by") {
        return Ok(vec![just(Verb::ExtraDamage, number(input)?)]);
    }
    if eat(input, "is|are reduced by") {
        return Ok(vec![just(Verb::Prevent, number(input)?)]);
    }
    say("is|are considered to be; becomes|become; is|are equal to").parse_next(input)?;
    let printed = number.map(|value| just(Verb::SetStat, value));
    let measured = quantity.map(|(factor, per): (u8, Measure)| Effect {
        per: Some(per),
        ..just(Verb::SetStat, factor)
    });
    Ok(vec![alt((printed, measured)).parse_next(input)?])
}

/// A unit that deals damage or captures acts for its side, on targets of its own.
pub fn deed(input: &mut Words, subject: &Target) -> Parsed<Vec<Effect>> {
    let captures = preceded(say("capture|captures"), targets).map(|captives| {
        captives
            .into_iter()
            .map(|captive| Effect::new(Verb::Capture, 1, captive))
            .collect()
    });
    let mut effects: Vec<Effect> = alt((deal, captures)).parse_next(input)?;
    if subject.count == Count::Each && subject.side != Side::Enemy {
        for effect in &mut effects {
            effect.per.get_or_insert(Measure::Count);
        }
    }
    Ok(effects)
}
