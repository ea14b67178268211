//! `/battle armies`: the guild's saved armies.

use serde::Serialize;

use super::army::BattleArmy;
use crate::bot::prelude::*;
use crate::games::wos::format;
use crate::games::wos::store::armies::ListedArmy;

const ARMIES_A_PAGE: usize = 20;

command! { battle_armies(guild_only) => list, BattleArmies {} }

#[derive(Serialize)]
struct Listed<'a> {
    armies: &'a [ListedArmy],
}

async fn list(call: &Call, _: BattleArmies) -> Result<Reply, Error> {
    let armies = call.store().armies(call.guild()?).await?;
    let reply = Reply::new(t!(call, "battle-armies-title"))
        .data(call, || format::json(&Listed { armies: &armies }));
    if armies.is_empty() {
        return Ok(reply.text(t!(call, "battle-armies-none")));
    }
    let columns =
        ["battle-armies-saved", "battle-armies-name"].map(|header| Column::left(t!(call, header)));
    let choices = armies.iter().take(MAX_CHOICES);
    let picker = Select::new(
        t!(call, "battle-armies-pick"),
        &BattleArmy::named(""),
        "name",
        choices.map(|army| Suggestion::of(&army.name)),
    );
    let rows = armies.into_iter().map(|army| [army.saved_on, army.name]);
    Ok(reply
        .table(Table::new(columns).rows(rows).paged(ARMIES_A_PAGE))
        .select(picker))
}
