//! A builder's JSON export. Its keys are read as headings, so each builder's spelling of them works.

use serde_json::{Deserializer, Map, Value};

use super::entry::Entry;
use super::{Heading, Item, ListError, Piece, Reader, Section};

const ID_KEYS: [&str; 3] = ["id", "cardId", "card_id"];
const COUNT_KEYS: [&str; 5] = ["count", "quantity", "qty", "copies", "amount"];

/// Where the JSON opens, if the text holds any.
pub(super) fn start(text: &str) -> Option<usize> {
    let (brace, _) = text.match_indices('{').find(|&(at, _)| {
        let opens_line = text[..at].trim_end_matches([' ', '\t']).chars().next_back();
        text[at + 1..].trim_start().starts_with(['"', '“'])
            || matches!(opens_line, None | Some('\n'))
    })?;
    let array = text[..brace].trim_end().strip_suffix('[');
    Some(array.map_or(brace, str::len))
}

/// The key that a value lies under, and the section that it names. An unknown key names none.
#[derive(Clone, Copy)]
struct Place<'k> {
    key: &'k str,
    section: Option<Section>,
}

fn field<'v>(fields: &'v Map<String, Value>, keys: &[&str]) -> Option<&'v Value> {
    let is_wanted = |name: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(name));
    let mut fields = fields.iter();
    fields.find_map(|(name, value)| is_wanted(name).then_some(value))
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn json(&self, text: &str, start: usize) -> Result<Vec<Vec<Piece<'a>>>, ListError> {
        let mut values = Deserializer::from_str(&text[start..]).into_iter::<Value>();
        let export = values.next().transpose();
        let export = export.map_err(|error| ListError::Json { line: error.line() })?;
        let export = export.unwrap_or_default();
        let top = Place {
            key: "",
            section: export.is_array().then_some(Section::Main),
        };
        let mut pieces = Vec::new();
        self.value(&export, top, &mut pieces);
        self.count_pieces(pieces.len())?;
        let mut lines = vec![pieces];
        // The talk around an export matters only if it holds a count.
        for around in [&text[..start], &text[start + values.byte_offset()..]] {
            let own = self.text(around)?;
            if own.iter().flatten().any(Piece::has_count) {
                lines.extend(own);
            }
        }
        Ok(lines)
    }

    fn value(&self, value: &Value, place: Place, pieces: &mut Vec<Piece<'a>>) {
        match value {
            Value::Array(items) => {
                for item in items {
                    self.value(item, place, pieces);
                }
            }
            Value::String(name) if place.section.is_some() || self.is_id(name) => {
                pieces.extend(self.card(name, None, place));
            }
            Value::Object(fields) => self.object(fields, place, pieces),
            _ => {}
        }
    }

    fn object(&self, fields: &Map<String, Value>, place: Place, pieces: &mut Vec<Piece<'a>>) {
        let text = |keys: &[&str]| field(fields, keys).and_then(Value::as_str);
        let (id, count) = (text(&ID_KEYS), field(fields, &COUNT_KEYS));
        let heading = |key: &str| self.words.heading(key);
        let holds_cards = fields
            .iter()
            .any(|(key, value)| heading(key).is_some() && (value.is_array() || value.is_object()));
        let is_card =
            count.is_some() || id.is_some_and(|id| place.section.is_some() || self.is_id(id));
        if is_card && !holds_cards {
            let title = format!(
                "{} {}",
                text(&["name", "title"]).unwrap_or_default(),
                text(&["subtitle"]).unwrap_or_default()
            );
            let inner = field(fields, &["card"]);
            let inner = inner.and_then(|card| card.as_str().or(card["id"].as_str()));
            let name = match id.or(inner) {
                Some(id) if self.is_id(id) || title.trim().is_empty() => id.to_owned(),
                None if title.trim().is_empty() => Value::Object(fields.clone()).to_string(),
                _ => title,
            };
            pieces.extend(self.card(&name, count, place));
            return;
        }
        let main = Some(Heading::Section(Section::Main));
        let has_main = fields.keys().any(|key| heading(key) == main);
        for (key, value) in fields {
            if self.is_id(key) && !value.is_object() {
                pieces.extend(self.card(key, Some(value), place));
                continue;
            }
            let section = match (place.section, heading(key)) {
                (Some(Section::Side | Section::Maybe), _) => place.section,
                (None, Some(Heading::Group)) if place.key.is_empty() && !has_main => {
                    Some(Section::Main)
                }
                (_, Some(Heading::Group)) => place.section,
                (_, Some(Heading::Tokens)) => Some(Section::Maybe),
                (_, heading) => heading.and_then(Heading::section),
            };
            self.value(value, Place { key, section }, pieces);
        }
    }

    fn is_id(&self, text: &str) -> bool {
        self.cards.by_number(text).is_some()
    }

    fn card(&self, name: &str, count: Option<&Value>, place: Place) -> Option<Piece<'a>> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        // Some builders write the count as a string.
        let written = count.map_or("1".to_owned(), Value::to_string);
        let count = written
            .trim_matches('"')
            .trim_end_matches(".0")
            .parse::<u8>();
        let (text, cards) = match (&count, place.section) {
            (Ok(count), Some(_)) => (format!("{count} {name}"), self.exact(name)),
            (Ok(count), None) => (format!("{count} {}/{name}", place.key), Vec::new()),
            (Err(_), _) => (format!("1 {name}/{written}"), Vec::new()),
        };
        let entry = Entry {
            count: Some(count.map_or(1, u32::from)),
            name: name.to_owned(),
            section: Some(place.section.unwrap_or_default()),
            unknown_key: place.section.is_none().then(|| place.key.to_owned()),
            cards,
            exact: true,
            ..Entry::default()
        };
        Some(Piece {
            text,
            item: Item::Entry(entry),
        })
    }
}
