//! The card source's list of sets.

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::Value;

use crate::games::swu::engine::{CardId, Set};

/// Its years have two digits.
const CENTURY: i16 = 2000;
/// Main sets have had 252 cards or more, and side products 194 at most.
const MIN_MAIN_SET_CARDS: usize = 200;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    set_id: String,
    full_name: Option<String>,
    #[serde(default)]
    number_cards: Value,
    release_date: Option<String>,
    is_base_set: Option<bool>,
    parent_set_id: Option<String>,
}

pub fn read(reply: &[u8]) -> serde_json::Result<Vec<Listed>> {
    serde_json::from_slice(reply)
}

impl Listed {
    pub fn is(&self, set: &Set) -> bool {
        self.set_id.eq_ignore_ascii_case(&set.code)
    }

    pub fn cards(&self) -> usize {
        self.number_cards
            .to_string()
            .trim_matches('"')
            .parse()
            .unwrap_or(0)
    }

    /// A set of new cards with a release date. Promo products give `None`.
    ///
    /// The source does not tell main sets from side products, but those are smaller, or carry a year in their code.
    /// Any but a Twin Suns product is taken to be legal in Premier.
    pub fn set(&self) -> Option<Set> {
        let code = CardId::new(&self.set_id, "1")
            .filter(|_| self.is_base_set == Some(true))?
            .set()
            .to_owned();
        let mut parts = self
            .release_date
            .as_deref()?
            .split('/')
            .map(|part| part.trim().parse::<i16>().ok());
        let (month, day, year) = (parts.next()??, parts.next()??, parts.next()??);
        let released = Date::new(
            CENTURY + year % 100,
            month.try_into().ok()?,
            day.try_into().ok()?,
        )
        .ok()?;
        let name = self.full_name.clone().unwrap_or(code.clone());
        let has_year = code.contains(|letter: char| letter.is_ascii_digit());
        let twin_suns =
            name.to_lowercase().contains("twin suns") || (has_year && code.starts_with("TS"));
        let has_parent = self
            .parent_set_id
            .as_deref()
            .is_some_and(|id| !id.is_empty() && id != self.set_id);
        let is_small = (1..MIN_MAIN_SET_CARDS).contains(&self.cards());
        Some(Set {
            code,
            name,
            released,
            premier: !twin_suns,
            rotated: None,
            side_product: twin_suns || has_year || has_parent || is_small,
        })
    }
}
