//! SPAM's cards and ranking, the rules that the card file lacks, and the results of real matches.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, ensure};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bot::i18n::typed_words;
use crate::bot::packs::{Files, Pack, Packs};
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::collection::FIRST_VERSION;
use crate::games::spam::engine::estimate::{Estimates, Results, Weights};
use crate::games::spam::engine::library::Library;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::report::DeckReport;
use crate::games::spam::engine::rules::{LuckOdds, Perk, SpamRules, TalentRule, ToxFamily};
use crate::games::spam::engine::search::Ranked;
use crate::util::embedded::{Embedded, embed};
use crate::util::markup;
use crate::util::names::Index;

/// Where the publisher serves its card data and art.
pub const PUBLISHER: &str = "https://www.spamgame.com/data";
const SCHEMA: u32 = 1;
const CARDS_SCHEMA: u32 = 2;
const CARDS: &str = "spam/cards.json";
/// How the first release's card file starts. It has no ids, so the built-in cards stand in for it.
const NUMBERED_START: &str = r#"{"schema":1,"#;
/// Where that file goes when a sync replaces it: it tells what the numbers in saved collections meant.
const NUMBERED_CARDS: &str = "spam/cards-by-number.json";
const RESULTS: &str = "spam/results.json";
/// Rules text is not ours to hand on, so this file is never built in.
const TEXT: &str = "spam/text.json";
const SOURCE: &str = "Ticroco's card data for SPAM; cards and art belong to Ticroco and the artists, outside this project's licence";

const MAX_SOURCE_CHARS: usize = 80;

pub struct SpamPack {
    pub library: Library,
    pub rules: SpamRules,
    pub results: Results,
    pub estimates: Estimates,
    /// The cards were downloaded, rather than built in or read from a folder.
    pub from_publisher: bool,
    /// Rules text by its hash. Empty until the operator has synced.
    pub texts: BTreeMap<u32, String>,
    /// By card id.
    english: BTreeMap<String, String>,
    written: String,
    index: OnceLock<Index<u16>>,
}

#[derive(Serialize, Deserialize)]
struct CardsFile<L> {
    schema: u32,
    source: String,
    written: String,
    from_publisher: bool,
    library: L,
}

#[derive(Deserialize)]
struct ToxFile {
    schema: u32,
    luck: Vec<LuckOdds>,
    tox: BTreeMap<String, ToxFamily>,
}

#[derive(Deserialize)]
struct TalentsFile {
    schema: u32,
    talents: BTreeMap<String, TalentRule>,
}

#[derive(Deserialize)]
struct NamesFile {
    schema: u32,
    cards: Vec<(CardKey, String)>,
}

/// An operator's copy from the first release lists cards by number.
#[derive(Deserialize)]
#[serde(untagged)]
enum CardKey {
    Id(String),
    Number(u16),
}

#[derive(Deserialize)]
struct EstimateFile {
    schema: u32,
    #[serde(flatten)]
    weights: Weights,
}

impl Pack for SpamPack {
    const FILES: Files = &[
        embed!("spam/cards.json"),
        embed!("spam/tox.toml"),
        embed!("spam/talents.toml"),
        embed!("spam/names.toml"),
        embed!("spam/estimate.toml"),
        (TEXT, Embedded::Plain("{}")),
        embed!("spam/results.json"),
    ];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        fn edited<T: DeserializeOwned>(texts: &[&str], file: usize) -> anyhow::Result<T> {
            toml::from_str(texts[file]).context(SpamPack::FILES[file].0)
        }
        let cards = if texts[0].starts_with(NUMBERED_START) {
            &Self::FILES[0].1.text()
        } else {
            texts[0]
        };
        let cards: CardsFile<Library> = serde_json::from_str(cards).context(CARDS)?;
        ensure!(
            cards.schema == CARDS_SCHEMA,
            "{CARDS} has schema {}, and this build reads {CARDS_SCHEMA}",
            cards.schema
        );
        let (tox, talents): (ToxFile, TalentsFile) = (edited(texts, 1)?, edited(texts, 2)?);
        let (names, estimate): (NamesFile, EstimateFile) = (edited(texts, 3)?, edited(texts, 4)?);
        let schemas = [tox.schema, talents.schema, names.schema, estimate.schema];
        for (schema, (file, _)) in schemas.into_iter().zip(&Self::FILES[1..]) {
            ensure!(
                schema == SCHEMA,
                "{file} has schema {schema}, and this build reads {SCHEMA}"
            );
        }
        cards.library.check().context(CARDS)?;
        let rules = SpamRules {
            luck: tox.luck,
            tox: tox.tox,
            talents: talents.talents,
        };
        check_rules(&rules)?;
        let Weights {
            card_games,
            deck_games,
            ..
        } = estimate.weights;
        ensure!(
            [card_games, deck_games]
                .iter()
                .all(|games| games.is_normal() && *games > 0.0),
            "card_games and deck_games must be above 0"
        );
        let library = cards.library;
        let results = read_results(texts[6]).context(RESULTS)?;
        let english = names.cards.into_iter().filter_map(|(key, name)| match key {
            CardKey::Id(id) => Some((id, name)),
            CardKey::Number(number) => {
                Some((library.id_in(FIRST_VERSION, number)?.to_owned(), name))
            }
        });
        Ok(Self {
            estimates: Estimates::new(&library, &results, estimate.weights),
            english: english.collect(),
            library,
            rules,
            results,
            from_publisher: cards.from_publisher,
            texts: serde_json::from_str(texts[5]).context(TEXT)?,
            written: cards.written,
            index: OnceLock::new(),
        })
    }

    fn written(&self) -> &str {
        &self.written
    }
}

