//! Saved rallies, the plans made from them, and march times.

mod march_times;
mod plans;

use serde::Deserialize;
use serde::de::{IntoDeserializer, value};

use crate::bot::database::{Store, signed, sql};
use crate::bot::sheets::same_name;
use crate::games::wos::engine::{Mode, TroopLevel};
use crate::guild::roster::store::MemberId;

pub use march_times::{MAX_TARGETS, SavedTime};
pub use plans::{PlanKey, SavedPhase, SavedPlan, SavedTeam, Seat, StoredPlan};

pub const MAX_SAVED_RALLIES: usize = 50;
/// The deleted rallies that a guild can still restore.
const MAX_DELETED_RALLIES: i64 = 20;

/// Never reused, even after a guild is erased.
pub type RallyId = i64;

/// A formation, as `/joiners` takes it, and what officers ask of its joiners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Hero ids in class order, split by commas.
    pub leaders: String,
    pub ratio: String,
    /// One level for each leader, split by commas.
    pub widgets: String,
    pub mode: Mode,
    /// The ids of the pinned heroes, split by commas.
    pub joiners: String,
    pub least_troops: Option<TroopLevel>,
}

impl Setup {
    /// Widgets do not change who should join.
    fn wants_same_joiners(&self, other: &Self) -> bool {
        let widgets = other.widgets.clone();
        Self {
            widgets,
            ..self.clone()
        } == *other
    }
}

#[derive(Clone, Debug)]
pub struct Captain {
    pub id: MemberId,
    pub name: String,
    pub game_id: Option<String>,
}

#[derive(Clone, Debug)]
pub struct SavedRally {
    pub id: RallyId,
    /// Rises with each save that changes who should join.
    pub version: i64,
    pub name: String,
    pub captain_id: Option<MemberId>,
    /// `None` too when the captain is no longer on any roster.
    pub captain: Option<Captain>,
    pub setup: Setup,
    deleted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    New,
    Replaced,
    /// Nothing was saved: the guild has [`MAX_SAVED_RALLIES`].
    Full,
}

#[derive(Clone, Debug)]
pub enum Restored {
    Done(SavedRally),
    AlreadyBack(SavedRally),
    /// With the rally that has its name now.
    NameTaken(SavedRally),
    Full,
    Gone,
}

impl Store {
    /// In the order they were first saved.
    pub async fn rallies(&self, guild: u64) -> sqlx::Result<Vec<SavedRally>> {
        let mut rallies = rallies_of(self.read(), guild).await?;
        rallies.retain(|rally| !rally.deleted);
        Ok(rallies)
    }

    /// Replaces the rally of that name, if there is one. `change` gets that rally, and gives the captain and the setup.
    pub async fn save_rally<E: From<sqlx::Error>>(
        &self,
        guild: u64,
        name: &str,
        change: impl FnOnce(Option<&SavedRally>) -> Result<(Option<MemberId>, Setup), E>,
    ) -> Result<Saved, E> {
        let mut transaction = self.write_guild(guild).await?;
        let mut rallies = rallies_of(&mut *transaction, guild).await?;
        rallies.retain(|rally| !rally.deleted);
        let earlier = rallies.iter().find(|rally| same_name(&rally.name, name));
        let (captain, setup) = change(earlier)?;
        let (id, version): (RallyId, i64) = match earlier {
            Some(rally) => (
                rally.id,
                rally.version + i64::from(!rally.setup.wants_same_joiners(&setup)),
            ),
            None if rallies.len() >= MAX_SAVED_RALLIES => return Ok(Saved::Full),
            None => {
                let next = sql::query_scalar(
                    "INSERT INTO rally_counter (id, last_id) VALUES (1, 1)
                     ON CONFLICT (id) DO UPDATE SET last_id = rally_counter.last_id + 1 RETURNING last_id",
                );
                (next.fetch_one(&mut *transaction).await?, 0)
            }
        };
        let mode = serde_json::to_value(setup.mode).unwrap_or_default();
        sql::query(
            "INSERT INTO rallies (guild_id, id, version, name, captain_id, leaders, ratio, widgets, mode, joiners, least_troops)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (guild_id, id) DO UPDATE SET version = $3, name = $4, captain_id = $5, leaders = $6, ratio = $7,
                 widgets = $8, mode = $9, joiners = $10, least_troops = $11",
        )
        .bind(signed(guild))
        .bind(id)
        .bind(version)
        .bind(name)
        .bind(captain)
        .bind(&setup.leaders)
        .bind(&setup.ratio)
        .bind(&setup.widgets)
        .bind(mode.as_str().unwrap_or_default())
        .bind(&setup.joiners)
        .bind(setup.least_troops.map(|level| level.to_string()))
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(earlier.map_or(Saved::New, |_| Saved::Replaced))
    }

