//! The strongest lineup and the clash plan, at a large guild's size.

use divan::{Bencher, black_box};
use itertools::Itertools;
use theorycrab::internals::games::solgard::engine::{
    Buff, Buffs, Colour, Creature, Defence, Embla, Fighter, HeroStat, HeroStats, Player, Rules,
    Stat, Team, closest, safest, strongest,
};

const EMBLA: Embla = Embla::Stats(HeroStats([253, 117, 144, 26, 25, 142]));
const PER_COLOUR: usize = 30;

fn rules() -> Rules {
    toml::from_str(include_str!("../../data/solgard/rules.toml")).unwrap()
}

fn buffs() -> Buffs {
    Buffs::new(&HeroStat::ALL.map(|stat| Buff {
        stat: Stat::Hero(stat),
        rate: 900,
    }))
}

/// With no variety every lineup ties, and none can be ruled out unscored.
fn collection(rules: &Rules, variety: u64) -> Vec<Fighter> {
    let mut random = fastrand::Rng::with_seed(1);
    let creature = |colour| Creature {
        colour: Some(colour),
        displayed: Some(8000 + random.u64(0..=variety * 40)),
        contribution: Some(HeroStats::from_fn(|_| 20 + random.u64(0..=variety))),
        ..Creature::default()
    };
    let creatures = Colour::ALL
        .repeat(PER_COLOUR)
        .into_iter()
        .map(creature)
        .collect();
    Player {
        creatures,
        ..Player::default()
    }
    .fighters(rules)
}

#[divan::bench]
fn best_of_30_per_colour(bencher: Bencher) {
    let (rules, buffs) = (rules(), buffs());
    let fighters = collection(&rules, 60);
    bencher.bench(|| strongest(&rules, EMBLA, &buffs, black_box(&fighters)));
}

#[divan::bench(sample_count = 20)]
fn best_of_30_per_colour_all_tied(bencher: Bencher) {
    let (rules, buffs) = (rules(), buffs());
    let fighters = collection(&rules, 0);
    bencher.bench(|| strongest(&rules, EMBLA, &buffs, black_box(&fighters)));
}

/// The baseline: every lineup scored in turn.
#[divan::bench(sample_count = 3)]
fn best_by_brute_force(bencher: Bencher) {
    let (rules, buffs) = (rules(), buffs());
    let fighters = collection(&rules, 60);
    let slots = Colour::ALL.map(|colour| {
        fighters
            .iter()
            .filter(move |fighter| fighter.creature.colour == Some(colour))
            .cloned()
    });
    bencher.bench(|| {
        let lineups = slots.clone().into_iter().multi_cartesian_product();
        lineups
            .map(|lineup| Team::score(&rules, EMBLA, &buffs, &lineup).unwrap().power)
            .max()
    });
}

fn clash(strongest_team: u64) -> (Vec<u64>, Vec<u64>) {
    let mut random = fastrand::Rng::with_seed(1);
    let teams = (0..126)
        .map(|_| random.u64(24_000..=strongest_team))
        .collect_vec();
    (
        teams,
        (0..54).map(|_| random.u64(31_519..=50_131)).collect(),
    )
}

/// In an outmatched guild every defence wants the same few teams, which is the hard case.
#[divan::bench(args = [50_000, 34_000])]
fn closest_126_teams_54_defences(bencher: Bencher, strongest_team: u64) {
    let (teams, defences) = clash(strongest_team);
    bencher.bench(|| closest(black_box(&teams), black_box(&defences)));
}

#[divan::bench(args = [50_000, 42_000, 34_000])]
fn safest_126_teams_54_defences(bencher: Bencher, strongest_team: u64) {
    let (rules, (teams, powers)) = (rules(), clash(strongest_team));
    let defence = |(at, power): (usize, u64)| Defence {
        enemy: (at / 3).to_string(),
        number: at % 3 + 1,
        power,
    };
    let defences = powers.into_iter().enumerate().map(defence).collect_vec();
    bencher.bench(|| safest(&rules.clash, black_box(&teams), black_box(&defences)));
}
