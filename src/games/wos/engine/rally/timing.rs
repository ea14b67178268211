//! When each march must leave. Times are Unix seconds, and lengths are seconds.

use serde::Serialize;

pub const MAX_TIMED_MARCHES: usize = 25;
/// The longest march, gathering, gap or countdown.
pub const MAX_SECONDS: i64 = 60 * 60;
pub const USUAL_GATHERING: i64 = 5 * 60;
/// Between two rallies, and between an enemy's hit and the reinforcements.
pub const USUAL_GAP: i64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MarchTime {
    pub name: String,
    #[serde(rename = "march_s")]
    pub seconds: i64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Launch {
    #[serde(flatten)]
    pub march: MarchTime,
    pub launch_at: i64,
    pub arrive_at: i64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Timetable {
    /// In the order that they land.
    pub launches: Vec<Launch>,
}

impl Timetable {
    /// The first march lands at `arrival`, and each other `gap` after the one before.
    pub fn new(marches: &[MarchTime], arrival: i64, gathering: i64, gap: i64) -> Self {
        let launch = |(place, march): (i64, &MarchTime)| {
            let arrive_at = arrival + place * gap;
            Launch {
                march: march.clone(),
                launch_at: arrive_at - march.seconds - gathering,
                arrive_at,
            }
        };
        Self {
            launches: (0..).zip(marches).map(launch).collect(),
        }
    }

    pub fn in_launch_order(&self) -> Vec<&Launch> {
        let mut launches: Vec<_> = self.launches.iter().collect();
        launches.sort_by_key(|launch| launch.launch_at);
        launches
    }

    /// How long ago the first march should have left. Negative while there is time.
    pub fn lateness(&self, now: i64) -> i64 {
        let first = self.launches.iter().map(|launch| launch.launch_at).min();
        first.map_or(0, |first| now - first)
    }
}
