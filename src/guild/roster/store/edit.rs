//! Every write to a roster: load under the write lock, change in memory, check, and save the difference.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::history::MemberEdit;
use super::member::Stored;
use super::{
    Action, Conflict, MAX_HOLDINGS_KIB, Member, MemberId, Roster, RosterId, accounts_of,
    all_rosters, history, member_of, members_of, to_json,
};
use crate::bot::database::{Store, Transaction, signed, sql};
use crate::guild::events::store::redraw_guild;

/// As in the migration that made `roster_floors`.
const FLOOR_SLOTS: i64 = 1_000_003;

/// An open transaction on one guild's rosters. Dropping it changes nothing.
pub struct Edit {
    pub(super) transaction: Transaction,
    pub(super) guild: u64,
    /// Members' changes never push officers' changes out of the history.
    pub by_officer: bool,
    last_id: i64,
    pub(super) last_change: i64,
    /// Deleted ones too.
    pub rosters: Vec<Roster>,
    /// The members loaded so far.
    pub members: BTreeMap<MemberId, Member>,
    pub(super) loaded: BTreeSet<RosterId>,
    saved_rosters: Vec<Roster>,
    pub(super) saved_members: BTreeMap<MemberId, Member>,
}

impl Store {
    pub async fn edit_rosters(&self, guild: u64) -> sqlx::Result<Edit> {
        let mut transaction = self.write_guild(guild).await?;
        let counters = sql::query_as(
            "SELECT last_id, last_change, CAST(0 AS BIGINT) AS preference FROM roster_counters WHERE guild_id = $1
             UNION ALL SELECT last_id, last_change, 1 FROM roster_floors WHERE slot = $2
             ORDER BY preference LIMIT 1",
        );
        let counters: Option<(i64, i64, i64)> = counters
            .bind(signed(guild))
            .bind(signed(guild) % FLOOR_SLOTS)
            .fetch_optional(&mut *transaction)
            .await?;
        let (last_id, last_change, _) = counters.unwrap_or_default();
        let rosters = all_rosters(&mut *transaction, guild).await?;
        Ok(Edit {
            transaction,
            guild,
            by_officer: true,
            last_id,
            last_change,
            saved_rosters: rosters.clone(),
            rosters,
            members: BTreeMap::new(),
            loaded: BTreeSet::new(),
            saved_members: BTreeMap::new(),
        })
    }
}

impl Edit {
    /// Brings a roster's members into [`Self::members`].
    pub async fn load(&mut self, roster: RosterId) -> sqlx::Result<()> {
        if self.loaded.insert(roster) {
            let members = members_of(&mut *self.transaction, self.guild, roster).await?;
            self.keep(members);
        }
        Ok(())
    }

    /// One member, without the rest of their roster.
    pub async fn member(&mut self, id: MemberId) -> sqlx::Result<Option<&mut Member>> {
        if !self.members.contains_key(&id) {
            let member = member_of(&mut *self.transaction, self.guild, id).await?;
            self.keep(member);
        }
        Ok(self.members.get_mut(&id))
    }

    /// A member who is already loaded may have been changed since, and is left so.
    fn keep(&mut self, members: impl IntoIterator<Item = Member>) {
        for member in members {
            if let Entry::Vacant(saved) = self.saved_members.entry(member.id) {
                self.members.insert(member.id, saved.insert(member).clone());
            }
        }
    }

    /// Loads a user's accounts, and returns them, oldest first.
    pub async fn load_accounts(&mut self, user: u64) -> sqlx::Result<Vec<Member>> {
        let accounts = accounts_of(&mut *self.transaction, self.guild, user).await?;
        self.keep(accounts.clone());
        Ok(accounts)
    }

    pub fn live_rosters(&self) -> impl Iterator<Item = &Roster> {
        self.rosters.iter().filter(|roster| !roster.deleted)
    }

    /// Replaces the roster of the same id.
    pub fn put_roster(&mut self, roster: Roster) {
        if let Some(saved) = self.roster_mut(roster.id) {
            *saved = roster;
        }
    }

    pub(super) fn roster_mut(&mut self, id: RosterId) -> Option<&mut Roster> {
        self.rosters.iter_mut().find(|roster| roster.id == id)
    }

    pub fn members_of(&self, roster: RosterId) -> impl Iterator<Item = &Member> + Clone {
        self.members
            .values()
            .filter(move |member| member.roster == roster)
    }

    pub(super) fn next_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn create_roster(&mut self, name: String) -> Roster {
        let id = self.next_id();
        let roster = Roster {
            id,
            name,
            position: id,
            deleted: false,
            revision: 0,
        };
        self.loaded.insert(id);
        self.rosters.push(roster.clone());
        roster
    }

    /// The default roster, made under `name` if the guild has none. The history leaves that out.
    pub async fn default_roster(&mut self, name: String) -> sqlx::Result<Roster> {
        if let Some(roster) = self.live_rosters().next() {
            return Ok(roster.clone());
        }
        let roster = self.create_roster(name);
        self.save_roster(&roster).await?;
        self.saved_rosters.push(roster.clone());
        Ok(roster)
    }

    pub fn add_member(&mut self, roster: RosterId, name: String) -> &mut Member {
        let id = self.next_id();
        self.members.entry(id).or_insert(Member {
            id,
            roster,
            name,
            ..Member::default()
        })
    }

    /// What has been done to the members so far.
    pub fn member_edits(&self) -> Vec<MemberEdit> {
        let ids: BTreeSet<_> = self
            .saved_members
            .keys()
            .chain(self.members.keys())
            .collect();
        (ids.into_iter())
            .map(|id| (self.saved_members.get(id), self.members.get(id)))
            .filter(|(old, new)| old != new)
            .map(|(old, new)| MemberEdit {
                old: old.cloned(),
                new: new.cloned(),
            })
            .collect()
    }

