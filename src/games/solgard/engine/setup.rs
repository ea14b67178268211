//! A team, with the buffs in force on it.

use super::{Buff, Buffs, Embla, Fighter, Player, Rules, Team, TeamError};

pub struct Setup {
    pub embla: Embla,
    pub guild_buffs: Vec<Buff>,
    /// The member's own, or those typed.
    pub other_buffs: Vec<Buff>,
    pub lineup: Vec<Fighter>,
}

impl Setup {
    pub fn saved(rules: &Rules, player: &Player, guild_buffs: &[Buff]) -> Self {
        Self {
            embla: player.embla,
            guild_buffs: guild_buffs.to_vec(),
            other_buffs: player.buffs.clone(),
            lineup: player.fielded(rules),
        }
    }

    pub fn buffs(&self) -> Buffs {
        Buffs::new(&self.guild_buffs).with(&self.other_buffs)
    }

    pub fn all_buffs(&self) -> Vec<Buff> {
        [&self.guild_buffs[..], &self.other_buffs].concat()
    }

    /// Typed buffs are all those in force, so the guild's must not be saved a second time as the member's own.
    pub fn buffs_beyond(&self, guild_buffs: &[Buff]) -> Vec<Buff> {
        let mut own = self.all_buffs();
        for buff in guild_buffs {
            if let Some(at) = own.iter().position(|own| own == buff) {
                own.remove(at);
            }
        }
        own
    }

    pub fn score(&self, rules: &Rules) -> Result<Team, TeamError> {
        Team::score(rules, self.embla, &self.buffs(), &self.lineup)
    }
}
