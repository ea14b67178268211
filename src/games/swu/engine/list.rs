//! Deck lists as people paste them: a builder's JSON, a Melee export, a picklist, or lines typed by hand.
//!
//! This reads the shape alone. Which card a name means is for the caller to say.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

use super::{CardId, name_key};

/// Several times the longest real list, a Twin Suns picklist.
pub const LONGEST_LIST: usize = 64 * 1024;
pub const MOST_LINES: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    /// Under no heading, or the main deck's: the card's type says where it goes.
    #[default]
    Main,
    Leader,
    Base,
    Side,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// As it was written, for messages.
    pub text: String,
    pub section: Section,
    /// `None` if the line gives no number: it is then one copy, or no card at all.
    pub count: Option<u32>,
    pub name: String,
    pub set: Option<String>,
    pub printings: Vec<CardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// It opens as JSON, and breaks at this line.
    Json {
        line: usize,
    },
}

pub fn read(text: &str) -> Result<Vec<Line>, ListError> {
    if text.len() > LONGEST_LIST {
        return Err(ListError::TooLong);
    }
    let json = text.lines().any(|line| {
        line.trim_start()
            .trim_start_matches("```json")
            .trim_start_matches(['`', ' '])
            .starts_with('{')
    });
    let lines = match text.find('{').filter(|_| json) {
        Some(start) => read_json(&text[start..])?,
        None if text.trim().contains(['\n', '\r']) => read_text(text),
        None => read_text(&RUN_ON.replace_all(text, "\n$1")),
    };
    if lines.len() > MOST_LINES {
        Err(ListError::TooLong)
    } else {
        Ok(lines)
    }
}

#[derive(Deserialize)]
struct Export {
    leader: Option<Item>,
    #[serde(alias = "secondLeader")]
    secondleader: Option<Item>,
    base: Option<Item>,
    deck: Option<Vec<Item>>,
    sideboard: Option<Vec<Item>>,
}

#[derive(Deserialize)]
struct Item {
    id: Option<String>,
    /// Some builders write it as a string.
    count: Option<Value>,
}

