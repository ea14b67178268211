//! What an ability says only in its French text: whom it is cast on, its cost, and what needs a crit.

use std::sync::LazyLock;

use regex::Regex;

use crate::games::spam::engine::card::{CardAction, Cost, Effect, Target};
use crate::util::pattern;

/// In the order of the engine's six elements.
const ELEMENT_NAMES: [&str; 6] = ["feu", "eau", "terre", "nature", "lumière", "ombre"];

/// Words that make one cast behave as if its card held a Tox.
const ACTS_AS: [(&str, &str); 5] = [
    ("gel", "Frozen_E"),
    ("éternité", "Eternity_L"),
    ("disparition", "Disparition_L"),
    ("vampirisme", "Life Steal_R"),
    ("aoe", "Aoe_C"),
];

static COST: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[co[uû]t ([^\]]+)\]"));
static PRICE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d+) (\w+)"));
static ON_CRIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(.*)en cas de (coup )?critique"));
static RANDOM: LazyLock<Regex> = LazyLock::new(|| pattern(r"aléatoirement (\w+ ){1,2}cartes? "));
static EVERY_ALLY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(cible|à) toutes les cartes alliées"));

pub struct Prose(String);

impl Prose {
    pub fn new(text: &str) -> Self {
        Self(text.to_lowercase())
    }

    pub fn is_choice(&self) -> bool {
        self.0.lines().any(|line| line.trim() == "choix")
    }

    pub fn taunts(&self) -> bool {
        self.0.contains("applique provocation")
    }

    pub fn cost(&self) -> Cost {
        let mut cost = Cost::default();
        let listed = COST
            .captures(&self.0)
            .and_then(|found| found.get(1))
            .map_or("", |list| list.as_str());
        for (_, [amount, unit]) in PRICE.captures_iter(listed).map(|price| price.extract()) {
            let amount = amount.parse().unwrap_or(u16::MAX);
            match ELEMENT_NAMES.iter().position(|&name| name == unit) {
                Some(element) => cost.points[element] = amount,
                None if unit == "pv" => cost.hp = amount,
                None => {}
            }
        }
        cost
    }

    /// Ids of the Tox that the text applies, apart from those that are already actions.
    pub fn acts_as(&self, actions: &[CardAction]) -> Box<[String]> {
        let delays = actions
            .iter()
            .any(|action| action.effect == Effect::Cooldown);
        let applied = ACTS_AS
            .iter()
            .filter(|(word, _)| has_word(&self.0, word) && !(delays && *word == "éternité"));
        applied.map(|&(_, id)| id.to_owned()).collect()
    }

    pub fn acts_as_on_crit(&self) -> bool {
        self.needs_crit(&["gel", "disparition"])
    }

    pub fn is_on_crit(&self, effect: Effect) -> bool {
        self.needs_crit(match effect {
            Effect::Cooldown => &["éternité", "temporalité"],
            Effect::Points => &["bonus"],
            Effect::CritChance => &["critique"],
            _ => &[],
        })
    }

    fn needs_crit(&self, words: &[&str]) -> bool {
        ON_CRIT
            .captures_iter(&self.0)
            .any(|clause| words.iter().any(|word| has_word(&clause[1], word)))
    }

    /// The side follows from what the actions do, and the text says how many of it.
    pub fn target(&self, actions: &[CardAction]) -> Target {
        let says = |cue: &str| self.0.contains(cue);
        let random = RANDOM.is_match(&self.0);
        if says("cartes du terrain") {
            return if random {
                Target::RandomCard
            } else {
                Target::AllCards
            };
        }
        if actions.iter().any(harms) {
            return if says("toutes les cartes adverses") {
                Target::AllEnemies
            } else if says("absorbe une carte alliée") || says("à un allié") {
                Target::Sacrifice
            } else {
                Target::Enemy
            };
        }
        if random || says("brise une provocation") {
            // The card that taunts is, for the model, any of the team.
            Target::RandomAlly
        } else if EVERY_ALLY.is_match(&self.0) {
            Target::AllAllies
        } else if says("se soigne") && !self.0.lines().any(|line| line.starts_with("soigne")) {
            Target::Caster
        } else {
            Target::Ally
        }
    }
}

fn harms(action: &CardAction) -> bool {
    action.on.is_none()
        && match action.effect {
            Effect::Hit
            | Effect::MissingHpHit
            | Effect::PercentHit
            | Effect::Absorb
            | Effect::SetHp
            | Effect::ResetCooldowns => true,
            Effect::Cooldown | Effect::MissChance => action.mean() >= 0.0,
            Effect::CritChance
            | Effect::CritMultiplier
            | Effect::BaseDamage
            | Effect::Resistance
            | Effect::MaxHp => action.mean() < 0.0,
            _ => false,
        }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic())
        .any(|own| own == word)
}
