//! Languages, their Fluent wording and their ways of writing numbers.

use std::collections::HashMap;

use fluent_templates::{LanguageIdentifier, langid};

use crate::markup;

pub use fluent_templates::fluent_bundle::FluentValue;

fluent_templates::static_loader! {
    static WORDING = {
        locales: "./data/locales",
        fallback_language: "en",
        customise: |bundle| {
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(markup::from_wording));
        },
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    En,
    Ko,
    Fr,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Ko, Self::Fr];

    /// The ISO code, which is also Discord's locale for every language but English.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
            Self::Fr => "fr",
        }
    }

    fn identifier(self) -> LanguageIdentifier {
        match self {
            Self::En => langid!("en"),
            Self::Ko => langid!("ko"),
            Self::Fr => langid!("fr"),
        }
    }

    /// The thousands separator and the decimal mark.
    fn separators(self) -> (char, char) {
        match self {
            Self::En | Self::Ko => (',', '.'),
            Self::Fr => ('\u{a0}', ','),
        }
    }

    /// Reads `ko`, `en-GB` or `fr_FR`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The wording of a key that takes no arguments and need not exist.
    pub fn optional(self, key: &str) -> Option<String> {
        WORDING
            .lookup_single_language::<&str>(&self.identifier(), key, None)
            .ok()
    }

    /// Use [`t!`]. Missing wording stops a debug build, so that tests notice it.
    pub fn text(self, key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let arguments: Option<HashMap<_, _>> =
            (!arguments.is_empty()).then(|| arguments.iter().cloned().collect());
        let look_up = |lang: Self| {
            WORDING.lookup_single_language(&lang.identifier(), key, arguments.as_ref())
        };
        look_up(self).unwrap_or_else(|error| {
            debug_assert!(false, "no {} wording for {key}: {error}", self.code());
            tracing::error!(key, language = self.code(), "missing wording");
            look_up(Self::En).unwrap_or_else(|_| key.to_owned())
        })
    }

    /// A number with grouped thousands, rounded half up as people expect: 1.4625 shows as 1.463.
    pub fn decimal(self, value: f64, places: usize) -> String {
        /// Lifts a half that binary arithmetic left just short.
        const NUDGE: f64 = 1e-7;
        if !value.is_finite() {
            return "–".to_owned();
        }
        let (thousands, mark) = self.separators();
        let units = (value.abs() * 10f64.powi(places as i32) + 0.5 + NUDGE) as u64;
        let digits = format!("{units:0width$}", width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let mut text = String::from(if value < 0.0 && units > 0 { "-" } else { "" });
        for (position, digit) in whole.chars().enumerate() {
            if position > 0 && (whole.len() - position) % 3 == 0 {
                text.push(thousands);
            }
            text.push(digit);
        }
        if places > 0 {
            text.push(mark);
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
        self.decimal(share * 100.0, places) + "%"
    }

    pub fn integer(self, value: impl TryInto<i64>) -> String {
        self.decimal(value.try_into().map_or(f64::NAN, |whole| whole as f64), 0)
    }

    /// Lets [`t!`] take a language or anything that has one.
    pub fn lang(self) -> Self {
        self
    }
}

/// Wording in the language of a `Call` or a `Lang`: `t!(call, "key", count = 3, name = &name)`.
macro_rules! t {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.lang().text(
            ::std::convert::AsRef::<str>::as_ref(&$key),
            &[$((stringify!($name), $crate::i18n::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use t;
