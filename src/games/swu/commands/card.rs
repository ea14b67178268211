//! `/card`: one card, what play says of it, and its score.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{archetype, lifts, results};
use crate::bot::prelude::*;
use crate::games::swu::engine::model::Grade;
use crate::games::swu::engine::ranking::{LeaderAndBase, Rating};
use crate::games::swu::engine::verdict::{Surprise, Verdict};
use crate::games::swu::engine::{Card, Format, Kind};
use crate::games::swu::pack::{Matches, Swu, today};
use crate::games::swu::{format, input};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardView {
    Details,
    Chart,
    Score,
}
choices!(CardView { Details = "details", Chart = "chart", Score = "score" });

command! { card() => show, ShowCard {
    name: String => input::complete_card,
    leader: Option<String> => archetype::complete_leader,
    format: Option<Format>,
    view: Option<CardView>,
}}

impl ShowCard {
    pub fn named(name: &str, format: Option<Format>) -> Self {
        Self {
            name: name.to_owned(),
            leader: None,
            format,
            view: None,
        }
    }

    pub fn of(card: &Card, format: Option<Format>) -> Self {
        Self::named(card.id.as_str(), format)
    }
}

/// Reads a `leader` option, which may name a base too.
pub fn leader_option<'a>(
    call: &Call,
    pack: &'a Swu,
    format: Format,
    typed: Option<&str>,
) -> Result<Option<LeaderAndBase<'a>>, Error> {
    typed
        .map(|typed| input::seat(call, pack, format, typed))
        .transpose()
}

/// As players name it: the archetype if there is a base, else the leader.
pub fn deck_name(lang: Lang, pack: &Swu, deck: LeaderAndBase, format: Format) -> String {
    match deck.archetype() {
        Some(own) => archetype::marked(lang, pack, own.leader, own.base, format),
        None => archetype::marked_card(pack, deck.leader.id, format),
    }
}

/// All that one reply is about.
pub(super) struct Page<'a> {
    pub lang: Lang,
    pub pack: &'a Swu,
    pub day: Date,
    pub card: &'a Card,
    /// The cards that bear its name, itself included, likeliest first.
    pub namesakes: Vec<&'a Card>,
    pub format: Format,
    pub rating: Rating<'a>,
    /// The chosen leader and base, and the card's rating with them.
    pub deck: Option<(LeaderAndBase<'a>, Rating<'a>)>,
    /// The request that shows this very page.
    pub options: ShowCard,
}

pub async fn show(call: &Call, options: ShowCard) -> Result<Reply, Error> {
    let (pack, day) = (call.pack::<Swu>()?, today());
    let search = pack.search(options.format.unwrap_or_default(), day);
    let found = search.find(&options.name, &input::any);
    if let Some(pointer) = other_games_card(call, &options.name, found.as_ref())? {
        return Ok(pointer);
    }
    let found = found
        .ok_or_else(|| input::miss(call, &pack, &options.name, input::any, "swu-unknown-card"))?;
    let mut found = input::explained(call, &options.name, found).cards;
    if options.leader.is_some() {
        found.sort_by_key(|card| !card.kind.is_playable());
    }
    let card = found[0];
    let format = options
        .format
        .unwrap_or_else(|| pack.home_format(card, day));
    let deck = leader_option(call, &pack, format, options.leader.as_deref())?;
    if deck.is_some() && !card.kind.is_playable() {
        call.remark(t!(call, "swu-leader-ignored"));
    }
    let rating = pack.rating(card, format, day);
    let deck = deck.filter(|_| card.kind.is_playable()).map(|deck| {
        let mut own = [rating];
        pack.rate_for(&mut own, deck, format);
        (deck, own[0])
    });
    let page = Page {
        lang: call.lang,
        pack: &pack,
        day,
        card,
        namesakes: search.named(&card.name),
        format,
        rating,
        deck,
        options: ShowCard {
            name: card.id.to_string(),
            leader: deck.map(|(deck, _)| deck.ids()),
            ..options
        },
    };
    let reply = Reply::new(card.title());
    let reply = match page.options.view {
        None => page.overview(reply),
        Some(CardView::Details) => page.details(reply),
        Some(CardView::Chart) => page.chart(reply),
        Some(CardView::Score) => page.score(reply),
    };
    Ok(page
        .controls(reply, &found)
        .footer(page.footer())
        .data(call, || page.data()))
}

/// The way to another game's card, for a name that is that game's and at best resembles one of this game's.
fn other_games_card(
    call: &Call,
    typed: &str,
    found: Option<&Matches>,
) -> Result<Option<Reply>, Error> {
    let meant = |found: &Matches| {
        found.exact || names::fold(&found.cards[0].title()).contains(&names::fold(typed))
    };
    if found.is_some_and(meant) {
        return Ok(None);
    }
    let games = call.app.catalog.games.iter();
    games
        .filter_map(|game| game.find_card)
        .find_map(|find| find(call, typed, found.is_some()).transpose())
        .transpose()
}

