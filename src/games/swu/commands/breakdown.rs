//! Words the lines of a card's breakdown, and a leader's profile.

use itertools::Itertools;
use serde::Serialize;

use crate::bot::i18n::{Lang, t};
use crate::games::swu::engine::ability::{self, Count};
use crate::games::swu::engine::model::{Factor, Line, Part, Pattern, Profile};
use crate::games::swu::engine::{Card, WaivedBy};
use crate::games::swu::pack::Swu;
use crate::util::markup::capitalised;

/// The wording of a pattern, keyword, factor or trend, found by the name that it has in the pack.
fn name(lang: Lang, kind: &str, named: impl Serialize) -> String {
    let named = serde_json::to_value(named).unwrap_or_default();
    t!(
        lang,
        format!("swu-{kind}-{}", named.as_str().unwrap_or_default())
    )
}

/// The label of a line, without its value.
pub fn word(lang: Lang, line: &Line) -> String {
    let stats = |key: &str, points: f64, expected: f64| {
        t!(
            lang,
            key,
            points = lang.decimal(points, 0),
            expected = lang.decimal(expected, 1)
        )
    };
    match &line.part {
        &Part::Stats { points, expected } => stats("swu-line-stats", points, expected),
        &Part::AssumedStats { points, expected } => {
            stats("swu-line-assumed-stats", points, expected)
        }
        &Part::Cost { cost } => t!(lang, "swu-line-cost", cost = cost),
        Part::Skew => t!(lang, "swu-line-skew"),
        &Part::Keyword { keyword, number } => sized(lang, keyword, Some(number)),
        Part::Effect {
            pattern,
            amount,
            targets,
            triggers,
            factors,
            for_opponent,
            alternative,
        } => {
            let mut notes = notes(lang, *targets, factors, *for_opponent);
            notes.extend(alternative.then(|| t!(lang, "swu-line-alternative")));
            let mut effect = sized(lang, *pattern, *amount);
            if !notes.is_empty() {
                effect = t!(
                    lang,
                    "swu-line-noted",
                    effect = effect,
                    notes = lang.list(notes)
                );
            }
            let triggers = triggers
                .iter()
                .filter(|trigger| !matches!(trigger, Factor::Event | Factor::Constant));
            match triggers
                .map(|trigger| name(lang, "factor", trigger))
                .join("/")
            {
                triggers if triggers.is_empty() => capitalised(&effect),
                triggers => t!(
                    lang,
                    "swu-line-triggered",
                    triggers = triggers,
                    effect = effect
                ),
            }
        }
        Part::Declined => t!(lang, "swu-line-declined"),
        Part::Trend { trend, .. } => name(lang, "trend", trend),
        &Part::LeaderPattern {
            pattern,
            multiplier,
        } => for_leader(lang, multiplied(lang, pattern, multiplier)),
        Part::LeaderTrait { name } => for_leader(lang, trait_name(name)),
        Part::LeaderKeyword { keyword } => for_leader(lang, name(lang, "effect", keyword)),
        Part::LeaderEvent => for_leader(lang, t!(lang, "swu-line-cheap-events")),
        &Part::OffAspect { icons } => t!(lang, "swu-line-off-aspect", icons = icons),
        &Part::Waived { icons, by } => match by {
            WaivedBy::Leader => t!(lang, "swu-line-waived", icons = icons),
            WaivedBy::Action => t!(lang, "swu-line-waived-action", icons = icons),
            WaivedBy::EpicAction => t!(lang, "swu-line-waived-once", icons = icons),
        },
    }
}

/// A note for each sentence that adds nothing to the score: quoted once a sync has brought the text, or else numbered.
pub fn unscored(lang: Lang, pack: &Swu, card: &Card) -> Vec<String> {
    let rules = &card.rules;
    let text = pack.texts.get(&card.id).and_then(|faces| faces.first());
    let sentences = text
        .filter(|_| rules.unread > 0)
        .map(|text| ability::unread(text));
    match sentences.filter(|sentences| sentences.len() == rules.unread) {
        Some(sentences) => sentences
            .into_iter()
            .map(|sentence| t!(lang, "swu-unscored-quoted", sentence = sentence))
            .collect(),
        None => rules
            .unread_at
            .iter()
            .map(|&at| {
                t!(
                    lang,
                    "swu-unscored-numbered",
                    number = at,
                    of = rules.sentences()
                )
            })
            .collect(),
    }
}

/// What a leader favours, one short phrase each.
pub fn profile(lang: Lang, profile: &Profile) -> Vec<String> {
    let flat = |label: String, bonus: f64| format!("{label} {}", lang.signed(bonus, 1));
    let patterns = profile
        .multipliers
        .iter()
        .map(|(&pattern, &multiplier)| multiplied(lang, pattern, multiplier));
    let traits = profile
        .traits
        .iter()
        .map(|(name, &bonus)| flat(trait_name(name), bonus));
    let keywords = profile
        .keywords
        .iter()
        .map(|(keyword, &bonus)| flat(name(lang, "effect", keyword), bonus));
    let events = (profile.event_discount != 0.0)
        .then(|| flat(t!(lang, "swu-line-cheap-events"), profile.event_discount));
    traits
        .chain(keywords)
        .chain(patterns)
        .chain(events)
        .collect()
}

/// An effect with its number, as the game writes Raid 2. X is an amount that depends on the game.
fn sized(lang: Lang, pattern: Pattern, amount: Option<u32>) -> String {
    let effect = name(lang, "effect", pattern);
    match amount {
        None => format!("{effect} X"),
        Some(amount) if is_measured(pattern) => format!("{effect} {amount}"),
        Some(amount @ 2..) if pattern != Pattern::SetStat => format!("{effect} ×{amount}"),
        Some(_) => effect,
    }
}

fn is_measured(pattern: Pattern) -> bool {
    use Pattern::*;
    [
        Raid,
        Restore,
        Exploit,
        MassDamage,
        MassEnemyDamage,
        MassShrink,
        UnitDamage,
        BaseDamage,
        DividedDamage,
        ExtraDamage,
        IndirectDamage,
        Shrink,
        Weaken,
        Tax,
        Mill,
        Draw,
        Discard,
        DiscardOwn,
        Search,
        HealBase,
        HealUnit,
        Prevent,
        OwnPower,
        OwnHp,
        Power,
        Hp,
        OwnDiscount,
        Discount,
        Pay,
        Disclose,
        DamageOwn,
        DamageOwnBase,
        WeakenOwn,
    ]
    .contains(&pattern)
}

fn notes(lang: Lang, targets: Count, factors: &[Factor], for_opponent: bool) -> Vec<String> {
    let targets = match targets {
        Count::Several(count) => Some(t!(lang, "swu-line-targets", count = count)),
        Count::AnyNumber => Some(t!(lang, "swu-line-any-number")),
        Count::One | Count::Each => None,
    };
    let opponent = for_opponent.then(|| t!(lang, "swu-line-for-opponent"));
    opponent
        .into_iter()
        .chain(targets)
        .chain(factors.iter().map(|factor| name(lang, "factor", factor)))
        .collect()
}

fn multiplied(lang: Lang, pattern: Pattern, multiplier: f64) -> String {
    format!(
        "{} ×{}",
        name(lang, "effect", pattern),
        lang.decimal(multiplier, 2)
    )
}

fn for_leader(lang: Lang, favoured: String) -> String {
    t!(lang, "swu-line-leader", favoured = favoured)
}

fn trait_name(printed: &str) -> String {
    printed.to_lowercase().split(' ').map(capitalised).join(" ")
}
