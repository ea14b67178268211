//! Rallies, marches and their times in words.

use itertools::Itertools;

use crate::bot::prelude::*;
use crate::games::wos::engine::Formation;
use crate::games::wos::format;
use crate::util::clock::DAY;

/// `Jeronimo, Mia, Alonso · rally 48/4/48 · widgets 10/10/8`.
pub fn formation(lang: Lang, formation: &Formation) -> String {
    let mut levels = formation.leaders.iter().map(|leader| leader.widget);
    let has_widgets = levels.clone().any(|level| level > 0);
    let parts = [
        Some(format::names(lang, formation.heroes())),
        Some(format!(
            "{} {}",
            format::mode(lang, formation.mode),
            formation.ratio
        )),
        has_widgets.then(|| t!(lang, "rally-widgets", levels = levels.join("/"))),
    ];
    parts.into_iter().flatten().join(" · ")
}

/// The first few of a list, and a count of the rest.
pub fn some_of(lang: Lang, items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = (items.len() > most).then(|| format!("+{}", items.len() - most));
    lang.list(items.take(most).chain(more))
}

/// `1:10`.
pub fn length(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `14:05:00`, in UTC like the game's clock.
pub fn time_of_day(moment: i64) -> String {
    let seconds = moment.rem_euclid(DAY);
    format!(
        "{:02}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
