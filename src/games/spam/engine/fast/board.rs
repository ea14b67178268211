//! Sixteen decks' cards and points, and what a cast does to them.

use pulp::Simd;

use super::block::{Block, Cast, Rolled};
use super::lanes::{Lanes, Vector};
use super::registers::{
    ACCURACY, BASE, CHOSEN, CONTROL, CRIT_BONUS, CRIT_CHANCE, MAX_HP, POINTS, REGISTERS,
    RESISTANCES, TEAM, of_seat,
};
use crate::games::spam::engine::card::{ELEMENTS, RESISTED};
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::game::RESISTANCE_CAP;
use crate::games::spam::engine::loadout::Scale;
use crate::games::spam::engine::plain::MIN_ACCURACY;
use crate::games::spam::engine::{DECK_SIZE, percent};

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;

#[derive(Clone, Copy)]
pub struct Seat<S> {
    hp_paid: Vector<S>,
    /// 1 in the lanes where this card is the carry.
    is_carry: Vector<S>,
    pub is_tank: Vector<S>,
    /// Effective HP per HP.
    pub toughness: Vector<S>,
}

/// A turn's totals before Berserk, and how they grow with what the plans buy.
pub struct Tally<S> {
    pub damage: Vector<S>,
    pub heal: Vector<S>,
    pub self_damage: Vector<S>,
    pub damage_per_point: Vector<S>,
    pub heal_per_point: Vector<S>,
    pub self_damage_per_point: Vector<S>,
    pub carry_damage: Vector<S>,
    pub carry_heal: Vector<S>,
}

pub struct Board<S> {
    simd: S,
    registers: [Vector<S>; REGISTERS],
    pub seats: [Seat<S>; DECK_SIZE],
    is_main: [Vector<S>; ELEMENTS],
    /// Totals so far that Berserk does not raise.
    pub fixed_damage: Vector<S>,
    pub hp_paid: Vector<S>,
    pub turn: Tally<S>,
    /// Bit `s` is set when seat `s` needs its toughness worked out again.
    stale: u8,
}

