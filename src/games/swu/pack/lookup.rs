//! Finding a card from what a player types: a name, a printing, `Boba3`, `Yellow Boba`, `Han Solo SOR`, `ECL`.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::{Swu, nicknames};
use crate::games::swu::engine::list::Cards;
use crate::games::swu::engine::{Aspect, Card, CardId, Format, Kind};
use crate::util::names::{Fit, Index, fold};

/// Shorter initials would be shared by dozens of cards.
const MIN_INITIALS: usize = 3;
const MAX_LOOK_ALIKES: usize = 5;

/// Cards are known here by their position in the catalogue.
pub(super) struct Lookup {
    names: Index<u16>,
    pub(super) initials: HashMap<String, Vec<u16>>,
    printings: HashMap<CardId, CardId>,
    /// Each card's name as folded words, with a space before and after each.
    words: Vec<Box<str>>,
    /// Those of them that hold a colour: Red Leader is a name, not a leader on a red base.
    pub(super) colourful: Vec<Box<str>>,
    /// Each card's place when the most played comes first.
    ranks: Vec<u16>,
    /// The leaders in that order.
    pub(super) leaders: Vec<u16>,
}

/// Card lists and players both spell C-3PO with a zero.
fn spelt(name: &str) -> String {
    name.replace('0', "o")
}

pub(super) fn words(text: &str) -> String {
    format!(
        " {} ",
        text.split([' ', '-', ','])
            .map(fold)
            .filter(|word| !word.is_empty())
            .join(" ")
    )
}

impl Lookup {
    pub(super) fn new(pack: &Swu) -> Self {
        let cards = &pack.catalog.cards;
        let premier = pack
            .periods
            .iter()
            .filter(|period| period.format == Format::Premier)
            .collect_vec();
        let mut order = (0..cards.len() as u16).collect_vec();
        order.sort_by_cached_key(|&at| {
            let card = &cards[usize::from(at)];
            let shares = premier
                .iter()
                .map(|period| period.totals.share(period.totals.decks_with(card)));
            // The bits of a positive float order as the float does.
            let latest = shares
                .map(f64::to_bits)
                .enumerate()
                .rfind(|&(_, share)| share > 0);
            Reverse((latest, pack.released(card)))
        });
        let mut ranks = vec![0; cards.len()];
        let (mut names, mut initials) = (Vec::new(), HashMap::<String, Vec<_>>::new());
        for (rank, &at) in (0..).zip(&order) {
            ranks[usize::from(at)] = rank;
            let card = &cards[usize::from(at)];
            names.push((at, card.name.clone()));
            if let Some(subtitle) = &card.subtitle {
                names.push((at, format!("{} {subtitle}", card.name)));
            }
            if card.name.contains(" // ") {
                let subtitles = card
                    .subtitle
                    .iter()
                    .flat_map(|subtitle| subtitle.split(" // "))
                    .cycle();
                for (face, subtitle) in card.name.split(" // ").zip(subtitles) {
                    names.extend([(at, face.to_owned()), (at, format!("{face} {subtitle}"))]);
                }
            }
            let letters = fold(
                &card
                    .name
                    .split(' ')
                    .filter_map(|word| word.chars().next())
                    .collect::<String>(),
            );
            if letters.len() >= MIN_INITIALS {
                initials.entry(letters).or_default().push(at);
            }
        }
        let words: Vec<Box<str>> = cards.iter().map(|card| words(&card.name).into()).collect();
        // Ace and Rex are words before they are initials.
        for word in words.iter().flat_map(|name| name.split_ascii_whitespace()) {
            initials.remove(word);
        }
        let colourful = words.iter().filter(|name| {
            name.split_ascii_whitespace()
                .any(|word| nicknames::colour(word).is_some())
        });
        let colourful = colourful.cloned().collect();
        order.retain(|&at| cards[usize::from(at)].kind == Kind::Leader);
        Self {
            names: Index::new(names.into_iter().map(|(at, name)| (at, spelt(&name)))),
            initials,
            printings: pack.catalog.printings(),
            words,
            colourful,
            ranks,
            leaders: order,
        }
    }
}

