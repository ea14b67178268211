//! Names and short phrases that several replies share.

use itertools::Itertools;
use jiff::civil::Date;

use crate::bot::prelude::*;
use crate::games::swu::engine::model::Grade;
use crate::games::swu::engine::ranking::Rating;
use crate::games::swu::engine::verdict::Verdict;
use crate::games::swu::engine::{
    Arena, Aspect, Card, CardId, Format, Kind, Period, Rarity, Record, Status, matches, meta,
};
use crate::games::swu::pack::Swu;

pub const NO_FIGURE: &str = "–";
const MIN_SHOWN: f64 = 0.001;

pub fn format_name(lang: Lang, format: Format) -> String {
    let key = match format {
        Format::Premier => "swu-premier",
        Format::Eternal => "swu-eternal",
        Format::TwinSuns => "swu-twin-suns",
    };
    t!(lang, key)
}

pub fn aspect(lang: Lang, aspect: Aspect) -> String {
    let key = match aspect {
        Aspect::Vigilance => "swu-vigilance",
        Aspect::Command => "swu-command",
        Aspect::Aggression => "swu-aggression",
        Aspect::Cunning => "swu-cunning",
        Aspect::Heroism => "swu-heroism",
        Aspect::Villainy => "swu-villainy",
    };
    t!(lang, key)
}

pub fn kind(lang: Lang, kind: Kind, arena: Option<Arena>) -> String {
    let key = match (kind, arena) {
        (Kind::Leader, _) => "swu-kind-leader",
        (Kind::Base, _) => "swu-kind-base",
        (Kind::Unit, Some(Arena::Ground)) => "swu-kind-ground",
        (Kind::Unit, Some(Arena::Space)) => "swu-kind-space",
        (Kind::Unit, None) => "swu-kind-unit",
        (Kind::Event, _) => "swu-kind-event",
        (Kind::Upgrade, _) => "swu-kind-upgrade",
    };
    t!(lang, key)
}

pub fn grade(lang: Lang, score: f64) -> String {
    let key = match Grade::of(score) {
        Grade::Exceptional => "swu-grade-exceptional",
        Grade::AboveCurve => "swu-grade-above",
        Grade::Fair => "swu-grade-fair",
        Grade::BelowCurve => "swu-grade-below",
        Grade::Overcosted => "swu-grade-overcosted",
    };
    t!(lang, key)
}

pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    let key = match verdict {
        Verdict::Staple => "swu-verdict-staple",
        Verdict::Played => "swu-verdict-played",
        Verdict::Niche => "swu-verdict-niche",
        Verdict::Unplayed => "swu-verdict-unplayed",
        Verdict::Untested => "swu-verdict-untested",
    };
    t!(lang, key)
}

/// With a decimal where a whole number would hide the difference between rare and never.
pub fn share(lang: Lang, share: Option<f64>) -> String {
    match share {
        None => NO_FIGURE.to_owned(),
        Some(share) if share > 0.0 && share < MIN_SHOWN => {
            format!("<{}", lang.percent(MIN_SHOWN, 1))
        }
        Some(share) => lang.percent(share, usize::from(share > 0.0 && share < 0.095)),
    }
}

/// A name in a ranking, marked if the format bars the card.
pub fn ranked(rating: &Rating) -> String {
    short(rating.card) + if rating.is_barred() { " †" } else { "" }
}

/// A name for tables. Characters have several cards, so theirs carry the set.
pub fn short(card: &Card) -> String {
    match card.subtitle {
        Some(_) if card.kind != Kind::Base => format!("{} ({})", card.name, card.id.set()),
        _ => card.name.clone(),
    }
}

pub fn short_of(pack: &Swu, id: CardId) -> String {
    pack.catalog.get(id).map_or_else(|| id.to_string(), short)
}

/// A common base stands for all of its colour and HP.
pub fn base_family(lang: Lang, pack: &Swu, id: CardId) -> String {
    match pack.catalog.get(id) {
        Some(&Card {
            rarity: Rarity::Common,
            hp: Some(hp),
            ref aspects,
            ..
        }) if !aspects.is_empty() => {
            t!(
                lang,
                "swu-base-family",
                aspect = aspect(lang, aspects[0]),
                hp = hp
            )
        }
        _ => short_of(pack, id),
    }
}

/// An entry of a picker. Its label can be typed back, as Discord sends the label of a suggestion that was edited.
pub fn suggestion(card: &Card) -> Suggestion {
    Suggestion::new(
        format!("{} ({})", card.title(), card.id.set()),
        card.id.as_str(),
    )
}

/// Type, cost, stats and aspects.
pub fn printed(lang: Lang, card: &Card) -> String {
    let cost = match card.kind {
        Kind::Base => None,
        Kind::Leader => (card.cost > 0).then(|| t!(lang, "swu-deploys", cost = card.cost)),
        _ => Some(t!(lang, "swu-cost", cost = card.cost)),
    };
    let pilot = card.pilot_power.zip(card.pilot_hp);
    let pilot =
        pilot.map(|(power, hp)| t!(lang, "swu-as-pilot", stats = format!("{power:+}/{hp:+}")));
    let aspects = lang.list(card.aspects.iter().map(|&icon| aspect(lang, icon)));
    let parts = [
        Some(kind(lang, card.kind, card.arena)),
        cost,
        stats(lang, card),
        pilot,
        Some(aspects),
    ];
    parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .join(" · ")
}

