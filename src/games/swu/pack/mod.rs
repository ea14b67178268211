//! The Star Wars Unlimited pack: cards, formats, tournament totals and the fitted model.

pub mod files;
mod lookup;
mod metagames;
mod nicknames;
mod ratings;
mod refit;
mod scores;
mod seats;

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::de::IgnoredAny;

use crate::bot::packs::{Files, Pack};
use crate::games::swu::engine::model::{Corpus, Model, Values};
use crate::games::swu::engine::{
    Card, Catalog, Format, Ledger, Legality, Period, Pool, Status, Texts, is_thin,
};
use crate::util::embedded::{Embedded, embed};
use lookup::Lookup;
pub use lookup::{Matches, Search};
pub use metagames::Metagames;
pub use nicknames::colour;
pub use refit::refit;
use scores::Board;

const BUILT_IN_LEDGER: Embedded = embed!("swu/ledger.json").1;

pub struct Swu {
    pub catalog: Catalog,
    pub legality: Legality,
    /// Oldest first.
    pub periods: Vec<Period>,
    pub values: Values,
    pub model: Model,
    /// Empty until this machine has synced.
    pub texts: Texts,
    written: String,
    lookup: OnceLock<Lookup>,
    premier: OnceLock<Board>,
    eternal: OnceLock<Board>,
}

impl Pack for Swu {
    const FILES: Files = &[
        embed!("swu/cards.json"),
        embed!("swu/tournaments.json"),
        embed!("swu/model.json"),
        (files::TEXTS, Embedded::Plain("")),
        embed!("swu/legality.toml"),
        embed!("swu/values.toml"),
        embed!("swu/covariance.toml"),
    ];

    fn parse(texts: &[&str]) -> Result<Self> {
        let &[
            cards,
            tournaments,
            model,
            texts,
            legality,
            values,
            covariance,
        ] = texts
        else {
            return Err(anyhow!("the pack has seven files"));
        };
        // The totals take as long to read as all the rest, and the first reply waits for both.
        let (summaries, rest) = std::thread::scope(|scope| {
            let rest = scope.spawn(|| -> Result<(Catalog, Model, Values)> {
                let mut catalog = files::read::<Catalog>(files::CARDS, cards)?.data;
                catalog.shrink();
                let model = serde_json::from_str(model).context(files::MODEL)?;
                let mut values: Values = toml::from_str(values).context("values.toml")?;
                values.covariance = toml::from_str(covariance).context(files::COVARIANCE)?;
                Ok((catalog, model, values))
            });
            (files::read_summaries(tournaments), rest.join())
        });
        let ((written, summaries), (catalog, model, values)) = (
            summaries?,
            rest.map_err(|_| anyhow!("reading the cards panicked"))??,
        );
        let legality = toml::from_str::<Legality>(legality)
            .context("legality.toml")?
            .with_sets(&catalog.new_sets);
        let checks = [catalog.validate(), values.validate(), model.validate()];
        checks
            .into_iter()
            .collect::<Result<(), _>>()
            .map_err(|fault| anyhow!(fault))?;
        ensure!(
            u16::try_from(catalog.cards.len()).is_ok(),
            "there are too many cards"
        );
        Ok(Self {
            periods: summaries
                .into_iter()
                .filter_map(|summary| summary.into_period(&legality))
                .collect(),
            texts: if texts.is_empty() {
                Texts::new()
            } else {
                files::read(files::TEXTS, texts)?.data
            },
            written: written.to_string(),
            catalog,
            legality,
            values,
            model,
            lookup: OnceLock::new(),
            premier: OnceLock::new(),
            eternal: OnceLock::new(),
        })
    }

    fn written(&self) -> &str {
        &self.written
    }

    fn written_in(texts: &[&str]) -> Result<String> {
        Ok(files::read::<IgnoredAny>(files::TOURNAMENTS, texts[1])?
            .date
            .to_string())
    }
}

/// Legality changes by the day, in UTC.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

impl Swu {
    /// The sums behind [`Self::periods`], read again: only a sync needs them, so they are not kept in memory.
    pub fn ledger(&self, folder: &Path) -> Result<Ledger> {
        let mut saved = [files::LEDGER, files::TOURNAMENTS]
            .into_iter()
            .filter_map(|path| {
                files::read::<Ledger>(path, &std::fs::read_to_string(folder.join(path)).ok()?).ok()
            });
        match saved
            .find(|saved| saved.date.to_string() >= self.written && saved.data.validate().is_ok())
        {
            Some(saved) => Ok(saved.data),
            None => Ok(files::read(files::LEDGER, &BUILT_IN_LEDGER.text())?.data),
        }
    }

    pub fn corpus(&self) -> Corpus<'_> {
        Corpus {
            cards: &self.catalog.cards,
            periods: &self.periods,
        }
    }

    pub fn pool(&self, format: Format, day: Date) -> Pool<'_> {
        Pool {
            catalog: &self.catalog,
            legality: &self.legality,
            format,
            day,
        }
    }

    pub fn search(&self, format: Format, day: Date) -> Search<'_> {
        Search {
            pack: self,
            lookup: self.lookup.get_or_init(|| Lookup::new(self)),
            format,
            day,
        }
    }

    /// The name of the latest set whose cards are known.
    pub fn newest_set(&self) -> &str {
        let has_cards = |code: &str| {
            self.catalog
                .files
                .iter()
                .any(|file| file.code == code && file.cards > 0)
        };
        self.legality
            .sets
            .iter()
            .rfind(|set| has_cards(&set.code))
            .map_or("", |set| &set.name)
    }

    fn released(&self, card: &Card) -> Option<Date> {
        self.legality.set_of(card.id).map(|set| set.released)
    }

    /// The format to show a card in when none is asked for: Premier, unless its sets leave the card out.
    pub fn home_format(&self, card: &Card, day: Date) -> Format {
        match self.legality.status(card, Format::Premier, day) {
            Status::Rotated { .. } | Status::Excluded => Format::Eternal,
            _ => Format::Premier,
        }
    }

    /// The periods that speak for a format, best first: its own from the latest back, then those that stand in.
    pub fn periods_for(&self, format: Format) -> impl Iterator<Item = &Period> {
        let of = |wanted: Format| {
            self.periods
                .iter()
                .rev()
                .filter(move |period| period.format == wanted && wanted <= format)
        };
        of(Format::Eternal).chain(of(Format::Premier))
    }

    pub fn period(&self, format: Format) -> Option<&Period> {
        self.periods_for(format).next()
    }

    /// As [`Self::periods_for`], but a thin Eternal period comes last: a card's absence from it says little.
    fn telling_periods(&self, format: Format) -> impl Iterator<Item = &Period> {
        let thin =
            |period: &&Period| period.format != Format::Premier && is_thin(period.totals.decks);
        let telling = self.periods_for(format).filter(move |period| !thin(period));
        telling.chain(self.periods_for(format).filter(thin))
    }

    /// The latest period in which the card could be played.
    pub fn period_of(&self, card: &Card, format: Format) -> Option<&Period> {
        self.telling_periods(format)
            .find(|period| period.allows(card))
    }

    /// The latest period in which the card was played.
    pub fn period_played(&self, card: &Card, format: Format) -> Option<&Period> {
        self.telling_periods(format)
            .find(|period| period.totals.decks_with(card) > 0)
    }
}
