//! Arithmetic on one number for each run of a batch.
//!
//! These are plain loops, which `pulp` has compiled for the widest vectors that the machine offers.
//! They use only exactly rounded operations, so every machine gives the same result.

use pulp::Arch;

/// How many runs are fought at once.
pub const LANES: usize = Runs::BITS as usize;

/// A set of runs in a batch, one bit each.
pub type Runs = u64;

/// Kills round up to 0.001, so troops are counted in thousandths and their sums are exact.
pub const PARTS: f64 = 1000.0;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [f64; LANES]);

/// Reading each lane's bit from a table vectorises better than shifting.
const BIT: [Runs; LANES] = {
    let mut bits = [1; LANES];
    let mut lane = 0;
    while lane < LANES {
        bits[lane] <<= lane;
        lane += 1;
    }
    bits
};

impl Lanes {
    pub const fn splat(value: f64) -> Self {
        Self([value; LANES])
    }

    /// Replaces each number, given its lane.
    #[inline(always)]
    pub fn update(&mut self, next: impl Fn(usize, f64) -> f64) {
        self.update_and_test(next, |_, _| false);
    }

    /// As [`Self::update`], but starting from other numbers if there are any, which saves copying them first.
    #[inline(always)]
    pub fn scale(&mut self, from: Option<&Self>, next: impl Fn(usize, f64) -> f64) {
        match from {
            Some(Self(from)) => self.update(move |lane, _| next(lane, from[lane])),
            None => self.update(next),
        }
    }

    /// Replaces each number, and returns the runs whose new number passes a test.
    #[inline(always)]
    pub fn update_and_test(
        &mut self,
        next: impl Fn(usize, f64) -> f64,
        test: impl Fn(usize, f64) -> bool,
    ) -> Runs {
        #[inline(always)]
        fn pass(
            values: &mut [f64; LANES],
            next: impl Fn(usize, f64) -> f64,
            test: impl Fn(usize, f64) -> bool,
        ) -> Runs {
            let (mut lane, mut passed) = (0, 0);
            // An iterator here would make unoptimised builds several times slower.
            while lane < LANES {
                let value = next(lane, values[lane]);
                values[lane] = value;
                passed |= if test(lane, value) { BIT[lane] } else { 0 };
                lane += 1;
            }
            passed
        }
        Arch::new().dispatch(
            #[inline(always)]
            move || pass(&mut self.0, next, test),
        )
    }
}

/// `inside` for a lane that is one of `runs`, else `outside`.
#[inline(always)]
pub fn pick(runs: Runs, lane: usize, inside: f64, outside: f64) -> f64 {
    if runs & BIT[lane] == 0 {
        outside
    } else {
        inside
    }
}

/// Rounds up, but not for float noise just above a whole number.
#[inline(always)]
pub fn round_up(value: f64) -> f64 {
    (value - f64::EPSILON * larger(value, 1.0)).ceil()
}

/// Unlike `f64::max`, this is one instruction, as it need not care for NaN.
#[inline(always)]
pub fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The whole troops in a stack that is counted in thousandths.
#[inline(always)]
pub fn heads(parts: f64) -> f64 {
    round_up(parts * (1.0 / PARTS))
}
