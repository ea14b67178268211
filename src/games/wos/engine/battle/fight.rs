//! One batch of runs, fought turn by turn.

use std::array;

use super::dice::Dice;
use super::effects::{Effects, Live, Shields};
use super::lanes::{Lanes, PARTS, Runs, heads, larger, pick, round_up, smaller};
use super::matchup::{CLASSES, Matchup, STACKS, Side};
use super::pools::Terms;
use super::rule::{Action, HitKind, Pair, Period, Rule, Scope, Template};
use crate::games::wos::engine::Class;
use crate::games::wos::engine::Class::{Infantry, Lancer, Marksman};

const AMBUSH_ORDER: [Class; CLASSES] = [Marksman, Infantry, Lancer];

/// The runs in which one stack attacks another this turn.
#[derive(Clone, Copy, Debug)]
struct Attack {
    pair: Pair,
    runs: Runs,
    cancelled: Runs,
}

/// Counts a stack's hits towards a skill that fires on every n-th.
#[derive(Debug)]
struct Countdown {
    period: Period,
    /// Entry n holds the runs in which the skill is n hits away.
    due: Vec<Runs>,
}

impl Countdown {
    fn new(period: Period) -> Self {
        Self {
            period,
            due: vec![0; period.first.max(period.every) as usize],
        }
    }

    fn reset(&mut self) {
        self.due.fill(0);
        self.due[self.period.first as usize - 1] = Runs::MAX;
    }

    fn count(&mut self, runs: Runs) {
        let mut nearer = 0;
        for due in self.due.iter_mut().rev() {
            (*due, nearer) = (*due & !runs | nearer, *due & runs);
        }
        self.due[self.period.every as usize - 1] |= nearer;
    }
}

