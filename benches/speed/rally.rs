//! The planner's time, and how far its plans are from a ceiling that no plan can beat.

use std::sync::LazyLock;

use divan::Bencher;
use fastrand::Rng;
use theorycrab::internals::games::wos::engine::rally::{
    Held, MAX_RALLIES, Muster, Player, Rally, upper_bound,
};
use theorycrab::internals::games::wos::engine::{Formation, Leader, Mode, Pack, Profile};

const BOUND_STEPS: usize = 1500;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    let heroes = include_str!("../../data/wos/heroes.toml");
    let sheet = include_str!("../../data/wos/sheet.toml");
    Pack::parse(heroes, sheet, include_str!("../../data/wos/counters.toml")).unwrap()
});

/// Ten rallies of the community sheet. Most members own each epic joiner, and fewer own each
/// legendary of generations 1 to 8, at lower levels.
fn alliance(members: usize, marches: usize) -> Muster<'static> {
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
        }
    };
    let rallies = PACK
        .sheet
        .iter()
        .step_by(3)
        .take(MAX_RALLIES)
        .enumerate()
        .map(|(captain, row)| {
            let leaders = row.leaders.iter().map(|cell| Leader {
                hero: PACK.hero(&cell[0]).unwrap(),
                widget: 0,
            });
            let formation = Formation::new(leaders.collect(), row.ratios[0], Mode::Rally).unwrap();
            Rally {
                formation,
                captain: Some(captain),
            }
        });
    let players = (0..members).map(|_| player()).collect();
    Muster {
        players,
        rallies: rallies.collect(),
        marches,
        model: Profile::Classic.into(),
    }
}

fn measure(bencher: Bencher, muster: &Muster) {
    let product = muster.product(&muster.plan().teams);
    let ceiling = upper_bound(muster, product, BOUND_STEPS);
    let gap = 100.0 * (1.0 - product / ceiling);
    eprintln!(
        "\n{} members: product {product:.1}, upper bound {ceiling:.1}, gap {gap:.3}%",
        muster.players.len()
    );
    bencher.bench(|| muster.plan());
}

#[divan::bench(args = [50, 100, 1000], sample_count = 10)]
fn plan_ten_rallies(bencher: Bencher, members: usize) {
    measure(bencher, &alliance(members, 1));
}

#[divan::bench(args = [100], sample_count = 10)]
fn plan_ten_rallies_with_three_marches(bencher: Bencher, members: usize) {
    measure(bencher, &alliance(members, 3));
}
