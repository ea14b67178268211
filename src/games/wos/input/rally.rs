//! Saved rallies by name, and their formations.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, same_name};
use crate::games::wos::engine::rally::{MAX_PHASES, MAX_RALLIES};
use crate::games::wos::engine::{Formation, Hero, Leader, Pack, Ratio};
use crate::games::wos::store::rally::{SavedRally, Setup};
use crate::util::names::fold;

/// In the message for an unknown name.
const LISTED: usize = 10;
pub const SEPARATORS: [char; 3] = [',', '，', '、'];
/// Clears an option that was set before.
pub const NOBODY: &str = "-";
/// `Main > Hold` is one team, which attacks as Main and then holds.
const THEN: [char; 3] = ['>', '→', '＞'];

/// The saved rallies that one team goes through.
pub type Phases<'a> = Vec<&'a SavedRally>;

pub async fn saved(call: &Call, typed: &str) -> Result<SavedRally, Error> {
    pick(call, &call.store().rallies(call.guild()?).await?, typed).cloned()
}

/// A near miss is never acted on: "Rally 1" and "Rally 2" are different rallies.
pub fn find<'a>(rallies: &'a [SavedRally], typed: &str) -> Option<&'a SavedRally> {
    let (name, folded) = (clean_name(typed), fold(typed));
    let alike = rallies
        .iter()
        .filter(|rally| !folded.is_empty() && fold(&rally.name) == folded);
    let same = rallies.iter().find(|rally| same_name(&rally.name, &name));
    same.or_else(|| alike.exactly_one().ok().filter(|_| !typed.contains(THEN)))
}

pub fn pick<'a>(
    call: &Call,
    rallies: &'a [SavedRally],
    typed: &str,
) -> Result<&'a SavedRally, Error> {
    find(rallies, typed).ok_or_else(|| match rallies {
        [] => refusal!(call, "rally-none-saved"),
        _ => {
            let names = call
                .lang
                .list(rallies.iter().take(LISTED).map(|rally| &rally.name));
            refusal!(call, "rally-unknown", typed = quote(typed), names = names)
        }
    })
}

/// A list split by commas or, where every word is a rally's name, by spaces, slashes or plus signs.
pub fn teams<'a>(
    call: &Call,
    rallies: &'a [SavedRally],
    typed: &str,
) -> Result<Vec<Phases<'a>>, Error> {
    let mut teams = Vec::new();
    for item in typed
        .split(SEPARATORS)
        .filter(|item| !item.trim().is_empty())
    {
        let words = item.split([' ', '/', '+']).filter(|word| !word.is_empty());
        let each = || {
            words
                .map(|word| Some(vec![find(rallies, word)?]))
                .collect::<Option<Vec<_>>>()
        };
        if let Some(rally) = find(rallies, item) {
            teams.push(vec![rally]);
        } else if let Some(each) = each() {
            teams.extend(each);
        } else if item.split(THEN).count() > MAX_PHASES {
            return Err(refusal!(call, "rally-phase-count", limit = MAX_PHASES));
        } else {
            teams.push(
                item.split(THEN)
                    .map(|name| pick(call, rallies, name))
                    .try_collect()?,
            );
        }
    }
    // Of a rally named twice, the mention with the most phases counts.
    let longest = |team: &Phases<'a>| {
        let same = teams.iter().filter(|other| other[0].id == team[0].id);
        same.max_by_key(|other| other.len()).cloned()
    };
    counted(
        call,
        teams
            .iter()
            .unique_by(|team| team[0].id)
            .filter_map(longest)
            .collect(),
    )
}

/// Refuses more teams than a plan takes, or none.
pub fn counted<'a>(call: &Call, teams: Vec<Phases<'a>>) -> Result<Vec<Phases<'a>>, Error> {
    match teams.len() {
        1..=MAX_RALLIES => Ok(teams),
        count => Err(refusal!(
            call,
            "rally-count",
            count = count,
            limit = MAX_RALLIES
        )),
    }
}

/// As [`teams`] reads them.
pub fn write_teams(teams: &[Phases]) -> String {
    let team = |phases: &Phases| phases.iter().map(|rally| &rally.name).join(" > ");
    teams.iter().map(team).join(", ")
}

pub async fn complete(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    suggest(call, "", typed).await
}

/// The last of a list.
pub async fn complete_list(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let is_mark = |letter| SEPARATORS.contains(&letter) || THEN.contains(&letter);
    let last = typed.rsplit(is_mark).next().unwrap_or_default();
    suggest(call, &typed[..typed.len() - last.len()], last).await
}

async fn suggest(call: &Call, finished: &str, last: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let (rallies, last) = (call.store().rallies(guild).await?, fold(last));
    let firsts = finished
        .split(SEPARATORS)
        .filter_map(|item| item.split(THEN).next());
    let listed = firsts
        .filter_map(|name| Some(find(&rallies, name)?.id))
        .collect_vec();
    let fitting = rallies
        .iter()
        .filter(|rally| fold(&rally.name).contains(&last) && !listed.contains(&rally.id));
    Ok(fitting
        .take(MAX_CHOICES)
        .map(|rally| Suggestion::of(format!("{finished}{}", rally.name)))
        .collect())
}

/// `None` if the pack has changed so that these leaders no longer make a formation.
pub fn read<'a>(pack: &'a Pack, setup: &Setup) -> Option<Formation<'a>> {
    let leader = |(id, widget): (&str, &str)| {
        Some(Leader {
            hero: pack.hero(id)?,
            widget: widget.parse().ok()?,
        })
    };
    let leaders = setup.leaders.split(',').zip(setup.widgets.split(','));
    let leaders = leaders.map(leader).collect::<Option<_>>()?;
    let ratio: Vec<f64> = setup.ratio.split('/').map(str::parse).try_collect().ok()?;
    Formation::new(leaders, Ratio::new(&ratio).ok()?, setup.mode).ok()
}

pub fn formation<'a>(call: &Call, pack: &'a Pack, setup: &Setup) -> Result<Formation<'a>, Error> {
    read(pack, setup).ok_or_else(|| refusal!(call, "rally-outdated", leaders = &setup.leaders))
}

pub fn pinned_heroes<'a>(pack: &'a Pack, setup: &Setup) -> Vec<&'a Hero> {
    setup
        .joiners
        .split(',')
        .filter_map(|id| pack.hero(id))
        .collect()
}
