//! A deck against the field and against its archetype's build, in words.

use std::collections::BTreeMap;

use super::archetype;
use super::deck_reply::Page;
use crate::bot::prelude::*;
use crate::games::swu::engine::matches::{Opponent, Review};
use crate::games::swu::engine::{CardId, Format};
use crate::games::swu::format;

/// How many of the best and of the worst matchups the overview names.
const NAMED: usize = 2;

impl Page<'_> {
    fn opponent(&self, opponent: &Opponent) -> String {
        archetype::name(self.lang, self.pack, opponent.leader, opponent.base)
    }

    fn own_archetype(&self, review: &Review) -> String {
        let own = review.archetype;
        archetype::name(self.lang, self.pack, own.leader, own.base)
    }

    fn chance(&self, review: &Review) -> String {
        t!(
            self.lang,
            "swu-deck-chance",
            chance = self.lang.percent(review.win_chance, 0)
        )
    }

    fn unreviewed(&self, reply: Reply) -> Reply {
        reply.text(t!(self.lang, "swu-deck-no-review"))
    }

    /// The one caveat that matters most to this deck, then the one that always holds.
    fn with_caveats(&self, review: &Review, reply: Reply) -> Reply {
        let lang = self.lang;
        let doubt = if review.lists == 0 {
            Some(t!(lang, "swu-deck-unknown-archetype"))
        } else {
            (review.unseen > 0).then(|| t!(lang, "swu-deck-unseen", count = review.unseen))
        };
        let asked = self.check.format;
        let field = self.pack.period(if review.stand_in {
            Format::Premier
        } else {
            asked
        });
        let dated = field.map(|period| format::caveats(lang, self.pack, period, asked, self.day));
        reply
            .notes(doubt.into_iter().chain(dated.into_iter().flatten()))
            .note(t!(lang, "swu-skill-note"))
            .footer(t!(
                lang,
                "swu-deck-results-to",
                date = review.date.to_string()
            ))
    }

    pub(super) fn with_field(&self, reply: Reply) -> Reply {
        let (lang, Some(review)) = (self.lang, &self.review) else {
            return self.unreviewed(reply);
        };
        let named = |opponent: &Opponent| {
            format!(
                "{} {}",
                self.opponent(opponent),
                lang.percent(opponent.win_chance, 0)
            )
        };
        let (matchups, count) = (review.matchups.iter(), NAMED.min(review.matchups.len() / 2));
        let ends = (count > 0).then(|| {
            let best = lang.list(matchups.clone().take(count).map(named));
            let worst = lang.list(matchups.rev().take(count).map(named));
            [
                t!(lang, "swu-deck-best", matchups = best),
                t!(lang, "swu-deck-worst", matchups = worst),
            ]
        });
        let reply = reply
            .text(self.chance(review))
            .lines(ends.into_iter().flatten());
        self.with_caveats(
            review,
            self.with_swaps(review, reply.text(self.distance(review))),
        )
    }

    pub(super) fn with_matchups(&self, reply: Reply) -> Reply {
        let (lang, Some(review)) = (self.lang, &self.review) else {
            return self.unreviewed(reply);
        };
        let rows = review.matchups.iter().map(|opponent| {
            [
                lang.percent(opponent.win_chance, 0),
                lang.percent(opponent.share, 0),
                self.opponent(opponent),
            ]
        });
        let columns = [
            Column::right(t!(lang, "swu-deck-col-chance")),
            Column::right(t!(lang, "swu-deck-col-field")),
            Column::left(""),
        ];
        let reply = reply
            .text(self.chance(review))
            .table(Table::new(columns).rows(rows));
        self.with_caveats(review, reply)
    }

    pub(super) fn with_changes(&self, reply: Reply) -> Reply {
        let (lang, Some(review)) = (self.lang, &self.review) else {
            return self.unreviewed(reply);
        };
        let mut reply = reply.text(self.distance(review));
        if let Some(difference) = &review.difference {
            let rows = |sign: char, cards: &BTreeMap<CardId, u32>| {
                let row =
                    |(&id, copies)| [format!("{sign}{copies}"), format::short_of(self.pack, id)];
                cards.iter().map(row).collect::<Vec<_>>()
            };
            let table = Table::new([Column::right(""), Column::left("")]);
            reply = reply.table(
                table
                    .rows(rows('+', &difference.add))
                    .rows(rows('-', &difference.remove)),
            );
        }
        self.with_swaps(review, reply).footer(t!(
            lang,
            "swu-deck-results-to",
            date = review.date.to_string()
        ))
    }

    fn distance(&self, review: &Review) -> String {
        let (lang, name) = (self.lang, self.own_archetype(review));
        match &review.difference {
            None => t!(lang, "swu-deck-no-build", name = name, lists = review.lists),
            Some(difference) => t!(
                lang,
                "swu-deck-distance",
                name = name,
                count = difference.add.values().sum::<u32>()
            ),
        }
    }

    fn with_swaps(&self, review: &Review, reply: Reply) -> Reply {
        let &Self { lang, pack, .. } = self;
        if review.swaps.is_empty() {
            return reply.lines(
                review
                    .difference
                    .is_some()
                    .then(|| t!(lang, "swu-swaps-none")),
            );
        }
        let rows = review.swaps.iter().flat_map(|swap| {
            let sides = [
                ('-', swap.remove, swap.remove_share),
                ('+', swap.add, swap.add_share),
            ];
            sides.map(|(sign, id, share)| {
                [
                    format!("{sign}{}", swap.copies),
                    lang.percent(share, 0),
                    format::short_of(pack, id),
                ]
            })
        });
        let columns = [
            Column::right(""),
            Column::right(t!(lang, "swu-col-decks")),
            Column::left(""),
        ];
        reply
            .heading(t!(lang, "swu-swaps-title"))
            .table(Table::new(columns).rows(rows))
            .note(t!(
                lang,
                "swu-swaps-note",
                lists = lang.integer(review.lists)
            ))
    }
}
