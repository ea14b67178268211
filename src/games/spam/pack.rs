//! SPAM's cards and ranking, the rules that the card file lacks, and real win rates.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bot::packs::{Pack, Packs};
use crate::games::spam::engine::card::Card;
use crate::games::spam::engine::deck::Deck;
use crate::games::spam::engine::library::Library;
use crate::games::spam::engine::model::Model;
use crate::games::spam::engine::ranking::spearman;
use crate::games::spam::engine::rules::{LuckOdds, Perk, Rules, TalentRule, ToxFamily};
use crate::games::spam::engine::{DECK_SIZE, search};
use crate::util::names::Index;

/// Where the publisher serves its card data and art.
pub const PUBLISHER: &str = "https://www.spamgame.com/data";
const SCHEMA: u32 = 1;
const CARDS: &str = "spam/cards.json";
/// Rules text is not ours to hand on, so this file is never built in.
const TEXT: &str = "spam/text.json";
const SOURCE: &str = "Ticroco's card data for SPAM; cards and art belong to Ticroco and the artists, outside this project's licence";

pub struct SpamPack {
    pub library: Library,
    pub rules: Rules,
    pub win_rates: WinRates,
    /// Rules text by its hash. Empty until the operator has synced.
    pub texts: BTreeMap<u32, String>,
    english: BTreeMap<u16, String>,
    written: String,
    index: OnceLock<Index<u16>>,
}

#[derive(Serialize, Deserialize)]
struct CardsFile<L> {
    schema: u32,
    source: String,
    written: String,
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
    cards: Vec<(u16, String)>,
}

/// Results of real matches. No score is ever fitted to them.
#[derive(Deserialize)]
pub struct WinRates {
    schema: u32,
    pub version: String,
    pub date: String,
    pub matches: u32,
    cards: Vec<(u16, WinRate)>,
    decks: Vec<([u16; DECK_SIZE], WinRate)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WinRate {
    /// The share of games won. None when there are too few.
    pub win: Option<f64>,
    pub games: u32,
}

/// How well the model's order agrees with real win rates.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Agreement {
    pub spearman: Option<f64>,
    pub compared: usize,
}

impl WinRates {
    pub fn of_card(&self, number: u16) -> Option<WinRate> {
        self.cards
            .iter()
            .find(|(own, _)| *own == number)
            .map(|&(_, rate)| rate)
    }

    pub fn of_deck(&self, deck: &Deck) -> Option<WinRate> {
        self.decks
            .iter()
            .find(|(numbers, _)| numbers.iter().all(|&number| deck.holds(number)))
            .map(|&(_, rate)| rate)
    }
}

impl Pack for SpamPack {
    const FILES: &'static [(&'static str, &'static str)] = &[
        (CARDS, include_str!("../../../data/spam/cards.json")),
        ("spam/tox.toml", include_str!("../../../data/spam/tox.toml")),
        (
            "spam/talents.toml",
            include_str!("../../../data/spam/talents.toml"),
        ),
        (
            "spam/names.toml",
            include_str!("../../../data/spam/names.toml"),
        ),
        (
            "spam/win-rates.toml",
            include_str!("../../../data/spam/win-rates.toml"),
        ),
        (TEXT, "{}"),
    ];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        fn edited<T: DeserializeOwned>(texts: &[&str], file: usize) -> anyhow::Result<T> {
            toml::from_str(texts[file]).context(SpamPack::FILES[file].0)
        }
        let cards: CardsFile<Library> = serde_json::from_str(texts[0]).context(CARDS)?;
        let (tox, talents): (ToxFile, TalentsFile) = (edited(texts, 1)?, edited(texts, 2)?);
        let (names, win_rates): (NamesFile, WinRates) = (edited(texts, 3)?, edited(texts, 4)?);
        for (schema, (file, _)) in [
            cards.schema,
            tox.schema,
            talents.schema,
            names.schema,
            win_rates.schema,
        ]
        .into_iter()
        .zip(Self::FILES)
        {
            ensure!(
                schema == SCHEMA,
                "{file} has schema {schema}, and this build reads {SCHEMA}"
            );
        }
        cards.library.check().context(CARDS)?;
        let rules = Rules {
            luck: tox.luck,
            tox: tox.tox,
            talents: talents.talents,
        };
        check_rules(&rules)?;
        ensure!(
            win_rates
                .decks
                .iter()
                .all(|(numbers, _)| numbers.is_sorted_by(|a, b| a < b)),
            "a deck with a win rate must list four cards by rising number"
        );
        Ok(Self {
            library: cards.library,
            rules,
            win_rates,
            texts: serde_json::from_str(texts[5]).context(TEXT)?,
            english: names.cards.into_iter().collect(),
            written: cards.written,
            index: OnceLock::new(),
        })
    }

    fn written(&self) -> &str {
        &self.written
    }
}

fn check_rules(rules: &Rules) -> anyhow::Result<()> {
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
        texts: Option<&BTreeMap<u32, String>>,
    ) -> anyhow::Result<Arc<Self>> {
        let file = CardsFile {
            schema: SCHEMA,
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
        packs.install(&changes)
    }

    pub fn model(&self) -> Model<'_> {
        Model::new(&self.library.cards, &self.rules)
    }

    pub fn english_name<'a>(&'a self, card: &'a Card) -> &'a str {
        card.name_en
            .as_ref()
            .or(self.english.get(&card.number))
            .unwrap_or(&card.name)
    }

    /// Card numbers by French and English name.
    pub fn index(&self) -> &Index<u16> {
        self.index.get_or_init(|| {
            Index::new(self.library.cards.iter().flat_map(|card| {
                [
                    (card.number, card.name.as_str()),
                    (card.number, self.english_name(card)),
                ]
            }))
        })
    }

    pub fn card_agreement(&self) -> Agreement {
        let rated = self.library.ranking.ratings.iter();
        agreement(
            rated
                .filter_map(|rating| {
                    Some((rating.score, self.win_rates.of_card(rating.number)?.win?))
                })
                .collect(),
        )
    }

    /// Real decks are scored with their best plans and talents, as the ones played are not known.
    pub fn deck_agreement(&self) -> Agreement {
        let model = self.model();
        let strength = |numbers: &[u16; DECK_SIZE]| {
            let kits: Option<Vec<_>> = numbers
                .iter()
                .map(|&number| Some(model.all_kits(model.card(number)?)))
                .collect();
            let reviewed = search::review(&model, kits?, *numbers, None, 0);
            Some(model.play(&reviewed.deck, None).strength)
        };
        agreement(
            self.win_rates
                .decks
                .iter()
                .filter_map(|(numbers, rate)| Some((strength(numbers)?, rate.win?)))
                .collect(),
        )
    }
}

fn agreement(pairs: Vec<(f64, f64)>) -> Agreement {
    Agreement {
        spearman: spearman(&pairs),
        compared: pairs.len(),
    }
}
