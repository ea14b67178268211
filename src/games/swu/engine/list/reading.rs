//! From a list's pieces to a deck, and an account of all that was left out of it.

use itertools::Itertools;

use super::entry::Entry;
use super::{Heading, Item, Piece, Reader, Section};
use crate::games::swu::engine::{Card, CardId, Deck, Kind};
use crate::util::names::fold;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub deck: Deck,
    pub unread: Vec<Unread>,
    /// Names that were not exact, and the cards that they were taken for.
    pub corrections: Vec<(String, CardId)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    pub text: String,
    pub section: Section,
    pub count: Option<u32>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    UnknownCard,
    /// Text without a count: a card, or a heading that moves the cards after it.
    UnknownText,
    UnknownKey(String),
    Ambiguous(Vec<CardId>),
    /// A card's name above the list, which may be only its title.
    NoCount,
    /// In a maybeboard or a comment.
    SetAside,
    Token,
}

impl Unread {
    /// Whether the deck may be other than it was read.
    pub fn leaves_doubt(&self) -> bool {
        !matches!(self.reason, Reason::SetAside | Reason::Token)
    }
}

impl Reading {
    /// A short list that reads the same, for buttons to carry and for saving.
    pub fn to_list(&self) -> String {
        let deck = self.deck.to_list();
        let is_title = |line: &&Unread| line.reason == Reason::NoCount;
        let (titles, others): (Vec<_>, Vec<_>) = self.unread.iter().partition(is_title);
        let others = others.into_iter().flat_map(|line| {
            let heading = match line.section {
                Section::Main => "Deck",
                Section::Leader => "Leader",
                Section::Base => "Base",
                Section::Side => "Sideboard",
                Section::Maybe => "Maybeboard",
            };
            [heading, line.text.as_str()]
        });
        let titles = titles.into_iter().map(|line| line.text.as_str());
        titles.chain([deck.as_str()]).chain(others).join("\n")
    }

    fn skip(&mut self, text: &str, entry: &Entry, section: Section, reason: Reason) {
        self.unread.push(Unread {
            text: text.trim().to_owned(),
            section,
            count: entry.count,
            reason,
        });
    }

    fn add(&mut self, card: &Card, entry: &Entry, section: Section) {
        if !entry.exact {
            self.corrections.push((entry.name.clone(), card.id));
        }
        let (deck, copies) = (&mut self.deck, entry.count.unwrap_or(1));
        match card.kind {
            _ if section == Section::Side => *deck.side.entry(card.id).or_default() += copies,
            Kind::Leader if copies == 1 => deck.leaders.push(card.id),
            Kind::Base if copies == 1 => deck.bases.push(card.id),
            _ => *deck.main.entry(card.id).or_default() += copies,
        }
    }

    fn lacks(&self, kind: Kind) -> bool {
        match kind {
            Kind::Leader => self.deck.leaders.is_empty(),
            Kind::Base => self.deck.bases.is_empty(),
            _ => true,
        }
    }

    /// The type that a single card is taken to have here, unless it is one that fills a deck.
    fn expected(&self, entry: &Entry, section: Section) -> Option<Kind> {
        let kind = match section {
            Section::Leader => Kind::Leader,
            Section::Base => Kind::Base,
            Section::Main if self.lacks(Kind::Leader) => Kind::Leader,
            _ => return None,
        };
        (entry.count.unwrap_or(1) == 1).then_some(kind)
    }

    /// Of the cards that share a name, those that suit the entry's set and place.
    fn narrowed<'a>(&self, entry: &Entry<'a>, section: Section) -> Vec<&'a Card> {
        let expected = self.expected(entry, section);
        let in_set = |card: &Card| entry.set.as_ref().is_none_or(|set| card.printed_in(set));
        let kind_fits =
            |card: &Card| expected.map_or(card.kind.is_playable(), |kind| card.kind == kind);
        let whole_title = |card: &Card| fold(&card.title()) == fold(&entry.name);
        let mut cards = entry.cards.clone();
        // A guess never adds a second leader or base unless a heading asks for one.
        cards.retain(|card| entry.exact || self.lacks(card.kind) || expected == Some(card.kind));
        for narrow in [&in_set as &dyn Fn(&Card) -> bool, &kind_fits, &whole_title] {
            if cards.iter().any(|card| narrow(card)) {
                cards.retain(|card| narrow(card));
            }
        }
        cards
    }
}

