//! Sixteen decks' cards and points, and what a cast does to them.

use pulp::Simd;

use super::block::{Block, Cast, Rolled};
use super::lanes::{Lanes, Vector};
use crate::engine::spam::card::{ELEMENTS, RESISTED};
use crate::engine::spam::figures::Field;
use crate::engine::spam::game::RESISTANCE_CAP;
use crate::engine::spam::kit::{Gets, Recipient, Scale, Stat};
use crate::engine::spam::plain::LOWEST_ACCURACY;
use crate::engine::spam::{DECK_SIZE, percent};

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;

// Where each stat sits in a seat.
const CRIT_CHANCE: usize = 0;
const CRIT_BONUS: usize = 1;
const ACCURACY: usize = 2;
const BASE: usize = 3;
const MAX_HP: usize = 4;
const RESISTANCES: usize = 5;
const STATS: usize = RESISTANCES + RESISTED;

#[derive(Clone, Copy)]
pub struct Seat<S> {
    stats: [Vector<S>; STATS],
    hp_paid: Vector<S>,
    /// 1 in the lanes where this card is the carry.
    is_carry: Vector<S>,
    pub is_tank: Vector<S>,
    pub toughness: Vector<S>,
}

/// A turn's totals before Berserk, and how they grow with what the plans buy.
#[derive(Clone, Copy)]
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
    pub seats: [Seat<S>; DECK_SIZE],
    points: [Vector<S>; ELEMENTS],
    is_main: [Vector<S>; ELEMENTS],
    pub control_casts: Vector<S>,
    /// Totals so far that Berserk does not raise.
    pub fixed_damage: Vector<S>,
    pub hp_paid: Vector<S>,
    pub turn: Tally<S>,
    /// Bit `s` is set when seat `s` needs its toughness worked out again.
    stale: u8,
}

#[inline(always)]
fn toughness<S: Simd>(simd: S, field: &Field, resistances: &[Vector<S>]) -> Vector<S> {
    let (floor, cap) = (
        Lanes::all(-percent(RESISTANCE_CAP)),
        Lanes::all(percent(RESISTANCE_CAP)),
    );
    let mut taken = Vector::new(simd, ONE);
    for (resistance, share) in resistances.iter().zip(&field.mix) {
        taken = taken - resistance.max(floor).min(cap) * Lanes::all(*share);
    }
    ONE / taken
}

