//! Bear Trap: the bear never strikes back, so only damage skills count.

use itertools::Itertools;
use serde::Serialize;

use super::Held;
use crate::games::wos::engine::{
    Classes, Effect, Hero, Kind, MAX_SKILL_LEVEL, Pack, Rarity, Vs, When, Who,
};

/// Alliances admit a legendary hero from this skill level: a lower one would lose its seat to any epic.
pub const LEGENDARY_FROM_LEVEL: u8 = 4;
/// The percent of damage that a first skill must add at the top level to be listed.
const LEAST_PERCENT: f64 = 20.0;
/// Infantry and lancers each take this part of a march, as in the 10/10/80 that alliances use.
const ESCORT_PART: u64 = 10;

/// The first heroes worth sending, best first. Among equals the older comes first, as more players have it maxed.
///
/// Nobody knows who else will join a rally, so only skills that always work, on all troops, and add up are listed.
pub fn bear_heroes(pack: &Pack, generation: u8) -> Vec<&Hero> {
    let released = pack
        .heroes
        .iter()
        .filter(|hero| hero.generation <= generation);
    let percent = |hero| damage_percent(hero, MAX_SKILL_LEVEL);
    released
        .filter(|hero| percent(hero) >= LEAST_PERCENT)
        .sorted_by(|a, b| {
            percent(b)
                .total_cmp(&percent(a))
                .then(a.generation.cmp(&b.generation))
        })
        .collect()
}

fn damage_percent(hero: &Hero, level: u8) -> f64 {
    let is_damage = |effect: &&Effect| {
        let own = matches!(effect.kind, Kind::AtkUp | Kind::LethUp | Kind::DmgUp);
        let foe = matches!(effect.kind, Kind::DefDown | Kind::HpDown | Kind::TakenUp);
        let on_all = (own && effect.who == Who::Own(Classes::ALL))
            || (foe && effect.who == Who::Foe(Classes::ALL));
        on_all
            && effect.vs == Vs::default()
            && !effect.max
            && effect.turns.or(effect.uses).is_none()
    };
    let skills = hero.first_skill().battle.iter();
    let permanent = skills.filter(|skill| skill.when == When::Start && skill.chance.is_none());
    permanent
        .flat_map(|skill| &skill.fx)
        .filter(is_damage)
        .map(|effect| effect.v.at(level))
        .sum()
}

/// What a roster says of one player and one hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership<'a> {
    Held(Held<'a>),
    LevelUnknown,
    NotOwned,
    NotRecorded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BearStatus {
    Send,
    /// They own a listed hero, at a level that the roster does not give.
    LevelUnknown,
    /// They may own one: the roster does not say.
    NotRecorded,
    /// A useless skill of a high level would push out a useful one, so they send none.
    NoHero,
}

#[derive(Clone, Debug)]
pub struct BearOrder<'a> {
    pub status: BearStatus,
    /// Best first. Those of unknown level come last.
    pub heroes: Vec<Held<'a>>,
}

impl<'a> BearOrder<'a> {
    /// `listed` is [`bear_heroes`].
    pub fn new(listed: &[&'a Hero], ownership: impl Fn(&'a Hero) -> Ownership<'a>) -> Self {
        let (mut known, mut unknown, mut unrecorded) = (Vec::new(), Vec::new(), false);
        for &hero in listed {
            let is_legendary = hero.rarity == Rarity::Legendary;
            match ownership(hero) {
                Ownership::Held(held) if !is_legendary || held.level >= LEGENDARY_FROM_LEVEL => {
                    known.push(held)
                }
                Ownership::LevelUnknown => unknown.push(Held::new(hero, None, None)),
                // Hardly any sheet lists every legendary, and few players have a spare one.
                Ownership::NotRecorded => unrecorded |= !is_legendary,
                Ownership::Held(_) | Ownership::NotOwned => {}
            }
        }
        let percent = |held: &Held| damage_percent(held.hero, held.level);
        known.sort_by(|a, b| {
            percent(b)
                .total_cmp(&percent(a))
                .then(a.estimated.cmp(&b.estimated))
        });
        let status = match (known.is_empty(), unknown.is_empty()) {
            (false, _) => BearStatus::Send,
            (true, false) => BearStatus::LevelUnknown,
            (true, true) if unrecorded => BearStatus::NotRecorded,
            (true, true) => BearStatus::NoHero,
        };
        Self {
            status,
            heroes: [known, unknown].concat(),
        }
    }
}

/// What an alliance lets a joiner send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Total(u64),
    ByClass([u64; 3]),
}

/// Splits troops, by class, over a player's own rally and the marches that join others.
///
/// The own rally is filled first. Without a march size it takes an even share, or all that the cap leaves over.
pub fn split_troops(
    troops: [u64; 3],
    marches: u64,
    size: Option<u64>,
    cap: Option<Cap>,
) -> Vec<[u64; 3]> {
    let (joining, total) = (marches.saturating_sub(1), troops.iter().sum::<u64>());
    let usable = |troops: [u64; 3]| match cap {
        Some(Cap::ByClass(caps)) => [0, 1, 2].map(|class| troops[class].min(caps[class] * joining)),
        _ => troops,
    };
    let each = match cap {
        Some(Cap::Total(cap)) => cap.min(size.unwrap_or(cap)),
        _ => size.unwrap_or(total),
    };
    let joining_room = usable(troops).iter().sum::<u64>().min(each * joining);
    let own_size = size.unwrap_or_else(|| total.div_ceil(joining + 1).max(total - joining_room));
    let own = take(troops, own_size);
    let shared = take(
        usable([0, 1, 2].map(|class| troops[class] - own[class])),
        each * joining,
    );

    // Troops are dealt like cards, so that no two marches differ by more than one.
    let dealt = |count: u64, march: u64| (count + joining - 1 - march) / joining;
    let share = |march| {
        let [infantry, lancers, marksmen] = shared;
        let ends = [infantry, infantry + lancers, infantry + lancers + marksmen]
            .map(|end| dealt(end, march));
        [ends[0], ends[1] - ends[0], ends[2] - ends[1]]
    };
    std::iter::once(own)
        .chain((0..joining).map(share))
        .collect()
}

/// Up to `size` troops, near 10/10/80. What is short is made up with marksmen, then lancers, then infantry.
fn take(troops: [u64; 3], size: u64) -> [u64; 3] {
    let size = size.min(troops.iter().sum());
    let mut taken = [
        troops[0].min(size / ESCORT_PART),
        troops[1].min(size / ESCORT_PART),
        0,
    ];
    for class in [2, 1, 0] {
        taken[class] += (troops[class] - taken[class]).min(size - taken.iter().sum::<u64>());
    }
    taken
}
