//! Heroes as they are typed and shown.

use std::sync::Arc;

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::Hero;
use crate::games::wos::input;
use crate::games::wos::pack::Wos;
use crate::games::wos::sheet::{Levels, Lexicon, Unit, Value, read_cell};

/// In a typed list, takes a hero back to "nothing known".
const UNKNOWN: &str = "?";
const SEPARATORS: [char; 9] = [',', ';', '/', '\n', ' ', ':', '=', '，', '、'];

/// What was typed about one hero.
#[derive(Clone, Copy)]
pub enum Said {
    Unknown,
    NotOwned,
    Owned(Levels),
}

/// The hero pack, in the caller's language.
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
        let lexicon = self.lexicon();
        let mut heroes = Vec::new();
        let mut rest = typed.trim_start_matches(SEPARATORS);
        while !rest.is_empty() {
            let Some((hero, after)) = lexicon.leading(rest) else {
                return Err(self.unknown_hero(&lexicon, rest));
            };
            let gaps = after
                .match_indices(SEPARATORS)
                .map(|(at, gap)| at + gap.len());
            let starts_hero = |&at: &usize| {
                after[at..].starts_with(char::is_alphabetic)
                    && lexicon.leading(&after[at..]).is_some()
            };
            let next = std::iter::once(0).chain(gaps).find(starts_hero);
            let (text, later) = after.split_at(next.unwrap_or(after.len()));
            let text = text.trim_matches(SEPARATORS).trim_matches(['(', ')']);
            let unit = || {
                call.remark(t!(call, "roster-bare-is-skill"));
                Unit::Skill
            };
            let said = match read_cell(text, unit) {
                _ if text == UNKNOWN => Said::Unknown,
                Value::Empty => Said::Owned(Levels::default()),
                Value::Owned(levels) => Said::Owned(levels),
                Value::NotOwned => Said::NotOwned,
                Value::HeroLevel(_) => {
                    return Err(refusal!(
                        call,
                        "roster-hero-level",
                        hero = self.name(&hero.id),
                        typed = quote(text)
                    ));
                }
                Value::Unreadable => {
                    return Err(match text.split_once([',', ';', '\n']) {
                        Some((_, item)) if item.trim_start().starts_with(char::is_alphabetic) => {
                            self.unknown_hero(&lexicon, item)
                        }
                        _ => refusal!(
                            call,
                            "roster-bad-level",
                            hero = self.name(&hero.id),
                            typed = quote(text)
                        ),
                    });
                }
            };
            heroes.push((hero.id.clone(), said));
            rest = later;
        }
        Ok(heroes)
    }

    fn unknown_hero(&self, lexicon: &Lexicon, text: &str) -> Error {
        let item = text.split([',', ';', '\n']).next().unwrap_or_default();
        let hint = match lexicon.near(item) {
            Some(hero) => t!(self.lang, "name-suggestions", names = self.name(&hero.id)),
            None => t!(self.lang, "roster-heroes-hint"),
        };
        Error::User(format!(
            "{}\n{hint}",
            t!(self.lang, "wos-unknown-hero", typed = quote(item))
        ))
    }
}
