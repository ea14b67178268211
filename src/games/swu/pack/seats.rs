//! Finding a leader and its base from what a player types: `Yellow Boba`, `Blue 27 Krennic`, `Lando Lake Country`.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;

use super::{Matches, Swu};
use crate::games::swu::engine::{Aspect, Card, CardId, Format, Kind, Rarity};

/// No archetype's name is longer, and each word costs some look-ups.
const MAX_WORDS: usize = 12;
/// A shorter word would be part of many bases' names.
const MIN_BASE_LETTERS: usize = 3;

fn is_leader(card: &Card) -> bool {
    card.kind == Kind::Leader
}

fn is_base(card: &Card) -> bool {
    card.kind == Kind::Base
}

impl Swu {
    /// The leaders that the text may mean, and the base if it names one.
    pub fn find_seat(
        &self,
        typed: &str,
        format: Format,
        day: Date,
    ) -> Option<(Matches<'_>, Option<&Card>)> {
        let search = self.search(format, day);
        let whole = search.find(typed, &is_leader);
        let words = typed.split_whitespace().collect_vec();
        if whole.as_ref().is_some_and(|whole| whole.exact) || words.len() > MAX_WORDS {
            return Some((whole?, None));
        }
        let splits = (1..words.len()).flat_map(|cut| {
            let (left, right) = (words[..cut].join(" "), words[cut..].join(" "));
            [(left.clone(), right.clone()), (right, left)]
        });
        let splits = splits
            .filter(|(_, base)| base.len() >= MIN_BASE_LETTERS)
            .sorted_by_key(|(_, base)| Reverse(base.len()))
            .collect_vec();
        let on_base = |exact: bool| {
            splits.iter().find_map(|(leader, base)| {
                let base = if exact {
                    let printed = CardId::parse(base).and_then(|id| search.printing(id));
                    printed
                        .into_iter()
                        .chain(search.named(base))
                        .find(|card| is_base(card))?
                } else {
                    search.find(base, &is_base)?.cards[0]
                };
                let mut leaders = search.find(leader, &is_leader)?;
                leaders.base_colour = None;
                self.prefer_played_on(&mut leaders.cards, base, format, day);
                Some((leaders, Some(base)))
            })
        };
        let with_hp = || {
            (0..words.len()).find_map(|at| {
                let hp: i8 = words[at].parse().ok().filter(|_| words[at].len() == 2)?;
                let rest = [&words[..at], &words[at + 1..]].concat().join(" ");
                let leaders = search.find(&rest, &is_leader)?;
                let base = self.base_of_colour(leaders.cards[0], leaders.base_colour?, Some(hp))?;
                Some((leaders, Some(base)))
            })
        };
        let plain = || {
            let leaders = whole?;
            let colour = leaders.base_colour;
            let base =
                colour.and_then(|colour| self.base_of_colour(leaders.cards[0], colour, None));
            Some((leaders, base))
        };
        on_base(true)
            .or_else(with_hp)
            .or_else(plain)
            .or_else(|| on_base(false))
    }

    /// Of one character's leaders, a legal one comes first, and then the one most played on the base.
    fn prefer_played_on(&self, leaders: &mut [&Card], base: &Card, format: Format, day: Date) {
        let (name, family) = (leaders[0].name.clone(), self.catalog.base_family(base.id));
        leaders.sort_by_cached_key(|leader| {
            let period = self.period_played(leader, format);
            let record = period.and_then(|period| period.totals.archetype(leader.id, family));
            let legal = self.legality.is_legal(leader, format, day);
            (
                leader.name != name,
                !legal,
                Reverse(record.map(|record| record.count)),
            )
        });
    }

    /// What a colour beside a leader means: the base of that colour that it is most played on, or else the common
    /// one with the most HP. With `hp` it is always the common one that has so many.
    pub fn base_of_colour(&self, leader: &Card, colour: Aspect, hp: Option<i8>) -> Option<&Card> {
        let fits = |base: &&Card| is_base(base) && base.aspects == [colour];
        let period = self
            .period_played(leader, Format::Eternal)
            .filter(|_| hp.is_none());
        let played = period
            .into_iter()
            .flat_map(|period| period.totals.bases_of(leader.id));
        let common = || {
            let bases = self.catalog.cards.iter().filter(fits);
            bases
                .filter(|base| base.rarity == Rarity::Common && (hp.is_none() || base.hp == hp))
                .min_by_key(|base| Reverse(base.hp))
        };
        played
            .filter_map(|(base, _)| self.catalog.get(base))
            .find(fits)
            .or_else(common)
    }
}
