//! Saved armies, and deleted ones that can still be restored.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::bot::database::{Store, signed, sql};
use crate::games::wos::engine::battle::ArmyRecord;
use crate::util::clock;
use crate::util::names::fold;

pub const MAX_ARMIES: i64 = 1000;
/// For anyone but an officer, so that one member cannot fill the guild's list.
pub const MAX_OWN_ARMIES: i64 = 50;
/// For each owner, so that nobody's deletions push out another's.
const MAX_DELETED_ARMIES: i64 = 20;
/// The version of a name that holds no army.
pub const NO_ARMY: &str = "none";
const VERSION_BYTES: usize = 6;

#[derive(Clone, Debug)]
pub struct SavedArmy {
    pub name: String,
    pub owner: u64,
    pub saved_on: String,
    pub record: ArmyRecord,
    /// A digest of the name, owner and record, so that it changes whenever they do and never names another army.
    pub version: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedArmy {
    pub name: String,
    pub saved_on: String,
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
    /// The name no longer holds the version that the change was made for.
    Changed,
    GuildFull,
    MemberFull,
}

type Row = (String, i64, String, String);
type Changed = anyhow::Result<Result<SavedArmy, ArmyRefused>>;

impl Editor {
    pub fn may_change(self, owner: u64) -> bool {
        self.officer || self.user == owner
    }

    fn check(self, saved: Option<&SavedArmy>, version: &str) -> Result<(), ArmyRefused> {
        match saved {
            Some(saved) if !self.may_change(saved.owner) => Err(ArmyRefused::NotTheirs),
            _ if version_of(saved) != version => Err(ArmyRefused::Changed),
            _ => Ok(()),
        }
    }
}

pub fn version_of(saved: Option<&SavedArmy>) -> &str {
    saved.map_or(NO_ARMY, |saved| &saved.version)
}

impl SavedArmy {
    fn new(name: String, owner: u64, saved_on: String, record: ArmyRecord) -> anyhow::Result<Self> {
        let digest = Sha256::digest(serde_json::to_vec(&(&name, owner, &record))?);
        let version = digest[..VERSION_BYTES]
            .iter()
            .map(|byte| format!("{byte:02x}"));
        Ok(Self {
            version: version.collect(),
            name,
            owner,
            saved_on,
            record,
        })
    }

    fn read((name, owner, saved_on, army): Row) -> anyhow::Result<Self> {
        Self::new(
            name,
            owner.cast_unsigned(),
            saved_on,
            serde_json::from_str(&army)?,
        )
    }
}

impl Store {
    pub async fn army(&self, guild: u64, name: &str) -> anyhow::Result<Option<SavedArmy>> {
        army(self.read(), guild, name).await
    }

    pub async fn armies(&self, guild: u64) -> sqlx::Result<Vec<ListedArmy>> {
        let mut rows: Vec<(String, String, String)> =
            sql::query_as("SELECT folded, name, saved_on FROM armies WHERE guild_id = $1")
                .bind(signed(guild))
                .fetch_all(self.read())
                .await?;
        rows.sort();
        let rows = rows.into_iter();
        Ok(rows
            .map(|(_, name, saved_on)| ListedArmy { name, saved_on })
            .collect())
    }

    /// Saves over the army of that `version`, which keeps its name and owner.
    pub async fn save_army(
        &self,
        editor: Editor,
        name: &str,
        version: &str,
        record: ArmyRecord,
    ) -> Changed {
        let mut transaction = self.write_guild(editor.guild).await?;
        let earlier = army(&mut *transaction, editor.guild, name).await?;
        if let Err(why) = editor.check(earlier.as_ref(), version) {
            return Ok(Err(why));
        }
        if earlier.is_none()
            && let Some(why) = full(&mut transaction, editor, editor.user).await?
        {
            return Ok(Err(why));
        }
        let (name, owner) = earlier.map_or((name.to_owned(), editor.user), |army| {
            (army.name, army.owner)
        });
        let saved = SavedArmy::new(name, owner, clock::today(), record)?;
        put(&mut transaction, editor.guild, &saved).await?;
        transaction.commit().await?;
        Ok(Ok(saved))
    }