/// Reused from batch to batch, so that fighting allocates nothing once its lists have grown.
#[derive(Debug)]
pub struct Fight<'m> {
    matchup: &'m Matchup,
    dice: Dice,
    pub turn: u32,
    /// The runs that have not ended.
    pub fighting: Runs,
    /// Troops by stack, in thousandths. The bear goes below zero.
    pub left: [Lanes; STACKS],
    alive: [Runs; STACKS],
    /// What a stack's size at the start of the turn is worth in a hit.
    force: [Lanes; STACKS],
    /// Whether a stack has been hit since its force was worked out.
    hurt: [bool; STACKS],
    /// Sizes at the start of the turn, kept for the stacks that raise a shield.
    shield_basis: [Lanes; STACKS],
    /// The dealer's force times the modifiers of its last hit: those that differ by run, and the rest.
    blow: (Lanes, f64),
    /// The stack that the blow still holds for, within the attack at hand.
    blow_holds: Option<usize>,
    countdowns: [Vec<Countdown>; STACKS],
    attacks: Vec<Attack>,
    /// By the side whose hits they change.
    modifiers: [Effects<'m>; 2],
    extra_hits: Effects<'m>,
    /// Skips, dodges and ambushes.
    manoeuvres: Effects<'m>,
    shields: Shields<'m>,
    held_shields: Vec<(Pair, Live<'m>)>,
    terms: Terms,
}

impl<'m> Fight<'m> {
    pub fn new(matchup: &'m Matchup) -> Self {
        let zeros = [Lanes::splat(0.0); STACKS];
        Self {
            matchup,
            dice: Dice::new(0, 0),
            turn: 0,
            fighting: 0,
            left: zeros,
            alive: [0; STACKS],
            force: zeros,
            hurt: [true; STACKS],
            shield_basis: zeros,
            blow: (zeros[0], 0.0),
            blow_holds: None,
            countdowns: array::from_fn(|stack| {
                matchup.periods[stack]
                    .iter()
                    .copied()
                    .map(Countdown::new)
                    .collect()
            }),
            attacks: Vec::new(),
            modifiers: Default::default(),
            extra_hits: Effects::default(),
            manoeuvres: Effects::default(),
            shields: Shields::default(),
            held_shields: Vec::new(),
            terms: Terms::default(),
        }
    }

    pub fn start(&mut self, dice: Dice, runs: Runs) {
        let matchup = self.matchup;
        (self.dice, self.turn, self.fighting) = (dice, 0, runs);
        for (index, stack) in matchup.stacks.iter().enumerate() {
            self.left[index] = Lanes::splat(stack.count as f64 * PARTS);
            self.alive[index] = if stack.count > 0 { runs } else { 0 };
        }
        self.hurt.fill(true);
        self.countdowns
            .iter_mut()
            .flatten()
            .for_each(Countdown::reset);
        for effects in self
            .modifiers
            .iter_mut()
            .chain([&mut self.extra_hits, &mut self.manoeuvres])
        {
            effects.0.clear();
        }
        self.shields.clear();
        for rule in &matchup.at_start {
            self.fire(rule, None, self.roll(rule, 0, runs));
        }
    }

    pub fn next_turn(&mut self) {
        self.turn += 1;
        self.muster();
        self.try_turn_skills();
        self.try_attack_skills();
        for index in 0..self.attacks.len() {
            self.resolve(self.attacks[index]);
        }
        self.end_turn();
    }

    fn muster(&mut self) {
        let smaller_side = self.matchup.smaller_side;
        for stack in 0..STACKS {
            if self.alive[stack] != 0 && std::mem::take(&mut self.hurt[stack]) {
                let left = &self.left[stack].0;
                self.force[stack]
                    .update(move |lane, _| (heads(left[lane]) * smaller_side).sqrt().ceil());
            }
        }
    }

    /// Tries the skills that come at the start of a turn, and picks each stack's target.
    fn try_turn_skills(&mut self) {
        let (matchup, turn) = (self.matchup, self.turn);
        let due = |rule: &&Rule| rule.period.is_none_or(|period| period.includes(turn));
        for rule in matchup.each_turn.iter().filter(due) {
            self.fire(rule, None, self.roll(rule, 0, self.fighting));
        }
        self.aim();
        let manoeuvres = self.manoeuvres.0.len();
        for rule in matchup.each_turn_by_stack.iter().filter(due) {
            let fired = self.roll(rule, 0, self.fighting);
            for index in 0..self.attacks.len() {
                let Attack { pair, runs, .. } = self.attacks[index];
                if rule.by >> pair.actor & 1 == 1 {
                    self.fire(rule, Some(pair), fired & runs);
                }
            }
        }
        if self.manoeuvres.0.len() > manoeuvres {
            self.aim();
        }
    }

    fn aim(&mut self) {
        self.attacks.clear();
        for actor in 0..if self.matchup.bear { CLASSES } else { STACKS } {
            let foe = Side::of(actor).foe();
            let ambush = self.manoeuvres.carrying(
                Action::Ambush,
                Scope::new(1 << actor, 0, None),
                self.turn,
            );
            let mut aimed = [0; CLASSES];
            for (order, runs) in [(Class::ALL, !ambush), (AMBUSH_ORDER, ambush)] {
                let mut seeking = runs & self.alive[actor];
                for class in order {
                    let found = seeking & self.alive[foe.stack(class)];
                    aimed[class.index()] |= found;
                    seeking ^= found;
                }
            }
            for (class, runs) in Class::ALL.into_iter().zip(aimed) {
                if runs != 0 {
                    let pair = Pair {
                        actor,
                        target: foe.stack(class),
                    };
                    self.attacks.push(Attack {
                        pair,
                        runs,
                        cancelled: 0,
                    });
                }
            }
        }
    }

    /// Tries the skills of all attacks before any damage, and sees which attacks are cancelled.
    fn try_attack_skills(&mut self) {
        let matchup = self.matchup;
        for index in 0..self.attacks.len() {
            let Attack { pair, runs, .. } = self.attacks[index];
            for trigger in &matchup.triggers[pair.actor] {
                let due = trigger.period.map_or(runs, |period| {
                    runs & self.countdowns[pair.actor][period].due[0]
                });
                if due != 0 && trigger.targets >> pair.target & 1 == 1 {
                    let rule = &matchup.on_attack[trigger.rule];
                    self.fire(rule, Some(pair), self.roll(rule, pair.actor, due));
                }
            }
        }
        for attack in &mut self.attacks {
            let hit = Scope::of(attack.pair, HitKind::Normal);
            let carrying = |action| self.manoeuvres.carrying(action, hit, self.turn);
            attack.cancelled = carrying(Action::Skip) | carrying(Action::Dodge);
        }
    }

    fn roll(&self, rule: &Rule, stack: usize, tried: Runs) -> Runs {
        self.dice
            .roll(rule.die, self.turn, stack, rule.chance, tried)
    }

    fn fire(&mut self, rule: &'m Rule, pair: Option<Pair>, runs: Runs) {
        if runs != 0 {
            rule.effects
                .iter()
                .for_each(|template| self.create(template, pair, runs));
        }
    }

    fn create(&mut self, template: &'m Template, pair: Option<Pair>, runs: Runs) {
        let live = Live::new(template, template.scope(pair), runs, self.turn);
        let modifiers = &mut self.modifiers[Side::holding(live.scope.dealers()) as usize];
        match (template.action, pair) {
            (Action::Modify(_), _) if template.is_lasting() => modifiers.stack(live),
            (Action::Modify(_), _) => modifiers.add(live),
            (Action::Hit(_), _) => self.extra_hits.0.push(live),
            (Action::Skip | Action::Dodge | Action::Ambush, _) => self.manoeuvres.0.push(live),
            (Action::Shield, Some(pair)) => {
                self.shield_basis[pair.actor] = self.left[pair.actor];
                self.held_shields.push((pair, live));
            }
            // A shield is worth a share of its actor, so without one it is nothing.
            (Action::Shield, None) => {}
        }
    }

    fn resolve(
        &mut self,
        Attack {
            pair,
            runs,
            cancelled,
        }: Attack,
    ) {
        let runs = runs & self.alive[pair.target];
        let (dealt, cancelled) = (runs & !cancelled, runs & cancelled);
        if cancelled != 0 {
            let hit = Scope::of(pair, HitKind::Normal);
            self.manoeuvres.spend_all(hit, cancelled, self.turn);
            self.modifiers[Side::of(pair.actor) as usize].spend_all(hit, cancelled, self.turn);
            self.count_hit(pair.actor, cancelled);
        }
        if dealt != 0 {
            self.blow_holds = None;
            self.hit(pair, HitKind::Normal, 1.0, dealt, dealt);
            self.deal_extra_hits(pair, dealt);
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
                    let target = takers.trailing_zeros() as usize;
                    takers &= takers - 1;
                    let runs = runs & self.alive[target];
                    if runs != 0 {
                        self.hit(Pair { target, ..pair }, HitKind::Extra, weight, runs, dealt);
                        landed |= runs;
                    }
                }
            }
            index = self.extra_hits.spend(index, landed);
        }
    }

    /// Deals a hit in `runs`, as part of an attack that goes on in `attacking`.
    fn hit(&mut self, pair: Pair, kind: HitKind, weight: f64, runs: Runs, attacking: Runs) {
        let (hit, constants) = (Scope::of(pair, kind), self.matchup.constants(pair, kind));
        if self.blow_holds != Some(pair.target) {
            let modifiers = &mut self.modifiers[Side::of(pair.actor) as usize];
            let same = modifiers.gather(hit, attacking, runs, self.turn, &mut self.terms);
            self.blow.0 = self.force[pair.actor];
            self.blow.1 = self.terms.apply(constants, attacking, &mut self.blow.0);
            let holds = same && (kind == HitKind::Extra || !self.matchup.hits_differ);
            self.blow_holds = holds.then_some(pair.target);
        }
        let (mut kills, mut weight) = (&self.blow.0.0, self.blow.1 * constants.rate * weight);
        let mut shielded;
        if self.shields.touch(hit, self.turn) {
            shielded = self.blow.0;
            shielded.update(move |_, kills| kills * weight);
            self.shields.absorb(hit, runs, self.turn, &mut shielded);
            (kills, weight) = (&shielded.0, 1.0);
        }
        let floor = if self.matchup.bear { f64::MIN } else { 0.0 };
        self.alive[pair.target] &= self.left[pair.target].update_and_test(
            move |lane, left| {
                larger(
                    left - pick(runs, lane, round_up(kills[lane] * weight), 0.0),
                    floor,
                )
            },
            move |_, left| left > floor,
        );
        self.hurt[pair.target] = true;
        self.count_hit(pair.actor, runs);
    }

    fn count_hit(&mut self, actor: usize, runs: Runs) {
        self.countdowns[actor]
            .iter_mut()
            .for_each(|countdown| countdown.count(runs));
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

    fn end_turn(&mut self) {
        let standing = |side: Side| {
            Class::ALL
                .iter()
                .fold(0, |runs, &class| runs | self.alive[side.stack(class)])
        };
        let in_time = if self.turn < self.matchup.turns {
            Runs::MAX
        } else {
            0
        };
        self.fighting = standing(Side::Attacker) & standing(Side::Defender) & in_time;
        self.alive
            .iter_mut()
            .for_each(|alive| *alive &= self.fighting);
        for effects in self
            .modifiers
            .iter_mut()
            .chain([&mut self.extra_hits, &mut self.manoeuvres])
        {
            effects.end_turn(self.turn, &self.alive);
        }
        self.shields.end_turn(self.turn);
        self.held_shields.clear();
    }
}
