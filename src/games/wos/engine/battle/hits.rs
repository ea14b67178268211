//! The damage of a turn: attacks, extra hits, strikes and shields.

use super::fight::{Attack, Fight};
use super::lanes::{Lanes, PARTS, Runs, heads, larger, pick, round_up, smaller};
use super::matchup::Side;
use super::rule::{Action, Pair, Scope};
use crate::games::wos::engine::HitKind;

/// A hit that has been worked out, and has yet to land.
#[derive(Debug)]
pub struct Strike {
    pair: Pair,
    runs: Runs,
    kills: Lanes,
    weight: f64,
    turn: u32,
}

impl Fight<'_> {
    /// Of copies that do not add, the largest strikes.
    pub fn work_out_strikes(&mut self) {
        if self.marked.is_empty() {
            return;
        }
        self.marked.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        for index in 0..self.marked.len() {
            let (pair, live) = self.marked[index];
            let group = live.template.group;
            let larger = self.marked[..index].iter().filter(|(other_pair, other)| {
                group.is_some() && (*other_pair, other.template.group) == (pair, group)
            });
            let runs = larger.fold(live.runs, |runs, (_, other)| runs & !other.runs);
            if runs != 0 {
                self.weigh(pair, pair.target, HitKind::Normal, 0, runs);
                let rate = self
                    .matchup
                    .constants(pair, pair.target, HitKind::Normal)
                    .rate;
                self.strikes.push(Strike {
                    pair,
                    runs,
                    kills: self.blow.0,
                    weight: self.blow.1 * rate * live.value,
                    turn: self.turn + live.template.delay,
                });
            }
        }
        self.marked.clear();
    }

    pub fn land_strikes(&mut self) {
        while let Some(index) = self.strikes.iter().position(|one| one.turn == self.turn) {
            let strike = self.strikes.remove(index);
            let (hit, taker) = (Scope::of(strike.pair, HitKind::Normal), strike.pair.target);
            self.blow.0 = strike.kills;
            self.land(hit, taker, strike.weight, strike.runs & self.alive[taker]);
        }
    }

    pub fn resolve(&mut self, attack: Attack) {
        let (pair, turn) = (attack.pair, self.turn);
        let runs = attack.runs & self.alive[pair.target];
        let [paused, stunned, dodged] =
            [attack.paused, attack.stunned, attack.dodged].map(|some| runs & some);
        let dealt = runs & !(paused | stunned | dodged);
        if stunned != 0 {
            let hit = Scope::of(pair, HitKind::Extra);
            self.extra_hits.spend_all(hit, stunned, turn);
        }
        if dodged != 0 {
            let hit = Scope::of(pair, HitKind::Normal);
            self.manoeuvres.spend_all(hit, dodged, turn);
            self.modifiers[Side::of(pair.actor) as usize].spend_all(hit, dodged, turn);
        }
        for countdown in &mut self.countdowns[pair.actor] {
            countdown.count(dealt | dodged);
        }
        self.blow_holds = None;
        if dealt != 0 {
            self.hit(
                pair,
                pair.target,
                HitKind::Normal,
                1.0,
                dealt,
                dealt | paused,
            );
        }
        if dealt | paused != 0 {
            self.deal_extra_hits(pair, dealt | paused);
            self.raise_shields(pair, dealt);
        }
    }

    fn deal_extra_hits(&mut self, pair: Pair, dealt: Runs) {
        let (attack, foe) = (Scope::of(pair, HitKind::Extra), Side::of(pair.target));
        let mut index = 0;
        while let Some(live) = self.extra_hits.0.get(index) {
            let (runs, weight) = (dealt & live.touching(attack, self.turn), live.value);
            let mut landed = 0;
            if runs != 0 {
                let mut takers = match live.template.action {
                    Action::Hit(Some(classes)) => foe.stacks(classes),
                    _ => 1 << pair.target,
                };
                while takers != 0 {
                    let taker = takers.trailing_zeros() as usize;
                    takers &= takers - 1;
                    let runs = runs & self.alive[taker];
                    if runs != 0 {
                        self.hit(pair, taker, HitKind::Extra, weight, runs, dealt);
                        landed |= runs;
                    }
                }
            }
            index = self.extra_hits.spend(index, landed);
        }
    }

    /// Deals a hit in `runs`, as part of an attack that goes on in `attacking`.
    fn hit(
        &mut self,
        pair: Pair,
        taker: usize,
        kind: HitKind,
        weight: f64,
        runs: Runs,
        attacking: Runs,
    ) {
        if self.blow_holds != Some(taker) {
            let same = self.weigh(pair, taker, kind, runs, attacking);
            let holds = same && (kind == HitKind::Extra || !self.matchup.hits_differ);
            self.blow_holds = holds.then_some(taker);
        }
        let weight = self.blow.1 * self.matchup.constants(pair, taker, kind).rate * weight;
        self.land(Scope::on(pair, taker, kind), taker, weight, runs);
    }

    /// Works out the blow in `runs`, and spends its modifiers where it is `dealt`. Returns whether it
    /// would be the same again.
    #[inline(always)]
    fn weigh(&mut self, pair: Pair, taker: usize, kind: HitKind, dealt: Runs, runs: Runs) -> bool {
        let (hit, constants) = (
            Scope::on(pair, taker, kind),
            self.matchup.constants(pair, taker, kind),
        );
        let modifiers = &mut self.modifiers[Side::of(pair.actor) as usize];
        let same = modifiers.gather(hit, runs, dealt, self.turn, &mut self.terms);
        self.blow.1 = self
            .terms
            .apply(constants, runs, &self.force[pair.actor], &mut self.blow.0);
        same
    }

    /// Takes the blow, times a weight, from a stack.
    #[inline(always)]
    fn land(&mut self, hit: Scope, taker: usize, mut weight: f64, runs: Runs) {
        let mut kills = &self.blow.0.0;
        let mut shielded;
        if self.shields.touch(hit, self.turn) {
            shielded = self.blow.0;
            shielded.update(move |_, kills| kills * weight);
            self.shields.absorb(hit, runs, self.turn, &mut shielded);
            (kills, weight) = (&shielded.0, 1.0);
        }
        let floor = if self.matchup.bear { f64::MIN } else { 0.0 };
        self.alive[taker] &= self.left[taker].update_and_test(
            move |lane, left| {
                larger(
                    left - pick(runs, lane, round_up(kills[lane] * weight), 0.0),
                    floor,
                )
            },
            move |_, left| left > floor,
        );
        self.hurt[taker] = true;
    }

    fn raise_shields(&mut self, pair: Pair, dealt: Runs) {
        let (actor, smaller_side) = (&self.matchup.stacks[pair.actor], self.matchup.smaller_side);
        for &(_, mut live) in self
            .held_shields
            .iter()
            .filter(|(held_for, _)| *held_for == pair)
        {
            live.runs &= dealt;
            let worth = live.value * actor.attack / actor.health * PARTS;
            let mut left = self.shield_basis[pair.actor];
            left.update(move |_, size| smaller(heads(size), smaller_side).sqrt() * worth);
            self.shields.raise(live, left);
        }
    }
}
