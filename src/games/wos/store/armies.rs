//! Saved armies.

use serde::{Deserialize, Serialize};

use crate::bot::database::{Store, signed, sql};
use crate::games::wos::engine::battle::Bonuses;
use crate::util::clock;
use crate::util::names::fold;

pub const MAX_ARMIES: i64 = 1000;
/// For anyone but an officer, so that one member cannot fill the guild's list.
pub const MAX_OWN_ARMIES: i64 = 50;

/// Stored as JSON, so the field names are fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArmyRecord {
    /// By class, as are the tiers.
    pub troops: [u64; 3],
    /// Tier and fire crystal level.
    pub tiers: [[u8; 2]; 3],
    pub stats: Bonuses,
    /// Hero ids, each with its skill levels.
    pub leaders: Vec<(String, [u8; 3])>,
    pub joiners: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct SavedArmy {
    pub name: String,
    pub owner: u64,
    pub saved_on: String,
    pub record: ArmyRecord,
}

/// Who changes an army.
#[derive(Clone, Copy, Debug)]
pub struct Editor {
    pub guild: u64,
    pub user: u64,
    pub officer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmyRefused {
    NotTheirs,
    Missing,
    GuildFull,
    MemberFull,
}

impl Editor {
    pub fn may_change(self, owner: u64) -> bool {
        self.officer || self.user == owner
    }
}

impl Store {
    pub async fn army(&self, guild: u64, name: &str) -> anyhow::Result<Option<SavedArmy>> {
        let row: Option<(String, i64, String, String)> = sql::query_as(
            "SELECT name, user_id, saved_on, army FROM armies WHERE guild_id = $1 AND folded = $2",
        )
        .bind(signed(guild))
        .bind(fold(name))
        .fetch_optional(self.read())
        .await?;
        let read = |(name, owner, saved_on, army): (String, i64, String, String)| {
            let record = serde_json::from_str(&army)?;
            Ok(SavedArmy {
                name,
                owner: owner.cast_unsigned(),
                saved_on,
                record,
            })
        };
        row.map(read).transpose()
    }

    /// Each army's name and the day it was saved.
    pub async fn armies(&self, guild: u64) -> sqlx::Result<Vec<(String, String)>> {
        sql::query_as("SELECT name, saved_on FROM armies WHERE guild_id = $1 ORDER BY folded")
            .bind(signed(guild))
            .fetch_all(self.read())
            .await
    }

    pub async fn save_army(
        &self,
        editor: Editor,
        name: &str,
        record: &ArmyRecord,
    ) -> anyhow::Result<Result<(), ArmyRefused>> {
        let mut transaction = self.write_guild(editor.guild).await?;
        let (in_guild, own, owner): (i64, i64, Option<i64>) = sql::query_as(
            "SELECT COUNT(*), COUNT(CASE WHEN user_id = $3 THEN 1 END), MAX(CASE WHEN folded = $2 THEN user_id END)
             FROM armies WHERE guild_id = $1",
        )
        .bind(signed(editor.guild))
        .bind(fold(name))
        .bind(signed(editor.user))
        .fetch_one(&mut *transaction)
        .await?;
        match owner {
            Some(owner) if !editor.may_change(owner.cast_unsigned()) => {
                return Ok(Err(ArmyRefused::NotTheirs));
            }
            None if in_guild >= MAX_ARMIES => return Ok(Err(ArmyRefused::GuildFull)),
            None if own >= MAX_OWN_ARMIES && !editor.officer => {
                return Ok(Err(ArmyRefused::MemberFull));
            }
            _ => {}
        }
        sql::query(
            "INSERT INTO armies (guild_id, folded, name, user_id, saved_on, army) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (guild_id, folded) DO UPDATE SET saved_on = excluded.saved_on, army = excluded.army",
        )
        .bind(signed(editor.guild))
        .bind(fold(name))
        .bind(name)
        .bind(signed(editor.user))
        .bind(clock::today())
        .bind(serde_json::to_string(record)?)
        .execute(&mut *transaction)
        .await?;
        Ok(Ok(transaction.commit().await?))
    }

    pub async fn delete_army(
        &self,
        editor: Editor,
        name: &str,
    ) -> sqlx::Result<Result<(), ArmyRefused>> {
        let mut transaction = self.write().await?;
        let owner: Option<i64> = sql::query_scalar(
            "DELETE FROM armies WHERE guild_id = $1 AND folded = $2 RETURNING user_id",
        )
        .bind(signed(editor.guild))
        .bind(fold(name))
        .fetch_optional(&mut *transaction)
        .await?;
        Ok(match owner {
            Some(owner) if editor.may_change(owner.cast_unsigned()) => {
                Ok(transaction.commit().await?)
            }
            // Dropping the transaction puts the army back.
            Some(_) => Err(ArmyRefused::NotTheirs),
            None => Err(ArmyRefused::Missing),
        })
    }

    /// Erases the armies that a user saved in one guild, or in all.
    pub async fn forget_armies(&self, user: u64, guild: Option<u64>) -> sqlx::Result<()> {
        sql::query("DELETE FROM armies WHERE user_id = $1 AND guild_id = COALESCE($2, guild_id)")
            .bind(signed(user))
            .bind(guild.map(signed))
            .execute(&self.writer)
            .await
            .map(drop)
    }
}
