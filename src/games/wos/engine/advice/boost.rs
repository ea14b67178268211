//! What a skill adds to an army on average, read from the data that the simulator runs.

use crate::games::wos::engine::battle::{ActiveSkill, FormulaWeights};
use crate::games::wos::engine::{
    BattleSkill, Class, Classes, Effect, HitKind, Kind, Ratio, Vs, When, Who,
};

/// Bonuses in one pool add. Each class has all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pool {
    Attack,
    Lethality,
    Damage,
    EnemyDefence,
    EnemyHealth,
    EnemyTaken,
    Normal,
    Skill,
    /// Modifiers that the normal hit uses up.
    Once,
    /// The weight of extra hits on the front stack.
    Hits,
    /// The weight of extra hits on the stacks behind it.
    BackHits,
    Strikes,
    Defence,
    Health,
    Taken,
    EnemyAttack,
    EnemyLethality,
    EnemyDamage,
    NormalTaken,
    SkillTaken,
}

pub(super) const POOLS: usize = Pool::SkillTaken as usize + 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub class: Class,
    pub pool: Pool,
    pub value: f64,
    /// The share of its value that a further copy of the skill still adds: 1 if copies stack.
    pub repeat: f64,
    /// The share of its value that a strike meets.
    pub at_strike: f64,
}

/// One skill at one level, beside one formation.
#[derive(Clone, Debug, Default)]
pub struct Boost {
    /// The same for copies of a skill.
    pub(super) skill: u64,
    pub(super) level: u8,
    pub(super) terms: Vec<Term>,
}

impl Pool {
    /// The pool of an effect that helps the army, given which side carries it.
    fn of(kind: Kind, on_own: bool) -> Option<Self> {
        Some(match (kind, on_own) {
            (Kind::AtkUp, true) => Self::Attack,
            (Kind::LethUp, true) => Self::Lethality,
            (Kind::DmgUp, true) => Self::Damage,
            (Kind::NormalUp, true) => Self::Normal,
            (Kind::SkillUp, true) => Self::Skill,
            (Kind::Hit, true) => Self::Hits,
            (Kind::Strike, true) => Self::Strikes,
            (Kind::DefUp, true) => Self::Defence,
            (Kind::HpUp, true) => Self::Health,
            (Kind::TakenDown, true) => Self::Taken,
            (Kind::NormalTakenDown, true) => Self::NormalTaken,
            (Kind::SkillTakenDown, true) => Self::SkillTaken,
            (Kind::DefDown, false) => Self::EnemyDefence,
            (Kind::HpDown, false) => Self::EnemyHealth,
            (Kind::TakenUp, false) => Self::EnemyTaken,
            (Kind::AtkDown, false) => Self::EnemyAttack,
            (Kind::LethDown, false) => Self::EnemyLethality,
            (Kind::DmgDown, false) => Self::EnemyDamage,
            _ => return None,
        })
    }

    fn is_survival(self) -> bool {
        self >= Self::Defence
    }
}

impl Boost {
    pub(super) fn new(skill: &ActiveSkill, ratio: Ratio, weights: &FormulaWeights) -> Self {
        let effects = skill.battle.fx.iter();
        Self {
            skill: ActiveSkill { copy: 0, ..*skill }.die(),
            level: skill.level,
            terms: effects
                .filter_map(|effect| terms(skill, effect, ratio, weights))
                .flatten()
                .collect(),
        }
    }
}

