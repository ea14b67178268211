//! Cuts rules text into words, and gives the grammar its smallest parsers.

use std::sync::LazyLock;

use regex::Regex;
use winnow::Parser;
use winnow::error::EmptyError;
use winnow::token::any;

use super::effect::{Keyword, Token};
use crate::util::pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// In lower case.
    pub text: String,
    /// Traits and names are told from the game's vocabulary by their capital.
    pub capital: bool,
}

pub type Words<'a> = &'a [Word];
pub type Parsed<T> = winnow::Result<T, EmptyError>;

pub static REMINDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\([^)]*\)|[{}]|\b[cC]="));
static WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[+-]\d+/[+-]\d+|[\p{L}\d]+(?:['-][\p{L}\d]+)*'?|[.,:/\[\]+-]"));

/// The words of each line, without reminders or quotation marks.
pub fn lines(text: &str) -> Vec<Vec<Word>> {
    let text = text
        .replace(['’', '‘'], "'")
        .replace(['–', '—', '‑', '−'], "-");
    let text = REMINDER.replace_all(&text, " ");
    // A granted ability may stand on the line after its "gains:".
    text.replace("gains:\n", "gains: ")
        .lines()
        .map(words)
        .filter(|line| !line.is_empty())
        .collect()
}

fn words(line: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for found in WORD.find_iter(line) {
        let capital = found.as_str().contains(char::is_uppercase);
        let text = found.as_str().to_lowercase();
        let owner = text.strip_suffix("'s").or_else(|| text.strip_suffix('\''));
        words.push(Word {
            text: owner.unwrap_or(&text).to_owned(),
            capital,
        });
        if owner.is_some() {
            words.push(Word {
                text: "'s".to_owned(),
                capital: false,
            });
        }
    }
    words
}

/// Reads a phrase if it comes next. In `phrases`, `;` parts whole phrases, `|` parts the words
/// that may fill one place, and a closing `?` makes a place optional.
pub fn eat(input: &mut Words, phrases: &str) -> bool {
    let rest = phrases.split(';').find_map(|phrase| after(input, phrase));
    rest.map(|rest| *input = rest).is_some()
}

fn after<'a>(mut input: Words<'a>, phrase: &str) -> Option<Words<'a>> {
    for place in phrase.split_ascii_whitespace() {
        let choices = place.strip_suffix('?');
        match input.split_first() {
            Some((word, rest))
                if choices
                    .unwrap_or(place)
                    .split('|')
                    .any(|choice| choice == word.text) =>
            {
                input = rest
            }
            _ if choices.is_some() => {}
            _ => return None,
        }
    }
    Some(input)
}

pub fn sees(mut input: Words, phrases: &str) -> bool {
    eat(&mut input, phrases)
}

pub fn require(holds: bool) -> Parsed<()> {
    if holds { Ok(()) } else { Err(EmptyError) }
}

/// [`eat`] as a parser.
pub fn say<'a>(phrases: &'static str) -> impl Parser<Words<'a>, (), EmptyError> {
    move |input: &mut Words<'a>| require(eat(input, phrases))
}

/// The meaning of the first phrase of the table that comes next.
pub fn pick<T: Copy>(input: &mut Words, table: &[(&str, T)]) -> Parsed<T> {
    table
        .iter()
        .find(|(phrases, _)| eat(input, phrases))
        .map(|&(_, meaning)| meaning)
        .ok_or(EmptyError)
}

pub fn number(input: &mut Words) -> Parsed<u8> {
    const SPELLED: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];
    any.verify_map(|word: Word| {
        let spelled = (0..)
            .zip(SPELLED)
            .find(|&(_, spelled)| spelled == word.text);
        spelled
            .map(|(number, _)| number)
            .or_else(|| word.text.parse().ok())
    })
    .parse_next(input)
}

/// A change of power and HP, such as `+2/-1`.
pub fn stat_change(input: &mut Words) -> Parsed<(i8, i8)> {
    any.verify_map(|word: Word| {
        let (power, hp) = word.text.split_once('/')?;
        Some((power.parse().ok()?, hp.parse().ok()?))
    })
    .parse_next(input)
}

pub const ASPECT: &str = "vigilance|command|aggression|cunning|heroism|villainy";

/// A keyword and its number, 1 if it has none.
pub fn keyword(input: &mut Words) -> Parsed<(Keyword, u8)> {
    use Keyword::*;
    const KEYWORDS: &[(&str, Keyword)] = &[
        ("ambush", Ambush),
        ("bounty|bounties", Bounty),
        ("coordinate", Coordinate),
        ("exploit", Exploit),
        ("fortify", Fortify),
        ("grit", Grit),
        ("hidden", Hidden),
        ("overwhelm", Overwhelm),
        ("piloting", Piloting),
        ("plot", Plot),
        ("raid", Raid),
        ("restore", Restore),
        ("saboteur", Saboteur),
        ("sentinel", Sentinel),
        ("shielded", Shielded),
        ("smuggle", Smuggle),
        ("support", Support),
    ];
    require(!sees(input, "bounty hunter|hunters"))?;
    let keyword = pick(input, KEYWORDS)?;
    let printed = match keyword {
        Exploit | Raid | Restore => winnow::combinator::opt(number).parse_next(input)?,
        _ => None,
    };
    Ok((keyword, printed.unwrap_or(1)))
}

pub fn token(input: &mut Words) -> Parsed<Token> {
    use Token::*;
    const TOKENS: &[(&str, Token)] = &[
        ("advantage token|tokens?", Advantage),
        ("battle droid token|tokens", BattleDroid),
        ("beast token|tokens", Beast),
        ("clone trooper token|tokens", CloneTrooper),
        ("credit|credits token|tokens?", Credit),
        ("experience token|tokens?", Experience),
        ("force token|tokens", Force),
        ("mandalorian token|tokens", Mandalorian),
        ("shield|shields token|tokens?", Shield),
        ("spy token|tokens", Spy),
        ("tie fighter token|tokens", TieFighter),
        ("weakness token|tokens?", Weakness),
        ("x-wing token|tokens", XWing),
    ];
    pick(input, TOKENS)
}