    pub async fn delete_rally(&self, guild: u64, id: RallyId, now: i64) -> sqlx::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        sql::query(
            "DELETE FROM rallies WHERE guild_id = $1 AND deleted_at IS NOT NULL AND id NOT IN (
                 SELECT id FROM rallies WHERE guild_id = $1 AND deleted_at IS NOT NULL
                 ORDER BY deleted_at DESC, id DESC LIMIT $2)",
        )
        .bind(signed(guild))
        .bind(MAX_DELETED_RALLIES - 1)
        .execute(&mut *transaction)
        .await?;
        set_deleted(&mut transaction, guild, id, Some(now)).await?;
        transaction.commit().await
    }

    pub async fn restore_rally(&self, guild: u64, id: RallyId) -> sqlx::Result<Restored> {
        let mut transaction = self.write_guild(guild).await?;
        let rallies = rallies_of(&mut *transaction, guild).await?;
        let live = || rallies.iter().filter(|rally| !rally.deleted);
        let Some(rally) = rallies.iter().find(|rally| rally.id == id).cloned() else {
            return Ok(Restored::Gone);
        };
        if !rally.deleted {
            return Ok(Restored::AlreadyBack(rally));
        }
        if let Some(namesake) = live().find(|other| same_name(&other.name, &rally.name)) {
            return Ok(Restored::NameTaken(namesake.clone()));
        }
        if live().count() >= MAX_SAVED_RALLIES {
            return Ok(Restored::Full);
        }
        set_deleted(&mut transaction, guild, id, None).await?;
        transaction.commit().await?;
        Ok(Restored::Done(rally))
    }
}

async fn set_deleted(
    database: &mut sql::Connection,
    guild: u64,
    id: RallyId,
    at: Option<i64>,
) -> sqlx::Result<()> {
    let query = sql::query("UPDATE rallies SET deleted_at = $3 WHERE guild_id = $1 AND id = $2");
    query
        .bind(signed(guild))
        .bind(id)
        .bind(at)
        .execute(database)
        .await
        .map(drop)
}

/// With the deleted ones.
async fn rallies_of(database: impl sql::Executor, guild: u64) -> sqlx::Result<Vec<SavedRally>> {
    type Text = Option<String>;
    type Row = (
        i64,
        i64,
        String,
        Option<i64>,
        String,
        String,
        String,
        String,
        String,
        Text,
        Option<i64>,
        Text,
        Text,
    );
    let query = sql::query_as(
        "SELECT rallies.id, version, rallies.name, deleted_at, leaders, ratio, widgets, mode, joiners, least_troops,
             captain_id, captains.name, game_id
         FROM rallies LEFT JOIN roster_members AS captains ON captains.guild_id = $1 AND captains.id = captain_id
         WHERE rallies.guild_id = $1 ORDER BY rallies.id",
    );
    let rally = |row: Row| {
        let (
            id,
            version,
            name,
            deleted_at,
            leaders,
            ratio,
            widgets,
            mode,
            joiners,
            least,
            captain_id,
            captain,
            game_id,
        ) = row;
        let mode = Mode::deserialize(mode.into_deserializer());
        Ok(SavedRally {
            id,
            version,
            name,
            captain_id,
            captain: captain_id
                .zip(captain)
                .map(|(id, name)| Captain { id, name, game_id }),
            setup: Setup {
                leaders,
                ratio,
                widgets,
                mode: mode.map_err(|error: value::Error| sqlx::Error::Decode(error.into()))?,
                joiners,
                least_troops: least.as_deref().and_then(TroopLevel::parse),
            },
            deleted: deleted_at.is_some(),
        })
    };
    let rows: Vec<Row> = query.bind(signed(guild)).fetch_all(database).await?;
    rows.into_iter().map(rally).collect()
}
