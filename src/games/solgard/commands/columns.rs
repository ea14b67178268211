//! Tells which columns of a sheet hold members and their team powers.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::bot::i18n::typed_words;
use crate::bot::sheets::Sheet;
use crate::bot::sheets::headers::{Identity, shortened};
use crate::games::solgard::engine::MIN_TEAM_POWER;
use crate::util::{markup, names, numbers};

/// A column with no power in this many rows holds something else.
const ROWS_TO_SAMPLE: usize = 1_000;
const MAX_POWER_BYTES: usize = 40;

// Folded beginnings of words, which may stand anywhere in a title.
static TEAM_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| stems("typed-sheet-team"));
static DEFENCE_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| stems("typed-sheet-defence"));
static POWER_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| stems("typed-sheet-power"));
/// These mark a figure that is not one team's power of today.
static OTHER_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| stems("typed-sheet-other-power"));

fn stems(wording: &str) -> Vec<String> {
    typed_words(wording)
        .iter()
        .map(|word| names::fold(word))
        .collect()
}

pub struct Layout {
    pub header: usize,
    pub identity: Identity,
    pub powers: Vec<usize>,
    /// A column names or numbers the teams, so a member has a row for each.
    pub row_per_team: bool,
    /// The columns of powers may be one team at several dates.
    pub doubtful: bool,
}

/// A row, taken as the titles of the columns below it.
struct Header<'a> {
    sheet: &'a Sheet,
    row: usize,
}

impl Layout {
    pub fn of(sheet: &Sheet, row: usize) -> Option<Self> {
        let (titles, header) = (&sheet.rows[row], Header { sheet, row });
        let parts = titles
            .iter()
            .map(|title| [title.as_str(), ""])
            .collect_vec();
        let identity = Identity::find(sheet, &parts, row + 1)?;
        let titled = |words: &[String]| -> (Vec<_>, Vec<_>) {
            (0..titles.len())
                .filter(|&column| {
                    !identity.holds(column)
                        && header.has(column, words)
                        && !header.has(column, &OTHER_WORDS)
                })
                .partition(|&column| header.holds_powers(column))
        };
        let ((teams, labels), (powers, unfilled)) = (titled(&TEAM_WORDS), titled(&POWER_WORDS));
        let row_per_team = teams.is_empty() && !labels.is_empty();
        let (powers, doubtful) = match (&teams[..], &powers[..], &unfilled[..]) {
            ([_, ..], _, _) => (header.one_family(teams), false),
            // An empty template still has its header.
            (_, [], []) => (labels, false),
            (_, [], _) => (unfilled, false),
            (_, [_], _) => (powers, false),
            _ => header.plain_powers(powers),
        };
        (!powers.is_empty()).then_some(Self {
            header: row,
            identity,
            powers,
            row_per_team,
            doubtful,
        })
    }

    pub fn titles(&self, sheet: &Sheet) -> Vec<String> {
        let titles = self
            .powers
            .iter()
            .map(|&column| markup::clean(sheet.cell(self.header, column)));
        titles.filter(|title| !title.is_empty()).collect()
    }
}

impl Header<'_> {
    fn title(&self, column: usize) -> String {
        names::fold(shortened(self.sheet.cell(self.row, column)))
    }

    fn stem(&self, column: usize) -> String {
        self.title(column)
            .replace(|letter: char| letter.is_ascii_digit(), "")
    }

    fn has(&self, column: usize, words: &[String]) -> bool {
        let title = self.title(column);
        words.iter().any(|word| title.contains(word))
    }

    /// Powers in a form that is refused, such as 41.2k, count too: their rows must be reported, not read without them.
    fn holds_powers(&self, column: usize) -> bool {
        let resembles_power = |cell: &str| {
            let is_date =
                cell.matches(['-', '/', '.']).count() > 1 && numbers::whole(cell).is_err();
            !is_date
                && cell.bytes().filter(u8::is_ascii_digit).count()
                    > MIN_TEAM_POWER.ilog10() as usize
        };
        let cells = (self.row + 1..self.sheet.rows.len()).map(|row| self.sheet.cell(row, column));
        (cells.take(ROWS_TO_SAMPLE))
            .any(|cell| cell.len() <= MAX_POWER_BYTES && resembles_power(cell))
    }

    /// Counts no team twice: defences repeat the attack teams, and a column beside numbered ones sums them up.
    fn one_family(&self, mut teams: Vec<usize>) -> Vec<usize> {
        if teams
            .iter()
            .any(|&column| !self.has(column, &DEFENCE_WORDS))
        {
            teams.retain(|&column| !self.has(column, &DEFENCE_WORDS));
        }
        let numbered = teams
            .iter()
            .filter(|&&column| self.stem(column) != self.title(column));
        let stems = numbered.map(|&column| self.stem(column)).collect_vec();
        if stems.len() > 1 {
            teams.retain(|&column| stems.contains(&self.stem(column)));
        }
        // A title merged over several columns is saved in the first alone.
        let merged = |&next: &usize| self.title(next).is_empty() && self.holds_powers(next);
        match teams[..] {
            [only] => std::iter::once(only)
                .chain((only + 1..).take_while(merged))
                .collect(),
            _ => teams,
        }
    }

    /// Of several, those titled just `Power` or `Power 2`. With none such, all of them and a doubt.
    fn plain_powers(&self, powers: Vec<usize>) -> (Vec<usize>, bool) {
        let is_plain = |&column: &usize| {
            let stem = self.stem(column);
            self.title(column).len() <= stem.len() + 1 && POWER_WORDS.contains(&stem)
        };
        match powers.iter().copied().filter(is_plain).collect_vec() {
            plain if plain.is_empty() => (powers, true),
            plain => (plain, false),
        }
    }
}
