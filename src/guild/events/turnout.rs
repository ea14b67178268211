//! An occurrence's answers, matched with the roster.

use std::collections::HashMap;

use super::store::{Answer, Event, Signup};
use crate::bot::prelude::*;
use crate::guild::roster::store::{Member, Roster};

pub struct Turnout {
    /// The event's own, or else the default.
    pub roster: Option<Roster>,
    /// That roster's, without their holdings.
    pub members: Vec<Member>,
    pub signups: Vec<Signup>,
    answers: HashMap<u64, Answer>,
    /// The position of each linked user's first account.
    accounts: HashMap<u64, usize>,
}

/// Of the coming occurrence, or of the last if the event is over.
pub async fn turnout(call: &Call, event: &Event) -> Result<Turnout, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let rosters = store.rosters(guild).await?;
    let own = rosters.iter().find(|own| Some(own.id) == event.roster);
    let roster = own.or(rosters.first()).cloned();
    let mut members = store.directory(guild).await?;
    members.retain(|member| roster.as_ref().is_some_and(|own| own.id == member.roster));
    let signups = store.signups(guild, event.id, event.occurrence).await?;
    let positions = members.iter().enumerate().rev();
    let accounts = positions.filter_map(|(at, member)| Some((member.user?, at)));
    let accounts = accounts.collect();
    let answers = signups.iter().map(|own| (own.user, own.answer)).collect();
    Ok(Turnout {
        roster,
        members,
        signups,
        answers,
        accounts,
    })
}

impl Turnout {
    /// A user answers for all of their accounts.
    pub fn answer_of(&self, member: &Member) -> Option<Answer> {
        self.answer_by(member.user?)
    }

    pub fn answer_by(&self, user: u64) -> Option<Answer> {
        self.answers.get(&user).copied()
    }

    /// The user's first account on the roster.
    pub fn member_of(&self, user: u64) -> Option<&Member> {
        self.members.get(*self.accounts.get(&user)?)
    }

    /// Those who gave this answer and are linked to no member of the roster.
    pub fn unlinked(&self, answer: Answer) -> Vec<&Signup> {
        let is_unlinked = |own: &&Signup| self.member_of(own.user).is_none();
        let signups = self.signups.iter().filter(|own| own.answer == answer);
        signups.filter(is_unlinked).collect()
    }
}
