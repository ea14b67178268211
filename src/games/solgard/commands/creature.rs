//! `/solgard creature`

use serde::Serialize;

use super::options::{CreatureAction, Power, SolgardCreature, SolgardCreatureForm, SolgardList};
use super::saved::{self, Saved};
use super::{breakdown, setup};
use crate::bot::prelude::*;
use crate::games::solgard::engine::{
    Ability, Colour, Creature, CreatureReport, Player, Rules, same_name,
};
use crate::games::solgard::format;
use crate::games::solgard::input::{COLOURS, Reader};
use crate::util::fingerprint::fingerprint;
use crate::util::names::{Found, Index};

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    creature: CreatureReport<'a>,
    saved: bool,
    formula_date: &'a str,
}

#[derive(Serialize)]
struct Removed<'a> {
    removed: &'a str,
}

impl SolgardCreature {
    fn has_numbers(&self) -> bool {
        [
            &self.displayed,
            &self.contribution,
            &self.stats,
            &self.abilities,
            &self.attack,
            &self.spell,
        ]
        .into_iter()
        .any(Option::is_some)
    }
}

pub async fn creature(call: &Call, options: SolgardCreature) -> Result<Reply, Error> {
    answer(call, options, None).await
}

pub async fn submit(call: &Call, form: SolgardCreatureForm) -> Result<Reply, Error> {
    let options = SolgardCreature {
        name: form.name,
        displayed: form.displayed,
        contribution: form.contribution,
        stats: form.stats,
        colour: form.colour,
        abilities: form.abilities,
        attack: form.attack,
        spell: form.spell,
        save: form.save,
        action: None,
        member: form.member,
    };
    answer(call, options, Some(form.seen)).await
}

async fn answer(
    call: &Call,
    options: SolgardCreature,
    seen: Option<String>,
) -> Result<Reply, Error> {
    let rules = call.pack::<Rules>()?;
    let member = options.member.as_deref();
    let mut saved = Saved::load(call, member).await?;
    let Some(name) = Reader::new(call, &rules, "name").given(&options.name, Reader::name)? else {
        return Ok(form(call, &rules, options, None));
    };
    let old = saved::creature(&saved.player, &name).cloned();
    match options.action {
        Some(CreatureAction::Remove) => return remove(call, &rules, member, &name).await,
        Some(CreatureAction::Edit) => return Ok(form(call, &rules, options, old.as_ref())),
        None if old.is_none() && !options.has_numbers() => {
            return Ok(form(call, &rules, options, None));
        }
        _ => {}
    }

    let typed = read(call, &rules, &options, name)?;
    let picks = options.action == Some(CreatureAction::Pick);
    let changes = picks || options.has_numbers() || typed.colour.is_some();
    let saves = changes && options.save.unwrap_or(call.caller.guild.is_some());
    let reader = Reader::new(call, &rules, "displayed");
    let mut creature = merge(&rules, &saved.player, typed.clone());
    if saves {
        let change = |player: &mut Player| {
            if seen.is_some_and(|seen| player.creatures.iter().all(|own| fingerprint(own) != seen))
            {
                return Err(refusal!(
                    call,
                    "solgard-creature-changed",
                    name = &typed.name
                ));
            }
            creature = merge(&rules, player, typed);
            reader.breakdown(&creature)?;
            saved::keep(call, &rules, player, creature.clone())?;
            if picks {
                setup::fighter(reader, creature.clone())?;
                let colour = creature
                    .colour
                    .ok_or_else(|| refusal!(call, "solgard-colour-needed"))?;
                player.lineup.insert(colour, creature.name.clone());
            }
            Ok(())
        };
        saved = Saved::update(call, member, change).await?;
    }
    let parts = reader.breakdown(&creature)?;

    let moved = old.as_ref().and_then(|old| old.displayed).filter(|&was| {
        options.displayed.is_none() && creature.displayed.is_some_and(|now| now != was)
    });
    let mut reply = breakdown::reply(call, &rules, &creature, &parts)
        .notes(moved.map(|was| {
            t!(
                call,
                "solgard-displayed-moved",
                was = call.lang.integer(was)
            )
        }))
        .notes(
            likely_name(&rules, &saved.player, &creature.name)
                .filter(|_| old.is_none())
                .map(|name| t!(call, "solgard-similar-name", name = name)),
        );
    if saves || !changes {
        reply = with_controls(
            call,
            reply,
            &saved,
            &creature,
            parts.displayed_power.or(parts.lineup_power).is_some(),
        );
    }
    Ok(reply.data(call, || Shown {
        creature: CreatureReport::new(&rules, &creature, &parts),
        saved: saves || !changes,
        formula_date: &rules.formula_date,
    }))
}

