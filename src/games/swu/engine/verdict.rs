//! What tournament play says of a card.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::meta::{ArchetypePick, Pick};
use super::model::Grade;
use super::{Card, CardId, Format, Period};

/// Shares of all decks, sideboards included.
pub const STAPLE_SHARE: f64 = 0.1;
pub const PLAYED_SHARE: f64 = 0.02;
const NICHE_SHARE: f64 = 0.002;
/// One player's choice says nothing, however small the field.
const MIN_DECKS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// There are no results since its release.
    Untested,
    Unplayed,
    Niche,
    Played,
    Staple,
}

/// How a card's results differ from what its printed grade would lead one to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Surprise {
    PlaysBetter,
    PlaysWorse,
}

impl Verdict {
    /// From the latest period that allowed the card. `None` for leaders and bases.
    pub fn of(card: &Card, period: Option<&Period>) -> Option<Self> {
        let played = |period: &Period| {
            let decks = period.totals.decks_with(card);
            match period.totals.share(decks) {
                _ if decks < MIN_DECKS => Self::Unplayed,
                STAPLE_SHARE.. => Self::Staple,
                PLAYED_SHARE.. => Self::Played,
                NICHE_SHARE.. => Self::Niche,
                _ => Self::Unplayed,
            }
        };
        let verdict = period.map_or(Self::Untested, played);
        card.kind.is_playable().then_some(verdict)
    }

    pub fn surprise(self, printed: Grade) -> Option<Surprise> {
        match self {
            Self::Staple | Self::Played if printed < Grade::Fair => Some(Surprise::PlaysBetter),
            Self::Niche | Self::Unplayed if printed > Grade::Fair => Some(Surprise::PlaysWorse),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct PeriodSummary {
    format: Format,
    name: String,
    first: Date,
    last: Date,
    events: u32,
    decks: u32,
}

impl PeriodSummary {
    pub fn of(period: &Period) -> Self {
        Self {
            format: period.format,
            name: period.name.clone(),
            first: period.first,
            last: period.last,
            events: period.totals.events,
            decks: period.totals.decks,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Partner {
    pub id: CardId,
    /// The main decks that hold both cards.
    pub decks: u32,
}

/// One card in one period.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    period: PeriodSummary,
    pub decks: u32,
    pub main_decks: u32,
    pub share: f64,
    wins: u32,
    losses: u32,
    win_rate: Option<f64>,
    /// In a deck that has any, with its sideboard.
    pub copies: Option<f64>,
    /// Of those copies.
    pub main_share: Option<f64>,
}

/// With who plays the card and with what, which takes a pass over every archetype.
#[derive(Clone, Debug, Serialize)]
pub struct Results {
    #[serde(flatten)]
    pub figures: Figures,
    pub partners: Vec<Partner>,
    pub leaders: Vec<Pick>,
    pub archetypes: Vec<ArchetypePick>,
}

impl Figures {
    pub fn of(card: &Card, period: &Period) -> Self {
        let totals = &period.totals;
        let (decks, record) = (
            totals.decks_with(card),
            totals.record(card).unwrap_or_default(),
        );
        let played = totals.cards.get(&card.id);
        let copies = played.map(|played| f64::from(played.main_copies + played.side_copies));
        Self {
            period: PeriodSummary::of(period),
            decks,
            main_decks: record.count,
            share: totals.share(decks),
            wins: record.wins,
            losses: record.losses,
            win_rate: record.win_rate(),
            copies: copies.map(|copies| copies / f64::from(decks)),
            main_share: played
                .zip(copies)
                .map(|(played, copies)| f64::from(played.main_copies) / copies),
        }
    }

    pub fn is_sideboard_card(&self) -> bool {
        self.main_share.is_some_and(|share| share < 0.5)
    }
}

impl Results {
    pub fn of(card: &Card, period: &Period) -> Self {
        let totals = &period.totals;
        let played = totals.cards.get(&card.id);
        let partners = played.iter().flat_map(|played| &played.partners);
        Self {
            figures: Figures::of(card, period),
            partners: partners.map(|&(id, decks)| Partner { id, decks }).collect(),
            leaders: totals.leaders_of(card.id),
            archetypes: totals.archetypes_of(card.id, 1),
        }
    }
}
