//! From a list's lines to a deck of known cards.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::swu::engine::list::{Line, ListError, Section};
use crate::games::swu::engine::{Card, Deck, Kind, list};
use crate::games::swu::format;
use crate::games::swu::pack::Search;

const CHOICES_NAMED: usize = 4;

#[derive(Default)]
pub struct Reading {
    pub deck: Deck,
    /// The lines that name no one card, each with the reason.
    pub unread: Vec<(Line, String)>,
    /// How misspelt names were taken.
    pub corrections: Vec<String>,
}

impl Reading {
    /// A short list that reads the same, for buttons to carry.
    pub fn to_list(&self) -> String {
        let deck = &self.deck;
        let unread = |side: bool| {
            let lines = self
                .unread
                .iter()
                .map(|(line, _)| line)
                .filter(move |line| (line.section == Section::Side) == side);
            lines.map(|line| quote(&line.text))
        };
        let seats = deck
            .leaders
            .iter()
            .chain(&deck.bases)
            .map(|id| format!("1 {id}"));
        let main = deck
            .main
            .iter()
            .map(|(id, copies)| format!("{copies} {id}"))
            .chain(unread(false));
        let side = deck
            .side
            .iter()
            .map(|(id, copies)| format!("{copies} {id}"))
            .chain(unread(true));
        seats
            .chain(main)
            .chain(["Sideboard".to_owned()])
            .chain(side)
            .join("\n")
    }
}

pub fn read(lang: Lang, search: Search, text: &str) -> Result<Reading, Error> {
    let lines = list::read(text).map_err(|error| match error {
        ListError::TooLong => refusal!(
            lang,
            "swu-list-too-long",
            lines = list::MOST_LINES,
            size = list::LONGEST_LIST / 1024
        ),
        ListError::Json { line } => refusal!(lang, "swu-list-bad-json", line = line),
    })?;
    let counted = lines.iter().any(|line| line.count.is_some());
    let mut reading = Reading::default();
    let (mut begun, mut titles) = (false, Vec::new());
    for line in lines.into_iter().filter(|line| line.count != Some(0)) {
        let headed = matches!(line.section, Section::Leader | Section::Base);
        if counted && line.count.is_none() && !headed && !begun {
            titles.push(line);
            continue;
        }
        let is_remark = counted && line.count.is_none() && line.name.contains(':');
        begun |= line.count.is_some() || headed;
        let (cards, exact) = candidates(search, &line, !reading.deck.leaders.is_empty());
        match cards[..] {
            [card] => {
                if !exact {
                    reading.corrections.push(t!(
                        lang,
                        "name-corrected",
                        typed = quote(&line.name),
                        name = card.title()
                    ));
                }
                reading.add(card, &line);
            }
            [] if is_remark || !(counted || begun) => {}
            [] => reading.skip(t!(lang, "swu-line-unknown", line = quote(&line.text)), line),
            _ => {
                let choices = cards
                    .iter()
                    .take(CHOICES_NAMED)
                    .map(|card| format::suggestion(card).label)
                    .join("; ");
                reading.skip(
                    t!(
                        lang,
                        "swu-line-ambiguous",
                        line = quote(&line.text),
                        choices = choices
                    ),
                    line,
                );
            }
        }
        begun |= !cards.is_empty();
    }
    // Above the first count, a leader's or a base's name is only the deck's title, unless the list gives no other.
    let lacking = [
        (Kind::Leader, reading.deck.leaders.is_empty()),
        (Kind::Base, reading.deck.bases.is_empty()),
    ];
    for line in titles {
        let (cards, exact) = candidates(search, &line, false);
        if let [card] = cards[..]
            && exact
            && lacking.contains(&(card.kind, true))
        {
            reading.add(card, &line);
        }
    }
    if reading.deck.main.is_empty() {
        let causes = reading
            .unread
            .into_iter()
            .take(CHOICES_NAMED)
            .map(|(_, reason)| reason);
        return Err(Error::User(
            [t!(lang, "swu-list-empty")]
                .into_iter()
                .chain(causes)
                .join("\n"),
        ));
    }
    Ok(reading)
}

/// The cards that a line may mean, and whether it names them exactly.
fn candidates<'a>(search: Search<'a>, line: &Line, has_leader: bool) -> (Vec<&'a Card>, bool) {
    let named = search.named(&line.name);
    let printed = line.printings.iter().find_map(|&id| search.printing(id));
    // Where a name and a number disagree, the number is the likelier slip.
    if let Some(card) =
        printed.filter(|card| named.is_empty() || named.iter().any(|other| other.id == card.id))
    {
        return (vec![card], true);
    }
    let exact = !named.is_empty();
    let mut cards = if exact {
        named
    } else {
        search.misspelt(&line.name)
    };
    let kind_fits = |card: &Card| match line.section {
        Section::Leader if !has_leader || line.count == Some(1) => card.kind == Kind::Leader,
        Section::Base if line.count.unwrap_or(1) == 1 => card.kind == Kind::Base,
        Section::Main if !has_leader && line.count.unwrap_or(1) == 1 => card.kind == Kind::Leader,
        _ => card.kind.is_playable(),
    };
    let in_set = |card: &Card| line.set.as_ref().is_none_or(|set| card.printed_in(set));
    let whole_title = |card: &Card| names::fold(&card.title()) == names::fold(&line.name);
    for narrow in [&in_set as &dyn Fn(&Card) -> bool, &kind_fits, &whole_title] {
        if cards.iter().any(|card| narrow(card)) {
            cards.retain(|card| narrow(card));
        }
    }
    (cards, exact)
}

impl Reading {
    fn skip(&mut self, reason: String, line: Line) {
        self.unread.push((line, reason));
    }

    fn add(&mut self, card: &Card, line: &Line) {
        let (deck, copies) = (&mut self.deck, line.count.unwrap_or(1));
        match card.kind {
            _ if line.section == Section::Side => *deck.side.entry(card.id).or_default() += copies,
            Kind::Leader if copies == 1 => deck.leaders.push(card.id),
            Kind::Base if copies == 1 => deck.bases.push(card.id),
            _ => *deck.main.entry(card.id).or_default() += copies,
        }
    }
}
