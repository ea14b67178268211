//! Users' requests to be linked to members, which wait for an officer.

use super::{Edit, MemberId};
use crate::bot::database::{Store, signed, sql};

/// A user's older claims give way to newer ones.
const MAX_CLAIMS_PER_USER: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: i64,
    pub member: MemberId,
    pub user: u64,
}

type Row = (i64, i64, i64);

const SELECT: &str =
    "SELECT id, member_id, user_id FROM roster_claims WHERE guild_id = $1 ORDER BY id";

fn decode(rows: Vec<Row>) -> Vec<Claim> {
    let claim = |(id, member, user): Row| Claim {
        id,
        member,
        user: user.cast_unsigned(),
    };
    rows.into_iter().map(claim).collect()
}

impl Store {
    /// Oldest first. Linking a member in any way ends the claims on them.
    pub async fn claims(&self, guild: u64) -> sqlx::Result<Vec<Claim>> {
        let query = sql::query_as(SELECT).bind(signed(guild));
        Ok(decode(query.fetch_all(self.read()).await?))
    }
}

impl Edit {
    pub async fn claims(&mut self) -> sqlx::Result<Vec<Claim>> {
        let query = sql::query_as(SELECT).bind(signed(self.guild));
        Ok(decode(query.fetch_all(&mut *self.transaction).await?))
    }

    /// Does nothing if the user has already claimed this member.
    pub async fn add_claim(&mut self, member: MemberId, user: u64, now: i64) -> sqlx::Result<()> {
        let claims = self.claims().await?;
        if (claims.iter()).any(|claim| claim.member == member && claim.user == user) {
            return Ok(());
        }
        let id = self.next_id();
        sql::query(
            "INSERT INTO roster_claims (guild_id, id, member_id, user_id, made_at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(signed(self.guild))
        .bind(id)
        .bind(member)
        .bind(signed(user))
        .bind(now)
        .queue(&mut self.transaction).await?;
        sql::query(
            "DELETE FROM roster_claims WHERE guild_id = $1 AND user_id = $2 AND id NOT IN (
                 SELECT id FROM roster_claims WHERE guild_id = $1 AND user_id = $2 ORDER BY id DESC LIMIT $3)",
        )
        .bind(signed(self.guild))
        .bind(signed(user))
        .bind(MAX_CLAIMS_PER_USER)
        .queue(&mut self.transaction).await
    }

    pub async fn remove_claim(&mut self, id: i64) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM roster_claims WHERE guild_id = $1 AND id = $2");
        let query = query.bind(signed(self.guild)).bind(id);
        query.queue(&mut self.transaction).await
    }

    pub(super) async fn end_settled_claims(&mut self) -> sqlx::Result<()> {
        let query = sql::query(
            "DELETE FROM roster_claims WHERE guild_id = $1 AND EXISTS (
                 SELECT 1 FROM roster_members
                 WHERE guild_id = $1 AND id = roster_claims.member_id AND user_id IS NOT NULL)",
        );
        let query = query.bind(signed(self.guild));
        query.queue(&mut self.transaction).await
    }

    pub(super) async fn erase_claims(&mut self, user: u64) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM roster_claims WHERE guild_id = $1 AND user_id = $2");
        let query = query.bind(signed(self.guild)).bind(signed(user));
        query.queue(&mut self.transaction).await
    }
}
