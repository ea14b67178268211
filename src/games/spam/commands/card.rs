//! `/spam card`.

use super::options::{CardView, Sort, SpamCard, SpamDeck};
use super::{abilities, controls};
use crate::bot::chart::{Chart, Series};
use crate::bot::prelude::*;
use crate::bot::reply::bar;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::deck::Pick;
use crate::games::spam::engine::estimate::Basis;
use crate::games::spam::engine::game;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::ranking::Rating;
use crate::games::spam::engine::report::{self, CardReport};
use crate::games::spam::format::{Words, letter};
use crate::games::spam::input;
use crate::games::spam::pack::SpamPack;

const BAR_CELLS: usize = 10;

const PROVEN_DECKS: usize = 3;

struct Shown<'a> {
    words: Words<'a>,
    model: Model<'a>,
    card: &'a Card,
    rating: &'a Rating,
}

pub async fn show(call: &Call, options: SpamCard) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (card, words) = (
        input::card(call, &pack, &options.name)?,
        Words::new(call, &pack),
    );
    let rating = pack
        .library
        .ranking
        .rating(card.number)
        .ok_or_else(|| anyhow::anyhow!("card {} has no rating", card.number))?;
    let shown = Shown {
        words,
        model: pack.model(),
        card,
        rating,
    };

    let view = options.view.unwrap_or_default();
    let reply = Reply::new(format!("{} #{}", words.name(card), card.number));
    let mut reply = match view {
        CardView::Summary => shown.summary(reply, options.sort.unwrap_or_default()),
        CardView::Abilities => abilities::describe(words, &shown.model, card, reply),
        CardView::Chart => shown.chart(reply),
        CardView::Rounds => shown.rounds(reply),
    };
    if let Some((address, credit)) = words.art(card) {
        reply = reply.thumbnail(address).note(credit);
    }
    let others = [
        CardView::Summary,
        CardView::Abilities,
        CardView::Chart,
        CardView::Rounds,
    ]
    .into_iter()
    .filter(|&other| other != view);
    let buttons = others.map(|view| {
        Button::new(
            words.term("view", view),
            &SpamCard {
                view: Some(view),
                sort: options.sort,
                ..controls::open_card(words, card)
            },
        )
    });
    Ok(reply
        .notes(words.partly_modelled([card.number]))
        .buttons(buttons)
        .buttons((view == CardView::Summary).then(|| {
            controls::other_sort(words, options.sort, |sort| SpamCard {
                sort,
                ..controls::open_card(words, card)
            })
        }))
        .footer(words.footer())
        .data(call, || {
            CardReport::new(
                &pack.library,
                &shown.model,
                &pack.estimates,
                card,
                rating,
                pack.english_name(card),
            )
        }))
}

