//! `/me forget`.

use super::describe::some_of;
use crate::bot::prelude::*;

const MAX_LIST_LENGTH: usize = 600;

command! { me_forget(ephemeral) => forget, MeForget {
    confirm: Option<bool>,
    everywhere: Option<bool>,
}}

#[derive(serde::Serialize)]
struct Forgotten {
    erased: bool,
    accounts: usize,
    other_guilds: usize,
}

async fn forget(call: &Call, options: MeForget) -> Result<Reply, Error> {
    let (store, user) = (call.store(), call.caller.user);
    // Outside a guild it can only mean all of them, those the user has left included.
    let everywhere = options.everywhere == Some(true) || call.caller.guild.is_none();
    let guilds = store.guilds_knowing(user).await?.into_iter();
    let (chosen, others): (Vec<u64>, Vec<u64>) =
        guilds.partition(|&guild| everywhere || call.caller.guild == Some(guild));
    let button = |key: &str, everywhere: bool| {
        Button::new(
            t!(call, key),
            &MeForget {
                confirm: Some(true),
                everywhere: Some(everywhere),
            },
        )
        .danger()
    };

    let erased = options.confirm == Some(true);
    let mut accounts = Vec::new();
    for &guild in &chosen {
        accounts.extend(
            store
                .accounts(guild, user)
                .await?
                .into_iter()
                .map(|account| account.name),
        );
    }
    let count = accounts.len();
    let reply = if erased {
        for &guild in &chosen {
            store.forget_member(guild, user).await?;
            store.forget_signups(guild, user).await?;
        }
        store.forget_user_settings(user).await?;
        let only_here = call.caller.guild.filter(|_| !everywhere);
        for forget in call
            .app
            .catalog
            .games
            .iter()
            .filter_map(|game| game.forget_user)
        {
            forget(store, user, only_here).await?;
        }
        Reply::new(t!(call, "me-forgotten-title")).text(t!(call, "me-forgotten", count = count))
    } else {
        let list = (count > 0).then(|| some_of(call.lang, accounts, MAX_LIST_LENGTH));
        Reply::new(t!(
            call,
            if everywhere {
                "me-forget-title-everywhere"
            } else {
                "me-forget-title"
            }
        ))
        .text(list.map_or_else(
            || t!(call, "me-forget-no-accounts"),
            |list| t!(call, "me-forget-accounts", list = list),
        ))
        .text(t!(call, "me-forget-warning"))
        .button(button("me-button-forget", everywhere))
    };
    let elsewhere = !others.is_empty();
    Ok(reply
        .lines(elsewhere.then(|| t!(call, "me-forget-elsewhere", count = others.len())))
        .buttons(elsewhere.then(|| button("me-button-forget-everywhere", true)))
        .data(call, || Forgotten {
            erased,
            accounts: count,
            other_guilds: others.len(),
        }))
}
