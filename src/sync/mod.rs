//! Refreshing packs from the publishers: download, parse, validate, install.

pub mod spam;
pub mod swu;

use std::path::PathBuf;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::Error;
use crate::fetch::Fetcher;
use crate::i18n::Lang;
use crate::packs::Packs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    /// Star Wars Unlimited
    Swu,
    /// SPAM
    Spam,
}

/// What a refresh works with.
#[derive(Clone)]
pub struct Job {
    pub packs: Arc<Packs>,
    pub fetcher: Arc<Fetcher>,
    /// Saved replies to read instead of asking the publisher.
    pub from: Option<PathBuf>,
    pub lang: Lang,
    pub progress: ProgressBar,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Swu, Self::Spam];

    /// Returns a summary of what changed. What could not be fetched or read stays as it was.
    pub async fn sync(self, job: &Job) -> Result<String, Error> {
        let outcome = match self {
            Self::Swu => swu::sync(job).await,
            Self::Spam => spam::sync(job).await,
        };
        job.progress.finish_and_clear();
        outcome
    }
}

/// A bar on stderr, drawn only where that is a terminal.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style)
}