impl Shown<'_> {
    fn axes(&self) -> [(String, f64); 4] {
        let axes = self.rating.axes;
        [
            ("damage", axes.damage),
            ("durability", axes.durability),
            ("economy", axes.economy),
            ("utility", axes.utility),
        ]
        .map(|(axis, percentile)| (self.words.term("axis", axis), percentile))
    }

    fn verdict(&self) -> String {
        t!(
            self.words,
            "spam-card-verdict",
            tier = letter(self.rating.tier),
            score = self.words.lang().decimal(self.rating.score, 1)
        )
    }

    fn summary(&self, reply: Reply, sort: Sort) -> Reply {
        let Self {
            words,
            card,
            rating,
            ..
        } = *self;
        let (lang, field) = (words.lang(), &self.model.field);
        let figures = t!(
            words,
            "spam-card-figures",
            rarity = words.term("rarity", card.rarity),
            element = words.term("element", card.element),
            hp = lang.integer(card.hp),
            effective = words.whole(field.effective_hp(card)),
            damage = lang.decimal(field.per_turn(card), 1),
            income = card.income,
        );
        let axes = self.axes().map(|(axis, percentile)| {
            [
                words.whole(percentile),
                bar(percentile / 100.0, BAR_CELLS),
                axis,
            ]
        });
        let talent = rating.talent_pick.and_then(|pick| {
            let name = words.talent_of(Pick {
                number: card.number,
                talent: Some(pick.slot),
            })?;
            Some(t!(
                words,
                "spam-card-talent",
                name = name,
                slot = pick.slot,
                gain = words.gain(pick.gain)
            ))
        });
        let talent = talent.unwrap_or_else(|| t!(words, "spam-card-no-talent"));
        let rated = words.pack.estimates.card(card.number);
        if sort == Sort::Results {
            return self.by_results(reply, [figures, talent]);
        }
        let leaders = words.pack.library.ranking.leaders.len();
        let reply = reply
            .text(self.verdict())
            .lines(words.win_rate(rated.real))
            .text(figures)
            .table(Table::new([Column::right(""), Column::left(""), Column::left("")]).rows(axes))
            .note(t!(words, "spam-card-axes"))
            .text(talent)
            .heading(t!(
                words,
                "spam-card-decks",
                held = rating.leading_decks,
                leaders = leaders
            ))
            .lines(
                (rating.best_decks.iter().zip(1..))
                    .map(|(ranked, rank)| words.by_model(rank, ranked)),
            )
            .note(t!(words, "spam-model-note"));
        let decks = rating.best_decks.iter().map(|ranked| ranked.deck);
        controls::with_deck_picker(words, reply, decks, &controls::as_listed(Some(sort)))
    }

    fn by_results(&self, reply: Reply, details: [String; 2]) -> Reply {
        let Self { words, card, .. } = *self;
        let (results, rated) = (&words.pack.results, words.pack.estimates.card(card.number));
        let tier = letter(rated.results_tier);
        let verdict = match rated.real.filter(|_| rated.basis == Basis::Results) {
            Some(real) => t!(
                words,
                "spam-card-results",
                tier = tier,
                record = words.record(real)
            ),
            None => t!(words, "spam-card-no-results", tier = tier),
        };
        let mut proven = report::proven_decks(&words.pack.estimates, card);
        proven.truncate(PROVEN_DECKS);
        let mut reply = reply
            .text(verdict)
            .lines(
                (rated.changed_since_results)
                    .then(|| t!(words, "spam-card-changed", version = &results.version)),
            )
            .lines(details);
        if !proven.is_empty() {
            let entries = proven
                .iter()
                .map(|deck| words.entry(&markup::bold(&words.verdict(deck)), deck));
            reply = reply.heading(t!(words, "spam-card-proven")).lines(entries);
        }
        let reply = reply
            .notes(words.results_notes(proven.iter().flat_map(|deck| deck.numbers())))
            .notes(
                (results.partial && rated.real.is_some())
                    .then(|| t!(words, "spam-results-partial")),
            );
        controls::with_deck_picker(words, reply, proven, &SpamDeck::default())
    }

    fn chart(&self, reply: Reply) -> Reply {
        let (axes, values): (Vec<String>, Vec<f64>) = self
            .axes()
            .into_iter()
            .map(|(axis, percentile)| {
                (
                    format!("{axis} {}", self.words.whole(percentile)),
                    percentile,
                )
            })
            .unzip();
        let name = markup::plain(&self.verdict());
        reply
            .text(self.verdict())
            .note(t!(self.words, "spam-card-axes"))
            .chart(Chart::Radar {
                title: self.words.name(self.card),
                axes,
                max: 100.0,
                series: vec![Series { name, values }],
            })
    }

    fn rounds(&self, reply: Reply) -> Reply {
        let (words, lang) = (self.words, self.words.lang());
        let column = |name: &str| Column::right(words.term("column", name));
        let income = report::earned(&self.model, self.card)
            .into_iter()
            .map(|shop| {
                [
                    shop.round.to_string(),
                    lang.integer(shop.card),
                    words.whole(shop.deck),
                ]
            });
        let overtime = game::overtime(self.card.hp);
        let last = overtime
            .last()
            .map_or(game::FIRST_OVERTIME_ROUND, |round| round.round);
        let losses = overtime.iter().map(|round| {
            [
                round.round.to_string(),
                lang.integer(round.loss),
                lang.integer(round.max_hp_left),
            ]
        });
        reply
            .heading(t!(words, "spam-income-title"))
            .text(t!(
                words,
                "spam-income",
                income = self.card.income,
                mean = lang.decimal(self.model.field.income, 1)
            ))
            .table(Table::new(["round", "card", "deck"].map(column)).rows(income))
            .note(t!(words, "spam-income-note"))
            .heading(t!(words, "spam-overtime-title"))
            .text(t!(
                words,
                "spam-overtime",
                first = game::FIRST_OVERTIME_ROUND,
                last = last
            ))
            .table(Table::new(["round", "loss", "left"].map(column)).rows(losses))
            .note(t!(words, "spam-fan-rules"))
    }
}
