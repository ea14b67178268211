//! Skills compiled for one side at one level: plain numbers and bit sets.

use super::army::PERCENT;
use super::matchup::{CLASSES, STACKS, Side};
use super::pools::Pool;
use super::{ActiveSkill, dice};
use crate::games::wos::engine::{Class, Classes, Effect, HitKind, Kind, Vs, Who};

/// A set of stacks, one bit each: the attacker's three classes, then the defender's.
pub type Stacks = u8;

#[derive(Clone, Debug)]
pub struct Rule {
    pub die: u64,
    pub chance: f64,
    pub period: Option<Period>,
    /// The own stacks that trigger it.
    pub by: Stacks,
    pub next_turn: bool,
    pub effects: Vec<Template>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub first: u32,
    pub every: u32,
}

/// What firing a skill creates.
#[derive(Clone, Copy, Debug)]
pub struct Template {
    pub action: Action,
    who: Reach,
    vs: Reach,
    /// The one kind of hit that a modifier touches.
    pub only: Option<HitKind>,
    /// A fraction: 0.25 is 25%.
    pub value: f64,
    pub delay: u32,
    pub turns: Option<u32>,
    pub uses: Option<u32>,
    pub decay: f64,
    /// Of the effects that share a group, only the largest counts.
    pub group: Option<u64>,
    /// Using the effect changes it.
    pub wears: bool,
    /// [`Self::scope`] for each actor and target's class.
    pub scopes: [[Scope; CLASSES]; STACKS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Modify(Pool),
    /// An extra hit on these classes, or else on the target.
    Hit(Option<Classes>),
    Strike,
    Shield,
    Skip,
    Stun,
    Dodge,
    Ambush,
}

#[derive(Clone, Copy, Debug)]
enum Reach {
    Stacks(Stacks),
    Actor,
    Target,
}

/// One stack attacking another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub actor: usize,
    pub target: usize,
}

/// The hits that an effect touches: by dealer, the stack that its attack is aimed at, taker and kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope(u32);

impl Scope {
    pub fn new(dealers: Stacks, targets: Stacks, takers: Stacks, only: Option<HitKind>) -> Self {
        let kinds = only.map_or(u8::MAX, |kind| 1 << kind as u8);
        Self(u32::from_le_bytes([dealers, targets, takers, kinds]))
    }

    /// A hit on the attack's target.
    pub fn of(pair: Pair, kind: HitKind) -> Self {
        Self::on(pair, pair.target, kind)
    }

    pub fn on(pair: Pair, taker: usize, kind: HitKind) -> Self {
        Self::new(1 << pair.actor, 1 << pair.target, 1 << taker, Some(kind))
    }

    #[inline(always)]
    pub fn covers(self, hit: Self) -> bool {
        self.0 & hit.0 == hit.0
    }

    pub fn dealers(self) -> Stacks {
        self.0.to_le_bytes()[0]
    }

    pub fn targets(self) -> Stacks {
        self.0.to_le_bytes()[1]
    }

    pub fn takers(self) -> Stacks {
        self.0.to_le_bytes()[2]
    }
}

impl Period {
    pub fn includes(self, count: u32) -> bool {
        count >= self.first && (count - self.first).is_multiple_of(self.every)
    }
}

impl Rule {
    pub fn compile(skill: &ActiveSkill, side: Side) -> Self {
        let battle = skill.battle;
        let original = side.die(&ActiveSkill { copy: 0, ..*skill });
        let effects = (0..).zip(&battle.fx).map(|(entry, effect)| {
            let group = effect.max.then(|| dice::mix(original, entry));
            Template::compile(effect, skill, side, group)
        });
        Self {
            die: side.die(skill),
            chance: battle
                .chance
                .as_ref()
                .map_or(1.0, |chance| chance.at(skill.level) / PERCENT),
            period: battle.every.map(|every| Period {
                first: battle.first.unwrap_or(every).max(1),
                every,
            }),
            by: battle.by.map_or(0, |classes| side.stacks(classes)),
            next_turn: battle.next_turn,
            effects: effects.collect(),
        }
    }
}

impl Template {
    fn compile(effect: &Effect, skill: &ActiveSkill, side: Side, group: Option<u64>) -> Self {
        let action = match effect.kind {
            Kind::Hit => Action::Hit(effect.at),
            Kind::Strike => Action::Strike,
            Kind::Shield => Action::Shield,
            Kind::Skip => Action::Skip,
            Kind::Stun => Action::Stun,
            Kind::Dodge => Action::Dodge,
            Kind::Ambush => Action::Ambush,
            kind => Action::Modify(Pool::new(kind, skill.hero.is_none())),
        };
        let mut template = Self {
            action,
            only: match action {
                Action::Modify(pool) => pool.only().or(effect.only),
                _ => None,
            },
            who: match effect.who {
                Who::Own(classes) => Reach::Stacks(side.stacks(classes)),
                Who::Foe(classes) => Reach::Stacks(side.foe().stacks(classes)),
                Who::Actor => Reach::Actor,
                Who::Target => Reach::Target,
            },
            vs: match effect.vs {
                Vs::Classes(classes) => Reach::Stacks(classes.bits() | classes.bits() << CLASSES),
                Vs::Actor => Reach::Actor,
                Vs::Target => Reach::Target,
            },
            value: effect.v.at(skill.level) / PERCENT,
            delay: effect.delay,
            turns: effect.turns,
            uses: effect.uses,
            decay: effect.decay.unwrap_or(1.0),
            group,
            wears: effect.uses.is_some() || effect.decay.is_some_and(|decay| decay != 1.0),
            scopes: [[Scope(0); CLASSES]; STACKS],
        };
        if skill.battle.by.is_some() {
            template.scopes = std::array::from_fn(|actor| {
                let targets = Class::ALL.map(|class| Side::of(actor).foe().stack(class));
                targets.map(|target| template.scope(Some(Pair { actor, target })))
            });
        }
        template
    }

    /// Whether it stays as it is for the rest of the battle, and simply adds to its like.
    pub fn is_lasting(&self) -> bool {
        !self.wears && self.turns.is_none() && self.group.is_none() && self.delay == 0
    }

    /// The hits that the effect touches when it fires for this attack, or for none.
    pub fn scope(&self, pair: Option<Pair>) -> Scope {
        let stacks = |reach| match reach {
            Reach::Stacks(stacks) => stacks,
            Reach::Actor => pair.map_or(0, |pair| 1 << pair.actor),
            Reach::Target => pair.map_or(0, |pair| 1 << pair.target),
        };
        let carriers = stacks(self.who);
        let side = Side::holding(carriers);
        let [own, foes] = [side, side.foe()].map(|side| side.stacks(Classes::ALL));
        let opposing = stacks(self.vs) & foes;
        let on_taker = match self.action {
            Action::Modify(pool) => pool.on_taker(),
            action => matches!(action, Action::Shield | Action::Dodge),
        };
        // A dealer's bonus against a class goes by the attack's target, whichever stack is hit.
        if on_taker {
            Scope::new(opposing, own, carriers, self.only)
        } else {
            Scope::new(carriers, opposing, foes, self.only)
        }
    }
}
