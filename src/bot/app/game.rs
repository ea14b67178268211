//! The one value that a game hands over. The rest of the bot loops over these.

use std::path::Path;

use futures::future::BoxFuture;
use serde_json::{Map, Value};

use super::{App, Call, Command};
use crate::bot::batch::Batch;
use crate::bot::database::Store;
use crate::bot::error::Error;
use crate::bot::fetch::Publisher;
use crate::bot::holdings::HoldingsView;
use crate::bot::packs::Inspect;
use crate::bot::reply::{Reply, Suggestion};
use crate::bot::request::Request;
use crate::bot::sync::Refresh;

type Done = Result<(), Error>;
/// A section of the help, titled by the wording `area-NAME`, and its commands.
pub type Area = (&'static str, Vec<Command>);
pub type About = fn(&Call) -> Result<Vec<String>, Error>;
pub type ShowHoldings = fn(&Call) -> Result<Box<dyn HoldingsView>, Error>;
pub type ShowSettings = fn(&Call) -> (String, Map<String, Value>);
pub type Export = fn(&Batch, Option<&str>) -> Done;
pub type Simulate = fn(&Batch, &Path, Option<u64>, Option<usize>) -> Done;
pub type ForgetUser = for<'a> fn(&'a Store, u64, Option<u64>) -> BoxFuture<'a, Done>;
pub type Upgrade = for<'a> fn(&'a App) -> BoxFuture<'a, Done>;
pub type FindCard = fn(&Call, &str, bool) -> Result<Option<Reply>, Error>;

type Later<'a, T> = BoxFuture<'a, Result<T, Error>>;
pub type CheckRallies = for<'a> fn(&'a Call, &'a str) -> Later<'a, String>;
pub type CompleteRallies = for<'a> fn(&'a Call, &'a str) -> Later<'a, Vec<Suggestion>>;
pub type Answered = for<'a> fn(&'a Call, i64) -> Later<'a, ()>;
pub type Seated = for<'a> fn(&'a Call, i64, i64) -> Later<'a, Vec<u64>>;
pub type Setup = for<'a> fn(&'a Call) -> Later<'a, Vec<SetupStep>>;

/// What a game adds to a guild's events.
#[derive(Clone, Copy)]
pub struct EventHooks {
    /// The suggestions of `/event create`.
    pub usual: Option<fn(&Call) -> Vec<UsualEvent>>,
    /// Turns the `rallies` option, as typed, into the text to store and show.
    pub check_rallies: Option<CheckRallies>,
    pub complete_rallies: Option<CompleteRallies>,
    /// Takes an event's id after every answer to it, even one that changed nothing.
    pub answered: Option<Answered>,
    /// The users with a seat, by event and occurrence. Reminders ping them if the event has no role.
    pub seated: Option<Seated>,
}

impl EventHooks {
    pub const NONE: Self = Self {
        usual: None,
        check_rallies: None,
        complete_rallies: None,
        answered: None,
        seated: None,
    };
}

pub struct UsualEvent {
    pub name: String,
    pub every_s: i64,
}

/// One of an officer's first steps, which `/help` lists by position.
#[derive(serde::Serialize)]
pub struct SetupStep {
    /// The guild's own are 10 (officers), 30 (roster), 50 (event) and 60 (links).
    pub position: u8,
    #[serde(skip)]
    pub text: String,
    pub done: bool,
}

#[derive(Clone, Copy)]
pub struct Game {
    /// Its name at the command line and in stored data.
    pub id: &'static str,
    /// A group named like one of the guild's, such as `settings`, joins it.
    pub commands: fn() -> Vec<Area>,
    /// The data's date and credits, for `/about`.
    pub about: About,
    /// Its line and JSON fields in `/settings show`.
    pub settings: Option<ShowSettings>,
    /// How the roster shows what members hold in it.
    pub holdings: Option<ShowHoldings>,
    pub setup: Option<Setup>,
    pub events: EventHooks,
    /// For `theorycrab doctor`.
    pub packs: &'static [Inspect],
    /// Its folders below the data folder, apart from the one named by its id.
    pub more_folders: &'static [&'static str],
    pub publishers: &'static [Publisher],
    /// Returns a summary of what changed. What could not be fetched or read stays as it was.
    pub sync: Option<Refresh>,
    pub calibrate: Option<fn(&Batch) -> Done>,
    /// Takes the format, if one was named.
    pub export: Option<Export>,
    pub predict: Option<fn(&Batch, &Path) -> Done>,
    /// Takes the runs of each battle and the threads.
    pub simulate: Option<Simulate>,
    /// Erases what a user saved in one guild, or everywhere.
    pub forget_user: Option<ForgetUser>,
    /// For another game's look-up: a reply that leads to this game's card of that name, exact only if asked.
    pub find_card: Option<FindCard>,
    /// Sees the request of every press, and restates what an earlier release's button meant by it.
    pub read_button: Option<fn(&mut Request)>,
    /// Runs at start-up, for a change to stored data that needs more than SQL.
    pub upgrade: Option<Upgrade>,
}

impl Game {
    /// A game with commands and nothing else.
    pub const fn new(id: &'static str, commands: fn() -> Vec<Area>, about: About) -> Self {
        Self {
            id,
            commands,
            about,
            settings: None,
            holdings: None,
            setup: None,
            events: EventHooks::NONE,
            packs: &[],
            more_folders: &[],
            publishers: &[],
            sync: None,
            calibrate: None,
            export: None,
            predict: None,
            simulate: None,
            forget_user: None,
            find_card: None,
            read_button: None,
            upgrade: None,
        }
    }
}
