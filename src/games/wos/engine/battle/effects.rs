//! The effects that are live in a batch.
//!
//! All runs of a batch are on the same turn, so one list serves them all: each entry says in which
//! runs it exists.

use super::lanes::{Lanes, Runs, pick, smaller};
use super::matchup::STACKS;
use super::pools::{Term, Terms};
use super::rule::{Action, Scope, Stacks, Template};

#[derive(Clone, Copy, Debug)]
pub struct Live<'m> {
    pub template: &'m Template,
    pub runs: Runs,
    pub value: f64,
    pub scope: Scope,
    from: u32,
    until: u32,
    spent: u32,
}

impl<'m> Live<'m> {
    pub fn new(template: &'m Template, scope: Scope, runs: Runs, turn: u32) -> Self {
        let from = turn.saturating_add(template.delay).max(1);
        let until = template
            .turns
            .map_or(u32::MAX, |turns| from.saturating_add(turns));
        Self {
            template,
            runs,
            value: template.value,
            scope,
            from,
            until,
            spent: 0,
        }
    }

    /// The runs in which it touches this hit.
    #[inline(always)]
    pub fn touching(&self, hit: Scope, turn: u32) -> Runs {
        if self.scope.covers(hit) && self.from <= turn {
            self.runs
        } else {
            0
        }
    }

    fn outlasts(&self, turn: u32) -> bool {
        self.runs != 0 && turn + 1 < self.until
    }
}

/// Oldest first.
#[derive(Debug, Default)]
pub struct Effects<'m>(pub Vec<Live<'m>>);

impl<'m> Effects<'m> {
    /// Adds a modifier that lasts. Two equal ones become one of twice the value, like the carry of a
    /// binary counter, so that a bonus that stacks for a thousand turns takes ten entries.
    pub fn stack(&mut self, mut new: Live<'m>) {
        while new.runs != 0 {
            let twin = self.0.iter_mut().find(|old| {
                std::ptr::eq(old.template, new.template)
                    && (old.scope, old.value) == (new.scope, new.value)
            });
            let Some(twin) = twin else {
                return self.0.push(new);
            };
            (twin.runs, new.runs) = (twin.runs ^ new.runs, twin.runs & new.runs);
            new.value *= 2.0;
        }
    }

    /// Adds a modifier. Copies of which only one would count share an entry.
    pub fn add(&mut self, new: Live<'m>) {
        let group = new.template.group;
        if group.is_some() && !new.template.wears {
            let mut newest_first = self.0.iter_mut().rev();
            let twin = newest_first.find(|old| {
                (old.scope, old.from, old.template.group, old.value)
                    == (new.scope, new.from, group, new.value)
            });
            if let Some(twin) = twin {
                twin.runs |= new.runs;
                return;
            }
        }
        self.0.push(new);
    }

    /// The runs in which an effect with this action touches the hit.
    pub fn carrying(&self, action: Action, hit: Scope, turn: u32) -> Runs {
        let carried = self.0.iter().filter(|live| live.template.action == action);
        carried.fold(0, |runs, live| runs | live.touching(hit, turn))
    }

    /// Gathers the modifiers of a hit in `runs`, and spends them where it is `dealt`. Returns whether
    /// a further hit on the same stack would meet exactly the same ones. A strike is dealt nowhere yet,
    /// and leaves out the modifiers that hits use up.
    pub fn gather(
        &mut self,
        hit: Scope,
        runs: Runs,
        dealt: Runs,
        turn: u32,
        terms: &mut Terms,
    ) -> bool {
        let (mut index, mut same) = (0, true);
        while let Some(live) = self.0.get(index) {
            let runs = runs & live.touching(hit, turn);
            if runs != 0
                && (dealt != 0 || !live.template.wears)
                && let Action::Modify(pool) = live.template.action
            {
                terms.add(Term {
                    pool,
                    group: live.template.group,
                    value: live.value,
                    runs,
                });
                same &= !live.template.wears;
                index = self.spend(index, runs & dealt);
            } else {
                index += 1;
            }
        }
        same
    }

