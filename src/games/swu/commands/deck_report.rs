//! What is found out about a deck.

use itertools::Itertools;
use jiff::civil::Date;
use serde_json::Value;

use super::deck_input::Reading;
use crate::bot::prelude::*;
use crate::games::swu::engine::list::Section;
use crate::games::swu::engine::meta::Advice;
use crate::games::swu::engine::{Card, Fault, Format, Kind, Period, meta};
use crate::games::swu::pack::Swu;

/// Dearer cards share the curve's last row.
pub const TOP_COST: u8 = 7;

/// A card of the main deck.
pub struct Slot<'a> {
    pub card: &'a Card,
    pub copies: u32,
    /// The adjusted score, moved by the leader's profile and by any aspect penalty.
    pub score: f64,
    pub off_aspect: bool,
}

pub struct Report<'a> {
    pub lang: Lang,
    pub pack: &'a Swu,
    pub reading: &'a Reading,
    pub format: Format,
    pub day: Date,
    /// Weakest first.
    pub slots: Vec<Slot<'a>>,
    pub period: Option<&'a Period>,
    pub advice: Option<Advice>,
}

impl<'a> Report<'a> {
    pub fn new(lang: Lang, pack: &'a Swu, reading: &'a Reading, format: Format, day: Date) -> Self {
        let deck = &reading.deck;
        let suppliers = deck
            .leaders
            .iter()
            .chain(&deck.bases)
            .filter_map(|&id| pack.catalog.get(id))
            .collect_vec();
        let (leaders, bases): (Vec<&Card>, Vec<&Card>) =
            suppliers.iter().partition(|card| card.kind == Kind::Leader);
        let scorer = pack.scorer(format);
        let slots = deck.main.iter().filter_map(|(&id, &copies)| {
            let card = pack.catalog.get(id)?;
            let score = pack.score_with(&scorer, card, format)?;
            // A profile is for one leader, and two leaders supply icons that it would charge for.
            let with_leader = leaders
                .iter()
                .exactly_one()
                .ok()
                .and_then(|leader| scorer.for_leader(card, leader, bases.first().copied()));
            let shift = with_leader.map_or(0.0, |parts| parts.total - score.theoretical);
            let off_aspect = !leaders.is_empty()
                && !bases.is_empty()
                && meta::missing_icons(card, suppliers.iter().copied()) > 0;
            Some(Slot {
                card,
                copies,
                score: score.adjusted + shift,
                off_aspect,
            })
        });
        let slots = slots
            .sorted_by(|a, b| a.score.total_cmp(&b.score))
            .collect_vec();
        let period = leaders
            .iter()
            .exactly_one()
            .ok()
            .and_then(|leader| pack.period_played(leader, format));
        let score = |id| {
            slots
                .iter()
                .find(|slot| slot.card.id == id)
                .map_or(0.0, |slot| slot.score)
        };
        let legal = |card: &Card| pack.legality.is_legal(card, format, day);
        let advice =
            period.and_then(|period| meta::advise(deck, period, &pack.catalog, legal, score));
        Self {
            lang,
            pack,
            reading,
            format,
            day,
            slots,
            period,
            advice,
        }
    }

    /// The faults that stand whatever the unread lines turn out to be.
    pub fn faults(&self, format: Format) -> Vec<Fault> {
        let unread = self
            .reading
            .unread
            .iter()
            .map(|(line, _)| line)
            .filter(|line| line.section != Section::Side);
        let unread: u32 = unread.map(|line| line.count.unwrap_or(1)).sum();
        let mut faults =
            self.reading
                .deck
                .faults(&self.pack.catalog, &self.pack.legality, format, self.day);
        faults.retain(|fault| match *fault {
            Fault::TooFewCards { found, needed } => found + unread < needed,
            Fault::Leaders { found, needed } => found > needed || unread == 0,
            Fault::Bases { found } => found > 0 || unread == 0,
            _ => true,
        });
        faults
    }

    /// `None` if it depends on lines that were not read.
    pub fn legal(&self, format: Format) -> Option<bool> {
        let faultless = self.faults(format).is_empty();
        (!faultless || self.reading.unread.is_empty()).then_some(faultless)
    }

    pub fn copies(&self, wanted: impl Fn(&Card) -> bool) -> u32 {
        self.slots
            .iter()
            .filter(|slot| wanted(slot.card))
            .map(|slot| slot.copies)
            .sum()
    }

    pub fn curve(&self) -> Vec<u32> {
        (0..=TOP_COST)
            .map(|cost| self.copies(|card| card.cost.min(TOP_COST) == cost))
            .collect()
    }

    pub fn mean(&self, figure: impl Fn(&Slot) -> f64) -> f64 {
        let sum: f64 = self
            .slots
            .iter()
            .map(|slot| figure(slot) * f64::from(slot.copies))
            .sum();
        sum / f64::from(self.copies(|_| true).max(1))
    }

    pub fn json(&self) -> Value {
        let deck = &self.reading.deck;
        let slot = |slot: &Slot| json!({ "id": slot.card.id, "copies": slot.copies, "score": slot.score, "off_aspect": slot.off_aspect });
        let [premier, eternal, twin_suns] = Format::ALL.map(|format| self.legal(format));
        json!({
            "format": self.format, "leaders": deck.leaders, "base": deck.bases.first(), "main": deck.main, "side": deck.side,
            "legal": { "premier": premier, "eternal": eternal, "twin_suns": twin_suns },
            "faults": self.faults(self.format),
            "unread": self.reading.unread.iter().map(|(line, _)| &line.text).collect_vec(),
            "curve": self.curve(),
            "mean_score": self.mean(|slot| slot.score),
            "cards": self.slots.iter().map(slot).collect_vec(),
            "advice": self.advice,
        })
    }
}
