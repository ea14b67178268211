//! A deck's report in words.

use itertools::Itertools;

use super::card::ShowCard;
use super::deck::{CheckDeck, DeckView, REASONS};
use super::deck_report::{Report, Slot, TOP_COST};
use crate::bot::prelude::*;
use crate::bot::reply::bar;
use crate::games::swu::engine::{Fault, Format, Kind, meta};
use crate::games::swu::format;

const BAR_CELLS: usize = 12;
const WEAKEST: usize = 5;
const SWAPS: usize = 4;
const PAGE: usize = 25;

impl Report<'_> {
    fn reason(&self, fault: Fault) -> String {
        let (lang, name) = (self.lang, |id| format::short_of(self.pack, id));
        match fault {
            Fault::Leaders { found, needed } => {
                t!(lang, "swu-fault-leaders", found = found, needed = needed)
            }
            Fault::SameLeaderTwice => t!(lang, "swu-fault-same-leader"),
            Fault::HeroismWithVillainy => t!(lang, "swu-fault-sides"),
            Fault::Bases { found } => t!(lang, "swu-fault-bases", found = found),
            Fault::TooFewCards { found, needed } => {
                t!(lang, "swu-fault-size", found = found, needed = needed)
            }
            Fault::SideboardTooLarge { found, allowed } => t!(
                lang,
                "swu-fault-sideboard",
                found = found,
                allowed = allowed
            ),
            Fault::TooManyCopies {
                card,
                found,
                allowed,
            } => t!(
                lang,
                "swu-fault-copies",
                name = name(card),
                found = found,
                allowed = allowed
            ),
            Fault::Misplaced { card } => t!(lang, "swu-fault-misplaced", name = name(card)),
            Fault::NotLegal { card, status } => t!(
                lang,
                "swu-status-line",
                subject = name(card),
                status = format::status(lang, status)
            ),
        }
    }

    /// The title, and the verdict on legality with its reasons.
    fn opening(&self) -> Reply {
        let &Self {
            lang,
            pack,
            reading,
            format,
            ..
        } = self;
        let title = reading
            .deck
            .leaders
            .iter()
            .chain(&reading.deck.bases)
            .map(|&id| format::short_of(pack, id))
            .join(" · ");
        let verdict = match self.legal(format) {
            Some(true) => "swu-deck-legal",
            Some(false) => "swu-deck-illegal",
            None => "swu-deck-unsure",
        };
        let faults = self
            .faults(format)
            .into_iter()
            .map(|fault| self.reason(fault));
        let reasons = reading
            .unread
            .iter()
            .map(|(_, reason)| reason.clone())
            .chain(faults)
            .collect_vec();
        let more = (reasons.len() > REASONS)
            .then(|| t!(lang, "swu-deck-more", count = reasons.len() - REASONS));
        let legal = Format::ALL
            .into_iter()
            .filter(|&each| self.legal(each) == Some(true));
        let legal = legal.map(|each| format::format_name(lang, each)).join(", ");
        let (formats, elsewhere) = match self.legal(format) {
            Some(true) => (legal, String::new()),
            _ => (format::format_name(lang, format), legal),
        };
        Reply::new(if title.is_empty() {
            t!(lang, "swu-deck-form")
        } else {
            title
        })
        .text(t!(lang, verdict, format = formats))
        .lines(
            reasons
                .into_iter()
                .take(REASONS)
                .chain(more)
                .map(|reason| format!("• {reason}")),
        )
        .notes(
            (!reading.unread.is_empty())
                .then(|| t!(lang, "swu-cards-up-to", set = pack.newest_set())),
        )
        .lines(
            (!elsewhere.is_empty()).then(|| t!(lang, "swu-deck-elsewhere", formats = &elsewhere)),
        )
    }

    pub fn overview(&self) -> Reply {
        let &Self { lang, reading, .. } = self;
        let curve = self.curve();
        let tallest = f64::from(*curve.iter().max().unwrap_or(&1));
        let bars = (0..)
            .zip(curve)
            .filter(|&(cost, count)| cost > 0 || count > 0)
            .map(|(cost, count): (u8, u32)| {
                [
                    format!("{cost}{}", if cost == TOP_COST { "+" } else { "" }),
                    bar(f64::from(count) / tallest, BAR_CELLS),
                    count.to_string(),
                ]
            });
        let of_kind = |kind| self.copies(|card| card.kind == kind);
        let off_aspect = self
            .slots
            .iter()
            .filter(|slot| slot.off_aspect)
            .take(REASONS)
            .map(|slot| format::short(slot.card))
            .join(", ");
        let reply = self
            .opening()
            .text(t!(
                lang,
                "swu-deck-size",
                main = reading.deck.size(),
                side = reading.deck.side.values().sum::<u32>()
            ))
            .text(t!(
                lang,
                "swu-deck-kinds",
                units = of_kind(Kind::Unit),
                events = of_kind(Kind::Event),
                upgrades = of_kind(Kind::Upgrade)
            ))
            .lines(
                (!off_aspect.is_empty())
                    .then(|| t!(lang, "swu-deck-off-aspect", names = &off_aspect)),
            )
            .heading(t!(
                lang,
                "swu-deck-curve",
                mean = lang.decimal(self.mean(|slot| slot.card.cost.into()), 1)
            ))
            .table(Table::new([Column::left(""), Column::left(""), Column::right("")]).rows(bars))
            .heading(t!(lang, "swu-deck-weakest"))
            .table(self.scores(self.slots.iter().take(WEAKEST)));
        self.with_swaps(reply).note(t!(lang, "swu-deck-no-odds"))
    }

    pub fn every_card(&self, options: &CheckDeck) -> Reply {
        self.opening()
            .text(t!(
                self.lang,
                "swu-deck-mean",
                score = self.lang.signed(self.mean(|slot| slot.score), 2)
            ))
            .table(self.scores(self.slots.iter().rev()).paged_by(PAGE, options))
            .note(t!(self.lang, "swu-deck-no-odds"))
    }

    fn scores<'s>(&'s self, slots: impl Iterator<Item = &'s Slot<'s>>) -> Table {
        let rows = slots.map(|slot| {
            [
                self.lang.signed(slot.score, 1),
                slot.copies.to_string(),
                format::short(slot.card),
            ]
        });
        Table::new([Column::right("RE"), Column::right("×"), Column::left("")]).rows(rows)
    }

    fn with_swaps(&self, reply: Reply) -> Reply {
        let &Self { lang, pack, .. } = self;
        let reply = reply.heading(t!(lang, "swu-swaps-title"));
        let Some((advice, period)) = self.advice.as_ref().zip(self.period) else {
            let key = if self.reading.deck.leaders.len() == 1 {
                "swu-swaps-no-sample"
            } else {
                "swu-swaps-one-leader"
            };
            return reply.text(t!(lang, key, count = meta::FEWEST_WINNERS));
        };
        let row = |sign: &str, share, id| {
            [
                sign.to_owned(),
                lang.percent(share, 0),
                format::short_of(pack, id),
            ]
        };
        let rows = advice.swaps.iter().take(SWAPS).flat_map(|swap| {
            [
                row("-", swap.remove_share, swap.remove),
                row("+", swap.add_share, swap.add),
            ]
        });
        let reply = if advice.swaps.is_empty() {
            reply.text(t!(lang, "swu-swaps-none"))
        } else {
            reply.table(
                Table::new([
                    Column::left(""),
                    Column::right(t!(lang, "swu-col-play")),
                    Column::left(""),
                ])
                .rows(rows),
            )
        };
        reply
            .note(t!(
                lang,
                if advice.same_base {
                    "swu-swaps-same-base"
                } else {
                    "swu-swaps-any-base"
                },
                count = advice.winners
            ))
            .notes(format::caveats(lang, pack, period, self.format, self.day))
            .footer(format::sample(lang, period))
    }

    pub fn controls(&self, reply: Reply, options: &CheckDeck) -> Reply {
        let (key, view) = match options.view {
            None => ("swu-button-every-card", Some(DeckView::Cards)),
            Some(_) => ("swu-button-overview", None),
        };
        let reply = reply.button(Button::new(
            t!(self.lang, key),
            &CheckDeck {
                view,
                ..options.clone()
            },
        ));
        let Some(weakest) = self.slots.first() else {
            return reply;
        };
        let leader = self.reading.deck.leaders.first().map(ToString::to_string);
        let open = ShowCard {
            leader,
            ..ShowCard::of(weakest.card, options.format)
        };
        let offered = self
            .slots
            .iter()
            .take(PAGE)
            .map(|slot| format::suggestion(slot.card));
        reply.select(Select::new(
            t!(self.lang, "swu-pick-open-card"),
            &open,
            "name",
            offered,
        ))
    }
}
