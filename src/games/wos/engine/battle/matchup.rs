//! Two armies compiled into flat tables, with every constant skill folded into the hit rates.

use std::array;

use super::lanes::PARTS;
use super::pools::Constants;
use super::rule::{Action, Pair, Period, Rule, Scope, Stacks};
use super::{ActiveSkill, Army, Stack, TroopPack, dice};
use crate::games::wos::engine::{Class, Classes, HitKind, Mode, When};

pub const MAX_TURNS: u32 = 1500;
pub(super) const CLASSES: usize = Class::ALL.len();
pub(super) const STACKS: usize = 2 * CLASSES;
/// The game's formula divides every hit by this.
const KILL_DIVISOR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Attacker,
    Defender,
}

impl From<Mode> for Side {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Rally => Self::Attacker,
            Mode::Defender => Self::Defender,
        }
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub fn foe(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }

    /// The dice that a skill rolls on this side.
    pub fn die(self, skill: &ActiveSkill) -> u64 {
        dice::mix(skill.die(), self as u64)
    }

    pub(super) fn of(stack: usize) -> Self {
        Self::BOTH[stack / CLASSES]
    }

    pub(super) fn holding(stacks: Stacks) -> Self {
        if stacks >> CLASSES == 0 {
            Self::Attacker
        } else {
            Self::Defender
        }
    }

    pub(super) fn stack(self, class: Class) -> usize {
        self as usize * CLASSES + class.index()
    }

    pub(super) fn stacks(self, classes: Classes) -> Stacks {
        classes.bits() << (self as usize * CLASSES)
    }
}

/// A skill that one stack's attacks set off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trigger {
    pub rule: usize,
    /// The stacks that the attack must be aimed at.
    pub targets: Stacks,
    /// Its place among the actor's periods.
    pub period: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Matchup {
    pub(super) stacks: [Stack; STACKS],
    /// The smaller side's starting total, which scales every hit.
    pub(super) smaller_side: f64,
    pub(super) turns: u32,
    /// The defender never hits back and never shrinks.
    pub(super) bear: bool,
    /// Whether a modifier that comes and goes tells normal hits from extra ones.
    pub(super) hits_differ: bool,
    pub(super) has_dodges: bool,
    /// By dealer and target's class: an extra hit on each class, then the normal hit.
    constants: Vec<[[Constants; CLASSES + 1]; CLASSES]>,
    pub(super) at_start: Vec<Rule>,
    pub(super) each_turn: Vec<Rule>,
    pub(super) each_turn_by_stack: Vec<Rule>,
    pub(super) on_attack: Vec<Rule>,
    /// By actor.
    pub(super) triggers: [Vec<Trigger>; STACKS],
    pub(super) periods: [Vec<Period>; STACKS],
}

impl Matchup {
    /// Both armies must have passed [`Army::check`].
    pub fn new(pack: &TroopPack, attacker: &Army, defender: &Army) -> Self {
        let armies = [attacker, defender];
        let stacks = array::from_fn(|stack| {
            armies[stack / CLASSES].stack(pack, Class::ALL[stack % CLASSES])
        });
        let mut matchup = Self::without_skills(stacks);
        for (side, army) in Side::BOTH.into_iter().zip(armies) {
            army.skills(pack)
                .iter()
                .for_each(|skill| matchup.add(skill, side));
        }
        matchup
    }

    /// An army on one side, and its enemy on the other.
    pub fn between(pack: &TroopPack, own: &Army, side: Side, enemy: &Army) -> Self {
        match side {
            Side::Attacker => Self::new(pack, own, enemy),
            Side::Defender => Self::new(pack, enemy, own),
        }
    }

    /// Makes one side so many times stronger. Half goes on its damage and half comes off the
    /// enemy's, so that the battle keeps its length.
    pub fn favouring(mut self, side: Side, factor: f64) -> Self {
        for (side, factor) in [(side, factor.sqrt()), (side.foe(), 1.0 / factor.sqrt())] {
            let hits = Scope::new(side.stacks(Classes::ALL), Stacks::MAX, Stacks::MAX, None);
            self.each_hit(hits, |constants| constants.rate *= factor);
        }
        self
    }

    /// Bear Trap. The margin of a run is its score.
    pub fn bear(pack: &TroopPack, army: &Army) -> Self {
        let mut stacks = [Stack::default(); STACKS];
        stacks[..CLASSES].copy_from_slice(&Class::ALL.map(|class| army.stack(pack, class)));
        stacks[Side::Defender.stack(Class::Infantry)] = Stack {
            count: pack.bear.troops,
            defence: pack.bear.defence,
            health: pack.bear.health,
            ..Stack::default()
        };
        let mut matchup = Self {
            turns: pack.bear.turns,
            bear: true,
            ..Self::without_skills(stacks)
        };
        army.skills(pack)
            .iter()
            .for_each(|skill| matchup.add(skill, Side::Attacker));
        matchup
    }

