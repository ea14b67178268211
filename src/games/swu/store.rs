//! The decks that users save for themselves.

use crate::bot::database::{Store, signed, sql};
use crate::util::names::fold;

pub const MAX_SAVED_DECKS: usize = 25;

#[derive(Clone, Debug)]
pub struct SavedDeck {
    pub name: String,
    /// As [`super::engine::list::Reading::to_list`] writes it.
    pub list: String,
    /// New at every save, and never used again.
    pub version: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Done,
    /// The deck is no longer at the version that was expected.
    Stale,
    Full,
}

type Row = (String, String, String);

fn saved((name, list, version): Row) -> SavedDeck {
    SavedDeck {
        name,
        list,
        version,
    }
}

impl Store {
    /// In order of name.
    pub async fn swu_decks(&self, user: u64) -> sqlx::Result<Vec<SavedDeck>> {
        let rows: Vec<Row> =
            sql::query_as("SELECT name, list, version FROM swu_decks WHERE user_id = $1")
                .bind(signed(user))
                .fetch_all(self.read())
                .await?;
        let mut decks: Vec<SavedDeck> = rows.into_iter().map(saved).collect();
        decks.sort_by_cached_key(|deck| fold(&deck.name));
        Ok(decks)
    }

    /// Whatever the name's case, accents and punctuation.
    pub async fn swu_deck(&self, user: u64, name: &str) -> sqlx::Result<Option<SavedDeck>> {
        let row: Option<Row> = sql::query_as(
            "SELECT name, list, version FROM swu_decks WHERE user_id = $1 AND name_key = $2",
        )
        .bind(signed(user))
        .bind(fold(name))
        .fetch_optional(self.read())
        .await?;
        Ok(row.map(saved))
    }

    /// Replaces the deck of that name if it is at version `over`, or with `None` adds it if there is none.
    pub async fn save_swu_deck(
        &self,
        user: u64,
        deck: &SavedDeck,
        over: Option<&str>,
    ) -> sqlx::Result<Change> {
        let query = match over {
            Some(_) => sql::query(
                "UPDATE swu_decks SET name = $3, list = $4, version = $5
                 WHERE user_id = $1 AND name_key = $2 AND version = $6",
            ),
            None => sql::query(
                "INSERT INTO swu_decks (user_id, name_key, name, list, version)
                 SELECT $1, $2, $3, $4, $5 WHERE (SELECT COUNT(*) FROM swu_decks WHERE user_id = $1) < $6
                 ON CONFLICT DO NOTHING",
            ),
        };
        let query = query
            .bind(signed(user))
            .bind(fold(&deck.name))
            .bind(deck.name.as_str())
            .bind(deck.list.as_str())
            .bind(deck.version.as_str());
        let query = match over {
            Some(version) => query.bind(version),
            None => query.bind(MAX_SAVED_DECKS as i64),
        };
        let mut transaction = self.write_user(user).await?;
        let saved = query.execute(&mut *transaction).await?.rows_affected() > 0;
        transaction.commit().await?;
        Ok(if saved {
            Change::Done
        } else if over.is_none() && self.swu_deck(user, &deck.name).await?.is_none() {
            Change::Full
        } else {
            Change::Stale
        })
    }

    pub async fn delete_swu_deck(
        &self,
        user: u64,
        name: &str,
        version: &str,
    ) -> sqlx::Result<Change> {
        let deleted = sql::query(
            "DELETE FROM swu_decks WHERE user_id = $1 AND name_key = $2 AND version = $3",
        )
        .bind(signed(user))
        .bind(fold(name))
        .bind(version)
        .execute(&self.writer)
        .await?;
        Ok(if deleted.rows_affected() > 0 {
            Change::Done
        } else {
            Change::Stale
        })
    }

    pub async fn forget_swu_decks(&self, user: u64) -> sqlx::Result<()> {
        sql::query("DELETE FROM swu_decks WHERE user_id = $1")
            .bind(signed(user))
            .execute(&self.writer)
            .await
            .map(drop)
    }
}
