//! `/solgard embla` and `/solgard buffs`

use super::creature::SolgardCreature;
use super::power::Power;
use super::read::Reader;
use super::saved::Saved;
use super::setup::Setup;
use super::{complete, explain, saved, words};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Embla, Player, Rules};
use crate::guild::roster::commands::complete::members;

command! { solgard_embla(guild_only) => save_embla, SolgardEmbla {
    stats: Option<String>,
    buffs: Option<String> => complete::buffs,
    member: Option<String> => members,
}}

command! { solgard_buffs(guild_only) => guild_buffs, SolgardBuffs {
    buffs: Option<String> => complete::buffs,
}}

impl SolgardEmbla {
    pub fn of(member: Option<String>) -> Self {
        Self {
            stats: None,
            buffs: None,
            member,
        }
    }
}

async fn save_embla(call: &Call, options: SolgardEmbla) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let embla = Reader::new(call, &rules, "stats").given(&options.stats, Reader::embla)?;
    let buffs = Reader::new(call, &rules, "buffs").given(&options.buffs, Reader::buffs)?;
    if embla.is_none() && buffs.is_none() {
        let saved = Saved::load(call, options.member.as_deref()).await?;
        return Ok(form(call, &options, &saved.player));
    }
    let change = |player: &mut Player| {
        player.embla = embla.unwrap_or(player.embla);
        if let Some(buffs) = buffs {
            player.buffs = buffs;
        }
        Ok(())
    };
    let saved = Saved::update(call, options.member.as_deref(), change).await?;
    let setup = Setup::saved(&rules, &saved);
    let team = setup.score(call, &rules)?;

    let reply = Reply::new(t!(
        call,
        "solgard-embla-saved",
        name = saved.name().unwrap_or_default()
    ))
    .lines((team.power > 0).then(|| {
        markup::bold(&t!(
            call,
            "solgard-power-title",
            power = explain::figure(call, &team)
        ))
    }));
    Ok(explain::team(call, &rules, reply, &setup, &team)
        .button(
            Button::new(
                t!(call, "solgard-button-add"),
                &SolgardCreature::of(None, saved.reference()),
            )
            .primary(),
        )
        .button(Button::new(
            t!(call, "solgard-button-edit"),
            &SolgardEmbla::of(saved.reference()),
        ))
        .data(call, || explain::json(&rules, &setup, &team)))
}

fn form(call: &Call, options: &SolgardEmbla, player: &Player) -> Reply {
    let stats = match player.embla {
        Embla::Stats(stats) => Some(words::packed(&stats.0)),
        Embla::Power(power) => Some(power.to_string()),
        Embla::Unknown | Embla::Final(_) => None,
    };
    let buffs = (!player.buffs.is_empty()).then(|| words::buff_list(call, &player.buffs));
    // A field left empty changes nothing, so saved buffs must be cleared by typing the word for none.
    let buffs_field = Field::new("buffs", t!(call, "solgard-field-buffs"))
        .example(t!(call, "solgard-field-buffs.example"));
    let fields = [
        Field::new("stats", t!(call, "solgard-field-embla"))
            .example(words::HERO_EXAMPLE)
            .value(stats),
        if buffs.is_some() {
            buffs_field.value(buffs)
        } else {
            buffs_field.optional()
        },
    ];
    Reply::form(Form::new(t!(call, "solgard-embla-stats"), options, fields))
}

async fn guild_buffs(call: &Call, options: SolgardBuffs) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    if let Some(typed) = &options.buffs {
        call.require_officer()?;
        let buffs = Reader::new(call, &rules, "buffs").buffs(typed)?;
        call.store()
            .set_solgard_buffs(call.guild()?, &buffs)
            .await?;
    }
    let buffs = saved::guild_buffs(call).await?;
    Ok(Reply::new(t!(
        call,
        if options.buffs.is_some() {
            "solgard-buffs-saved"
        } else {
            "solgard-buffs-title"
        }
    ))
    .text(markup::bold(&words::buff_list(call, &buffs)))
    .text(t!(call, "solgard-buffs-help"))
    .button(Button::new(
        t!(call, "solgard-button-power"),
        &Power::of(None),
    ))
    .data(call, || json!({ "buffs": words::buffs_json(&buffs) })))
}