fn read_results(text: &str) -> anyhow::Result<Results> {
    let mut results: Results = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    results.check()?;
    ensure!(
        results.date.parse::<jiff::civil::Date>().is_ok(),
        "the date must be written as 2026-10-20"
    );
    results.source = markup::shorten(&markup::clean(&results.source), MAX_SOURCE_CHARS);
    Ok(results)
}

/// The card file that the first release synced, if this data folder has one.
pub fn numbered_cards(folder: &Path) -> Option<PathBuf> {
    let is_numbered = |path: &PathBuf| {
        let mut start = [0; NUMBERED_START.len()];
        let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && start == NUMBERED_START.as_bytes()
    };
    [CARDS, NUMBERED_CARDS]
        .into_iter()
        .map(|path| folder.join(path))
        .find(is_numbered)
}

fn check_rules(rules: &SpamRules) -> anyhow::Result<()> {
    ensure!(
        !rules.luck.is_empty() && rules.luck.is_sorted_by(|a, b| a.luck < b.luck),
        "the Luck table must go by rising Luck"
    );
    for row in &rules.luck {
        ensure!(
            row.odds.iter().all(|&share| share >= 0.0) && row.odds.iter().sum::<f64>() > 0.0,
            "Luck {} has no odds",
            row.luck
        );
    }
    for (id, talent) in &rules.talents {
        if let Some(Perk::OneOf(tox)) = &talent.perk {
            ensure!(
                tox.iter().all(|tox| rules.tox(tox).is_some()),
                "talent {id} gives an unknown Tox"
            );
        }
    }
    Ok(())
}

impl SpamPack {
    /// Saves cards and ranking as one file, so that they can only change together.
    pub fn install(
        packs: &Packs,
        library: &Library,
        from_publisher: bool,
        texts: Option<&BTreeMap<u32, String>>,
    ) -> anyhow::Result<Arc<Self>> {
        let file = CardsFile {
            schema: CARDS_SCHEMA,
            from_publisher,
            source: SOURCE.into(),
            written: crate::util::clock::today(),
            library,
        };
        // A card or a deck to a line keeps the file readable, and its diffs small.
        let cards = serde_json::to_string(&file)?
            .replace("{\"number\":", "\n{\"number\":")
            .replace("{\"deck\":", "\n{\"deck\":")
            + "\n";
        let texts = texts.map(serde_json::to_string).transpose()?;
        let changes: Vec<_> = texts
            .iter()
            .map(|texts| (TEXT, texts.as_str()))
            .chain([(CARDS, cards.as_str())])
            .collect();
        if let Some(numbered) = numbered_cards(packs.folder()) {
            std::fs::rename(numbered, packs.folder().join(NUMBERED_CARDS))?;
        }
        packs.install(&changes)
    }

    pub fn model(&self) -> Model<'_> {
        Model::new(&self.library.cards, &self.rules)
    }

    pub fn english_name<'a>(&'a self, card: &'a Card) -> &'a str {
        card.name_en
            .as_ref()
            .or(self.english.get(&card.id))
            .unwrap_or(&card.name)
    }

    /// Card numbers by French and English name.
    pub fn index(&self) -> &Index<u16> {
        self.index.get_or_init(|| {
            let names = self.library.cards.iter().flat_map(|card| {
                let spelt_out = typed_words("typed-and")
                    .iter()
                    .map(|and| card.name.replace('&', and));
                let names = [card.name.clone(), self.english_name(card).to_owned()];
                (names.into_iter().chain(spelt_out).unique()).map(|name| (card.number, name))
            });
            Index::new(names)
        })
    }

    pub fn report(&self, ranked: &Ranked) -> DeckReport {
        DeckReport::new(&self.library, &self.estimates, ranked)
    }

    pub fn reports<'r>(&self, decks: impl IntoIterator<Item = &'r Ranked>) -> Vec<DeckReport> {
        decks
            .into_iter()
            .map(|ranked| self.report(ranked))
            .collect()
    }
}
