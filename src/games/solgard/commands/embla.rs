//! `/solgard embla` and `/solgard buffs`

use serde::Serialize;

use super::options::{Power, SolgardBuffs, SolgardCreature, SolgardEmbla, SolgardEmblaForm};
use super::saved::{self, Saved};
use super::{explain, setup};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{BuffReport, Embla, Player, Rules, TeamReport};
use crate::games::solgard::format;
use crate::games::solgard::input::Reader;
use crate::util::fingerprint::fingerprint;

#[derive(Serialize)]
struct GuildBuffs {
    buffs: Vec<BuffReport>,
}

pub async fn save_embla(call: &Call, options: SolgardEmbla) -> Result<Reply, Error> {
    save(call, options, None).await
}

pub async fn submit(call: &Call, form: SolgardEmblaForm) -> Result<Reply, Error> {
    let SolgardEmblaForm {
        seen,
        stats,
        buffs,
        member,
    } = form;
    save(
        call,
        SolgardEmbla {
            stats,
            buffs,
            member,
        },
        Some(seen),
    )
    .await
}

fn shown(player: &Player) -> String {
    fingerprint(&(player.embla, &player.buffs))
}

async fn save(call: &Call, options: SolgardEmbla, seen: Option<String>) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let embla = Reader::new(call, &rules, "stats").given(&options.stats, Reader::embla)?;
    let buffs = Reader::new(call, &rules, "buffs").given(&options.buffs, Reader::buffs)?;
    if embla.is_none() && buffs.is_none() {
        let saved = Saved::load(call, options.member.as_deref()).await?;
        return Ok(form(call, &options, &saved.player));
    }
    let change = |player: &mut Player| {
        if seen.is_some_and(|seen| seen != shown(player)) {
            return Err(refusal!(call, "solgard-embla-changed"));
        }
        player.embla = embla.unwrap_or(player.embla);
        if let Some(buffs) = buffs {
            player.buffs = buffs;
        }
        Ok(())
    };
    let saved = Saved::update(call, options.member.as_deref(), change).await?;
    let setup = saved.setup(&rules);
    let team = setup::score(call, &rules, &setup)?;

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
        .data(call, || TeamReport::new(&rules, &setup, &team)))
}

fn form(call: &Call, options: &SolgardEmbla, player: &Player) -> Reply {
    let stats = match player.embla {
        Embla::Stats(stats) => Some(format::packed(&stats.0)),
        Embla::Power(power) => Some(power.to_string()),
        Embla::Unknown | Embla::Final(_) => None,
    };
    let buffs = (!player.buffs.is_empty()).then(|| format::buff_list(call, &player.buffs));
    // A field left empty changes nothing, so saved buffs must be cleared by typing the word for none.
    let buffs_field = Field::new("buffs", t!(call, "solgard-field-buffs"))
        .example(t!(call, "solgard-field-buffs.example"));
    let fields = [
        Field::new("stats", t!(call, "solgard-field-embla"))
            .example(format::HERO_EXAMPLE)
            .value(stats),
        if buffs.is_some() {
            buffs_field.value(buffs)
        } else {
            buffs_field.optional()
        },
    ];
    let request = SolgardEmblaForm {
        seen: shown(player),
        member: options.member.clone(),
        ..SolgardEmblaForm::default()
    };
    Reply::form(Form::new(t!(call, "solgard-embla-stats"), &request, fields))
}

pub async fn guild_buffs(call: &Call, options: SolgardBuffs) -> Result<Reply, Error> {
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
    .text(markup::bold(&format::buff_list(call, &buffs)))
    .text(t!(call, "solgard-buffs-help"))
    .lines(format::chance_note(call, &buffs))
    .button(Button::new(
        t!(call, "solgard-button-power"),
        &Power::of(None),
    ))
    .data(call, || GuildBuffs {
        buffs: BuffReport::list(&buffs),
    }))
}
