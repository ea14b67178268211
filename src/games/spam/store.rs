//! Rewriting the collections that the first release saved by card number.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::bot::database::{Store, signed, sql};
use crate::games::spam::engine::collection::Collection;

const HELD: &str = "/spam";
const HELD_BY_MEMBER: &str = "/holdings/spam";

/// When a change to a member was made, and whether it only took another back.
#[derive(Clone, Copy)]
pub struct Step {
    pub made_at: i64,
    pub is_undo: bool,
}

type EditRow = (i64, i64, i64, String, Option<String>, Option<String>);

impl Store {
    pub async fn guilds_with_spam_collections(&self) -> sqlx::Result<Vec<u64>> {
        let query = sql::query_scalar(
            r#"SELECT guild_id FROM roster_members WHERE holdings LIKE '%"spam"%'
               UNION SELECT guild_id FROM roster_edits WHERE old_member LIKE '%"spam"%' OR new_member LIKE '%"spam"%'"#,
        );
        let guilds: Vec<i64> = query.fetch_all(self.read()).await?;
        Ok(guilds.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Shows `rewrite` every state of each member's collection, oldest first, with what it noted of that member so far.
    /// A state comes with the step that made it, if it is the result of one. The history and the present change
    /// together, so that undo still finds them alike.
    pub async fn rewrite_spam_collections<Notes: Default>(
        &self,
        guild: u64,
        rewrite: impl Fn(&mut Notes, &mut Collection, Option<Step>),
    ) -> anyhow::Result<()> {
        let mut transaction = self.write_guild(guild).await?;
        let mut notes: BTreeMap<i64, Notes> = BTreeMap::new();
        let mut rewritten = |member: i64,
                             text: Option<String>,
                             place: &str,
                             step: Option<Step>|
         -> anyhow::Result<Option<String>> {
            let mut whole: Value = serde_json::from_str(text.as_deref().unwrap_or("null"))?;
            let held = whole.pointer_mut(place);
            let mut collection = held
                .as_deref()
                .cloned()
                .map(serde_json::from_value)
                .transpose()?
                .unwrap_or_default();
            rewrite(notes.entry(member).or_default(), &mut collection, step);
            let Some(held) = held else { return Ok(text) };
            *held = serde_json::to_value(collection)?;
            Ok(Some(whole.to_string()))
        };

        let query = sql::query_as(
            r#"SELECT edits.number, member_id, made_at, action, old_member, new_member
               FROM roster_edits AS edits JOIN roster_changes AS changes USING (guild_id, number)
               WHERE edits.guild_id = $1 AND (old_member LIKE '%"spam"%' OR new_member LIKE '%"spam"%')
               ORDER BY edits.number"#,
        );
        let edits: Vec<EditRow> = query
            .bind(signed(guild))
            .fetch_all(&mut *transaction)
            .await?;
        for (number, member, made_at, action, old, new) in edits {
            let action: Value = serde_json::from_str(&action)?;
            let step = Step {
                made_at,
                is_undo: action["kind"] == "undo" || action["kind"] == "redo",
            };
            let old = rewritten(member, old, HELD_BY_MEMBER, None)?;
            let new = rewritten(member, new, HELD_BY_MEMBER, Some(step))?;
            sql::query("UPDATE roster_edits SET old_member = $4, new_member = $5 WHERE guild_id = $1 AND number = $2 AND member_id = $3")
                .bind(signed(guild))
                .bind(number)
                .bind(member)
                .bind(old)
                .bind(new)
                .execute(&mut *transaction)
                .await?;
        }
        let query = sql::query_as(
            r#"SELECT id, holdings FROM roster_members WHERE guild_id = $1 AND holdings LIKE '%"spam"%'"#,
        );
        let members: Vec<(i64, String)> = query
            .bind(signed(guild))
            .fetch_all(&mut *transaction)
            .await?;
        for (member, holdings) in members {
            let holdings = rewritten(member, Some(holdings), HELD, None)?;
            sql::query("UPDATE roster_members SET holdings = $3 WHERE guild_id = $1 AND id = $2")
                .bind(signed(guild))
                .bind(member)
                .bind(holdings)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}
