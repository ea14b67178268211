//! `/power`

use serde::Serialize;

use super::explain;
use super::options::{Power, SolgardEmbla, SolgardWhatif};
use super::saved::{self, Saved};
use super::setup::{self, Typed};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Creature, Embla, Fighter, Player, Rules, Setup, Team, TeamReport,
};
use crate::games::solgard::format;
use crate::games::solgard::input::Reader;

#[derive(Serialize)]
struct Compared<'a> {
    #[serde(flatten)]
    team: TeamReport<'a>,
    game_power: Option<u64>,
    game_gap: Option<i64>,
}

impl Power {
    fn typed(&self) -> Typed<'_> {
        Typed {
            embla: &self.embla,
            final_stats: &self.final_stats,
            buffs: &self.buffs,
            slots: [&self.red, &self.yellow, &self.green, &self.purple],
        }
    }

    fn has_typed_team(&self) -> bool {
        let typed = self.typed();
        typed
            .slots
            .into_iter()
            .chain([typed.embla, typed.final_stats, typed.buffs])
            .any(Option::is_some)
    }
}

pub async fn team_power(call: &Call, mut options: Power) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let game_power =
        Reader::new(call, &rules, "game_power").given(&options.game_power, Reader::team_power)?;
    let mut saved = Saved::load(call, options.member.as_deref()).await?;
    let mut setup = setup::read(call, &rules, &saved, &options.typed())?;
    if options.save == Some(true) {
        saved = save(call, &rules, &options, &saved, &setup).await?;
        setup = saved.setup(&rules);
        options = Power::of(saved.reference());
        call.remark(t!(call, "solgard-team-saved"));
    }
    let team = setup::score(call, &rules, &setup)?;

    let owner = saved
        .name()
        .filter(|_| !options.has_typed_team() || options.member.is_some());
    let reply = Reply::new(t!(
        call,
        "solgard-power-title",
        power = explain::figure(call, &team)
    ))
    .lines(owner.map(|name| t!(call, "solgard-team-of", name = name)))
    .lines(game_power.map(|power| against_game(call, &team, power)));
    let buttons = buttons(call, options, &saved, &team);
    Ok(explain::team(call, &rules, reply, &setup, &team)
        .buttons(buttons)
        .data(call, || Compared {
            team: TeamReport::new(&rules, &setup, &team),
            game_power,
            game_gap: game_power.map(|power| power.cast_signed() - team.power.cast_signed()),
        }))
}

fn against_game(call: &Call, team: &Team, game_power: u64) -> String {
    let gap = game_power.cast_signed() - team.power.cast_signed();
    let key = match gap {
        0 => "solgard-game-agrees",
        1.. if !team.exact => "solgard-game-above-bound",
        _ => "solgard-game-differs",
    };
    t!(
        call,
        key,
        power = call.lang.integer(game_power),
        gap = format::signed(call.lang, gap)
    )
}

fn buttons(call: &Call, options: Power, saved: &Saved, team: &Team) -> Vec<Button> {
    let mut buttons = Vec::new();
    if options.has_typed_team() {
        if call.caller.guild.is_some() && options.final_stats.is_none() && options.member.is_none()
        {
            buttons.push(
                Button::new(
                    t!(call, "solgard-button-save"),
                    &Power {
                        save: Some(true),
                        ..options.clone()
                    },
                )
                .primary(),
            );
        }
    } else if team.sheet.is_none() {
        buttons.push(
            Button::new(
                t!(call, "solgard-button-embla"),
                &SolgardEmbla::of(saved.reference()),
            )
            .primary(),
        );
    }
    if team.sheet.is_some() {
        let whatif = SolgardWhatif {
            member: saved.reference(),
            ..SolgardWhatif::from(&options)
        };
        buttons.push(Button::new(t!(call, "solgard-button-whatif"), &whatif));
    }
    buttons
}

async fn save(
    call: &Call,
    rules: &Rules,
    options: &Power,
    saved: &Saved,
    setup: &Setup,
) -> Result<Saved, Error> {
    if matches!(setup.embla, Embla::Final(_)) {
        return Err(refusal!(call, "solgard-final-not-saved"));
    }
    let own_buffs = setup.buffs_beyond(&saved.guild_buffs);
    let change = |player: &mut Player| {
        (player.embla, player.buffs) = (setup.embla, own_buffs);
        let mut lineup = setup.lineup.clone();
        for Fighter { creature, .. } in &mut lineup {
            if let Some(old) = saved::creature(player, &creature.name) {
                let merged = old.clone().updated(rules, creature.clone());
                let typed = Creature {
                    name: old.name.clone(),
                    ..creature.clone()
                };
                *creature = if merged.breakdown(rules).is_ok() {
                    merged
                } else {
                    typed
                };
            }
            saved::keep(call, rules, player, creature.clone())?;
        }
        if !lineup.is_empty() {
            player.field(&lineup);
        }
        Ok(())
    };
    Saved::update(call, options.member.as_deref(), change).await
}
