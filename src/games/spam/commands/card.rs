//! `/spam card`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lists;
use super::lists::complete_card;
use super::words::{Words, letter};
use crate::bot::chart::{Chart, Series};
use crate::bot::prelude::*;
use crate::bot::reply::bar;
use crate::games::spam::engine::card::{Ability, Card, Element};
use crate::games::spam::engine::deck::Pick;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::ranking::Rating;
use crate::games::spam::engine::shop::SHOP_EVERY;
use crate::games::spam::engine::{DECK_SIZE, TURNS, game};
use crate::games::spam::pack::SpamPack;

const BAR_CELLS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardView {
    Summary,
    Abilities,
    Chart,
    Rounds,
}
choices!(CardView { Summary = "summary", Abilities = "abilities", Chart = "chart", Rounds = "rounds" });

command! { spam_card() => show, SpamCard {
    name: String => complete_card,
    view: Option<CardView>,
}}

impl SpamCard {
    pub fn of(number: u16) -> Self {
        Self {
            name: number.to_string(),
            view: None,
        }
    }
}

struct Shown<'a> {
    words: Words<'a>,
    model: Model<'a>,
    card: &'a Card,
    rating: &'a Rating,
}

async fn show(call: &Call, options: SpamCard) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (card, words) = (
        lists::card(call, &pack, &options.name)?,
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

    let view = options.view.unwrap_or(CardView::Summary);
    let reply = Reply::new(format!("{} #{}", words.name(card), card.number));
    let mut reply = match view {
        CardView::Summary => shown.summary(reply),
        CardView::Abilities => shown.abilities(reply),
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
                ..SpamCard::of(card.number)
            },
        )
    });
    Ok(reply
        .notes(words.partly_modelled([card.number]))
        .buttons(buttons)
        .footer(words.footer())
        .data(call, || shown.json()))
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

    fn summary(&self, reply: Reply) -> Reply {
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
        let reply = reply
            .text(self.verdict())
            .lines(words.win_rate(words.pack.win_rates.of_card(card.number)))
            .text(figures)
            .table(Table::new([Column::right(""), Column::left(""), Column::left("")]).rows(axes))
            .note(t!(words, "spam-card-axes"))
            .text(talent.unwrap_or_else(|| t!(words, "spam-card-no-talent")))
            .heading(t!(
                words,
                "spam-card-decks",
                held = rating.leading_decks,
                leaders = words.pack.library.ranking.leaders.len()
            ))
            .lines(
                rating
                    .best_decks
                    .iter()
                    .zip(1..)
                    .map(|(ranked, rank)| words.ranked(rank, ranked)),
            )
            .note(t!(words, "spam-model-note"));
        words.with_picker(reply, rating.best_decks.iter().map(|ranked| ranked.deck))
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

    fn abilities(&self, mut reply: Reply) -> Reply {
        let Self { words, card, .. } = *self;
        for ability in &card.abilities {
            reply = reply.heading(&ability.name).lines(self.ability(ability));
        }
        if !card.tox.is_empty() {
            reply = reply.heading(t!(words, "spam-card-tox")).text(
                card.tox
                    .iter()
                    .map(|tox| words.tox(&tox.id, &tox.name, tox.value))
                    .join(", "),
            );
        }
        let counted = self
            .model
            .all_kits(card)
            .iter()
            .filter_map(|kit| kit.talent)
            .collect_vec();
        let talents = card.talents.iter().map(|talent| {
            let key = if counted.contains(&talent.slot) {
                "spam-card-talent-counted"
            } else {
                "spam-card-talent-uncounted"
            };
            let line = t!(
                words,
                key,
                slot = talent.slot,
                name = words.talent(&talent.id, &talent.name)
            );
            [Some(&line), words.pack.texts.get(&talent.text_hash)]
                .into_iter()
                .flatten()
                .join("\n")
        });
        let resistances = Element::SIX
            .into_iter()
            .zip(card.resistances)
            .map(|(element, share)| format!("{} {share}%", words.term("element", element)));
        reply
            .heading(t!(words, "spam-card-talents"))
            .lines(talents)
            .heading(t!(words, "spam-card-resistances"))
            .text(resistances.collect_vec().join(" · "))
            .note(t!(words, "spam-card-before-points"))
    }

    fn ability(&self, ability: &Ability) -> Vec<String> {
        let (words, field) = (self.words, &self.model.field);
        let effects = words
            .pack
            .texts
            .get(&ability.text_hash)
            .cloned()
            .unwrap_or_else(|| {
                let actions = ability
                    .actions
                    .iter()
                    .map(|action| words.action(action, &words.range(action)))
                    .dedup_with_count();
                let actions = actions.map(|(count, action)| {
                    if count > 1 {
                        format!("{action} ×{count}")
                    } else {
                        action
                    }
                });
                actions
                    .chain(ability.acts_as.iter().map(|id| words.tox(id, id, 0.0)))
                    .join(", ")
            });
        let figure = |name: &str, value: String| format!("{} {value}", words.term("figure", name));
        let figures = [
            Some(words.term("target", ability.target)).filter(|_| field.per_cast(ability) > 0.0),
            Some(figure("cooldown", ability.cooldown.to_string())),
            (ability.accuracy < 100.0)
                .then(|| figure("accuracy", words.figure(ability.accuracy) + "%")),
            (ability.crit_chance > 0.0).then(|| {
                figure(
                    "crit_chance",
                    format!(
                        "{}% ×{}",
                        words.figure(ability.crit_chance),
                        words.figure(ability.crit_multiplier)
                    ),
                )
            }),
            (ability.echo > 0.0).then(|| figure("echo", words.figure(ability.echo) + "%")),
            (ability.uses > 0).then(|| figure("uses", ability.uses.to_string())),
            (ability.cost != Default::default()).then(|| figure("cost", words.cost(&ability.cost))),
        ];
        let damage = (field.per_cast(ability) > 0.0).then(|| {
            t!(
                words,
                "spam-card-ability-damage",
                cast = words.lang().decimal(field.per_cast(ability), 1),
                turn = words.lang().decimal(field.ability_per_turn(ability), 1)
            )
        });
        [
            Some(effects).filter(|effects| !effects.is_empty()),
            Some(figures.into_iter().flatten().join(" · ")),
            damage,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// For each shop: its round, what this card has earned, and what a deck has with three average cards beside it.
    fn income(&self) -> Vec<(u32, i64, f64)> {
        let others = self.model.field.income * (DECK_SIZE - 1) as f64;
        let income = i32::from(self.card.income);
        let shop = |round: u32| {
            (
                round,
                i64::from(round) * i64::from(income),
                game::earned_by(round, income) as f64 + others * f64::from(round),
            )
        };
        (1..=TURNS as u32)
            .filter(|round| round % SHOP_EVERY as u32 == 0)
            .map(shop)
            .collect()
    }

    fn rounds(&self, reply: Reply) -> Reply {
        let (words, lang) = (self.words, self.words.lang());
        let column = |name: &str| Column::right(words.term("column", name));
        let income = self
            .income()
            .into_iter()
            .map(|(round, own, deck)| [round.to_string(), lang.integer(own), words.whole(deck)]);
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

    fn json(&self) -> Value {
        let Self {
            words,
            card,
            rating,
            ..
        } = *self;
        let field = &self.model.field;
        let ability = |ability: &Ability| json!({ "id": ability.id, "per_cast": field.per_cast(ability), "per_turn": field.ability_per_turn(ability) });
        json!({
            "number": card.number,
            "name": card.name,
            "name_en": words.pack.english_name(card),
            "version": words.pack.library.version,
            "element": card.element,
            "rarity": card.rarity,
            "artist": card.artist,
            "hp": card.hp,
            "income": card.income,
            "per_turn": field.per_turn(card),
            "effective_hp": field.effective_hp(card),
            "abilities": card.abilities.iter().map(ability).collect_vec(),
            "score": rating.score,
            "tier": rating.tier,
            "axes": rating.axes,
            "talent_pick": rating.talent_pick,
            "leading_decks": rating.leading_decks,
            "best_decks": rating.best_decks.iter().map(|ranked| words.ranked_json(ranked)).collect_vec(),
            "earned": self.income().iter().map(|(round, card, deck)| json!({ "round": round, "card": card, "deck": deck })).collect_vec(),
            "overtime": game::overtime(card.hp),
            "partly_modelled": !words.pack.rules.unknown_parts(card).is_empty(),
            "real": words.pack.win_rates.of_card(card.number),
        })
    }
}
