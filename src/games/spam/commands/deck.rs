//! `/spam deck`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::lists;
use super::lists::complete_list;
use super::words::{Words, letter};
use crate::bot::chart::{Bar, Chart};
use crate::bot::prelude::*;
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::deck::{Deck, Pick};
use crate::games::spam::engine::plain::Outcome;
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::engine::search::Ranked;
use crate::games::spam::engine::shop::Plan;
use crate::games::spam::engine::{DECK_SIZE, search};
use crate::games::spam::pack::SpamPack;

const SWAPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeckView {
    Summary,
    Turns,
}
choices!(DeckView { Summary = "summary", Turns = "turns" });
choices!(Plan { None = "none", Berserk = "berserk", Heart = "heart", Aoe = "aoe", Vampirism = "vampirism", Shield = "shield", Vitalheart = "vitalheart", AncientHealing = "ancient_healing" });

command! { spam_deck() => rate, SpamDeck {
    cards: String => complete_list,
    plan: Option<Plan>,
    talents: Option<bool>,
    view: Option<DeckView>,
}}

struct Review {
    deck: Deck,
    outcome: Outcome,
    /// Only those that beat the deck.
    swaps: Vec<Ranked>,
}

async fn rate(call: &Call, options: SpamDeck) -> Result<Reply, Error> {
    let pack = call.pack::<SpamPack>()?;
    let picks = lists::picks(call, &pack, &options.cards)?;
    let count = picks.len();
    let typed = Deck(
        picks
            .try_into()
            .map_err(|_| refusal!(call, "spam-deck-size", count = count, size = DECK_SIZE))?,
    );
    let (fit_talents, view) = (
        options.talents.unwrap_or(true),
        options.view.unwrap_or(DeckView::Summary),
    );
    let swaps = if view == DeckView::Summary { SWAPS } else { 0 };
    let (own_pack, plan) = (pack.clone(), options.plan);
    let review = call
        .compute(move || review(&own_pack, typed, plan, fit_talents, swaps))
        .await?;

    let words = Words::new(call, &pack);
    let (outcome, index) = (&review.outcome, words.index(review.outcome.strength));
    let title = t!(
        call,
        "spam-deck-title",
        strength = words.whole(outcome.strength),
        tier = letter(Tier::of_deck(index))
    );
    let options = SpamDeck {
        cards: typed.to_string(),
        ..options
    };
    let (reply, other) = match view {
        DeckView::Summary => (
            summary(Reply::new(title), words, &review, &options),
            DeckView::Turns,
        ),
        DeckView::Turns => (turns(Reply::new(title), words, &review), DeckView::Summary),
    };
    let toggle = t!(
        call,
        if fit_talents {
            "spam-deck-as-typed"
        } else {
            "spam-deck-best-talents"
        }
    );
    let has_open_slot = typed.0.iter().any(|pick| pick.talent.is_none());
    Ok(reply
        .notes(words.partly_modelled(typed.numbers()))
        .note(t!(call, "spam-model-note"))
        .button(Button::new(
            words.term("view", other),
            &SpamDeck {
                view: Some(other),
                ..options.clone()
            },
        ))
        .buttons(has_open_slot.then(|| {
            Button::new(
                toggle,
                &SpamDeck {
                    talents: Some(!fit_talents),
                    ..options
                },
            )
        }))
        .footer(words.footer())
        .data(call, || {
            let mut data = words.ranked_json(&Ranked {
                deck: review.deck,
                plan: outcome.plan,
                strength: outcome.strength,
            });
            if let (Some(data), serde_json::Value::Object(figures)) =
                (data.as_object_mut(), json!(outcome))
            {
                data.extend(figures);
            }
            data["swaps"] = review
                .swaps
                .iter()
                .map(|swap| words.ranked_json(swap))
                .collect();
            data
        }))
}

