//! `/rally plan` and `/event plan`: four named joiners and reserves for each of several rallies.

use itertools::Itertools;

use super::mend::{self, Edit, MAX_TRIES};
use super::orders::Orders;
use super::snapshot::{Snapshot, Subject};
use super::view;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::SEATS;
use crate::games::wos::engine::advice::{Method, Scope, recommend};
use crate::games::wos::engine::rally::Presence;
use crate::games::wos::input::rally::Phases;
use crate::games::wos::store::rally::{SavedPhase, SavedPlan, SavedRally, SavedTeam};
use crate::games::wos::{format, input};
use crate::guild::events;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::util::clock;

command! { rally_plan(required_permissions = "MANAGE_GUILD") => plan_roster, PlanRallies {
    rallies: Option<String> => input::rally::complete_list,
    #[min = 1] #[max = 10] marches: Option<u8>,
    roster: Option<String> => roster::complete::rosters,
    model: Option<Method>,
    keep_absent: Option<bool>,
    pin: Option<String>,
}}

command! { event_plan(required_permissions = "MANAGE_GUILD") => plan_event, PlanEvent {
    name: String => events::complete,
    rallies: Option<String> => input::rally::complete_list,
    #[min = 1] #[max = 10] marches: Option<u8>,
    model: Option<Method>,
    pin: Option<String>,
}}

command! { rally_replan(required_permissions = "MANAGE_GUILD", hide_in_help) => replan, Replan {
    roster: Option<String>,
    event: Option<String>,
    version: i64,
    afresh: Option<bool>,
}}

impl Replan {
    /// The same rallies, pins and absences, searched again, which may move anybody.
    pub fn of(subject: &Subject, version: i64) -> Self {
        let (roster, event) = subject.references();
        Self {
            roster,
            event,
            version,
            afresh: None,
        }
    }
}

#[derive(Default)]
struct Wanted {
    rallies: Option<String>,
    marches: Option<u8>,
    model: Option<Method>,
    pin: Option<String>,
    keep_absent: bool,
    /// What is left out stays as in the earlier plan.
    keep_choices: bool,
    /// The plan that a button was shown with.
    version: Option<i64>,
}

async fn plan_roster(call: &Call, options: PlanRallies) -> Result<Reply, Error> {
    let subject = Subject::of_roster(access::roster(call, options.roster.as_deref()).await?);
    let wanted = Wanted {
        rallies: options.rallies,
        marches: options.marches,
        model: options.model,
        pin: options.pin,
        keep_absent: options.keep_absent.unwrap_or_default(),
        ..Wanted::default()
    };
    plan(call, &subject, &wanted).await
}

async fn plan_event(call: &Call, options: PlanEvent) -> Result<Reply, Error> {
    let event = events::upcoming(call, &options.name).await?;
    let wanted = Wanted {
        rallies: options.rallies.or_else(|| event.rallies.clone()),
        marches: options.marches,
        model: options.model,
        pin: options.pin,
        keep_absent: true,
        keep_choices: true,
        version: None,
    };
    let subject = Subject::of_event(call, event).await?;
    plan(
        call,
        &subject.ok_or_else(|| refusal!(call, "rally-no-roster"))?,
        &wanted,
    )
    .await
}

async fn replan(call: &Call, options: Replan) -> Result<Reply, Error> {
    let subject = match &options.event {
        Some(event) => Subject::find(call, None, Some(event)).await?,
        None => Subject::of_roster(access::roster(call, options.roster.as_deref()).await?),
    };
    let keep = options.afresh != Some(true);
    let wanted = Wanted {
        keep_absent: keep,
        keep_choices: keep,
        version: Some(options.version),
        ..Wanted::default()
    };
    plan(call, &subject, &wanted).await
}