pub fn stats(lang: Lang, card: &Card) -> Option<String> {
    Some(match (card.kind, card.power, card.hp?) {
        (Kind::Base, _, hp) => t!(lang, "swu-hp", hp = hp),
        (Kind::Leader, _, 0) => return None,
        (Kind::Upgrade, power, hp) => format!("{:+}/{hp:+}", power?),
        (_, power, hp) => format!("{}/{hp}", power?),
    })
}

pub fn status(lang: Lang, status: Status) -> String {
    match status {
        Status::Legal => t!(lang, "swu-status-legal"),
        Status::Suspended { since } => t!(lang, "swu-status-suspended", date = since.to_string()),
        Status::Rotated { since } => t!(lang, "swu-status-rotated", date = since.to_string()),
        Status::Unreleased { until } => t!(lang, "swu-status-unreleased", date = until.to_string()),
        Status::Excluded => t!(lang, "swu-status-excluded"),
    }
}

/// A line for each format that bars the card, then one for those that allow it.
pub fn legality(lang: Lang, pack: &Swu, card: &Card, day: Date) -> Vec<String> {
    let statuses = Format::ALL.map(|each| (pack.legality.status(card, each, day), each));
    let groups = statuses.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let formats = lang.list(group.iter().map(|&(_, each)| format_name(lang, each)));
        t!(
            lang,
            "swu-status-line",
            subject = formats,
            status = status(lang, group[0].0)
        )
    });
    groups.collect()
}

pub fn win_rate(lang: Lang, record: Record) -> String {
    record
        .win_rate()
        .map_or_else(|| NO_FIGURE.to_owned(), |rate| lang.percent(rate, 0))
}

/// The win rate with its sample and its margin of error.
pub fn record(lang: Lang, record: Record) -> Option<String> {
    let (rate, margin) = record.win_rate().zip(meta::margin(record))?;
    let (rate, margin) = (lang.percent(rate, 1), lang.decimal(margin * 100.0, 1));
    Some(t!(
        lang,
        "swu-record",
        rate = rate,
        margin = margin,
        matches = lang.integer(record.decided())
    ))
}

/// Where the tournament figures come from.
pub fn sample(lang: Lang, period: &Period) -> String {
    t!(
        lang,
        "swu-sample",
        format = format_name(lang, period.format),
        decks = lang.integer(period.totals.decks),
        events = period.totals.events,
        first = period.first.to_string(),
        last = period.last.to_string(),
    )
}

/// How much of later lists the suggested builds held.
pub fn build_accuracy(lang: Lang, report: &matches::Report, places: usize) -> Option<String> {
    let (share, lists) = (
        lang.percent(report.build_share?, places),
        lang.integer(report.build_lists),
    );
    Some(t!(lang, "swu-build-accuracy", share = share, lists = lists))
}

/// Says which events a reply's figures are from, with the warnings of the latest.
pub fn with_samples<'a>(
    reply: Reply,
    lang: Lang,
    pack: &Swu,
    periods: impl IntoIterator<Item = &'a Period>,
    asked: Format,
    day: Date,
) -> Reply {
    let periods = (periods.into_iter())
        .unique_by(|period| (period.format, &period.name))
        .collect_vec();
    let Some(latest) = periods.iter().max_by_key(|period| period.last) else {
        return reply;
    };
    reply
        .notes(caveats(lang, pack, latest, asked, day))
        .footer(periods.iter().map(|period| sample(lang, period)).join("\n"))
}

/// Warnings that the results are of another format, or older than the newest set.
pub fn caveats(lang: Lang, pack: &Swu, period: &Period, asked: Format, day: Date) -> Vec<String> {
    let stand_in = (period.format != asked).then(|| {
        t!(
            lang,
            "swu-stand-in",
            asked = format_name(lang, asked),
            used = format_name(lang, period.format)
        )
    });
    let later = pack
        .legality
        .sets
        .iter()
        .filter(|set| set.released > period.last && set.is_in(asked, day));
    let later = lang.list(later.map(|set| &set.code));
    stand_in
        .into_iter()
        .chain((!later.is_empty()).then(|| t!(lang, "swu-results-predate", sets = later)))
        .collect()
}

/// Names the results that the format's model was fitted on.
pub fn fitted_on(lang: Lang, pack: &Swu, format: Format, day: Date, reply: Reply) -> Reply {
    let scorer = pack.scorer(format);
    let periods = scorer.periods();
    let blend = (periods.len() > 1 && scorer.own_weight() > 0.0).then(|| {
        t!(
            lang,
            "swu-blend",
            share = lang.percent(scorer.own_weight(), 0)
        )
    });
    let notes = periods
        .first()
        .map(|period| caveats(lang, pack, period, format, day));
    let samples = periods.iter().map(|period| sample(lang, period)).join("\n");
    let reply = reply.notes(blend).notes(notes.into_iter().flatten());
    if samples.is_empty() {
        reply
    } else {
        reply.footer(samples)
    }
}
