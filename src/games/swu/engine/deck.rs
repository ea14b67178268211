//! A deck, and the rules for building one.

use std::collections::BTreeMap;
use std::iter::repeat;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Aspect, CardId, Catalog, Format, Kind, Legality, Status};

pub(super) const MAX_SIDEBOARD: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub leaders: Vec<CardId>,
    pub bases: Vec<CardId>,
    pub main: BTreeMap<CardId, u32>,
    pub side: BTreeMap<CardId, u32>,
}

/// A reason why a deck may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case", tag = "fault")]
pub enum Fault {
    Leaders {
        found: usize,
        needed: usize,
    },
    SameLeaderTwice,
    HeroismWithVillainy,
    Bases {
        found: usize,
    },
    TooFewCards {
        found: u32,
        needed: u32,
    },
    SideboardTooLarge {
        found: u32,
        allowed: u32,
    },
    TooManyCopies {
        card: CardId,
        found: u32,
        allowed: u32,
    },
    /// A leader or base among the cards, or the reverse.
    Misplaced {
        card: CardId,
    },
    NotLegal {
        card: CardId,
        #[serde(flatten)]
        status: Status,
    },
}

struct Limits {
    leaders: usize,
    cards: u32,
    copies: u32,
}

impl Limits {
    fn of(format: Format) -> Self {
        match format {
            Format::Premier | Format::Eternal => Self {
                leaders: 1,
                cards: 50,
                copies: 3,
            },
            Format::TwinSuns => Self {
                leaders: 2,
                cards: 80,
                copies: 1,
            },
        }
    }
}

impl Legality {
    pub fn min_cards(&self, format: Format, base: Option<CardId>) -> u32 {
        let change = base.and_then(|base| self.deck_size.get(&base));
        Limits::of(format)
            .cards
            .saturating_add_signed(*change.unwrap_or(&0))
    }

    pub fn max_copies(&self, format: Format, card: CardId) -> u32 {
        *self.copies.get(&card).unwrap_or(&Limits::of(format).copies)
    }
}

impl Deck {
    pub fn size(&self) -> u32 {
        self.main.values().sum()
    }

    /// Every card that it holds anywhere, once.
    pub fn cards(&self) -> impl Iterator<Item = CardId> {
        let side = self.side.keys().filter(|id| !self.main.contains_key(id));
        self.leaders
            .iter()
            .chain(&self.bases)
            .dedup()
            .chain(self.main.keys())
            .chain(side)
            .copied()
    }

    /// As a list of ids. Any printing's id finds its card, so the list outlasts a change in the catalogue.
    pub fn to_list(&self) -> String {
        let line = |(id, copies): (&CardId, &u32)| format!("{copies} {id}");
        let single = self.leaders.iter().chain(&self.bases).zip(repeat(&1));
        (single.chain(&self.main).map(line))
            .chain(["Sideboard".to_owned()])
            .chain(self.side.iter().map(line))
            .join("\n")
    }

    /// The format that it is taken to be built for.
    pub fn usual_format(&self) -> Format {
        match self.leaders.len() {
            2 => Format::TwinSuns,
            _ => Format::Premier,
        }
    }

    pub fn copies(&self, card: CardId) -> u32 {
        self.main.get(&card).unwrap_or(&0) + self.side.get(&card).unwrap_or(&0)
    }

    pub fn faults(
        &self,
        catalog: &Catalog,
        legality: &Legality,
        format: Format,
        day: Date,
    ) -> Vec<Fault> {
        let mut faults = self.building_faults(catalog, legality, format);
        for card in self.cards().filter_map(|id| catalog.get(id)) {
            match legality.status(card, format, day) {
                Status::Legal => {}
                status => faults.push(Fault::NotLegal {
                    card: card.id,
                    status,
                }),
            }
        }
        faults
    }

    /// The faults that do not depend on the day.
    pub fn building_faults(
        &self,
        catalog: &Catalog,
        legality: &Legality,
        format: Format,
    ) -> Vec<Fault> {
        let limits = Limits::of(format);
        let mut faults = Vec::new();
        if self.leaders.len() != limits.leaders {
            faults.push(Fault::Leaders {
                found: self.leaders.len(),
                needed: limits.leaders,
            });
        } else if !self.leaders.iter().all_unique() {
            faults.push(Fault::SameLeaderTwice);
        } else if self.leaders_clash(catalog) {
            faults.push(Fault::HeroismWithVillainy);
        }
        if self.bases.len() != 1 {
            faults.push(Fault::Bases {
                found: self.bases.len(),
            });
        }
        let needed = legality.min_cards(format, self.bases.first().copied());
        if self.size() < needed {
            faults.push(Fault::TooFewCards {
                found: self.size(),
                needed,
            });
        }
        let found = self.side.values().sum();
        if found > MAX_SIDEBOARD {
            faults.push(Fault::SideboardTooLarge {
                found,
                allowed: MAX_SIDEBOARD,
            });
        }
        for card in self.cards() {
            let (found, allowed) = (self.copies(card), legality.max_copies(format, card));
            let in_place = catalog.get(card).is_some_and(|printed| match printed.kind {
                Kind::Leader => found == 0 && !self.bases.contains(&card),
                Kind::Base => found == 0 && !self.leaders.contains(&card),
                _ => !self.leaders.contains(&card) && !self.bases.contains(&card),
            });
            if !in_place {
                faults.push(Fault::Misplaced { card });
            } else if found > allowed {
                faults.push(Fault::TooManyCopies {
                    card,
                    found,
                    allowed,
                });
            }
        }
        faults
    }

    /// Only the faces that start the game count, and the one leader with both icons starts on Heroism.
    fn leaders_clash(&self, catalog: &Catalog) -> bool {
        let leaders = self.leaders.iter().filter_map(|&id| catalog.get(id));
        let sides = leaders.filter_map(|leader| {
            [Aspect::Heroism, Aspect::Villainy]
                .into_iter()
                .find(|side| leader.aspects.contains(side))
        });
        sides.dedup().count() > 1
    }
}
