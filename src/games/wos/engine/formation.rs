//! What a captain brings: leaders, their widgets, and a troop ratio.

use serde::Serialize;

use super::{Hero, Mode, Ratio};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Leader<'a> {
    pub hero: &'a Hero,
    /// The widget's level, from 0 to 10.
    pub widget: u8,
}

#[derive(Clone, Debug, Serialize)]
pub struct Formation<'a> {
    /// At most one of a class, in class order.
    pub leaders: Vec<Leader<'a>>,
    pub ratio: Ratio,
    pub mode: Mode,
}

/// Two leaders of one class.
#[derive(Clone, Copy, Debug)]
pub struct SameClass<'a>(pub &'a Hero, pub &'a Hero);

impl<'a> Formation<'a> {
    pub fn new(
        mut leaders: Vec<Leader<'a>>,
        ratio: Ratio,
        mode: Mode,
    ) -> Result<Self, SameClass<'a>> {
        leaders.sort_by_key(|leader| leader.hero.class);
        match leaders
            .windows(2)
            .find(|pair| pair[0].hero.class == pair[1].hero.class)
        {
            Some(pair) => Err(SameClass(pair[0].hero, pair[1].hero)),
            None => Ok(Self {
                leaders,
                ratio,
                mode,
            }),
        }
    }

    pub fn heroes(&self) -> impl Iterator<Item = &'a Hero> + Clone {
        self.leaders.iter().map(|leader| leader.hero)
    }

    pub fn is_led_by(&self, hero: &Hero) -> bool {
        self.heroes().any(|leader| leader == hero)
    }

    /// The newest leader's generation.
    pub fn generation(&self) -> u8 {
        self.heroes()
            .map(|hero| hero.generation)
            .max()
            .unwrap_or_default()
    }
}
