//! Which four to show: the sheet's where it has a row, else the formula's, or the simulator's on request.

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::duel::Duel;
use super::formula::Formula;
use super::fours::Candidates;
use crate::games::wos::engine::battle::{Army, SEED, TroopPack};
use crate::games::wos::engine::{
    Cell, Class, Formation, Hero, JoinerChoice, Leader, Model, Pack, Procs, Profile, Ratio,
    SheetMatch, SheetRow, cell_admits, settled,
};

/// A swap is mentioned from this gain.
const WORTH_A_SWAP: f64 = 0.03;
/// How many of the formula's best fours are fought, and how often against each opponent.
const FINALISTS: usize = 16;
const FINALIST_RUNS: u64 = 256;
/// Runs on either side of a draw.
const DRAW_RUNS: u64 = 512;

/// How the four are to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Classic,
    Tested,
    Simulated,
    #[default]
    Recommended,
}

/// Where a four comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Sheet,
    Formula,
    Simulation,
    Classic,
    Tested,
}

/// Who may join, and who decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scope {
    pub method: Method,
    /// Hides newer heroes and sheet rows. Without it, heroes go up to the newest leader's.
    pub generation: Option<u8>,
    /// A leader's hero, or one hero twice. The game allows it; only the slot models leave it out unasked.
    pub repeats: Option<bool>,
    pub procs: Option<Procs>,
    /// Not only the heroes that the sheet uses as joiners.
    pub all_heroes: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Advice<'a> {
    pub heroes: Vec<&'a Hero>,
    pub ratio: Ratio,
    pub basis: Basis,
    /// The sheet's row, if the four is its.
    pub row: Option<u16>,
    /// By the formula.
    pub multiplier: f64,
    pub swap: Option<Swap<'a>>,
}

/// The one seat of the sheet's four that the formula would change.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Swap<'a> {
    pub from: &'a Hero,
    pub to: &'a Hero,
    /// A share of the army's strength.
    pub gain: f64,
}

impl Method {
    /// The slot model, if it is one.
    pub fn profile(self) -> Option<Profile> {
        match self {
            Self::Classic => Some(Profile::Classic),
            Self::Tested => Some(Profile::Tested),
            Self::Simulated | Self::Recommended => None,
        }
    }
}

impl From<Profile> for Method {
    fn from(profile: Profile) -> Self {
        match profile {
            Profile::Classic => Self::Classic,
            Profile::Tested => Self::Tested,
        }
    }
}

impl From<Profile> for Basis {
    fn from(profile: Profile) -> Self {
        match profile {
            Profile::Classic => Self::Classic,
            Profile::Tested => Self::Tested,
        }
    }
}

impl Scope {
    pub fn allows_repeats(self) -> bool {
        self.repeats.unwrap_or(self.method.profile().is_none())
    }

    /// The slot model that was asked for, or else the classic one.
    pub fn slot_model(self) -> Model {
        Model {
            procs: self.procs,
            ..self.method.profile().unwrap_or_default().into()
        }
    }

    pub fn generation_for(self, formation: &Formation) -> u8 {
        self.generation.unwrap_or(formation.generation())
    }

    /// The heroes that may join, the sheet's first.
    pub fn heroes<'a>(self, pack: &'a Pack, formation: &Formation) -> Vec<&'a Hero> {
        let heroes = pack.heroes.iter().filter(|hero| {
            hero.generation <= self.generation_for(formation)
                && (hero.sheet || self.all_heroes)
                && (self.allows_repeats() || !formation.is_led_by(hero))
        });
        heroes.sorted_by_key(|hero| !hero.sheet).collect()
    }
}

