//! The planner's time, from the recommendations to the reserves.

use std::sync::LazyLock;

use divan::Bencher;
use fastrand::Rng;
use theorycrab::internals::games::wos::engine::advice::{Scope, recommend};
use theorycrab::internals::games::wos::engine::battle::TroopPack;
use theorycrab::internals::games::wos::engine::rally::{
    Held, MAX_RALLIES, Phase, Planner, Player, Rally,
};
use theorycrab::internals::games::wos::engine::{Formation, Leader, Mode, Pack, SheetRow};

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    let heroes = include_str!("../../data/wos/heroes.toml");
    let sheet = include_str!("../../data/wos/sheet.toml");
    Pack::parse(heroes, sheet, include_str!("../../data/wos/counters.toml")).unwrap()
});
static TROOPS: LazyLock<TroopPack> =
    LazyLock::new(|| TroopPack::parse(include_str!("../../data/battle/troops.toml")).unwrap());

/// Most members own each epic joiner, and fewer own each legendary of generations 1 to 8, at lower levels.
fn alliance(members: usize) -> Vec<Player<'static>> {
    let mut rng = Rng::with_seed(1);
    let mut player = || {
        let heroes = PACK
            .heroes
            .iter()
            .filter(|hero| hero.can_join() && hero.generation <= 8);
        let held = heroes.filter_map(|hero| {
            let (share, lowest) = if hero.generation == 0 {
                (0.7, 3)
            } else {
                (0.2, 1)
            };
            (rng.f64() < share).then(|| Held::new(hero, None, Some(rng.u8(lowest..=5))))
        });
        Player {
            heroes: held.collect(),
            ..Player::default()
        }
    };
    (0..members).map(|_| player()).collect()
}

fn phase(row: &SheetRow) -> Phase<'static> {
    let leaders = row.leaders.iter().map(|cell| Leader {
        hero: PACK.hero(&cell[0]).unwrap(),
        widget: 0,
    });
    let formation = Formation::new(leaders.collect(), row.ratios[0], Mode::Rally).unwrap();
    let advice = recommend(&PACK, &TROOPS, &formation, Scope::default());
    Phase::new(&TROOPS, formation, advice.heroes)
}

/// Ten rallies of the community sheet, with the warnings and the best upgrade that a reply shows.
fn measure(bencher: Bencher, members: usize, marches: usize, phases: usize) {
    let players = alliance(members);
    bencher.bench(|| {
        let rally = |captain: usize| Rally {
            captain: Some(captain),
            later: (1..phases)
                .map(|later| phase(&PACK.sheet[3 * captain + later]))
                .collect(),
            ..Rally::new(phase(&PACK.sheet[3 * captain]))
        };
        let planner = Planner {
            players: players.clone(),
            rallies: (0..MAX_RALLIES).map(rally).collect(),
            marches,
        };
        let teams = planner.fill(&[]).teams;
        (planner.risks(&teams), planner.best_upgrade(&teams))
    });
}

#[divan::bench(args = [50, 100, 1000], sample_count = 10)]
fn plan_ten_rallies(bencher: Bencher, members: usize) {
    measure(bencher, members, 1, 1);
}

#[divan::bench(args = [100], sample_count = 10)]
fn plan_ten_rallies_with_three_marches(bencher: Bencher, members: usize) {
    measure(bencher, members, 3, 1);
}

#[divan::bench(args = [100], sample_count = 10)]
fn plan_ten_rallies_of_two_phases(bencher: Bencher, members: usize) {
    measure(bencher, members, 1, 2);
}
