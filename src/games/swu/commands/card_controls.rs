//! The pickers and buttons under a card.

use itertools::Itertools;

use super::card::{CardView, Page, ShowCard};
use super::leader::ShowLeader;
use crate::bot::prelude::*;
use crate::games::swu::engine::verdict::Verdict;
use crate::games::swu::engine::{Card, Format, Kind, Status, meta};
use crate::games::swu::format;

const MAX_LEADERS: usize = 12;

impl Page<'_> {
    /// `found` is all that the typed name might have meant.
    pub(super) fn controls(&self, mut reply: Reply, found: &[&Card]) -> Reply {
        let &Self {
            lang,
            card,
            ref options,
            ..
        } = self;
        let others = self
            .namesakes
            .iter()
            .chain(found)
            .filter(|other| other.id != card.id)
            .unique_by(|other| other.id);
        let others = others
            .take(MAX_CHOICES)
            .map(|other| self.other_card(other))
            .collect_vec();
        if !others.is_empty() {
            reply = reply.select(Select::new(
                t!(lang, "swu-pick-other"),
                &ShowCard::of(card, options.format),
                "name",
                others,
            ));
        }
        let view = |key, view| {
            (view != options.view).then(|| {
                Button::new(
                    t!(lang, key),
                    &ShowCard {
                        view,
                        ..options.clone()
                    },
                )
            })
        };
        reply = reply.buttons(view("swu-button-card", None));
        if card.kind.is_playable() {
            let overview = ShowCard {
                view: None,
                ..options.clone()
            };
            reply = reply
                .select(Select::new(
                    t!(lang, "swu-pick-leader"),
                    &overview,
                    "leader",
                    self.likely_leaders(),
                ))
                .buttons(view("swu-button-score", Some(CardView::Score)));
        } else if card.kind == Kind::Leader
            && self
                .rating
                .period
                .is_some_and(|period| period.totals.decks_with(card) > 0)
        {
            reply = reply.button(
                Button::new(
                    t!(lang, "swu-button-leader"),
                    &ShowLeader::of(card, options.format),
                )
                .primary(),
            );
        }
        reply = reply.buttons(view("swu-button-details", Some(CardView::Details)));
        if card.kind.is_playable() || self.rating.period.is_some() {
            reply = reply.buttons(view("swu-button-chart", Some(CardView::Chart)));
        }
        let other = if self.format == Format::Premier {
            Format::Eternal
        } else {
            Format::Premier
        };
        let switch = self.pack.legality.is_legal(card, other, self.day);
        reply.buttons(switch.then(|| {
            Button::new(
                format::format_name(lang, other),
                &ShowCard {
                    format: Some(other),
                    ..options.clone()
                },
            )
        }))
    }

    /// With its verdict or its type, so that the picker is itself a ranking.
    fn other_card(&self, card: &Card) -> Suggestion {
        let &Self {
            lang, pack, day, ..
        } = self;
        let asked = self.options.format.unwrap_or_default();
        let verdict = Verdict::of(card, pack.period_of(card, asked));
        let note = match (pack.legality.status(card, asked, day), verdict) {
            (Status::Legal, Some(verdict)) => format::verdict(lang, verdict),
            (Status::Legal, None) => format::kind(lang, card.kind, None),
            (status, _) => format::status(lang, status),
        };
        let Suggestion { label, value } = format::suggestion(card);
        Suggestion::new(format!("{label} · {note}"), value)
    }

    /// The leaders that play the card most, then the most played of those that could.
    fn likely_leaders(&self) -> Vec<Suggestion> {
        let (lang, pack, card) = (self.lang, self.pack, self.card);
        let (format, day) = (self.format, self.day);
        let picks = self
            .rating
            .period
            .map(|period| period.totals.leaders_of(card.id))
            .unwrap_or_default();
        let players = picks
            .iter()
            .filter_map(|pick| Some((pack.catalog.get(pick.leader)?, Some(pick.share))));
        let able = pack
            .search(format, day)
            .leaders()
            .filter(|leader| meta::within_reach(card, leader));
        let leaders = players.chain(able.map(|leader| (leader, None)));
        let leaders = leaders
            .filter(|(leader, _)| pack.legality.is_legal(leader, format, day))
            .unique_by(|(leader, _)| leader.id);
        let suggestion = |(leader, share): (&Card, Option<f64>)| match share {
            Some(share) => Suggestion::new(
                format!("{} · {}", format::short(leader), lang.percent(share, 0)),
                leader.id.as_str(),
            ),
            None => Suggestion::new(format::short(leader), leader.id.as_str()),
        };
        leaders.take(MAX_LEADERS).map(suggestion).collect()
    }
}
