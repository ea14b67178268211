use theorycrab::internals::games::wos::engine::{Pack, Rarity};

use theorycrab::internals::games::wos::engine::advice::Formula;

use super::{COUNTERS, HEROES, PACK, SHEET, formation};
use crate::battle::TROOPS;

#[test]
fn the_pack_holds_every_hero_and_sheet_row() {
    let count = |rarity| {
        PACK.heroes
            .iter()
            .filter(|hero| hero.rarity == rarity)
            .count()
    };
    assert_eq!([count(Rarity::Rare), count(Rarity::Epic)], [4, 9]);
    assert!(count(Rarity::Legendary) >= 52 && PACK.newest_generation() >= 17);
    assert!(PACK.sheet.len() >= 60 && PACK.counters.len() >= 6);
}

#[test]
fn a_slip_in_an_edited_file_is_named() {
    let slips = [
        (
            "v = 0.25",
            "v = 25",
            "jessie: skill Stand of Arms: a part's v is a fraction",
        ),
        ("[5, 10, 15, 20, 25]", "[5, 10, 15, 25]", "five numbers"),
        (
            "[5, 10, 15, 20, 25]",
            "[5, 10, 51, 20, 25]",
            "falls as the level rises",
        ),
        ("slot = \"A\"", "slot = \"Z\"", "unknown variant `Z`"),
        ("cls = \"i\"", "cls = \"x\"", "not a set of the classes"),
        ("\"Jesse\"", "\"PATRICK\"", "jessie is called Patrick too"),
        (
            "rarity = \"epic\"",
            "rarety = \"epic\"",
            "unknown field `rarety`",
        ),
        ("schema = 1", "schema = 2", "schema 1"),
        (
            "[\"molly\"]",
            "[\"moly\"]",
            "sheet.toml: row 1: no hero has the id \"moly\"",
        ),
        ("[\"molly\"]", "[\"flint\"]", "infantry, lancer, marksman"),
        ("defence = [50, 20, 30]", "defence = [0, 0, 0]", "all zeros"),
    ];
    for (right, wrong, fault) in slips {
        let [heroes, sheet, counters] =
            [HEROES, SHEET, COUNTERS].map(|text| text.replacen(right, wrong, 1));
        let error = Pack::parse(&heroes, &sheet, &counters)
            .unwrap_err()
            .to_string();
        assert!(error.contains(fault), "{wrong}: {error}");
    }
}

#[test]
fn the_manuals_example_hero_can_be_added() {
    let manual = include_str!("../../../docs/wos.md");
    let example = manual
        .split("```toml")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let pack = Pack::parse(&format!("{HEROES}{example}"), SHEET, COUNTERS).unwrap();
    let formula = Formula::new(&TROOPS, &formation(&["logan"], [50, 20, 30]));
    let worth = formula.multiplier_of(&[pack.hero("example").unwrap()]);
    assert!((worth - 1.2).abs() < 1e-9, "{worth}");
}

/// Rosters, rallies and armies are stored with these.
#[test]
fn no_released_hero_id_has_changed() {
    let released = "smith eugene charlie cloris jessie jasser seoyoon patrick sergey bahiti lumak gina lingxue jeronimo \
        natalia molly zinman flint philly alonso logan mia greg ahmose reina lynn hector norah gwen wuming \
        renee wayne edith gordon bradley gatot sonya hendrik magnus fred xura gregory freya blanchette \
        eleonora lloyd rufus hervor karol ligeia gisela flora vulcanus elif dominic cara hank estrella \
        viveca seigel ursar aisling aiden bertha eleanor";
    for id in released.split(' ') {
        assert!(PACK.hero(id).is_some(), "{id}");
    }
}