/// A typed talent stays. The other cards get their best, or none.
fn review(
    pack: &SpamPack,
    typed: Deck,
    plan: Option<Plan>,
    fit_talents: bool,
    swaps: usize,
) -> Review {
    let model = pack.model();
    let kits = |card: &Card| match typed
        .0
        .iter()
        .find(|pick| pick.number == card.number)
        .and_then(|pick| pick.talent)
    {
        None if fit_talents => model.all_kits(card),
        slot => vec![model.workshop().kit(card, slot)],
    };
    let open = model
        .cards
        .iter()
        .filter(|card| swaps > 0 || typed.holds(card.number));
    let reviewed = search::review(
        &model,
        open.map(kits).collect(),
        typed.numbers(),
        plan,
        swaps,
    );
    let outcome = model.play(&reviewed.deck, plan);
    let better = reviewed
        .swaps
        .into_iter()
        .filter(|swap| swap.strength > outcome.strength);
    Review {
        deck: reviewed.deck.ordered_like(&typed),
        swaps: better
            .map(|swap| Ranked {
                deck: swap.deck.ordered_like(&typed),
                ..swap
            })
            .collect(),
        outcome,
    }
}

fn summary(reply: Reply, words: Words, review: &Review, options: &SpamDeck) -> Reply {
    let Review {
        deck,
        outcome,
        swaps,
    } = review;
    let plan = t!(
        words,
        "spam-deck-plan",
        plan = json!(outcome.plan).as_str().unwrap_or_default(),
        name = words.term("plan", outcome.plan),
        element = words.term("element", outcome.main_element),
        carry = words.name_of(outcome.carry),
        tank = words.name_of(outcome.tank),
    );
    let reply = reply
        .text(t!(
            words,
            "spam-deck-figures",
            index = words.whole(words.index(outcome.strength)),
            damage = words.whole(outcome.damage),
            durability = words.whole(outcome.durability)
        ))
        .lines(words.win_rate(words.pack.win_rates.of_deck(deck)))
        .text(plan)
        .heading(t!(words, "spam-deck-cards"))
        .lines(deck.0.map(|pick| words.pick_name(pick)))
        .paste(&deck.to_string())
        .heading(t!(words, "spam-deck-swaps"));
    if swaps.is_empty() {
        return reply.text(t!(words, "spam-deck-no-swap"));
    }
    let traded = |swap: &Ranked| -> Option<(Pick, Pick)> {
        deck.0
            .into_iter()
            .zip(swap.deck.0)
            .find(|(old, new)| old.number != new.number)
    };
    let described = swaps.iter().filter_map(|swap| {
        let (old, new) = traded(swap)?;
        Some((
            swap,
            words.gain(swap.strength / outcome.strength.max(1.0) - 1.0),
            format!(
                "{} → {}",
                words.name_of(old.number),
                words.name_of(new.number)
            ),
        ))
    });
    let described = described.collect_vec();
    let choices = described.iter().map(|(swap, gain, trade)| {
        Suggestion::new(format!("{gain} {trade}"), swap.deck.to_string())
    });
    reply
        .lines(
            described
                .iter()
                .map(|(_, gain, trade)| format!("{} {trade}", markup::bold(gain))),
        )
        .select(Select::new(
            t!(words, "spam-deck-try-swap"),
            options,
            "cards",
            choices,
        ))
}

fn turns(reply: Reply, words: Words, review: &Review) -> Reply {
    let outcome = &review.outcome;
    let by_turn = || (1u8..).zip(outcome.damage_by_turn);
    let rows = by_turn().scan(0.0, |total, (turn, damage)| {
        *total += damage;
        Some([turn.to_string(), words.whole(damage), words.whole(*total)])
    });
    let bars = by_turn()
        .map(|(turn, damage)| Bar::new(turn.to_string(), damage, words.whole(damage)))
        .collect();
    reply
        .paste(&review.deck.to_string())
        .table(
            Table::new(
                ["turn", "damage", "total"].map(|name| Column::right(words.term("column", name))),
            )
            .rows(rows),
        )
        .text(t!(
            words,
            "spam-deck-sums",
            damage = words.whole(outcome.damage),
            pool = words.whole(outcome.pool),
            heal = words.whole(outcome.heal),
            harm = words.whole(outcome.self_damage)
        ))
        .chart(Chart::Columns {
            title: markup::plain(&t!(words, "spam-view-turns")),
            bars,
        })
}
