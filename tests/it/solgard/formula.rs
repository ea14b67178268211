//! The studio's worked example, and the ways of misreading it.

use theorycrab::internals::bot::packs::Pack;
use theorycrab::internals::games::solgard::engine::{
    Ability, Buff, Buffs, Colour, Creature, CreatureError, CreatureStat, CreatureStats, Embla,
    HeroStat, HeroStats, Rules, Stat, Team, TeamError,
};

use super::{fighter, rules};

const EMBLA: HeroStats = HeroStats([53, 17, 44, 6, 5, 42]);
const STATS: CreatureStats = CreatureStats([25, 1, 15, 21, 15, 13, 16, 29, 17]);
const CONTRIBUTION: HeroStats = HeroStats([28, 17, 0, 4, 1, 17]);

fn hp_buffs(percents: &[u64]) -> Buffs {
    Buffs::new(
        &percents
            .iter()
            .map(|percent| Buff {
                stat: Stat::Hero(HeroStat::Hp),
                rate: percent * 100,
            })
            .collect::<Vec<_>>(),
    )
}

fn valkyrie() -> Creature {
    let factors = &rules().abilities[0];
    Creature {
        name: "Valkyrie".into(),
        colour: Some(Colour::Red),
        displayed: None,
        contribution: Some(CONTRIBUTION),
        stats: Some(STATS),
        abilities: vec![
            Ability::new([7, 50, 12, 1], factors.attack),
            Ability::new([7, 55, 10, 7], factors.spell),
        ],
    }
}

fn displayed_only() -> Creature {
    Creature {
        displayed: Some(2684),
        ..Creature::default()
    }
}

fn score(embla: Embla, creatures: &[Creature]) -> Result<Team, TeamError> {
    let rules = rules();
    let lineup: Vec<_> = creatures
        .iter()
        .map(|creature| fighter(&rules, creature.clone()))
        .collect();
    Team::score(&rules, embla, &hp_buffs(&[9]), &lineup)
}

fn example() -> Team {
    score(Embla::Stats(EMBLA), &[valkyrie()]).unwrap()
}

#[test]
fn every_published_figure_comes_out() {
    let parts = valkyrie().breakdown(&rules()).unwrap();
    assert_eq!(score(Embla::Stats(EMBLA), &[]).unwrap().power, 1069);
    assert_eq!(parts.stats_power, Some(1456));
    assert_eq!(
        valkyrie()
            .abilities
            .iter()
            .map(Ability::power)
            .collect::<Vec<_>>(),
        [306, 391]
    );
    assert_eq!(parts.abilities_power, Some(697));
    assert_eq!(parts.contribution_power, Some(531));
    assert_eq!(parts.lineup_power, Some(2153));
    assert_eq!(parts.displayed_power, Some(2684));
    assert_eq!(
        (example().hero_power, example().power, example().exact),
        (1620, 3773, true)
    );
}

#[test]
fn powers_are_cut_and_not_rounded() {
    assert_eq!(rules().hero.power(&HeroStats([58, 17, 44, 6, 5, 42])), 1069);
    assert_eq!(
        rules().hero.power(&HeroStats([88, 34, 44, 10, 6, 59])),
        1620
    );
}

#[test]
fn a_bonus_goes_to_the_nearest_point_and_not_always_up_or_down() {
    let bonus = |hp| hp_buffs(&[9]).bonus(&HeroStats([hp, 0, 0, 0, 0, 0]))[HeroStat::Hp];
    assert_eq!((bonus(53), bonus(81)), (5, 7));
}

#[test]
fn growth_is_weighed_by_two_plus_hold() {
    for (hold, hundredths) in [(0, 15_000), (1, 22_500), (2, 30_000), (4, 45_000)] {
        let mut stats = STATS;
        stats[CreatureStat::Hold] = hold;
        assert_eq!(
            rules().creature.term(&stats, CreatureStat::Growth),
            hundredths
        );
    }
}

#[test]
fn terms_keep_their_fractions_until_they_are_added() {
    let factors = rules().creature;
    let terms: Vec<_> = CreatureStat::with_terms()
        .map(|stat| factors.term(&STATS, stat))
        .collect();
    assert_eq!(
        terms,
        [50_000, 22_500, 25_200, 13_500, 13_000, 8_000, 10_875, 2_550]
    );
    assert_eq!(
        factors.power(&STATS),
        1456,
        "cutting each term gives 1455, rounding each 1457"
    );
}

#[test]
fn chances_are_whole_percentages_and_already_hold_the_guilds_buffs() {
    let with_chances = |crit, block| {
        rules()
            .creature
            .power(&CreatureStats([25, 1, 15, 21, 15, 13, 16, crit, block]))
    };
    assert_eq!(
        [
            with_chances(0, 0),
            with_chances(29, 17),
            with_chances(30, 19)
        ],
        [1322, 1456, 1463]
    );
}

