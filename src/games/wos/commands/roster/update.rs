//! What `/roster set`, `/roster add` and `/me set` were told to change in a member.

use itertools::Itertools;

use super::catalogue::{Catalogue, Said};
use crate::bot::prelude::*;
use crate::games::wos::engine::TroopLevel;
use crate::games::wos::member::{self, Levels};
use crate::guild::roster::commands::update::{CLEAR, Naming};
use crate::guild::roster::commands::{access, history};
use crate::guild::roster::store::Member;

const MAX_RETURNED_LENGTH: usize = 2_000;

/// The options as typed.
#[derive(Default, PartialEq)]
pub struct Typed<'a> {
    pub hero: Option<&'a str>,
    pub stars: Option<u8>,
    pub skill: Option<u8>,
    pub heroes: Option<&'a str>,
    pub troops: Option<&'a str>,
    pub name: Option<&'a str>,
    pub id: Option<&'a str>,
}

/// `/roster set` and `/me set` give these options the same names.
macro_rules! typed {
    ($options:ident) => {
        $crate::games::wos::commands::roster::update::Typed {
            hero: $options.hero.as_deref(),
            stars: $options.stars,
            skill: $options.skill,
            heroes: $options.heroes.as_deref(),
            troops: $options.troops.as_deref(),
            name: $options.name.as_deref(),
            id: $options.id.as_deref(),
        }
    };
}
pub(super) use typed;

pub struct Update {
    pub naming: Naming,
    troops: Option<Option<TroopLevel>>,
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
        let troops = |typed: &str| match typed {
            CLEAR => Ok(None),
            _ => member::read_troop_level(call, typed).map(Some),
        };
        Ok(Update {
            naming: Naming::read(call, self.name, self.id)?,
            troops: self.troops.map(troops).transpose()?,
            focus,
            heroes,
        })
    }
}

impl Update {
    pub fn apply(
        &self,
        call: &Call,
        catalogue: &Catalogue,
        member: &mut Member,
    ) -> Result<(), Error> {
        self.naming.apply(member);
        if let Some(level) = self.troops {
            member::set_troop_level(member, level)?;
        }
        member::change_heroes(member, |heroes| {
            for (hero, said) in &self.heroes {
                match *said {
                    Said::Unknown => _ = heroes.remove(hero),
                    Said::NotOwned => member::update_hero(heroes, hero, None),
                    Said::Owned(levels) => member::update_hero(heroes, hero, Some(levels)),
                }
            }
        })?;
        let doubtful = (member::owned(member).into_iter())
            .filter(|(hero, levels)| {
                levels.skill_outruns_stars() && self.heroes.iter().any(|(given, _)| given == hero)
            })
            .map(|(hero, _)| catalogue.name(&hero));
        let doubtful = call.lang.list(doubtful);
        if !doubtful.is_empty() {
            call.remark(t!(call, "notice-skill_needs_4_stars", value = doubtful));
        }
        Ok(())
    }
}

/// Names a member in a form that shows their heroes as they are now.
pub fn form_reference(member: &Member) -> String {
    access::versioned(
        &access::reference(member),
        access::fingerprint(&member::heroes(member)),
    )
}

/// Whether `typed` came from a form that showed other heroes than the member now has.
pub fn is_stale(typed: &str, member: &Member) -> bool {
    access::version(typed)
        .is_some_and(|shown| shown != access::fingerprint(&member::heroes(member)))
}

/// Says what happened while the form was open, and gives back what was typed in it.
pub async fn stale_form(
    call: &Call,
    member: &Member,
    typed: Option<&str>,
    again: Button,
) -> Result<Reply, Error> {
    let typed = typed.map(|text| markup::shorten(&text.lines().join(", "), MAX_RETURNED_LENGTH));
    Ok(Reply::new(t!(call, "roster-stale-form-title"))
        .text(t!(call, "roster-stale-form", name = &member.name))
        .lines(history::last_change(call, member.id).await?)
        .notes(typed.map(|typed| {
            t!(
                call,
                "roster-stale-form-typed",
                typed = markup::code(&typed)
            )
        }))
        .button(again.primary())
        .private())
}

/// The field in which a member's heroes are edited as text, one to a line.
pub fn heroes_field(catalogue: &Catalogue, member: Option<&Member>) -> Field {
    let saved = member.map(member::heroes).unwrap_or_default();
    let saved = saved.iter().filter(|(hero, _)| catalogue.knows(hero));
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