pub fn recommend<'a>(
    pack: &'a Pack,
    troops: &'a TroopPack,
    formation: &Formation<'a>,
    scope: Scope,
) -> Advice<'a> {
    let formula = Formula::new(troops, formation);
    let advice = |heroes: Vec<&'a Hero>, basis| Advice {
        multiplier: formula.multiplier_of(&heroes),
        heroes,
        ratio: formation.ratio,
        basis,
        row: None,
        swap: None,
    };
    if let Some(profile) = scope.method.profile() {
        return advice(slot_four(pack, formation, scope), profile.into());
    }
    let row = sheet_row(pack, formation, scope.generation);
    let by_sheet = row.map(|row| (row.row, row_four(pack, &formula, formation, scope, row)));
    let best = |count| {
        let heroes = scope.heroes(pack, formation);
        let fours = Candidates::new(&formula, heroes, scope.allows_repeats()).best(&[], count);
        fours.into_iter().map(|(four, _)| four).collect_vec()
    };
    match (scope.method, by_sheet) {
        (Method::Simulated, by_sheet) => {
            let mut fours = best(FINALISTS);
            fours.extend(by_sheet.map(|(_, (four, _))| four));
            let four = strongest(pack, troops, formation, scope, fours);
            advice(by_worth(&formula, four), Basis::Simulation)
        }
        (_, Some((row, (four, swap)))) => Advice {
            row: Some(row),
            swap,
            ..advice(four, Basis::Sheet)
        },
        (_, None) => advice(by_worth(&formula, best(1).concat()), Basis::Formula),
    }
}

/// The sheet's row for a formation and its four, whatever the method.
pub fn sheet_four<'a>(
    pack: &'a Pack,
    troops: &'a TroopPack,
    formation: &Formation<'a>,
    scope: Scope,
) -> Option<(u16, Vec<&'a Hero>)> {
    let row = *SheetMatch::find(&pack.sheet, formation, scope.generation)
        .rows
        .first()?;
    let (four, _) = row_four(
        pack,
        &Formula::new(troops, formation),
        formation,
        scope,
        row,
    );
    (!formation.leaders.is_empty()).then_some((row.row, four))
}

/// The ratios that the sheet gives three leaders, its first choice first.
pub fn sheet_ratios(pack: &Pack, formation: &Formation, generation: Option<u8>) -> Vec<Ratio> {
    match formation.leaders.len() == Class::ALL.len() {
        true => SheetMatch::ratios_for(&pack.sheet, formation, generation),
        false => Vec::new(),
    }
}

/// The ratio to assume when none is given.
pub fn usual_ratio(pack: &Pack, formation: &Formation, generation: Option<u8>) -> Ratio {
    let ratios = sheet_ratios(pack, formation, generation);
    ratios.first().copied().unwrap_or_default()
}

/// Three of the sheet's formations of that generation and the other side, with their joiners.
pub fn usual_opponents<'a>(
    pack: &'a Pack,
    troops: &'a TroopPack,
    formation: &Formation,
    generation: u8,
) -> Vec<Army<'a>> {
    let mode = formation.mode.other();
    let opponent = |&ratio: &Ratio| {
        let distance = |row: &SheetRow| (row.generation.abs_diff(generation), !row.suits(mode));
        let row = pack.sheet.iter().min_by(|a, b| {
            (distance(a).cmp(&distance(b))).then(a.distance(ratio).total_cmp(&b.distance(ratio)))
        })?;
        let leaders = row.leaders.iter().filter_map(|cell| pack.hero(&cell[0]));
        let formation = Formation {
            leaders: leaders.map(|hero| Leader { hero, widget: 0 }).collect(),
            ratio,
            mode,
        };
        let formula = Formula::new(troops, &formation);
        let (four, _) = row_four(pack, &formula, &formation, Scope::default(), row);
        Some(Army::assumed(troops, &formation, &four))
    };
    let ratios = troops.assumed.opponents.iter();
    ratios.filter_map(opponent).collect()
}

/// A row speaks for three leaders.
fn sheet_row<'a>(
    pack: &'a Pack,
    formation: &Formation,
    generation: Option<u8>,
) -> Option<&'a SheetRow> {
    let rows = SheetMatch::find(&pack.sheet, formation, generation).rows;
    let row = rows.first().copied();
    row.filter(|_| formation.leaders.len() == Class::ALL.len())
}

