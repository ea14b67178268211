//! Advice that has been worked out already. It lives in the pack, so new data starts afresh.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use hashlink::LruCache;

use crate::games::wos::engine::advice::{Advice, Basis, Scope, Swap, recommend};
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::engine::{Formation, Hero, Leader, Mode, Pack, Ratio};

/// Well under a megabyte in all.
pub const MAX_CACHED: usize = 1024;

/// A formation without its widgets, which never change who should join. Heroes are places in the pack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    leaders: Vec<usize>,
    ratio: Ratio,
    mode: Mode,
    scope: Scope,
}

#[derive(Clone, Debug)]
pub struct Answer {
    heroes: Vec<usize>,
    ratio: Ratio,
    basis: Basis,
    row: Option<u16>,
    multiplier: f64,
    swap: Option<(usize, usize, f64)>,
}

/// Each answer comes with the troop pack that it was worked out on.
type Answers = LruCache<Question, (Weak<TroopPack>, Answer)>;

#[derive(Debug)]
pub struct AdviceCache(Mutex<Answers>);

pub fn place(pack: &Pack, hero: &Hero) -> usize {
    let place = pack.heroes.iter().position(|own| own == hero);
    place.expect("the hero is from this pack")
}

impl Question {
    pub fn new(pack: &Pack, formation: &Formation, scope: Scope) -> Self {
        Self {
            leaders: formation.heroes().map(|hero| place(pack, hero)).collect(),
            ratio: formation.ratio,
            mode: formation.mode,
            scope,
        }
    }

    pub fn formation<'a>(&self, pack: &'a Pack) -> Formation<'a> {
        let leader = |&place: &usize| Leader {
            hero: &pack.heroes[place],
            widget: 0,
        };
        Formation {
            leaders: self.leaders.iter().map(leader).collect(),
            ratio: self.ratio,
            mode: self.mode,
        }
    }

    pub fn work_out(&self, pack: &Pack, troops: &TroopPack) -> Answer {
        Answer::new(
            pack,
            &recommend(pack, troops, &self.formation(pack), self.scope),
        )
    }
}

impl Answer {
    pub fn new(pack: &Pack, advice: &Advice) -> Self {
        Self {
            heroes: advice.heroes.iter().map(|hero| place(pack, hero)).collect(),
            ratio: advice.ratio,
            basis: advice.basis,
            row: advice.row,
            multiplier: advice.multiplier,
            swap: (advice.swap)
                .map(|Swap { from, to, gain }| (place(pack, from), place(pack, to), gain)),
        }
    }

    pub fn advice<'a>(&self, pack: &'a Pack) -> Advice<'a> {
        let hero = |place: usize| &pack.heroes[place];
        Advice {
            heroes: self.heroes.iter().copied().map(hero).collect(),
            ratio: self.ratio,
            basis: self.basis,
            row: self.row,
            multiplier: self.multiplier,
            swap: self.swap.map(|(from, to, gain)| Swap {
                from: hero(from),
                to: hero(to),
                gain,
            }),
        }
    }
}

impl AdviceCache {
    pub fn get(&self, troops: &Arc<TroopPack>, question: &Question) -> Option<Answer> {
        let mut answers = self.answers();
        let (basis, answer) = answers.get(question)?;
        (basis.as_ptr() == Arc::as_ptr(troops)).then(|| answer.clone())
    }

    pub fn insert(&self, troops: &Arc<TroopPack>, question: Question, answer: Answer) {
        self.answers()
            .insert(question, (Arc::downgrade(troops), answer));
    }

    fn answers(&self) -> MutexGuard<'_, Answers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for AdviceCache {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MAX_CACHED)))
    }
}
