//! A whole sentence: its trigger and cost, its conditions, and its clauses.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, repeat, terminated};

use super::action::action;
use super::effect::{Count, Effect, Link, Measure, Noun, Side, Span, Target, Trigger, Verb};
use super::noun::{measure, phrase, target, targets};
use super::state::{boons, deed, state};
use super::words::{ASPECT, Parsed, Word, Words, eat, number, pick, require, say, sees};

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

/// What the words around a clause say of its effects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub conditional: bool,
    pub lasts: Option<Span>,
    per: Option<Measure>,
    instead: bool,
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
        .ok_or(winnow::error::EmptyError)?;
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
        .ok_or(winnow::error::EmptyError)?;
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

/// Words before a clause, up to their comma. A condition is noted, but its test is not read.
fn opener(input: &mut Words, frame: &mut Frame, steps: &mut Vec<Step>) -> bool {
    if eat(
        input,
        "then ,?; in player order ,; one at a time ,; also|additionally ,",
    ) {
        return true;
    }
    if eat(input, "if you|they do either|both|so? ,") {
        steps.push(Step::Paid);
        // "If you do, and it costs 3 or less,"
        return !sees(input, "and") || test(input, frame, steps, true);
    }
    if eat(input, "as an additional cost") {
        return test(input, frame, steps, false);
    }
    if eat(input, "once each|per round|phase ,") {
        steps.push(Step::Do(Effect::new(
            Verb::Limit,
            1,
            Target::new(Noun::This, Side::Friendly),
        )));
        return true;
    }
    if eat(
        input,
        "otherwise ,?; if you|they don't ,; if you|they do not ,",
    ) {
        (frame.conditional, frame.instead) = (true, true);
        return true;
    }
    let mut rest = *input;
    if let Ok(span) = duration(&mut rest)
        && (eat(&mut rest, ",") || sees(rest, "it|you|each"))
    {
        (frame.lasts, *input) = (Some(span), rest);
        return true;
    }
    let mut rest = *input;
    if let Ok(per) = for_each(&mut rest)
        && eat(&mut rest, "that does|did ,; ,")
    {
        (frame.per, *input) = (per, rest);
        return true;
    }
    let delayed = sees(input, "at the start|end of; when|after; the next time");
    let conditional = sees(
        input,
        "if|while|unless|during; the first time; each time; as long as",
    );
    if delayed && !sees(input, "after") {
        frame.lasts = Some(Span::Delayed);
    }
    // "While this unit is in play" is a duration that nothing is lost by, not a test.
    let uncertain = conditional
        && !sees(
            input,
            "while this unit|upgrade is in play ,; while paying|playing",
        );
    (delayed || conditional) && test(input, frame, steps, uncertain)
}

fn test(input: &mut Words, frame: &mut Frame, steps: &mut Vec<Step>, uncertain: bool) -> bool {
    let Some(comma) = (1..input.len()).find(|&at| ends_opener(&input[at..])) else {
        return false;
    };
    frame.conditional |= uncertain;
    steps.extend(mentions(&input[1..comma]).take(1).map(Step::Mention));
    *input = &input[comma + 1..];
    true
}

/// A comma that is not inside a list of traits or aspects.
fn ends_opener(words: Words) -> bool {
    let in_list = |next: &Word| next.capital || next.text.starts_with("non-");
    sees(words, ",")
        && !sees(&words[1..], "or|and")
        && !sees(&words[1..], ASPECT)
        && !words.get(1).is_some_and(in_list)
}

fn duration(input: &mut Words) -> Parsed<Span> {
    const SPANS: &[(&str, Span)] = &[
        (
            "for|during this|that|these|its|the|each|their attack|attacks",
            Span::Attack,
        ),
        (
            "for|during? this phase|round; for the rest of the|this phase|round; until the end of the|this phase|round; \
             during this|the next? regroup|action phase; for the phase",
            Span::Phase,
        ),
    ];
    pick(input, SPANS)
}

/// `None` for "for each opponent", which is once in a game of two.
fn for_each(input: &mut Words) -> Parsed<Option<Measure>> {
    say("for each|every of?").parse_next(input)?;
    let counted = targets(input)?.remove(0);
    Ok(match (counted.noun, counted.count) {
        (Noun::Player, _) => None,
        (_, Count::Several(_)) => Some(Measure::Count),
        _ => Some(measure(&counted)),
    })
}

/// Words after a clause.
fn closer(input: &mut Words, frame: &mut Frame, effects: &mut Vec<Effect>) -> bool {
    if let Ok(span) = duration(input) {
        frame.lasts = Some(span);
    } else if let Ok(Some(per)) = opt(for_each).parse_next(input) {
        frame.per = per;
    } else if eat(input, "for free; without paying its|their cost|costs") {
        effects.push(Effect {
            verb: Verb::Free,
            ..effects[0].clone()
        });
    } else if eat(
        input,
        ",? ignoring its|their|the|all heroism|villainy? aspect penalty|penalties",
    ) {
        effects.push(Effect::new(
            Verb::IgnoreAspects,
            1,
            effects[0].target.clone(),
        ));
    } else if eat(
        input,
        "instead of paying this|its event|unit|card? 's? cost",
    ) {
        effects.push(Effect::new(
            Verb::Free,
            1,
            Target::new(Noun::This, Side::Friendly),
        ));
    } else if eat(input, "instead") {
        frame.instead = true;
    } else if eat(
        input,
        "at the start|end of the|this next? regroup|action? phase|round; after completing this|the attack",
    ) {
        frame.lasts = Some(Span::Delayed);
    } else if sees(input, "if|while|unless|until; as long as") {
        frame.conditional |= !sees(input, "while this unit|upgrade is in play");
        let end = (0..input.len())
            .find(|&at| ends_opener(&input[at..]) || sees(&input[at..], "for free"));
        *input = &input[end.unwrap_or(input.len())..];
    } else if effects[0].verb == Verb::Play
        && matches!(opt((say("on|from"), target)).parse_next(input), Ok(Some(_)))
    {
    } else {
        return eat(
            input,
            "in any order; in a random order; ,? one at a time; at random; again; ,? rounded up|down; \
             ,? even if it|he|she|they 's|is|are exhausted; ,? even if they're exhausted; each phase|round; \
             as an upgrade; as a unit; ,? if able; this way; under your control; at any time; after this one; \
             ,? even if those units are exhausted; using smuggle|plot|piloting",
        );
    }
    true
}
