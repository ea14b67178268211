//! A troop ratio.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Class, Classes};

/// Percent of infantry, lancers and marksmen. Sums to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f64; 3]")]
pub struct Ratio([f64; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RatioError {
    #[error("a ratio holds something that is not a number")]
    NotANumber,
    #[error("a ratio holds a negative number")]
    Negative,
    #[error("a ratio is all zeros")]
    Zero,
    #[error("a ratio needs three numbers")]
    NotThree,
}

/// What players mean when they give two numbers.
const SHORTHAND: [([f64; 2], [f64; 3]); 5] = [
    ([60.0, 40.0], [60.0, 40.0, 0.0]),
    ([70.0, 30.0], [70.0, 30.0, 0.0]),
    ([50.0, 50.0], [50.0, 0.0, 50.0]),
    ([49.0, 49.0], [49.0, 2.0, 49.0]),
    ([40.0, 60.0], [40.0, 0.0, 60.0]),
];

impl Ratio {
    /// Three numbers on any scale, or one of the pairs that players use as shorthand.
    pub fn new(numbers: &[f64]) -> Result<Self, RatioError> {
        if numbers.iter().any(|number| !number.is_finite()) {
            return Err(RatioError::NotANumber);
        }
        if numbers.iter().any(|&number| number < 0.0) {
            return Err(RatioError::Negative);
        }
        let largest = numbers.iter().copied().fold(0.0, f64::max);
        if largest == 0.0 && !numbers.is_empty() {
            return Err(RatioError::Zero);
        }
        let shorthand = SHORTHAND.iter().find(|(pair, _)| pair == numbers);
        let three = shorthand
            .map(|&(_, three)| three)
            .or(numbers.try_into().ok());
        // Dividing first keeps the sum of huge numbers finite.
        let three = three
            .ok_or(RatioError::NotThree)?
            .map(|number| number.abs() / largest);
        let sum: f64 = three.iter().sum();
        Ok(Self(three.map(|number| tidy(number / sum * 100.0))))
    }

    pub fn percent(self) -> [f64; 3] {
        self.0
    }

    /// The part of the troops, from 0 to 1, that is in these classes.
    pub fn share(self, classes: Classes) -> f64 {
        classes
            .iter()
            .map(|class| self.0[class.index()])
            .sum::<f64>()
            / 100.0
    }

    pub fn has(self, class: Class) -> bool {
        self.0[class.index()] > 0.0
    }

    /// Euclidean, in percentage points.
    pub fn distance(self, other: Self) -> f64 {
        let squares = self.0.iter().zip(other.0).map(|(a, b)| (a - b).powi(2));
        settled(squares.sum::<f64>().sqrt())
    }
}

/// Drops the float noise that scaling leaves, so that 48/4/48 stays exactly that.
fn tidy(percent: f64) -> f64 {
    (percent * 1e12).round() / 1e12
}

/// Rounded to six decimals, so that float noise never decides a comparison.
pub fn settled(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

/// A ratio holds neither NaN nor minus zero.
impl Eq for Ratio {}

impl Hash for Ratio {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.map(f64::to_bits).hash(state);
    }
}

impl Default for Ratio {
    fn default() -> Self {
        Self([50.0, 20.0, 30.0])
    }
}

impl TryFrom<[f64; 3]> for Ratio {
    type Error = RatioError;

    fn try_from(numbers: [f64; 3]) -> Result<Self, RatioError> {
        Self::new(&numbers)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [infantry, lancer, marksman] = self.0.map(|percent| (percent * 10.0).round() / 10.0);
        write!(f, "{infantry}/{lancer}/{marksman}")
    }
}