    pub async fn delete_army(&self, editor: Editor, name: &str, version: &str) -> Changed {
        let mut transaction = self.write_guild(editor.guild).await?;
        let Some(saved) = army(&mut *transaction, editor.guild, name).await? else {
            return Ok(Err(ArmyRefused::Missing));
        };
        if let Err(why) = editor.check(Some(&saved), version) {
            return Ok(Err(why));
        }
        sql::query(
            "INSERT INTO deleted_armies (guild_id, version, deletion, name, user_id, saved_on, army)
             SELECT guild_id, $3, (SELECT COALESCE(MAX(deletion), 0) + 1 FROM deleted_armies WHERE guild_id = $1),
                 name, user_id, saved_on, army
             FROM armies WHERE guild_id = $1 AND folded = $2
             ON CONFLICT (guild_id, version) DO UPDATE SET deletion = excluded.deletion, saved_on = excluded.saved_on",
        )
        .bind(signed(editor.guild))
        .bind(fold(name))
        .bind(version)
        .execute(&mut *transaction)
        .await?;
        sql::query("DELETE FROM armies WHERE guild_id = $1 AND folded = $2")
            .bind(signed(editor.guild))
            .bind(fold(name))
            .execute(&mut *transaction)
            .await?;
        sql::query(
            "DELETE FROM deleted_armies WHERE guild_id = $1 AND user_id = $2 AND version NOT IN (
                 SELECT version FROM deleted_armies WHERE guild_id = $1 AND user_id = $2 ORDER BY deletion DESC LIMIT $3)",
        )
        .bind(signed(editor.guild))
        .bind(signed(saved.owner))
        .bind(MAX_DELETED_ARMIES)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(Ok(saved))
    }

    /// Puts a deleted army back as it was, for the owner that it had, whoever asks.
    pub async fn restore_army(&self, editor: Editor, name: &str, version: &str) -> Changed {
        let mut transaction = self.write_guild(editor.guild).await?;
        if army(&mut *transaction, editor.guild, name).await?.is_some() {
            return Ok(Err(ArmyRefused::Changed));
        }
        let row: Option<Row> = sql::query_as(
            "DELETE FROM deleted_armies WHERE guild_id = $1 AND version = $2 AND name = $3
             RETURNING name, user_id, saved_on, army",
        )
        .bind(signed(editor.guild))
        .bind(version)
        .bind(name)
        .fetch_optional(&mut *transaction)
        .await?;
        let Some(saved) = row.map(SavedArmy::read).transpose()? else {
            return Ok(Err(ArmyRefused::Missing));
        };
        if let Some(why) = full(&mut transaction, editor, saved.owner).await? {
            return Ok(Err(why));
        }
        put(&mut transaction, editor.guild, &saved).await?;
        transaction.commit().await?;
        Ok(Ok(saved))
    }

    /// Erases the armies that a user saved in one guild, or in all.
    pub async fn forget_armies(&self, user: u64, guild: Option<u64>) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        for statement in [
            "DELETE FROM armies WHERE user_id = $1 AND guild_id = COALESCE($2, guild_id)",
            "DELETE FROM deleted_armies WHERE user_id = $1 AND guild_id = COALESCE($2, guild_id)",
        ] {
            let query = sql::query(statement)
                .bind(signed(user))
                .bind(guild.map(signed));
            query.execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}

async fn army(
    executor: impl sql::Executor,
    guild: u64,
    name: &str,
) -> anyhow::Result<Option<SavedArmy>> {
    let row: Option<Row> = sql::query_as(
        "SELECT name, user_id, saved_on, army FROM armies WHERE guild_id = $1 AND folded = $2",
    )
    .bind(signed(guild))
    .bind(fold(name))
    .fetch_optional(executor)
    .await?;
    row.map(SavedArmy::read).transpose()
}

/// Why there is no room for one more army of that owner.
async fn full(
    connection: &mut sql::Connection,
    editor: Editor,
    owner: u64,
) -> sqlx::Result<Option<ArmyRefused>> {
    let (in_guild, own): (i64, i64) = sql::query_as(
        "SELECT COUNT(*), COUNT(CASE WHEN user_id = $2 THEN 1 END) FROM armies WHERE guild_id = $1",
    )
    .bind(signed(editor.guild))
    .bind(signed(owner))
    .fetch_one(connection)
    .await?;
    Ok(
        match (
            in_guild >= MAX_ARMIES,
            own >= MAX_OWN_ARMIES && !editor.officer,
        ) {
            (true, _) => Some(ArmyRefused::GuildFull),
            (_, true) => Some(ArmyRefused::MemberFull),
            _ => None,
        },
    )
}

async fn put(connection: &mut sql::Connection, guild: u64, army: &SavedArmy) -> anyhow::Result<()> {
    sql::query(
        "INSERT INTO armies (guild_id, folded, name, user_id, saved_on, army) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (guild_id, folded) DO UPDATE SET saved_on = excluded.saved_on, army = excluded.army",
    )
    .bind(signed(guild))
    .bind(fold(&army.name))
    .bind(army.name.as_str())
    .bind(signed(army.owner))
    .bind(army.saved_on.as_str())
    .bind(serde_json::to_string(&army.record)?)
    .execute(connection)
    .await?;
    Ok(())
}
