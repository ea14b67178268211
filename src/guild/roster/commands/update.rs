//! What `/roster set`, `/roster add` and `/me set` were told to change in a member.

use itertools::Itertools;

use super::heroes::{Catalogue, Said};
use super::writing::checked_name;
use crate::bot::prelude::*;
use crate::bot::sheets::clean_id;
use crate::guild::roster::store::{Levels, Member};

/// As the `id` option, removes the game ID.
const NO_ID: &str = "-";

/// The options as typed.
#[derive(Default, PartialEq)]
pub struct Typed<'a> {
    pub hero: Option<&'a str>,
    pub stars: Option<u8>,
    pub skill: Option<u8>,
    pub heroes: Option<&'a str>,
    pub name: Option<&'a str>,
    pub id: Option<&'a str>,
}

pub struct Update {
    pub name: Option<String>,
    pub game_id: Option<Option<String>>,
    /// The id of the `hero` option.
    pub focus: Option<String>,
    heroes: Vec<(String, Said)>,
}

impl Typed<'_> {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn read(&self, call: &Call, catalogue: &Catalogue) -> Result<Update, Error> {
        let mut heroes = catalogue.parse(call, self.heroes.unwrap_or_default())?;
        let focus = self
            .hero
            .map(|typed| catalogue.resolve(call, typed))
            .transpose()?;
        match (&focus, self.stars, self.skill) {
            (None, None, None) => {}
            (None, ..) => return Err(refusal!(call, "roster-hero-needed")),
            (Some(_), Some(1..), Some(0)) => {
                return Err(refusal!(call, "roster-stars-without-hero"));
            }
            (Some(hero), _, Some(0)) => heroes.push((hero.clone(), Said::NotOwned)),
            (Some(hero), stars, skill) => {
                heroes.push((hero.clone(), Said::Owned(Levels { stars, skill })))
            }
        }
        let game_id = |typed: &str| match clean_id(typed) {
            None if typed != NO_ID => Err(refusal!(call, "roster-bad-id", typed = quote(typed))),
            id => Ok(id),
        };
        Ok(Update {
            name: self
                .name
                .map(|typed| checked_name(call.lang, typed))
                .transpose()?,
            game_id: self.id.map(game_id).transpose()?,
            focus,
            heroes,
        })
    }
}

impl Update {
    pub fn apply(&self, call: &Call, catalogue: &Catalogue, member: &mut Member) {
        if let Some(name) = &self.name {
            member.name.clone_from(name);
        }
        if let Some(game_id) = &self.game_id {
            member.game_id.clone_from(game_id);
        }
        for (hero, said) in &self.heroes {
            match *said {
                Said::Unknown => drop(member.heroes.remove(hero)),
                Said::NotOwned => member.update_hero(hero, None),
                Said::Owned(levels) => member.update_hero(hero, Some(levels)),
            }
        }
        let doubtful = (member.owned())
            .filter(|(hero, levels)| {
                levels.skill_outruns_stars() && self.heroes.iter().any(|(given, _)| given == hero)
            })
            .map(|(hero, _)| catalogue.name(hero))
            .join(", ");
        if !doubtful.is_empty() {
            call.remark(t!(call, "notice-skill_needs_4_stars", value = doubtful));
        }
    }
}

/// The field in which a member's heroes are edited as text, one to a line.
pub fn heroes_field(catalogue: &Catalogue, member: Option<&Member>) -> Field {
    let saved = member
        .iter()
        .flat_map(|member| &member.heroes)
        .filter(|(hero, _)| catalogue.knows(hero));
    let lines = saved
        .map(|(hero, holding)| {
            format!(
                "{} {}",
                catalogue.name(hero),
                catalogue.levels(Some(holding))
            )
        })
        .join("\n");
    Field::new("heroes", t!(catalogue.lang, "roster-form-heroes"))
        .example(t!(catalogue.lang, "roster-form-example"))
        .value((!lines.is_empty()).then_some(lines))
        .long()
}
