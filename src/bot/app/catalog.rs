//! The commands as plain data, and the checks on their options.

use std::ops::RangeInclusive;

use futures::future::BoxFuture;
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::game::Game;
use super::{Call, quote};
use crate::bot::error::{Error, refusal};
use crate::bot::i18n::{Lang, is_typed_word};
use crate::bot::reply::{Reply, Suggestion};
use crate::bot::request::as_typed;
use crate::util::markup;
use crate::util::names::fold;

/// A command as poise describes it.
pub type Command = poise::Command<(), Error>;
pub type Run = for<'a> fn(&'a Call, Value) -> BoxFuture<'a, Result<Reply, Error>>;
pub type Complete = for<'a> fn(&'a Call, &'a str) -> BoxFuture<'a, Result<Vec<Suggestion>, Error>>;

#[derive(Clone)]
pub struct Handler {
    pub run: Run,
    pub completers: Vec<(&'static str, Complete)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Text,
    Integer(RangeInclusive<f64>),
    Number(RangeInclusive<f64>),
    Boolean,
    Choice(Vec<String>),
    /// A user or a role.
    Mention,
    File,
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub name: String,
    pub kind: Kind,
    pub required: bool,
    pub max_length: usize,
}

#[derive(Clone)]
pub struct Spec {
    /// The name in a request: `roster_add`.
    pub id: String,
    /// The name as typed: `roster add`.
    pub path: String,
    /// The section of the help.
    pub area: String,
    pub options: Vec<OptionSpec>,
    pub guild_only: bool,
    pub officers_only: bool,
    pub private: bool,
    /// Reached by buttons and the terminal, and not registered with Discord.
    pub hidden: bool,
    pub handler: Handler,
}

#[derive(Clone)]
pub struct Catalog {
    pub specs: Vec<Spec>,
    pub games: &'static [Game],
}

impl Catalog {
    pub fn get(&self, id: &str) -> Option<&Spec> {
        self.specs.iter().find(|spec| spec.id == id)
    }

    /// The games' folders below the data folder.
    pub fn pack_folders(&self) -> Vec<&'static str> {
        let folders = self
            .games
            .iter()
            .flat_map(|game| game.more_folders.iter().chain([&game.id]));
        folders.copied().collect()
    }

    pub fn listed(&self) -> impl Iterator<Item = &Spec> {
        self.specs.iter().filter(|spec| !spec.hidden)
    }
}

impl Spec {
    /// The Fluent message that describes the command. Its attributes describe the options.
    pub fn key(&self) -> String {
        format!("cmd-{}", self.path.replace(' ', "-"))
    }

    /// The Fluent message that, if it exists, names a hidden command in the menu of every message.
    pub fn menu_key(&self) -> String {
        format!("menu-{}", self.id.replace('_', "-"))
    }

    pub fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }

    pub fn completer(&self, option: &str) -> Option<Complete> {
        let mut completers = self.handler.completers.iter();
        completers
            .find(|(field, _)| field.trim_start_matches("r#") == option)
            .map(|&(_, complete)| complete)
    }

    /// The options, each of its proper type and within its limits. The terminal, pickers and forms give them as text.
    pub(super) fn checked(
        &self,
        lang: Lang,
        given: &Map<String, Value>,
    ) -> Result<Map<String, Value>, Error> {
        let mut options = Map::new();
        for (name, value) in given {
            let option = self
                .option(name)
                .ok_or_else(|| refusal!(lang, "error-stale"))?;
            let text = markup::clean(&as_typed(value));
            if !text.trim().is_empty() {
                options.insert(name.clone(), option.read(lang, text.trim())?);
            }
        }
        match self
            .options
            .iter()
            .find(|option| option.required && !options.contains_key(&option.name))
        {
            Some(missing) => Err(refusal!(
                lang,
                "error-option-missing",
                option = &missing.name,
                command = &self.path
            )),
            None => Ok(options),
        }
    }
}

impl OptionSpec {
    fn read(&self, lang: Lang, text: &str) -> Result<Value, Error> {
        let option = &self.name;
        if text.chars().nth(self.max_length).is_some() {
            return Err(refusal!(
                lang,
                "error-option-too-long",
                option = option,
                limit = self.max_length
            ));
        }
        let out_of = |key: &str, range: &RangeInclusive<f64>| {
            refusal!(
                lang,
                key,
                option = option,
                typed = quote(text),
                min = *range.start(),
                max = *range.end()
            )
        };
        let number = || text.nfkc().collect::<String>().parse::<f64>().ok();
        match &self.kind {
            Kind::Text | Kind::File => Ok(text.into()),
            Kind::Integer(range) => {
                match number().filter(|number| range.contains(number) && number.fract() == 0.0) {
                    Some(number) => Ok((number as i64).into()),
                    None => Err(out_of("error-option-integer", range)),
                }
            }
            Kind::Number(range) => match number().filter(|number| range.contains(number)) {
                Some(number) => Ok(number.into()),
                None => Err(out_of("error-option-number", range)),
            },
            Kind::Boolean if is_typed_word("typed-yes", text) => Ok(true.into()),
            Kind::Boolean if is_typed_word("typed-no", text) => Ok(false.into()),
            Kind::Boolean => Err(refusal!(
                lang,
                "error-option-choice",
                option = option,
                typed = quote(text),
                choices = "true, false"
            )),
            Kind::Choice(choices) => match choices.iter().find(|choice| fold(choice) == fold(text))
            {
                Some(choice) => Ok(choice.as_str().into()),
                None => Err(refusal!(
                    lang,
                    "error-option-choice",
                    option = option,
                    typed = quote(text),
                    choices = choices.join(", ")
                )),
            },
            Kind::Mention => match text
                .trim_matches(['<', '@', '&', '!', '>'])
                .parse::<std::num::NonZeroU64>()
            {
                Ok(id) => Ok(id.to_string().into()),
                Err(_) => Err(refusal!(
                    lang,
                    "error-option-mention",
                    option = option,
                    typed = quote(text)
                )),
            },
        }
    }
}