    /// Without any chance, every run is the same.
    pub fn has_chance(&self) -> bool {
        let lists = [
            &self.at_start,
            &self.each_turn,
            &self.each_turn_by_stack,
            &self.on_attack,
        ];
        lists.into_iter().flatten().any(|rule| rule.chance < 1.0)
    }

    pub(super) fn constants(&self, pair: Pair, taker: usize, kind: HitKind) -> &Constants {
        let hit = match kind {
            HitKind::Extra => taker % CLASSES,
            HitKind::Normal => CLASSES,
        };
        &self.constants[pair.actor][pair.target % CLASSES][hit]
    }

    fn without_skills(stacks: [Stack; STACKS]) -> Self {
        let totals = stacks
            .chunks(CLASSES)
            .map(|side| side.iter().map(|stack| stack.count).sum::<u64>());
        let constants = stacks.iter().enumerate().map(|(actor, dealer)| {
            let on = Class::ALL.map(|class| {
                let taker = &stacks[Side::of(actor).foe().stack(class)];
                let rate = dealer.attack * dealer.lethality
                    / (taker.defence * taker.health)
                    / KILL_DIVISOR;
                Constants::new(rate * PARTS)
            });
            on.map(|target| [on[0], on[1], on[2], target])
        });
        Self {
            stacks,
            smaller_side: totals.min().unwrap_or(0) as f64,
            turns: MAX_TURNS,
            bear: false,
            hits_differ: false,
            has_dodges: false,
            constants: constants.collect(),
            at_start: Vec::new(),
            each_turn: Vec::new(),
            each_turn_by_stack: Vec::new(),
            on_attack: Vec::new(),
            triggers: Default::default(),
            periods: Default::default(),
        }
    }

    fn add(&mut self, skill: &ActiveSkill, side: Side) {
        let mut rule = Rule::compile(skill, side);
        let certain = skill.battle.when == When::Start && rule.chance >= 1.0;
        rule.effects.retain(|effect| {
            self.has_dodges |= effect.action == Action::Dodge;
            let Action::Modify(pool) = effect.action else {
                return true;
            };
            let constant = certain && effect.is_lasting();
            if constant {
                self.each_hit(effect.scope(None), |constants| {
                    constants.add(pool, effect.value)
                });
            }
            self.hits_differ |= !constant && effect.only.is_some();
            !constant
        });
        match skill.battle.when {
            _ if rule.effects.is_empty() => {}
            When::Start => self.at_start.push(rule),
            When::Turn if rule.by == 0 => self.each_turn.push(rule),
            When::Turn => self.each_turn_by_stack.push(rule),
            When::Attack => self.add_trigger(rule.by, Stacks::MAX, rule),
            When::Attacked => self.add_trigger(side.foe().stacks(Classes::ALL), rule.by, rule),
        }
    }

    fn add_trigger(&mut self, actors: Stacks, targets: Stacks, rule: Rule) {
        for actor in (0..STACKS).filter(|actor| actors >> actor & 1 == 1) {
            let periods = &mut self.periods[actor];
            let period = rule.period.map(|period| {
                periods
                    .iter()
                    .position(|&known| known == period)
                    .unwrap_or_else(|| {
                        periods.push(period);
                        periods.len() - 1
                    })
            });
            self.triggers[actor].push(Trigger {
                rule: self.on_attack.len(),
                targets,
                period,
            });
        }
        self.on_attack.push(rule);
    }

    fn each_hit(&mut self, scope: Scope, change: impl Fn(&mut Constants)) {
        let dealers = self.constants.iter_mut().enumerate();
        for (actor, by_target) in dealers.filter(|(actor, _)| scope.dealers() >> actor & 1 == 1) {
            let foes = Class::ALL.map(|class| Side::of(actor).foe().stack(class));
            for (target, by_hit) in foes.into_iter().zip(by_target) {
                let pair = Pair { actor, target };
                let extra = foes.map(|taker| Scope::on(pair, taker, HitKind::Extra));
                let hits = extra.into_iter().chain([Scope::of(pair, HitKind::Normal)]);
                for (hit, constants) in hits.zip(by_hit) {
                    if scope.covers(hit) {
                        change(constants);
                    }
                }
            }
        }
    }
}