fn read_json(text: &str) -> Result<Vec<Line>, ListError> {
    let mut json = serde_json::Deserializer::from_str(text);
    let export =
        Export::deserialize(&mut json).map_err(|error| ListError::Json { line: error.line() })?;
    let sections = [
        (
            Section::Leader,
            export
                .leader
                .into_iter()
                .chain(export.secondleader)
                .collect(),
        ),
        (Section::Base, export.base.into_iter().collect()),
        (Section::Main, export.deck.unwrap_or_default()),
        (Section::Side, export.sideboard.unwrap_or_default()),
    ];
    let items = sections
        .into_iter()
        .flat_map(|(section, items)| items.into_iter().map(move |item| (section, item)));
    let lines = items.filter_map(|(section, item)| {
        let id = item.id.filter(|id| !id.trim().is_empty())?;
        let written = item.count.map_or("1".to_owned(), |count| count.to_string());
        let count = written
            .trim_matches('"')
            .trim_end_matches(".0")
            .parse::<u8>()
            .ok()
            .map(u32::from);
        // A count that makes no sense leaves a line that names no card, and so is reported.
        let printings = count.and(CardId::parse(&id)).into_iter().collect();
        Some(Line {
            text: format!("{written} {id}"),
            section,
            count: count.or(Some(1)),
            printings,
            ..Line::default()
        })
    });
    Ok(lines.collect())
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// A slash command's option loses its line breaks, so they are put back before each count and heading.
static RUN_ON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r" +([0-9]{1,2}(?:x| )|(?:Leaders?|Base|Main ?Deck|Deck|Sideboard):? +[0-9]{1,2}(?:x| ))",
    )
});
static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^([^0-9:(]+)(?:\(?[0-9]+[^0-9:]{0,8})?:?[ *]*$|^([^0-9:]+): *(.+)$")
});
/// `3 Name`, `3x Name`, `3 x Name`, `3 | Name`; but neither `4-LOM` nor the X of `3 X-Wing`.
static COUNT_FIRST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]{1,3})(?:[xX×]| [xX×] |[ |,;])[ |,;]*(.+)$"));
static COUNT_LAST: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+) \(?[xX×] ?([0-9]{1,2})\)?$"));
static TICK_BOX: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[[ xX]?\]"));
/// `(JTL)`, `[JTL-162]` or `(JTL) 162`.
static SOURCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(.*)[(\[]([A-Za-z][A-Za-z0-9]{1,5})(?:[-_ #]+([0-9]+))?[)\]](?: ([0-9]+))?$")
});

fn section(heading: &str) -> Option<Section> {
    const HEADINGS: [(Section, &[&str]); 4] = [
        (
            Section::Leader,
            &["leader", "leaders", "second leader", "리더"],
        ),
        (Section::Base, &["base", "bases", "기지", "베이스"]),
        (
            Section::Side,
            &["sideboard", "side", "side deck", "réserve", "사이드보드"],
        ),
        (
            Section::Main,
            &[
                "deck",
                "main",
                "main deck",
                "mainboard",
                "units",
                "ground units",
                "space units",
                "events",
                "upgrades",
                "덱",
                "메인 덱",
            ],
        ),
    ];
    let key = name_key(heading);
    HEADINGS
        .iter()
        .find(|(_, words)| words.iter().any(|word| name_key(word) == key))
        .map(|&(section, _)| section)
}

fn read_text(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let (mut current, mut after_tick_box) = (Section::Main, false);
    for written in text.split(['\n', '\r']) {
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut body = written
            .trim_start_matches(['-', '*', '•', ' ', '"', '\u{feff}'])
            .trim_end_matches([',', ';', '"']);
        if !body.contains(char::is_alphanumeric) {
            continue;
        }
        if std::mem::take(&mut after_tick_box)
            && let Some(printings) = body.split([',', ';']).map(CardId::parse).collect()
            && let Some(last) = lines.last_mut()
        {
            last.printings = printings;
            continue;
        }
        if let Some(parts) = HEADING.captures(body)
            && let Some(heading) = parts
                .get(1)
                .or(parts.get(2))
                .and_then(|words| section(words.as_str()))
        {
            current = heading;
            let Some(rest) = parts.get(3) else { continue };
            body = rest.as_str();
        } else if let Some((heading, rest)) = body
            .split_once(' ')
            .filter(|(_, rest)| COUNT_FIRST.is_match(rest))
            && let Some(heading) = section(heading)
        {
            (current, body) = (heading, rest);
        }
        if !body.starts_with(['#', '`']) && !body.starts_with("//") {
            after_tick_box = TICK_BOX.is_match(body);
            lines.push(Line {
                text: written.clone(),
                section: current,
                ..read_line(body)
            });
        }
    }
    lines
}

fn read_line(body: &str) -> Line {
    let boxes = TICK_BOX.find_iter(body);
    let (count, rest) = if let Some((before, last)) = boxes.enumerate().last() {
        (Some(before as u32 + 1), &body[last.end()..])
    } else if let Some((_, [count, rest])) = COUNT_FIRST.captures(body).map(|parts| parts.extract())
    {
        (count.parse().ok(), rest)
    } else if let Some((_, [rest, count])) = COUNT_LAST.captures(body).map(|parts| parts.extract())
    {
        (count.parse().ok(), rest)
    } else {
        (None, body)
    };
    let rest = rest.trim();
    let Some(parts) = SOURCE.captures(rest) else {
        return Line {
            count,
            name: rest.to_owned(),
            printings: CardId::parse(rest).into_iter().collect(),
            ..Line::default()
        };
    };
    let printing = parts
        .get(3)
        .or(parts.get(4))
        .and_then(|number| CardId::new(&parts[2], number.as_str()));
    let (name, set) = (parts[1].trim().to_owned(), Some(parts[2].to_uppercase()));
    Line {
        count,
        name,
        set,
        printings: printing.into_iter().collect(),
        ..Line::default()
    }
}
