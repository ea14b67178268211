//! An army's strength without fighting: the damage that it deals before it has fallen.

use super::boost::{Boost, POOLS, Pool};
use crate::games::wos::engine::battle::{ActiveSkill, Army, FormulaWeights, TroopPack};
use crate::games::wos::engine::{Class, Formation, Hero, MAX_SKILL_LEVEL, Ratio, SEATS};

const CLASSES: usize = Class::ALL.len();

/// A hero, and the level of its first skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joiner<'a> {
    pub hero: &'a Hero,
    pub level: u8,
}

/// What joiners are worth to one formation.
#[derive(Clone, Debug)]
pub struct Formula<'a> {
    leaders: Vec<&'a Hero>,
    ratio: Ratio,
    weights: FormulaWeights,
    /// By class, with the troop skills applied.
    damage: [f64; CLASSES],
    toughness: [f64; CLASSES],
    /// The leaders' skills.
    pools: [Pools; CLASSES],
    /// What is to be added to those sums on the turns when a strike is worked out.
    at_strike: [Pools; CLASSES],
    alone: f64,
}

/// The sums of one class's pools.
#[derive(Clone, Copy, Debug, Default)]
struct Pools([f64; POOLS]);

impl<'a> Joiner<'a> {
    pub fn maxed(hero: &'a Hero) -> Self {
        Self {
            hero,
            level: MAX_SKILL_LEVEL,
        }
    }
}

impl<'a> Formula<'a> {
    pub fn new(troops: &TroopPack, formation: &Formation<'a>) -> Self {
        let weights = troops.formula;
        let army = Army::assumed(troops, formation, &[]);
        let mut pools = [Pools::default(); CLASSES];
        let (mut of_troops, mut at_strike) = (pools, pools);
        for skill in army.skills(troops) {
            for term in Boost::new(&skill, formation.ratio, &weights).terms {
                if skill.hero.is_some() {
                    let more = term.value * (term.at_strike - 1.0);
                    at_strike[term.class.index()].0[term.pool as usize] += more;
                }
                let is_hit = matches!(term.pool, Pool::Hits | Pool::BackHits);
                let pools = match skill.hero.is_some() || is_hit {
                    true => &mut pools,
                    false => &mut of_troops,
                };
                pools[term.class.index()].0[term.pool as usize] += term.value;
            }
        }
        let stacks = Class::ALL.map(|class| (army.stack(troops, class), of_troops[class.index()]));
        let mut formula = Self {
            leaders: formation.heroes().collect(),
            ratio: formation.ratio,
            weights,
            damage: std::array::from_fn(|class| {
                let (stack, own) = stacks[class];
                let base = (stack.count as f64).sqrt() * stack.attack * stack.lethality;
                base * own.damage(&Pools::default()) * weights.damage_worth[class]
            }),
            toughness: stacks.map(|(stack, own)| {
                stack.count as f64 * stack.defence * stack.health * own.toughness(&weights)
            }),
            pools,
            at_strike,
            alone: 1.0,
        };
        formula.alone = formula.strength(&pools);
        formula
    }

    pub fn boost(&self, Joiner { hero, level }: Joiner<'a>) -> Boost {
        let Some(battle) = &hero.first_skill().battle else {
            return Boost::default();
        };
        let skill = ActiveSkill {
            battle,
            level,
            hero: Some(hero),
            index: 0,
            copy: 0,
        };
        let mut boost = Boost::new(&skill, self.ratio, &self.weights);
        if self.leaders.contains(&hero) {
            for term in &mut boost.terms {
                term.value *= term.repeat;
            }
        }
        boost
    }

