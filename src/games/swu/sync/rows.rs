//! Turns the card source's rows, one a printing, into cards.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::games::swu::engine::{
    Card, CardId, Catalog, Print, Rarity, SetFile, Texts, ability, name_key,
};

/// Fields that the card source has wrong or lacks, by printing.
#[derive(Debug, Deserialize)]
pub struct Corrections {
    cards: BTreeMap<CardId, Correction>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Correction {
    name: Option<String>,
    subtitle: Option<String>,
    kind: Option<String>,
    arena: Option<String>,
    cost: Option<i8>,
    power: Option<i8>,
    hp: Option<i8>,
    pilot_power: Option<i8>,
    pilot_hp: Option<i8>,
    /// A wrong piece of the rules text, and what it should be.
    replace: Option<(String, String)>,
}

#[derive(Deserialize)]
struct SetReply {
    total_cards: Option<usize>,
    data: Vec<Row>,
}

/// Numbers come as strings, and a field that does not apply is absent, null or empty.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Row {
    number: Value,
    name: String,
    subtitle: Option<String>,
    #[serde(rename = "Type")]
    kind: String,
    aspects: Option<Vec<String>>,
    traits: Option<Vec<String>>,
    arenas: Option<Vec<String>>,
    cost: Value,
    power: Value,
    #[serde(rename = "HP")]
    hp: Value,
    pilot_power: Value,
    #[serde(rename = "PilotHP")]
    pilot_hp: Value,
    front_text: Option<String>,
    epic_action: Option<String>,
    back_text: Option<String>,
    rarity: Option<String>,
    unique: Option<bool>,
    variant_type: Option<String>,
    front_art: Option<String>,
    back_art: Option<String>,
}

fn scalar(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

fn filled(text: &Option<String>) -> Option<String> {
    text.as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
        .map(str::to_owned)
}

fn variant<T: DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.trim().to_lowercase().into()).ok()
}

impl Row {
    fn id(&self, set: &str) -> Option<CardId> {
        CardId::new(set, &scalar(&self.number))
    }

    fn is_ordinary(&self) -> bool {
        self.variant_type
            .as_deref()
            .is_none_or(|variant| variant == "Normal")
    }

    fn title_key(&self) -> String {
        name_key(&self.name) + &name_key(self.subtitle.as_deref().unwrap_or_default())
    }

    fn correct(&mut self, fix: &Correction) {
        self.name = fix.name.clone().unwrap_or(self.name.clone());
        self.kind = fix.kind.clone().unwrap_or(self.kind.clone());
        self.subtitle = fix.subtitle.clone().or(self.subtitle.take());
        self.arenas = fix
            .arena
            .clone()
            .map(|arena| vec![arena])
            .or(self.arenas.take());
        for (field, value) in [
            (&mut self.cost, fix.cost),
            (&mut self.power, fix.power),
            (&mut self.hp, fix.hp),
            (&mut self.pilot_power, fix.pilot_power),
            (&mut self.pilot_hp, fix.pilot_hp),
        ] {
            if let Some(value) = value {
                *field = value.into();
            }
        }
        if let (Some((wrong, right)), Some(text)) = (&fix.replace, &mut self.front_text) {
            *text = text.replace(wrong, right);
        }
    }

    /// The card without its rules. `None` for tokens and for types that we do not know.
    fn card(&self, id: CardId) -> Option<Card> {
        let stat = |value| scalar(value).parse().ok();
        let art = |address| filled(address).filter(|address| address.starts_with("https://"));
        Some(Card {
            id,
            name: Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())?,
            subtitle: filled(&self.subtitle),
            kind: variant(&self.kind)?,
            cost: scalar(&self.cost).parse().unwrap_or(0),
            power: stat(&self.power),
            hp: stat(&self.hp),
            pilot_power: stat(&self.pilot_power),
            pilot_hp: stat(&self.pilot_hp),
            arena: self
                .arenas
                .iter()
                .flatten()
                .find_map(|arena| variant(arena)),
            aspects: self
                .aspects
                .iter()
                .flatten()
                .filter_map(|aspect| variant(aspect))
                .collect(),
            traits: self
                .traits
                .iter()
                .flatten()
                .map(|name| name.trim().to_uppercase())
                .collect(),
            unique: self.unique.unwrap_or(false),
            rarity: self
                .rarity
                .as_deref()
                .and_then(variant)
                .unwrap_or(Rarity::Special),
            rules: Default::default(),
            back_rules: Default::default(),
            prints: vec![Print {
                id,
                art: art(&self.front_art),
                back_art: art(&self.back_art),
            }],
            variants: Vec::new(),
        })
    }
}

