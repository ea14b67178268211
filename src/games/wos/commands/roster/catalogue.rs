//! Heroes as they are typed and shown.

use std::sync::Arc;

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::Hero;
use crate::games::wos::input;
use crate::games::wos::member::{Heroes, Levels};
use crate::games::wos::pack::Wos;
use crate::games::wos::sheet::{HeroEntry, Lexicon, Unit, Value, read_cell};

/// In a typed list, takes a hero back to "nothing known".
const UNKNOWN: &str = "?";

/// What was typed about one hero.
#[derive(Clone, Copy)]
pub enum Said {
    Unknown,
    NotOwned,
    Owned(Levels),
}

/// The hero pack, in the caller's language.
#[derive(Clone)]
pub struct Catalogue {
    pub pack: Arc<Wos>,
    pub lang: Lang,
}

impl Catalogue {
    pub fn of(call: &Call) -> Result<Self, Error> {
        Ok(Self {
            pack: call.pack()?,
            lang: call.lang,
        })
    }

    pub fn knows(&self, id: &str) -> bool {
        self.pack.hero(id).is_some()
    }

    /// The ids of saved heroes that the pack lacks.
    pub fn missing<'a>(&self, saved: impl IntoIterator<Item = &'a Heroes>) -> Vec<String> {
        let ids = saved.into_iter().flat_map(|heroes| heroes.keys()).unique();
        ids.filter(|id| !self.knows(id)).cloned().collect()
    }

    /// A hero that the pack lacks goes by its id.
    pub fn name(&self, id: &str) -> String {
        self.pack
            .hero(id)
            .map_or(id, |hero| hero.name(self.lang.code()))
            .to_owned()
    }

    /// The caller's name for a hero named in English.
    pub fn local_name(&self, english: &str) -> String {
        let hero = self
            .pack
            .heroes
            .iter()
            .find(|hero| hero.name(Lang::EN.code()) == english);
        self.name(hero.map_or(english, |hero| &hero.id))
    }

    /// The heroes that people send as joiners, oldest first.
    pub fn joiners(&self) -> impl Iterator<Item = &Hero> {
        self.pack
            .heroes
            .iter()
            .filter(|hero| hero.sheet)
            .sorted_by_key(|hero| hero.generation)
    }

    pub fn lexicon(&self) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for hero in &self.pack.heroes {
            lexicon.add(&hero.id, hero.name(Lang::EN.code()), hero.spellings());
        }
        lexicon
    }

    /// The id of the hero that an option names.
    pub fn resolve(&self, call: &Call, typed: &str) -> Result<String, Error> {
        Ok(input::hero(call, &self.pack, typed)?.id.clone())
    }

    /// "4★ Lv5", or the word for owned, not owned or unknown. [`Self::parse`] reads it back.
    pub fn levels(&self, holding: Option<&Option<Levels>>) -> String {
        match holding {
            None => UNKNOWN.to_owned(),
            Some(None) => t!(self.lang, "roster-not-owned"),
            Some(Some(levels)) if *levels == Levels::default() => t!(self.lang, "roster-owned"),
            Some(Some(Levels { stars, skill })) => {
                let parts = [
                    stars.map(|n| format!("{n}★")),
                    skill.map(|n| format!("Lv{n}")),
                ];
                parts.into_iter().flatten().join(" ")
            }
        }
    }

    /// Reads "Jessie 4★ Lv5, Jasser 3, Patrick no". A bare number is a skill level.
    pub fn parse(&self, call: &Call, typed: &str) -> Result<Vec<(String, Said)>, Error> {
        if typed.is_empty() {
            return Ok(Vec::new());
        }
        let lexicon = self.lexicon();
        let unit = || {
            call.remark(t!(call, "roster-bare-is-skill"));
            Unit::Skill
        };
        let read = |(hero, text): (Option<&HeroEntry>, String)| {
            let hero = hero.ok_or_else(|| self.unknown_hero(&lexicon, &text))?;
            let refuse =
                |key: &str| refusal!(call, key, hero = self.name(&hero.id), typed = quote(&text));
            let said = match read_cell(&text, unit) {
                _ if text == UNKNOWN => Said::Unknown,
                Value::Empty => Said::Owned(Levels::default()),
                Value::Owned(levels) => Said::Owned(levels),
                Value::NotOwned => Said::NotOwned,
                Value::HeroLevel(_) => return Err(refuse("roster-hero-level")),
                Value::Unreadable => return Err(refuse("roster-bad-level")),
            };
            Ok((hero.id.clone(), said))
        };
        lexicon.items(typed).into_iter().map(read).collect()
    }

    fn unknown_hero(&self, lexicon: &Lexicon, item: &str) -> Error {
        let hint = match lexicon.near(item) {
            Some(hero) => t!(self.lang, "name-suggestions", names = self.name(&hero.id)),
            None => t!(self.lang, "roster-heroes-hint"),
        };
        let cause = t!(self.lang, "wos-unknown-hero", typed = quote(item));
        Error::User(format!("{cause}\n{hint}"))
    }
}
