//! The id of a printing: set code and collector number.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MAX_SET_LENGTH: usize = 6;
const MAX_DIGITS: usize = 4;
const MIN_DIGITS: usize = 3;
/// With room for the underscore and a closing zero.
const WIDTH: usize = MAX_SET_LENGTH + MAX_DIGITS + 2;

/// `SET_NNN`, held inline so that tables of ids need no allocation. Orders as its text does.
/// A card's id is that of its first printing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CardId([u8; WIDTH]);

/// As one number, which is several times quicker than byte by byte.
impl Ord for CardId {
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |id: &Self| {
            let mut bytes = [0; size_of::<u128>()];
            bytes[..WIDTH].copy_from_slice(&id.0);
            u128::from_be_bytes(bytes)
        };
        number(self).cmp(&number(other))
    }
}

impl PartialOrd for CardId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl CardId {
    /// The number may be unpadded, or carry the `F` of a foil.
    pub fn new(set: &str, number: &str) -> Option<Self> {
        let (set, number) = (set.as_bytes(), number.as_bytes());
        let ([number @ .., b'F' | b'f'] | number) = number;
        let sound = set.len() <= MAX_SET_LENGTH
            && set.first()?.is_ascii_alphabetic()
            && set.iter().all(u8::is_ascii_alphanumeric)
            && (1..=MAX_DIGITS).contains(&number.len())
            && number.iter().all(u8::is_ascii_digit);
        if !sound {
            return None;
        }
        let number = number.strip_prefix(b"0").unwrap_or(number);
        let padding = &b"_000"[..=MIN_DIGITS.saturating_sub(number.len())];
        let mut id = [0; WIDTH];
        for (slot, byte) in id.iter_mut().zip(set.iter().chain(padding).chain(number)) {
            *slot = byte.to_ascii_uppercase();
        }
        Some(Self(id))
    }

    /// Reads `JTL_189`, `jtl-189`, `JTL 189` or `TS26_4`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_ascii();
        let gap = text
            .bytes()
            .position(|byte| matches!(byte, b'_' | b'-' | b' ' | b'#' | b':'))?;
        Self::new(&text[..gap], text[gap + 1..].trim_start_matches([' ', '#']))
    }

    pub fn is_in(&self, set: &str) -> bool {
        self.0.get(set.len()) == Some(&b'_')
            && self
                .0
                .iter()
                .zip(set.bytes())
                .all(|(own, other)| *own == other)
    }

    pub fn as_str(&self) -> &str {
        let end = self.0.iter().position(|&b| b == 0).unwrap_or(self.0.len());
        str::from_utf8(&self.0[..end]).unwrap_or_default()
    }

    pub fn set(&self) -> &str {
        self.as_str().split('_').next().unwrap_or_default()
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for CardId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for CardId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Text;
        impl de::Visitor<'_> for Text {
            type Value = CardId;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a card id such as JTL_189")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<CardId, E> {
                CardId::parse(text)
                    .ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
            }
        }
        deserializer.deserialize_str(Text)
    }
}