async fn plan(call: &Call, subject: &Subject, wanted: &Wanted) -> Result<Reply, Error> {
    for _ in 0..MAX_TRIES {
        let snapshot = Snapshot::load(call, subject).await?;
        if wanted
            .version
            .is_some_and(|shown| shown != snapshot.stored.version)
            && snapshot.has_plan()
        {
            return view::changed_since(call, snapshot).await;
        }
        let (blank, scopes) = blank(call, &snapshot, wanted)?;
        let simulates = blank.method == Method::Simulated;
        let job = move || search(&snapshot, blank, &scopes).map(|found| (found, snapshot));
        let found = if simulates {
            call.search(job).await?
        } else {
            call.compute(job).await?
        };
        let ((plan, proven), mut snapshot) = found?;
        let earlier = snapshot.stored.plan.clone();
        if !mend::save(call, &mut snapshot, plan, Edit::All).await? {
            continue;
        }
        if subject.event.is_some()
            && Snapshot::load(call, subject).await?.answers != snapshot.answers
        {
            snapshot = mend::mend(call, subject, Edit::Changed, |_, _| Ok(()))
                .await?
                .1;
        }
        if !wanted.keep_absent && !earlier.absent.is_empty() {
            call.remark(t!(
                call,
                "rally-absences-cleared",
                count = earlier.absent.len()
            ));
        }
        if !wanted.keep_choices
            && wanted.pin.is_none()
            && earlier.teams.iter().any(|team| !team.pinned.is_empty())
        {
            call.remark(t!(call, "rally-pins-cleared"));
        }
        if earlier.published {
            call.remark(t!(call, "rally-posts-updated"));
        }
        return call
            .compute(move || view::summary(&snapshot, 0, Some(proven)))
            .await;
    }
    Err(refusal!(call, "error-busy"))
}

/// The plan with every seat empty, and the scope of the advice for each phase of each team.
fn blank(
    call: &Call,
    snapshot: &Snapshot,
    wanted: &Wanted,
) -> Result<(SavedPlan, Vec<Scope>), Error> {
    let earlier = &snapshot.stored.plan;
    let kept = Some(earlier).filter(|_| wanted.keep_choices && snapshot.has_plan());
    let method = input::method(call, wanted.model.or(kept.map(|plan| plan.method)));
    let (mut teams, mut scopes) = (Vec::new(), Vec::new());
    for phases in choose(call, snapshot, wanted.rallies.as_deref(), kept)? {
        for rally in &phases {
            let formation = input::rally::formation(call, &snapshot.pack, &rally.setup)?;
            scopes.push(input::scope(call, &formation, Some(method), None));
        }
        let phase = |rally: &&SavedRally| SavedPhase {
            rally: rally.id,
            version: rally.version,
            ..SavedPhase::default()
        };
        let same = earlier
            .teams
            .iter()
            .find(|team| team.rally() == phases[0].id);
        let pins = same.filter(|_| wanted.keep_choices && wanted.pin.is_none());
        teams.push(SavedTeam {
            phases: phases.iter().map(phase).collect(),
            pinned: pins.map_or_else(Vec::new, |team| team.pinned.clone()),
            stand_in: same
                .filter(|_| wanted.keep_absent)
                .and_then(|team| team.stand_in),
            ..SavedTeam::default()
        });
    }
    if let Some(typed) = wanted
        .pin
        .as_deref()
        .filter(|&typed| typed.trim() != input::rally::NOBODY)
    {
        pin(call, snapshot, typed, &mut teams)?;
    }
    let plan = SavedPlan {
        made_at: clock::now(),
        marches: wanted
            .marches
            .or(kept.map(|plan| plan.marches))
            .unwrap_or(1),
        method,
        teams,
        absent: earlier
            .absent
            .iter()
            .copied()
            .filter(|_| wanted.keep_absent)
            .collect(),
        occurrence: earlier.occurrence,
        published: earlier.published,
    };
    Ok((plan, scopes))
}

/// The named rallies, else the kept plan's, else all that no other roster's member leads.
fn choose<'a>(
    call: &Call,
    snapshot: &'a Snapshot,
    typed: Option<&str>,
    kept: Option<&SavedPlan>,
) -> Result<Vec<Phases<'a>>, Error> {
    let saved = &snapshot.rallies;
    match (typed, kept) {
        _ if saved.is_empty() => Err(refusal!(call, "rally-none-saved")),
        (Some(typed), _) => input::rally::teams(call, saved, typed),
        (None, Some(plan)) => {
            let teams = plan
                .teams
                .iter()
                .filter(|team| snapshot.rally(team.rally()).is_some());
            let phases = |team: &SavedTeam| {
                team.phases
                    .iter()
                    .filter_map(|phase| snapshot.rally(phase.rally))
                    .collect()
            };
            Ok(teams.map(phases).collect())
        }
        (None, None) => {
            let rallies = saved
                .iter()
                .zip(marches::captains(&snapshot.members, saved));
            let ours =
                rallies.filter(|(rally, captain)| rally.captain.is_none() || captain.is_some());
            input::rally::counted(call, ours.map(|(rally, _)| vec![rally]).collect())
        }
    }
}