fn read(
    call: &Call,
    rules: &Rules,
    options: &SolgardCreature,
    name: String,
) -> Result<Creature, Error> {
    let field = |name| Reader::new(call, rules, name);
    let known = rules.abilities.iter().find(|known| known.creature == name);
    let total = field("abilities").given(&options.abilities, Reader::power)?;
    let attack = field("attack").given(&options.attack, |reader, text| {
        reader.ability(text, known.map(|known| known.attack))
    })?;
    let spell = field("spell").given(&options.spell, |reader, text| {
        reader.ability(text, known.map(|known| known.spell))
    })?;
    let abilities = match (total, attack, spell) {
        (total, None, None) => total.map(Ability::Total).into_iter().collect(),
        (None, Some(attack), Some(spell)) => vec![attack, spell],
        _ => return Err(refusal!(call, "solgard-abilities-either")),
    };
    let colour =
        field("colour").given(&options.colour, |reader, text| match COLOURS.find(text) {
            Found::Exact(colours) | Found::Corrected(colours) => Ok(colours[0]),
            Found::Doubtful(_) => {
                Err(reader.refuse(t!(call, "solgard-unknown-colour", typed = quote(text))))
            }
        })?;
    Ok(Creature {
        name,
        colour,
        displayed: field("displayed").given(&options.displayed, Reader::power)?,
        contribution: field("contribution").given(&options.contribution, Reader::hero_stats)?,
        stats: field("stats").given(&options.stats, Reader::creature_stats)?,
        abilities,
    })
}

fn merge(rules: &Rules, player: &Player, typed: Creature) -> Creature {
    let blank = || Creature {
        name: typed.name.clone(),
        colour: known_colour(rules, &typed.name),
        ..Creature::default()
    };
    saved::creature(player, &typed.name)
        .cloned()
        .unwrap_or_else(blank)
        .updated(rules, typed)
}

fn known_colour(rules: &Rules, name: &str) -> Option<Colour> {
    rules
        .creatures
        .iter()
        .find(|known| same_name(&known.name, name))?
        .colour
}

/// A known or saved name of which this new one may be a slip. Any name is allowed, so it is never corrected.
fn likely_name<'a>(rules: &'a Rules, player: &'a Player, name: &str) -> Option<&'a str> {
    let saved = player
        .creatures
        .iter()
        .map(|creature| creature.name.as_str())
        .filter(|&other| other != name);
    let names = saved.chain(rules.creatures.iter().map(|known| known.name.as_str()));
    match Index::new(names.map(|name| (name, name))).find(name) {
        Found::Corrected(names) => names.first().copied(),
        Found::Exact(_) | Found::Doubtful(_) => None,
    }
}

