//! A deck's check in words: its legality, its curve and its cards.

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::build::ShowBuild;
use super::card::ShowCard;
use super::deck::{CheckDeck, DeckView, MAX_REASONS};
use crate::bot::prelude::*;
use crate::bot::reply::bar;
use crate::games::swu::engine::check::{Check, MAX_CURVE_COST};
use crate::games::swu::engine::list::{Reading, Reason, Unread};
use crate::games::swu::engine::matches::Review;
use crate::games::swu::engine::meta::{self, Advice};
use crate::games::swu::engine::{Card, Fault, Format, Kind};
use crate::games::swu::pack::{Metagames, Swu};
use crate::games::swu::{format, input};

const BAR_CELLS: usize = 12;
const PAGE: usize = 25;

pub struct Page<'a> {
    pub lang: Lang,
    pub pack: &'a Swu,
    pub day: Date,
    pub reading: &'a Reading,
    pub check: Check<'a>,
    pub review: Option<Review>,
    /// The request that shows this very page.
    options: CheckDeck,
}

#[derive(Serialize)]
pub struct DeckData<'a> {
    #[serde(flatten)]
    check: &'a Check<'a>,
    advice: Option<Advice>,
    review: Option<&'a Review>,
}

impl<'a> Page<'a> {
    pub fn new(
        lang: Lang,
        pack: &'a Swu,
        metagames: &Metagames,
        reading: &'a Reading,
        (format, day): (Format, Date),
        options: CheckDeck,
    ) -> Self {
        Self {
            lang,
            pack,
            day,
            reading,
            check: pack.check(reading, format, day),
            review: metagames.review(&reading.deck, pack.pool(format, day)),
            options,
        }
    }

    pub fn reply(&self) -> Reply {
        let reply = self.opening();
        self.controls(match self.options.view {
            None => self.with_contents(self.with_field(reply)),
            Some(DeckView::Cards) => self.with_every_card(reply),
            Some(DeckView::Matchups) => self.with_matchups(reply),
            Some(DeckView::Changes) => self.with_changes(reply),
        })
    }

