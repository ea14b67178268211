//! Sixteen numbers that move together.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use pulp::Simd;

pub const LANES: usize = 16;

/// Sixteen numbers at rest, as in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);
    pub const ONE: Self = Self([1.0; LANES]);

    #[inline(always)]
    pub const fn all(value: f64) -> Self {
        Self([value as f32; LANES])
    }

    /// Lane by lane, for the few sums made outside the dispatched function.
    pub fn with(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|lane| {
            combine(self.0[lane], other.0[lane])
        }))
    }
}

/// Sixteen numbers in use, with the instruction set chosen at run time.
/// Whatever handles them must be inlined into the dispatched function, or it loses that set.
#[derive(Clone, Copy)]
pub struct Vector<S> {
    simd: S,
    pub lanes: Lanes,
}

impl<S> From<Vector<S>> for Lanes {
    #[inline(always)]
    fn from(vector: Vector<S>) -> Self {
        vector.lanes
    }
}

/// Applies an expression to each pair of registers that two vectors fill.
macro_rules! zip {
    ($left:expr, $right:expr, |$simd:ident, $a:ident, $b:ident| $result:expr) => {{
        let (mut left, right): (_, Lanes) = ($left, $right.into());
        let $simd = left.simd;
        let (into, from) = (
            S::as_mut_simd_f32s(&mut left.lanes.0).0,
            S::as_simd_f32s(&right.0).0,
        );
        let mut register = 0;
        while register < into.len() {
            let ($a, $b) = (into[register], from[register]);
            into[register] = $result;
            register += 1;
        }
        left
    }};
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn new(simd: S, lanes: Lanes) -> Self {
        Self { simd, lanes }
    }

    #[inline(always)]
    pub fn max(self, other: impl Into<Lanes>) -> Self {
        zip!(self, other, |simd, a, b| simd.max_f32s(a, b))
    }

    #[inline(always)]
    pub fn min(self, other: impl Into<Lanes>) -> Self {
        zip!(self, other, |simd, a, b| simd.min_f32s(a, b))
    }

    /// 1 where this is the larger, else 0.
    #[inline(always)]
    pub fn above(self, other: impl Into<Lanes>) -> Self {
        zip!(self, other, |simd, a, b| simd.select_f32s(
            simd.greater_than_f32s(a, b),
            simd.splat_f32s(1.0),
            simd.splat_f32s(0.0)
        ))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        zip!(self, self, |simd, a, _same| simd.sqrt_f32s(a))
    }
}

macro_rules! lanewise {
    ($($Operator:ident $method:ident $instruction:ident,)*) => {$(
        impl<S: Simd, Other: Into<Lanes>> $Operator<Other> for Vector<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                zip!(self, other, |simd, a, b| simd.$instruction(a, b))
            }
        }

        impl<S: Simd> $Operator<Vector<S>> for Lanes {
            type Output = Vector<S>;

            #[inline(always)]
            fn $method(self, other: Vector<S>) -> Vector<S> {
                Vector::new(other.simd, self).$method(other)
            }
        }
    )*};
}

lanewise! { Add add add_f32s, Sub sub sub_f32s, Mul mul mul_f32s, Div div div_f32s, }

impl<S: Simd, Other: Into<Lanes>> AddAssign<Other> for Vector<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Other) {
        *self = *self + other;
    }
}
