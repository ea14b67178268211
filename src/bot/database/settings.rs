//! The choices of a guild and of a user.

use std::collections::BTreeMap;

use super::{Store, signed};
use crate::bot::i18n::Lang;

/// What applies to one user in one guild. `None` leaves the default.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub own_language: Option<Lang>,
    pub language: Option<Lang>,
    pub officer_role: Option<u64>,
    /// By names that each game chooses.
    pub games: BTreeMap<String, String>,
}

type Row = (Option<String>, Option<String>, Option<i64>, Option<String>);

impl Store {
    /// Every interaction makes this query, so it keeps a connection rather than pay for the pool's check on each return.
    pub async fn settings(&self, guild: Option<u64>, user: u64) -> sqlx::Result<Settings> {
        let mut kept = self.settings_reader.lock().await;
        let mut reader = match kept.take() {
            Some(reader) => reader,
            None => self.readers.acquire().await?.detach(),
        };
        // With a parameter in a LEFT JOIN's condition, SQLite would plan the query anew for each value.
        let query = sqlx::query_as(
            "SELECT own.language, guilds.language, officer_role, game_settings
             FROM (SELECT $1 AS guild_id, $2 AS user_id) AS asked
             LEFT JOIN guilds ON guilds.id = asked.guild_id
             LEFT JOIN user_languages AS own ON own.user_id = asked.user_id",
        );
        let query = query.bind(guild.map(signed)).bind(signed(user));
        let (own_language, language, officer_role, games): Row =
            query.fetch_one(&mut reader).await?;
        *kept = Some(reader);
        Ok(Settings {
            own_language: own_language.as_deref().and_then(Lang::from_locale),
            language: language.as_deref().and_then(Lang::from_locale),
            officer_role: officer_role.map(i64::cast_unsigned),
            games: game_settings(games.as_deref().unwrap_or("{}"))?,
        })
    }

    pub async fn set_own_language(&self, user: u64, language: Option<Lang>) -> sqlx::Result<()> {
        let query = match language {
            Some(language) => sqlx::query(
                "INSERT INTO user_languages (user_id, language) VALUES ($1, $2)
                 ON CONFLICT (user_id) DO UPDATE SET language = excluded.language",
            )
            .bind(signed(user))
            .bind(language.code()),
            None => sqlx::query("DELETE FROM user_languages WHERE user_id = $1").bind(signed(user)),
        };
        query.execute(&self.writer).await.map(drop)
    }

    pub async fn set_language(&self, guild: u64, language: Option<Lang>) -> sqlx::Result<()> {
        self.set(
            guild,
            "UPDATE guilds SET language = $2 WHERE id = $1",
            language.map(Lang::code),
        )
        .await
    }

    pub async fn set_officer_role(&self, guild: u64, role: Option<u64>) -> sqlx::Result<()> {
        self.set(
            guild,
            "UPDATE guilds SET officer_role = $2 WHERE id = $1",
            role.map(signed),
        )
        .await
    }

    pub async fn set_game_setting(
        &self,
        guild: u64,
        name: &str,
        value: Option<String>,
    ) -> sqlx::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        let stored: String = sqlx::query_scalar("SELECT game_settings FROM guilds WHERE id = $1")
            .bind(signed(guild))
            .fetch_one(&mut *transaction)
            .await?;
        let mut settings = game_settings(&stored)?;
        settings.remove(name);
        settings.extend(value.map(|value| (name.to_owned(), value)));
        sqlx::query("UPDATE guilds SET game_settings = $2 WHERE id = $1")
            .bind(signed(guild))
            .bind(serde_json::Value::from_iter(settings).to_string())
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    /// Erases what is kept of a user outside any roster: their language and their buttons.
    pub async fn forget_user_settings(&self, user: u64) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        for statement in [
            "DELETE FROM user_languages WHERE user_id = $1",
            "DELETE FROM buttons WHERE user_id = $1",
        ] {
            sqlx::query(statement)
                .bind(signed(user))
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await
    }

    async fn set<T>(&self, guild: u64, update: &'static str, value: T) -> sqlx::Result<()>
    where
        T: for<'q> sqlx::Encode<'q, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>,
    {
        let mut transaction = self.write_guild(guild).await?;
        sqlx::query(update)
            .bind(signed(guild))
            .bind(value)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }
}

fn game_settings(stored: &str) -> sqlx::Result<BTreeMap<String, String>> {
    serde_json::from_str(stored).map_err(|error| sqlx::Error::Decode(error.into()))
}
