//! Claims on members, and `/roster claims`, where an officer approves many at once.
//!
//! Anyone could claim any entry and then erase it, so a link always takes an officer.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::history::undo_button;
use super::writing;
use crate::bot::prelude::*;
use crate::guild::roster::store::{Action, Claim, Member, MemberId};
use crate::util::clock;

/// Two pickers' worth, if their lines fit in one message.
const MAX_SHOWN: usize = 2 * MAX_CHOICES;
const MAX_LIST_LENGTH: usize = 3_200;

command! { roster_claims(required_permissions = "MANAGE_GUILD") => review, RosterClaims {} }

command! { roster_approve(required_permissions = "MANAGE_GUILD", hide_in_help) => approve, RosterApprove {
    #[max_length = 1000] claims: String,
}}

command! { roster_decline(required_permissions = "MANAGE_GUILD", hide_in_help) => decline, RosterDecline {
    #[min = 1] #[max = 2000000000] claim: Option<i64>,
}}

pub enum Claimed {
    /// The caller is an officer, or was linked already.
    Linked(Member),
    Waiting(Member),
}

#[derive(Serialize)]
struct Listed {
    #[serde(skip)]
    id: i64,
    user: String,
    member: String,
    /// Someone else claims the same member.
    contested: bool,
    #[serde(skip)]
    line: String,
}

#[derive(Default, Serialize)]
struct Review {
    claims: Vec<Listed>,
    linked: Vec<String>,
    change: Option<i64>,
}

/// Records that the caller says they are this member.
pub async fn claim(call: &Call, member: MemberId) -> Result<Claimed, Error> {
    let (user, gone) = (call.caller.user, || refusal!(call, "roster-member-gone"));
    let mut edit = writing::begin(call).await?;
    let member = edit.member(member).await?.ok_or_else(gone)?;
    match member.user {
        Some(linked) if linked == user => Ok(Claimed::Linked(member.clone())),
        Some(_) => Err(refusal!(call, "me-linked-to-another", name = &member.name)),
        None if call.is_officer() => {
            member.user = Some(user);
            let member = member.clone();
            writing::commit(call, edit, Action::Link).await?;
            Ok(Claimed::Linked(member))
        }
        None => {
            let member = member.clone();
            edit.add_claim(member.id, user, clock::now()).await?;
            edit.finish().await?;
            Ok(Claimed::Waiting(member))
        }
    }
}

pub fn review_button(call: &Call) -> Button {
    Button::new(t!(call, "claims-button-review"), &RosterClaims {})
}

async fn review(call: &Call, _: RosterClaims) -> Result<Reply, Error> {
    let reply = Reply::new(t!(call, "claims-title"));
    with_claims(call, reply, Review::default()).await
}

/// Approves exactly the claims that were shown, and only those that still wait unopposed.
async fn approve(call: &Call, options: RosterApprove) -> Result<Reply, Error> {
    let shown: HashSet<i64> = (options.claims.split(','))
        .filter_map(|id| id.parse().ok())
        .collect();
    let directory = call.store().directory(call.guild()?).await?;
    let rosters: HashMap<_, _> = (directory.iter())
        .map(|member| (member.id, member.roster))
        .collect();
    let mut edit = writing::begin(call).await?;
    let claims = edit.claims().await?;
    let rivals = claims.iter().counts_by(|claim| claim.member);
    let mut linked = Vec::new();
    for claim in &claims {
        if shown.contains(&claim.id)
            && rivals[&claim.member] == 1
            && let Some(&roster) = rosters.get(&claim.member)
        {
            edit.load(roster).await?;
            if let Some(member) = edit.members.get_mut(&claim.member) {
                member.user = Some(claim.user);
                linked.push(member.name.clone());
            }
        }
    }
    let change = writing::commit(call, edit, Action::Link).await?;
    let skipped = shown.len() - linked.len();
    let reply = Reply::new(t!(call, "claims-title"))
        .text(t!(call, "claims-approved", count = linked.len()))
        .lines((skipped > 0).then(|| t!(call, "claims-skipped", count = skipped)));
    let review = Review {
        linked,
        change,
        ..Review::default()
    };
    let reply = with_claims(call, reply, review).await?;
    Ok(reply.buttons(undo_button(call, change)))
}

async fn decline(call: &Call, options: RosterDecline) -> Result<Reply, Error> {
    if let Some(claim) = options.claim {
        let mut edit = writing::begin(call).await?;
        edit.remove_claim(claim).await?;
        edit.finish().await?;
    }
    review(call, RosterClaims {}).await
}

async fn waiting(call: &Call) -> Result<Vec<Listed>, Error> {
    let (store, guild) = (call.store(), call.guild()?);
    let (claims, directory) = (store.claims(guild).await?, store.directory(guild).await?);
    let members: HashMap<_, _> = directory.iter().map(|member| (member.id, member)).collect();
    let rivals = claims.iter().counts_by(|claim| claim.member);
    let listed = |(at, claim): (usize, &Claim)| {
        let (member, contested) = (members.get(&claim.member)?, rivals[&claim.member] > 1);
        let key = if contested {
            "claims-line-contested"
        } else {
            "claims-line"
        };
        let user = markup::user_mention(claim.user);
        Some(Listed {
            id: claim.id,
            user: claim.user.to_string(),
            member: member.name.clone(),
            contested,
            line: t!(call, key, number = at + 1, user = user, name = &member.name),
        })
    };
    Ok(claims.iter().enumerate().filter_map(listed).collect())
}

async fn with_claims(call: &Call, mut reply: Reply, mut review: Review) -> Result<Reply, Error> {
    review.claims = waiting(call).await?;
    let mut used = 0;
    let fits = |claim: &&Listed| {
        used += markup::length(&markup::markdown(&claim.line)) + 1;
        used <= MAX_LIST_LENGTH
    };
    let shown = review.claims.iter().take(MAX_SHOWN).take_while(fits);
    let shown = shown.collect_vec();
    let later = review.claims.len() - shown.len();
    reply = match shown[..] {
        [] => reply.text(t!(call, "claims-none")),
        _ => reply
            .text(t!(call, "claims-count", count = review.claims.len()))
            .lines(shown.iter().map(|claim| claim.line.clone()))
            .notes((later > 0).then(|| t!(call, "claims-later", count = later)))
            .note(t!(call, "claims-warning")),
    };
    let choices = (1..).zip(&shown).map(|(number, claim): (usize, _)| {
        Suggestion::new(format!("{number} · {}", claim.member), claim.id.to_string())
    });
    for choices in choices.collect_vec().chunks(MAX_CHOICES) {
        let (prompt, options) = (t!(call, "claims-decline"), RosterDecline { claim: None });
        reply = reply.select(Select::new(prompt, &options, "claim", choices.to_vec()));
    }
    let unopposed = shown.iter().filter(|claim| !claim.contested);
    let ids = unopposed.map(|claim| claim.id).collect_vec();
    let approve = (!ids.is_empty()).then(|| {
        let label = t!(call, "claims-button-approve", count = ids.len());
        let claims = ids.iter().join(",");
        Button::new(label, &RosterApprove { claims }).primary()
    });
    Ok(reply.buttons(approve).data(call, || review))
}
