//! The command line and the environment, which together are the whole configuration.

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum};
use itertools::Itertools;

use crate::bot::app::game::Game;
use crate::bot::discord::Connection;
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::Lang;
use crate::games;

/// A Discord bot that does the sums for Whiteout Survival, Star Wars Unlimited, Legend of Solgard and SPAM.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub action: Option<Action>,
    /// The language of the answers, such as en, ko or fr
    #[arg(long, global = true, value_parser = language)]
    pub lang: Option<Lang>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// A SQLite file or a postgres:// address [default: theorycrab.db in the platform's data folder]
    #[arg(
        long,
        global = true,
        env = "DATABASE_URL",
        hide_env_values = true,
        value_name = "URL"
    )]
    pub database: Option<String>,
    /// The folder for refreshed packs [default: packs in the platform's data folder]
    #[arg(long, global = true, env = "THEORYCRAB_DATA", value_name = "DIR")]
    pub data: Option<String>,
    /// How logs are written to stderr
    #[arg(
        long,
        global = true,
        env = "THEORYCRAB_LOG_FORMAT",
        value_enum,
        default_value_t
    )]
    pub log_format: LogFormat,
}

#[derive(Subcommand)]
pub enum Action {
    /// Start the bot (the default)
    Run(Run),
    /// Check the set-up, and say how to mend what fails
    Doctor(Run),
    /// List the wording that a language lacks
    Translations {
        #[arg(value_parser = language)]
        language: Lang,
    },
    /// Run one slash command with no token, as the officer of a local guild
    Ask(Ask),
    /// Refresh packs from the publishers
    Sync {
        /// [default: all]
        #[arg(value_parser = game_with(|game| game.sync.is_some()))]
        game: Option<Game>,
        /// Read saved replies from this folder instead
        #[arg(long, value_name = "DIR", requires = "game")]
        from: Option<PathBuf>,
    },
    /// Refit or search again, print the figures, and write the pack if its gates pass
    Calibrate {
        #[arg(value_parser = game_with(|game| game.calibrate.is_some()))]
        game: Game,
    },
    /// Print every card's scores as CSV or JSON
    Export {
        #[arg(value_parser = game_with(|game| game.export.is_some()))]
        game: Game,
        /// For swu: premier or eternal
        #[arg(long)]
        format: Option<String>,
    },
    /// Print who wins each match of a file, one JSON object a line
    Predict {
        #[arg(value_parser = game_with(|game| game.predict.is_some()))]
        game: Game,
        file: PathBuf,
    },
    /// Run a file of Whiteout Survival battles, one JSON object a line
    Simulate {
        file: PathBuf,
        /// Runs of each battle
        #[arg(long, value_name = "N")]
        runs: Option<u64>,
        /// [default: every core]
        #[arg(long, value_name = "N")]
        threads: Option<usize>,
    },
    /// Write a consistent copy of the database, even while the bot runs
    Backup { file: PathBuf },
    /// Copy the whole database into an empty one, from SQLite to PostgreSQL or back
    CopyDatabase {
        /// A SQLite file or a postgres:// address
        url: String,
    },
}

#[derive(Parser)]
pub struct Run {
    /// A proxy or stand-in to use instead of Discord's hosts
    #[arg(long, env = "DISCORD_API_URL", value_name = "URL")]
    pub api_url: Option<reqwest::Url>,
    /// Serve /health and /metrics at this address, such as 127.0.0.1:9090
    #[arg(long, env = "THEORYCRAB_HTTP", value_name = "ADDRESS")]
    pub http: Option<SocketAddr>,
    /// Refresh the packs daily: on or off
    #[arg(long, env = "THEORYCRAB_SYNC", default_value = "on", value_parser = BoolishValueParser::new(), action = ArgAction::Set, hide_possible_values = true)]
    pub sync: bool,
    /// The number of gateway shards [default: Discord's recommendation]
    #[arg(long, env = "THEORYCRAB_SHARDS", value_name = "N")]
    pub shards: Option<NonZeroU32>,
    /// The shards of this process, such as 0-1, where others serve the rest [default: all]
    #[arg(long, env = "THEORYCRAB_SHARD_RANGE", value_name = "FIRST-LAST")]
    pub shard_range: Option<String>,
}

impl Run {
    pub fn connection(&self, lang: Lang) -> Result<Connection, Error> {
        // Not a flag, as other users of the machine can read a command line.
        let token = std::env::var("DISCORD_TOKEN")
            .unwrap_or_default()
            .trim()
            .to_owned();
        if token.is_empty() {
            return Err(refusal!(lang, "cli-token-missing"));
        }
        let shards: Option<u32> = self.shards.map(Into::into);
        let read = |typed: &str| {
            let (first, last) = typed.split_once('-').unwrap_or((typed, typed));
            let (first, last): (u32, u32) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (first <= last && last < shards?).then_some(first..=last)
        };
        let refuse = |typed: &str| refusal!(lang, "cli-shard-range", typed = typed);
        let shard_range =
            given(&self.shard_range).map(|typed| read(typed).ok_or_else(|| refuse(typed)));
        Ok(Connection {
            token,
            api_url: self.api_url.clone(),
            shards,
            shard_range: shard_range.transpose()?,
        })
    }
}

#[derive(Args)]
pub struct Ask {
    /// Such as '/joiners leaders:Jeronimo,Mia,Alonso'. Start with ? for the autocomplete of the last option
    #[arg(required = true)]
    pub line: Vec<String>,
    #[arg(long, default_value = "1", value_name = "ID")]
    pub guild: NonZeroU64,
    #[arg(long, default_value = "1", value_name = "ID")]
    pub user: NonZeroU64,
    /// Where files and charts are written
    #[arg(long, default_value = ".", value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

impl Arguments {
    pub fn database(&self) -> String {
        given(&self.database).map_or_else(
            || {
                state_folder()
                    .join("theorycrab.db")
                    .to_string_lossy()
                    .into_owned()
            },
            str::to_owned,
        )
    }

    pub fn data_folder(&self) -> PathBuf {
        given(&self.data).map_or_else(|| state_folder().join("packs"), PathBuf::from)
    }
}

/// A variable left empty in `.env` is not set.
fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|value| !value.is_empty())
}

fn state_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("theorycrab")
}

fn language(code: &str) -> Result<Lang, String> {
    Lang::from_locale(code)
        .ok_or_else(|| format!("choose from {}", Lang::all().map(Lang::code).join(", ")))
}

/// Reads the id of a game that has what an action needs.
fn game_with(has: fn(&Game) -> bool) -> impl TypedValueParser<Value = Game> {
    let ids = games::ALL
        .iter()
        .filter(|game| has(game))
        .map(|game| game.id);
    PossibleValuesParser::new(ids).try_map(|id: String| {
        let game = games::ALL.iter().find(|game| game.id == id);
        game.copied().ok_or("no such game")
    })
}
