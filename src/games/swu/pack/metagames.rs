//! The match model and each archetype's lists. It is a pack of its own, so that `/card` never loads it.

use std::ops::Deref;

use anyhow::{Result, anyhow};
use serde::de::IgnoredAny;

use super::files;
use crate::bot::packs::Pack;
use crate::games::swu::engine::matches::MatchModel;

const BUILT_IN: &str = include_str!("../../../../data/swu/matches.json");

pub struct Metagames {
    model: MatchModel,
    written: String,
}

impl Deref for Metagames {
    type Target = MatchModel;

    fn deref(&self) -> &MatchModel {
        &self.model
    }
}

impl Pack for Metagames {
    const FILES: &'static [(&'static str, &'static str)] = &[(files::MATCHES, BUILT_IN)];

    fn parse(texts: &[&str]) -> Result<Self> {
        let file = files::read::<MatchModel>(files::MATCHES, texts.first().unwrap_or(&""))?;
        file.data.validate().map_err(|fault| anyhow!(fault))?;
        Ok(Self {
            model: file.data,
            written: file.date.to_string(),
        })
    }

    fn written(&self) -> &str {
        &self.written
    }

    fn embedded_written() -> Result<String> {
        Ok(files::read::<IgnoredAny>(files::MATCHES, BUILT_IN)?
            .date
            .to_string())
    }
}
