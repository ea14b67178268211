//! Finding a plan, and reading all that it rests on.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::rally::{PlanKey, RallyId, SavedPlan, SavedRally, StoredPlan};
use crate::guild::events::{self, Answer, Event};
use crate::guild::roster::commands::access;
use crate::guild::roster::store::{Member, Roster};

/// Whose plan it is: a roster's own, or an event's for that roster.
#[derive(Clone)]
pub struct Subject {
    pub roster: Roster,
    pub event: Option<Event>,
}

impl Subject {
    pub fn of_roster(roster: Roster) -> Self {
        Self {
            roster,
            event: None,
        }
    }

    /// `None` if the guild has no roster for it.
    pub async fn of_event(call: &Call, event: Event) -> Result<Option<Self>, Error> {
        let rosters = call.store().rosters(call.guild()?).await?;
        let own = rosters
            .iter()
            .find(|roster| Some(roster.id) == event.roster);
        Ok(own.or(rosters.first()).cloned().map(|roster| Self {
            roster,
            event: Some(event),
        }))
    }

    /// The event's, else the named or default roster's. If that roster has no plan, its next event's.
    pub async fn find(
        call: &Call,
        roster: Option<&str>,
        event: Option<&str>,
    ) -> Result<Self, Error> {
        let no_plan = || refusal!(call, "rally-no-plan");
        if let Some(typed) = event {
            return Self::of_event(call, events::find(call, typed).await?)
                .await?
                .ok_or_else(no_plan);
        }
        let roster = access::existing_roster(call, roster)
            .await?
            .ok_or_else(no_plan)?;
        let mut planned = Self::all(call).await?.into_iter();
        planned
            .find(|subject| subject.roster.id == roster.id)
            .ok_or_else(no_plan)
    }

    /// Those with a plan: the rosters, then the coming events, soonest first.
    pub async fn all(call: &Call) -> Result<Vec<Self>, Error> {
        let (store, guild) = (call.store(), call.guild()?);
        let (rosters, mut subjects) = (store.rosters(guild).await?, Vec::new());
        for key in store.plan_keys(guild).await? {
            subjects.extend(match key {
                PlanKey::Roster(id) => rosters
                    .iter()
                    .find(|roster| roster.id == id)
                    .cloned()
                    .map(Self::of_roster),
                PlanKey::Event(id) => match store.event(guild, id).await? {
                    Some(event) if !event.over => Self::of_event(call, event).await?,
                    _ => None,
                },
            });
        }
        subjects.sort_by_key(|subject| subject.event.as_ref().map(|event| event.starts_at));
        Ok(subjects)
    }

    pub fn key(&self) -> PlanKey {
        match &self.event {
            Some(event) => PlanKey::Event(event.id),
            None => PlanKey::Roster(self.roster.id),
        }
    }

    pub fn name(&self) -> &str {
        self.event
            .as_ref()
            .map_or(&self.roster.name, |event| &event.name)
    }

    /// The `roster` and `event` options of a button that leads here.
    pub fn references(&self) -> (Option<String>, Option<String>) {
        match &self.event {
            Some(event) => (None, Some(event.reference())),
            None => (Some(access::roster_reference(&self.roster)), None),
        }
    }
}

/// A plan and all that it rests on, owned, so that it can move to a job thread.
pub struct Snapshot {
    pub pack: Arc<Wos>,
    pub troops: Arc<TroopPack>,
    pub subject: Subject,
    pub stored: StoredPlan,
    pub rallies: Vec<SavedRally>,
    pub members: Vec<Member>,
    /// By Discord user. `None` for a roster's own plan, where everyone is taken to come.
    pub answers: Option<HashMap<u64, Answer>>,
    /// How many said In without a link to a member.
    pub unlinked: usize,
    pub lang: Lang,
    pub is_officer: bool,
    /// The caller can see JSON.
    pub local: bool,
}

impl Snapshot {
    /// Its plan is empty, and of version 0, if none is saved.
    pub async fn load(call: &Call, subject: &Subject) -> Result<Self, Error> {
        let (store, guild) = (call.store(), call.guild()?);
        let mut snapshot = Self {
            pack: call.pack()?,
            troops: call.pack()?,
            subject: subject.clone(),
            stored: store.plan(guild, subject.key()).await?,
            rallies: store.rallies(guild).await?,
            members: access::members(call, &subject.roster).await?,
            answers: None,
            unlinked: 0,
            lang: call.lang,
            is_officer: call.is_officer(),
            local: call.caller.local,
        };
        if let Some(event) = &subject.event {
            let turnout = events::turnout(call, event).await?;
            snapshot.answers = Some(
                turnout
                    .signups
                    .iter()
                    .map(|signup| (signup.user, signup.answer))
                    .collect(),
            );
            snapshot.unlinked = turnout.unlinked(Answer::In).len();
            carry_over(&mut snapshot.stored.plan, event.occurrence);
        }
        Ok(snapshot)
    }

    pub async fn of_plan(call: &Call, subject: &Subject) -> Result<Self, Error> {
        let snapshot = Self::load(call, subject).await?;
        snapshot.require_plan().map(|()| snapshot)
    }

    /// Refuses if there is no plan, or all its rallies are deleted.
    pub fn require_plan(&self) -> Result<(), Error> {
        match &self.subject.event {
            _ if self.has_plan() => Ok(()),
            Some(event) => Err(refusal!(
                self.lang,
                "rally-no-event-plan",
                event = &event.name
            )),
            None => Err(refusal!(self.lang, "rally-no-plan")),
        }
    }

    pub fn has_plan(&self) -> bool {
        self.stored
            .plan
            .teams
            .iter()
            .any(|team| self.rally(team.rally()).is_some())
    }

    pub fn rally(&self, id: RallyId) -> Option<&SavedRally> {
        self.rallies.iter().find(|rally| rally.id == id)
    }

    pub fn answer_of(&self, member: &Member) -> Option<Answer> {
        self.answers.as_ref()?.get(&member.user?).copied()
    }

    /// Keeps only the members that the plan names, which makes it quick to read but not fit to fill.
    pub fn narrowed(mut self) -> Self {
        let captains = marches::captains(&self.members, &self.rallies)
            .into_iter()
            .flatten();
        let mut named: HashSet<_> = captains.map(|place| self.members[place].id).collect();
        for team in &self.stored.plan.teams {
            named.extend(team.seats().chain(&team.reserves).map(|seat| seat.member));
            named.extend(team.pinned.iter().chain(&team.stand_in));
        }
        self.members.retain(|member| named.contains(&member.id));
        self
    }
}

/// The seats go on to an event's next occurrence. Absences, stand-ins and posts do not.
fn carry_over(plan: &mut SavedPlan, occurrence: i64) {
    if plan.occurrence != occurrence {
        (plan.occurrence, plan.published) = (occurrence, false);
        plan.absent.clear();
        plan.teams.iter_mut().for_each(|team| team.stand_in = None);
    }
}
