//! Every command's options. A button names the command that it leads to by one of these.

use serde::{Deserialize, Serialize};

use super::{
    clash, collection, complete, creature, embla, orders, publish, ranking, targets, whatif,
};
use crate::bot::prelude::*;
use crate::games::solgard::engine::Goal;
use crate::guild::events;
use crate::guild::roster::commands::complete::{members, rosters};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CreatureAction {
    Edit,
    Pick,
    Remove,
}
choices!(CreatureAction { Edit = "edit", Pick = "pick", Remove = "remove" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClashView {
    #[default]
    Enemy,
    Member,
    Backups,
}
choices!(ClashView { Enemy = "enemy", Member = "member", Backups = "backups" });
choices!(Goal { Safest = "safest", Closest = "closest" });

command! { power() => super::power::team_power, #[derive(Default)] Power {
    embla: Option<String>,
    buffs: Option<String> => complete::buffs,
    red: Option<String> => complete::red,
    yellow: Option<String> => complete::yellow,
    green: Option<String> => complete::green,
    purple: Option<String> => complete::purple,
    member: Option<String> => members,
    final_stats: Option<String>,
    game_power: Option<String>,
    save: Option<bool>,
}}

command! { solgard_embla(guild_only) => embla::save_embla, #[derive(Default)] SolgardEmbla {
    stats: Option<String>,
    buffs: Option<String> => complete::buffs,
    member: Option<String> => members,
}}

command! { solgard_buffs(guild_only) => embla::guild_buffs, SolgardBuffs {
    buffs: Option<String> => complete::buffs,
}}

command! { solgard_creature() => creature::creature, #[derive(Default)] SolgardCreature {
    name: Option<String> => complete::creatures,
    displayed: Option<String>,
    contribution: Option<String>,
    stats: Option<String>,
    colour: Option<String> => complete::colours,
    abilities: Option<String>,
    attack: Option<String>,
    spell: Option<String>,
    save: Option<bool>,
    action: Option<CreatureAction>,
    member: Option<String> => members,
}}

command! { solgard_list(guild_only) => collection::list, SolgardList {
    member: Option<String> => members,
}}

command! { solgard_best(guild_only) => collection::best, SolgardBest {
    without: Option<String> => complete::saved_creatures,
    member: Option<String> => members,
    save: Option<bool>,
}}

command! { solgard_whatif() => whatif::whatif, #[derive(Default)] SolgardWhatif {
    change: Option<String> => complete::changes,
    creature: Option<String> => complete::saved_creatures,
    member: Option<String> => members,
    embla: Option<String>,
    buffs: Option<String> => complete::buffs,
    red: Option<String> => complete::red,
    yellow: Option<String> => complete::yellow,
    green: Option<String> => complete::green,
    purple: Option<String> => complete::purple,
}}

command! { solgard_ranking(guild_only) => ranking::ranking, SolgardRanking {
    roster: Option<String> => rosters,
}}

command! { solgard_teams(guild_only) => ranking::teams, SolgardTeams {
    powers: Option<String>,
    member: Option<String> => members,
}}

command! { solgard_clash(guild_only) => clash::plan, #[derive(Default)] SolgardClash {
    #[max_length = 4000] defences: Option<String>,
    #[max_length = 1000] skip: Option<String>,
    #[min = 1] #[max = 20] attacks: Option<u8>,
    estimate: Option<bool>,
    view: Option<ClashView>,
    roster: Option<String> => rosters,
    goal: Option<Goal>,
    save: Option<bool>,
}}

command! { solgard_targets(guild_only, ephemeral) => targets::show, SolgardTargets {
    member: Option<String> => members,
}}

command! { solgard_publish(required_permissions = "MANAGE_GUILD") => publish::publish, SolgardPublish {
    event: String => events::complete,
}}

// The rest are reached by buttons and forms. `seen` is the fingerprint of what one showed, and `clash` a saved plan's id.

command! { solgard_embla_form(guild_only, hide_in_help) => embla::submit, #[derive(Default)] SolgardEmblaForm {
    seen: String,
    stats: Option<String>,
    buffs: Option<String>,
    member: Option<String>,
}}

command! { solgard_creature_form(hide_in_help) => creature::submit, #[derive(Default)] SolgardCreatureForm {
    seen: String,
    name: Option<String>,
    displayed: Option<String>,
    contribution: Option<String>,
    stats: Option<String>,
    colour: Option<String>,
    abilities: Option<String>,
    attack: Option<String>,
    spell: Option<String>,
    save: Option<bool>,
    member: Option<String>,
}}

command! { solgard_clash_save(required_permissions = "MANAGE_GUILD", hide_in_help) => clash::save, SolgardClashSave {
    seen: String,
    #[max_length = 4000] defences: Option<String>,
    #[max_length = 1000] skip: Option<String>,
    #[min = 1] #[max = 20] attacks: Option<u8>,
    estimate: Option<bool>,
    roster: Option<String>,
    goal: Option<Goal>,
}}

command! { solgard_orders(guild_only, hide_in_help) => orders::show, SolgardOrders {
    clash: String,
    view: Option<ClashView>,
}}

// A post in an event's channel: the orders, or with `defence` the call to attack it again.
command! { solgard_post(guild_only, hide_in_help) => publish::post, SolgardPost {
    clash: String,
    defence: Option<u32>,
}}

// With no `won`, it takes the result back.
command! { solgard_fight(guild_only, ephemeral, hide_in_help) => targets::report, SolgardFight {
    clash: String,
    team: u32,
    defence: u32,
    won: Option<bool>,
}}

shared_options!(Power <=> SolgardWhatif: member, embla, buffs, red, yellow, green, purple);

impl Power {
    pub fn of(member: Option<String>) -> Self {
        Self {
            member,
            ..Self::default()
        }
    }
}

impl SolgardEmbla {
    pub fn of(member: Option<String>) -> Self {
        Self {
            member,
            ..Self::default()
        }
    }
}

impl SolgardCreature {
    pub fn of(name: Option<String>, member: Option<String>) -> Self {
        Self {
            name,
            member,
            ..Self::default()
        }
    }
}
