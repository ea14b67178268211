//! The publisher's card file, turned into facts. Unknown fields are ignored.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::actions::{FileAction, actions, element, figure};
use super::prose::Prose;
use crate::games::spam::engine::card::{
    Ability, Card, Effect, Element, Extra, RESISTED, Rarity, Talent, Target, Tox,
};
use crate::util::markup;

const MAX_NAME_CHARS: usize = 80;
const MAX_TEXT_CHARS: usize = 400;
const MAX_ADDRESS_CHARS: usize = 200;
/// The most abilities, Tox or talents read from a card, and actions from each.
const MAX_PARTS: usize = 8;
const MAX_ACTIONS: usize = 64;

#[derive(Deserialize)]
pub struct CardFile {
    pub version: String,
    cards: Vec<FileCard>,
}

/// The same file in another language, of which only the names are used.
#[derive(Deserialize)]
pub struct NameFile {
    cards: Vec<FileName>,
}

#[derive(Deserialize)]
struct FileName {
    id: String,
    name: String,
}

#[derive(Deserialize)]
struct FileCard {
    id: String,
    number: u16,
    name: String,
    element: String,
    rarity: Rarity,
    spamton: i16,
    hp: u16,
    resistances: HashMap<String, i16>,
    artwork: Option<Artwork>,
    abilities: Vec<FileAbility>,
    #[serde(default)]
    skills: Vec<FileSkill>,
    #[serde(default)]
    talents: Vec<FileTalent>,
}

#[derive(Deserialize)]
struct Artwork {
    small: Option<String>,
    artist: Option<Artist>,
}

#[derive(Deserialize)]
struct Artist {
    name: String,
    link: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileAbility {
    id: String,
    name: String,
    effect: String,
    cooldown: u8,
    precision: f64,
    crit_chance: f64,
    crit_multiplier: f64,
    #[serde(default)]
    uses: u8,
    #[serde(default)]
    cooldown_reset_chance: f64,
    actions: Vec<FileAction>,
}

#[derive(Deserialize)]
struct FileSkill {
    id: String,
    name: String,
    #[serde(default)]
    effect: String,
    value: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileTalent {
    slot: u8,
    id: String,
    name: String,
    #[serde(default)]
    effect: String,
    grants_skill: Option<String>,
    #[serde(default)]
    actions: Vec<FileAction>,
}

impl CardFile {
    /// By rising number.
    pub fn cards(&self, english: Option<&NameFile>) -> anyhow::Result<Vec<Card>> {
        let english_name = |id: &str| {
            english?
                .cards
                .iter()
                .find(|card| card.id == id)
                .map(|card| name(&card.name))
                .filter(|name| !name.is_empty())
        };
        let mut cards = self
            .cards
            .iter()
            .map(|card| card.read(english_name(&card.id)))
            .collect::<anyhow::Result<Vec<_>>>()?;
        cards.sort_by_key(|card| card.number);
        Ok(cards)
    }