#[test]
fn a_whole_result_is_not_lost_to_floating_point() {
    assert_eq!(
        rules()
            .creature
            .power(&CreatureStats([43, 0, 4, 10, 24, 4, 7, 47, 20])),
        1813
    );
}

#[test]
fn a_buff_is_a_percentage_of_the_total_taken_once() {
    let sheet = example().sheet.unwrap();
    assert_eq!(sheet.total, HeroStats([81, 34, 44, 10, 6, 59]));
    assert_eq!(
        sheet.buffed,
        HeroStats([88, 34, 44, 10, 6, 59]),
        "buffing each contributor gives 58 + 31"
    );
}

#[test]
fn the_contribution_is_weighed_unbuffed() {
    let creature = Creature {
        contribution: Some(CONTRIBUTION),
        ..displayed_only()
    };
    let team = score(Embla::Stats(EMBLA), &[creature]).unwrap();
    assert_eq!((team.creature_powers, team.power), (vec![2684 - 531], 3773));
}

#[test]
fn the_contribution_counts_once() {
    let shown = Embla::Final(HeroStats([88, 34, 44, 10, 6, 59]));
    assert_eq!(score(shown, &[valkyrie()]).unwrap().power, 3773);
    assert_eq!(
        score(shown, &[displayed_only()]).unwrap_err(),
        TeamError::ContributionNeeded(0),
        "adding them gives 4304"
    );
}

#[test]
fn the_screens_add_up_to_a_lower_bound_only() {
    assert_eq!(example().screens_sum, Some(3753));
    assert_eq!(
        example().sheet.unwrap().extra_bonus,
        HeroStats([2, 0, 0, 0, 0, 0])
    );
    for (embla, creature) in [
        (Embla::Power(1069), displayed_only()),
        (Embla::Power(1069), valkyrie()),
        (Embla::Stats(EMBLA), displayed_only()),
    ] {
        let team = score(embla, &[creature]).unwrap();
        assert_eq!((team.power, team.exact), (3753, false));
    }
}

#[test]
fn any_one_part_follows_from_the_displayed_power() {
    let whole = valkyrie().breakdown(&rules()).unwrap();
    let shown = Creature {
        displayed: Some(2684),
        ..valkyrie()
    };
    for creature in [
        Creature {
            abilities: Vec::new(),
            ..shown.clone()
        },
        Creature {
            stats: None,
            ..shown.clone()
        },
        Creature {
            contribution: None,
            ..shown
        },
    ] {
        assert_eq!(creature.breakdown(&rules()), Ok(whole));
    }
}

#[test]
fn a_negative_remainder_is_refused() {
    let shown_as = |displayed| {
        Creature {
            displayed: Some(displayed),
            abilities: Vec::new(),
            ..valkyrie()
        }
        .breakdown(&rules())
    };
    assert_eq!(
        shown_as(530),
        Err(CreatureError::BelowContribution {
            displayed: 530,
            contribution: 531
        })
    );
    assert_eq!(
        shown_as(1986),
        Err(CreatureError::BelowParts {
            displayed: 1986,
            parts: 1987
        })
    );
    assert_eq!(shown_as(1987).unwrap().abilities_power, Some(0));
    assert_eq!(
        score(
            Embla::Final(HeroStats([27, 34, 44, 10, 6, 59])),
            &[valkyrie()]
        )
        .unwrap_err(),
        TeamError::FinalBelowContributions(HeroStat::Hp)
    );
}

#[test]
fn conventions_are_applied_and_reported() {
    let fifty = HeroStats([50, 0, 0, 0, 0, 0]);
    assert_eq!(hp_buffs(&[9]).bonus(&fifty)[HeroStat::Hp], 5);
    assert_eq!(
        (hp_buffs(&[9]).halves(&fifty), hp_buffs(&[9]).halves(&EMBLA)),
        (vec![HeroStat::Hp], vec![])
    );
    assert_eq!(
        hp_buffs(&[9, 9]).bonus(&fifty)[HeroStat::Hp],
        9,
        "rounding each gives 10"
    );
    assert_eq!(
        (hp_buffs(&[9, 6]).stacked(), hp_buffs(&[9, 0]).stacked()),
        (vec![HeroStat::Hp], vec![])
    );

    let lucky = Ability::new([7, 53, 12, 1], rules().abilities[0].attack);
    let parts = Creature {
        abilities: vec![lucky.clone(), lucky],
        ..valkyrie()
    }
    .breakdown(&rules())
    .unwrap();
    assert_eq!(
        (parts.abilities_power, parts.ability_cut),
        (Some(612), true),
        "cutting the sum gives 613"
    );
}

#[test]
fn a_pack_with_a_mistake_is_rejected() {
    let text = Rules::FILES[0].1.text();
    for (right, wrong) in [
        ("schema = 1", "schema = 2"),
        ("hp = 1000", "hp = 10000000"),
        ("mana =", "manna ="),
        ("attacks = 7", "attacks = 0"),
    ] {
        assert!(
            Rules::parse(&[&text.replace(right, wrong)]).is_err(),
            "{wrong}"
        );
    }
}
