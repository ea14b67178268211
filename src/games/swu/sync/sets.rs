//! The card source's list of sets.

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::Value;

use crate::games::swu::engine::{CardId, Set};

/// Its years have two digits.
const CENTURY: i16 = 2000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    set_id: String,
    full_name: Option<String>,
    #[serde(default)]
    number_cards: Value,
    release_date: Option<String>,
    is_base_set: Option<bool>,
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

    /// A main set with a release date, taken to be legal in Premier. Promo products give `None`.
    pub fn main_set(&self) -> Option<Set> {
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
        Some(Set {
            code,
            name,
            released,
            premier: true,
            rotated: None,
            side_product: false,
        })
    }
}
