//! The troop pack of Whiteout Survival.

use crate::bot::i18n::{Lang, t};
use crate::games::wos::engine::MAX_SKILL_LEVEL;
use crate::games::wos::engine::battle::{
    ArmyError, MAX_BONUS, MAX_JOINERS, MAX_LEADERS, MAX_TROOPS, TroopPack,
};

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

impl ArmyError {
    /// For commands and for files alike.
    pub fn worded(self, lang: Lang) -> String {
        match self {
            Self::Empty => t!(lang, "battle-error-empty"),
            Self::TooLarge => t!(
                lang,
                "battle-error-too-large",
                most = lang.integer(MAX_TROOPS)
            ),
            Self::Tier { tier, most } => t!(lang, "battle-error-tier", tier = tier, most = most),
            Self::Crystal { level, most } => {
                t!(lang, "battle-error-crystal", level = level, most = most)
            }
            Self::Bonus(bonus) => {
                t!(
                    lang,
                    "battle-error-stat",
                    typed = format!("{bonus:?}"),
                    most = lang.decimal(MAX_BONUS, 0)
                )
            }
            Self::SkillLevel(level) => t!(
                lang,
                "battle-error-level",
                level = level,
                most = MAX_SKILL_LEVEL
            ),
            Self::TooManyLeaders => t!(lang, "battle-error-leaders", most = MAX_LEADERS),
            Self::TooManyJoiners => t!(lang, "battle-error-joiners", most = MAX_JOINERS),
        }
    }
}
