//! `/swu top`: the best cards that pass some filters.

use serde::{Deserialize, Serialize};

use super::archetype;
use super::card::{ShowCard, deck_name, leader_option};
use crate::bot::prelude::*;
use crate::games::swu::engine::ranking::{Rating, Sort, rank};
use crate::games::swu::engine::search::{Stat, Test};
use crate::games::swu::engine::verdict::{PLAYED_SHARE, Verdict};
use crate::games::swu::engine::{Arena, Aspect, Card, CardId, Format, Kind};
use crate::games::swu::pack::{Swu, today};
use crate::games::swu::{format, input};

const PAGE: usize = 15;
/// More rows than anyone pages through. The JSON holds them all.
const MAX_ROWS: usize = 150;

choices!(Sort { Adjusted = "adjusted", Theoretical = "theoretical", Forecast = "forecast", Played = "played" });

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Playable {
    Unit,
    Event,
    Upgrade,
}
choices!(Playable { Unit = "unit", Event = "event", Upgrade = "upgrade" });
choices!(Arena { Ground = "ground", Space = "space" });
choices!(Aspect {
    Vigilance = "vigilance", Command = "command", Aggression = "aggression",
    Cunning = "cunning", Heroism = "heroism", Villainy = "villainy",
});

impl Playable {
    fn kind(self) -> Kind {
        match self {
            Self::Unit => Kind::Unit,
            Self::Event => Kind::Event,
            Self::Upgrade => Kind::Upgrade,
        }
    }
}

command! { swu_top() => show, Top {
    #[min = 0] #[max = 20] cost: Option<u8>,
    aspect: Option<Aspect>,
    arena: Option<Arena>,
    r#type: Option<Playable>,
    set: Option<String> => input::complete_set,
    leader: Option<String> => archetype::complete_leader,
    underplayed: Option<bool>,
    format: Option<Format>,
    sort: Option<Sort>,
}}

#[derive(Serialize)]
struct Row {
    id: CardId,
    name: String,
    cost: u8,
    verdict: Option<Verdict>,
    share: Option<f64>,
    score: Option<f64>,
    theoretical: Option<f64>,
    adjusted: Option<f64>,
    forecast: Option<f64>,
    shift: f64,
}

impl Row {
    fn of(rating: &Rating, sort: Sort) -> Self {
        Self {
            id: rating.card.id,
            name: rating.card.title(),
            cost: rating.card.cost,
            verdict: rating.verdict(),
            share: rating.share(),
            score: rating.figure(sort),
            theoretical: rating.score.map(|score| score.theoretical),
            adjusted: rating.score.map(|score| score.adjusted),
            forecast: rating.score.map(|score| score.forecast),
            shift: rating.shift.unwrap_or(0.0),
        }
    }
}

#[derive(Serialize)]
struct Ranking {
    format: Format,
    sort: Sort,
    cards: Vec<Row>,
}

impl Top {
    /// Each filter on the printed card, with its name.
    fn filters(&self, lang: Lang, set: Option<&str>) -> Vec<(Test, String)> {
        let cost = |cost: u8| Test::Stat(Stat::Cost, cost.into()..=cost.into());
        let kind = self.r#type.map(Playable::kind);
        let filters = [
            kind.map(|kind| (Test::Kind(kind), format::kind(lang, kind, None))),
            self.arena.map(|arena| {
                (
                    Test::Arena(arena),
                    format::kind(lang, Kind::Unit, Some(arena)),
                )
            }),
            self.cost
                .map(|own| (cost(own), t!(lang, "swu-cost", cost = own))),
            self.aspect
                .map(|aspect| (Test::Aspect(aspect), format::aspect(lang, aspect))),
            set.map(|code| (Test::Set(code.to_owned()), code.to_owned())),
        ];
        filters.into_iter().flatten().collect()
    }
}

