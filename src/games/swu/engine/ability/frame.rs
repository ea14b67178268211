//! The words before and after a clause: conditions, durations, "for each" and "instead".

use winnow::Parser;
use winnow::combinator::opt;

use super::effect::{Count, Effect, Measure, Noun, Side, Span, Target, Verb};
use super::noun::{measure, target, targets};
use super::sentence::{Step, mentions};
use super::words::{ASPECT, Parsed, Word, Words, eat, pick, say, sees};

/// What the words around a clause say of its effects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub conditional: bool,
    pub lasts: Option<Span>,
    pub per: Option<Measure>,
    pub instead: bool,
}

/// Words before a clause, up to their comma. A condition is noted, but its test is not read.
pub fn opener(input: &mut Words, frame: &mut Frame, steps: &mut Vec<Step>) -> bool {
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
    // "While this unit is in play" is a duration that nothing is lost by, not a test. Nor is attacking, for an On Attack.
    let uncertain = conditional
        && !sees(
            input,
            "while this unit|upgrade is in play ,; while paying|playing; \
             while attached unit is attacking , it gains :|,? on attack",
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
pub fn closer(input: &mut Words, frame: &mut Frame, effects: &mut Vec<Effect>) -> bool {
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
        ",? ignoring its|their|the|all heroism|villainy? aspect penalty|penalties; \
         ,? ignoring 1 of its vigilance , command , aggression , or cunning aspect penalties",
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
