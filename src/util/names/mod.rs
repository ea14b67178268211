//! One name matcher for every game.

mod fold;
mod list;

use std::collections::HashMap;

use itertools::Itertools;

use fold::{Folded, Letters, typos};
pub use fold::{fold, is_unspaced, words};
pub use list::{split_around, split_last, split_list};

/// Longer than any name; longer text is not compared at all.
const MAX_TYPED_CHARS: usize = 120;
/// Fewer letters than this are only good for suggestions.
const SHORTEST_PREFIX: usize = 3;
const SUGGESTIONS: usize = 5;
/// Two letters that change places break three pairs.
const PAIRS_IN_A_SLIP: usize = 3;

/// How well typed text fits a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// All but the last letter.
    Almost,
    /// The start of the name, or the name with a slip of the finger.
    Close,
    /// Some of the name's words, in order.
    Words,
    /// Some of its words with a slip among them, or a long name with two slips.
    Slips,
    /// Good for a suggestion, never for an answer.
    Resembles,
}

/// Things that share a name are found together, in the order they were indexed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found<T> {
    Exact(Vec<T>),
    /// A plain typo or an abbreviation. The reply must say how it was read.
    Corrected(Vec<T>),
    /// Suggestions only, perhaps none.
    Doubtful(Vec<T>),
}

#[derive(Debug)]
pub struct Index<T> {
    names: Vec<(Folded, Vec<T>)>,
    /// Those of each name, side by side, so that a search passes over most names without reaching for them.
    letters: Vec<Letters>,
    exact: HashMap<Box<str>, usize>,
}

impl<T: Copy + PartialEq> Index<T> {
    /// Indexes each name or alias with the thing it names. Earlier entries win ties.
    pub fn new<S: AsRef<str>>(entries: impl IntoIterator<Item = (T, S)>) -> Self {
        let mut index = Self {
            names: Vec::new(),
            letters: Vec::new(),
            exact: HashMap::new(),
        };
        for (thing, name) in entries {
            let name = name.as_ref();
            index.add(thing, name);
            if name.contains('&') {
                index.add(thing, &name.replace('&', "and"));
            }
        }
        index
    }

    fn add(&mut self, thing: T, name: &str) {
        let name = Folded::new(name);
        if name.joined.is_empty() {
            return;
        }
        let position = *self.exact.entry(name.joined.clone()).or_insert_with(|| {
            self.letters.push(name.letters);
            self.names.push((name, Vec::new()));
            self.names.len() - 1
        });
        let things = &mut self.names[position].1;
        if !things.contains(&thing) {
            things.push(thing);
        }
    }

    pub fn exact(&self, typed: &str) -> Option<&[T]> {
        self.exact
            .get(fold(typed).as_str())
            .map(|&position| self.names[position].1.as_slice())
    }

    pub fn find(&self, typed: &str) -> Found<T> {
        if let Some(things) = self.exact(typed) {
            return Found::Exact(things.to_vec());
        }
        let ranked = self.ranked(typed, Fit::Slips);
        if let Some(&(best, _)) = ranked.first() {
            let rivals = || {
                ranked
                    .iter()
                    .take_while(|(fit, _)| *fit == best)
                    .map(|&(_, things)| things)
            };
            let widest = rivals()
                .min_by_key(|things| std::cmp::Reverse(things.len()))
                .unwrap_or_default();
            if rivals().flatten().all(|thing| widest.contains(thing)) {
                return Found::Corrected(widest.to_vec());
            }
        }
        Found::Doubtful(self.suggest(typed, SUGGESTIONS))
    }

    /// The likeliest things for autocomplete. What [`Self::find`] would answer comes first.
    pub fn suggest(&self, typed: &str, limit: usize) -> Vec<T> {
        let mut things = Vec::new();
        for &thing in self
            .ranked(typed, Fit::Resembles)
            .into_iter()
            .flat_map(|(_, things)| things)
        {
            if things.len() == limit {
                break;
            }
            if !things.contains(&thing) {
                things.push(thing);
            }
        }
        things
    }

