//! Autocomplete.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::spam::format::Words;
use crate::games::spam::pack::SpamPack;

/// Discord's limit on a suggestion.
const MAX_SUGGESTION_CHARS: usize = 100;

fn suggested(pack: &SpamPack, typed: &str) -> Vec<u16> {
    let by_number = typed
        .trim()
        .trim_start_matches('#')
        .parse()
        .ok()
        .filter(|&number| pack.library.card(number).is_some());
    by_number
        .into_iter()
        .chain(pack.index().suggest(typed, MAX_CHOICES))
        .unique()
        .take(MAX_CHOICES)
        .collect()
}

pub async fn card(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let name = |number| Words::new(call, &pack).name_of(number);
    Ok(suggested(&pack, typed)
        .into_iter()
        .map(|number| Suggestion::new(format!("{} #{number}", name(number)), name(number)))
        .collect())
}

/// Completes the last card of a list, by its number where its name would not fit.
pub async fn list(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    let (finished, last) = pack.index().split_last(typed);
    let suggest = |number| {
        let name = Words::new(call, &pack).name_of(number);
        let by_name = format!("{finished}{name}");
        let fits = |value: &str| markup::length(value) <= MAX_SUGGESTION_CHARS;
        if fits(&by_name) {
            Some(Suggestion::of(by_name))
        } else {
            Some(Suggestion::new(
                format!("… {name}"),
                format!("{finished}{number}"),
            ))
            .filter(|suggestion| fits(&suggestion.value))
        }
    };
    Ok(suggested(&pack, last)
        .into_iter()
        .filter_map(suggest)
        .collect())
}

pub async fn version(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<SpamPack>()?;
    Ok(pack
        .library
        .versions()
        .rev()
        .filter(|version| version.starts_with(typed))
        .map(Suggestion::of)
        .collect())
}
