//! The best decks by real results, and the card to get next.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use super::DECK_SIZE;
use super::deck::Numbers;
use super::estimate::Estimates;
use super::model::Model;
use super::scope::Scope;
use super::search::Ranked;

/// Each list goes best first. Talents and plans are the model's.
pub struct Advice {
    pub proven: Vec<Ranked>,
    /// Proven decks that need one more card, with that card.
    pub one_away: Vec<(u16, Ranked)>,
    /// The best of the rest.
    pub estimated: Vec<Ranked>,
    /// Any others that can be built and have a record, which is a poor one.
    pub losing: Vec<Ranked>,
    pub decks_rated: u64,
}

pub fn advise(model: &Model, estimates: &Estimates, scope: &Scope, wanted: usize) -> Advice {
    let played = estimates.played();
    let is_proven = |deck: &Numbers| estimates.deck(*deck).proven;
    let buildable = played.iter().copied().filter(|&deck| scope.can_build(deck));
    let (proven, mut losing): (Vec<_>, Vec<_>) = buildable.partition(is_proven);
    let (needed, one_away): (Vec<u16>, Vec<Numbers>) = (played.iter().copied().filter(is_proven))
        .filter_map(|deck| Some((only_missing_card(scope, deck)?, deck)))
        .unzip();
    let unplayed = unplayed(estimates, scope, scope.pinned_numbers()).take(wanted);
    let estimated = best_first(estimates, unplayed.chain(losing.iter().copied()))
        .take(wanted)
        .collect_vec();
    losing.retain(|deck| !estimated.contains(deck));

    let mut fitted = scope
        .fit(
            model,
            &[&proven[..], &one_away, &estimated, &losing].concat(),
        )
        .into_iter();
    let (free, seats) = (
        (scope.open.len() - scope.pinned.len()) as u64,
        (DECK_SIZE - scope.pinned.len()) as u64,
    );
    Advice {
        proven: fitted.by_ref().take(proven.len()).collect(),
        one_away: needed.into_iter().zip(fitted.by_ref()).collect(),
        estimated: fitted.by_ref().take(estimated.len()).collect(),
        losing: fitted.collect(),
        decks_rated: (0..seats).fold(1, |ways, seat| ways * (free - seat) / (seat + 1)),
    }
}

/// Today's best deck, and the best that each missing card would make, best first. A seat must be free of pins.
pub fn next_cards(
    model: &Model,
    estimates: &Estimates,
    scope: &Scope,
) -> (Ranked, Vec<(u16, Ranked)>) {
    let played = estimates.played();
    let best_with = |card: Option<u16>| {
        let known = (played.iter().copied()).filter(|&deck| {
            scope
                .lacking(deck)
                .is_some_and(|lacking| lacking == card.as_slice())
        });
        let fixed = scope.pinned_numbers().into_iter().chain(card).collect();
        best_first(
            estimates,
            unplayed(estimates, scope, fixed).take(1).chain(known),
        )
        .next()
    };
    let missing = estimates
        .best_cards()
        .filter(|card| scope.missing.contains(card));
    let gains = missing.filter_map(|card| Some((card, best_with(Some(card))?)));
    let gains = gains.sorted_by(|a, b| estimates.deck(a.1).rank(&estimates.deck(b.1)));
    let (cards, decks): (Vec<u16>, Vec<Numbers>) = gains.unzip();
    let fitted = scope.fit(
        model,
        &best_with(None).into_iter().chain(decks).collect_vec(),
    );
    (
        fitted[0],
        cards.into_iter().zip(fitted[1..].iter().copied()).collect(),
    )
}

fn only_missing_card(scope: &Scope, deck: Numbers) -> Option<u16> {
    let card = scope.lacking(deck)?.into_iter().exactly_one().ok()?;
    scope.missing.contains(&card).then_some(card)
}

pub fn best_first(
    estimates: &Estimates,
    decks: impl Iterator<Item = Numbers>,
) -> impl Iterator<Item = Numbers> {
    let rated = decks.map(|deck| (deck, estimates.deck(deck)));
    rated.sorted_by(|a, b| a.1.rank(&b.1)).map(|(deck, _)| deck)
}

/// The decks with no record that the open cards make with the fixed ones, best first.
///
/// Such a deck's estimate is the mean of its cards', so the next best is always an earlier one with a card replaced by
/// the card ranked just below it.
fn unplayed(
    estimates: &Estimates,
    scope: &Scope,
    fixed: Vec<u16>,
) -> impl Iterator<Item = Numbers> {
    let free = (estimates.best_cards())
        .filter(|card| scope.open.contains_key(card) && !fixed.contains(card))
        .collect_vec();
    let seats = DECK_SIZE.saturating_sub(fixed.len());
    let mut waiting = BTreeSet::from([(0..seats).collect_vec()]);
    let mut seen = HashSet::new();
    let decks = std::iter::from_fn(move || {
        let total = |ranks: &[usize]| -> f64 {
            ranks
                .iter()
                .map(|&rank| estimates.card(free[rank]).estimate)
                .sum()
        };
        let best = waiting
            .iter()
            .min_by(|a, b| total(b).total_cmp(&total(a)))?
            .clone();
        waiting.remove(&best);
        for seat in 0..seats {
            let mut next = best.clone();
            next[seat] += 1;
            if next[seat] < best.get(seat + 1).copied().unwrap_or(free.len())
                && seen.insert(next.clone())
            {
                waiting.insert(next);
            }
        }
        (best
            .iter()
            .map(|&rank| free[rank])
            .chain(fixed.iter().copied()))
        .sorted()
        .collect_array()
    });
    decks.filter(move |&deck| estimates.deck(deck).real.is_none())
}
