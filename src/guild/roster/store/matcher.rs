//! Which member a name and a game ID mean, as in a sheet's row.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Member, MemberId};
use crate::bot::sheets::name_key;

/// One roster's members, by game ID and by name.
pub struct Matcher<'a> {
    by_id: HashMap<&'a str, &'a Member>,
    by_name: HashMap<String, Vec<&'a Member>>,
}

impl<'a> Matcher<'a> {
    pub fn new(members: impl IntoIterator<Item = &'a Member>) -> Self {
        let members = members.into_iter().collect_vec();
        Self {
            by_id: (members.iter())
                .filter_map(|&member| Some((member.game_id.as_deref()?, member)))
                .collect(),
            by_name: (members.into_iter()).into_group_map_by(|member| name_key(&member.name)),
        }
    }

    /// By game ID, or else by name. `Err` holds one of several members whom the name alone fits.
    pub fn find(
        &self,
        name: &str,
        game_id: Option<&str>,
    ) -> Result<Option<&'a Member>, &'a Member> {
        self.find_free(name, game_id, |_| true)
    }

    /// Each row's member. IDs go first, so that two players who swap names keep their own data.
    pub fn pair<'r>(
        &self,
        rows: impl Iterator<Item = (&'r str, Option<&'r str>)> + Clone,
    ) -> Result<Vec<Option<MemberId>>, &'a Member> {
        let mut taken: HashSet<MemberId> = (rows.clone())
            .filter_map(|(_, game_id)| Some(self.by_id.get(game_id?)?.id))
            .collect();
        rows.map(|(name, game_id)| {
            let found = self.find_free(name, game_id, |member| !taken.contains(&member.id))?;
            taken.extend(found.map(|member| member.id));
            Ok(found.map(|member| member.id))
        })
        .collect()
    }

    fn find_free(
        &self,
        name: &str,
        game_id: Option<&str>,
        is_free: impl Fn(&Member) -> bool,
    ) -> Result<Option<&'a Member>, &'a Member> {
        if let Some(&member) = game_id.and_then(|id| self.by_id.get(id)) {
            return Ok(Some(member));
        }
        let namesakes = self.by_name.get(&name_key(name)).into_iter().flatten();
        let mut fitting = (namesakes.copied())
            .filter(|member| is_free(member) && (game_id.is_none() || member.game_id.is_none()))
            .collect_vec();
        // Members with no ID who differ only by an apostrophe or a mark may have been saved apart.
        if fitting
            .iter()
            .any(|member| member.name == name && member.game_id.is_none())
        {
            fitting.retain(|member| member.name == name);
        }
        match fitting[..] {
            [first, _, ..] => Err(first),
            _ => Ok(fitting.pop()),
        }
    }
}
