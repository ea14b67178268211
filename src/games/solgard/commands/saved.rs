//! What members have saved to the roster.

use crate::bot::prelude::*;
use crate::games::solgard::engine::{Buff, Creature, Player, Rules, Setup, same_name};
use crate::guild::roster::commands::access;
use crate::guild::roster::store::Member;
use crate::util::names::Index;

/// The key of this game among a member's holdings.
pub const GAME: &str = "solgard";
/// The game had 116 in 2022.
const MAX_CREATURES: usize = 160;

/// A member's saved game, empty for someone who has no entry or is outside a guild.
#[derive(Default)]
pub struct Saved {
    pub member: Option<Member>,
    pub player: Player,
    pub guild_buffs: Vec<Buff>,
}

impl Saved {
    /// The named member's, or else the caller's.
    pub async fn load(call: &Call, member: Option<&str>) -> Result<Self, Error> {
        if call.caller.guild.is_none() && member.is_none() {
            return Ok(Self::default());
        }
        Self::of(call, access::subject(call, member).await?).await
    }

    pub async fn update(
        call: &Call,
        member: Option<&str>,
        change: impl FnOnce(&mut Player) -> Result<(), Error> + Send,
    ) -> Result<Self, Error> {
        let (member, ()) = access::update_holding(call, member, GAME, change).await?;
        Self::of(call, Some(member)).await
    }

    async fn of(call: &Call, member: Option<Member>) -> Result<Self, Error> {
        let player = member.as_ref().map(player).transpose()?.unwrap_or_default();
        Ok(Self {
            member,
            player,
            guild_buffs: guild_buffs(call).await?,
        })
    }

    pub fn setup(&self, rules: &Rules) -> Setup {
        Setup::saved(rules, &self.player, &self.guild_buffs)
    }

    pub fn name(&self) -> Option<&str> {
        self.member.as_ref().map(|member| member.name.as_str())
    }

    /// The `member` option for a button, so that it means the same member whoever presses it.
    pub fn reference(&self) -> Option<String> {
        self.member.as_ref().map(access::reference)
    }
}

pub fn player(member: &Member) -> Result<Player, Error> {
    Ok(member.holding(GAME)?.unwrap_or_default())
}

pub async fn guild_buffs(call: &Call) -> Result<Vec<Buff>, Error> {
    Ok(call.store().solgard_buffs(call.guild()?).await?)
}

/// The members of the named roster, or of all the guild's.
pub async fn members(call: &Call, roster: Option<&str>) -> Result<Vec<Member>, Error> {
    match roster {
        Some(_) => access::members(call, &access::roster(call, roster).await?).await,
        None => access::everyone(call).await,
    }
}

pub fn creature<'a>(player: &'a Player, name: &str) -> Option<&'a Creature> {
    player
        .creatures
        .iter()
        .find(|creature| same_name(&creature.name, name))
}

/// As [`creature`], but forgiving a typo, and refusing a name that is not saved.
pub fn resolve<'a>(call: &Call, player: &'a Player, name: &str) -> Result<&'a Creature, Error> {
    if let Some(creature) = creature(player, name) {
        return Ok(creature);
    }
    let index = Index::new(
        player
            .creatures
            .iter()
            .map(|creature| &creature.name)
            .enumerate(),
    );
    let found = call.resolve(&index, name, "solgard-not-saved", None, |at| {
        player.creatures[at].name.clone()
    })?;
    Ok(&player.creatures[found[0]])
}

pub fn keep(
    call: &Call,
    rules: &Rules,
    player: &mut Player,
    creature: Creature,
) -> Result<(), Error> {
    player.keep(rules, creature);
    if player.creatures.len() > MAX_CREATURES {
        return Err(refusal!(
            call,
            "solgard-too-many-creatures",
            limit = MAX_CREATURES
        ));
    }
    Ok(())
}