    /// The army's strength with up to four joiners over its strength with none.
    pub fn multiplier<'b>(&self, boosts: impl IntoIterator<Item = &'b Boost>) -> f64 {
        let mut boosts = boosts.into_iter().fuse();
        let seats: [Option<&Boost>; SEATS] = std::array::from_fn(|_| boosts.next());
        let seated = || seats.iter().flatten().enumerate();
        let mut pools = self.pools;
        for (seat, boost) in seated() {
            // Where copies do not stack, the highest that fires counts.
            let ahead = seated().filter(|&(other_seat, other)| {
                other.skill == boost.skill && (other.level, seat) > (boost.level, other_seat)
            });
            let ahead = ahead.count();
            for term in &boost.terms {
                let value = (0..ahead).fold(term.value, |value, _| value * term.repeat);
                pools[term.class.index()].0[term.pool as usize] += value;
            }
        }
        self.strength(&pools) / self.alone
    }

    /// The same for heroes at the top level.
    pub fn multiplier_of(&self, heroes: &[&'a Hero]) -> f64 {
        let boosts = heroes.iter().map(|hero| self.boost(Joiner::maxed(hero)));
        self.multiplier(&boosts.collect::<Vec<_>>())
    }

    /// Feeds damage into the army until it is gone, and sums what its stacks deal meanwhile.
    fn strength(&self, pools: &[Pools; CLASSES]) -> f64 {
        let damage: [f64; CLASSES] = std::array::from_fn(|class| {
            self.damage[class] * pools[class].damage(&self.at_strike[class])
        });
        let toughness: [f64; CLASSES] = std::array::from_fn(|class| {
            self.toughness[class] * pools[class].toughness(&self.weights)
        });
        let (mut left, mut dealt) = (toughness, 0.0);
        let marksmen = Class::Marksman.index();
        while let Some(front) = left.iter().position(|&left| left > 0.0) {
            let mut shares = [0.0; CLASSES];
            if left[marksmen] > 0.0 {
                shares[marksmen] = self.weights.ambushed;
            }
            shares[front] += 1.0 - shares[marksmen];
            let lasts = |class: usize| match shares[class] > 0.0 {
                true => left[class] / shares[class],
                false => f64::INFINITY,
            };
            let falls = if lasts(marksmen) < lasts(front) {
                marksmen
            } else {
                front
            };
            let absorbed = lasts(falls);
            for class in front..CLASSES {
                if left[class] > 0.0 {
                    let before = (left[class] / toughness[class]).sqrt();
                    left[class] = match class == falls {
                        true => 0.0,
                        false => (left[class] - absorbed * shares[class]).max(0.0),
                    };
                    let after = (left[class] / toughness[class]).sqrt();
                    // A stack deals by the square root of its size. This is the mean of that root.
                    let root = (before * before + before * after + after * after)
                        / (1.5 * (before + after));
                    dealt += absorbed * damage[class] * root;
                }
            }
        }
        dealt
    }
}

impl Pools {
    fn worth(&self, pool: Pool) -> f64 {
        1.0 + self.0[pool as usize]
    }

    fn damage(&self, at_strike: &Self) -> f64 {
        use Pool::*;
        const EVERY_HIT: [Pool; 4] = [Attack, Lethality, Damage, EnemyDefence];
        const ON_TARGET: [Pool; 2] = [EnemyTaken, EnemyHealth];
        let product =
            |pools: &[Pool]| -> f64 { pools.iter().map(|&pool| self.worth(pool)).product() };
        let [hits, back, strikes] = [Hits, BackHits, Strikes].map(|pool| self.0[pool as usize]);
        let front = self.worth(Normal) * self.worth(Once) + hits * self.worth(Skill);
        let attacks =
            product(&EVERY_HIT) * (product(&ON_TARGET) * front + back * self.worth(Skill));
        if strikes == 0.0 {
            return attacks;
        }
        let met = EVERY_HIT.into_iter().chain(ON_TARGET).chain([Normal]);
        let met = met.map(|pool| self.worth(pool) + at_strike.0[pool as usize]);
        attacks + strikes * met.product::<f64>()
    }

    fn toughness(&self, weights: &FormulaWeights) -> f64 {
        use Pool::*;
        let normal = weights.normal_share;
        self.worth(Defence)
            * self.worth(Health)
            * self.worth(Taken)
            * self.worth(EnemyAttack)
            * self.worth(EnemyLethality)
            * self.worth(EnemyDamage)
            / (normal / self.worth(NormalTaken) + (1.0 - normal) / self.worth(SkillTaken))
    }
}