    pub fn data(&self) -> DeckData<'_> {
        DeckData {
            check: &self.check,
            advice: self.advice(),
            review: self.review.as_ref(),
        }
    }

    /// What the leader's winning decks play over the whole period.
    fn advice(&self) -> Option<Advice> {
        let (pack, deck, format) = (self.pack, &self.reading.deck, self.check.format);
        let period = pack.period_played(pack.leader_and_base(deck)?.leader, format)?;
        let legal = |card: &Card| pack.legality.is_legal(card, format, self.day);
        meta::advise(deck, period, &pack.catalog, legal, |id| {
            let slot = self.check.cards.iter().find(|slot| slot.card.id == id);
            slot.map_or(0.0, |slot| slot.score)
        })
    }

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
            Fault::SideboardTooLarge { found, allowed } => {
                t!(
                    lang,
                    "swu-fault-sideboard",
                    found = found,
                    allowed = allowed
                )
            }
            Fault::TooManyCopies {
                card,
                found,
                allowed,
            } => {
                t!(
                    lang,
                    "swu-fault-copies",
                    name = name(card),
                    found = found,
                    allowed = allowed
                )
            }
            Fault::Misplaced { card } => t!(lang, "swu-fault-misplaced", name = name(card)),
            Fault::NotLegal { card, status } => {
                t!(
                    lang,
                    "swu-status-line",
                    subject = name(card),
                    status = format::status(lang, status)
                )
            }
        }
    }

    /// The first few of some lines, and how many more there are.
    fn some_of(&self, mut lines: Vec<String>) -> Vec<String> {
        let more = lines.len().saturating_sub(MAX_REASONS);
        lines.truncate(MAX_REASONS);
        lines.extend((more > 0).then(|| t!(self.lang, "swu-deck-more", count = more)));
        lines
    }

    /// The title, and the verdict on legality with its reasons.
    fn opening(&self) -> Reply {
        let &Self {
            lang,
            pack,
            reading,
            ref check,
            ..
        } = self;
        let mut title = reading
            .deck
            .leaders
            .iter()
            .chain(&reading.deck.bases)
            .map(|&id| format::short_of(pack, id));
        let title = Some(title.join(" · ")).filter(|title| !title.is_empty());
        let legal = Format::ALL
            .into_iter()
            .filter(|&each| check.legal.get(each) == Some(true));
        let legal = lang.list(legal.map(|each| format::format_name(lang, each)));
        let asked = format::format_name(lang, check.format);
        let (verdict, elsewhere) = match check.legal.get(check.format) {
            Some(true) => (t!(lang, "swu-deck-legal", format = legal), None),
            Some(false) => (t!(lang, "swu-deck-illegal", format = asked), Some(legal)),
            None => (t!(lang, "swu-deck-unsure", format = asked), None),
        };
        let elsewhere = elsewhere.filter(|formats| !formats.is_empty());
        let why = |line: &Unread| input::deck::why_unread(lang, pack, line);
        let (doubts, aside): (Vec<&Unread>, Vec<&Unread>) =
            reading.unread.iter().partition(|line| line.leaves_doubt());
        let may_be_new = doubts.iter().any(|line| line.reason == Reason::UnknownCard);
        let faults = check.faults.iter().map(|&fault| self.reason(fault));
        let reasons = self.some_of(doubts.into_iter().map(why).chain(faults).collect());
        Reply::new(title.unwrap_or_else(|| t!(lang, "swu-deck-form")))
            .text(verdict)
            .lines(reasons.into_iter().map(|reason| format!("• {reason}")))
            .notes(may_be_new.then(|| t!(lang, "swu-cards-up-to", set = pack.newest_set())))
            .lines(elsewhere.map(|formats| t!(lang, "swu-deck-elsewhere", formats = formats)))
            .notes(self.some_of(aside.into_iter().map(why).collect()))
    }

    fn with_contents(&self, reply: Reply) -> Reply {
        let &Self {
            lang,
            reading,
            ref check,
            ..
        } = self;
        let tallest = f64::from(*check.curve.iter().max().unwrap_or(&1));
        let bars = (0..)
            .zip(&check.curve)
            .filter(|&(cost, &count)| cost > 0 || count > 0);
        let bars = bars.map(|(cost, &count): (u8, &u32)| {
            [
                format!("{cost}{}", if cost == MAX_CURVE_COST { "+" } else { "" }),
                bar(f64::from(count) / tallest, BAR_CELLS),
                count.to_string(),
            ]
        });
        let off_aspect = check.cards.iter().filter(|slot| slot.off_aspect);
        let off_aspect =
            lang.list(self.some_of(off_aspect.map(|slot| format::short(slot.card)).collect()));
        reply
            .heading(t!(
                lang,
                "swu-deck-size",
                main = reading.deck.size(),
                side = reading.deck.side.values().sum::<u32>()
            ))
            .text(t!(
                lang,
                "swu-deck-kinds",
                units = check.copies_of(Kind::Unit),
                events = check.copies_of(Kind::Event),
                upgrades = check.copies_of(Kind::Upgrade),
                mean = lang.decimal(check.mean_cost, 1)
            ))
            .lines(
                (!off_aspect.is_empty())
                    .then(|| t!(lang, "swu-deck-off-aspect", names = &off_aspect)),
            )
            .table(Table::new([Column::left(""), Column::left(""), Column::right("")]).rows(bars))
    }

    fn with_every_card(&self, reply: Reply) -> Reply {
        let &Self {
            lang,
            pack,
            ref check,
            ..
        } = self;
        let slots = check.cards.iter().rev();
        let mut ratings = pack.ratings(slots.clone().map(|slot| slot.card), check.format, self.day);
        let own = pack.leader_and_base(&self.reading.deck);
        if let Some((deck, period)) =
            own.and_then(|deck| Some((deck, pack.period_played(deck.leader, check.format)?)))
        {
            for rating in &mut ratings {
                rating.play = deck
                    .play(rating.card, period)
                    .filter(|_| period.allows(rating.card));
            }
        }
        let rows = slots.zip(&ratings).map(|(slot, rating)| {
            [
                lang.signed(slot.score, 1),
                format::share(lang, rating.share()),
                format!("{}× {}", slot.copies, format::ranked(rating)),
            ]
        });
        let columns = [
            Column::right("RE"),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        let barred = ratings.iter().any(|rating| rating.is_barred());
        reply
            .text(t!(
                lang,
                "swu-deck-mean",
                score = lang.signed(check.mean_score, 2)
            ))
            .table(Table::new(columns).rows(rows).paged_by(PAGE, &self.options))
            .notes(barred.then(|| {
                t!(
                    lang,
                    "swu-barred-mark",
                    format = format::format_name(lang, check.format)
                )
            }))
            .note(t!(lang, "swu-deck-scores-note"))
    }

    fn controls(&self, reply: Reply) -> Reply {
        let &Self {
            lang, ref options, ..
        } = self;
        let reviewed = self.review.as_ref();
        let has_build = reviewed.filter(|review| review.difference.is_some());
        let views = [
            ("swu-button-overview", None, true),
            (
                "swu-button-matchups",
                Some(DeckView::Matchups),
                reviewed.is_some(),
            ),
            (
                "swu-button-changes",
                Some(DeckView::Changes),
                has_build.is_some(),
            ),
            ("swu-button-every-card", Some(DeckView::Cards), true),
        ];
        let views = views
            .into_iter()
            .filter(|&(_, view, offered)| offered && view != options.view);
        let buttons = views.map(|(key, view, _)| {
            Button::new(
                t!(lang, key),
                &CheckDeck {
                    view,
                    ..options.clone()
                },
            )
        });
        let build = has_build.filter(|_| options.view == Some(DeckView::Changes));
        let build = build.map(|review| ShowBuild::of(review.archetype, options.format));
        let reply = reply
            .buttons(buttons)
            .buttons(build.map(|build| Button::new(t!(lang, "swu-button-open-build"), &build)));
        let Some(first) = self.check.cards.first() else {
            return reply;
        };
        // With the base too, the card's page gives the score that it has here.
        let deck = self.pack.leader_and_base(&self.reading.deck);
        let open = ShowCard {
            leader: deck.map(|deck| deck.ids()),
            ..ShowCard::of(first.card, options.format)
        };
        let offered = self
            .check
            .cards
            .iter()
            .take(MAX_CHOICES)
            .map(|slot| format::suggestion(slot.card));
        reply.select(Select::new(
            t!(lang, "swu-pick-open-card"),
            &open,
            "name",
            offered,
        ))
    }
}