/// The cards that some text may mean, likeliest first. Never empty.
#[derive(Debug)]
pub struct Matches<'a> {
    pub cards: Vec<&'a Card>,
    /// The text was a name or a printing as it stands, so there is nothing to explain.
    pub exact: bool,
    /// A colour beside a leader is that of the deck's base.
    pub base_colour: Option<Aspect>,
}

/// How a card's own name, without its subtitle, holds the typed words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    WholeWords,
    Beginning,
    Otherwise,
}

/// A search that prefers the cards legal in a format on a day.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub(super) pack: &'a Swu,
    pub(super) lookup: &'a Lookup,
    pub(super) format: Format,
    pub(super) day: Date,
}

pub(super) type Filter<'f> = &'f dyn Fn(&Card) -> bool;

impl<'a> Search<'a> {
    pub fn printing(&self, id: CardId) -> Option<&'a Card> {
        self.pack.catalog.get(*self.lookup.printings.get(&id)?)
    }

    /// The cards with exactly this name or title.
    pub fn named(&self, name: &str) -> Vec<&'a Card> {
        self.sorted(
            self.lookup
                .names
                .exact(&spelt(name))
                .unwrap_or_default()
                .iter()
                .copied(),
            "",
            &|_| true,
        )
    }

    /// The cards whose name or title this nearly is. Unlike [`Self::find`], it leaves close rivals in.
    fn misspelt(&self, name: &str) -> Vec<&'a Card> {
        let ranked = self.lookup.names.ranked(&spelt(name), Fit::Slips);
        let best = ranked.iter().take_while(|(fit, _)| *fit == ranked[0].0);
        self.sorted(
            best.flat_map(|(_, cards)| cards.iter().copied()),
            "",
            &|_| true,
        )
    }

    /// A look-alike too far off to be a plain typo, but with the right subtitle or only its double letters moved.
    fn respelt(&self, name: &str, wanted: Filter) -> Vec<&'a Card> {
        let single = |name: &str| fold(name).chars().dedup().collect::<String>();
        let typed = single(name);
        let agrees = |card: &Card| {
            let mut subtitle = card.subtitle.iter();
            single(&card.name) == typed
                || single(&card.title()) == typed
                || subtitle.any(|subtitle| typed.ends_with(&single(subtitle)))
        };
        let alike = self.lookup.names.ranked(&spelt(name), Fit::Resembles);
        let alike = alike.into_iter().take(MAX_LOOK_ALIKES);
        self.sorted(
            alike.flat_map(|(_, cards)| cards.iter().copied()),
            "",
            &|card| wanted(card) && agrees(card),
        )
    }

    /// Most played first.
    pub fn leaders(self) -> impl Iterator<Item = &'a Card> {
        self.lookup.leaders.iter().map(move |&at| self.card(at))
    }

    pub fn find(&self, typed: &str, wanted: Filter) -> Option<Matches<'a>> {
        let found = |cards: Vec<&'a Card>, exact| {
            (!cards.is_empty()).then_some(Matches {
                cards,
                exact,
                base_colour: None,
            })
        };
        let exact = self
            .by_printing(typed)
            .or_else(|| self.by_name_and_printing(typed))
            .map_or_else(|| self.named(typed), |card| vec![card]);
        found(
            exact.into_iter().filter(|card| wanted(card)).collect(),
            true,
        )
        .or_else(|| self.qualified(typed, wanted))
        .or_else(|| {
            found(
                self.numbered(typed)
                    .into_iter()
                    .filter(|card| wanted(card))
                    .collect(),
                false,
            )
        })
        .or_else(|| found(self.by_initials(typed, wanted), false))
        .or_else(|| self.coloured(typed, wanted))
        .or_else(|| found(self.loosely(typed, wanted), false))
        .or_else(|| found(self.respelt(typed, wanted), false))
    }

    /// For autocomplete: what [`Self::find`] would answer, then look-alikes. Empty text gives the most played.
    pub fn suggest(&self, typed: &str, limit: usize, wanted: Filter) -> Vec<&'a Card> {
        let found = self
            .find(typed, wanted)
            .map_or_else(Vec::new, |found| found.cards);
        let more = std::iter::once(())
            .flat_map(|()| self.lookup.names.ranked(&spelt(typed), Fit::Resembles));
        let more = more
            .flat_map(|(_, cards)| cards)
            .map(|&at| self.card(at))
            .filter(|card| wanted(card));
        found
            .into_iter()
            .chain(more)
            .unique_by(|card| card.id)
            .take(limit)
            .collect()
    }

    pub(super) fn card(&self, at: u16) -> &'a Card {
        &self.pack.catalog.cards[usize::from(at)]
    }

    pub(super) fn naming(&self, at: usize, typed_words: &str) -> Naming {
        let name = &self.lookup.words[at];
        if name.contains(typed_words) {
            Naming::WholeWords
        } else if name.contains(typed_words.trim_end()) {
            Naming::Beginning
        } else {
            Naming::Otherwise
        }
    }

    pub(super) fn sorted(
        &self,
        cards: impl Iterator<Item = u16>,
        typed_words: &str,
        wanted: Filter,
    ) -> Vec<&'a Card> {
        let mut cards = cards.filter(|&at| wanted(self.card(at))).collect_vec();
        cards.sort_by_cached_key(|&at| {
            let legal = self
                .pack
                .legality
                .is_legal(self.card(at), self.format, self.day);
            (
                self.naming(at.into(), typed_words),
                !legal,
                self.lookup.ranks[usize::from(at)],
            )
        });
        cards.into_iter().dedup().map(|at| self.card(at)).collect()
    }

    /// Parts of a name all compete, so that `Vader` finds Darth Vader before Vader's Fist. Typos are a last resort.
    pub(super) fn loosely(&self, typed: &str, wanted: Filter) -> Vec<&'a Card> {
        let (name, typed_words) = (spelt(typed), words(typed));
        let fitting = |worst| {
            let ranked = self.lookup.names.ranked(&name, worst);
            self.sorted(
                ranked
                    .into_iter()
                    .flat_map(|(_, cards)| cards.iter().copied()),
                &typed_words,
                wanted,
            )
        };
        [Fit::Words, Fit::Slips]
            .into_iter()
            .map(fitting)
            .find(|cards| !cards.is_empty())
            .unwrap_or_default()
    }
}

impl<'a> Cards<'a> for Search<'a> {
    fn by_number(&self, text: &str) -> Option<&'a Card> {
        self.by_printing(text)
    }

    fn exactly(&self, name: &str) -> Vec<&'a Card> {
        self.named(name)
    }

    fn nearly(&self, name: &str) -> Vec<&'a Card> {
        let mut cards = self.by_initials(name, &|_| true);
        if cards.is_empty() {
            cards = self.misspelt(name);
            // The mere start of one word is likelier an abbreviation of something else.
            if !name.trim().contains(' ') {
                let (word, length) = (words(name), fold(name).len());
                cards.retain(|card| {
                    words(&card.name).contains(&word)
                        || fold(&card.name).len().abs_diff(length) <= 1
                });
            }
        }
        if cards.is_empty() {
            cards = self.respelt(name, &|_| true);
        }
        cards
    }

    fn of_kind(&self, name: &str, kind: Kind) -> Vec<&'a Card> {
        let found = self.find(name, &|card| card.kind == kind);
        found.map_or_else(Vec::new, |found| found.cards)
    }

    fn is_set(&self, code: &str) -> bool {
        self.pack.legality.set(code).is_some()
    }
}
