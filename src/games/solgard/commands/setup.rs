//! A team put together from what was typed and what is saved.

use super::saved::{self, Saved};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Colour, Creature, Embla, Fighter, Rules, Setup, Team, TeamError, same_name,
};
use crate::games::solgard::format;
use crate::games::solgard::input::Reader;

/// The options that describe a team.
pub struct Typed<'a> {
    pub embla: &'a Option<String>,
    pub final_stats: &'a Option<String>,
    pub buffs: &'a Option<String>,
    /// In the order of the colours.
    pub slots: [&'a Option<String>; 4],
}

/// Typed buffs replace all saved ones. Once Embla or a creature is typed, the lineup is only what is typed.
pub fn read(call: &Call, rules: &Rules, saved: &Saved, typed: &Typed<'_>) -> Result<Setup, Error> {
    let field = |name| Reader::new(call, rules, name);
    let mut setup = saved.setup(rules);
    let embla = field("embla").given(typed.embla, Reader::embla)?;
    let final_stats = field("final_stats").given(typed.final_stats, Reader::hero_stats)?;
    if embla.is_some() && final_stats.is_some() {
        return Err(refusal!(call, "solgard-embla-twice"));
    }
    setup.embla = embla
        .or(final_stats.map(Embla::Final))
        .unwrap_or(setup.embla);
    if let Some(buffs) = field("buffs").given(typed.buffs, Reader::buffs)? {
        if !buffs.is_empty() && matches!(setup.embla, Embla::Power(_) | Embla::Final(_)) {
            call.remark(t!(call, "solgard-buffs-ignored"));
        }
        (setup.guild_buffs, setup.other_buffs) = (Vec::new(), buffs);
    }

    if embla.is_some() || typed.slots.iter().any(|slot| slot.is_some()) {
        setup.lineup.clear();
    }
    for (colour, text) in Colour::ALL.into_iter().zip(typed.slots) {
        let Some(text) = text else { continue };
        let reader = field(colour.id());
        let creature = slot_creature(reader, saved, text)?;
        if setup
            .lineup
            .iter()
            .any(|fighter| same_name(&fighter.creature.name, &creature.name))
        {
            return Err(reader.refuse(t!(call, "solgard-creature-twice", name = &creature.name)));
        }
        if let Some(own) = creature.colour.filter(|&own| own != colour) {
            return Err(reader.refuse(t!(
                call,
                "solgard-other-colour",
                name = &creature.name,
                colour = format::word(call, own.id())
            )));
        }
        let name = if creature.name.is_empty() {
            format::word(call, colour.id())
        } else {
            creature.name
        };
        setup.lineup.push(fighter(
            reader,
            Creature {
                name,
                colour: Some(colour),
                ..creature
            },
        )?);
    }
    if setup.embla == Embla::Unknown && setup.lineup.is_empty() {
        return Err(refusal!(call, "solgard-no-team"));
    }
    Ok(setup)
}

pub fn score(call: &Call, rules: &Rules, setup: &Setup) -> Result<Team, Error> {
    setup.score(rules).map_err(|error| {
        Reader::new(call, rules, "final_stats").refuse(match error {
            TeamError::ContributionNeeded(at) => t!(
                call,
                "solgard-contribution-needed",
                name = &setup.lineup[at].creature.name
            ),
            TeamError::FinalBelowContributions(stat) => t!(
                call,
                "solgard-final-too-low",
                stat = format::word(call, stat.id())
            ),
        })
    })
}

pub fn fighter(reader: Reader<'_>, creature: Creature) -> Result<Fighter, Error> {
    let (name, breakdown) = (creature.name.clone(), reader.breakdown(&creature)?);
    Fighter::new(creature, breakdown)
        .ok_or_else(|| reader.refuse(t!(reader.call, "solgard-power-unknown", name = name)))
}

/// A name alone means a saved creature. Numbers are taken as they are, and never mixed with saved ones.
fn slot_creature(reader: Reader<'_>, saved: &Saved, text: &str) -> Result<Creature, Error> {
    if let Some(creature) = saved::creature(&saved.player, text) {
        return Ok(creature.clone());
    }
    let typed = reader.creature(text)?;
    if typed.displayed.is_some() {
        return Ok(typed);
    }
    saved::resolve(reader.call, &saved.player, &typed.name)
        .cloned()
        .map_err(|error| reader.refuse(error.to_string()))
}
