//! `/rally mine`: what do I send?

use itertools::Itertools;
use serde::Serialize;

use super::absent::MarkAbsent;
use super::formations::{captain_line, describe};
use super::orders::Orders;
use crate::bot::prelude::*;
use crate::games::wos::commands::marches;
use crate::games::wos::engine::rally::Held;
use crate::games::wos::format;
use crate::games::wos::pack::Wos;
use crate::guild::roster::commands as roster;
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;

/// More accounts might not fit a message. `member:` reaches any other.
const MOST_ACCOUNTS: usize = 8;

command! { rally_mine(guild_only, ephemeral) => show, MyOrders {
    member: Option<String> => roster::complete::members,
}}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Captain,
    Joiner,
    Reserve,
}

struct Duty<'a> {
    /// An index into the orders' rallies.
    rally: usize,
    role: Role,
    held: Option<Held<'a>>,
}

async fn show(call: &Call, options: MyOrders) -> Result<Reply, Error> {
    let (lang, pack) = (call.lang, call.pack::<Wos>()?);
    let accounts = match &options.member {
        Some(typed) => vec![access::member(call, None, typed).await?],
        None => access::accounts(call).await?,
    };
    if accounts.is_empty() {
        return Err(refusal!(call, "rally-not-linked"));
    }
    let mut reply = Reply::new(t!(call, "rally-mine-title"));
    let (mut data, mut estimated) = (Vec::new(), false);
    for roster in call.store().rosters(call.guild()?).await? {
        let own = accounts
            .iter()
            .filter(|account| account.roster == roster.id)
            .collect_vec();
        if own.is_empty() {
            continue;
        }
        let Some(plan) = call.store().plan(call.guild()?, roster.id).await? else {
            continue;
        };
        let members = access::members(call, &roster).await?;
        let orders = Orders::new(&pack, &plan, &members);
        for account in own.into_iter().take(MOST_ACCOUNTS - data.len()) {
            let (duties, absent) = (duties(&orders, account), plan.absent.contains(&account.id));
            reply = reply.heading(marches::short(&account.name));
            for duty in &duties {
                reply = explain(lang, &orders, duty, reply);
            }
            reply = reply
                .lines(duties.is_empty().then(|| {
                    t!(
                        lang,
                        if absent {
                            "rally-mine-absent"
                        } else {
                            "rally-mine-free"
                        }
                    )
                }))
                .note(t!(
                    lang,
                    "rally-mine-plan",
                    roster = &roster.name,
                    moment = markup::moment(plan.made_at)
                ))
                .notes(plan.stale.then(|| t!(lang, "rally-stale")));
            if accounts.len() == 1 && account.user == Some(call.caller.user) {
                let toggle = MarkAbsent {
                    member: access::reference(account),
                    back: Some(absent),
                    roster: None,
                };
                reply = reply.button(Button::new(
                    t!(
                        lang,
                        if absent {
                            "rally-button-back"
                        } else {
                            "rally-button-absent"
                        }
                    ),
                    &toggle,
                ));
            }
            estimated |= duties
                .iter()
                .any(|duty| duty.held.is_some_and(|held| held.estimated));
            let duty = |duty: &Duty| {
                json!({
                    "rally": orders.marching[duty.rally].name, "role": duty.role, "hero": duty.held.map(|held| held.hero),
                    "level": duty.held.map(|held| held.level), "estimated": duty.held.map(|held| held.estimated),
                })
            };
            data.push(json!({
                "member": account.name, "roster": roster.name, "absent": absent,
                "marches": duties.iter().map(duty).collect_vec(),
            }));
        }
    }
    if data.is_empty() {
        return Err(refusal!(call, "rally-no-plan"));
    }
    Ok(reply
        .notes(estimated.then(|| t!(call, "rally-mine-estimated")))
        .data(call, || json!({ "accounts": data })))
}

fn duties<'a>(orders: &Orders<'a>, member: &Member) -> Vec<Duty<'a>> {
    let is_theirs = |player: usize| orders.members[player].id == member.id;
    let mut duties = Vec::new();
    for (rally, team) in orders.teams.iter().enumerate() {
        if orders.muster.rallies[rally].captain.is_some_and(is_theirs) {
            duties.push(Duty {
                rally,
                role: Role::Captain,
                held: None,
            });
        }
        for (role, marches) in [
            (Role::Joiner, &team.joiners),
            (Role::Reserve, &team.reserves),
        ] {
            let theirs = marches.iter().filter(|march| is_theirs(march.player));
            duties.extend(theirs.map(|march| Duty {
                rally,
                role,
                held: Some(march.held),
            }));
        }
    }
    duties
}

fn explain(lang: Lang, orders: &Orders, duty: &Duty, reply: Reply) -> Reply {
    let rally = orders.marching[duty.rally];
    let Some(held) = duty.held else {
        let formation = describe(lang, orders.pack, &rally.setup);
        return reply.text(t!(
            lang,
            "rally-mine-lead",
            rally = &rally.name,
            formation = formation
        ));
    };
    let key = if duty.role == Role::Reserve {
        "rally-mine-reserve"
    } else {
        "rally-mine-join"
    };
    let ratio = orders.muster.rallies[duty.rally]
        .formation
        .ratio
        .to_string();
    let troops = t!(
        lang,
        "rally-mine-troops",
        ratio = ratio,
        held = marches::held(lang, held)
    );
    reply
        .text(t!(
            lang,
            key,
            hero = format::name(lang, held.hero),
            rally = &rally.name
        ))
        .text(format!("{troops} · {}", captain_line(lang, rally)))
}
