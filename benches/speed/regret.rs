//! How much strength a recommended four gives up against the best that simulation can find.
//!
//! The judge fights on dice that the advice never saw. It screens the formula's best fours, then tries every single swap of
//! its leader, which the formula has no part in. Each four that is compared has its own draw found against every opponent.

use fastrand::Rng;
use itertools::Itertools;
use rayon::prelude::*;
use theorycrab::internals::games::wos::engine::advice::{
    Candidates, Duel, Formula, Method, Scope, recommend, usual_opponents,
};
use theorycrab::internals::games::wos::engine::battle::TroopPack;
use theorycrab::internals::games::wos::engine::{
    Class, Formation, Hero, Leader, Mode, Pack, Ratio, SheetMatch,
};

/// The formula's weights were chosen on the set-ups of seed 1.
pub const UNSEEN_SEED: u64 = 2;
pub const METHODS: [Method; 4] = [
    Method::Recommended,
    Method::Simulated,
    Method::Tested,
    Method::Classic,
];

const DICE: u64 = 7;
const SCREENED: usize = 48;
const SCREEN_RUNS: u64 = 128;
const FINALISTS: usize = 3;
const FINAL_RUNS: u64 = 1024;

/// Leaders from within three generations of each other, at a ratio near one of the sheet's, with no row of their own.
pub fn set_ups(pack: &Pack, seed: u64) -> impl Iterator<Item = Formation<'_>> {
    let mut random = Rng::with_seed(seed);
    let drawn = std::iter::repeat_with(move || {
        let newest = random.u8(1..=pack.newest_generation());
        let leaders = Class::ALL.map(|class| {
            let recent = newest.saturating_sub(3).max(1)..=newest;
            let heroes = pack.heroes.iter();
            let heroes =
                heroes.filter(|hero| hero.class == class && recent.contains(&hero.generation));
            let hero = random.choice(heroes.collect_vec()).unwrap();
            Leader { hero, widget: 0 }
        });
        let near = random.choice(&pack.sheet).unwrap().ratios[0].percent();
        let shares = near.map(|share| share * (0.8 + 0.4 * random.f64()));
        let mode = if random.bool() {
            Mode::Rally
        } else {
            Mode::Defender
        };
        Formation::new(leaders.into(), Ratio::new(&shares).unwrap(), mode).unwrap()
    });
    drawn.filter(|formation| {
        SheetMatch::find(&pack.sheet, formation, None)
            .rows
            .is_empty()
    })
}

/// For each of [`METHODS`], as a share of the best four's strength.
pub fn regrets(pack: &Pack, troops: &TroopPack, formation: &Formation) -> [f64; 4] {
    let fours = METHODS.map(|method| {
        let scope = Scope {
            method,
            ..Scope::default()
        };
        recommend(pack, troops, formation, scope).heroes
    });
    let enemies = usual_opponents(pack, troops, formation, formation.generation());
    let formula = Formula::new(troops, formation);
    let candidates = Candidates::new(&formula, Scope::default().heroes(pack, formation), true);
    let screen = Duel::new(troops, formation, &fours[0], &enemies, SCREEN_RUNS, DICE);
    let screened = candidates.best(&[], SCREENED).into_iter();
    let mut finalists = best(&screen, screened.map(|(four, _)| four).collect());
    let swaps = itertools::iproduct!(0..finalists[0].len(), candidates.heroes().collect_vec());
    let swaps = swaps.map(|(seat, hero)| {
        let mut four = finalists[0].clone();
        four[seat] = hero;
        four
    });
    finalists = best(&screen, swaps.chain(finalists.clone()).collect());

    let strength =
        |four: &Vec<_>| Duel::new(troops, formation, four, &enemies, FINAL_RUNS, !DICE).strength();
    let compared = fours.iter().chain(&finalists).unique_by(|four| ids(four));
    let strengths = compared
        .map(|four| (ids(four), strength(four)))
        .collect_vec();
    let top = strengths.iter().map(|one| one.1).fold(f64::MIN, f64::max);
    fours.map(|four| {
        let (_, own) = strengths.iter().find(|one| one.0 == ids(&four)).unwrap();
        1.0 - (own - top).exp()
    })
}

/// One line for each method.
pub fn summary(regrets: &[[f64; 4]]) -> String {
    let mut lines = METHODS.iter().enumerate().map(|(index, method)| {
        let own = regrets.iter().map(|regrets| regrets[index] * 100.0);
        let mean = own.clone().sum::<f64>() / regrets.len() as f64;
        let worst = own.fold(0.0, f64::max);
        format!("{method:?}: mean regret {mean:.2}%, worst {worst:.2}%")
    });
    lines.join("\n")
}

fn best<'a>(screen: &Duel<'a>, fours: Vec<Vec<&'a Hero>>) -> Vec<Vec<&'a Hero>> {
    let fours = fours.into_iter().unique_by(|four| ids(four)).collect_vec();
    let gains = fours
        .into_par_iter()
        .map(|four| (screen.gain(&four, SCREEN_RUNS, DICE), four));
    let mut gains: Vec<_> = gains.collect();
    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
    gains
        .into_iter()
        .take(FINALISTS)
        .map(|(_, four)| four)
        .collect()
}

fn ids(four: &[&Hero]) -> Vec<String> {
    four.iter().map(|hero| hero.id.clone()).sorted().collect()
}
