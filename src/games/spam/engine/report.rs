//! All that is known of a card or a deck, by name. `tier`, `score`, `strength` and `index` are the model's.

use serde::Serialize;

use super::card::{Ability, Card, Element, Rarity};
use super::deck::Deck;
use super::estimate::{CardEstimate, DeckEstimate, Estimates};
use super::game::{self, OvertimeRound};
use super::library::Library;
use super::model::Model;
use super::ranking::{Axes, Rating, TalentPick, Tier};
use super::search::Ranked;
use super::shop::{Plan, SHOP_EVERY};
use super::{DECK_SIZE, TURNS};

#[derive(Serialize)]
pub struct DeckReport {
    code: Deck,
    cards: [u16; DECK_SIZE],
    talents: [Option<u8>; DECK_SIZE],
    plan: Plan,
    strength: f64,
    index: f64,
    tier: Tier,
    #[serde(flatten)]
    estimate: DeckEstimate,
    changed_since_results: Vec<u16>,
}

impl DeckReport {
    pub fn new(library: &Library, estimates: &Estimates, ranked: &Ranked) -> Self {
        let index = library.ranking.summary.index(ranked.strength);
        let cards = ranked.deck.0.map(|pick| pick.number);
        Self {
            code: ranked.deck,
            cards,
            talents: ranked.deck.0.map(|pick| pick.talent),
            plan: ranked.plan,
            strength: ranked.strength,
            index,
            tier: Tier::of_deck(index),
            estimate: estimates.deck(ranked.deck.numbers()),
            changed_since_results: (cards.into_iter())
                .filter(|&number| estimates.card(number).changed_since_results)
                .collect(),
        }
    }
}

#[derive(Serialize)]
pub struct CardReport<'a> {
    id: &'a str,
    number: u16,
    name: &'a str,
    name_en: &'a str,
    version: &'a str,
    element: Element,
    rarity: Rarity,
    artist: &'a str,
    hp: u16,
    income: i16,
    per_turn: f64,
    effective_hp: f64,
    abilities: Vec<AbilityDamage<'a>>,
    score: f64,
    tier: Tier,
    axes: Axes,
    talent_pick: Option<TalentPick>,
    leading_decks: usize,
    best_decks: Vec<DeckReport>,
    earned: Vec<Earned>,
    overtime: Vec<OvertimeRound>,
    partly_modelled: bool,
    #[serde(flatten)]
    estimate: CardEstimate,
    proven_decks: Vec<Deck>,
}

#[derive(Serialize)]
struct AbilityDamage<'a> {
    id: &'a str,
    per_cast: f64,
    per_turn: f64,
}

/// Spamtons by one shop: from this card, and for a deck with three average cards beside it.
#[derive(Serialize)]
pub struct Earned {
    pub round: u32,
    pub card: i64,
    pub deck: f64,
}

impl<'a> CardReport<'a> {
    pub fn new(
        library: &'a Library,
        model: &Model,
        estimates: &Estimates,
        card: &'a Card,
        rating: &Rating,
        name_en: &'a str,
    ) -> Self {
        let field = &model.field;
        let damage = |ability: &'a Ability| AbilityDamage {
            id: &ability.id,
            per_cast: field.per_cast(ability),
            per_turn: field.ability_per_turn(ability),
        };
        Self {
            id: &card.id,
            number: card.number,
            name: &card.name,
            name_en,
            version: &library.version,
            element: card.element,
            rarity: card.rarity,
            artist: &card.artist,
            hp: card.hp,
            income: card.income,
            per_turn: field.per_turn(card),
            effective_hp: field.effective_hp(card),
            abilities: card.abilities.iter().map(damage).collect(),
            score: rating.score,
            tier: rating.tier,
            axes: rating.axes,
            talent_pick: rating.talent_pick,
            leading_decks: rating.leading_decks,
            best_decks: (rating.best_decks.iter())
                .map(|ranked| DeckReport::new(library, estimates, ranked))
                .collect(),
            earned: earned(model, card),
            overtime: game::overtime(card.hp),
            partly_modelled: !model.rules.unknown_parts(card).is_empty(),
            estimate: estimates.card(card.number),
            proven_decks: proven_decks(estimates, card),
        }
    }
}

/// Those that hold the card, best first.
pub fn proven_decks(estimates: &Estimates, card: &Card) -> Vec<Deck> {
    let holding = estimates
        .played()
        .into_iter()
        .filter(|deck| deck.contains(&card.number));
    holding
        .filter(|&deck| estimates.deck(deck).proven)
        .map(Deck::of)
        .collect()
}

pub fn earned(model: &Model, card: &Card) -> Vec<Earned> {
    let others = model.field.income * (DECK_SIZE - 1) as f64;
    let shop = |round: u32| Earned {
        round,
        card: i64::from(round) * i64::from(card.income),
        deck: game::earned_by(round, card.income.into()) as f64 + others * f64::from(round),
    };
    (SHOP_EVERY as u32..=TURNS as u32)
        .step_by(SHOP_EVERY)
        .map(shop)
        .collect()
}