async fn show(call: &Call, options: Top) -> Result<Reply, Error> {
    let (pack, lang, today) = (call.pack::<Swu>()?, call.lang, today());
    let code = options
        .set
        .as_deref()
        .map(|typed| input::set(call, &pack, typed))
        .transpose()?;
    let set = code.and_then(|code| pack.legality.set(code));
    // A set in preview can be ranked before its release.
    let day = set.map_or(today, |set| today.max(set.released));
    let outside_premier = set.is_some_and(|set| !set.is_in(Format::Premier, day));
    let format = options.format.unwrap_or(if outside_premier {
        Format::Eternal
    } else {
        Format::Premier
    });
    let deck = leader_option(call, &pack, format, options.leader.as_deref())?;
    let underplayed = options.underplayed == Some(true);
    // Results would bury the very cards that are being looked for.
    let sort = options
        .sort
        .or(underplayed.then_some(Sort::Theoretical))
        .unwrap_or_default();

    let (tests, mut filters): (Vec<Test>, Vec<String>) =
        options.filters(lang, code).into_iter().unzip();
    let cards = pack.catalog.cards.iter().filter(|card: &&Card| {
        card.kind.is_playable()
            && tests.iter().all(|test| test.passes(card, None))
            && deck.is_none_or(|deck| deck.supplies(card))
            && pack.legality.is_legal(card, format, day)
    });
    let mut ratings = pack.ratings(cards, format, day);
    if let Some(deck) = deck {
        pack.rate_for(&mut ratings, deck, format);
        filters.push(deck_name(lang, &pack, deck, format));
    }
    if underplayed {
        ratings.retain(|rating| rating.share().is_some_and(|share| share < PLAYED_SHARE));
        filters.push(t!(
            lang,
            "swu-top-underplayed",
            share = lang.percent(PLAYED_SHARE, 0)
        ));
    }
    rank(&mut ratings, sort);
    filters.push(t!(lang, "swu-top-count", count = ratings.len()));

    let title = t!(
        lang,
        "swu-top-title",
        format = format::format_name(lang, format)
    );
    let mut reply = Reply::new(title).text(filters.join(" · "));
    if ratings.is_empty() {
        reply = reply.text(t!(lang, "swu-top-none", set = pack.newest_set()));
    } else {
        let open = ShowCard {
            leader: deck.map(|deck| deck.ids()),
            ..ShowCard::named("", options.format)
        };
        let offered = ratings
            .iter()
            .take(MAX_CHOICES)
            .map(|rating| format::suggestion(rating.card));
        let any_base = deck.filter(|deck| deck.base.is_none());
        reply = with_table(lang, &ratings, sort, reply)
            .notes(deck.map(|_| t!(lang, "swu-top-for-leader")))
            .notes(any_base.map(|_| t!(lang, "swu-leader-any-base")))
            .select(Select::new(
                t!(lang, "swu-pick-open-card"),
                &open,
                "name",
                offered,
            ));
    }
    let periods = match deck {
        Some(deck) => Vec::from_iter(pack.period_played(deck.leader, format)),
        None => ratings.iter().filter_map(|rating| rating.period).collect(),
    };
    reply = format::with_samples(reply, lang, &pack, periods, format, today);
    Ok(reply.data(call, || {
        let cards = ratings.iter().map(|rating| Row::of(rating, sort)).collect();
        Ranking {
            format,
            sort,
            cards,
        }
    }))
}

fn with_table(lang: Lang, ratings: &[Rating], sort: Sort, reply: Reply) -> Reply {
    let rows = ratings.iter().take(MAX_ROWS).map(|rating| {
        let figure = match (rating.figure(sort).unwrap_or(f64::NAN), sort) {
            (figure, Sort::Forecast) => lang.decimal(figure, 1),
            (figure, _) => lang.signed(figure, 1),
        };
        [
            format::share(lang, rating.share()),
            figure,
            format::short(rating.card),
        ]
    });
    let columns = [
        Column::right(t!(lang, "swu-col-decks")),
        Column::right(t!(lang, "swu-col-score")),
        Column::left(""),
    ];
    let about = match sort {
        Sort::Adjusted => "swu-top-by-adjusted",
        Sort::Theoretical => "swu-top-by-theoretical",
        Sort::Forecast => "swu-top-by-forecast",
        Sort::Played if ratings.iter().all(|rating| rating.play.is_none()) => "swu-top-untested",
        Sort::Played => "swu-top-by-played",
    };
    reply
        .table(Table::new(columns).rows(rows).paged(PAGE))
        .note(t!(lang, about))
}
