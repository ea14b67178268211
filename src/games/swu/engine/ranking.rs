//! Cards set against each other: by how much they are played, unless a score is asked for.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::model::Score;
use super::verdict::Verdict;
use super::{Archetype, Card, CardId, Catalog, Period, Status, meta};
use crate::util::stats::wilson;

/// A gap of less than half a stat point is well within the model's error.
const TOO_CLOSE: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Adjusted,
    Theoretical,
    Forecast,
    #[default]
    Played,
}

/// The deck that cards are rated for. Without a base, each card gets the one that suits it.
#[derive(Clone, Copy)]
pub struct LeaderAndBase<'a> {
    pub leader: &'a Card,
    pub base: Option<&'a Card>,
    family: Option<CardId>,
}

impl<'a> LeaderAndBase<'a> {
    pub fn new(leader: &'a Card, base: Option<&'a Card>, catalog: &Catalog) -> Self {
        Self {
            leader,
            base,
            family: base.map(|base| catalog.base_family(base.id)),
        }
    }

    pub fn archetype(&self) -> Option<Archetype> {
        Some(Archetype {
            leader: self.leader.id,
            base: self.family?,
        })
    }

    /// As an option's value. A nickname could mean another leader by the time that a button is pressed.
    pub fn ids(&self) -> String {
        let cards = [self.leader].into_iter().chain(self.base);
        cards.map(|card| card.id).join(" ")
    }

    /// Whether the card can be played at its printed cost.
    pub fn supplies(&self, card: &Card) -> bool {
        match self.base {
            Some(base) => meta::missing_icons(card, [self.leader, base]) == 0,
            None => meta::within_reach(card, self.leader),
        }
    }

    /// How many of its main decks hold the card: those on this base, where their cards are on record.
    pub fn play(&self, card: &Card, period: &Period) -> Option<Play> {
        let leader = period.totals.leaders.get(&self.leader.id)?;
        let archetype = self.family.and_then(|base| leader.archetypes.get(&base));
        let (decks, of) = match archetype.filter(|archetype| !archetype.cards.is_empty()) {
            Some(own) => (own.cards.get(&card.id).map(|used| used.decks), own.record),
            None => (
                leader.cards.get(&card.id).map(|used| used.decks),
                leader.record,
            ),
        };
        (of.count > 0).then_some(Play {
            decks: decks.unwrap_or(0),
            of: of.count,
        })
    }
}

/// So many decks of so many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub decks: u32,
    pub of: u32,
}

impl Play {
    pub fn share(self) -> f64 {
        f64::from(self.decks) / f64::from(self.of.max(1))
    }

    fn interval(self) -> (f64, f64) {
        wilson(self.decks.into(), self.of.into())
    }
}

/// All that a ranking knows of one card in one format.
#[derive(Clone, Copy)]
pub struct Rating<'a> {
    pub card: &'a Card,
    pub status: Status,
    /// `None` for leaders and bases.
    pub score: Option<&'a Score>,
    /// What the chosen leader and base add to the score.
    pub shift: Option<f64>,
    /// The latest that allowed the card.
    pub period: Option<&'a Period>,
    /// Among all decks, or the chosen leader's. `None` for a card newer than the results.
    pub play: Option<Play>,
}

impl Rating<'_> {
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.card, self.period)
    }

    pub fn share(&self) -> Option<f64> {
        self.play.map(Play::share)
    }

    /// The score that goes with a way of sorting.
    pub fn figure(&self, sort: Sort) -> Option<f64> {
        let (score, shift) = (self.score?, self.shift.unwrap_or(0.0));
        Some(match sort {
            Sort::Adjusted | Sort::Played => score.adjusted + shift,
            Sort::Theoretical => score.theoretical + shift,
            Sort::Forecast => score.forecast,
        })
    }

    /// A card in preview may be advised. One that has left the format may not.
    pub fn is_barred(&self) -> bool {
        !matches!(self.status, Status::Legal | Status::Unreleased { .. })
    }

    /// Higher is better. Untested cards follow those that are played, in the order of their forecasts.
    fn rank(&self, sort: Sort) -> [f64; 2] {
        let figure = |sort| self.figure(sort).unwrap_or(f64::MIN);
        match sort {
            Sort::Played => [self.share().unwrap_or(0.0), figure(Sort::Forecast)],
            _ => [figure(sort), 0.0],
        }
    }
}

/// Best first, and the barred cards last.
pub fn rank(ratings: &mut [Rating], sort: Sort) {
    ratings.sort_by(|a, b| {
        let ([a_first, a_then], [b_first, b_then]) = (a.rank(sort), b.rank(sort));
        (a.is_barred().cmp(&b.is_barred()))
            .then(b_first.total_cmp(&a_first))
            .then(b_then.total_cmp(&a_then))
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// More decks play it, by more than chance would explain.
    Play,
    Score,
    /// Neither play nor the score tells the first two apart.
    TooClose,
    /// The others are barred.
    Legality,
}

/// The better of some cards, the next best, and what decides between them.
pub struct Comparison<'a> {
    pub best: Rating<'a>,
    pub rival: Rating<'a>,
    pub basis: Basis,
}

pub fn compare<'a>(ratings: &[Rating<'a>], sort: Sort) -> Option<Comparison<'a>> {
    let first_two = |mut ratings: Vec<Rating<'a>>, sort| {
        rank(&mut ratings, sort);
        ratings.into_iter().next_tuple::<(_, _)>()
    };
    let decided = |(best, rival), basis| Some(Comparison { best, rival, basis });
    let (best, rival) = first_two(ratings.to_vec(), sort).filter(|(best, _)| !best.is_barred())?;
    if rival.is_barred() {
        return decided((best, rival), Basis::Legality);
    }
    let outplays = |other: &Rating| {
        let plays = best.play.zip(other.play);
        sort == Sort::Played
            && plays.is_some_and(|(own, other)| own.interval().0 > other.interval().1)
    };
    // A card that has proved itself comes before one that has had no chance to.
    let is_proven = sort == Sort::Played && best.verdict() >= Some(Verdict::Played);
    let contends = |other: &Rating| {
        !(other.is_barred() || outplays(other) || (is_proven && other.play.is_none()))
    };
    let mut contenders = ratings.iter().copied().filter(contends).collect_vec();
    if contenders.len() < 2 {
        return decided((best, rival), Basis::Play);
    }
    contenders.retain(|rating| rating.score.is_some());
    let by_score = if sort == Sort::Played {
        Sort::Adjusted
    } else {
        sort
    };
    let (best, rival) = first_two(contenders, by_score)?;
    let close = best.figure(sort)? - rival.figure(sort)? < TOO_CLOSE;
    decided(
        (best, rival),
        if close { Basis::TooClose } else { Basis::Score },
    )
}
