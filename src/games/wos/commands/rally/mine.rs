//! `/rally mine`: what do I send?

use itertools::Itertools;
use serde::Serialize;

use super::orders::Orders;
use super::snapshot::{Snapshot, Subject};
use super::{absent, view};
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::{Held, March};
use crate::games::wos::format;
use crate::guild::events;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// More accounts and plans might not fit a message. `member:` and `event:` reach any other.
const MAX_SHOWN: usize = 6;

command! { rally_mine(guild_only, ephemeral) => show, MyOrders {
    member: Option<String> => roster::complete::members,
    event: Option<String> => events::complete,
}}

impl MyOrders {
    pub fn own(event: Option<String>) -> Self {
        Self {
            member: None,
            event,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Captain,
    Joiner,
    Reserve,
}

#[derive(Serialize)]
struct Duty {
    rally: String,
    /// Counted from 1.
    phase: usize,
    role: Role,
    hero: Option<String>,
    level: Option<u8>,
    estimated: Option<bool>,
    #[serde(skip)]
    lines: Vec<String>,
}

#[derive(Serialize)]
struct Account {
    member: String,
    roster: String,
    event: Option<String>,
    absent: bool,
    marches: Vec<Duty>,
}

#[derive(Default, Serialize)]
struct Mine {
    accounts: Vec<Account>,
}

async fn show(call: &Call, options: MyOrders) -> Result<Reply, Error> {
    let accounts = match &options.member {
        Some(typed) => vec![access::member(call, None, typed).await?],
        None => access::accounts(call).await?,
    };
    if accounts.is_empty() {
        return Err(refusal!(call, "rally-not-linked"));
    }
    let subjects = match &options.event {
        Some(event) => vec![Subject::find(call, None, Some(event)).await?],
        None => Subject::all(call).await?,
    };
    let (mut reply, mut mine) = (Reply::new(t!(call, "rally-mine-title")), Mine::default());
    for subject in &subjects {
        let own = accounts
            .iter()
            .filter(|account| account.roster == subject.roster.id);
        let own = own.take(MAX_SHOWN - mine.accounts.len()).collect_vec();
        if own.is_empty() {
            continue;
        }
        let snapshot = Snapshot::load(call, subject).await?.narrowed();
        let orders = Orders::new(&snapshot, &snapshot.stored.plan);
        for member in own.into_iter().filter(|_| snapshot.has_plan()) {
            let account = Account {
                member: member.name.clone(),
                roster: subject.roster.name.clone(),
                event: subject.event.as_ref().map(|event| event.name.clone()),
                absent: orders.is_absent(member),
                marches: duties(&orders, member),
            };
            let idle = if account.absent {
                "rally-mine-absent"
            } else {
                "rally-mine-free"
            };
            reply = reply
                .heading(format!(
                    "{} · {}",
                    subject.name(),
                    marches::short(&member.name)
                ))
                .lines(account.marches.iter().flat_map(|duty| duty.lines.clone()))
                .lines(account.marches.is_empty().then(|| t!(call, idle)))
                .note(t!(
                    call,
                    "rally-mine-plan",
                    moment = markup::moment(orders.plan.made_at)
                ))
                .notes(orders.is_stale().then(|| t!(call, "rally-stale")));
            // For an event, the sign-up's buttons do this.
            if accounts.len() == 1
                && member.user == Some(call.caller.user)
                && subject.event.is_none()
            {
                reply = reply.button(absent::toggle(
                    call.lang,
                    subject,
                    &accounts,
                    account.absent,
                ));
            }
            mine.accounts.push(account);
        }
    }
    if mine.accounts.is_empty() {
        return Err(refusal!(call, "rally-no-plan"));
    }
    let estimated = mine
        .accounts
        .iter()
        .flat_map(|account| &account.marches)
        .any(|duty| duty.estimated == Some(true));
    Ok(reply
        .notes(estimated.then(|| t!(call, "rally-mine-estimated")))
        .data(call, || &mine))
}

fn duties(orders: &Orders, member: &Member) -> Vec<Duty> {
    let lang = orders.snapshot.lang;
    let is_theirs = |player: usize| orders.members[player].id == member.id;
    let mut duties = Vec::new();
    for index in orders.marching() {
        let (rally, team) = (&orders.planner.rallies[index], &orders.teams[index]);
        let phases = itertools::izip!(&orders.sources[index].phases, rally.phases(), team.phases());
        for (place, (source, phase, joiners)) in phases.enumerate() {
            let name = &source.rally.name;
            let duty = |role, held: Option<Held>, lines| Duty {
                rally: name.clone(),
                phase: place + 1,
                role,
                hero: held.map(|held| held.hero.id.clone()),
                level: held.map(|held| held.level),
                estimated: held.map(|held| held.estimated),
                lines,
            };
            if source.captain.is_some_and(is_theirs) {
                let formation = format::rally::formation(lang, &phase.formation);
                let line = t!(lang, "rally-mine-lead", rally = name, formation = formation);
                duties.push(duty(Role::Captain, None, vec![line]));
            }
            let reserves: &[March] = if place == 0 { &team.reserves } else { &[] };
            let join = if place == 0 {
                "rally-mine-join"
            } else {
                "rally-mine-then"
            };
            for (role, key, list) in [
                (Role::Joiner, join, joiners),
                (Role::Reserve, "rally-mine-reserve", reserves),
            ] {
                for &March { held, .. } in list.iter().filter(|march| is_theirs(march.player)) {
                    let ratio = phase.formation.ratio.to_string();
                    let troops = t!(
                        lang,
                        "rally-mine-troops",
                        ratio = ratio,
                        held = marches::held(lang, held)
                    );
                    let captain = (place == 0 || source.captain.is_some())
                        .then(|| view::captain(orders, source));
                    let lines = vec![
                        t!(
                            lang,
                            key,
                            hero = format::name(lang, held.hero),
                            rally = name
                        ),
                        std::iter::once(troops).chain(captain).join(" · "),
                    ];
                    duties.push(duty(role, Some(held), lines));
                }
            }
        }
    }
    duties
}
