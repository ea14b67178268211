//! The troop pack of Whiteout Survival.

use crate::bot::packs;
use crate::games::wos::engine::battle::TroopPack;
use crate::util::embedded::embed;

impl packs::Pack for TroopPack {
    const FILES: packs::Files = &[embed!("battle/troops.toml")];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        Ok(Self::parse(texts[0])?)
    }

    fn written(&self) -> &str {
        &self.date
    }
}
