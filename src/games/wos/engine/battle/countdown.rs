//! Skills that fire on every n-th attack of a stack.

use super::lanes::Runs;
use super::rule::Period;

#[derive(Debug)]
pub struct Countdown {
    period: Period,
    /// Entry n holds the runs in which the skill is n attacks away.
    due: Vec<Runs>,
}

impl Countdown {
    pub fn new(period: Period) -> Self {
        Self {
            period,
            due: vec![0; period.first.max(period.every) as usize],
        }
    }

    pub fn reset(&mut self) {
        self.due.fill(0);
        self.due[self.period.first as usize - 1] = Runs::MAX;
    }

    /// The runs in which the next attack sets the skill off.
    pub fn due(&self) -> Runs {
        self.due[0]
    }

    pub fn count(&mut self, runs: Runs) {
        let mut nearer = 0;
        for due in self.due.iter_mut().rev() {
            (*due, nearer) = (*due & !runs | nearer, *due & runs);
        }
        self.due[self.period.every as usize - 1] |= nearer;
    }
}