fn terms(
    skill: &ActiveSkill,
    effect: &Effect,
    ratio: Ratio,
    weights: &FormulaWeights,
) -> Option<Vec<Term>> {
    let battle = skill.battle;
    let reach = Reach::of(battle, effect);
    let pool = match Pool::of(effect.kind, reach.on_own)? {
        pool if pool < Pool::Normal && effect.uses == Some(1) => Pool::Once,
        pool => pool,
    };
    let triggers = match battle.by.filter(|_| !reach.self_triggered) {
        Some(by) => by.iter().filter(|&class| ratio.has(class)).count(),
        None => 1,
    };
    let uptime = Uptime::of(skill, effect, triggers as f64, weights.turns);
    let size = effect.v.at(skill.level) / 100.0;
    let (gain, shares) = match pool.is_survival() {
        // Damage taken is divided, so it is the damage that averages and not the divisor.
        true => (
            1.0 / (1.0 - uptime.share + uptime.share / (1.0 + size)) - 1.0,
            weights.taken_from,
        ),
        false => (size * uptime.share, weights.dealt_to),
    };
    let share =
        |classes: Classes| -> f64 { classes.iter().map(|class| shares[class.index()]).sum() };
    let enemies = match reach.enemies {
        Some(classes) => share(classes),
        None if pool.is_survival() => weights.taken_from_target,
        None => 1.0,
    };
    let hits = match effect.only {
        None => 1.0,
        Some(HitKind::Normal) => weights.normal_share,
        Some(HitKind::Extra) => 1.0 - weights.normal_share,
    };
    let value = gain * uptime.copies * enemies * hits;
    let pools = match effect.at {
        Some(at) => {
            let behind = |class: Class| weights.behind[class.index()];
            let back: f64 = at.iter().map(behind).sum();
            vec![(pool, value * share(at)), (Pool::BackHits, value * back)]
        }
        None => vec![(pool, value)],
    };
    let is_mark = reach.enemies.is_none() && !pool.is_survival() && effect.delay > 0;
    let at_strike = at_strike(battle, effect);
    let classes = reach.own.iter().filter(|&class| ratio.has(class));
    let terms = classes.flat_map(|class| {
        let kept = if is_mark {
            weights.delayed_mark[class.index()]
        } else {
            1.0
        };
        pools.iter().map(move |&(pool, value)| Term {
            class,
            pool,
            value: value * kept,
            at_strike,
            repeat: uptime.repeat,
        })
    });
    Some(terms.collect())
}

/// Strikes are worked out on even turns, so a bonus of every other turn is always there for them, or never.
fn at_strike(battle: &BattleSkill, effect: &Effect) -> f64 {
    match (battle.every, effect.turns, effect.uses) {
        (.., Some(_)) => 0.0,
        (Some(2), Some(1), _) if (battle.first.unwrap_or(2) + effect.delay).is_multiple_of(2) => {
            2.0
        }
        (Some(2), Some(1), _) => 0.0,
        _ => 1.0,
    }
}

/// Whose hits an effect touches.
struct Reach {
    /// The army's own stacks carry it.
    on_own: bool,
    own: Classes,
    /// None for the stack that the army is fighting at the time.
    enemies: Option<Classes>,
    /// Each stack sets it off for itself alone.
    self_triggered: bool,
}

impl Reach {
    fn of(battle: &BattleSkill, effect: &Effect) -> Self {
        let by = battle.by.unwrap_or(Classes::ALL);
        let against = match effect.vs {
            Vs::Classes(classes) => Some(classes),
            Vs::Actor | Vs::Target => None,
        };
        let (own_enemies, foe_own) = (against.or(Some(Classes::ALL)), against.unwrap_or(by));
        // Under attack, the actor is the enemy and the target is the own stack.
        let (on_own, own, enemies, self_triggered) =
            match (effect.who, battle.when == When::Attacked) {
                (Who::Own(classes), _) => (true, classes, own_enemies, false),
                (Who::Actor, false) | (Who::Target, true) => (true, by, own_enemies, true),
                (Who::Foe(classes), _) => (false, foe_own, Some(classes), against.is_none()),
                (Who::Actor, true) | (Who::Target, false) => {
                    (false, foe_own, None, against.is_none())
                }
            };
        Self {
            on_own,
            own,
            enemies,
            self_triggered,
        }
    }
}

/// How much of a battle an effect is live.
struct Uptime {
    share: f64,
    /// How many of it are live at once then.
    copies: f64,
    repeat: f64,
}

impl Uptime {
    fn of(skill: &ActiveSkill, effect: &Effect, triggers: f64, turns: f64) -> Self {
        let battle = skill.battle;
        let chance = battle.chance.as_ref();
        let chance = chance.map_or(1.0, |chance| chance.at(skill.level) / 100.0);
        let (period, for_good) = match battle.when {
            When::Start => (turns, turns),
            // What piles up for good is half built on average.
            _ => (f64::from(battle.every.unwrap_or(1)), turns / 2.0),
        };
        let limits = [effect.turns, effect.uses].into_iter().flatten();
        let fading = effect.decay.map(|decay| 1.0 / (1.0 - decay));
        let lasts = limits.map(f64::from).chain(fading).fold(for_good, f64::min);
        let (window, overlaps) = ((lasts / period).min(1.0), (lasts / period).max(1.0));
        if !effect.max {
            return Self {
                share: chance * window,
                copies: overlaps * triggers,
                repeat: 1.0,
            };
        }
        let miss = (1.0 - chance).powf(triggers * overlaps);
        Self {
            share: window * (1.0 - miss),
            copies: 1.0,
            repeat: miss,
        }
    }
}
