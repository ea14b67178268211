//! `/card`: one card, its scores and its results.

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{leader, results};
use crate::bot::prelude::*;
use crate::games::swu::engine::{Card, Format, Kind, Period};
use crate::games::swu::input::Seat;
use crate::games::swu::pack::{Matches, Swu, today};
use crate::games::swu::{format, input};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardView {
    Details,
    Chart,
}
choices!(CardView { Details = "details", Chart = "chart" });

command! { card() => show, ShowCard {
    name: String => input::complete_card,
    leader: Option<String> => input::complete_leader,
    format: Option<Format>,
    view: Option<CardView>,
}}

impl ShowCard {
    pub fn of(card: &Card, format: Option<Format>) -> Self {
        Self {
            name: card.id.to_string(),
            leader: None,
            format,
            view: None,
        }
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
    pub period: Option<&'a Period>,
    pub seat: Option<Seat<'a>>,
    /// The request that shows this very page.
    pub options: ShowCard,
}

async fn show(call: &Call, options: ShowCard) -> Result<Reply, Error> {
    let (pack, day) = (call.pack::<Swu>()?, today());
    let asked = options.format.unwrap_or_default();
    let search = pack.search(asked, day);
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
    let seat = options
        .leader
        .as_deref()
        .map(|typed| input::seat(call, &pack, format, typed))
        .transpose()?;
    if seat.is_some() && !card.kind.is_playable() {
        call.remark(t!(call, "swu-leader-ignored"));
    }
    let page = Page {
        lang: call.lang,
        pack: &pack,
        day,
        card,
        namesakes: search.named(&card.name),
        format,
        period: pack.period_of(card, format),
        seat,
        options: ShowCard {
            name: card.id.to_string(),
            ..options
        },
    };
    let reply = Reply::new(card.title());
    let reply = match page.options.view {
        None => page.overview(reply),
        Some(CardView::Details) => page.details(reply),
        Some(CardView::Chart) => page.chart(reply),
    };
    Ok(page
        .controls(reply, &found)
        .footer(page.footer())
        .data(call, || page.json()))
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
    let mut finders = call
        .app
        .catalog
        .games
        .iter()
        .filter_map(|game| game.find_card);
    finders
        .find_map(|find| find(call, typed, found.is_some()).transpose())
        .transpose()
}

impl Page<'_> {
    fn overview(&self, mut reply: Reply) -> Reply {
        let &Self {
            lang, pack, card, ..
        } = self;
        let print = pack.legality.print(card, self.format, self.day);
        let art = print
            .into_iter()
            .flat_map(|print| [&print.art, &print.back_art])
            .flatten();
        reply = art.fold(reply, Reply::image);
        reply = reply
            .lines(self.leader_lines())
            .lines(self.verdict())
            .text(format::printed(lang, card))
            .lines(format::legality(lang, pack, card, self.day));
        if reply.images.is_empty() || !card.kind.is_playable() {
            reply = reply.notes(self.rules_text());
        }
        reply = self.breakdown(reply).heading(t!(lang, "swu-results-title"));
        reply = match self.period {
            Some(period) => reply
                .lines(results::summary(lang, pack, period, card))
                .notes(format::caveats(lang, pack, period, self.format, self.day)),
            None => reply.text(t!(lang, "swu-no-results")),
        };
        if card.kind == Kind::Leader {
            reply = leader::lifts(lang, pack, card, self.format, self.day, reply);
        }
        self.namesakes_table(reply)
    }

    fn details(&self, mut reply: Reply) -> Reply {
        let &Self {
            lang, pack, card, ..
        } = self;
        if let Some(art) = pack
            .legality
            .print(card, self.format, self.day)
            .and_then(|print| print.art.as_ref())
        {
            reply = reply.thumbnail(art);
        }
        let printings = card.prints.iter().map(|print| print.id).join(", ");
        reply = reply
            .text(format::printed(lang, card))
            .lines((!card.traits.is_empty()).then(|| card.traits.join(" · ")))
            .notes(self.rules_text())
            .text(t!(lang, "swu-printings", printings = printings));
        reply = self.score_details(reply);
        match self.period {
            Some(period) => results::details(lang, pack, period, card, reply),
            None => reply,
        }
    }

    fn rules_text(&self) -> impl Iterator<Item = String> {
        let faces = self.pack.texts.get(&self.card.id).into_iter().flatten();
        faces
            .flat_map(|face| face.lines())
            .filter(|line| !line.trim().is_empty())
            .map(|line| line.replace(['{', '}'], ""))
    }

    fn namesakes_table(&self, reply: Reply) -> Reply {
        let &Self {
            lang, pack, day, ..
        } = self;
        if self.namesakes.len() < 2 {
            return reply;
        }
        let asked = self.options.format.unwrap_or_default();
        let barred = |card: &Card| !pack.legality.is_legal(card, asked, day);
        let rows = self.namesakes.iter().map(|&card| {
            let format = self
                .options
                .format
                .unwrap_or_else(|| pack.home_format(card, day));
            let score = pack
                .score(card, format)
                .map(|score| lang.signed(score.adjusted, 1));
            let totals = pack
                .period(asked)
                .filter(|period| period.allows(card))
                .map(|period| &period.totals);
            let share = totals.map(|totals| lang.percent(totals.share(totals.decks_with(card)), 1));
            let mark = if barred(card) { "†" } else { "" };
            [
                score.unwrap_or_else(|| format::kind(lang, card.kind, None)),
                share.unwrap_or_else(|| format::NO_FIGURE.to_owned()),
                format!(
                    "{} ({}){mark}",
                    card.subtitle.as_ref().unwrap_or(&card.name),
                    card.id.set()
                ),
            ]
        });
        let columns = [
            Column::right(t!(lang, "swu-col-score")),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        let any_barred = self.namesakes.iter().any(|card| barred(card));
        reply
            .heading(t!(
                lang,
                "swu-namesakes",
                count = self.namesakes.len(),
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
        let print = self
            .pack
            .legality
            .print(self.card, self.format, self.day)
            .map_or(self.card.id, |print| print.id);
        match self.period {
            Some(period) => format!("{print} · {}", format::sample(self.lang, period)),
            None => print.to_string(),
        }
    }

    fn json(&self) -> Value {
        let &Self {
            pack, card, day, ..
        } = self;
        let status = |format| pack.legality.status(card, format, day);
        let legal = |format| pack.legality.is_legal(card, format, day);
        let print = pack.legality.print(card, self.format, day);
        let others = self
            .namesakes
            .iter()
            .map(|other| other.id)
            .filter(|&id| id != card.id);
        let mut data = json!({
            "id": card.id, "name": card.name, "subtitle": card.subtitle, "type": card.kind, "arena": card.arena,
            "cost": card.cost, "power": card.power, "hp": card.hp, "aspects": card.aspects, "traits": card.traits,
            "printing": print.map(|print| print.id),
            "images": print.iter().flat_map(|print| [&print.art, &print.back_art]).flatten().collect_vec(),
            "others": others.collect_vec(),
            "format": self.format,
            "legal": { "premier": legal(Format::Premier), "eternal": legal(Format::Eternal), "twin_suns": legal(Format::TwinSuns) },
            "status": { "premier": status(Format::Premier), "eternal": status(Format::Eternal), "twin_suns": status(Format::TwinSuns) },
            "results": self.period.map(|period| results::json(period, card)),
            "lifts": (card.kind == Kind::Leader).then(|| leader::lifts_json(pack, card, self.format, day)),
        });
        self.add_scores(&mut data);
        data
    }
}
