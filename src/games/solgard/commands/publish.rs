//! `/solgard publish`: the saved plan, in an event's channel.

use itertools::Itertools;
use serde::Serialize;

use super::options::{SolgardPost, SolgardPublish, SolgardTargets};
use super::orders;
use crate::bot::prelude::*;
use crate::bot::reply::Ping;
use crate::games::solgard::engine::Clash;
use crate::games::solgard::format;
use crate::games::solgard::store::SavedClash;
use crate::guild::events::{self, Post};
use crate::guild::roster::store::Member;

const MAX_NAMED: usize = 20;

#[derive(Serialize)]
struct Published<'a> {
    event: &'a str,
    posted: bool,
    /// Members with an attack whom no ping reaches.
    unlinked: Vec<&'a str>,
}

pub async fn publish(call: &Call, options: SolgardPublish) -> Result<Reply, Error> {
    let event = events::upcoming(call, &options.event).await?;
    events::require_channel(call, &event)?;
    let members = call.store().directory(call.guild()?).await?;
    let publish = |stored: Option<SavedClash>| -> Result<SavedClash, Error> {
        let saved = orders::named(call, stored, &members)?;
        let request = SolgardPost {
            clash: saved.id.clone(),
            defence: None,
        };
        let post = Post::message(format!("clash-{}", saved.id), &request);
        Ok(SavedClash {
            event: Some(event.id),
            post: Some(post),
            ..saved
        })
    };
    let saved = call
        .store()
        .change_solgard_clash(call.guild()?, publish)
        .await??;

    let posted = event.channel.is_some();
    let unlinked = (attackers(&saved.clash, &members, None)
        .into_iter()
        .filter(|member| member.user.is_none()))
    .map(|member| member.name.as_str())
    .collect_vec();
    let names = call.lang.list(unlinked.iter().take(MAX_NAMED));
    Ok(
        Reply::new(t!(call, "solgard-published", event = &event.name))
            .text(t!(
                call,
                if posted {
                    "solgard-published-posted"
                } else {
                    "solgard-published-no-channel"
                }
            ))
            .lines((!unlinked.is_empty()).then(|| {
                t!(
                    call,
                    "solgard-published-unlinked",
                    count = unlinked.len(),
                    names = &names
                )
            }))
            .data(call, || Published {
                event: &event.name,
                posted,
                unlinked,
            }),
    )
}

pub async fn post(call: &Call, options: SolgardPost) -> Result<Reply, Error> {
    let members = call.store().directory(call.guild()?).await?;
    let stored = call.store().solgard_clash(call.guild()?).await?;
    let saved = orders::named(call, stored, &members)?;
    let (clash, defence) = (
        &saved.clash,
        options.defence.map(|defence| defence as usize),
    );
    let targets = Button::new(
        t!(call, "solgard-button-targets"),
        &SolgardTargets { member: None },
    )
    .primary();
    if saved.id != options.clash {
        return Ok(Reply::new(t!(call, "solgard-post-replaced")).button(targets));
    }
    let (reply, text) = match defence {
        None => (
            orders::saved(call, &saved, Default::default()),
            t!(call, "solgard-post-ping"),
        ),
        Some(defence) => {
            let team =
                (clash.attacker(defence)).ok_or_else(|| refusal!(call, "solgard-fight-moved"))?;
            let text = t!(
                call,
                "solgard-post-again",
                defence = format::defence(call.lang, &clash.defences[defence]),
                team = format::attack_team(&clash.teams[team])
            );
            (Reply::new(&text).button(targets), text)
        }
    };
    let users = (attackers(clash, &members, defence).into_iter())
        .filter_map(|member| member.user)
        .unique()
        .collect();
    Ok(reply.ping(Ping {
        text,
        users,
        role: None,
    }))
}

/// The members who have an attack to make, on this defence or on any.
fn attackers<'m>(clash: &Clash, members: &'m [Member], on: Option<usize>) -> Vec<&'m Member> {
    let attacks = clash
        .attacks()
        .filter(|&(_, defence)| on.is_none_or(|on| on == defence));
    let ids = attacks
        .map(|(team, _)| clash.teams[team].member)
        .collect_vec();
    members
        .iter()
        .filter(|member| ids.contains(&member.id))
        .collect()
}