impl Page<'_> {
    /// It holds no table, so that the picture is on a phone's first screen.
    fn overview(&self, mut reply: Reply) -> Reply {
        let &Self {
            lang,
            pack,
            card,
            format,
            day,
            ..
        } = self;
        let period = self.rating.period;
        let legality = format::legality(lang, pack, card, day).join(" · ");
        let (headline, more) = match period.filter(|_| !card.kind.is_playable()) {
            Some(period) => {
                let mut lines = results::summary(lang, pack, period, card);
                (lines.remove(0), lines)
            }
            None => (results::headline(lang, pack, &self.rating), Vec::new()),
        };
        let opening = if self.rating.is_barred() {
            [legality, headline]
        } else {
            [headline, legality]
        };
        reply = self
            .pictures()
            .fold(reply, Reply::image)
            .lines(opening)
            .lines(self.leader_lines())
            .lines(more)
            .lines(period.and_then(|period| results::run_by(lang, pack, period, card, format)))
            .lines(self.printed_grade())
            .text(format::printed(lang, card))
            .notes(self.rules_text());
        let others = self.namesakes.len().saturating_sub(1);
        reply
            .notes(
                period
                    .into_iter()
                    .flat_map(|period| format::caveats(lang, pack, period, format, day)),
            )
            .notes((others > 0).then(|| {
                t!(
                    lang,
                    "swu-namesakes-below",
                    count = others,
                    name = card.name.as_str()
                )
            }))
    }

    /// With a sentence where play says otherwise, or where there is no play to go by.
    fn printed_grade(&self) -> Option<String> {
        let (lang, printed) = (self.lang, self.rating.score?.theoretical);
        let verdict = self.rating.verdict()?;
        let key = match verdict.surprise(Grade::of(printed)) {
            Some(Surprise::PlaysBetter) => "swu-printed-plays-better",
            Some(Surprise::PlaysWorse) => "swu-printed-plays-worse",
            None => "swu-printed",
        };
        let grade = t!(
            lang,
            key,
            grade = format::grade(lang, printed),
            score = lang.signed(printed, 2)
        );
        let forecast = self.forecast().filter(|_| verdict == Verdict::Untested);
        Some(
            forecast
                .into_iter()
                .fold(grade, |grade, forecast| format!("{grade}\n{forecast}")),
        )
    }

    fn details(&self, reply: Reply) -> Reply {
        let &Self {
            lang,
            pack,
            card,
            format,
            ..
        } = self;
        let mut reply = self.pictures().take(1).fold(reply, Reply::thumbnail);
        reply = match self.rating.period {
            Some(period) => {
                let reply = reply.lines(results::summary(lang, pack, period, card));
                results::details(lang, pack, period, card, format, reply)
            }
            None => reply.text(t!(lang, "swu-no-results")),
        };
        if card.kind == Kind::Leader {
            reply = lifts::lifts(lang, pack, card, format, self.day, reply);
        }
        let printings = lang.list(card.prints.iter().map(|print| print.id));
        self.with_namesakes(reply)
            .heading(format::printed(lang, card))
            .lines((!card.traits.is_empty()).then(|| card.traits.join(" · ")))
            .notes(self.rules_text())
            .text(t!(lang, "swu-printings", printings = printings))
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &String> {
        let print = self.pack.legality.print(self.card, self.format, self.day);
        print
            .into_iter()
            .flat_map(|print| [&print.art, &print.back_art])
            .flatten()
    }

    fn rules_text(&self) -> impl Iterator<Item = String> {
        let faces = self.pack.texts.get(&self.card.id).into_iter().flatten();
        faces
            .flat_map(|face| face.lines())
            .filter(|line| !line.trim().is_empty())
            .map(|line| line.replace(['{', '}'], ""))
    }

    fn with_namesakes(&self, reply: Reply) -> Reply {
        let &Self {
            lang, pack, day, ..
        } = self;
        if self.namesakes.len() < 2 {
            return reply;
        }
        let asked = self.options.format.unwrap_or_default();
        let ratings = pack.ratings(self.namesakes.iter().copied(), asked, day);
        let rows = ratings.iter().map(|rating| {
            let card = rating.card;
            let subtitle = card.subtitle.as_ref().unwrap_or(&card.name);
            let mark = if rating.is_barred() { " †" } else { "" };
            [
                format::kind(lang, card.kind, None),
                format::share(lang, rating.share().filter(|_| !rating.is_barred())),
                format!("{subtitle} ({}){mark}", card.id.set()),
            ]
        });
        let columns = [
            Column::left(""),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        let any_barred = ratings.iter().any(Rating::is_barred);
        reply
            .heading(t!(
                lang,
                "swu-namesakes",
                count = ratings.len(),
                name = self.card.name.as_str()
            ))
            .table(Table::new(columns).rows(rows))
            .notes(any_barred.then(|| {
                t!(
                    lang,
                    "swu-barred-mark",
                    format = format::format_name(lang, asked)
                )
            }))
    }

    fn footer(&self) -> String {
        let print = self.pack.legality.print(self.card, self.format, self.day);
        let print = print.map_or(self.card.id, |print| print.id);
        match self.rating.period {
            Some(period) => format!("{print} · {}", format::sample(self.lang, period)),
            None => print.to_string(),
        }
    }
}
