//! What a command answers, before it is drawn for Discord or the terminal.
//!
//! Every string here is literal text: see [`crate::util::markup`].

mod controls;
mod table;

use itertools::Itertools;
use serde_json::Value;

use crate::bot::chart::Chart;
use crate::util::markup;

pub use controls::{Button, Field, Form, Select, Style, Suggestion};
pub use table::{Column, Table, bar};

/// The most choices that Discord shows in a picker or as suggestions.
pub const MAX_CHOICES: usize = 25;

#[derive(Clone, Debug)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Small print.
    Note(String),
    Table(Table),
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Whom a message that the bot posts by itself calls to it. A reply to a command pings nobody.
#[derive(Clone, Debug, Default)]
pub struct Ping {
    /// One short line, which a phone's notification shows.
    pub text: String,
    pub users: Vec<u64>,
    pub role: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub title: String,
    pub blocks: Vec<Block>,
    pub footer: Option<String>,
    pub thumbnail: Option<String>,
    /// Web addresses, or `attachment://` and the name of one of the files.
    pub images: Vec<String>,
    /// Drawn into `files` and `images` once the handler has returned.
    pub chart: Option<Chart>,
    pub files: Vec<File>,
    pub selects: Vec<Select>,
    pub buttons: Vec<Button>,
    pub form: Option<Form>,
    pub private: bool,
    pub ping: Option<Ping>,
    /// What `ask --json` prints: the same in every language.
    pub data: Value,
}

impl Reply {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    /// Asks for options that were left out. The answers run the command again.
    pub fn form(form: Form) -> Self {
        Self {
            form: Some(form),
            ..Self::default()
        }
    }

    pub fn heading(self, text: impl Into<String>) -> Self {
        self.block(Block::Heading(text.into()))
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.block(Block::Text(text.into()))
    }

    pub fn lines(self, lines: impl IntoIterator<Item = String>) -> Self {
        lines.into_iter().fold(self, Self::text)
    }

    /// A line to copy, as for game chat. It is inline code, which wraps on a phone.
    pub fn paste(self, line: &str) -> Self {
        self.text(markup::code(line))
    }

    pub fn note(self, text: impl Into<String>) -> Self {
        self.block(Block::Note(text.into()))
    }

    pub fn notes(self, notes: impl IntoIterator<Item = String>) -> Self {
        notes.into_iter().fold(self, Self::note)
    }

    pub fn table(self, table: Table) -> Self {
        self.block(Block::Table(table))
    }

    pub fn footer(self, text: impl Into<String>) -> Self {
        Self {
            footer: Some(text.into()),
            ..self
        }
    }

    pub fn thumbnail(self, url: impl Into<String>) -> Self {
        Self {
            thumbnail: Some(url.into()),
            ..self
        }
    }

    pub fn image(mut self, url: impl Into<String>) -> Self {
        self.images.push(url.into());
        self
    }

    pub fn chart(self, chart: Chart) -> Self {
        Self {
            chart: Some(chart),
            ..self
        }
    }

    /// Attaches a file. Its name may come from a user, so only safe letters are kept.
    pub fn file(mut self, name: &str, bytes: Vec<u8>) -> Self {
        let safe = |letter: char| {
            if letter.is_alphanumeric() || ".-".contains(letter) {
                letter
            } else {
                '_'
            }
        };
        self.files.push(File {
            name: name.trim_start_matches('.').chars().map(safe).collect(),
            bytes,
        });
        self
    }

    pub fn button(self, button: Button) -> Self {
        self.buttons([button])
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    pub fn select(mut self, select: Select) -> Self {
        self.selects.push(select);
        self
    }

    pub fn ping(self, mut ping: Ping) -> Self {
        ping.users = ping.users.into_iter().unique().collect();
        Self {
            ping: Some(ping),
            ..self
        }
    }

    /// Shown to the caller alone.
    pub fn private(self) -> Self {
        Self {
            private: true,
            ..self
        }
    }

    fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }
}
