//! Legend of Solgard's factors and creature names.

use crate::bot::packs::{Files, Pack};
use crate::games::solgard::engine::Rules;
use crate::util::embedded::embed;

impl Pack for Rules {
    const FILES: Files = &[embed!("solgard/rules.toml")];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        let rules: Self = toml::from_str(texts[0])?;
        rules.validate()?;
        Ok(rules)
    }

    fn written(&self) -> &str {
        &self.written
    }
}