/// Reads `Frostbite=Main, Yak=East Wall`.
fn pin(
    call: &Call,
    snapshot: &Snapshot,
    typed: &str,
    teams: &mut [SavedTeam],
) -> Result<(), Error> {
    for item in names::split_list(typed).unique() {
        let pair = item.rsplit_once(['=', '＝']);
        let (member, rally) =
            pair.ok_or_else(|| refusal!(call, "rally-bad-pin", typed = quote(item)))?;
        let rally = input::rally::pick(call, &snapshot.rallies, rally)?;
        let team = teams.iter_mut().find(|team| team.rally() == rally.id);
        let team = team.ok_or_else(|| refusal!(call, "rally-not-in-plan", rally = &rally.name))?;
        let member = access::pick(call, &snapshot.members, member.trim())?.id;
        team.pinned
            .extend((!team.pinned.contains(&member)).then_some(member));
        if team.pinned.len() > SEATS {
            return Err(refusal!(
                call,
                "rally-pin-count",
                rally = &rally.name,
                limit = SEATS
            ));
        }
    }
    Ok(())
}

/// Gives each phase its recommended four, and fills the seats.
fn search(
    snapshot: &Snapshot,
    mut blank: SavedPlan,
    scopes: &[Scope],
) -> Result<(SavedPlan, bool), Error> {
    let Snapshot { pack, troops, .. } = snapshot;
    for (phase, &scope) in blank
        .teams
        .iter_mut()
        .flat_map(|team| &mut team.phases)
        .zip(scopes)
    {
        let formation = snapshot
            .rally(phase.rally)
            .and_then(|rally| input::rally::read(pack, &rally.setup));
        let heroes = formation
            .into_iter()
            .flat_map(|formation| recommend(pack, troops, &formation, scope).heroes);
        phase.recommended = heroes.map(|hero| hero.id.clone()).collect();
    }
    let orders = Orders::new(snapshot, &blank);
    check_joiners(&orders)?;
    check_leaders(&orders)?;
    Ok(orders.filled())
}

/// Refuses a roster in which nobody has a hero who can join, and an event to which nobody comes.
fn check_joiners(orders: &Orders) -> Result<(), Error> {
    let (Snapshot { lang, subject, .. }, players) = (orders.snapshot, &orders.planner.players);
    if !players
        .iter()
        .flat_map(|player| &player.heroes)
        .any(|held| held.hero.can_join())
    {
        return Err(refusal!(
            lang,
            "rally-empty-roster",
            roster = &subject.roster.name
        ));
    }
    if subject.event.is_some()
        && players
            .iter()
            .all(|player| player.presence != Presence::Coming)
    {
        return Err(refusal!(
            lang,
            "rally-nobody-in",
            event = subject.name(),
            unlinked = orders.snapshot.unlinked
        ));
    }
    Ok(())
}

/// A captain's hero cannot lead two rallies at once.
pub fn check_leaders(orders: &Orders) -> Result<(), Error> {
    let (lang, rallies) = (orders.snapshot.lang, &orders.planner.rallies);
    for [first, second] in (0..rallies.len()).array_combinations() {
        let (one, other) = (&rallies[first], &rallies[second]);
        if let Some(captain) = one.captain.filter(|_| one.captain == other.captain)
            && let Some(hero) = one
                .first
                .formation
                .heroes()
                .find(|hero| other.first.formation.is_led_by(hero))
        {
            return Err(refusal!(
                lang,
                "rally-leader-busy",
                captain = &orders.members[captain].name,
                hero = format::name(lang, hero),
                first = &orders.rally(first).name,
                second = &orders.rally(second).name
            ));
        }
    }
    Ok(())
}
