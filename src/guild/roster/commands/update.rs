//! A new name or game ID for a member, as it was typed.

use super::writing::checked_name;
use crate::bot::prelude::*;
use crate::bot::sheets::clean_id;
use crate::guild::roster::store::Member;

/// As an option's value, removes what the option sets.
pub const CLEAR: &str = "-";

pub struct Naming {
    pub name: Option<String>,
    pub game_id: Option<Option<String>>,
}

impl Naming {
    pub fn read(call: &Call, name: Option<&str>, id: Option<&str>) -> Result<Self, Error> {
        let game_id = |typed: &str| match clean_id(typed) {
            None if typed != CLEAR => Err(refusal!(call, "roster-bad-id", typed = quote(typed))),
            id => Ok(id),
        };
        Ok(Self {
            name: (name.map(|typed| checked_name(call.lang, typed))).transpose()?,
            game_id: id.map(game_id).transpose()?,
        })
    }

    pub fn apply(&self, member: &mut Member) {
        if let Some(name) = &self.name {
            member.name.clone_from(name);
        }
        if let Some(game_id) = &self.game_id {
            member.game_id.clone_from(game_id);
        }
    }
}
