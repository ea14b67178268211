//! The three hand-edited files of the game, read and checked against each other.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{
    BattleSkill, ByLevel, Class, CounterRow, Hero, Kind, MAX_SKILL_LEVEL, Part, Rarity, SheetRow,
    Skill, Slot, WILDCARDS, When,
};

const SCHEMA: u32 = 1;
/// Well above any real skill, and well below a percentage typed in place of a fraction.
const MAX_PART: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Pack {
    pub heroes: Vec<Hero>,
    pub sheet: Vec<SheetRow>,
    pub counters: Vec<CounterRow>,
    pub heroes_origin: Origin,
    pub sheet_origin: Origin,
    pub counters_origin: Origin,
}

#[derive(Clone, Debug)]
pub struct Origin {
    pub date: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct PackError {
    file: &'static str,
    fault: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    schema: u32,
    source: String,
    date: String,
    #[serde(alias = "hero")]
    row: Vec<T>,
}

type Checked = Result<(), String>;

impl Pack {
    pub fn parse(heroes: &str, sheet: &str, counters: &str) -> Result<Self, PackError> {
        let (heroes, heroes_origin) = read("heroes.toml", heroes, check_heroes)?;
        let (sheet, sheet_origin) = read("sheet.toml", sheet, |rows| check_sheet(rows, &heroes))?;
        let (counters, counters_origin) =
            read("counters.toml", counters, |rows: &[CounterRow]| {
                let mut ids = rows.iter().flat_map(|row| &row.heroes);
                ids.try_for_each(|id| known(&heroes, id).map(drop))
            })?;
        Ok(Self {
            heroes,
            sheet,
            counters,
            heroes_origin,
            sheet_origin,
            counters_origin,
        })
    }

    pub fn hero(&self, id: &str) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.id == id)
    }

    /// The numbers of the sheet's rows that name a hero as a joiner or an alternative.
    pub fn rows_joined_by(&self, hero: &Hero) -> Vec<u16> {
        let names = |row: &&SheetRow| {
            let mut cells = row.joiners.iter().chain(&row.alternatives);
            cells.any(|cell| cell.contains(&hero.id))
        };
        self.sheet.iter().filter(names).map(|row| row.row).collect()
    }

    pub fn rows_led_by(&self, hero: &Hero) -> Vec<u16> {
        let names = |row: &&SheetRow| row.leaders[hero.class.index()].contains(&hero.id);
        self.sheet.iter().filter(names).map(|row| row.row).collect()
    }

    pub fn newest_generation(&self) -> u8 {
        self.heroes
            .iter()
            .map(|hero| hero.generation)
            .max()
            .unwrap_or_default()
    }
}

fn read<T: DeserializeOwned>(
    file: &'static str,
    text: &str,
    check: impl Fn(&[T]) -> Checked,
) -> Result<(Vec<T>, Origin), PackError> {
    let fail = |fault| PackError { file, fault };
    let File {
        schema,
        source,
        date,
        row,
    } = toml::from_str(text).map_err(|error| fail(error.to_string()))?;
    require(schema == SCHEMA, "this version reads schema 1")
        .and(require(!source.is_empty(), "the source must be named"))
        .and(check(&row))
        .map_err(fail)?;
    Ok((row, Origin { date }))
}

fn require(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

fn known<'a>(heroes: &'a [Hero], id: &str) -> Result<&'a Hero, String> {
    heroes
        .iter()
        .find(|hero| hero.id == id)
        .ok_or_else(|| format!("no hero has the id {id:?}"))
}

fn check_heroes(heroes: &[Hero]) -> Checked {
    let mut owners = HashMap::new();
    for (index, hero) in heroes.iter().enumerate() {
        check_hero(hero).map_err(|fault| format!("hero {}: {fault}", hero.id))?;
        for name in hero.spellings().chain([hero.id.as_str()]) {
            let letters = name
                .to_lowercase()
                .replace(|c: char| !c.is_alphanumeric(), "");
            let owner = *owners.entry(letters).or_insert(index);
            if owner != index {
                return Err(format!(
                    "hero {}: {} is called {name} too",
                    hero.id, heroes[owner].id
                ));
            }
        }
    }
    Ok(())
}

