//! The ways of naming a card other than by its name alone.

use std::cmp::Reverse;

use itertools::Itertools;

use super::lookup::{Filter, Matches, Naming, Search, words};
use crate::bot::i18n::{is_typed_word, typed_words};
use crate::games::swu::engine::{Aspect, Card, CardId, Kind, Record};
use crate::util::names::fold;

const COLOURS: [(Aspect, &str); 4] = [
    (Aspect::Vigilance, "typed-swu-blue"),
    (Aspect::Command, "typed-swu-green"),
    (Aspect::Aggression, "typed-swu-red"),
    (Aspect::Cunning, "typed-swu-yellow"),
];
/// Fewer letters before a number would match most leaders.
const MIN_NICKNAME: usize = 3;
const GAPS: [char; 6] = [' ', ':', '(', '[', ',', '|'];
const KINDS: [(Kind, &str); 2] = [
    (Kind::Leader, "typed-swu-leader"),
    (Kind::Unit, "typed-swu-unit"),
];

/// Of a word in lower case.
pub fn colour(word: &str) -> Option<Aspect> {
    COLOURS
        .iter()
        .find(|(_, key)| typed_words(key).contains(&word))
        .map(|&(colour, _)| colour)
}

impl<'a> Search<'a> {
    /// `JTL 451`, `jtl_189`, or `JTL189`.
    pub(super) fn by_printing(&self, typed: &str) -> Option<&'a Card> {
        let joined = || {
            let mut sets = self.pack.legality.sets.iter().filter_map(|set| {
                let (code, number) = typed.split_at_checked(set.code.len())?;
                code.eq_ignore_ascii_case(&set.code)
                    .then(|| CardId::new(code, number))?
            });
            sets.next()
        };
        self.printing(CardId::parse(typed).or_else(joined)?)
    }

    /// `Han Solo JTL 017`, where the name is that of the printing.
    pub(super) fn by_name_and_printing(&self, typed: &str) -> Option<&'a Card> {
        let typed = typed.trim_end_matches([')', ']']);
        typed.rmatch_indices(GAPS).take(2).find_map(|(gap, _)| {
            let card = self.by_printing(&typed[gap + 1..])?;
            fold(&card.title())
                .contains(&fold(&typed[..gap]))
                .then_some(card)
        })
    }

    pub(super) fn by_initials(&self, typed: &str, wanted: Filter) -> Vec<&'a Card> {
        let cards = self.lookup.initials.get(&fold(typed));
        self.sorted(cards.into_iter().flatten().copied(), "", wanted)
    }

    /// A name with a set or a type before or after it: `Han Solo:SOR`, `Boba Fett (JTL)`, `Boba Fett unit`.
    pub(super) fn qualified(&self, typed: &str, wanted: Filter) -> Option<Matches<'a>> {
        ends(typed).find_map(|(word, name)| {
            let set = self.pack.legality.set(word);
            let kind = KINDS
                .iter()
                .find(|(_, key)| is_typed_word(key, word))
                .map(|&(kind, _)| kind);
            if set.is_none() && kind.is_none() {
                return None;
            }
            let fits = |card: &Card| {
                wanted(card)
                    && set.map_or(kind == Some(card.kind), |set| card.printed_in(&set.code))
            };
            let exact = self
                .named(name)
                .into_iter()
                .filter(|card| fits(card))
                .collect_vec();
            let (exact, cards) = if exact.is_empty() {
                (false, self.loosely(name, &fits))
            } else {
                (true, exact)
            };
            (!cards.is_empty()).then_some(Matches {
                cards,
                exact,
                base_colour: None,
            })
        })
    }

    /// `Boba3` is the third leader of that character, in order of release.
    pub(super) fn numbered(&self, typed: &str) -> Option<&'a Card> {
        let number = typed.chars().next_back()?.to_digit(10)?.checked_sub(1)?;
        let name = &typed[..typed.len() - 1];
        let typed_words = words(name);
        if !name.trim_end().ends_with(char::is_alphabetic)
            || typed_words.trim().len() < MIN_NICKNAME
        {
            return None;
        }
        let named = self
            .lookup
            .leaders
            .iter()
            .map(|&at| (self.naming(at.into(), &typed_words), self.card(at)))
            .filter(|(naming, _)| *naming != Naming::Otherwise);
        let leaders = named
            .min_set_by_key(|&(naming, _)| naming)
            .into_iter()
            .map(|(_, card)| card);
        leaders
            .sorted_by_key(|card| (self.pack.released(card), card.id))
            .nth(number as usize)
    }

    /// `Yellow Boba`: that character's leaders, the one most played on such a base first.
    pub(super) fn coloured(&self, typed: &str, wanted: Filter) -> Option<Matches<'a>> {
        ends(typed).find_map(|(word, name)| {
            let colour = colour(&word.to_lowercase())?;
            let typed_words = words(typed);
            if self
                .lookup
                .colourful
                .iter()
                .any(|name| name.contains(typed_words.trim_end()))
            {
                return None;
            }
            let leader = |card: &Card| card.kind == Kind::Leader && wanted(card);
            let one = self
                .numbered(name)
                .or_else(|| self.by_printing(name))
                .or_else(|| Some(self.qualified(name, &leader)?.cards[0]))
                .filter(|card| leader(card));
            let mut cards = one.map_or_else(|| self.loosely(name, &leader), |card| vec![card]);
            let first = cards.first()?.name.as_str();
            cards.sort_by_cached_key(|card| {
                let legal = self.pack.legality.is_legal(card, self.format, self.day);
                let bases = self
                    .pack
                    .period_played(card, self.format)
                    .into_iter()
                    .flat_map(|period| period.totals.bases_of(card.id));
                let of_colour = |&(base, _): &_| {
                    self.pack
                        .catalog
                        .get(base)
                        .is_some_and(|base| base.aspects == [colour])
                };
                let decks: u32 = bases
                    .filter(of_colour)
                    .map(|(_, record): (CardId, Record)| record.count)
                    .sum();
                (card.name != first, !legal, Reverse(decks))
            });
            Some(Matches {
                cards,
                exact: false,
                base_colour: Some(colour),
            })
        })
    }
}

/// The last word with what comes before it, then the first word with what follows.
fn ends(typed: &str) -> impl Iterator<Item = (&str, &str)> {
    let typed = typed.trim_end_matches([')', ']']);
    let last = typed.rsplit_once(GAPS).map(|(name, word)| (word, name));
    last.into_iter()
        .chain(typed.split_once(GAPS))
        .map(|(word, name)| (word, name.trim_matches(GAPS)))
}