/// Marks the first highest figure of each lane with 1.
#[inline(always)]
fn first_highest<S: Simd, const N: usize>(simd: S, figures: [Vector<S>; N]) -> [Vector<S>; N] {
    let mut highest = figures[0];
    for figure in figures {
        highest = highest.max(figure);
    }
    let (mut marks, mut unclaimed) = (figures, Vector::new(simd, ONE));
    for mark in &mut marks {
        *mark = unclaimed * (ONE - highest.above(*mark));
        unclaimed = unclaimed - *mark;
    }
    marks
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

impl<S: Simd> Seat<S> {
    #[inline(always)]
    pub fn max_hp(&self) -> Vector<S> {
        self.stats[MAX_HP]
    }
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Vector::new(simd, ZERO);
        let seat = Seat {
            stats: [zero; STATS],
            hp_paid: zero,
            is_carry: zero,
            is_tank: zero,
            toughness: zero,
        };
        Self {
            simd,
            seats: [seat; DECK_SIZE],
            points: [zero; ELEMENTS],
            is_main: [zero; ELEMENTS],
            control_casts: zero,
            fixed_damage: zero,
            hp_paid: zero,
            turn: Tally::new(simd),
            stale: 0,
        }
    }

    #[inline(always)]
    pub fn deal(&mut self, blocks: &[&Block], by_element: &[Lanes; RESISTED]) {
        let simd = self.simd;
        let (mut per_turn, mut effective_hp) = (
            [Vector::new(simd, Lanes::all(f32::MIN.into())); DECK_SIZE],
            [Vector::new(simd, ZERO); DECK_SIZE],
        );
        for (index, (seat, block)) in self.seats.iter_mut().zip(blocks).enumerate() {
            seat.stats[MAX_HP].lanes = block.hp;
            for (stat, resistance) in seat.stats[RESISTANCES..].iter_mut().zip(&block.resistances) {
                stat.lanes = *resistance;
            }
            seat.toughness.lanes = block.toughness;
            (per_turn[index].lanes, effective_hp[index].lanes) =
                (block.per_turn, block.effective_hp);
        }
        let (carries, tanks) = (
            first_highest(simd, per_turn),
            first_highest(simd, effective_hp),
        );
        for (index, seat) in self.seats.iter_mut().enumerate() {
            (seat.is_carry, seat.is_tank) = (carries[index], tanks[index]);
        }
        self.is_main[..RESISTED].copy_from_slice(&first_highest(
            simd,
            by_element.map(|damage| Vector::new(simd, damage)),
        ));
    }

    #[inline(always)]
    pub fn refresh_toughness(&mut self, field: &Field) {
        while self.stale != 0 {
            let seat = &mut self.seats[self.stale.trailing_zeros() as usize];
            seat.toughness = toughness(self.simd, field, &seat.stats[RESISTANCES..]);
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
        let card = &self.seats[seat];
        let mut repeats = Vector::new(self.simd, cast.repeats[turn]);
        if let Some(price) = &cast.hp_cost {
            repeats = repeats * (card.max_hp() - card.hp_paid).above(price.needs);
        }
        for (element, price) in &cast.point_costs {
            repeats = repeats * self.points[*element].above(price.needs);
        }
        let mut times = repeats;
        if let Some(accuracy) = &cast.accuracy {
            times = times
                * (*accuracy + card.stats[ACCURACY])
                    .max(Lanes::all(LOWEST_ACCURACY))
                    .min(ONE);
        }
        if !(cast.hits.is_empty() && cast.heals.is_empty() && cast.flat_hit.is_none()) {
            self.strike(seat, cast, growth, times);
        }
        if let Some(share) = &cast.heal_per_max_hp {
            self.turn.heal += times * *share * self.seats[seat].max_hp();
        }
        if let Some(damage) = &cast.fixed_damage {
            self.fixed_damage += times * *damage * weight;
        }
        if !cast.scaled_gains.is_empty() {
            self.gain_scaled(seat, cast, growth, times);
        }
        for (gets, amount) in &cast.flat_gains {
            self.gain(seat, *gets, *amount * times, growth);
        }
        if let Some(price) = &cast.hp_cost {
            self.seats[seat].hp_paid += repeats * price.paid;
            self.hp_paid += repeats * price.paid * weight;
        }
        for (element, price) in &cast.point_costs {
            self.points[*element] = self.points[*element] - repeats * price.paid;
        }
    }

    #[inline(always)]
    fn crit_chance(&self, seat: usize, cast: &Cast) -> Vector<S> {
        (cast.crit_chance + self.seats[seat].stats[CRIT_CHANCE])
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
            pointed += amount * self.points[roll.element].max(ZERO);
            main += amount * self.is_main[roll.element];
        }
        (bare + pointed * *per_point, main * *per_point)
    }

    #[inline(always)]
    fn strike(&mut self, seat: usize, cast: &Cast, growth: &Lanes, times: Vector<S>) {
        let card = &self.seats[seat];
        let crits = times
            * (ONE
                + self.crit_chance(seat, cast)
                    * (cast.crit_bonus + card.stats[CRIT_BONUS]).max(ZERO));
        let base = card.stats[BASE] + *growth;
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
            self.turn.carry_heal += heal * crits * card.is_carry;
        }
        (hit, hit_per_point) = (hit * crits, hit_per_point * crits);
        if let Some((flat, per_max_hp)) = &cast.flat_hit {
            hit += times * (*flat + *per_max_hp * card.max_hp());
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
        self.turn.carry_damage += hit * card.is_carry;
    }

    #[inline(always)]
    fn gain_scaled(&mut self, seat: usize, cast: &Cast, growth: &mut Lanes, times: Vector<S>) {
        let (crit_chance, grown, max_hp) = (
            self.crit_chance(seat, cast),
            Vector::new(self.simd, *growth),
            self.seats[seat].max_hp(),
        );
        for &(gets, scale, ref amount) in &cast.scaled_gains {
            let scale = match scale {
                Scale::Flat => Vector::new(self.simd, ONE),
                Scale::CritChance => crit_chance,
                Scale::Growth => grown,
                Scale::MaxHp => max_hp,
                Scale::Points(element) => {
                    ONE + cast.per_point * self.points[element as usize].max(ZERO)
                }
            };
            self.gain(seat, gets, *amount * scale * times, growth);
        }
    }

    #[inline(always)]
    fn gain(&mut self, seat: usize, gets: Gets, amount: Vector<S>, growth: &mut Lanes) {
        let (recipient, stat) = match gets {
            Gets::Points(element) => return self.points[element as usize] += amount,
            Gets::Growth => return *growth = (*growth + amount).lanes,
            Gets::Control => return self.control_casts += amount,
            Gets::Stat(recipient, stat) => (recipient, stat),
        };
        let stat = match stat {
            Stat::CritChance => CRIT_CHANCE,
            Stat::CritBonus => CRIT_BONUS,
            Stat::Accuracy => ACCURACY,
            Stat::Base => BASE,
            Stat::MaxHp => MAX_HP,
            Stat::Resistance(element) => {
                self.stale |= if recipient == Recipient::Caster {
                    1 << seat
                } else {
                    (1 << DECK_SIZE) - 1
                };
                RESISTANCES + element as usize
            }
        };
        if recipient == Recipient::Caster {
            return self.seats[seat].stats[stat] += amount;
        }
        for card in &mut self.seats {
            card.stats[stat] += match recipient {
                Recipient::Carry => amount * card.is_carry,
                Recipient::Tank => amount * card.is_tank,
                Recipient::Caster | Recipient::Team => amount,
            };
        }
    }
}
