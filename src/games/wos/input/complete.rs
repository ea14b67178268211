//! Autocomplete for hero names.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::Hero;
use crate::games::wos::format;
use crate::games::wos::pack::Wos;
use crate::util::names::Found;

pub async fn hero(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Wos>()?;
    let found = pack.names.suggest(typed, MAX_CHOICES).into_iter();
    Ok(found
        .map(|index| Suggestion::of(format::name(call.lang, &pack.heroes[index])))
        .collect())
}

/// The last of a list of heroes.
pub async fn heroes(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    last(call, typed, |_, hero| hero.can_join())
}

/// The last of a list of leaders, from the classes that are still free.
pub async fn leaders(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    last(call, typed, |earlier, hero| {
        earlier.iter().all(|leader| leader.class != hero.class)
    })
}

fn last(
    call: &Call,
    typed: &str,
    fits: impl Fn(&[&Hero], &Hero) -> bool,
) -> Result<Vec<Suggestion>, Error> {
    let pack = call.pack::<Wos>()?;
    let (finished, last) = pack.names.split_last(typed);
    let known = |name: &String| match pack.names.find(name) {
        Found::Exact(found) | Found::Corrected(found) => Some(&pack.heroes[found[0]]),
        Found::Doubtful(_) => None,
    };
    let Some(earlier) = pack
        .names
        .split(finished, crate::bot::i18n::typed_words("typed-and"))
        .iter()
        .map(known)
        .collect::<Option<Vec<_>>>()
    else {
        return Ok(Vec::new());
    };
    let mut found = pack
        .names
        .suggest(last, usize::MAX)
        .into_iter()
        .map(|index| &pack.heroes[index])
        .collect_vec();
    found.retain(|hero| fits(&earlier, hero));
    if last.is_empty() {
        // With nothing typed, the heroes that people lead with come first.
        found.sort_by_key(|hero| hero.widget.is_none());
    }
    let list = |hero| {
        earlier
            .iter()
            .copied()
            .chain([hero])
            .map(|hero| format::name(call.lang, hero))
            .join(",")
    };
    Ok(found
        .into_iter()
        .take(MAX_CHOICES)
        .map(|hero| Suggestion::of(list(hero)))
        .collect())
}