    /// Spends each effect with a number of uses that touches the hit.
    pub fn spend_all(&mut self, hit: Scope, runs: Runs, turn: u32) {
        let mut index = 0;
        while let Some(live) = self.0.get(index) {
            let counted = live.template.uses.is_some();
            index = self.spend(
                index,
                if counted {
                    runs & live.touching(hit, turn)
                } else {
                    0
                },
            );
        }
    }

    /// Spends one effect in some of its runs, and returns the index of the next effect.
    #[inline(always)]
    pub fn spend(&mut self, index: usize, runs: Runs) -> usize {
        let live = &mut self.0[index];
        if runs == 0 || !live.template.wears {
            return index + 1;
        }
        live.runs &= !runs;
        let spent = live.spent + 1;
        if live.template.uses.is_some_and(|uses| spent >= uses) {
            return index + 1;
        }
        let worn = Live {
            runs,
            spent,
            value: live.value * live.template.decay,
            ..*live
        };
        if live.runs == 0 {
            *live = worn;
            return index + 1;
        }
        self.0.insert(index + 1, worn);
        index + 2
    }

    /// Drops what has run out, and what waits for a stack that is gone.
    pub fn end_turn(&mut self, turn: u32, alive: &[Runs; STACKS]) {
        let any_alive = |stacks: Stacks| {
            (0..STACKS)
                .filter(|stack| stacks >> stack & 1 == 1)
                .fold(0, |runs, stack| runs | alive[stack])
        };
        self.0.retain_mut(|live| {
            if live.outlasts(turn) && live.template.turns.is_none() {
                live.runs &= any_alive(live.scope.dealers())
                    & any_alive(live.scope.targets() & live.scope.takers());
                if let Action::Hit(Some(classes)) = live.template.action {
                    live.runs &=
                        any_alive(super::Side::holding(live.scope.takers()).stacks(classes));
                }
            }
            live.outlasts(turn)
        });
    }
}

/// A shield has a different amount left in each run.
#[derive(Debug)]
struct Shield<'m> {
    live: Live<'m>,
    left: Lanes,
    /// The runs in which it counts in the hit at hand.
    counts: Runs,
}

#[derive(Debug, Default)]
pub struct Shields<'m>(Vec<Shield<'m>>);

impl<'m> Shields<'m> {
    pub fn raise(&mut self, live: Live<'m>, left: Lanes) {
        self.0.push(Shield {
            live,
            left,
            counts: 0,
        });
    }

    pub fn touch(&self, hit: Scope, turn: u32) -> bool {
        self.0
            .iter()
            .any(|shield| shield.live.touching(hit, turn) != 0)
    }

    /// Takes from the kills of a hit what the shields absorb, and as much from the shields.
    pub fn absorb(&mut self, hit: Scope, runs: Runs, turn: u32, kills: &mut Lanes) {
        for index in 0..self.0.len() {
            let (older, newer) = self.0.split_at_mut(index);
            let shield = &mut newer[0];
            shield.counts = runs & shield.live.touching(hit, turn);
            let group = shield.live.template.group;
            for rival in older
                .iter_mut()
                .filter(|rival| group.is_some() && rival.live.template.group == group)
            {
                let both = shield.counts & rival.counts;
                if both != 0 {
                    let theirs = &rival.left.0;
                    let wins = shield
                        .left
                        .update_and_test(|_, left| left, move |lane, left| left > theirs[lane]);
                    rival.counts &= !(both & wins);
                    shield.counts &= !(both & !wins);
                }
            }
        }
        for shield in self.0.iter_mut().filter(|shield| shield.counts != 0) {
            let (runs, left) = (shield.counts, &shield.left.0);
            let mut absorbed = *kills;
            absorbed.update(move |lane, kills| pick(runs, lane, smaller(kills, left[lane]), 0.0));
            let absorbed = &absorbed.0;
            kills.update(move |lane, kills| kills - absorbed[lane]);
            shield.live.runs &= shield.left.update_and_test(
                move |lane, left| left - absorbed[lane],
                |_, left| left > 0.0,
            );
        }
    }

    pub fn end_turn(&mut self, turn: u32) {
        self.0.retain(|shield| shield.live.outlasts(turn));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
