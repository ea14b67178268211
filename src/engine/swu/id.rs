//! The id of a printing: set code and collector number.

use std::{fmt, io::Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const LONGEST_SET: usize = 6;
const LONGEST_NUMBER: usize = 4;

/// `SET_NNN`, held inline so that tables of ids need no allocation. Orders as its text does.
/// A card's id is that of its first printing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId([u8; LONGEST_SET + LONGEST_NUMBER + 2]);

impl CardId {
    /// The number may be unpadded, or carry the `F` of a foil.
    pub fn new(set: &str, number: &str) -> Option<Self> {
        let number = number.trim_end_matches(['F', 'f']);
        let sound = set.len() <= LONGEST_SET
            && set.starts_with(|c: char| c.is_ascii_alphabetic())
            && set.bytes().all(|b| b.is_ascii_alphanumeric())
            && number.len() <= LONGEST_NUMBER
            && number.bytes().all(|b| b.is_ascii_digit());
        let number: u16 = number.parse().ok().filter(|_| sound)?;
        let mut id = Self(Default::default());
        write!(&mut id.0[..], "{set}_{number:03}").ok()?;
        id.0.make_ascii_uppercase();
        Some(id)
    }

    /// Reads `JTL_189`, `jtl-189`, `JTL 189` or `TS26_4`.
    pub fn parse(text: &str) -> Option<Self> {
        let (set, number) = text.trim().split_once(['_', '-', ' ', '#', ':'])?;
        Self::new(set, number.trim_start_matches([' ', '#']))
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
