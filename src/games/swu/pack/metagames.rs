//! The match model and each archetype's lists. It is a pack of its own, so that `/card` never loads it.

use std::ops::Deref;

use anyhow::{Result, anyhow};
use serde::de::IgnoredAny;

use super::files;
use crate::bot::packs::{Files, Pack};
use crate::games::swu::engine::matches::MatchModel;
use crate::util::embedded::embed;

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
    const FILES: Files = &[embed!("swu/matches.json")];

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

    fn written_in(texts: &[&str]) -> Result<String> {
        Ok(files::read::<IgnoredAny>(files::MATCHES, texts[0])?
            .date
            .to_string())
    }
}
