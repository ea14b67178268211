//! The choices of a guild and of a user.

use std::collections::{BTreeMap, HashMap};

use super::{Store, signed, sql};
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

impl Store {
    /// Without any user's own language.
    pub(super) async fn guild_settings(&self, guild: u64) -> sqlx::Result<Settings> {
        let query =
            sql::query_as("SELECT language, officer_role, game_settings FROM guilds WHERE id = $1");
        let row: Option<(Option<String>, Option<i64>, String)> = query
            .bind(signed(guild))
            .fetch_optional(self.read())
            .await?;
        let Some((language, officer_role, games)) = row else {
            return Ok(Settings::default());
        };
        Ok(Settings {
            own_language: None,
            language: language.as_deref().and_then(Lang::from_locale),
            officer_role: officer_role.map(i64::cast_unsigned),
            games: game_settings(&games)?,
        })
    }

    /// The languages chosen by the users from one id to another.
    pub(super) async fn own_languages(
        &self,
        first: u64,
        last: u64,
    ) -> sqlx::Result<HashMap<u64, Lang>> {
        let query = sql::query_as(
            "SELECT user_id, language FROM user_languages WHERE user_id BETWEEN $1 AND $2",
        );
        let query = query.bind(signed(first)).bind(signed(last));
        let rows: Vec<(i64, String)> = query.fetch_all(self.read()).await?;
        let chosen =
            |(user, code): (i64, String)| Some((user.cast_unsigned(), Lang::from_locale(&code)?));
        Ok(rows.into_iter().filter_map(chosen).collect())
    }

    pub async fn set_own_language(&self, user: u64, language: Option<Lang>) -> sqlx::Result<()> {
        let query = match language {
            Some(language) => sql::query(
                "INSERT INTO user_languages (user_id, language) VALUES ($1, $2)
                 ON CONFLICT (user_id) DO UPDATE SET language = excluded.language",
            )
            .bind(signed(user))
            .bind(language.code()),
            None => sql::query("DELETE FROM user_languages WHERE user_id = $1").bind(signed(user)),
        };
        let mut transaction = self.write().await?;
        query.execute(&mut *transaction).await?;
        self.commit_settings(transaction).await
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
        let stored: String = sql::query_scalar("SELECT game_settings FROM guilds WHERE id = $1")
            .bind(signed(guild))
            .fetch_one(&mut *transaction)
            .await?;
        let mut settings = game_settings(&stored)?;
        settings.remove(name);
        settings.extend(value.map(|value| (name.to_owned(), value)));
        sql::query("UPDATE guilds SET game_settings = $2 WHERE id = $1")
            .bind(signed(guild))
            .bind(serde_json::Value::from_iter(settings).to_string())
            .execute(&mut *transaction)
            .await?;
        self.commit_settings(transaction).await
    }

    /// Erases what is kept of a user outside any roster: their language and their buttons.
    pub async fn forget_user_settings(&self, user: u64) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        for statement in [
            "DELETE FROM user_languages WHERE user_id = $1",
            "DELETE FROM buttons WHERE user_id = $1",
        ] {
            sql::query(statement)
                .bind(signed(user))
                .execute(&mut *transaction)
                .await?;
        }
        self.commit_settings(transaction).await
    }

    async fn set(
        &self,
        guild: u64,
        update: &'static str,
        value: impl sql::Bind,
    ) -> sqlx::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        sql::query(update)
            .bind(signed(guild))
            .bind(value)
            .execute(&mut *transaction)
            .await?;
        self.commit_settings(transaction).await
    }
}

fn game_settings(stored: &str) -> sqlx::Result<BTreeMap<String, String>> {
    serde_json::from_str(stored).map_err(|error| sqlx::Error::Decode(error.into()))
}