    /// Each changed roster before and after. A new one was, in effect, deleted before.
    pub(super) fn roster_edits(&self) -> Vec<(Roster, Roster)> {
        let edit = |new: &Roster| {
            let old = self
                .saved_rosters
                .iter()
                .find(|old| old.id == new.id)
                .cloned();
            (
                old.unwrap_or_else(|| Roster {
                    deleted: true,
                    ..new.clone()
                }),
                new.clone(),
            )
        };
        self.rosters
            .iter()
            .map(edit)
            .filter(|(old, new)| old != new)
            .collect()
    }

    /// Checks and saves everything as one change, and returns its number, or `None` if nothing differs.
    pub async fn commit(
        mut self,
        user: u64,
        action: Action,
        now: i64,
    ) -> sqlx::Result<Result<Option<i64>, Conflict>> {
        let others = self.others().await?;
        if let Err(conflict) = self.check_beside(&others) {
            return Ok(Err(conflict));
        }
        let (rosters, members) = (self.roster_edits(), self.member_edits());
        let placed = members
            .iter()
            .flat_map(|edit| [&edit.new, &edit.old])
            .flatten();
        let touched: Vec<RosterId> = (rosters.iter().map(|(_, new)| new.id))
            .chain(placed.map(|member| member.roster))
            .collect();
        let Some(&subject) = touched.first() else {
            return self.finish().await.map(|()| Ok(None));
        };
        self.last_change += 1;
        for roster in self
            .rosters
            .clone()
            .into_iter()
            .filter(|roster| touched.contains(&roster.id))
        {
            self.save_roster(&Roster {
                revision: self.last_change,
                ..roster
            })
            .await?;
        }
        for edit in &members {
            match &edit.new {
                Some(member) => {
                    let stored = Stored::from(member.clone());
                    let holdings = to_json(&stored.holdings)?;
                    if holdings.len() > MAX_HOLDINGS_KIB << 10 {
                        return Ok(Err(Conflict::HoldingsTooLarge { name: stored.name }));
                    }
                    self.save_member(&stored, holdings).await?;
                }
                None => self.delete_member(edit.member().id).await?,
            }
        }
        self.end_settled_claims().await?;
        let number = self.last_change;
        let change = history::Change {
            number,
            made_at: now,
            user: Some(user),
            action,
            roster: subject,
            rosters,
            members: members.len(),
            undone: false,
        };
        self.record(&change, &members).await?;
        self.finish().await.map(|()| Ok(Some(number)))
    }

    /// Commits what has been written so far, leaving out any edit made in memory.
    pub async fn finish(mut self) -> sqlx::Result<()> {
        sql::query(
            "INSERT INTO roster_counters (guild_id, last_id, last_change) VALUES ($1, $2, $3)
             ON CONFLICT (guild_id) DO UPDATE SET last_id = excluded.last_id, last_change = excluded.last_change",
        )
        .bind(signed(self.guild))
        .bind(self.last_id)
        .bind(self.last_change)
        .queue(&mut self.transaction).await?;
        sql::query(
            "INSERT INTO roster_floors (slot, last_id, last_change) VALUES ($1, $2, $3)
             ON CONFLICT (slot) DO UPDATE SET
                 last_id = CASE WHEN roster_floors.last_id > $2 THEN roster_floors.last_id ELSE $2 END,
                 last_change = CASE WHEN roster_floors.last_change > $3 THEN roster_floors.last_change ELSE $3 END",
        )
        .bind(signed(self.guild) % FLOOR_SLOTS)
        .bind(self.last_id)
        .bind(self.last_change)
        .queue(&mut self.transaction)
        .await?;
        // Sign-ups and orders show members' names and links.
        redraw_guild(&mut self.transaction, self.guild).await?;
        self.transaction.commit().await
    }

    pub(super) async fn save_roster(&mut self, roster: &Roster) -> sqlx::Result<()> {
        sql::query(
            "INSERT INTO rosters (guild_id, id, name, position, deleted, revision) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (guild_id, id) DO UPDATE SET name = excluded.name, position = excluded.position,
                 deleted = excluded.deleted, revision = excluded.revision",
        )
        .bind(signed(self.guild))
        .bind(roster.id)
        .bind(&roster.name)
        .bind(roster.position)
        .bind(roster.deleted)
        .bind(roster.revision)
        .queue(&mut self.transaction).await
    }

    async fn save_member(&mut self, member: &Stored, holdings: String) -> sqlx::Result<()> {
        sql::query(
            "INSERT INTO roster_members (guild_id, id, roster_id, name, game_id, user_id, heroes, holdings)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (guild_id, id) DO UPDATE SET roster_id = excluded.roster_id, name = excluded.name,
                 game_id = excluded.game_id, user_id = excluded.user_id, heroes = excluded.heroes,
                 holdings = excluded.holdings",
        )
        .bind(signed(self.guild))
        .bind(member.id)
        .bind(member.roster)
        .bind(&member.name)
        .bind(&member.game_id)
        .bind(member.user.map(signed))
        .bind(member.apart.text())
        .bind(holdings)
        .queue(&mut self.transaction).await
    }

    pub(super) async fn delete_member(&mut self, id: MemberId) -> sqlx::Result<()> {
        let query = sql::query("DELETE FROM roster_members WHERE guild_id = $1 AND id = $2");
        query
            .bind(signed(self.guild))
            .bind(id)
            .queue(&mut self.transaction)
            .await
    }
}
