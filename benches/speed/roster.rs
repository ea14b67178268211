//! Reading and writing a roster sheet that gives stars and skill for every hero.

use divan::{Bencher, black_box};
use theorycrab::internals::bot::sheets::Format;
use theorycrab::internals::bot::{packs, sheets};
use theorycrab::internals::games::wos::member::Levels;
use theorycrab::internals::games::wos::pack::Wos;
use theorycrab::internals::games::wos::sheet as roster;
use theorycrab::internals::games::wos::sheet::{Entry, Labels, Lexicon, Rules};
use theorycrab::internals::guild::roster::store::MAX_MEMBERS;

const FORMATS: [Format; 2] = [Format::Csv, Format::Xlsx];

fn full_roster(pack: &Wos, size: usize) -> (Vec<Entry>, Labels) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut levels = || Levels {
        stars: Some(random.u8(4..=5)),
        skill: Some(random.u8(1..=5)),
    };
    let member = |number| Entry {
        name: format!("Chief {number}"),
        id: Some(format!("9000{number}")),
        heroes: pack
            .heroes
            .iter()
            .map(|hero| (hero.id.clone(), Some(levels())))
            .collect(),
        ..Entry::default()
    };
    let labels = Labels {
        name: "Name".into(),
        id: "ID".into(),
        troops: "Troop level".into(),
        stars: "stars".into(),
        skill: "skill".into(),
        owned: "yes".into(),
        not_owned: "no".into(),
        heroes: pack
            .heroes
            .iter()
            .map(|hero| (hero.id.clone(), hero.name("en").into()))
            .collect(),
    };
    ((0..size).map(member).collect(), labels)
}

#[divan::bench(args = FORMATS, consts = [100, MAX_MEMBERS], sample_count = 5)]
fn read<const SIZE: usize>(bencher: Bencher, format: Format) {
    let pack: Wos = packs::embedded().unwrap();
    let (members, labels) = full_roster(&pack, SIZE);
    let file = sheets::write(format, "Main", &roster::grid(&members, &labels)).unwrap();
    let mut lexicon = Lexicon::default();
    for hero in &pack.heroes {
        lexicon.add(&hero.id, hero.name("en"), hero.spellings());
    }
    let rules = Rules {
        lexicon: &lexicon,
        unit: None,
        max_members: MAX_MEMBERS,
    };
    bencher.bench(|| roster::read(&sheets::read(black_box(&file), "uk").unwrap(), rules).unwrap());
}

#[divan::bench(args = FORMATS, consts = [100, MAX_MEMBERS], sample_count = 5)]
fn write<const SIZE: usize>(bencher: Bencher, format: Format) {
    let (members, labels) = full_roster(&packs::embedded().unwrap(), SIZE);
    bencher.bench(|| {
        sheets::write(format, "Main", &roster::grid(black_box(&members), &labels)).unwrap()
    });
}
