//! The pickers and buttons under a card.

use itertools::Itertools;

use super::card::{CardView, Page, ShowCard};
use super::leader::ShowLeader;
use crate::bot::prelude::*;
use crate::games::swu::engine::{Card, Format, Kind, meta};
use crate::games::swu::format;

const LEADERS_OFFERED: usize = 12;
const CARDS_OFFERED: usize = 25;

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
            .take(CARDS_OFFERED)
            .map(|other| format::suggestion(other))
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
                .buttons(view("swu-button-details", Some(CardView::Details)));
        } else if card.kind == Kind::Leader
            && self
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
        if card.kind.is_playable() || self.period.is_some() {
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

    /// The leaders that play the card most, then the most played of those that could.
    fn likely_leaders(&self) -> Vec<Suggestion> {
        let &Self {
            lang,
            pack,
            card,
            format,
            day,
            ..
        } = self;
        let picks = self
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
        leaders.take(LEADERS_OFFERED).map(suggestion).collect()
    }
}
