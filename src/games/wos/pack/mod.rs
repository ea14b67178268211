//! Whiteout Survival's heroes, community sheet and counters.

pub mod cache;
mod troops;

use std::ops::Deref;

use crate::bot::packs;
use crate::games::wos::engine as wos;
use crate::util::embedded::embed;
use crate::util::names::Index;

#[derive(Debug)]
pub struct Wos {
    data: wos::Pack,
    /// Indices into the heroes.
    pub names: Index<usize>,
    pub advice: cache::AdviceCache,
}

impl packs::Pack for Wos {
    const FILES: packs::Files = &[
        embed!("wos/heroes.toml"),
        embed!("wos/sheet.toml"),
        embed!("wos/counters.toml"),
    ];

    fn parse(texts: &[&str]) -> anyhow::Result<Self> {
        let [heroes, sheet, counters] = <[&str; 3]>::try_from(texts)?;
        let data = wos::Pack::parse(heroes, sheet, counters)?;
        let names = data.heroes.iter().enumerate().flat_map(|(index, hero)| {
            hero.spellings()
                .chain([hero.id.as_str()])
                .map(move |name| (index, name))
        });
        Ok(Self {
            names: Index::new(names),
            advice: Default::default(),
            data,
        })
    }

    fn written(&self) -> &str {
        let dates = [&self.sheet_origin.date, &self.counters_origin.date];
        dates
            .into_iter()
            .map(String::as_str)
            .fold(self.heroes_origin.date.as_str(), Ord::max)
    }
}

impl Deref for Wos {
    type Target = wos::Pack;

    fn deref(&self) -> &wos::Pack {
        &self.data
    }
}
