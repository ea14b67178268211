//! A whole sentence: its trigger and cost, its conditions, and its clauses.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;

use super::action::action;
use super::effect::{Count, Effect, Link, Noun, Side, Span, Target, Trigger, Verb};
use super::frame::{Frame, closer, opener};
use super::noun::{phrase, target, targets};
use super::state::{boons, deed, state};
use super::words::{Parsed, Words, eat, number, pick, require, say, sees};

/// What a sentence says, in order.
#[derive(Clone, Debug)]
pub enum Step {
    /// A new ability begins.
    Open(Vec<Trigger>),
    /// The abilities that follow are given to this target.
    Grant(Target, Frame),
    /// A trigger or a condition names something that a pronoun may point back at.
    Mention(Target),
    /// "If you do": the effects before were the price of those that follow.
    Paid,
    /// Coordinate: the rest of the ability is conditional.
    Coordinate,
    Do(Effect),
}

pub fn sentence(input: &mut Words) -> Parsed<Vec<Step>> {
    eat(input, "-|and");
    let mut steps = Vec::new();
    if eat(input, "coordinate -|:") {
        steps.push(Step::Coordinate);
    }
    steps.extend(opt(heading).parse_next(input)?.into_iter().flatten());
    let keywords = (boons, winnow::combinator::eof)
        .map(|(boons, _)| boons.into_iter().map(Step::Do).collect());
    steps.extend(alt((keywords, clauses)).parse_next(input)?);
    require(input.is_empty())?;
    Ok(steps)
}

/// The triggers before a colon, and an action's costs.
pub fn heading(input: &mut Words) -> Parsed<Vec<Step>> {
    if eat(input, "bounty -|:") {
        return Ok(vec![Step::Open(vec![Trigger::Bounty])]);
    }
    if eat(input, "epic? action") {
        let mut steps = vec![Step::Open(vec![Trigger::Action])];
        if eat(input, "[") {
            let costs: Vec<Vec<Effect>> =
                repeat(1.., terminated(cost, opt(say(",")))).parse_next(input)?;
            steps.extend(costs.into_iter().flatten().map(|cost| {
                Step::Do(Effect {
                    payment: true,
                    ..cost
                })
            }));
            say("]").parse_next(input)?;
        }
        return say(":").value(steps).parse_next(input);
    }
    require(sees(input, "when|on|whenever"))?;
    let colon = input
        .iter()
        .position(|word| word.text == ":")
        .ok_or(EmptyError)?;
    let (events, rest) = input.split_at(colon);
    *input = &rest[1..];
    let mut steps = vec![Step::Open(
        events.split(|word| word.text == "/").map(trigger).collect(),
    )];
    steps.extend(mentions(events).map(Step::Mention));
    Ok(steps)
}

fn cost(input: &mut Words) -> Parsed<Vec<Effect>> {
    let resources = (number, opt(say("resource|resources"))).map(|(amount, _)| {
        vec![Effect::new(
            Verb::Pay,
            amount,
            Target::new(Noun::Player, Side::Friendly),
        )]
    });
    let exhaust = say("exhaust").value(vec![Effect::new(
        Verb::Exhaust,
        1,
        Target::new(Noun::This, Side::Friendly),
    )]);
    alt((resources, action, exhaust)).parse_next(input)
}

fn trigger(mut event: Words) -> Trigger {
    const TRIGGERS: &[(&str, Trigger)] = &[
        ("when played as an upgrade", Trigger::Piloted),
        ("when played", Trigger::Played),
        (
            "when defeated; when this|attached unit|upgrade is defeated; when this unit leaves play",
            Trigger::Defeated,
        ),
        ("when deployed", Trigger::Deployed),
        (
            "when attack ends; when this|attached unit 's attack ends; when this|attached unit completes an attack; \
             when this|attached unit attacks and; when this|attached unit deals combat",
            Trigger::AttackEnds,
        ),
        (
            "on attack; when this|attached unit attacks",
            Trigger::Attack,
        ),
        (
            "on defense; when this|attached unit is attacked",
            Trigger::Defense,
        ),
        ("when the regroup|action phase starts", Trigger::Regroup),
        ("when you play", Trigger::YouPlay),
    ];
    pick(&mut event, TRIGGERS).unwrap_or(Trigger::Reaction)
}

/// The cards that a trigger or a condition names.
pub fn mentions(mut words: Words) -> impl Iterator<Item = Target> {
    let mut found = Vec::new();
    while !words.is_empty() {
        let mut rest = words;
        match phrase(&mut rest) {
            Ok(named) if !sees(words, "when|on") => {
                found.push(named);
                words = rest;
            }
            _ => words = &words[1..],
        }
    }
    found.into_iter()
}

