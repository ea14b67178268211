//! Autocomplete.

use super::saved::Saved;
use crate::bot::prelude::*;
use crate::games::solgard::engine::{Colour, Rules, Stat};
use crate::games::solgard::format;
use crate::games::solgard::input::{COLOURS, STATS};
use crate::util::names::Index;

type Suggestions = Result<Vec<Suggestion>, Error>;

pub async fn red(call: &Call, typed: &str) -> Suggestions {
    names_of(call, typed, Some(Colour::Red)).await
}

pub async fn yellow(call: &Call, typed: &str) -> Suggestions {
    names_of(call, typed, Some(Colour::Yellow)).await
}

pub async fn green(call: &Call, typed: &str) -> Suggestions {
    names_of(call, typed, Some(Colour::Green)).await
}

pub async fn purple(call: &Call, typed: &str) -> Suggestions {
    names_of(call, typed, Some(Colour::Purple)).await
}

pub async fn creatures(call: &Call, typed: &str) -> Suggestions {
    names_of(call, typed, None).await
}

/// Saved creatures, then known ones. Once numbers follow the name, a suggestion would only wipe them.
async fn names_of(call: &Call, typed: &str, colour: Option<Colour>) -> Suggestions {
    if colour.is_some() && typed.contains(|letter: char| letter.is_ascii_digit()) {
        return Ok(Vec::new());
    }
    let (rules, saved) = (
        call.pack::<Rules>()?,
        Saved::load(call, call.typed("member")).await?,
    );
    let saved = saved
        .player
        .creatures
        .iter()
        .map(|creature| (&creature.name, creature.colour));
    let all = saved.chain(
        rules
            .creatures
            .iter()
            .map(|known| (&known.name, known.colour)),
    );
    let fitting = all.filter(|(_, own)| own.zip(colour).is_none_or(|(own, colour)| own == colour));
    let index = Index::new(fitting.map(|(name, _)| (name, name)));
    Ok(index
        .suggest(typed, MAX_CHOICES)
        .into_iter()
        .map(Suggestion::of)
        .collect())
}

pub async fn saved_creatures(call: &Call, typed: &str) -> Suggestions {
    let saved = Saved::load(call, call.typed("member")).await?;
    let index = Index::new(
        saved
            .player
            .creatures
            .iter()
            .map(|creature| (&creature.name, &creature.name)),
    );
    let (finished, last) = names::split_last(typed);
    Ok(index
        .suggest(last, MAX_CHOICES)
        .into_iter()
        .map(|name| Suggestion::of(format!("{finished}{name}")))
        .collect())
}

pub async fn colours(call: &Call, typed: &str) -> Suggestions {
    let colours = COLOURS.suggest(typed, MAX_CHOICES).into_iter();
    Ok(colours
        .map(|colour| Suggestion::new(format::word(call, colour.id()), colour.id()))
        .collect())
}

pub async fn buffs(call: &Call, typed: &str) -> Suggestions {
    Ok(stats(call, typed, |stat| {
        matches!(stat, Stat::Hero(_)) || stat.is_chance()
    }))
}

pub async fn changes(call: &Call, typed: &str) -> Suggestions {
    Ok(stats(call, typed, |_| true))
}

/// Completes the stat being typed, until its amount begins.
fn stats(call: &Call, typed: &str, allowed: fn(&Stat) -> bool) -> Vec<Suggestion> {
    let last = typed.rsplit(',').next().unwrap_or_default().trim_start();
    if last.contains(|letter: char| letter.is_ascii_digit()) {
        return Vec::new();
    }
    let finished = &typed[..typed.len() - last.len()];
    let stats = STATS.suggest(last, MAX_CHOICES).into_iter().filter(allowed);
    stats
        .map(|stat| Suggestion::of(format!("{finished}{}", format::word(call, stat.id()))))
        .collect()
}
