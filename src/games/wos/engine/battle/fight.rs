//! One batch of runs, fought turn by turn.

use std::array;

use super::countdown::Countdown;
use super::dice::Dice;
use super::effects::{Effects, Live, Shields};
use super::hits::Strike;
use super::lanes::{Lanes, PARTS, Runs, heads};
use super::matchup::{CLASSES, Matchup, STACKS, Side};
use super::pools::Terms;
use super::rule::{Action, Pair, Rule, Scope, Stacks, Template};
use crate::games::wos::engine::Class::{Infantry, Lancer, Marksman};
use crate::games::wos::engine::{Class, HitKind};

const AMBUSH_ORDER: [Class; CLASSES] = [Marksman, Infantry, Lancer];

/// The runs in which one stack attacks another this turn.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub pair: Pair,
    pub runs: Runs,
    pub paused: Runs,
    pub stunned: Runs,
    pub dodged: Runs,
}

/// Reused from batch to batch, so that fighting allocates nothing once its lists have grown.
#[derive(Debug)]
pub struct Fight<'m> {
    pub matchup: &'m Matchup,
    dice: Dice,
    pub turn: u32,
    /// The runs that have not ended.
    pub fighting: Runs,
    /// Troops by stack, in thousandths. The bear goes below zero.
    pub left: [Lanes; STACKS],
    pub alive: [Runs; STACKS],
    /// What a stack's size at the start of the turn is worth in a hit.
    pub force: [Lanes; STACKS],
    /// Whether a stack has been hit since its force was worked out.
    pub hurt: [bool; STACKS],
    /// Sizes at the start of the turn, kept for the stacks that raise a shield.
    pub shield_basis: [Lanes; STACKS],
    /// The dealer's force times the modifiers of its last hit: those that differ by run, and the rest.
    pub blow: (Lanes, f64),
    /// The stack that the blow still holds for, within the attack at hand.
    pub blow_holds: Option<usize>,
    pub countdowns: [Vec<Countdown>; STACKS],
    attacks: Vec<Attack>,
    /// By the side whose hits they change.
    pub modifiers: [Effects<'m>; 2],
    pub extra_hits: Effects<'m>,
    /// Pauses, stuns, dodges and ambushes.
    pub manoeuvres: Effects<'m>,
    pub shields: Shields<'m>,
    pub held_shields: Vec<(Pair, Live<'m>)>,
    /// Skills that fire as the next turn starts, each with its actor.
    prepared: Vec<(&'m Rule, usize, Runs)>,
    /// Strikes that wait for the turn's other skills before they are worked out.
    pub marked: Vec<(Pair, Live<'m>)>,
    pub strikes: Vec<Strike>,
    pub terms: Terms,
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
            prepared: Vec::new(),
            marked: Vec::new(),
            strikes: Vec::new(),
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
        self.prepared.clear();
        self.strikes.clear();
        for rule in &matchup.at_start {
            self.fire(rule, None, self.roll(rule, 0, runs));
        }
    }

    pub fn next_turn(&mut self) {
        self.turn += 1;
        self.muster();
        self.try_turn_skills();
        self.work_out_strikes();
        self.try_attack_skills();
        for index in 0..self.attacks.len() {
            self.resolve(self.attacks[index]);
        }
        self.land_strikes();
        self.end_turn();
    }

    fn muster(&mut self) {
        let smaller_side = self.matchup.smaller_side;
        for stack in 0..STACKS {
            if self.alive[stack] != 0 && std::mem::take(&mut self.hurt[stack]) {
                let left = &self.left[stack].0;
                self.force[stack].update(move |lane, _| (heads(left[lane]) * smaller_side).sqrt());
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
        for index in 0..self.prepared.len() {
            let (rule, actor, runs) = self.prepared[index];
            self.fire_for(rule, 1 << actor, |_| runs);
        }
        self.prepared.clear();
        for rule in matchup.each_turn_by_stack.iter().filter(due) {
            let fired = self.roll(rule, 0, self.fighting);
            self.fire_for(rule, rule.by, |attack| fired & !attack.stunned);
        }
        if self.manoeuvres.0.len() > manoeuvres {
            self.aim();
        }
    }

    /// Fires a skill for each attack by one of the actors.
    fn fire_for(&mut self, rule: &'m Rule, actors: Stacks, runs: impl Fn(&Attack) -> Runs) {
        for index in 0..self.attacks.len() {
            let attack = self.attacks[index];
            if actors >> attack.pair.actor & 1 == 1 {
                self.fire(rule, Some(attack.pair), attack.runs & runs(&attack));
            }
        }
    }

    /// Picks each stack's target, and sees which stacks cannot attack.
    fn aim(&mut self) {
        self.attacks.clear();
        for actor in 0..if self.matchup.bear { CLASSES } else { STACKS } {
            let foe = Side::of(actor).foe();
            let (own, mut ambush, mut paused, mut stunned) =
                (Scope::new(1 << actor, 0, 0, None), 0, 0, 0);
            for live in &self.manoeuvres.0 {
                let runs = live.touching(own, self.turn);
                match live.template.action {
                    Action::Ambush => ambush |= runs,
                    Action::Skip => paused |= runs,
                    Action::Stun => stunned |= runs,
                    _ => {}
                }
            }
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
                        paused: paused & !stunned,
                        stunned,
                        dodged: 0,
                    });
                }
            }
        }
    }

    /// Tries the skills of all attacks before any damage, and sees which attacks are dodged.
    fn try_attack_skills(&mut self) {
        let matchup = self.matchup;
        for index in 0..self.attacks.len() {
            let attack = self.attacks[index];
            let (pair, runs) = (attack.pair, attack.runs & !(attack.paused | attack.stunned));
            for trigger in &matchup.triggers[pair.actor] {
                let due = trigger.period.map_or(runs, |period| {
                    runs & self.countdowns[pair.actor][period].due()
                });
                if due != 0 && trigger.targets >> pair.target & 1 == 1 {
                    let rule = &matchup.on_attack[trigger.rule];
                    let fired = self.roll(rule, pair.actor, due);
                    if rule.next_turn {
                        self.prepared.push((rule, pair.actor, fired));
                    } else {
                        self.fire(rule, Some(pair), fired);
                    }
                }
            }
        }
        for attack in self.attacks.iter_mut().filter(|_| matchup.has_dodges) {
            let hit = Scope::of(attack.pair, HitKind::Normal);
            let dodged = self.manoeuvres.carrying(Action::Dodge, hit, self.turn);
            attack.dodged = dodged & !(attack.paused | attack.stunned);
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
        let scope = match pair {
            Some(pair) => template.scopes[pair.actor][pair.target % CLASSES],
            None => template.scope(None),
        };
        let live = Live::new(template, scope, runs, self.turn);
        let modifiers = &mut self.modifiers[Side::holding(live.scope.dealers()) as usize];
        match (template.action, pair) {
            (Action::Modify(_), _) if template.is_lasting() => modifiers.stack(live),
            (Action::Modify(_), _) => modifiers.add(live),
            (Action::Hit(_), _) => self.extra_hits.0.push(live),
            (Action::Skip | Action::Stun | Action::Dodge | Action::Ambush, _) => {
                self.manoeuvres.0.push(live)
            }
            (Action::Strike, Some(pair)) => self.marked.push((pair, live)),
            (Action::Shield, Some(pair)) => {
                self.shield_basis[pair.actor] = self.left[pair.actor];
                self.held_shields.push((pair, live));
            }
            // These are worth a share of their actor, so without one they are nothing.
            (Action::Shield | Action::Strike, None) => {}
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
