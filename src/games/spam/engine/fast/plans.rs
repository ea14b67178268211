//! Plays the turns once and reads off every plan: what a plan buys changes the totals in a known way.

use pulp::Simd;

use super::block::{Block, Cast};
use super::board::{Board, Tally};
use super::lanes::{Lanes, Vector};
use super::shop_cache::Bought;
use crate::games::spam::engine::card::RESISTED;
use crate::games::spam::engine::figures::Field;
use crate::games::spam::engine::loadout::PERCENT_HEAL_USED;
use crate::games::spam::engine::plain::{
    AOE_NEIGHBOURS, CONTROL_BONUS, CONTROL_BONUS_CAP, HEAL_WORTH, MEASURED_TURNS, SHIELD_COVERS,
    turn_weight,
};
use crate::games::spam::engine::shop::{PLANS, Plan, SHOP_EVERY};
use crate::games::spam::engine::{DECK_SIZE, TURNS};

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;

/// A cast in its place in the turn.
#[derive(Clone, Copy)]
pub struct Step<'t> {
    pub seat: usize,
    pub turns: u16,
    pub cast: &'t Cast,
}

/// Sixteen decks, ready to be played.
pub struct Match<'m, 't> {
    pub field: &'m Field,
    pub blocks: &'m [&'t Block],
    pub steps: &'m [Step<'t>],
    /// One for each step, at zero.
    pub growth: &'m mut [Lanes],
    pub by_element: &'m [Lanes; RESISTED],
    pub berserk: Lanes,
    pub bought: &'m Bought,
}

/// The deck with no plan, or what a plan adds to it.
#[derive(Clone, Copy)]
struct Totals<S> {
    damage: Vector<S>,
    heal: Vector<S>,
    self_damage: Vector<S>,
    pool: Vector<S>,
}

impl pulp::WithSimd for Match<'_, '_> {
    type Output = [Lanes; PLANS];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> [Lanes; PLANS] {
        let zero = Vector::new(simd, ZERO);
        let mut board = Board::new(simd);
        board.deal(self.blocks, self.by_element);
        let (mut shielded, mut tank_shield) = ([zero; DECK_SIZE], zero);
        for (seat, block) in self.blocks.iter().enumerate() {
            shielded[seat] = shield_factor(Vector::new(simd, block.shield));
            tank_shield += block.shield * board.seats[seat].is_tank;
        }
        let tank_shielded = shield_factor(tank_shield);

        let nothing = Totals {
            damage: zero,
            heal: zero,
            self_damage: zero,
            pool: zero,
        };
        let mut totals = [nothing; PLANS];
        let (mut heart_points, mut vital_hp, mut control_casts) = (zero, zero, zero);
        for turn in 1..=TURNS {
            let weight = Vector::new(simd, Lanes::all(turn_weight(turn)));
            board.turn = Tally::new(simd);
            for (step, growth) in self.steps.iter().zip(&mut *self.growth) {
                if step.turns & (1 << (turn - 1)) != 0 {
                    board.cast(step.seat, step.cast, growth, turn - 1, weight);
                }
            }
            let (before_shop, held) = (
                &self.bought[(turn - 1) / SHOP_EVERY],
                &self.bought[turn / SHOP_EVERY],
            );
            heart_points += before_shop[Plan::Heart as usize];
            vital_hp += before_shop[Plan::Vitalheart as usize];
            board.refresh_toughness(self.field);
            let (mut pool, mut tank_hp, mut tank_toughness) = (zero, zero, zero);
            for (index, (seat, shielded)) in board.seats.iter().zip(&shielded).enumerate() {
                let max_hp = board.max_hp(index);
                pool += max_hp * seat.toughness * *shielded;
                tank_hp += max_hp * seat.is_tank;
                tank_toughness += seat.toughness * seat.is_tank;
            }

            let (tally, boosted) = (&board.turn, weight + weight * self.berserk);
            totals[Plan::None as usize].add(boosted, tally.damage, tally.heal, tally.self_damage);
            totals[Plan::Berserk as usize].add(
                weight * held[Plan::Berserk as usize],
                tally.damage,
                tally.heal,
                tally.self_damage,
            );
            totals[Plan::Heart as usize].add(
                boosted * heart_points,
                tally.damage_per_point,
                tally.heal_per_point,
                tally.self_damage_per_point,
            );
            let splash = boosted * held[Plan::Aoe as usize] * Lanes::all(AOE_NEIGHBOURS);
            totals[Plan::Aoe as usize].damage += splash * tally.carry_damage;
            totals[Plan::Aoe as usize].heal += splash * tally.carry_heal;
            totals[Plan::Vampirism as usize].heal +=
                boosted * held[Plan::Vampirism as usize] * tally.carry_damage;
            totals[Plan::AncientHealing as usize].heal += boosted
                * before_shop[Plan::AncientHealing as usize]
                * Lanes::all(PERCENT_HEAL_USED)
                * tank_hp;

            if turn <= MEASURED_TURNS {
                totals[Plan::None as usize].pool += pool;
                totals[Plan::Vitalheart as usize].pool += vital_hp * tank_toughness * tank_shielded;
                totals[Plan::Shield as usize].pool += tank_hp
                    * tank_toughness
                    * (shield_factor(tank_shield + held[Plan::Shield as usize]) - tank_shielded);
                control_casts = board.control_casts();
            }
        }

        let mut unplanned = std::mem::replace(&mut totals[Plan::None as usize], nothing);
        unplanned.damage += board.fixed_damage;
        unplanned.self_damage += board.hp_paid;
        let control =
            ONE + (control_casts * Lanes::all(CONTROL_BONUS)).min(Lanes::all(CONTROL_BONUS_CAP));
        let mut strengths = [ZERO; PLANS];
        for (strength, added) in strengths.iter_mut().zip(&totals) {
            *strength = (unplanned.strength_with(added) * control).lanes;
        }
        strengths
    }
}

#[inline(always)]
fn shield_factor<S: Simd>(shield: Vector<S>) -> Vector<S> {
    ONE / (ONE - Lanes::all(SHIELD_COVERS) * shield.min(ONE))
}

impl<S: Simd> Totals<S> {
    #[inline(always)]
    fn add(
        &mut self,
        times: Vector<S>,
        damage: Vector<S>,
        heal: Vector<S>,
        self_damage: Vector<S>,
    ) {
        self.damage += times * damage;
        self.heal += times * heal;
        self.self_damage += times * self_damage;
    }

    #[inline(always)]
    fn strength_with(&self, added: &Self) -> Vector<S> {
        let worth = Lanes::all(HEAL_WORTH);
        let pool = (self.pool + added.pool) * Lanes::all(1.0 / MEASURED_TURNS as f64);
        let durability = pool + pool.min(worth * (self.heal + added.heal))
            - worth * (self.self_damage + added.self_damage);
        ((self.damage + added.damage).max(ZERO) * durability.max(ZERO)).sqrt()
    }
}
