//! Names reduced to what tells them apart.

use itertools::{Either, Itertools};
use unicode_normalization::UnicodeNormalization;

/// Below this length a changed letter is as likely another name as a slip.
const ONE_TYPO_FROM: usize = 4;
const TWO_TYPOS_FROM: usize = 9;
/// Two changes within this many letters spell another word: the Sixth Brother is not the Fifth.
const ONE_WORD: usize = 4;
/// Spreads the pairs of common letters over the bits.
const PAIR_SPREAD: u32 = 11;

/// Lower-case letters and digits, without accents or full-width forms. Hangul becomes its letters.
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    folded.extend(spaced(name).filter(|&letter| letter != ' '));
    folded
}

/// The runs of letters and the runs of digits in a text, folded as by [`fold`] but with Hangul whole.
pub fn words(text: &str) -> Vec<String> {
    let text = text.replace(['\'', '’'], " ");
    let kind = |&letter: &char| (letter != ' ').then(|| letter.is_numeric());
    let runs = spaced(&text).nfc().chunk_by(kind);
    (runs.into_iter())
        .filter_map(|(kind, run)| kind.map(|_| run.collect()))
        .collect()
}

/// Whether the letter's script runs words together: Thai, kana, Chinese characters and Hangul.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

fn spaced(name: &str) -> impl Iterator<Item = char> {
    // Nearly every name is ASCII, and thousands are folded when a pack is first used.
    let letters = if name.is_ascii() {
        Either::Left(name.chars().map(|letter| letter.to_ascii_lowercase()))
    } else {
        Either::Right(name.nfkd().flat_map(char::to_lowercase))
    };
    letters.filter_map(|letter| match letter {
        '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | 'ʼ' | '`' => None,
        // Japanese voicing marks tell names apart.
        '\u{3099}' | '\u{309a}' => Some(letter),
        _ if letter.is_alphanumeric() => Some(letter),
        _ => Some(' '),
    })
}

#[derive(Debug)]
pub struct Folded {
    pub joined: Box<str>,
    pub length: usize,
    spaced: Box<str>,
    pub letters: Letters,
    /// The same for each two letters that follow one another in a word.
    pub pairs: Letters,
}

/// A bit for each letter used, which rules out most names without comparing them.
#[derive(Clone, Copy, Debug)]
pub struct Letters(u64);

impl Letters {
    pub fn lack_at_most(self, count: usize, of: Self) -> bool {
        // Each step clears a bit, which is quicker than counting them where the processor is not known.
        (0..count).fold(of.0 & !self.0, |lacking, _| {
            lacking & lacking.wrapping_sub(1)
        }) == 0
    }
}

impl Folded {
    pub fn new(name: &str) -> Self {
        let spaced: String = spaced(name).collect();
        let joined = spaced.replace(' ', "");
        let pairs = spaced
            .split(' ')
            .flat_map(|word| word.chars().tuple_windows());
        Self {
            length: joined.chars().count(),
            letters: Letters(joined.chars().fold(0, |bits, letter| {
                bits | 1 << (u32::from(letter) % u64::BITS)
            })),
            pairs: Letters(pairs.fold(0, |bits, (first, second)| {
                bits | 1 << ((u32::from(first) * PAIR_SPREAD + u32::from(second)) % u64::BITS)
            })),
            joined: joined.into(),
            spaced: spaced.into(),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.spaced.split_ascii_whitespace()
    }
}

/// The number of slips between two folded names, if few enough to be a plain typo.
pub fn typos(typed: &str, name: &str) -> Option<usize> {
    let length = typed.chars().count();
    let allowed = match length {
        TWO_TYPOS_FROM.. => 2,
        // A short name with another initial is another name: Tina is not Gina.
        ONE_TYPO_FROM..
            if length > ONE_TYPO_FROM + 1 || typed.chars().next() == name.chars().next() =>
        {
            1
        }
        _ => return None,
    };
    // Each slip brings in at most one letter that the name lacks.
    let strange = typed
        .chars()
        .filter(|&letter| !name.chars().any(|own| own == letter));
    if length.abs_diff(name.chars().count()) > allowed || strange.count() > allowed {
        return None;
    }
    // A changed digit is another name: IG-12 is not IG-11.
    let [typed_digits, digits] =
        [typed, name].map(|text| text.chars().filter(char::is_ascii_digit));
    if !typed_digits.eq(digits) {
        return None;
    }
    Some(strsim::osa_distance(typed, name))
        .filter(|&slips| slips <= allowed && (slips < 2 || spread(typed, name) > ONE_WORD))
}

/// The number of letters from the first difference to the last.
fn spread(typed: &str, name: &str) -> usize {
    let same = |(one, other): &(char, char)| one == other;
    let before = typed.chars().zip(name.chars()).take_while(same).count();
    let ends = typed.chars().rev().zip(name.chars().rev());
    let longest = typed.chars().count().max(name.chars().count());
    longest.saturating_sub(before + ends.take_while(same).count())
}
