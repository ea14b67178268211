//! Numbers and lists as each language writes them.

use std::fmt::Display;

use itertools::Itertools;

use super::Lang;
use super::wording::Wording;

/// A language's `language.ftl`.
pub(super) struct Conventions {
    pub name: String,
    thousands: String,
    decimal_mark: String,
    percent: String,
    list_separator: String,
}

impl Conventions {
    pub fn read(wording: &Wording) -> Self {
        let text =
            |key: &str, usual: &str| wording.get(key, &[]).unwrap_or_else(|| usual.to_owned());
        Self {
            name: text("language-name", ""),
            thousands: text("number-thousands", ","),
            decimal_mark: text("number-decimal-mark", "."),
            percent: text("number-percent", "%"),
            list_separator: text("list-separator", ", "),
        }
    }
}

impl Lang {
    /// A number with grouped thousands, rounded half up as people expect: 1.4625 shows as 1.463.
    pub fn decimal(self, value: f64, places: usize) -> String {
        /// Lifts a half that binary arithmetic left just short.
        const NUDGE: f64 = 1e-7;
        if !value.is_finite() {
            return "–".to_owned();
        }
        let Conventions {
            thousands,
            decimal_mark,
            ..
        } = self.conventions();
        let units = (value.abs() * 10f64.powi(places as i32) + 0.5 + NUDGE) as u64;
        let digits = format!("{units:0width$}", width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let mut text = String::from(if value < 0.0 && units > 0 { "-" } else { "" });
        for (position, digit) in whole.chars().enumerate() {
            if position > 0 && (whole.len() - position) % 3 == 0 {
                text.push_str(thousands);
            }
            text.push(digit);
        }
        if places > 0 {
            text.push_str(decimal_mark);
            text.push_str(fraction);
        }
        text
    }

    /// As [`Self::decimal`], with a plus sign unless negative.
    pub fn signed(self, value: f64, places: usize) -> String {
        let text = self.decimal(value, places);
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            format!("+{text}")
        } else {
            text
        }
    }

    /// A share of 1 as a percentage: 0.125 shows as 12.5%.
    pub fn percent(self, share: f64, places: usize) -> String {
        self.decimal(share * 100.0, places) + &self.conventions().percent
    }

    pub fn integer(self, value: impl TryInto<i64>) -> String {
        self.decimal(value.try_into().map_or(f64::NAN, |whole| whole as f64), 0)
    }

    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        items.into_iter().join(&self.conventions().list_separator)
    }
}
