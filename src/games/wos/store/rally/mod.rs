//! Saved rallies, and the plans made from them.

mod plans;

use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::bot::database::{Store, signed, sql};
use crate::bot::sheets::same_name;
use crate::games::wos::engine::Mode;
use crate::guild::roster::store::MemberId;

pub use plans::{PlannedRally, SavedPlan, Seat};

pub const MAX_SAVED_RALLIES: usize = 50;

/// A formation, as `/joiners` takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Hero ids in class order, split by commas.
    pub leaders: String,
    pub ratio: String,
    /// One level for each leader, split by commas.
    pub widgets: String,
    pub mode: Mode,
}

#[derive(Clone, Debug)]
pub struct Captain {
    pub id: MemberId,
    pub name: String,
    pub game_id: Option<String>,
}

#[derive(Clone, Debug)]
pub struct SavedRally {
    pub id: i64,
    pub name: String,
    pub captain_id: Option<MemberId>,
    /// `None` too when the captain is no longer on any roster.
    pub captain: Option<Captain>,
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    New,
    Replaced,
    /// Nothing was saved: the guild has [`MAX_SAVED_RALLIES`].
    Full,
}

impl Store {
    /// In the order they were first saved.
    pub async fn rallies(&self, guild: u64) -> sqlx::Result<Vec<SavedRally>> {
        rallies_of(self.read(), guild).await
    }

    /// Replaces the rally of that name, if there is one.
    pub async fn save_rally(
        &self,
        guild: u64,
        name: &str,
        captain: Option<MemberId>,
        setup: &Setup,
    ) -> sqlx::Result<Saved> {
        let mut transaction = self.write_guild(guild).await?;
        let rallies = rallies_of(&mut *transaction, guild).await?;
        let earlier = rallies.iter().find(|rally| same_name(&rally.name, name));
        if earlier.is_none() && rallies.len() >= MAX_SAVED_RALLIES {
            return Ok(Saved::Full);
        }
        let id = earlier.map_or_else(
            || rallies.last().map_or(1, |last| last.id + 1),
            |rally| rally.id,
        );
        sql::query(
            "INSERT INTO rallies (guild_id, id, name, captain_id, leaders, ratio, widgets, mode)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (guild_id, id) DO UPDATE SET name = excluded.name, captain_id = excluded.captain_id,
                 leaders = excluded.leaders, ratio = excluded.ratio, widgets = excluded.widgets, mode = excluded.mode",
        )
        .bind(signed(guild))
        .bind(id)
        .bind(name)
        .bind(captain)
        .bind(&setup.leaders)
        .bind(&setup.ratio)
        .bind(&setup.widgets)
        .bind(word(setup.mode))
        .execute(&mut *transaction)
        .await?;

        // Widgets and mode do not change who should join.
        let changed = |rally: &SavedRally| {
            (&rally.setup.leaders, &rally.setup.ratio) != (&setup.leaders, &setup.ratio)
                || rally.captain_id != captain
        };
        if earlier.is_some_and(changed) {
            let query = sql::query(
                "UPDATE rally_plans SET stale = TRUE WHERE guild_id = $1
                 AND roster_id IN (SELECT roster_id FROM rally_plan_rallies WHERE guild_id = $1 AND rally_id = $2)",
            );
            query
                .bind(signed(guild))
                .bind(id)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(earlier.map_or(Saved::New, |_| Saved::Replaced))
    }

    /// Takes the rally out of every plan too.
    pub async fn delete_rally(&self, guild: u64, rally: &SavedRally) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM rallies WHERE guild_id = $1 AND id = $2 AND name = $3");
        let query = query.bind(signed(guild)).bind(rally.id).bind(&rally.name);
        query.execute(&self.writer).await.map(drop)
    }
}

async fn rallies_of(database: impl sql::Executor, guild: u64) -> sqlx::Result<Vec<SavedRally>> {
    type Row = (
        i64,
        String,
        String,
        String,
        String,
        String,
        Option<i64>,
        Option<String>,
        Option<String>,
    );
    let query = sql::query_as(
        "SELECT rallies.id, rallies.name, leaders, ratio, widgets, mode, captain_id, captains.name, game_id
         FROM rallies LEFT JOIN roster_members AS captains ON captains.guild_id = $1 AND captains.id = captain_id
         WHERE rallies.guild_id = $1 ORDER BY rallies.id",
    );
    let rally = |(id, name, leaders, ratio, widgets, mode, captain_id, captain, game_id): Row| {
        Ok(SavedRally {
            id,
            name,
            captain_id,
            captain: captain_id
                .zip(captain)
                .map(|(id, name)| Captain { id, name, game_id }),
            setup: Setup {
                leaders,
                ratio,
                widgets,
                mode: from_word(&mode)?,
            },
        })
    };
    query
        .bind(signed(guild))
        .fetch_all(database)
        .await?
        .into_iter()
        .map(rally)
        .collect()
}

/// A choice is stored under the name that commands and JSON give it.
fn word(choice: impl serde::Serialize) -> Option<String> {
    serde_json::to_value(choice)
        .ok()?
        .as_str()
        .map(str::to_owned)
}

fn from_word<T: DeserializeOwned>(word: &str) -> sqlx::Result<T> {
    T::deserialize(word.into_deserializer())
        .map_err(|error: value::Error| sqlx::Error::Decode(error.into()))
}