/// Turns the first highest figure of each lane into 1, and the others into 0.
#[inline(always)]
fn mark_first_highest<S: Simd>(simd: S, figures: &mut [Vector<S>]) {
    let mut highest = figures[0];
    for figure in &*figures {
        highest = highest.max(*figure);
    }
    let mut unclaimed = Vector::new(simd, ONE);
    for figure in figures {
        *figure = unclaimed * (ONE - highest.above(*figure));
        unclaimed = unclaimed - *figure;
    }
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Vector::new(simd, ZERO);
        Self {
            damage: zero,
            heal: zero,
            self_damage: zero,
            damage_per_point: zero,
            heal_per_point: zero,
            self_damage_per_point: zero,
            carry_damage: zero,
            carry_heal: zero,
        }
    }
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Vector::new(simd, ZERO);
        let seat = Seat {
            hp_paid: zero,
            is_carry: zero,
            is_tank: zero,
            toughness: zero,
        };
        Self {
            simd,
            registers: [zero; REGISTERS],
            seats: [seat; DECK_SIZE],
            is_main: [zero; ELEMENTS],
            fixed_damage: zero,
            hp_paid: zero,
            turn: Tally::new(simd),
            stale: 0,
        }
    }

    #[inline(always)]
    pub fn deal(&mut self, blocks: &[&Block], by_element: &[Lanes; RESISTED]) {
        let [mut carries, mut tanks] = [[Vector::new(self.simd, ZERO); DECK_SIZE]; 2];
        for (seat, block) in blocks.iter().enumerate() {
            self.registers[of_seat(seat) + MAX_HP].lanes = block.hp;
            for (element, resistance) in block.resistances.iter().enumerate() {
                self.registers[of_seat(seat) + RESISTANCES + element].lanes = *resistance;
            }
            self.seats[seat].toughness.lanes = block.toughness;
            (carries[seat].lanes, tanks[seat].lanes) = (block.per_turn, block.effective_hp);
        }
        mark_first_highest(self.simd, &mut carries[..blocks.len()]);
        mark_first_highest(self.simd, &mut tanks[..blocks.len()]);
        for (index, seat) in self.seats.iter_mut().enumerate() {
            (seat.is_carry, seat.is_tank) = (carries[index], tanks[index]);
        }
        for (is_main, damage) in self.is_main.iter_mut().zip(by_element) {
            is_main.lanes = *damage;
        }
        mark_first_highest(self.simd, &mut self.is_main[..RESISTED]);
    }

    #[inline(always)]
    fn stat(&self, seat: usize, stat: usize, is_chosen: Vector<S>) -> Vector<S> {
        self.registers[of_seat(seat) + stat]
            + self.registers[TEAM + stat]
            + self.registers[CHOSEN + stat] * is_chosen
    }

    #[inline(always)]
    fn attack_stat(&self, seat: usize, stat: usize) -> Vector<S> {
        self.stat(seat, stat, self.seats[seat].is_carry)
    }

    #[inline(always)]
    pub fn max_hp(&self, seat: usize) -> Vector<S> {
        self.stat(seat, MAX_HP, self.seats[seat].is_tank)
    }

    #[inline(always)]
    pub fn control_casts(&self) -> Vector<S> {
        self.registers[CONTROL]
    }

    #[inline(always)]
    pub fn refresh_toughness(&mut self, field: &Field) {
        let (floor, cap) = (
            Lanes::all(-percent(RESISTANCE_CAP)),
            Lanes::all(percent(RESISTANCE_CAP)),
        );
        while self.stale != 0 {
            let seat = self.stale.trailing_zeros() as usize % DECK_SIZE;
            let mut taken = Vector::new(self.simd, ONE);
            for (element, share) in field.mix[..RESISTED].iter().enumerate() {
                let resistance = self.stat(seat, RESISTANCES + element, self.seats[seat].is_tank);
                taken = taken - resistance.max(floor).min(cap) * Lanes::all(*share);
            }
            self.seats[seat].toughness = ONE / taken;
            self.stale &= self.stale - 1;
        }
    }

    /// `weight` is the share of matches that reach this turn.
    #[inline(always)]
    pub fn cast(
        &mut self,
        seat: usize,
        cast: &Cast,
        growth: &mut Lanes,
        turn: usize,
        weight: Vector<S>,
    ) {
        let mut repeats = Vector::new(self.simd, cast.repeats[turn]);
        if let Some(price) = &cast.hp_cost {
            repeats = repeats * (self.max_hp(seat) - self.seats[seat].hp_paid).above(price.needs);
        }
        for (element, price) in &cast.point_costs {
            repeats = repeats * self.registers[POINTS + element].above(price.needs);
        }
        let mut times = repeats;
        if let Some(accuracy) = &cast.accuracy {
            times = times
                * (*accuracy + self.attack_stat(seat, ACCURACY))
                    .max(Lanes::all(MIN_ACCURACY))
                    .min(ONE);
        }
        if !(cast.hits.is_empty() && cast.heals.is_empty() && cast.flat_hit.is_none()) {
            self.strike(seat, cast, growth, times);
        }
        if let Some(share) = &cast.heal_per_max_hp {
            self.turn.heal += times * *share * self.max_hp(seat);
        }
        if let Some(damage) = &cast.fixed_damage {
            self.fixed_damage += times * *damage * weight;
        }
        self.gain(seat, cast, growth, times);
        if let Some(price) = &cast.hp_cost {
            self.seats[seat].hp_paid += repeats * price.paid;
            self.hp_paid += repeats * price.paid * weight;
        }
        for (element, price) in &cast.point_costs {
            self.registers[POINTS + element] =
                self.registers[POINTS + element] - repeats * price.paid;
        }
    }

    #[inline(always)]
    fn crit_chance(&self, seat: usize, cast: &Cast) -> Vector<S> {
        (cast.crit_chance + self.attack_stat(seat, CRIT_CHANCE))
            .max(ZERO)
            .min(cast.crit_cap)
    }

    /// The rolls' sum with today's points, and what each point in the main element would add.
    #[inline(always)]
    fn roll(&self, rolls: &[Rolled], base: Vector<S>, per_point: &Lanes) -> (Vector<S>, Vector<S>) {
        let [mut bare, mut pointed, mut main] = [Vector::new(self.simd, ZERO); 3];
        for roll in rolls {
            let amount = roll.amount + roll.per_base * base;
            bare += amount;
            pointed += amount * self.registers[POINTS + roll.element as usize].max(ZERO);
            main += amount * self.is_main[roll.element as usize];
        }
        (bare + pointed * *per_point, main * *per_point)
    }

    #[inline(always)]
    fn strike(&mut self, seat: usize, cast: &Cast, growth: &Lanes, times: Vector<S>) {
        let is_carry = self.seats[seat].is_carry;
        let crits = times
            * (ONE
                + self.crit_chance(seat, cast)
                    * (cast.crit_bonus + self.attack_stat(seat, CRIT_BONUS)).max(ZERO));
        let base = self.attack_stat(seat, BASE) + *growth;
        let (mut hit, mut hit_per_point) = self.roll(&cast.hits, base, &cast.per_point);
        if !cast.heals.is_empty() {
            let (mut heal, mut heal_per_point) = self.roll(&cast.heals, base, &cast.per_point);
            if let Some(nets) = &cast.nets {
                // Whichever side is the smaller comes off both.
                let harms = hit.above(heal);
                let lost = *nets * (harms * heal + (ONE - harms) * hit);
                let lost_per_point =
                    *nets * (harms * heal_per_point + (ONE - harms) * hit_per_point);
                (hit, heal) = (hit - lost, heal - lost);
                (hit_per_point, heal_per_point) = (
                    hit_per_point - lost_per_point,
                    heal_per_point - lost_per_point,
                );
            }
            self.turn.heal += heal * crits * cast.splash;
            self.turn.heal_per_point += heal_per_point * crits * cast.splash;
            self.turn.carry_heal += heal * crits * is_carry;
        }
        (hit, hit_per_point) = (hit * crits, hit_per_point * crits);
        if let Some((flat, per_max_hp)) = &cast.flat_hit {
            hit += times * (*flat + *per_max_hp * self.max_hp(seat));
        }
        if let Some(allies) = &cast.allies_hit {
            self.turn.self_damage += hit * *allies;
            self.turn.self_damage_per_point += hit_per_point * *allies;
        }
        (hit, hit_per_point) = (hit * cast.enemies_hit, hit_per_point * cast.enemies_hit);
        if let Some(vampirism) = &cast.vampirism {
            self.turn.heal += hit * *vampirism;
            self.turn.heal_per_point += hit_per_point * *vampirism;
        }
        self.turn.damage += hit * cast.splash;
        self.turn.damage_per_point += hit_per_point * cast.splash;
        self.turn.carry_damage += hit * is_carry;
    }

    #[inline(always)]
    fn gain(&mut self, seat: usize, cast: &Cast, growth: &mut Lanes, times: Vector<S>) {
        if !cast.scaled_gains.is_empty() {
            let (crit_chance, grown, max_hp) = (
                self.crit_chance(seat, cast),
                Vector::new(self.simd, *growth),
                self.max_hp(seat),
            );
            for (register, scale, amount) in &cast.scaled_gains {
                let scale = match *scale {
                    Scale::Flat => Vector::new(self.simd, ONE),
                    Scale::CritChance => crit_chance,
                    Scale::Growth => grown,
                    Scale::MaxHp => max_hp,
                    Scale::Points(element) => {
                        ONE + cast.per_point * self.registers[POINTS + element as usize].max(ZERO)
                    }
                };
                match register {
                    Some(register) => {
                        self.registers[register.for_caster(seat)] += *amount * scale * times
                    }
                    None => *growth = (*growth + *amount * scale * times).lanes,
                }
            }
        }
        for (register, amount) in cast.flat_registers.iter().zip(&cast.flat_gains) {
            self.registers[register.for_caster(seat)] += *amount * times;
        }
        if let Some(amount) = &cast.growth {
            *growth = (*growth + *amount * times).lanes;
        }
        self.stale |= cast.toughens[seat];
    }
}
