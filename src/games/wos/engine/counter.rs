//! Which troop ratios beat a garrison, and which must never be sent at it.

use serde::{Deserialize, Serialize};

use super::{Mode, Ratio};

/// A garrison farther than this from every row is not covered.
const ROW_REACH: f64 = 10.0;
/// An attack nearer than this to an entry counts as that entry.
const ENTRY_REACH: f64 = 6.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CounterRow {
    pub defence: Ratio,
    pub status: Status,
    #[serde(default)]
    pub counters: Vec<Ratio>,
    #[serde(default)]
    pub banned: Vec<Ratio>,
    pub rallies: Option<Rallies>,
    /// Ids of heroes that help the attack.
    #[serde(default)]
    pub heroes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Sheet,
    Theory,
}

/// How many rallies it takes. They fight one after another and do not pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rallies {
    Several,
    #[serde(untagged)]
    Between([u8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    NoRow,
    Banned,
    Counter,
    /// The enemy attacks with a banned ratio.
    Favourable,
    /// The enemy attacks with a counter.
    Threat,
    /// The row says nothing of this attack, which is not approval.
    Silent,
}

#[derive(Clone, Debug, Serialize)]
pub struct Matchup<'a> {
    pub verdict: Verdict,
    pub attack: Ratio,
    pub defence: Ratio,
    pub row: Option<&'a CounterRow>,
}

/// The row that covers a garrison.
pub fn counter_row(rows: &[CounterRow], defence: Ratio) -> Option<&CounterRow> {
    let distance = |row: &CounterRow| row.defence.distance(defence);
    let nearest = rows
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|row| distance(row) <= ROW_REACH)
}

/// The guide's garrisons that get this verdict against an attack.
pub fn garrisons(rows: &[CounterRow], attack: Ratio, verdict: Verdict) -> Vec<Ratio> {
    let garrisons = rows.iter().map(|row| row.defence);
    garrisons
        .filter(|&own| matchup(rows, own, attack, Mode::Defender).verdict == verdict)
        .collect()
}

pub fn matchup(rows: &[CounterRow], own: Ratio, enemy: Ratio, mode: Mode) -> Matchup<'_> {
    let (attack, defence, banned, counter) = match mode {
        Mode::Rally => (own, enemy, Verdict::Banned, Verdict::Counter),
        Mode::Defender => (enemy, own, Verdict::Favourable, Verdict::Threat),
    };
    let listed = |entries: &[Ratio]| {
        entries
            .iter()
            .any(|entry| entry.distance(attack) < ENTRY_REACH)
    };
    let row = counter_row(rows, defence);
    let verdict = match row {
        None => Verdict::NoRow,
        Some(row) if listed(&row.banned) => banned,
        Some(row) if listed(&row.counters) => counter,
        Some(_) => Verdict::Silent,
    };
    Matchup {
        verdict,
        attack,
        defence,
        row,
    }
}
