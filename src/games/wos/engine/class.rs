//! The three troop classes, and sets of them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Class {
    #[serde(rename = "i")]
    Infantry,
    #[serde(rename = "l")]
    Lancer,
    #[serde(rename = "m")]
    Marksman,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Infantry, Self::Lancer, Self::Marksman];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        ['i', 'l', 'm'][self.index()]
    }
}

/// A set of classes that is never empty, written as letters: `"lm"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Classes(u8);

impl Classes {
    pub const ALL: Self = Self(0b111);

    /// Bit `Class::index` is set for each member.
    pub const fn bits(self) -> u8 {
        self.0
    }

    pub const fn contains(self, class: Class) -> bool {
        self.0 >> class.index() & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Class> {
        Class::ALL
            .into_iter()
            .filter(move |&class| self.contains(class))
    }
}

impl From<Class> for Classes {
    fn from(class: Class) -> Self {
        Self(1 << class.index())
    }
}

impl Serialize for Classes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.iter().map(Class::letter).collect::<String>())
    }
}

impl FromStr for Classes {
    type Err = String;

    fn from_str(letters: &str) -> Result<Self, String> {
        let bit = |letter| Class::ALL.iter().position(|class| class.letter() == letter);
        let bits = letters
            .chars()
            .try_fold(0, |bits, letter| Some(bits | 1 << bit(letter)?));
        bits.filter(|&bits| bits != 0)
            .map(Self)
            .ok_or_else(|| format!("{letters:?} is not a set of the classes i, l and m"))
    }
}

impl TryFrom<String> for Classes {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        letters.parse()
    }
}
