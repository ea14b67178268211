//! The publisher's action names, as the engine's effects.

use serde::Deserialize;

use crate::games::spam::engine::card::{CardAction, Effect, Element, Extra, Target};

/// No real figure comes near this, and larger ones could overflow the search.
const MAX_FIGURE: f64 = 100_000.0;

#[derive(Deserialize)]
pub struct FileAction {
    pub effect: String,
    #[serde(default)]
    min: f64,
    #[serde(default)]
    max: f64,
    element: Option<String>,
    #[serde(default)]
    chain: u8,
}

pub fn actions(listed: &[FileAction], own: Element, is_choice: bool) -> Vec<CardAction> {
    let mut actions: Vec<CardAction> = listed
        .iter()
        .filter_map(|action| action.read(own, is_choice))
        .collect();
    // The same points or resistance in each of the six elements is one action.
    for fire in actions.clone().into_iter().filter(|action| {
        action.element == Some(Element::Fire)
            && matches!(action.effect, Effect::Points | Effect::Resistance)
    }) {
        let six = Element::SIX.map(|element| CardAction {
            element: Some(element),
            ..fire
        });
        if six
            .iter()
            .all(|one| actions.iter().filter(|&action| action == one).count() == 1)
        {
            actions.retain(|action| !six.contains(action));
            actions.push(CardAction {
                element: None,
                ..fire
            });
        }
    }
    actions
}

impl FileAction {
    pub fn extra(&self) -> Option<Extra> {
        Some(match self.effect.as_str() {
            "RemoveTauntRunning" => Extra::EndsTaunt,
            "ResetSpamton" => Extra::ClearsSpamtons,
            "ChangeElementTargetRandom" => Extra::ChangesElement,
            "AddPImmunity" | "AddSMystere_C" => Extra::GivesTox,
            _ => return None,
        })
    }

    /// None for an action that only marks something said in the text, or that no figure depends on.
    fn read(&self, own: Element, is_choice: bool) -> Option<CardAction> {
        let caster = Some(Target::Caster);
        let (mut effect, on) = match self.effect.as_str() {
            "_NULL" | "HealCasterWithOppHPMAX" => return None,
            _ if self.extra().is_some() => return None,
            // The last is doubled against a Taunt, which the model does not have.
            "damage" | "DamageAll" | "DamageWithCardElement" | "DamageOnShield2" => {
                (Effect::Hit, None)
            }
            "DamageCasterHP" => (Effect::MissingHpHit, None),
            "DamageOpponentHPMAX" => (Effect::PercentHit, None),
            "destroy" => (Effect::Absorb, None),
            "SetHPInPercent" => (Effect::SetHp, None),
            "healTarget" => (Effect::Heal, None),
            "healCaster" | "healCasterWithoutElement" => (Effect::Heal, caster),
            "healAllPlayerCard" => (Effect::Heal, Some(Target::AllAllies)),
            "healPVmaxTarget" => (Effect::PercentHeal, None),
            "healPVmaxCaster" => (Effect::PercentHeal, caster),
            "AddAllPlayerAttack"
            | "AddAllPlayerAttackRandomTeam"
            | "AddAllPlayerAttackWithCardType"
            | "StealElement" => (Effect::Points, None),
            "AddAllPlayerAttackCountActivation1" => (Effect::GrowingPoints, None),
            "AddAbilityBaseDamage" => (Effect::Growth, None),
            "AddCooldown" => (Effect::Cooldown, None),
            "ResetCooldownTarget" => (Effect::ResetCooldowns, None),
            "AddSpamtonGenerationCaster" => (Effect::Income, None),
            "AddSpamton" => (Effect::Spamtons, None),
            "AddLuck" => (Effect::Luck, None),
            "MultiplyAllHP_x2" => (Effect::MultiplyHp, None),
            "Resurection" => (Effect::Revive, None),
            other => stat_change(other).unwrap_or((Effect::Unknown, None)),
        };
        let named = self.element.as_deref().map(element);
        if named == Some(None) {
            effect = Effect::Unknown;
        }
        let drawn_if_unnamed = matches!(
            effect,
            Effect::Hit
                | Effect::MissingHpHit
                | Effect::PercentHit
                | Effect::Heal
                | Effect::Resistance
        );
        let (element, random) = match self.effect.as_str() {
            "DamageWithCardElement" | "AddAllPlayerAttackWithCardType" => (Some(own), false),
            "healCasterWithoutElement" => (Some(Element::Ether), false),
            "AddAllPlayerAttackRandomTeam" => (None, true),
            _ => (named.flatten(), named.is_none() && drawn_if_unnamed),
        };
        Some(CardAction {
            effect,
            on,
            min: figure(self.min),
            max: figure(self.max),
            element,
            random,
            option: if is_choice { self.chain } else { 0 },
            on_crit: false,
        })
    }
}

/// Reads names such as `AddCardCriticChance`: whom, then what. "Opp" is the ability's target, on either side.
fn stat_change(name: &str) -> Option<(Effect, Option<Target>)> {
    let whom = [
        ("AddAllPlayer", Some(Target::AllAllies)),
        ("AddAllOpponent", Some(Target::AllEnemies)),
        ("AddCard", Some(Target::Caster)),
        ("AddOppCard", None),
        ("AddOpp", None),
    ];
    let (stat, on) = whom
        .into_iter()
        .find_map(|(prefix, on)| Some((name.strip_prefix(prefix)?, on)))?;
    let effect = match stat {
        "Critick" | "CriticChance" => Effect::CritChance,
        "CriticRatio" => Effect::CritMultiplier,
        "Miss" => Effect::MissChance,
        "BaseDamage" => Effect::BaseDamage,
        "Resistance" => Effect::Resistance,
        "HPMax" => Effect::MaxHp,
        _ => return None,
    };
    Some((effect, on))
}

pub fn element(id: &str) -> Option<Element> {
    Some(match id {
        "fire" => Element::Fire,
        "water" => Element::Water,
        "earth" => Element::Earth,
        "nature" => Element::Nature,
        "light" => Element::Light,
        "shadow" => Element::Shadow,
        "divine" => Element::Ether,
        _ => return None,
    })
}

pub fn figure(value: f64) -> f64 {
    value.clamp(-MAX_FIGURE, MAX_FIGURE)
}
