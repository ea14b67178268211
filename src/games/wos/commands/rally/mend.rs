//! Changing a saved plan without moving anybody who has a seat, and telling its event's channel.

use itertools::Itertools;

use super::orders::Orders;
use super::publish::{PostedNotice, PostedOrders};
use super::snapshot::{Snapshot, Subject};
use crate::bot::prelude::*;
use crate::games::wos::store::rally::{RallyId, SavedPlan, SavedTeam, StoredPlan};
use crate::guild::events::{Event, Post};
use crate::util::clock;

/// A try fails only when another change succeeded, so this many officers can act in the same moment.
pub const MAX_TRIES: usize = 40;

/// Which posts of a published plan are edited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Changed,
    All,
}

/// Makes a change and fills the seats that are empty then. Returns the plan as it was, and all as it is now.
///
/// The search holds no lock: if another change came first, it is done again on top of that one.
pub async fn mend(
    call: &Call,
    subject: &Subject,
    edit: Edit,
    change: impl Fn(&Snapshot, &mut SavedPlan) -> Result<(), Error>,
) -> Result<(SavedPlan, Snapshot), Error> {
    let mut first = None;
    for _ in 0..MAX_TRIES {
        let snapshot = Snapshot::load(call, subject).await?;
        let mut changed = snapshot.stored.plan.clone();
        change(&snapshot, &mut changed)?;
        let fill = move || {
            let (filled, _) = Orders::new(&snapshot, &changed).filled();
            (filled, snapshot)
        };
        let (filled, mut snapshot) = call.compute(fill).await?;
        let before = snapshot.stored.plan.clone();
        let is_same = filled == before && (edit == Edit::Changed || !before.published);
        if !is_same && !save(call, &mut snapshot, filled, edit).await? {
            continue;
        }
        let before = first.get_or_insert(before).clone();
        // Someone who dropped out during the search found no seat of theirs to give up, and may have one now.
        if is_same
            || subject.event.is_none()
            || Snapshot::load(call, subject).await?.answers == snapshot.answers
        {
            return Ok((before, snapshot));
        }
    }
    Err(refusal!(call, "error-busy"))
}

/// Mends every plan that has a rally, after it was saved or deleted.
pub async fn mend_plans_with(
    call: &Call,
    rally: RallyId,
    captain_changed: bool,
) -> Result<(), Error> {
    for subject in Subject::all(call).await? {
        let stored = call.store().plan(call.guild()?, subject.key()).await?;
        if stored
            .plan
            .teams
            .iter()
            .flat_map(|team| &team.phases)
            .any(|phase| phase.rally == rally)
        {
            let change = |_: &Snapshot, plan: &mut SavedPlan| {
                let teams = plan
                    .teams
                    .iter_mut()
                    .filter(|team| captain_changed && team.rally() == rally);
                teams.for_each(|team| team.stand_in = None);
                Ok(())
            };
            mend(call, &subject, Edit::All, change).await?;
        }
    }
    Ok(())
}

/// Stores a plan in place of the snapshot's, unless that has changed since it was read.
pub async fn save(
    call: &Call,
    snapshot: &mut Snapshot,
    plan: SavedPlan,
    edit: Edit,
) -> Result<bool, Error> {
    let event = snapshot.subject.event.as_ref().filter(|_| plan.published);
    let posts = event.map_or_else(Vec::new, |event| {
        posts(event, &snapshot.stored.plan, &plan, edit)
    });
    snapshot.stored = StoredPlan {
        version: snapshot.stored.version + 1,
        changed_at: clock::now(),
        plan,
    };
    let saved = call.store().save_plan(
        call.guild()?,
        snapshot.subject.key(),
        &snapshot.stored,
        posts,
    );
    Ok(saved.await?)
}

/// A message for each team that is new or different, and a notice to those whose orders in a posted one changed.
fn posts(event: &Event, before: &SavedPlan, after: &SavedPlan, edit: Edit) -> Vec<Post> {
    let posted: &[SavedTeam] = if before.published { &before.teams } else { &[] };
    let mut posts = Vec::new();
    for rally in after
        .teams
        .iter()
        .chain(posted)
        .map(SavedTeam::rally)
        .unique()
    {
        let [old, new] =
            [posted, &after.teams].map(|teams| teams.iter().find(|team| team.rally() == rally));
        if old != new || edit == Edit::All {
            let orders = PostedOrders {
                event: event.reference(),
                occurrence: event.occurrence,
                rally,
            };
            posts.push(Post::message(format!("orders-{rally}"), &orders));
        }
        let Some((old, new)) = old.zip(new) else {
            continue;
        };
        let captain = new.captain.filter(|_| new.captain != old.captain);
        let told = newcomers(old, new).chain(captain).unique().collect_vec();
        if old.off != new.off || (!new.off && !told.is_empty()) {
            let notice = PostedNotice {
                event: event.reference(),
                occurrence: event.occurrence,
                rally,
                members: (!told.is_empty()).then(|| told.iter().join(",")),
            };
            posts.push(Post::notice(
                format!("notice-{rally}-{}", told.iter().join("-")),
                &notice,
            ));
        }
    }
    posts
}

/// The members who have a seat or a hero that they did not have before.
pub fn newcomers(old: &SavedTeam, new: &SavedTeam) -> impl Iterator<Item = i64> {
    let phases = new.phases.iter().enumerate();
    phases.flat_map(move |(index, phase)| {
        let earlier = old
            .phases
            .get(index)
            .map_or(&[][..], |phase| &phase.joiners[..]);
        phase
            .joiners
            .iter()
            .filter(move |seat| !earlier.contains(seat))
            .map(|seat| seat.member)
    })
}