fn check_hero(hero: &Hero) -> Checked {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    require(
        !hero.id.is_empty() && hero.id.chars().all(plain),
        "an id is made of a-z and 0-9",
    )?;
    require(hero.names.contains_key("en"), "names.en is missing")?;
    let legendary = hero.rarity == Rarity::Legendary;
    require(
        (hero.generation > 0) == legendary,
        "gen is 0 for rare and epic heroes only",
    )?;
    require(
        hero.widget.is_some() == legendary,
        "legendary heroes, and no others, have a widget",
    )?;
    let skills = if legendary { 3 } else { 2 };
    require(
        hero.skills.len() == skills,
        "a legendary hero has three skills, any other has two",
    )?;
    hero.skills.iter().try_for_each(|skill| {
        check_skill(skill).map_err(|fault| format!("skill {}: {fault}", skill.name))
    })
}

fn check_skill(skill: &Skill) -> Checked {
    require(
        skill.calc.is_empty() == skill.battle.is_none(),
        "give both calc and battle, or neither",
    )?;
    require(
        skill.tested.is_none() || !skill.calc.is_empty(),
        "tested needs calc",
    )?;
    skill
        .calc
        .iter()
        .chain(skill.tested.iter().flatten())
        .try_for_each(check_part)?;
    for parts in skill.tested.iter().chain([&skill.calc]) {
        let alone = parts.len() == 1 || parts.iter().all(|part| !part.rolls);
        require(alone, "a part with rolls is its skill's only part")?;
    }
    skill.battle.iter().try_for_each(check_battle)
}

fn check_part(part: &Part) -> Checked {
    require(
        part.v > 0.0 && part.v <= MAX_PART,
        "a part's v is a fraction: write 25% as 0.25",
    )?;
    require(
        !part.rolls || part.slot == Slot::EnemyDamageTaken,
        "rolls belongs to slot G",
    )
}

fn check_battle(battle: &BattleSkill) -> Checked {
    let levels = |by_level: &ByLevel, most: f64| {
        let whole =
            !matches!(by_level, ByLevel::Each(list) if list.len() != usize::from(MAX_SKILL_LEVEL));
        require(whole, "a list by level has five numbers")?;
        let values = (1..=MAX_SKILL_LEVEL).map(|level| by_level.at(level));
        require(
            values.clone().all(|v| v > 0.0 && v <= most),
            "a percentage is missing or out of range",
        )?;
        require(values.is_sorted(), "a value falls as the level rises")
    };
    let needs_actor = matches!(battle.when, When::Attack | When::Attacked);
    require(
        battle.by.is_some() || !needs_actor,
        "attack and attacked need by",
    )?;
    require(
        !battle.next_turn || battle.when == When::Attack,
        "next_turn needs when = \"attack\"",
    )?;
    let strikes = battle.fx.iter().any(|effect| effect.kind == Kind::Strike);
    require(
        !strikes || (battle.when == When::Turn && battle.by.is_some()),
        "a strike needs when = \"turn\" and by",
    )?;
    require(battle.every != Some(0), "every starts at 1")?;
    require(!battle.fx.is_empty(), "fx is empty")?;
    battle
        .chance
        .iter()
        .try_for_each(|chance| levels(chance, 100.0))?;
    let mut sized = battle.fx.iter().filter(|effect| effect.kind.has_size());
    sized.try_for_each(|effect| levels(&effect.v, f64::MAX))
}

fn check_sheet(rows: &[SheetRow], heroes: &[Hero]) -> Checked {
    require(
        rows.is_sorted_by(|a, b| a.row < b.row),
        "row numbers must rise",
    )?;
    rows.iter().try_for_each(|row| {
        check_row(row, heroes).map_err(|fault| format!("row {}: {fault}", row.row))
    })
}

fn check_row(row: &SheetRow, heroes: &[Hero]) -> Checked {
    require(!row.ratios.is_empty(), "ratios is empty")?;
    require(
        (1..=4).contains(&row.joiners.len()),
        "a row has one to four joiners",
    )?;
    let joiners = row.joiners.iter().chain(&row.alternatives);
    require(
        joiners
            .clone()
            .chain(&row.leaders)
            .all(|cell| !cell.is_empty()),
        "a cell is empty",
    )?;
    for (class, cell) in Class::ALL.into_iter().zip(&row.leaders) {
        for id in cell {
            require(
                known(heroes, id)?.class == class,
                "leaders go infantry, lancer, marksman",
            )?;
        }
    }
    let mut named = joiners
        .flatten()
        .filter(|id| WILDCARDS.iter().all(|(word, _)| word != id));
    named.try_for_each(|id| {
        require(
            known(heroes, id)?.sheet,
            &format!("{id} needs sheet = true"),
        )
    })
}