/// A correction also holds for the other rows of its set that bear the same name.
fn corrected(mut rows: Vec<Row>, set: &str, corrections: &Corrections) -> Vec<Row> {
    let fixes = rows
        .iter()
        .filter_map(|row| Some((row.title_key(), corrections.cards.get(&row.id(set)?)?)));
    let fixes: HashMap<String, &Correction> = fixes.collect();
    for row in &mut rows {
        if let Some(fix) = fixes.get(&row.title_key()) {
            row.correct(fix);
        }
    }
    rows
}

/// Merges one set's reply into the catalogue, or fails and changes nothing.
/// Sets must come in order of release, as a card takes the id of its first printing.
pub fn merge_set(
    catalog: &mut Catalog,
    texts: &mut Texts,
    set: &str,
    reply: &[u8],
    corrections: &Corrections,
    today: Date,
) -> Result<()> {
    let reply: SetReply = serde_json::from_slice(reply).context("the reply is not a card list")?;
    let (found, promised) = (reply.data.len(), reply.total_cards.unwrap_or(0));
    ensure!(
        found >= promised,
        "the reply holds {found} of its {promised} rows"
    );
    let rows = corrected(reply.data, set, corrections);
    let mut printings: Vec<(&Row, Card)> = rows
        .iter()
        .filter_map(|row| Some((row, row.card(row.id(set)?)?)))
        .collect();
    printings.sort_by_key(|(row, card)| (!row.is_ordinary(), card.id.as_str().len(), card.id));
    let cards = printings
        .iter()
        .filter(|(row, _)| row.is_ordinary())
        .count();
    let known = catalog
        .files
        .iter()
        .find(|file| file.code == set)
        .map_or(0, |file| file.cards);
    ensure!(
        cards >= known,
        "the reply holds {cards} cards, but {known} are known"
    );

    let mut all: BTreeMap<CardId, Card> = catalog
        .cards
        .drain(..)
        .map(|card| (card.id, card))
        .collect();
    let mut ids: HashMap<_, CardId> = all
        .values()
        .map(|card| (card.identity(), card.id))
        .collect();
    for (row, card) in printings {
        let identity = card.identity();
        let first = ids
            .get(&identity)
            .copied()
            .filter(|id| all.get(id).is_some_and(|c| c.identity() == identity));
        match first.filter(|&first| first != card.id) {
            Some(first) => {
                // An earlier reply may have misspelt a reprint, and so made a card of it.
                all.remove(&card.id);
                all.entry(first)
                    .and_modify(|first| add_printing(first, card, row.is_ordinary()));
            }
            None if row.is_ordinary() => {
                ids.insert(identity, card.id);
                let faces = [&row.front_text, &row.epic_action, &row.back_text];
                texts.insert(card.id, faces.into_iter().filter_map(filled).collect());
                let old = all.remove(&card.id);
                all.insert(card.id, refreshed(card, row, old));
            }
            None => {}
        }
    }
    catalog.cards = all.into_values().collect();
    catalog.files.retain(|file| file.code != set);
    catalog.files.push(SetFile {
        code: set.to_owned(),
        cards,
        read: today,
    });
    Ok(())
}

fn add_printing(card: &mut Card, printing: Card, ordinary: bool) {
    if let Some(print) = card.prints.iter_mut().find(|print| print.id == printing.id) {
        if ordinary {
            print.clone_from(&printing.prints[0]);
        }
    } else if ordinary && !card.printed_in(printing.id.set()) {
        card.variants.retain(|&variant| variant != printing.id);
        card.prints.extend(printing.prints);
    } else if let Err(at) = card.variants.binary_search(&printing.id) {
        card.variants.insert(at, printing.id);
    }
}

/// The source omits upgrades' and pilots' stats, so those already known are kept.
fn refreshed(mut card: Card, row: &Row, old: Option<Card>) -> Card {
    card.rules = ability::parse(row.front_text.as_deref().unwrap_or_default());
    card.back_rules = ability::parse(row.back_text.as_deref().unwrap_or_default());
    if let Some(old) = old {
        card.power = card.power.or(old.power);
        card.hp = card.hp.or(old.hp);
        card.pilot_power = card.pilot_power.or(old.pilot_power);
        card.pilot_hp = card.pilot_hp.or(old.pilot_hp);
        card.prints
            .extend(old.prints.into_iter().filter(|print| print.id != old.id));
        card.variants = old.variants;
    }
    card
}

/// Adds printings that no set's reply lists, such as promos.
pub fn merge_printings(catalog: &mut Catalog, printings: BTreeMap<CardId, Vec<CardId>>) {
    let known = catalog.printings();
    for (id, printings) in printings {
        if let Some(at) = known.get(&id).and_then(|&id| catalog.position(id)) {
            let variants = &mut catalog.cards[at].variants;
            variants.extend(
                printings
                    .into_iter()
                    .filter(|printing| !known.contains_key(printing)),
            );
            variants.sort();
        }
    }
}
