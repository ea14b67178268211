//! A roster as a wide sheet that reads back the same.

use super::Entry;
use crate::bot::sheets::Cell;
use crate::bot::sheets::labels::escape;
use crate::games::wos::member::Levels;

/// The same in every language, and unlike the "Discord" column of an officer's own sheet.
pub(super) const LINK_HEADER: &str = "Linked Discord user";

/// The sheet's words. Each must be one that the reader knows.
pub struct Labels {
    pub name: String,
    pub id: String,
    pub troops: String,
    pub stars: String,
    pub skill: String,
    pub owned: String,
    pub not_owned: String,
    /// The id and the shown name of each hero that gets columns.
    pub heroes: Vec<(String, String)>,
}

pub fn grid(members: &[Entry], labels: &Labels) -> Vec<Vec<Cell>> {
    let linked = members.iter().any(|member| member.user.is_some());
    let troops = members.iter().any(|member| member.troop_level.is_some());
    let text = |text: Option<String>| text.map_or(Cell::Empty, Cell::Text);
    let number = |level: Option<u8>| level.map_or(Cell::Empty, |n| Cell::Number(n.into()));

    let mut header = vec![labels.name.clone(), labels.id.clone()];
    header.extend(troops.then(|| labels.troops.clone()));
    for (_, hero) in &labels.heroes {
        header.extend([&labels.stars, &labels.skill].map(|unit| format!("{hero} {unit}")));
    }
    header.extend(linked.then(|| LINK_HEADER.to_owned()));

    let mut rows = vec![header.into_iter().map(Cell::Text).collect()];
    for member in members {
        let name = Cell::Text(escape(&member.name));
        let mut row = vec![name, text(member.id.clone())];
        row.extend(troops.then(|| text(member.troop_level.map(String::from))));
        for (hero, _) in &labels.heroes {
            row.extend(match member.heroes.get(hero) {
                None => [Cell::Empty, Cell::Empty],
                Some(None) => [Cell::Text(labels.not_owned.clone()), Cell::Empty],
                Some(Some(levels)) if *levels == Levels::default() => {
                    [Cell::Text(labels.owned.clone()), Cell::Empty]
                }
                Some(Some(levels)) => [number(levels.stars), number(levels.skill)],
            });
        }
        row.extend(linked.then(|| text(member.user.map(|user| user.to_string()))));
        rows.push(row);
    }
    rows
}
