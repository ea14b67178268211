//! Saved rallies by name, and their formations.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::bot::sheets::{clean_name, same_name};
use crate::games::wos::engine::{Formation, Leader, Pack, Ratio};
use crate::games::wos::format;
use crate::games::wos::store::rally::{SavedRally, Setup};
use crate::util::names::fold;

/// The most that Discord shows.
const SUGGESTIONS: usize = 25;
/// In the message for an unknown name.
const LISTED: usize = 10;
pub const SEPARATORS: [char; 3] = [',', '，', '、'];

pub async fn saved(call: &Call, typed: &str) -> Result<SavedRally, Error> {
    pick(call, &call.store().rallies(call.guild()?).await?, typed).cloned()
}

/// A near miss is never acted on: "Rally 1" and "Rally 2" are different rallies.
fn find<'a>(rallies: &'a [SavedRally], typed: &str) -> Option<&'a SavedRally> {
    let (name, folded) = (clean_name(typed), fold(typed));
    let alike = rallies
        .iter()
        .filter(|rally| !folded.is_empty() && fold(&rally.name) == folded);
    rallies
        .iter()
        .find(|rally| same_name(&rally.name, &name))
        .or_else(|| alike.exactly_one().ok())
}

fn pick<'a>(call: &Call, rallies: &'a [SavedRally], typed: &str) -> Result<&'a SavedRally, Error> {
    find(rallies, typed).ok_or_else(|| match rallies {
        [] => refusal!(call, "rally-none-saved"),
        _ => {
            let names = rallies
                .iter()
                .take(LISTED)
                .map(|rally| &rally.name)
                .join(", ");
            refusal!(call, "rally-unknown", typed = quote(typed), names = names)
        }
    })
}

/// A list split by commas or, where every word is a rally's name, by spaces, slashes or plus signs.
pub fn pick_several<'a>(
    call: &Call,
    rallies: &'a [SavedRally],
    typed: &str,
) -> Result<Vec<&'a SavedRally>, Error> {
    let mut picked = Vec::new();
    for item in typed
        .split(SEPARATORS)
        .filter(|item| !item.trim().is_empty())
    {
        let words = item.split([' ', '/', '+']).filter(|word| !word.is_empty());
        match words
            .map(|word| find(rallies, word))
            .collect::<Option<Vec<_>>>()
        {
            Some(each) if find(rallies, item).is_none() => picked.extend(each),
            _ => picked.push(pick(call, rallies, item)?),
        }
    }
    Ok(picked.into_iter().unique_by(|rally| rally.id).collect())
}

pub async fn complete_rally(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    suggest(call, "", typed).await
}

/// The last of a list.
pub async fn complete_rallies(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let last = typed.rsplit(SEPARATORS).next().unwrap_or_default();
    suggest(call, &typed[..typed.len() - last.len()], last).await
}

async fn suggest(call: &Call, finished: &str, last: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let (rallies, last) = (call.store().rallies(guild).await?, fold(last));
    let listed = finished
        .split(SEPARATORS)
        .filter_map(|item| Some(find(&rallies, item)?.id))
        .collect_vec();
    let fitting = rallies
        .iter()
        .filter(|rally| fold(&rally.name).contains(&last) && !listed.contains(&rally.id));
    Ok(fitting
        .take(SUGGESTIONS)
        .map(|rally| Suggestion::of(format!("{finished}{}", rally.name)))
        .collect())
}

pub fn setup(formation: &Formation) -> Setup {
    Setup {
        leaders: format::ids(formation.heroes()),
        ratio: formation.ratio.percent().iter().join("/"),
        widgets: formation
            .leaders
            .iter()
            .map(|leader| leader.widget)
            .join(","),
        mode: formation.mode,
    }
}

/// `None` if the pack has changed so that these leaders no longer make a formation.
pub fn read<'a>(pack: &'a Pack, setup: &Setup) -> Option<Formation<'a>> {
    let leader = |(id, widget): (&str, &str)| {
        Some(Leader {
            hero: pack.hero(id)?,
            widget: widget.parse().ok()?,
        })
    };
    let leaders = setup
        .leaders
        .split(',')
        .zip(setup.widgets.split(','))
        .map(leader)
        .collect::<Option<_>>()?;
    let ratio: Vec<f64> = setup.ratio.split('/').map(str::parse).try_collect().ok()?;
    Formation::new(leaders, Ratio::new(&ratio).ok()?, setup.mode).ok()
}

pub fn formation<'a>(call: &Call, pack: &'a Pack, setup: &Setup) -> Result<Formation<'a>, Error> {
    read(pack, setup).ok_or_else(|| refusal!(call, "rally-outdated", leaders = &setup.leaders))
}
