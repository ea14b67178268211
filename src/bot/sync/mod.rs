//! Refreshing packs from the publishers: download, parse, validate, install.

use std::path::PathBuf;
use std::sync::Arc;

use futures::future::BoxFuture;
use indicatif::{ProgressBar, ProgressStyle};

use crate::bot::error::Error;
use crate::bot::fetch::Fetcher;
use crate::bot::i18n::Lang;
use crate::bot::packs::Packs;

pub type Refresh = for<'a> fn(&'a Job) -> BoxFuture<'a, Result<String, Error>>;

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

impl Job {
    pub async fn run(&self, sync: Refresh) -> Result<String, Error> {
        let outcome = sync(self).await;
        self.progress.finish_and_clear();
        outcome
    }
}

/// A bar on stderr, drawn only where that is a terminal.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style)
}