/// Where in the list the reader is.
#[derive(Default)]
struct Position {
    section: Section,
    /// Past the title.
    begun: bool,
    under_tokens: bool,
}

impl Position {
    fn pass(&mut self, heading: Heading) {
        self.under_tokens = heading == Heading::Tokens;
        self.section = match (heading.section(), self.section) {
            (Some(section), _) | (None, section @ (Section::Side | Section::Maybe)) => section,
            (None, _) => Section::Main,
        };
    }
}

/// `Author: Kim`, or a question to the channel.
fn is_remark(text: &str) -> bool {
    let value = text.split_once(':').map(|(_, value)| value);
    text.trim_end().ends_with('?') || value.is_some_and(|text| text.contains(char::is_alphanumeric))
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn place(&self, lines: Vec<Vec<Piece<'a>>>) -> Reading {
        let counted = lines.iter().flatten().any(Piece::has_count);
        let (mut reading, mut at) = (Reading::default(), Position::default());
        let mut titles = Vec::new();
        for line in lines {
            let before = at.section;
            let prefixed = line.len() > 1
                && matches!(line[0].item, Item::Heading(Heading::SidePrefix))
                && line[1].entry().is_some();
            let alone = line.len() == 1;
            for Piece { text, item } in line {
                match item {
                    Item::Heading(heading) => at.pass(heading),
                    Item::Comment if alone && at.begun && self.words.speaks_of_side(&text) => {
                        reading.skip(&text, &Entry::default(), at.section, Reason::UnknownText);
                    }
                    Item::Comment => {}
                    Item::Entry(entry) if entry.count == Some(0) => {}
                    Item::Entry(entry) => {
                        let headed = at.section != Section::Main;
                        at.begun |= entry.count.is_some()
                            || headed
                            || entry.section.is_some()
                            || (!counted && entry.is_known());
                        if at.begun {
                            self.place_entry(&text, entry, &at, &mut reading);
                        } else {
                            titles.push((text, entry));
                        }
                    }
                }
            }
            if prefixed {
                at.section = before;
            }
        }
        self.place_titles(titles, &mut reading);
        reading
    }

    fn place_entry(&self, text: &str, mut entry: Entry<'a>, at: &Position, reading: &mut Reading) {
        let section = entry.section.unwrap_or(at.section);
        if let Some(kind) = reading.expected(&entry, section)
            && section != Section::Main
            && reading.lacks(kind)
            && !entry.exact
            && self.may_guess()
            && let cards = self.cards.of_kind(&entry.name, kind)
            && !cards.is_empty()
        {
            entry.cards = cards;
        }
        let reason = match reading.narrowed(&entry, section)[..] {
            [] if entry.count.is_none() && (entry.token || at.under_tokens || is_remark(text)) => {
                return;
            }
            _ if section == Section::Maybe => Reason::SetAside,
            [card] => return reading.add(card, &entry, section),
            [] if entry.token => Reason::Token,
            [] if entry.count.is_none() => Reason::UnknownText,
            [] => (entry.unknown_key.take()).map_or(Reason::UnknownCard, Reason::UnknownKey),
            ref cards => Reason::Ambiguous(cards.iter().map(|card| card.id).collect()),
        };
        reading.skip(text, &entry, section, reason);
    }

    /// Above the first count, a leader's or a base's name is only the deck's title, unless the list gives no other.
    fn place_titles(&self, titles: Vec<(String, Entry<'a>)>, reading: &mut Reading) {
        let lacking = [Kind::Leader, Kind::Base].map(|kind| reading.lacks(kind).then_some(kind));
        let mut above = Reading::default();
        for (text, entry) in titles.into_iter().filter(|(_, entry)| entry.exact) {
            let cards = Reading::default().narrowed(&entry, Section::Main);
            let is_wanted = |card: &&Card| lacking.contains(&Some(card.kind));
            match cards[..] {
                [card] if is_wanted(&card) => reading.add(card, &entry, Section::Main),
                _ if cards.iter().any(is_wanted) => {
                    let reason = Reason::Ambiguous(cards.iter().map(|card| card.id).collect());
                    reading.skip(&text, &entry, Section::Leader, reason);
                }
                [card] if card.kind.is_playable() => {
                    above.skip(&text, &entry, Section::Main, Reason::NoCount);
                }
                _ => {}
            }
        }
        reading.unread.splice(..0, above.unread);
    }
}
