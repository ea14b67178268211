//! What events and `/help` ask of this game.

use itertools::Itertools;

use super::mend::{self, Edit};
use super::orders::Orders;
use super::snapshot::{Snapshot, Subject};
use crate::bot::app::game::{EventHooks, SetupStep, UsualEvent};
use crate::bot::prelude::*;
use crate::games::wos::engine::SEATS;
use crate::games::wos::engine::rally::RESERVES;
use crate::games::wos::store::rally::PlanKey;
use crate::games::wos::{input, settings};
use crate::util::clock::DAY;

/// The wording of each usual event, and its cycle in days. Servers differ in where they are in a cycle.
const USUAL_EVENTS: [(&str, i64); 7] = [
    ("rally-event-bear", 2),
    ("rally-event-fortress", 7),
    ("rally-event-foundry", 14),
    ("rally-event-canyon", 28),
    ("rally-event-castle", 28),
    ("rally-event-svs", 28),
    ("rally-event-joe", 28),
];

pub const EVENT_HOOKS: EventHooks = EventHooks {
    usual: Some(usual),
    check_rallies: Some(|call, typed| Box::pin(check_rallies(call, typed))),
    complete_rallies: Some(|call, typed| Box::pin(input::rally::complete_list(call, typed))),
    answered: Some(|call, event| Box::pin(answered(call, event))),
    seated: Some(|call, event, occurrence| Box::pin(seated(call, event, occurrence))),
};

fn usual(call: &Call) -> Vec<UsualEvent> {
    let event = |(key, days): (&str, i64)| UsualEvent {
        name: t!(call, key),
        every_s: days * DAY,
    };
    USUAL_EVENTS.map(event).into()
}

async fn check_rallies(call: &Call, typed: &str) -> Result<String, Error> {
    let rallies = call.store().rallies(call.guild()?).await?;
    Ok(input::rally::write_teams(&input::rally::teams(
        call, &rallies, typed,
    )?))
}

/// `None` if the event has no plan.
async fn planned(call: &Call, event: i64) -> Result<Option<Subject>, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    if store.plan(guild, PlanKey::Event(event)).await?.version == 0 {
        return Ok(None);
    }
    match store.event(guild, event).await? {
        Some(event) => Subject::of_event(call, event).await,
        None => Ok(None),
    }
}

/// Gives a drop-out's seat to the reserve, and an empty place to someone who has just said In.
async fn answered(call: &Call, event: i64) -> Result<(), Error> {
    let Some(subject) = planned(call, event).await? else {
        return Ok(());
    };
    if needs_mending(&Snapshot::load(call, &subject).await?.narrowed()) {
        mend::mend(call, &subject, Edit::Changed, |_, _| Ok(())).await?;
    }
    Ok(())
}

fn needs_mending(snapshot: &Snapshot) -> bool {
    let orders = Orders::new(snapshot, &snapshot.stored.plan);
    let has_room = |index: usize| {
        orders.teams[index].joiners.len() < SEATS || orders.teams[index].reserves.len() < RESERVES
    };
    orders.marching().into_iter().any(has_room)
        || orders.with_teams(&orders.teams) != snapshot.stored.plan
}

async fn seated(call: &Call, event: i64, occurrence: i64) -> Result<Vec<u64>, Error> {
    let Some(mut subject) = planned(call, event).await? else {
        return Ok(Vec::new());
    };
    subject
        .event
        .iter_mut()
        .for_each(|event| event.occurrence = occurrence);
    let snapshot = Snapshot::load(call, &subject).await?.narrowed();
    let orders = Orders::new(&snapshot, &snapshot.stored.plan);
    let members = orders
        .marching()
        .into_iter()
        .flat_map(|index| orders.seated(index));
    let coming = members.filter(|member| !orders.is_absent(member));
    Ok(coming.filter_map(|member| member.user).unique().collect())
}

/// This game's steps in the walk through set-up.
pub async fn setup(call: &Call) -> Result<Vec<SetupStep>, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let is_event = |key: &PlanKey| matches!(key, PlanKey::Event(_));
    let steps = [
        (
            20,
            "rally-setup-generation",
            settings::generation(call).is_some(),
        ),
        (
            40,
            "rally-setup-save",
            !store.rallies(guild).await?.is_empty(),
        ),
        (
            70,
            "rally-setup-plan",
            store.plan_keys(guild).await?.iter().any(is_event),
        ),
    ];
    let step = |(position, key, done): (u8, &str, bool)| SetupStep {
        position,
        text: t!(call, key),
        done,
    };
    Ok(steps.map(step).into())
}
