//! What the processes on one database agree through: leases, named values and refreshed packs.

use std::time::Duration;

use jiff::Timestamp;

use super::{Store, sql};

/// A file of the data folder, by its path below that, with the Unix time when it was written.
#[derive(Clone, Debug)]
pub struct PackFile {
    pub path: String,
    pub written_at: i64,
    pub content: String,
}

impl Store {
    /// Takes the lease of that name, unless it is held, even by this process. It lapses by itself.
    pub async fn claim(&self, name: &str, held_for: Duration) -> sqlx::Result<bool> {
        let now = Timestamp::now().as_millisecond();
        let length = i64::try_from(held_for.as_millis()).unwrap_or(i64::MAX);
        let claim = sql::query(
            "INSERT INTO leases (name, lapses_at) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET lapses_at = excluded.lapses_at WHERE leases.lapses_at <= $3",
        );
        let claim = claim.bind(name).bind(now.saturating_add(length)).bind(now);
        Ok(claim.execute(&self.writer).await?.rows_affected() == 1)
    }

    pub async fn prune_leases(&self) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM leases WHERE lapses_at <= $1");
        let query = query.bind(Timestamp::now().as_millisecond());
        query.execute(&self.writer).await.map(drop)
    }

    pub async fn value(&self, name: &str) -> sqlx::Result<Option<String>> {
        let query = sql::query_scalar("SELECT content FROM named_values WHERE name = $1");
        query.bind(name).fetch_optional(self.read()).await
    }

    pub async fn set_value(&self, name: &str, content: &str) -> sqlx::Result<()> {
        let query = set_value(name, content);
        query.execute(&self.writer).await.map(drop)
    }

    /// Each shared file's path, and when it was written.
    pub async fn pack_file_times(&self) -> sqlx::Result<Vec<(String, i64)>> {
        let query = sql::query_as("SELECT path, written_at FROM pack_files");
        query.fetch_all(self.read()).await
    }

    pub async fn pack_file(&self, path: &str) -> sqlx::Result<PackFile> {
        let query = sql::query_as("SELECT written_at, content FROM pack_files WHERE path = $1");
        let (written_at, content) = query.bind(path).fetch_one(self.read()).await?;
        Ok(PackFile {
            path: path.to_owned(),
            written_at,
            content,
        })
    }

    /// Saves the files together, except where a later one is there.
    pub async fn share_pack_files(&self, files: &[PackFile]) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        for file in files {
            sql::query(
                "INSERT INTO pack_files (path, written_at, content) VALUES ($1, $2, $3)
                 ON CONFLICT (path) DO UPDATE SET written_at = excluded.written_at, content = excluded.content
                 WHERE pack_files.written_at < excluded.written_at",
            )
            .bind(&file.path)
            .bind(file.written_at)
            .bind(&file.content)
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await
    }
}

pub(super) fn set_value(name: &str, content: &str) -> sql::Query {
    sql::query(
        "INSERT INTO named_values (name, content) VALUES ($1, $2)
         ON CONFLICT (name) DO UPDATE SET content = excluded.content",
    )
    .bind(name)
    .bind(content)
}
