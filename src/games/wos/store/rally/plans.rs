//! The plan of a roster or an event: who sends which hero to which rally. Names and levels are read from the roster.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;

use super::RallyId;
use crate::bot::database::{Store, signed, sql};
use crate::games::wos::engine::advice::Method;
use crate::guild::events::{self, Post};
use crate::guild::roster::store::{MemberId, RosterId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanKey {
    Roster(RosterId),
    Event(i64),
}

/// Stored as JSON, so its fields' names are fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlan {
    pub made_at: i64,
    pub marches: u8,
    pub method: Method,
    pub teams: Vec<SavedTeam>,
    pub absent: BTreeSet<MemberId>,
    /// The event's occurrence that the absences, the stand-ins and the posts belong to.
    pub occurrence: i64,
    pub published: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedTeam {
    /// Never empty.
    pub phases: Vec<SavedPhase>,
    pub reserves: Vec<Seat>,
    pub pinned: Vec<MemberId>,
    /// Leads in place of the saved rally's captain.
    pub stand_in: Option<MemberId>,
    /// These two are as the team was last posted, so that a change can be told.
    pub captain: Option<MemberId>,
    pub off: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPhase {
    pub rally: RallyId,
    /// The rally's, when it was planned.
    pub version: i64,
    /// Hero ids.
    pub recommended: Vec<String>,
    pub joiners: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub member: MemberId,
    pub hero: String,
}

#[derive(Clone, Debug, Default)]
pub struct StoredPlan {
    /// Counts the saves. 0 where there is no plan yet.
    pub version: i64,
    pub changed_at: i64,
    pub plan: SavedPlan,
}

impl SavedTeam {
    /// The rally that it is named after.
    pub fn rally(&self) -> RallyId {
        self.phases.first().map_or(0, |phase| phase.rally)
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.phases.iter().flat_map(|phase| &phase.joiners)
    }
}

impl PlanKey {
    /// The table of such plans, the table of what they belong to, the column that names it, and its id.
    fn place(self) -> (&'static str, &'static str, &'static str, i64) {
        match self {
            Self::Roster(id) => ("rally_plans", "rosters", "roster_id", id),
            Self::Event(id) => ("event_plans", "events", "event_id", id),
        }
    }
}

impl Store {
    pub async fn plan(&self, guild: u64, key: PlanKey) -> sqlx::Result<StoredPlan> {
        let (plans, _, column, id) = key.place();
        let query = format!(
            "SELECT version, changed_at, content FROM {plans} WHERE guild_id = $1 AND {column} = $2"
        );
        let query = sql::query_as(AssertSqlSafe(query))
            .bind(signed(guild))
            .bind(id);
        let row: Option<(i64, i64, String)> = query.fetch_optional(self.read()).await?;
        let Some((version, changed_at, content)) = row else {
            return Ok(StoredPlan::default());
        };
        Ok(StoredPlan {
            version,
            changed_at,
            plan: serde_json::from_str(&content)
                .map_err(|error| sqlx::Error::Decode(error.into()))?,
        })
    }

    /// The rosters and the events that have a plan.
    pub async fn plan_keys(&self, guild: u64) -> sqlx::Result<Vec<PlanKey>> {
        let query = sql::query_as(
            "SELECT 0 AS kind, roster_id AS id FROM rally_plans WHERE guild_id = $1
             UNION ALL SELECT 1, event_id FROM event_plans WHERE guild_id = $1 ORDER BY kind, id",
        );
        let rows: Vec<(i64, i64)> = query.bind(signed(guild)).fetch_all(self.read()).await?;
        let key = |(kind, id)| {
            if kind == 0 {
                PlanKey::Roster(id)
            } else {
                PlanKey::Event(id)
            }
        };
        Ok(rows.into_iter().map(key).collect())
    }

    /// Saves a plan and queues its event's posts, all or nothing.
    ///
    /// Returns false if the stored plan is not the version before this one, or its roster or event is gone.
    pub async fn save_plan(
        &self,
        guild: u64,
        key: PlanKey,
        stored: &StoredPlan,
        posts: Vec<Post>,
    ) -> sqlx::Result<bool> {
        let (plans, owners, column, id) = key.place();
        let query = AssertSqlSafe(format!(
            "INSERT INTO {plans} (guild_id, {column}, version, changed_at, content)
             SELECT guild_id, id, $3, $4, $5 FROM {owners} WHERE guild_id = $1 AND id = $2
             ON CONFLICT (guild_id, {column}) DO UPDATE SET version = $3, changed_at = $4, content = $5
             WHERE {plans}.version + 1 = $3"
        ));
        let content = serde_json::to_string(&stored.plan)
            .map_err(|error| sqlx::Error::Encode(error.into()))?;
        let query = sql::query(query).bind(signed(guild)).bind(id);
        let query = query
            .bind(stored.version)
            .bind(stored.changed_at)
            .bind(content);
        let mut transaction = self.write_guild(guild).await?;
        if query.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for post in posts {
            events::post(&mut transaction, guild, id, post).await?;
        }
        transaction.commit().await.map(|()| true)
    }
}