    /// Every name that fits at least as well as `worst`, best first. Empty text resembles every name.
    pub fn ranked(&self, typed: &str, worst: Fit) -> Vec<(Fit, &[T])> {
        if typed.chars().nth(MAX_TYPED_CHARS).is_some() {
            return Vec::new();
        }
        let typed = Folded::new(typed);
        let near = self
            .names
            .iter()
            .zip(&self.letters)
            .filter(|&(_, &letters)| {
                worst == Fit::Resembles || letters.lack_at_most(most_slips(worst), typed.letters)
            });
        let fits = near.filter_map(|((name, things), _)| {
            let (fit, distance) = match fit(&typed, name, worst) {
                Some(fit) => (fit, 0),
                None if worst == Fit::Resembles => (Fit::Resembles, resemblance(&typed, name)?),
                None => return None,
            };
            (fit <= worst).then_some((fit, distance, things.as_slice()))
        });
        fits.sorted_by_key(|&(fit, distance, _)| (fit, distance))
            .map(|(fit, _, things)| (fit, things))
            .collect()
    }
}

fn most_slips(worst: Fit) -> usize {
    if worst < Fit::Slips { 1 } else { 2 }
}

/// Lengths and letters rule out most names before any text is compared.
fn fit(typed: &Folded, name: &Folded, worst: Fit) -> Option<Fit> {
    let has_letters = name.letters.lack_at_most(0, typed.letters);
    if has_letters && typed.joined == name.joined {
        return Some(Fit::Exact);
    }
    if typed.length < SHORTEST_PREFIX {
        return None;
    }
    if has_letters && name.joined.starts_with(&*typed.joined) {
        return Some(if name.length == typed.length + 1 {
            Fit::Almost
        } else {
            Fit::Close
        });
    }
    let most_slips = most_slips(worst);
    let alike = typed.length.abs_diff(name.length) <= most_slips
        && name.letters.lack_at_most(most_slips, typed.letters)
        && typed.letters.lack_at_most(most_slips, name.letters);
    let slips = alike.then(|| typos(&typed.joined, &name.joined)).flatten();
    if slips == Some(1) {
        return Some(Fit::Close);
    }
    let may_slip = worst >= Fit::Slips && name.letters.lack_at_most(1, typed.letters);
    let lost_pairs = if may_slip { PAIRS_IN_A_SLIP } else { 0 };
    let words = ((has_letters || may_slip) && name.pairs.lack_at_most(lost_pairs, typed.pairs))
        .then(|| words_fit(typed, name, may_slip))
        .flatten();
    words.or(slips.map(|_| Fit::Slips))
}

/// Whether the typed words occur in the name in order. The last may be unfinished, and one may hold a slip.
fn words_fit(typed: &Folded, name: &Folded, may_slip: bool) -> Option<Fit> {
    let (mut words, mut slipped) = (name.words(), false);
    let mut typed_words = typed.words().peekable();
    let may_slip = may_slip && typed.words().nth(1).is_some();
    while let Some(word) = typed_words.next() {
        let last = typed_words.peek().is_none();
        let matches = |own: &str| own == word || (last && own.starts_with(word));
        if words.clone().any(matches) {
            words.find(|own| matches(own));
        } else if may_slip && !slipped && words.any(|own| typos(word, own) == Some(1)) {
            slipped = true;
        } else {
            return None;
        }
    }
    Some(if slipped { Fit::Slips } else { Fit::Words })
}

/// A rank among look-alikes, lower for closer ones.
fn resemblance(typed: &Folded, name: &Folded) -> Option<usize> {
    if name.joined.starts_with(&*typed.joined) {
        return Some(0);
    }
    if name.joined.contains(&*typed.joined) {
        return Some(1);
    }
    let allowed = typed.length.div_ceil(3).min(4);
    let plausible = typed.length >= SHORTEST_PREFIX
        && typed.length.abs_diff(name.length) <= allowed
        && name.letters.lack_at_most(allowed, typed.letters)
        && typed.letters.lack_at_most(allowed, name.letters);
    let distance = plausible.then(|| strsim::osa_distance(&typed.joined, &name.joined))?;
    (distance <= allowed).then_some(distance + 1)
}
