//! What is found out about a deck from its list.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::list::{Reading, Section};
use super::{Card, CardId, Catalog, Fault, Format, Kind, Legality, meta};

/// Dearer cards share the curve's last row.
pub const MAX_CURVE_COST: u8 = 7;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ByFormat<T> {
    premier: T,
    eternal: T,
    twin_suns: T,
}

impl<T: Copy> ByFormat<T> {
    pub fn new(each: impl Fn(Format) -> T) -> Self {
        let [premier, eternal, twin_suns] = Format::ALL.map(each);
        Self {
            premier,
            eternal,
            twin_suns,
        }
    }

    pub fn get(&self, format: Format) -> T {
        match format {
            Format::Premier => self.premier,
            Format::Eternal => self.eternal,
            Format::TwinSuns => self.twin_suns,
        }
    }
}

/// A card of the main deck.
#[derive(Serialize)]
pub struct Slot<'a> {
    #[serde(skip)]
    pub card: &'a Card,
    id: CardId,
    pub copies: u32,
    /// The adjusted score, moved by the leader's profile and by any aspect penalty.
    pub score: f64,
    pub off_aspect: bool,
}

#[derive(Serialize)]
pub struct Check<'a> {
    pub format: Format,
    leaders: &'a [CardId],
    base: Option<CardId>,
    main: &'a BTreeMap<CardId, u32>,
    side: &'a BTreeMap<CardId, u32>,
    /// `None` where it depends on lines that were not read.
    pub legal: ByFormat<Option<bool>>,
    pub faults: Vec<Fault>,
    unread: Vec<&'a str>,
    /// Copies at each cost.
    pub curve: Vec<u32>,
    pub mean_cost: f64,
    pub mean_score: f64,
    /// Lowest score first.
    pub cards: Vec<Slot<'a>>,
}

impl<'a> Check<'a> {
    /// `score` gives that of a card in this deck, and none for a leader or a base.
    pub fn new(
        reading: &'a Reading,
        catalog: &'a Catalog,
        legality: &Legality,
        (format, day): (Format, Date),
        score: impl Fn(&'a Card) -> Option<f64>,
    ) -> Self {
        let deck = &reading.deck;
        let suppliers = || {
            let ids = deck.leaders.iter().chain(&deck.bases);
            ids.filter_map(|&id| catalog.get(id))
        };
        let has_both = !deck.leaders.is_empty() && !deck.bases.is_empty();
        let slots = deck.main.iter().filter_map(|(&id, &copies)| {
            let card = catalog.get(id)?;
            Some(Slot {
                card,
                id,
                copies,
                score: score(card)?,
                off_aspect: has_both && meta::missing_icons(card, suppliers()) > 0,
            })
        });
        let cards = slots
            .sorted_by(|a, b| a.score.total_cmp(&b.score))
            .collect_vec();
        let mut curve = vec![0; usize::from(MAX_CURVE_COST) + 1];
        for slot in &cards {
            curve[usize::from(slot.card.cost.min(MAX_CURVE_COST))] += slot.copies;
        }
        let mean = |figure: fn(&Slot) -> f64| {
            let weighted = cards
                .iter()
                .map(|slot| figure(slot) * f64::from(slot.copies));
            weighted.sum::<f64>() / f64::from(curve.iter().sum::<u32>().max(1))
        };
        let faults = |format| certain(deck.faults(catalog, legality, format, day), reading);
        let in_doubt = reading.unread.iter().any(|line| line.leaves_doubt());
        Self {
            format,
            leaders: &deck.leaders,
            base: deck.bases.first().copied(),
            main: &deck.main,
            side: &deck.side,
            legal: ByFormat::new(|format| {
                let faultless = faults(format).is_empty();
                (!faultless || !in_doubt).then_some(faultless)
            }),
            faults: faults(format),
            unread: reading.unread.iter().map(|line| &*line.text).collect(),
            mean_cost: mean(|slot| slot.card.cost.into()),
            mean_score: mean(|slot| slot.score),
            curve,
            cards,
        }
    }

    pub fn copies_of(&self, kind: Kind) -> u32 {
        let slots = self.cards.iter().filter(|slot| slot.card.kind == kind);
        slots.map(|slot| slot.copies).sum()
    }
}

/// The faults that stand whatever the unread lines turn out to be.
fn certain(mut faults: Vec<Fault>, reading: &Reading) -> Vec<Fault> {
    let unread = reading.unread.iter();
    let unread = unread.filter(|line| line.leaves_doubt() && line.section != Section::Side);
    let unread: u32 = unread.map(|line| line.count.unwrap_or(1)).sum();
    faults.retain(|fault| match *fault {
        Fault::TooFewCards { found, needed } => found + unread < needed,
        Fault::Leaders { found, needed } => found > needed || unread == 0,
        Fault::Bases { found } => found > 0 || unread == 0,
        _ => true,
    });
    faults
}
