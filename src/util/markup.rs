//! Emphasis that only our own wording can produce.
//!
//! Every string in a reply is literal text, so a name typed by a user never needs escaping by hand. Bold, code, links
//! and mentions travel as Unicode noncharacters, which are removed from input and translated on output.

const CODE: char = '\u{fdd0}';
const BOLD: char = '\u{fdd1}';
/// `RAW markdown PLAIN fallback END` holds one thing written both ways.
const RAW: char = '\u{fdd2}';
const PLAIN: char = '\u{fdd3}';
const END: char = '\u{fdd4}';
/// No escape works inside code, so a backtick there becomes its look-alike.
const SAFE_BACKTICK: char = 'ˋ';
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Turns the backticks and double stars of a Fluent file into emphasis. Arguments do not pass through here.
pub fn from_wording(text: &str) -> String {
    let mut marked = text.replace('`', "\u{fdd0}").replace("**", "\u{fdd1}");
    marked.shrink_to_fit();
    marked
}

pub fn bold(text: &str) -> String {
    format!("{BOLD}{}{BOLD}", text.replace(BOLD, ""))
}

pub fn code(text: &str) -> String {
    format!("{CODE}{}{CODE}", plain(text))
}

pub fn link(label: &str, url: &str) -> String {
    format!(
        "{RAW}[{}]({url}){PLAIN}{label} ({url}){END}",
        markdown(label)
    )
}

/// Shows a user's name without pinging them.
pub fn user_mention(id: u64) -> String {
    format!("{RAW}<@{id}>{PLAIN}@{id}{END}")
}

pub fn role_mention(id: u64) -> String {
    format!("{RAW}<@&{id}>{PLAIN}@{id}{END}")
}

/// A Unix time, which Discord shows in each reader's own time zone.
pub fn moment(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    format!(
        "{RAW}<t:{seconds}:f>{PLAIN}{}{END}",
        moment.strftime("%F %R UTC")
    )
}

/// As [`moment`], with how far off it is and with UTC beside it, which is the time that games use.
pub fn moment_with_utc(seconds: i64) -> String {
    let utc = plain(&moment(seconds));
    format!("{RAW}<t:{seconds}:f> ({utc}), <t:{seconds}:R>{PLAIN}{utc}{END}")
}

/// A Unix time as Discord counts down to it: "in 5 minutes".
pub fn countdown(seconds: i64) -> String {
    format!(
        "{RAW}<t:{seconds}:R>{PLAIN}{}{END}",
        plain(&moment(seconds))
    )
}

/// All the marks begin with the same byte, which is rare in other text and quick to look for.
fn may_have_marks(text: &str) -> bool {
    text.as_bytes()
        .contains(&CODE.encode_utf8(&mut [0; 4]).as_bytes()[0])
}

/// Removes what could pass for emphasis. Text from outside goes through this once, on its way in.
pub fn clean(text: &str) -> String {
    if !may_have_marks(text) {
        return text.to_owned();
    }
    text.chars()
        .filter(|letter| !(CODE..=END).contains(letter))
        .collect()
}

/// The text without its emphasis, for labels, tables and the terminal.
pub fn plain(text: &str) -> String {
    if !may_have_marks(text) {
        return text.to_owned();
    }
    let mut hidden = false;
    let shown = |letter: &char| {
        match *letter {
            RAW => hidden = true,
            PLAIN => hidden = false,
            _ => {}
        }
        !hidden && !(CODE..=END).contains(letter)
    };
    text.chars().filter(shown).collect()
}

/// The text as one line of a code block.
pub fn monospace(text: &str) -> String {
    let safe = |letter: char| match letter {
        '`' => SAFE_BACKTICK,
        _ if letter.is_control() => ' ',
        _ => letter,
    };
    let mut line = String::with_capacity(text.len());
    for letter in plain(text).chars().filter(|&letter| !reorders(letter)) {
        line.push(safe(letter));
    }
    line
}

/// Discord markdown that shows the text as it is, with our emphasis.
pub fn markdown(text: &str) -> String {
    let mut out = String::with_capacity(text.len() + 16);
    let mut letters = text.chars().filter(|&letter| !reorders(letter)).peekable();
    let (mut in_code, mut previous, mut line) = (false, '\n', LineSoFar::Blank);
    while let Some(letter) = letters.next() {
        if letter.is_ascii_alphabetic() {
            out.push(letter);
            (previous, line) = (letter, LineSoFar::Text);
            continue;
        }
        let next = letters.peek().copied().unwrap_or(' ');
        match letter {
            CODE => {
                in_code = !in_code;
                out.push('`');
            }
            '`' if in_code => out.push(SAFE_BACKTICK),
            BOLD => out.push_str("**"),
            RAW => {
                out.extend(letters.by_ref().take_while(|&letter| letter != PLAIN));
                letters.by_ref().find(|&letter| letter == END);
            }
            _ => {
                if !in_code && is_syntax(line, previous, letter, next) {
                    out.push('\\');
                }
                out.push(letter);
                // Keeps a right-to-left name from pulling the figures after it into its own direction.
                if is_right_to_left(letter)
                    && !letters
                        .clone()
                        .find(|&later| later != ' ')
                        .is_some_and(is_right_to_left)
                {
                    out.push(LEFT_TO_RIGHT_MARK);
                }
            }
        }
        (previous, line) = (letter, line.after(letter));
    }
    out
}

/// Headings, quotes and lists are marked only at the start of a line.
#[derive(Clone, Copy, PartialEq)]
enum LineSoFar {
    Blank,
    Number,
    Text,
}

impl LineSoFar {
    fn after(self, letter: char) -> Self {
        match (self, letter) {
            (_, '\n') | (Self::Blank, ' ') => Self::Blank,
            (Self::Blank | Self::Number, '0'..='9') => Self::Number,
            _ => Self::Text,
        }
    }
}

fn is_syntax(line: LineSoFar, previous: char, letter: char, next: char) -> bool {
    match letter {
        '\\' | '*' | '~' | '`' | '|' | '<' | '[' | '@' => true,
        '_' => !(previous.is_ascii_alphanumeric() && next.is_ascii_alphanumeric()),
        '#' | '-' | '>' => line == LineSoFar::Blank,
        '.' => line == LineSoFar::Number && next == ' ',
        // As in an address, which would become a link.
        ':' => previous.is_ascii_alphabetic() && next == '/',
        _ => false,
    }
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdcf}' | '\u{fdf0}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Direction overrides, which would mirror the rest of the line.
fn reorders(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The length as Discord counts it at worst, in UTF-16 units.
pub fn length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// The text, cut with an ellipsis to at most `limit`.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.len() <= limit || length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