    /// The rules text of abilities and talents, by its hash.
    pub fn texts(&self) -> BTreeMap<u32, String> {
        let texts = self.cards.iter().flat_map(|card| {
            card.abilities
                .iter()
                .map(|ability| &ability.effect)
                .chain(card.talents.iter().map(|talent| &talent.effect))
        });
        texts
            .map(|text| {
                (
                    hash(text),
                    markup::shorten(&markup::clean(text), MAX_TEXT_CHARS),
                )
            })
            .collect()
    }
}

impl FileCard {
    fn read(&self, name_en: Option<String>) -> anyhow::Result<Card> {
        let actions = self
            .abilities
            .iter()
            .map(|ability| ability.actions.len())
            .chain(self.talents.iter().map(|talent| talent.actions.len()));
        let parts = self
            .abilities
            .len()
            .max(self.skills.len())
            .max(self.talents.len());
        anyhow::ensure!(
            parts <= MAX_PARTS && actions.max().unwrap_or(0) <= MAX_ACTIONS,
            "card {} has too many parts",
            self.number
        );
        let own = element(&self.element).unwrap_or(Element::Ether);
        let mut resistances = [0; RESISTED];
        for (name, &share) in &self.resistances {
            if let Some(resistance) =
                element(name).and_then(|element| resistances.get_mut(element as usize))
            {
                *resistance = share;
            }
        }
        let artist = self
            .artwork
            .as_ref()
            .and_then(|artwork| artwork.artist.as_ref());
        let tox = |skill: &FileSkill| Tox {
            id: name(&skill.id),
            name: name(&skill.name),
            value: figure(skill.value.unwrap_or(0.0)),
            text_hash: hash(&skill.effect),
        };
        Ok(Card {
            number: self.number,
            id: name(&self.id),
            name: name(&self.name),
            name_en,
            element: own,
            rarity: self.rarity,
            hp: self.hp,
            income: self.spamton,
            resistances,
            art: self
                .artwork
                .as_ref()
                .and_then(|artwork| address(artwork.small.as_deref()?))
                .unwrap_or_default(),
            artist: artist.map(|artist| name(&artist.name)).unwrap_or_default(),
            artist_link: artist
                .and_then(|artist| address(artist.link.as_deref()?))
                .filter(|link| link.starts_with("https://") || link.starts_with("http://")),
            abilities: self
                .abilities
                .iter()
                .map(|ability| ability.read(own))
                .collect(),
            tox: self.skills.iter().map(tox).collect(),
            talents: self.talents.iter().map(|talent| talent.read(own)).collect(),
        })
    }
}

impl FileAbility {
    fn read(&self, own: Element) -> Ability {
        let prose = Prose::new(&self.effect);
        let mut actions = actions(&self.actions, own, prose.is_choice());
        actions
            .iter_mut()
            .for_each(|action| action.on_crit = prose.is_on_crit(action.effect));
        let hits_all = self
            .actions
            .iter()
            .any(|action| action.effect == "DamageAll");
        Ability {
            id: name(&self.id),
            name: name(&self.name),
            text_hash: hash(&self.effect),
            target: if hits_all {
                Target::AllEnemies
            } else {
                prose.target(&actions)
            },
            cooldown: self.cooldown,
            accuracy: self.precision.clamp(1.0, 100.0),
            crit_chance: self.crit_chance.clamp(0.0, 100.0),
            crit_multiplier: figure(self.crit_multiplier).max(1.0),
            uses: self.uses,
            echo: self.cooldown_reset_chance.clamp(0.0, 100.0),
            cost: prose.cost(),
            acts_as: prose.acts_as(&actions),
            acts_as_on_crit: prose.acts_as_on_crit(),
            extras: (prose.taunts().then_some(Extra::Taunt).into_iter())
                .chain(self.actions.iter().filter_map(FileAction::extra))
                .collect(),
            actions: actions.into(),
        }
    }
}

impl FileTalent {
    fn read(&self, own: Element) -> Talent {
        // Many talents' actions are placeholders; the rules know those talents by id.
        let known = actions(&self.actions, own, false)
            .into_iter()
            .filter(|action| action.effect != Effect::Unknown);
        Talent {
            slot: self.slot,
            id: name(&self.id),
            name: name(&self.name),
            text_hash: hash(&self.effect),
            grants: self.grants_skill.as_deref().map(name),
            actions: known.collect(),
        }
    }
}

fn name(text: &str) -> String {
    markup::shorten(
        &markup::clean(text)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
        MAX_NAME_CHARS,
    )
}

/// The address, if it is safe to put in a link as it is.
fn address(text: &str) -> Option<String> {
    let safe = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/?#@!&=+%".contains(letter);
    (text.len() <= MAX_ADDRESS_CHARS && text.chars().all(safe)).then(|| text.to_owned())
}

fn hash(text: &str) -> u32 {
    let digest = Sha256::digest(text);
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}