fn with_controls(
    call: &Call,
    mut reply: Reply,
    saved: &Saved,
    creature: &Creature,
    has_power: bool,
) -> Reply {
    let this = SolgardCreature::of(Some(creature.name.clone()), saved.reference());
    let button = |key, action| {
        Button::new(
            t!(call, key),
            &SolgardCreature {
                action: Some(action),
                ..this.clone()
            },
        )
    };
    let is_fielded = saved.player.is_fielded(creature);
    let status = if is_fielded {
        "solgard-saved-in-team"
    } else {
        "solgard-saved-benched"
    };
    call.remark(t!(call, status, name = saved.name().unwrap_or_default()));
    if creature.colour.is_none() {
        let colours =
            Colour::ALL.map(|colour| Suggestion::new(format::word(call, colour.id()), colour.id()));
        let prompt = t!(call, "solgard-pick-colour");
        reply = reply
            .text(t!(call, "solgard-colour-needed"))
            .select(Select::new(prompt, &this, "colour", colours));
    } else if has_power && !is_fielded {
        reply = reply.button(button("solgard-button-pick", CreatureAction::Pick).primary());
    }
    reply
        .button(button("solgard-button-edit", CreatureAction::Edit))
        .button(Button::new(
            t!(call, "solgard-button-add"),
            &SolgardCreature::of(None, saved.reference()),
        ))
        .button(Button::new(
            t!(call, "solgard-button-list"),
            &SolgardList {
                member: saved.reference(),
            },
        ))
        .buttons(is_fielded.then(|| {
            Button::new(
                t!(call, "solgard-button-power"),
                &Power::of(saved.reference()),
            )
        }))
}

fn form(call: &Call, rules: &Rules, options: SolgardCreature, old: Option<&Creature>) -> Reply {
    let colour = old
        .and_then(|old| old.colour)
        .or_else(|| known_colour(rules, options.name.as_deref()?));
    let field = |option, example: &str, typed: &Option<String>, saved: Option<String>| {
        Field::new(option, t!(call, format!("solgard-field-{option}")))
            .example(example)
            .value(typed.clone().or(saved))
    };
    let displayed = field(
        "displayed",
        "2684",
        &options.displayed,
        old.and_then(|old| Some(old.displayed?.to_string())),
    );
    let fields = [
        field("name", "Valkyrie", &options.name, None),
        field(
            "colour",
            &format::word(call, Colour::Red.id()),
            &options.colour,
            colour.map(|colour| format::word(call, colour.id())),
        )
        .optional(),
        if old.is_some() || options.has_numbers() {
            displayed.optional()
        } else {
            displayed
        },
        field(
            "contribution",
            &t!(call, "solgard-field-contribution.example"),
            &options.contribution,
            old.and_then(|old| Some(format::packed(&old.contribution?.0))),
        )
        .optional(),
        field(
            "stats",
            &t!(call, "solgard-field-stats.example"),
            &options.stats,
            old.and_then(|old| Some(format::packed(&old.stats?.0))),
        )
        .optional(),
    ];
    let title = t!(call, "solgard-creature-form");
    let Some(old) = old else {
        return Reply::form(Form::new(
            title,
            &SolgardCreature {
                action: None,
                ..options
            },
            fields,
        ));
    };
    let request = SolgardCreatureForm {
        seen: fingerprint(old),
        abilities: options.abilities,
        attack: options.attack,
        spell: options.spell,
        save: options.save,
        member: options.member,
        ..SolgardCreatureForm::default()
    };
    Reply::form(Form::new(title, &request, fields))
}

async fn remove(
    call: &Call,
    rules: &Rules,
    member: Option<&str>,
    name: &str,
) -> Result<Reply, Error> {
    let change = |player: &mut Player| {
        let creature = saved::creature(player, name)
            .ok_or_else(|| refusal!(call, "solgard-nothing-to-remove", typed = name))?;
        let name = creature.name.clone();
        player.release(rules, &name);
        Ok(())
    };
    let saved = Saved::update(call, member, change).await?;
    Ok(Reply::new(t!(call, "solgard-removed", name = name))
        .button(Button::new(
            t!(call, "solgard-button-list"),
            &SolgardList {
                member: saved.reference(),
            },
        ))
        .data(call, || Removed { removed: name }))
}
