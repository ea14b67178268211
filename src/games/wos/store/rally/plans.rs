//! A roster's plan: who sends which hero to which rally, and who is absent.

use std::collections::BTreeSet;

use super::{SavedRally, from_word, rallies_of, word};
use crate::bot::database::{Store, Transaction, signed, sql};
use crate::games::wos::engine::Profile;
use crate::guild::roster::store::{MemberId, RosterId};

#[derive(Clone, Debug)]
pub struct SavedPlan {
    pub made_at: i64,
    pub marches: u8,
    pub profile: Profile,
    /// One of its rallies has been saved differently since.
    pub stale: bool,
    pub rallies: Vec<PlannedRally>,
    pub absent: BTreeSet<MemberId>,
}

#[derive(Clone, Debug)]
pub struct PlannedRally {
    pub rally: SavedRally,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub member: MemberId,
    pub hero: String,
    pub reserve: bool,
}

/// Holds the write lock, so that no change to the plan falls between reading and saving it.
pub struct PlanEdit {
    transaction: Transaction,
    guild: u64,
    roster: RosterId,
    pub current: Option<SavedPlan>,
}

impl Store {
    pub async fn plan(&self, guild: u64, roster: RosterId) -> sqlx::Result<Option<SavedPlan>> {
        let mut snapshot = self.snapshot().await?;
        let plan = load(&mut snapshot, guild, roster).await?;
        snapshot.commit().await.map(|()| plan)
    }

    pub async fn edit_plan(&self, guild: u64, roster: RosterId) -> sqlx::Result<PlanEdit> {
        let mut transaction = self.write_guild(guild).await?;
        let current = load(&mut transaction, guild, roster).await?;
        Ok(PlanEdit {
            transaction,
            guild,
            roster,
            current,
        })
    }
}

impl PlanEdit {
    /// Skips a roster or a rally that was erased while the plan was worked out.
    pub async fn save(mut self, plan: &SavedPlan) -> sqlx::Result<()> {
        let (guild, roster) = (signed(self.guild), self.roster);
        let query = |sql: &'static str| sql::query(sql).bind(guild).bind(roster);
        let database = &mut *self.transaction;
        query("DELETE FROM rally_plans WHERE guild_id = $1 AND roster_id = $2")
            .execute(&mut *database)
            .await?;
        let head = query(
            "INSERT INTO rally_plans (guild_id, roster_id, made_at, marches, model, stale)
             SELECT guild_id, id, $3, $4, $5, $6 FROM rosters WHERE guild_id = $1 AND id = $2",
        );
        let head = head
            .bind(plan.made_at)
            .bind(plan.marches)
            .bind(word(plan.profile))
            .bind(plan.stale);
        if head.execute(&mut *database).await?.rows_affected() == 0 {
            return Ok(());
        }

        for (position, PlannedRally { rally, seats }) in (0_i64..).zip(&plan.rallies) {
            let insert = query(
                "INSERT INTO rally_plan_rallies (guild_id, roster_id, rally_id, position)
                 SELECT guild_id, $2, id, $4 FROM rallies WHERE guild_id = $1 AND id = $3",
            );
            if insert
                .bind(rally.id)
                .bind(position)
                .execute(&mut *database)
                .await?
                .rows_affected()
                == 0
            {
                continue;
            }
            for (position, seat) in (0_i64..).zip(seats) {
                let insert = query(
                    "INSERT INTO rally_seats (guild_id, roster_id, rally_id, position, member_id, hero, reserve)
                     VALUES ($1, $2, $3, $4, $5, $6, $7)",
                );
                let insert = insert
                    .bind(rally.id)
                    .bind(position)
                    .bind(seat.member)
                    .bind(&seat.hero)
                    .bind(seat.reserve);
                insert.execute(&mut *database).await?;
            }
        }
        for &member in &plan.absent {
            let insert = query(
                "INSERT INTO rally_absences (guild_id, roster_id, member_id) VALUES ($1, $2, $3)",
            );
            insert.bind(member).execute(&mut *database).await?;
        }
        self.transaction.commit().await
    }
}

async fn load(
    database: &mut sql::Connection,
    guild: u64,
    roster: RosterId,
) -> sqlx::Result<Option<SavedPlan>> {
    let head = sql::query_as(
        "SELECT made_at, marches, model, stale FROM rally_plans WHERE guild_id = $1 AND roster_id = $2",
    );
    let head: Option<(i64, u8, String, bool)> = head
        .bind(signed(guild))
        .bind(roster)
        .fetch_optional(&mut *database)
        .await?;
    let Some((made_at, marches, model, stale)) = head else {
        return Ok(None);
    };

    let ids = sql::query_scalar(
        "SELECT rally_id FROM rally_plan_rallies WHERE guild_id = $1 AND roster_id = $2 ORDER BY position",
    );
    let ids: Vec<i64> = ids
        .bind(signed(guild))
        .bind(roster)
        .fetch_all(&mut *database)
        .await?;
    let seats = sql::query_as(
        "SELECT rally_id, member_id, hero, reserve FROM rally_seats
         WHERE guild_id = $1 AND roster_id = $2 ORDER BY rally_id, position",
    );
    let seats: Vec<(i64, MemberId, String, bool)> = seats
        .bind(signed(guild))
        .bind(roster)
        .fetch_all(&mut *database)
        .await?;
    let absent = sql::query_scalar(
        "SELECT member_id FROM rally_absences WHERE guild_id = $1 AND roster_id = $2",
    );
    let absent: Vec<MemberId> = absent
        .bind(signed(guild))
        .bind(roster)
        .fetch_all(&mut *database)
        .await?;
    let saved = rallies_of(&mut *database, guild).await?;

    let planned = |id: i64| {
        let seats = seats.iter().filter(|(rally, ..)| *rally == id).cloned();
        let seats = seats
            .map(|(_, member, hero, reserve)| Seat {
                member,
                hero,
                reserve,
            })
            .collect();
        Some(PlannedRally {
            rally: saved.iter().find(|rally| rally.id == id)?.clone(),
            seats,
        })
    };
    let rallies: Vec<_> = ids.into_iter().filter_map(planned).collect();
    let plan = SavedPlan {
        made_at,
        marches,
        profile: from_word(&model)?,
        stale,
        rallies,
        absent: absent.into_iter().collect(),
    };
    Ok(Some(plan).filter(|plan| !plan.rallies.is_empty()))
}
