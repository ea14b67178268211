//! A warning left for whichever officer next runs a command.
//!
//! It is kept among the guild's settings, which every command reads anyway.

use itertools::Itertools;

use super::Call;
use crate::bot::database::Store;
use crate::bot::i18n::t;

const SETTING: &str = "officer_notice";

impl Store {
    /// Replaces the notice by the wording `key`, which gets `$names` and `$count`. With no names there is none.
    pub async fn set_notice(&self, guild: u64, key: &str, names: &[String]) -> sqlx::Result<()> {
        let notice = (!names.is_empty()).then(|| format!("{key}\n{}", names.iter().join("\n")));
        self.set_game_setting(guild, SETTING, notice).await
    }
}

impl Call {
    pub(super) async fn take_notice(&self) -> Option<String> {
        let is_for_caller = self.settings.games.contains_key(SETTING)
            && self.caller.channel.is_some()
            && self.is_officer();
        let guild = self.caller.guild.filter(|_| is_for_caller)?;
        // Read again, as this very command may have settled the matter.
        let settings = self.store().settings(Some(guild), self.caller.user).await;
        let notice = settings.ok()?.games.remove(SETTING)?;
        self.store().set_notice(guild, "", &[]).await.ok()?;
        let (key, names) = notice.split_once('\n')?;
        let (count, names) = (names.lines().count(), self.lang.list(names.lines()));
        Some(t!(self, key, names = names, count = count))
    }
}
