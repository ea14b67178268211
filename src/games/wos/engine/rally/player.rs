//! What the planner is given: players, their heroes, and the rallies.

use crate::games::wos::engine::{Candidate, Formation, Hero, MAX_SKILL_LEVEL, Model, Tally};

pub const MAX_RALLIES: usize = 10;

/// A hero that a player owns, and the level of its first skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held<'a> {
    pub hero: &'a Hero,
    pub level: u8,
    /// The roster does not give the level.
    pub estimated: bool,
}

impl<'a> Held<'a> {
    /// Without a skill level, takes the highest that the stars allow; without stars, the lowest.
    pub fn new(hero: &'a Hero, stars: Option<u8>, skill: Option<u8>) -> Self {
        let level = skill.unwrap_or(stars.unwrap_or(0).saturating_add(1));
        Self {
            hero,
            level: level.clamp(1, MAX_SKILL_LEVEL),
            estimated: skill.is_none(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Player<'a> {
    pub heroes: Vec<Held<'a>>,
}

#[derive(Clone, Debug)]
pub struct Rally<'a> {
    pub formation: Formation<'a>,
    /// An index into the players.
    pub captain: Option<usize>,
}

/// One player sending one hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March<'a> {
    /// An index into the players.
    pub player: usize,
    pub held: Held<'a>,
}

#[derive(Clone, Debug)]
pub struct Muster<'a> {
    pub players: Vec<Player<'a>>,
    /// At most [`MAX_RALLIES`], all marching at once.
    pub rallies: Vec<Rally<'a>>,
    /// For each player. Leading a rally takes one.
    pub marches: usize,
    pub model: Model,
}

impl<'a> Muster<'a> {
    /// What some heroes, each at a level, multiply a rally's score by.
    pub fn multiplier(&self, rally: usize, joiners: impl IntoIterator<Item = Held<'a>>) -> f64 {
        self.tally(rally, joiners).score() / self.tally(rally, []).score()
    }

    pub(super) fn tally(
        &self,
        rally: usize,
        joiners: impl IntoIterator<Item = Held<'a>>,
    ) -> Tally<'a> {
        let mut tally = self.model.tally(&self.rallies[rally].formation);
        joiners
            .into_iter()
            .for_each(|held| tally.add(&self.candidate(rally, held).bonuses));
        tally
    }

    pub(super) fn candidate(&self, rally: usize, held: Held<'a>) -> Candidate<'a> {
        Candidate::new(
            held.hero,
            held.level,
            self.model,
            self.rallies[rally].formation.ratio,
        )
    }
}

/// What each player can still do, given the rallies they lead and the marches they have been dealt.
#[derive(Clone, Debug)]
pub(super) struct Duties<'a> {
    marches: usize,
    /// For each player: the rally, and the heroes that are there.
    taken: Vec<Vec<(usize, Vec<&'a Hero>)>>,
}

impl<'a> Duties<'a> {
    pub fn of_captains(muster: &Muster<'a>) -> Self {
        let mut taken = vec![Vec::new(); muster.players.len()];
        for (index, rally) in muster.rallies.iter().enumerate() {
            if let Some(captain) = rally.captain {
                taken[captain].push((index, rally.formation.heroes().collect()));
            }
        }
        Self {
            marches: muster.marches,
            taken,
        }
    }

    pub fn spare(&self, player: usize) -> usize {
        self.marches.saturating_sub(self.taken[player].len())
    }

    pub fn is_in(&self, player: usize, rally: usize) -> bool {
        self.taken[player].iter().any(|&(there, _)| there == rally)
    }

    pub fn is_busy(&self, player: usize, hero: &Hero) -> bool {
        self.taken[player]
            .iter()
            .any(|(_, heroes)| heroes.contains(&hero))
    }

    pub fn allows(&self, rally: usize, March { player, held }: March) -> bool {
        self.spare(player) > 0 && !self.is_in(player, rally) && !self.is_busy(player, held.hero)
    }

    /// Deals a march if it is allowed.
    pub fn take(&mut self, rally: usize, march: March<'a>) -> bool {
        let allowed = self.allows(rally, march);
        if allowed {
            self.taken[march.player].push((rally, vec![march.held.hero]));
        }
        allowed
    }

    /// The marches that could still go to a rally, in the players' order.
    pub fn open(&self, muster: &Muster<'a>, rally: usize) -> impl Iterator<Item = March<'a>> {
        all_marches(&muster.players).filter(move |&march| self.allows(rally, march))
    }
}

pub(super) fn all_marches<'a>(players: &[Player<'a>]) -> impl Iterator<Item = March<'a>> {
    let players = players.iter().enumerate();
    players.flat_map(|(player, one)| one.heroes.iter().map(move |&held| March { player, held }))
}
