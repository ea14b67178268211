//! The rules written out plainly, one run at a time, with nothing folded, cached or merged.
//! It rolls the engine's dice, so the two must agree on every run.

use theorycrab::internals::games::wos::engine::battle::{
    ActiveSkill, Army, Dice, MAX_TURNS, Side, Stack,
};
use theorycrab::internals::games::wos::engine::{Class, Effect, HitKind, Kind, Vs, When, Who};

use super::TROOPS;

/// A side, 0 for the attacker, and a class.
type Id = (usize, Class);

struct Live<'a> {
    effect: &'a Effect,
    /// The side, hero, skill and entry that it comes from.
    origin: (usize, Option<&'a str>, usize, usize),
    carriers: Vec<Id>,
    against: Vec<Class>,
    value: f64,
    made: u32,
    from: u32,
    spent: u32,
}

struct Battle<'a> {
    stacks: [[Stack; 3]; 2],
    /// In thousandths of a troop.
    left: [[f64; 3]; 2],
    at_turn_start: [[f64; 3]; 2],
    counters: [[u32; 3]; 2],
    smaller_side: f64,
    skills: Vec<(usize, ActiveSkill<'a>)>,
    live: Vec<Live<'a>>,
    held: Vec<(Id, Live<'a>)>,
    prepared: Vec<(Id, ActiveSkill<'a>)>,
    /// The turn on which each lands, its dealer and taker, and its kills.
    strikes: Vec<(u32, Id, Id, f64)>,
    turn: u32,
    dice: Dice,
    lane: usize,
}

fn round_up(value: f64) -> f64 {
    (value - f64::EPSILON * value.max(1.0)).ceil()
}

/// Each side's survivors.
pub fn fight(armies: [&Army; 2], dice: Dice, lane: usize) -> [f64; 2] {
    let stacks = armies.map(|army| Class::ALL.map(|class| army.stack(&TROOPS, class)));
    let left = stacks.map(|side| side.map(|stack| stack.count as f64 * 1000.0));
    let skills = (0..2).flat_map(|side| {
        armies[side]
            .skills(&TROOPS)
            .into_iter()
            .map(move |skill| (side, skill))
    });
    let mut battle = Battle {
        stacks,
        left,
        at_turn_start: left,
        counters: [[0; 3]; 2],
        smaller_side: armies[0].total().min(armies[1].total()) as f64,
        skills: skills.collect(),
        live: Vec::new(),
        held: Vec::new(),
        prepared: Vec::new(),
        strikes: Vec::new(),
        turn: 0,
        dice,
        lane,
    };
    for (side, skill) in battle.skills.clone() {
        if skill.battle.when == When::Start && battle.fires(side, &skill, 0, 0) {
            battle.create(side, &skill, None);
        }
    }
    while battle.turn < MAX_TURNS
        && battle
            .left
            .iter()
            .all(|side| side.iter().any(|&left| left > 0.0))
    {
        battle.next_turn();
    }
    battle
        .left
        .map(|side| side.iter().map(|left| (left / 1000.0).ceil()).sum())
}

impl<'a> Battle<'a> {
    fn next_turn(&mut self) {
        self.turn += 1;
        self.at_turn_start = self.left;
        self.held.clear();
        let (turn, skills) = (self.turn, self.skills.clone());
        self.live.retain(|live| {
            live.effect
                .turns
                .is_none_or(|turns| turn < live.from + turns)
        });
        for with_by in [false, true] {
            if with_by {
                for (stack, skill) in std::mem::take(&mut self.prepared) {
                    if let Some(attack) = self.attacks().into_iter().find(|one| one.0 == stack) {
                        self.create(stack.0, &skill, Some(attack));
                    }
                }
            }
            for (side, skill) in &skills {
                let battle = skill.battle;
                if battle.when != When::Turn
                    || battle.by.is_some() != with_by
                    || !self.fires(*side, skill, turn, 0)
                {
                    continue;
                }
                let Some(by) = battle.by else {
                    self.create(*side, skill, None);
                    continue;
                };
                for (actor, target) in self.attacks() {
                    let stunned = !self.carried(Kind::Stun, actor, target).is_empty();
                    if actor.0 == *side && by.contains(actor.1) && !stunned {
                        self.create(*side, skill, Some((actor, target)));
                    }
                }
            }
        }
        let attacks = self.attacks();
        for &(actor, target) in &attacks {
            let marked = |&index: &usize| {
                let live = &self.live[index];
                live.effect.kind == Kind::Strike && live.made == turn && live.carriers == [actor]
            };
            for index in self.counting(&(0..self.live.len()).filter(marked).collect::<Vec<_>>()) {
                let Live { value, from, .. } = self.live[index];
                let kills = self.kills(actor, target, target, HitKind::Normal, true) * value;
                self.strikes.push((from, actor, target, kills));
            }
        }
        for &(actor, target) in &attacks {
            let halted = |kind| !self.carried(kind, actor, target).is_empty();
            if halted(Kind::Skip) || halted(Kind::Stun) {
                continue;
            }
            for (side, skill) in &skills {
                let own = match skill.battle.when {
                    When::Attack => actor,
                    When::Attacked => target,
                    When::Start | When::Turn => continue,
                };
                let count = self.counters[actor.0][actor.1.index()] + 1;
                let tried = own.0 == *side && skill.battle.by.unwrap().contains(own.1);
                if tried && self.fires(*side, skill, count, actor.0 * 3 + actor.1.index()) {
                    match skill.battle.next_turn {
                        true => self.prepared.push((actor, *skill)),
                        false => self.create(*side, skill, Some((actor, target))),
                    }
                }
            }
        }
        for (actor, target) in attacks {
            self.resolve(actor, target);
        }
        for (lands, actor, target, kills) in self.strikes.clone() {
            if lands == turn && self.has_troops(target) {
                self.land(actor, target, kills);
            }
        }
        self.strikes.retain(|&(lands, ..)| lands > turn);
    }

    fn attacks(&self) -> Vec<(Id, Id)> {
        let living = itertools::iproduct!(0..2, Class::ALL).filter(|&id| self.has_troops(id));
        let aim = |actor: Id| {
            let foe = 1 - actor.0;
            let ambush = !self
                .carried(Kind::Ambush, actor, (foe, Class::Marksman))
                .is_empty();
            let mut order = Class::ALL;
            order.rotate_right(usize::from(ambush));
            (
                actor,
                order
                    .map(|class| (foe, class))
                    .into_iter()
                    .find(|&id| self.has_troops(id))
                    .unwrap(),
            )
        };
        living.map(aim).collect()
    }

    fn resolve(&mut self, actor: Id, target: Id) {
        if !self.has_troops(target) {
            return;
        }
        if !self.carried(Kind::Stun, actor, target).is_empty() {
            for index in self.carried(Kind::Hit, actor, target) {
                self.spend(index);
            }
            return;
        }
        let paused = !self.carried(Kind::Skip, actor, target).is_empty();
        if !paused {
            self.counters[actor.0][actor.1.index()] += 1;
            let dodges = self.carried(Kind::Dodge, target, actor);
            if !dodges.is_empty() {
                let modifiers = self.modifiers(actor, target, target, HitKind::Normal);
                let counted: Vec<usize> = (modifiers.into_iter().flat_map(|(_, pool)| pool))
                    .filter(|&index| self.live[index].effect.uses.is_some())
                    .collect();
                for index in dodges.into_iter().chain(counted) {
                    self.spend(index);
                }
                return;
            }
            self.hit(actor, target, target, HitKind::Normal, 1.0);
        }
        for index in self.carried(Kind::Hit, actor, target) {
            let mut landed = false;
            for class in self.live[index].effect.at.unwrap_or(target.1.into()).iter() {
                if self.has_troops((target.0, class)) {
                    let weight = self.live[index].value;
                    self.hit(actor, target, (target.0, class), HitKind::Extra, weight);
                    landed = true;
                }
            }
            if landed {
                self.spend(index);
            }
        }
        if paused {
            return;
        }
        let (stack, heads) = (self.stacks[actor.0][actor.1.index()], self.heads(actor));
        for (_, mut shield) in self.held.extract_if(.., |(holder, _)| *holder == actor) {
            shield.value *= heads.min(self.smaller_side).sqrt() * stack.attack / stack.health;
            self.live.push(shield);
        }
    }

    fn hit(&mut self, actor: Id, target: Id, taker: Id, kind: HitKind, weight: f64) {
        let kills = self.kills(actor, target, taker, kind, false) * weight;
        for (_, pool) in self.modifiers(actor, target, taker, kind) {
            pool.into_iter().for_each(|index| self.spend(index));
        }
        self.land(actor, taker, kills);
    }

    fn kills(&self, actor: Id, target: Id, taker: Id, kind: HitKind, strike: bool) -> f64 {
        let [dealing, taking] = [actor, taker].map(|id| self.stacks[id.0][id.1.index()]);
        let mut kills =
            (self.heads(actor) * self.smaller_side).sqrt() * dealing.attack * dealing.lethality
                / (taking.defence * taking.health)
                / 100.0;
        for (power, mut pool) in self.modifiers(actor, target, taker, kind) {
            pool.retain(|&index| !strike || self.live[index].effect.uses.is_none());
            for of_troops in [false, true] {
                let counted = self
                    .counting(&pool)
                    .into_iter()
                    .map(|index| &self.live[index]);
                let sum: f64 = counted
                    .filter(|live| live.origin.1.is_none() == of_troops)
                    .map(|live| live.value)
                    .sum();
                kills *= (1.0 + sum).powi(power);
            }
        }
        kills
    }

    fn land(&mut self, actor: Id, taker: Id, mut kills: f64) {
        for index in self.counting(&self.carried(Kind::Shield, taker, actor)) {
            let absorbed = kills.min(self.live[index].value);
            self.live[index].value -= absorbed;
            kills -= absorbed;
        }
        let left = &mut self.left[taker.0][taker.1.index()];
        *left -= round_up(kills * 1000.0).min(*left);
    }

    /// The effects in each pool of a hit, with 1 if it multiplies and -1 if it divides.
    fn modifiers(&self, actor: Id, target: Id, taker: Id, hit: HitKind) -> Vec<(i32, Vec<usize>)> {
        use Kind::*;
        let (up, down) = match hit {
            HitKind::Extra => (SkillUp, SkillTakenDown),
            HitKind::Normal => (NormalUp, NormalTakenDown),
        };
        let table: [(i32, Id, Id, &[Kind]); 4] = [
            (1, actor, target, &[AtkUp, LethUp, DmgUp, up]),
            (-1, actor, target, &[AtkDown, LethDown, DmgDown]),
            (1, taker, actor, &[DefDown, HpDown, TakenUp]),
            (-1, taker, actor, &[DefUp, HpUp, TakenDown, down]),
        ];
        let mut pools = Vec::new();
        for (power, carrier, other, kinds) in table {
            for &kind in kinds {
                let mut pool = self.carried(kind, carrier, other);
                pool.retain(|&index| self.live[index].effect.only.is_none_or(|only| only == hit));
                pools.push((power, pool));
            }
        }
        pools.retain(|(_, pool)| !pool.is_empty());
        pools
    }

    /// Leaves out the effects that a larger or older copy outranks.
    fn counting(&self, effects: &[usize]) -> Vec<usize> {
        let outranks = |other: usize, own: usize| {
            let (a, b) = (&self.live[other], &self.live[own]);
            b.effect.max && a.origin == b.origin && (a.value, own) > (b.value, other)
        };
        let counts = |&own: &usize| !effects.iter().any(|&other| outranks(other, own));
        effects.iter().copied().filter(counts).collect()
    }

    fn carried(&self, kind: Kind, carrier: Id, other: Id) -> Vec<usize> {
        let applies = |live: &Live| {
            live.effect.kind == kind
                && live.from <= self.turn
                && live.effect.uses.is_none_or(|uses| live.spent < uses)
                && live.carriers.contains(&carrier)
                && live.against.contains(&other.1)
        };
        (0..self.live.len())
            .filter(|&index| applies(&self.live[index]))
            .collect()
    }

    fn spend(&mut self, index: usize) {
        let live = &mut self.live[index];
        live.spent += 1;
        live.value *= live.effect.decay.unwrap_or(1.0);
    }

    fn fires(&self, side: usize, skill: &ActiveSkill, count: u32, stack: usize) -> bool {
        let due = skill.battle.every.is_none_or(|every| {
            let first = skill.battle.first.unwrap_or(every);
            count >= first && (count - first).is_multiple_of(every)
        });
        let chance = skill
            .battle
            .chance
            .as_ref()
            .map_or(100.0, |chance| chance.at(skill.level));
        due && self.dice.roll(
            Side::BOTH[side].die(skill),
            self.turn,
            stack,
            chance / 100.0,
            1 << self.lane,
        ) != 0
    }

    fn create(&mut self, side: usize, skill: &ActiveSkill<'a>, attack: Option<(Id, Id)>) {
        for (entry, effect) in skill.battle.fx.iter().enumerate() {
            let live = Live {
                effect,
                origin: (
                    side,
                    skill.hero.map(|hero| hero.id.as_str()),
                    skill.index,
                    entry,
                ),
                carriers: match effect.who {
                    Who::Own(classes) => classes.iter().map(|class| (side, class)).collect(),
                    Who::Foe(classes) => classes.iter().map(|class| (1 - side, class)).collect(),
                    Who::Actor => vec![attack.unwrap().0],
                    Who::Target => vec![attack.unwrap().1],
                },
                against: match effect.vs {
                    Vs::Classes(classes) => classes.iter().collect(),
                    Vs::Actor => vec![attack.unwrap().0.1],
                    Vs::Target => vec![attack.unwrap().1.1],
                },
                value: effect.v.at(skill.level) / 100.0,
                made: self.turn,
                from: (self.turn + effect.delay).max(1),
                spent: 0,
            };
            if effect.kind == Kind::Shield {
                self.held.push((attack.unwrap().0, live));
            } else {
                self.live.push(live);
            }
        }
    }

    fn heads(&self, (side, class): Id) -> f64 {
        (self.at_turn_start[side][class.index()] / 1000.0).ceil()
    }

    fn has_troops(&self, (side, class): Id) -> bool {
        self.left[side][class.index()] > 0.0
    }
}
