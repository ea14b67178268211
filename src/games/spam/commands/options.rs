//! Every command's options. A button names the command that it leads to by one of these.

use serde::{Deserialize, Serialize};

use super::{artists, best, card, collection, deck, hit, method, patch, tiers};
use crate::bot::prelude::*;
use crate::bot::request::{Options, Request};
use crate::games::spam::engine::card::{Element, Rarity};
use crate::games::spam::engine::collection::FIRST_VERSION;
use crate::games::spam::engine::ranking::Tier;
use crate::games::spam::engine::shop::Plan;
use crate::games::spam::input::{complete, split_version};
use crate::guild::roster::commands::complete::members;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    #[default]
    Results,
    Model,
}
choices!(Sort { Results = "results", Model = "model" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BestView {
    #[default]
    Decks,
    Next,
}
choices!(BestView { Decks = "decks", Next = "next" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardView {
    #[default]
    Summary,
    Abilities,
    Chart,
    Rounds,
}
choices!(CardView { Summary = "summary", Abilities = "abilities", Chart = "chart", Rounds = "rounds" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeckView {
    #[default]
    Summary,
    Turns,
}
choices!(DeckView { Summary = "summary", Turns = "turns" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatchView {
    #[default]
    Changes,
    Scores,
}
choices!(PatchView { Changes = "changes", Scores = "scores" });

choices!(Plan { None = "none", Berserk = "berserk", Heart = "heart", Aoe = "aoe", Vampirism = "vampirism", Shield = "shield", Vitalheart = "vitalheart", AncientHealing = "ancient_healing" });
choices!(Tier { S = "S", A = "A", B = "B", C = "C", D = "D" });
choices!(Element { Fire = "fire", Water = "water", Earth = "earth", Nature = "nature", Light = "light", Shadow = "shadow", Ether = "ether" });
choices!(Rarity { Common = "common", Rare = "rare", Epic = "epic", Legendary = "legendary", Divine = "divine", Other = "other" });

command! { spam_best() => best::find, #[derive(Default)] SpamBest {
    collection: Option<bool>,
    pin: Option<String> => complete::list,
    #[max_length = 4000] exclude: Option<String> => complete::list,
    #[max_length = 4000] cards: Option<String> => complete::list,
    member: Option<String> => members,
    view: Option<BestView>,
    sort: Option<Sort>,
}}

command! { spam_deck() => deck::rate, #[derive(Default)] SpamDeck {
    cards: String => complete::list,
    plan: Option<Plan>,
    talents: Option<bool>,
    view: Option<DeckView>,
    sort: Option<Sort>,
}}

command! { spam_card() => card::show, #[derive(Default)] SpamCard {
    name: String => complete::card,
    view: Option<CardView>,
    sort: Option<Sort>,
}}

command! { spam_tiers() => tiers::list, SpamTiers {
    tier: Option<Tier>,
    element: Option<Element>,
    rarity: Option<Rarity>,
    sort: Option<Sort>,
}}

command! { spam_collection(guild_only) => collection::keep, #[derive(Default)] SpamCollection {
    #[max_length = 4000] add: Option<String> => complete::list,
    #[max_length = 4000] remove: Option<String> => complete::list,
    #[max_length = 4000] cards: Option<String> => complete::list,
    talents: Option<bool>,
    member: Option<String> => members,
    edit: Option<bool>,
}}

// The form of `/spam collection`, with the version of its numbers and the fingerprint of what it showed.
command! { spam_collection_form(guild_only, hide_in_help) => collection::submit, SpamCollectionForm {
    version: String,
    seen: String,
    #[max_length = 4000] cards: Option<String>,
    member: Option<String>,
}}

command! { spam_hit() => hit::resolve, SpamHit {
    #[min = 0] #[max = 100000] roll: u32,
    #[min = -1000] #[max = 10000] points: Option<i32>,
    #[min = 1] #[max = 100] crit: Option<f64>,
    #[min = 0] #[max = 10000] berserk: Option<u32>,
    #[min = 0] #[max = 100] shield: Option<u32>,
    #[min = -1000] #[max = 1000] resistance: Option<i32>,
    #[min = 0] #[max = 10000] base: Option<u32>,
    #[min = 0] #[max = 100000] bonus: Option<u32>,
    multiplier: Option<bool>,
    ether: Option<bool>,
}}

command! { spam_patch() => patch::compare, SpamPatch {
    from: Option<String> => complete::version,
    to: Option<String> => complete::version,
    card: Option<String> => complete::card,
    view: Option<PatchView>,
}}

command! { spam_artists() => artists::list, SpamArtists {
    name: Option<String> => artists::complete,
}}

command! { spam_method() => method::explain, SpamMethod {} }

/// Buttons now say which version their card numbers are from. Those that do not were posted by the first release.
pub fn read_button(request: &mut Request) {
    let holding_cards: &[&str] = match request.command.as_str() {
        SpamCard::COMMAND => &["name"],
        SpamDeck::COMMAND => &["cards"],
        SpamBest::COMMAND => &["pin", "exclude", "cards"],
        SpamPatch::COMMAND => &["card"],
        _ => return,
    };
    for &option in holding_cards {
        if let Some(serde_json::Value::String(cards)) = request.options.get_mut(option)
            && split_version(cards).1.is_none()
        {
            *cards = format!("{cards}@{FIRST_VERSION}");
        }
    }
}

impl SpamCollection {
    pub fn of(member: Option<String>) -> Self {
        Self {
            member,
            ..Self::default()
        }
    }
}
