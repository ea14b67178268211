//! The troop pack of Whiteout Survival.

use crate::games::wos::engine::battle::TroopPack;

impl crate::bot::packs::Pack for TroopPack {
    const FILES: &'static [(&'static str, &'static str)] = &[(
        "battle/troops.toml",
        include_str!("../../../../data/battle/troops.toml"),
    )];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        Ok(Self::parse(texts[0])?)
    }

    fn written(&self) -> &str {
        &self.date
    }
}
