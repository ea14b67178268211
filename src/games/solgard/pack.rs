//! Legend of Solgard's factors and creature names.

use crate::bot::packs::Pack;
use crate::games::solgard::engine::Rules;

impl Pack for Rules {
    const FILES: &'static [(&'static str, &'static str)] = &[(
        "solgard/rules.toml",
        include_str!("../../../data/solgard/rules.toml"),
    )];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        let rules: Self = toml::from_str(texts[0])?;
        rules.validate()?;
        Ok(rules)
    }

    fn written(&self) -> &str {
        &self.written
    }
}
