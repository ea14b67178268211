//! Tells which columns of a sheet hold members and their team powers.

use itertools::Itertools;

use crate::bot::sheets::{Sheet, headers};
use crate::games::solgard::engine::SMALLEST_TEAM_POWER;
use crate::util::{markup, names, numbers};

#[rustfmt::skip]
const TEAM_WORDS: &[&str] = &["team", "attack", "defen", "equipe", "attaque", "equipo", "angriff", "팀", "공격", "방어"];
const DEFENCE_WORDS: &[&str] = &["defen", "방어"];
#[rustfmt::skip]
const POWER_WORDS: &[&str] = &["power", "puissance", "starke", "macht", "poder", "전투력", "파워", "전력"];
/// These mark a figure that is not one team's power of today.
#[rustfmt::skip]
const OTHER_WORDS: &[&str] = &[
    "total", "average", "avg", "mean", "embla", "hero", "spell", "previous", "last", "change", "gain", "score", "boss",
    "damage", "moyen", "preced", "sort", "degat", "gesamt", "합계", "평균", "이전", "엠블라", "영웅", "주문", "보스", "피해",
];

pub struct Layout {
    pub header: usize,
    pub name: usize,
    pub game_id: Option<usize>,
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
        let name = titles.iter().position(|title| headers::is_member(title))?;
        let titled = |words: &[&str]| -> (Vec<_>, Vec<_>) {
            (0..titles.len())
                .filter(|&column| {
                    column != name && header.has(column, words) && !header.has(column, OTHER_WORDS)
                })
                .partition(|&column| header.holds_powers(column))
        };
        let ((teams, labels), (powers, unfilled)) = (titled(TEAM_WORDS), titled(POWER_WORDS));
        let row_per_team = teams.is_empty() && !labels.is_empty();
        let (powers, doubtful) = match (&teams[..], &powers[..], &unfilled[..]) {
            ([_, ..], _, _) => (header.one_family(teams), false),
            // An empty template still has its header.
            (_, [], []) => (labels, false),
            (_, [], _) => (unfilled, false),
            (_, [_], _) => (powers, false),
            _ => header.plain_powers(powers),
        };
        (!powers.is_empty()).then(|| Self {
            header: row,
            name,
            game_id: titles.iter().position(|title| headers::is_game_id(title)),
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
        names::fold(self.sheet.cell(self.row, column))
    }

    fn stem(&self, column: usize) -> String {
        self.title(column)
            .replace(|letter: char| letter.is_ascii_digit(), "")
    }

    fn has(&self, column: usize, words: &[&str]) -> bool {
        let title = self.title(column);
        words.iter().any(|word| title.contains(&names::fold(word)))
    }

    /// Powers in a form that is refused, such as 41.2k, count too: their rows must be reported, not read without them.
    fn holds_powers(&self, column: usize) -> bool {
        let resembles_power = |cell: &str| {
            let is_date =
                cell.matches(['-', '/', '.']).count() > 1 && numbers::whole(cell).is_err();
            !is_date
                && cell.bytes().filter(u8::is_ascii_digit).count()
                    > SMALLEST_TEAM_POWER.ilog10() as usize
        };
        (self.row + 1..self.sheet.rows.len())
            .any(|row| resembles_power(self.sheet.cell(row, column)))
    }

    /// Counts no team twice: defences repeat the attack teams, and a column beside numbered ones sums them up.
    fn one_family(&self, mut teams: Vec<usize>) -> Vec<usize> {
        if teams.iter().any(|&column| !self.has(column, DEFENCE_WORDS)) {
            teams.retain(|&column| !self.has(column, DEFENCE_WORDS));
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
            self.title(column).len() <= stem.len() + 1
                && POWER_WORDS.iter().any(|word| names::fold(word) == stem)
        };
        match powers.iter().copied().filter(is_plain).collect_vec() {
            plain if plain.is_empty() => (powers, true),
            plain => (plain, false),
        }
    }
}
