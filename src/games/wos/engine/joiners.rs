//! Ranking joiners, and picking the four.

use serde::Serialize;

use super::{Bonus, Formation, Hero, MAX_SKILL_LEVEL, Model, Pack, Ratio, Tally, settled};

/// Joiners whose first skill counts in one rally.
pub const SEATS: usize = 4;
/// A joiner must beat this multiplier to be worth a seat.
pub const WORTH_A_SEAT: f64 = 1.001;

/// A hero who could join, at one level of the first skill.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    pub hero: &'a Hero,
    pub level: u8,
    pub bonuses: Vec<Bonus<'a>>,
}

impl<'a> Candidate<'a> {
    pub fn new(hero: &'a Hero, level: u8, model: Model, ratio: Ratio) -> Self {
        Self {
            hero,
            level,
            bonuses: model.bonuses(hero, 0, level, ratio),
        }
    }

    fn helps_survival(&self) -> bool {
        self.bonuses.iter().any(|bonus| bonus.slot.is_survival())
    }
}

/// A candidate and its worth beside the skills already counted.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ranked<'a> {
    pub hero: &'a Hero,
    pub level: u8,
    pub multiplier: f64,
    pub sheet: bool,
}

impl Ranked<'_> {
    /// Among equals the earlier in the pack wins, which is left to the caller's order.
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        settled(other.multiplier)
            .total_cmp(&settled(self.multiplier))
            .then(other.sheet.cmp(&self.sheet))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Four<'a> {
    /// In the order picked. Fewer than four when nobody else is worth a seat.
    pub heroes: Vec<&'a Hero>,
    /// Each with the earlier picks counted, so their multipliers make the total.
    pub picks: Vec<Ranked<'a>>,
    pub total: f64,
}

impl Four<'_> {
    /// Whether both bring the same first skills, in any order.
    pub fn same_as(&self, other: &Self) -> bool {
        let copies = |four: &Self, of: &Hero| {
            four.heroes
                .iter()
                .filter(|hero| hero.joins_like(of))
                .count()
        };
        self.heroes
            .iter()
            .chain(&other.heroes)
            .all(|hero| copies(self, hero) == copies(other, hero))
    }
}

/// A formation's leaders, and the heroes who could join them.
#[derive(Clone, Debug)]
pub struct JoinerChoice<'a> {
    leaders: Tally<'a>,
    /// In the pack's order.
    candidates: Vec<Candidate<'a>>,
    repeats: bool,
}

impl<'a> JoinerChoice<'a> {
    /// Every hero up to a generation, at the top level. `repeats` lets a hero come twice.
    pub fn new(
        pack: &'a Pack,
        formation: &Formation<'a>,
        model: Model,
        generation: u8,
        repeats: bool,
    ) -> Self {
        let released = pack
            .heroes
            .iter()
            .filter(|hero| hero.generation <= generation);
        Self::of(
            released.map(|hero| (hero, MAX_SKILL_LEVEL)),
            formation,
            model,
            repeats,
        )
    }

    /// Only these heroes, each at the level of its first skill.
    pub fn of(
        heroes: impl Iterator<Item = (&'a Hero, u8)>,
        formation: &Formation<'a>,
        model: Model,
        repeats: bool,
    ) -> Self {
        let candidates = heroes
            .filter(|(hero, _)| hero.can_join() && (repeats || !formation.is_led_by(hero)))
            .map(|(hero, level)| Candidate::new(hero, level, model, formation.ratio))
            .collect();
        Self {
            leaders: model.tally(formation),
            candidates,
            repeats,
        }
    }

    /// Each candidate as the first joiner, best first.
    pub fn ranking(&self) -> Vec<Ranked<'a>> {
        let mut ranking: Vec<_> = self
            .candidates
            .iter()
            .map(|one| rate(&self.leaders, one))
            .collect();
        ranking.sort_by(Ranked::order);
        ranking
    }

    pub fn four(&self) -> Four<'a> {
        self.four_where(|_, _| true)
    }

    /// The four to use in the field: few players have the other heroes maxed and spare.
    pub fn sheet_only_four(&self) -> Four<'a> {
        self.four_where(|_, candidate| candidate.hero.sheet)
    }

    /// The four among the candidates that `allowed` accepts after the earlier picks.
    pub fn four_where(&self, allowed: impl Fn(&[Ranked], &Candidate) -> bool) -> Four<'a> {
        let mut seating = Seating::new(&self.leaders);
        self.fill(&mut seating, allowed);
        seating.finish()
    }

    fn fill(&self, seating: &mut Seating<'a>, allowed: impl Fn(&[Ranked], &Candidate) -> bool) {
        while seating.picks.len() < SEATS {
            let allowed = |candidate: &Candidate| allowed(&seating.picks, candidate);
            // Nearly every row of the sheet keeps a seat for survival.
            let survival = (seating.picks.len() == SEATS - 1 && !seating.survives)
                .then(|| self.best(seating, |one| one.helps_survival() && allowed(one)));
            let Some(pick) = survival.flatten().or_else(|| self.best(seating, allowed)) else {
                break;
            };
            seating.seat(pick);
        }
    }

    fn best(
        &self,
        seating: &Seating<'a>,
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Option<&Candidate<'a>> {
        let fresh = |one: &Candidate| {
            self.repeats
                || seating
                    .picks
                    .iter()
                    .all(|pick| !std::ptr::eq(pick.hero, one.hero))
        };
        let open = self
            .candidates
            .iter()
            .filter(|one| fresh(one) && allowed(one));
        let (best, rated) = open
            .map(|one| (one, rate(&seating.tally, one)))
            .min_by(|a, b| a.1.order(&b.1))?;
        (settled(rated.multiplier) > WORTH_A_SEAT).then_some(best)
    }
}

fn rate<'a>(tally: &Tally, candidate: &Candidate<'a>) -> Ranked<'a> {
    let Candidate {
        hero,
        level,
        bonuses,
    } = candidate;
    Ranked {
        hero,
        level: *level,
        multiplier: tally.multiplier(bonuses),
        sheet: hero.sheet,
    }
}

struct Seating<'a> {
    tally: Tally<'a>,
    picks: Vec<Ranked<'a>>,
    survives: bool,
}

impl<'a> Seating<'a> {
    fn new(leaders: &Tally<'a>) -> Self {
        Self {
            tally: leaders.clone(),
            picks: Vec::with_capacity(SEATS),
            survives: false,
        }
    }

    fn seat(&mut self, candidate: &Candidate<'a>) {
        self.picks.push(rate(&self.tally, candidate));
        self.tally.add(&candidate.bonuses);
        self.survives |= candidate.helps_survival();
    }

    fn finish(self) -> Four<'a> {
        Four {
            heroes: self.picks.iter().map(|pick| pick.hero).collect(),
            total: self.picks.iter().map(|pick| pick.multiplier).product(),
            picks: self.picks,
        }
    }
}
