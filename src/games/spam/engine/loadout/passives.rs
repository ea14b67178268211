//! What a card's Tox add up to.

use super::{Gets, Recipient, Stat};
use crate::games::spam::engine::card::Element;
use crate::games::spam::engine::percent;
use crate::games::spam::engine::rules::{ToxEffect, ToxFamily};

/// A percent heal is often cast on a card that is not hurt enough to use it all.
pub const PERCENT_HEAL_USED: f64 = 0.5;

#[derive(Clone, Debug, Default)]
pub struct Passives {
    pub berserk: f64,
    pub shield: f64,
    pub aoe: f64,
    pub vampirism: f64,
    pub recoil: f64,
    pub poison: f64,
    pub ancient_healing: f64,
    pub luck: f64,
    pub spamtons: f64,
    /// Percent.
    pub echo: f64,
    pub brute: bool,
    pub multiplier: bool,
    pub optimisation: bool,
    pub inversion: bool,
    pub control: bool,
    pub haste: bool,
    pub each_turn: Vec<(Gets, f64)>,
}

impl Passives {
    pub fn add(&mut self, family: &ToxFamily, value: f64) {
        let share = percent(value);
        match family.effect {
            ToxEffect::Berserk => self.berserk += share,
            ToxEffect::Shield => self.shield += share,
            ToxEffect::Aoe => self.aoe += share,
            ToxEffect::Vampirism => self.vampirism += share,
            ToxEffect::Recoil => self.recoil += share,
            ToxEffect::Poison => self.poison += share,
            ToxEffect::AncientHealing => self.ancient_healing += share,
            ToxEffect::Lucky => self.luck += value,
            ToxEffect::Spamland => self.spamtons += value,
            ToxEffect::Brute => self.brute = true,
            ToxEffect::Multiplier => self.multiplier = true,
            ToxEffect::Optimisation => self.optimisation = true,
            ToxEffect::Inversion => self.inversion = true,
            ToxEffect::Control => self.control = true,
            ToxEffect::Haste => self.haste = true,
            ToxEffect::Heart => self
                .each_turn
                .extend(family.element.map(|element| (Gets::Points(element), value))),
            ToxEffect::Vitalheart => self
                .each_turn
                .push((Gets::Stat(Recipient::Caster, Stat::MaxHp), value)),
            ToxEffect::ResistanceHeart => self.each_turn.extend(Element::SIX.map(|element| {
                (
                    Gets::Stat(Recipient::Team, Stat::Resistance(element)),
                    share,
                )
            })),
            ToxEffect::LeftOut => {}
        }
    }
}