fn clauses(input: &mut Words) -> Parsed<Vec<Step>> {
    let (mut steps, mut frame, mut subject) = (Vec::new(), Frame::default(), None);
    let (mut optional, mut alternative) = (false, false);
    loop {
        while opener(input, &mut frame, &mut steps) {}
        if let Some(receiver) =
            opt(|input: &mut Words| grant(input, subject.as_ref())).parse_next(input)?
        {
            steps.push(Step::Grant(receiver, frame));
            steps.extend(sentence(input)?);
            return Ok(steps);
        }
        let mut effects = clause(input, &mut subject, &mut optional)?;
        let mut own = frame;
        while closer(input, &mut own, &mut effects) {}
        if alternative || own.instead {
            effects[0].link = Some(Link::Instead);
        }
        for effect in &mut effects {
            effect.conditional |= own.conditional;
            effect.optional = optional;
            effect.per = own.per.or(effect.per);
        }
        steps.extend(effects.into_iter().map(Step::Do));
        spread(&mut steps, own.lasts);
        if input.is_empty() || (input.len() == 1 && eat(input, ",")) {
            return Ok(steps);
        }
        alternative = sees(input, ",? or");
        // A list of options may follow its colon on the same line.
        let lists = matches!(
            steps.last(),
            Some(Step::Do(Effect {
                verb: Verb::ChooseOption,
                ..
            }))
        );
        require(eat(input, ",? and|or|then|but; ,") || lists)?;
    }
}

/// A duration at the end of a sentence also covers the lasting effects before it.
fn spread(steps: &mut [Step], lasts: Option<Span>) {
    for step in steps {
        if let Step::Do(effect) = step {
            effect.lasts = effect
                .lasts
                .or(lasts.filter(|&span| span == Span::Delayed || can_last(effect.verb)));
        }
    }
}

fn can_last(verb: Verb) -> bool {
    use Verb::*;
    matches!(
        verb,
        Stats(..)
            | SetStat
            | Double
            | Gain(_)
            | GainTrait
            | CopyAbilities
            | LoseAbilities
            | StrikeFirst
            | Reach
            | Protect
            | Forbid
            | ForbidBaseAttack
            | Prevent
            | Tax
            | ExtraDamage
            | Unpreventable
    )
}

/// "It gains:" before a quoted ability.
fn grant(input: &mut Words, subject: Option<&Target>) -> Parsed<Target> {
    let receiver = opt(target)
        .parse_next(input)?
        .or(subject.cloned())
        .ok_or(EmptyError)?;
    let marked = eat(input, "gain|gains? :; gain|gains ,");
    require(marked || eat(input, "gain|gains"))?;
    let is_heading = heading(&mut { *input }).is_ok() || sees(input, "coordinate -");
    require(is_heading || (marked && boons(&mut { *input }).is_err()))?;
    Ok(receiver)
}

fn clause(
    input: &mut Words,
    subject: &mut Option<Target>,
    optional: &mut bool,
) -> Parsed<Vec<Effect>> {
    let start = *input;
    if let Some(effects) =
        opt(|input: &mut Words| predicate(input, subject.as_ref(), optional)).parse_next(input)?
    {
        return Ok(effects);
    }
    *input = start;
    *optional |= eat(input, "you may have");
    eat(input, "have|only");
    if eat(input, "you and an|each opponent") {
        *subject = Some(Target {
            count: Count::Each,
            ..Target::new(Noun::Player, Side::Any)
        });
        return predicate(input, subject.as_ref(), optional);
    }
    let subjects = match sees(input, "you|they") {
        true => vec![phrase(input)?],
        false => subjects(input)?,
    };
    let (start, mut effects) = (*input, Vec::new());
    for named in &subjects {
        *input = start;
        effects.extend(predicate(input, Some(named), optional)?);
    }
    *subject = subjects.into_iter().next();
    Ok(effects)
}

fn subjects(input: &mut Words) -> Parsed<Vec<Target>> {
    let mut all = targets(input)?;
    all.extend(opt(preceded(say("and"), target)).parse_next(input)?);
    Ok(all)
}

fn predicate(
    input: &mut Words,
    subject: Option<&Target>,
    optional: &mut bool,
) -> Parsed<Vec<Effect>> {
    eat(input, "each|also");
    let may = eat(input, "may");
    eat(input, "must|either|instead|also|then");
    let effects = match subject {
        None => action(input)?,
        // Here "they" are cards.
        Some(they)
            if they.noun == Noun::Player
                && they.refers_back
                && sees(input, "get|gain|cost|enter; can't attack|ready|be") =>
        {
            state(
                input,
                &Target {
                    noun: Noun::Card,
                    side: Side::Any,
                    ..they.clone()
                },
            )?
        }
        Some(player) if player.noun == Noun::Player => {
            let mut effects =
                alt((action, |input: &mut Words| state(input, player))).parse_next(input)?;
            for effect in &mut effects {
                effect.actor = actor(player);
            }
            effects
        }
        Some(card) => alt((
            |input: &mut Words| state(input, card),
            |input: &mut Words| deed(input, card),
            action,
        ))
        .parse_next(input)?,
    };
    *optional |= may;
    Ok(effects)
}

/// A player left unnamed ("they", "its owner") is the opponent, as cards seldom call you that.
fn actor(player: &Target) -> Side {
    match (player.side, player.count) {
        (Side::Any, Count::One) => Side::Enemy,
        (side, _) => side,
    }
}