/// The formula chooses within the row's cells, and fills the seats that it leaves open.
fn row_four<'a>(
    pack: &'a Pack,
    formula: &Formula<'a>,
    formation: &Formation<'a>,
    scope: Scope,
    row: &SheetRow,
) -> (Vec<&'a Hero>, Option<Swap<'a>>) {
    let repeats = scope.allows_repeats();
    let generation = Some(scope.generation_for(formation).max(row.generation));
    let mut heroes = Scope {
        generation,
        ..scope
    }
    .heroes(pack, formation);
    heroes.retain(|hero| !row.forbids(formation, hero));
    let choices = |cell: &Cell| {
        let named = cell.iter().filter_map(|id| pack.hero(id));
        let named = named.filter(|hero| {
            !row.forbids(formation, hero) && (repeats || !formation.is_led_by(hero))
        });
        let admitted = heroes
            .iter()
            .copied()
            .filter(|hero| cell_admits(cell, hero));
        named
            .chain(admitted)
            .unique_by(|hero| &hero.id)
            .collect_vec()
    };
    let cells = row.joiners.iter().map(choices);
    let cells = cells.filter(|cell| !cell.is_empty()).collect_vec();
    let candidates = Candidates::new(formula, heroes.iter().copied(), repeats);
    let filled = cells
        .into_iter()
        .multi_cartesian_product()
        .map(|seated| match repeats {
            true => seated,
            false => seated.into_iter().unique_by(|hero| &hero.id).collect(),
        })
        .flat_map(|seated| candidates.best(&seated, 1));
    let (four, multiplier) = first_best(filled).unwrap_or_default();
    let swaps = (0..four.len()).filter_map(|seat| {
        let mut others = four.clone();
        let from = others.remove(seat);
        let (swapped, worth) = candidates.best(&others, 1).pop()?;
        let (to, gain) = (*swapped.last()?, worth / multiplier - 1.0);
        Some((Swap { from, to, gain }, gain))
    });
    let swap = first_best(swaps).filter(|&(_, gain)| gain >= WORTH_A_SWAP);
    (four, swap.map(|(swap, _)| swap))
}

/// The slot model's four, whatever the method.
pub fn slot_four<'a>(pack: &'a Pack, formation: &Formation<'a>, scope: Scope) -> Vec<&'a Hero> {
    let (generation, repeats) = (scope.generation_for(formation), scope.repeats == Some(true));
    let choice = JoinerChoice::new(pack, formation, scope.slot_model(), generation, repeats);
    match scope.all_heroes {
        true => choice.four().heroes,
        false => choice.sheet_only_four().heroes,
    }
}

fn strongest<'a>(
    pack: &'a Pack,
    troops: &'a TroopPack,
    formation: &Formation<'a>,
    scope: Scope,
    mut fours: Vec<Vec<&'a Hero>>,
) -> Vec<&'a Hero> {
    let enemies = usual_opponents(pack, troops, formation, scope.generation_for(formation));
    let duel = Duel::new(troops, formation, &fours[0], &enemies, DRAW_RUNS, SEED);
    let gains = fours
        .par_iter()
        .map(|four| duel.gain(four, FINALIST_RUNS, SEED));
    let gains: Vec<f64> = gains.collect();
    let best = first_best(gains.into_iter().enumerate());
    fours.swap_remove(best.map_or(0, |(index, _)| index))
}

/// The hero that the army would miss most comes first.
fn by_worth<'a>(formula: &Formula<'a>, mut four: Vec<&'a Hero>) -> Vec<&'a Hero> {
    let whole = four.clone();
    let without = |hero: &Hero| {
        let others = whole.iter().copied().filter(|other| *other != hero);
        settled(formula.multiplier_of(&others.collect_vec()))
    };
    four.sort_by(|a, b| without(a).total_cmp(&without(b)));
    four
}

/// Of equals, the first.
fn first_best<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    scored.min_by(|a, b| settled(b.1).total_cmp(&settled(a.1)))
}
