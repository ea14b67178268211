//! The ability grammar, the card scores and their calibration.

mod calibration;
mod command_line;
mod corpus;
mod grammar;
mod leaders;
mod scores;

use std::sync::LazyLock;

use theorycrab::internals::games::swu::engine::ability::parse;
use theorycrab::internals::games::swu::engine::model::{Breakdown, Model, Scorer};
use theorycrab::internals::games::swu::engine::{Arena, Card, CardId, Format, Kind, Rarity};
use theorycrab::internals::games::swu::pack::Swu;

static PACK: LazyLock<Swu> = LazyLock::new(crate::frozen::pack);

fn id(text: &str) -> CardId {
    CardId::parse(text).unwrap()
}

fn printed(text: &str) -> &'static Card {
    PACK.catalog.get(id(text)).unwrap()
}

/// A ground unit that no set holds. Its text, like all in these tests, is made up.
fn unit(cost: u8, power: i8, hp: i8, text: &str) -> Card {
    Card {
        id: id("NEW_001"),
        name: "Test Pilot".to_owned(),
        subtitle: None,
        kind: Kind::Unit,
        cost,
        power: Some(power),
        hp: Some(hp),
        pilot_power: None,
        pilot_hp: None,
        arena: Some(Arena::Ground),
        aspects: Vec::new(),
        traits: Vec::new(),
        unique: false,
        rarity: Rarity::Common,
        rules: parse(text),
        back_rules: parse(""),
        prints: Vec::new(),
        variants: Vec::new(),
    }
}

/// The breakdown at the starting values, on the designers' line.
fn unfitted(card: &Card) -> Breakdown {
    Scorer::new(
        PACK.corpus(),
        &PACK.values,
        &Model::default(),
        Format::Premier,
    )
    .theoretical(card)
    .unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected}"
    );
}
