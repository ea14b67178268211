//! `/me show`, `/me set` and `/me add`: a member's own heroes.

use itertools::Itertools;

use super::catalogue::Catalogue;
use super::update::{Typed, Update, form_reference, heroes_field, is_stale, stale_form, typed};
use crate::bot::prelude::*;
use crate::bot::sheets::same_name;
use crate::games::wos::input::complete::hero as complete_hero;
use crate::games::wos::member::{MAX_SKILL, MAX_STARS};
use crate::guild::roster::commands::access::reference;
use crate::guild::roster::commands::accounts::{choose, join, with_twins};
use crate::guild::roster::commands::describe::Describer;
use crate::guild::roster::commands::members::save_member;
use crate::guild::roster::commands::profile::{Context, profile};
use crate::guild::roster::commands::{access, complete, writing};
use crate::guild::roster::store::{Action, Edit, Member, MemberId};

command! { me_show(guild_only, ephemeral) => show, MeShow {
    account: Option<String> => complete::accounts,
    hero: Option<String> => complete_hero,
}}

command! { me_set(guild_only, ephemeral) => set, #[derive(Default)] MeSet {
    hero: Option<String> => complete_hero,
    #[min = 0] #[max = 5] skill: Option<u8>,
    #[min = 0] #[max = 5] stars: Option<u8>,
    #[max_length = 2000] heroes: Option<String>,
    name: Option<String>,
    id: Option<String>,
    account: Option<String> => complete::accounts,
    troops: Option<String>,
}}

command! { me_add(guild_only, ephemeral) => add, MeAdd {
    name: String,
    id: Option<String>,
}}

#[derive(serde::Serialize)]
struct NoAccounts {
    members: [(); 0],
}

impl MeSet {
    fn blank(account: Option<&Member>) -> Self {
        Self {
            account: account.map(reference),
            ..Self::default()
        }
    }
}

async fn show(call: &Call, options: MeShow) -> Result<Reply, Error> {
    let (catalogue, accounts) = (Catalogue::of(call)?, access::accounts(call).await?);
    let Some(account) = choose(call, &accounts, options.account.as_deref())? else {
        return Ok(Reply::new(t!(call, "me-none-title"))
            .text(t!(call, "me-none"))
            .button(Button::new(t!(call, "me-button-join"), &MeSet::blank(None)).primary())
            .data(call, || NoAccounts { members: [] }));
    };
    let focus = options
        .hero
        .map(|typed| catalogue.resolve(call, &typed))
        .transpose()?;
    let context = Context {
        accounts: Some(&accounts),
        ..Context::default()
    };
    let reply = profile(call, &Describer::load(call).await?, account, context);
    with_controls(call, reply, account, focus.as_deref()).await
}

/// Pickers that need no typing: a hero, then its skill level and its stars.
async fn with_controls(
    call: &Call,
    mut reply: Reply,
    account: &Member,
    focus: Option<&str>,
) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    if let Some(hero) = focus {
        let options = MeSet {
            hero: Some(hero.to_owned()),
            ..MeSet::blank(Some(account))
        };
        let prompt = |key: &str| t!(call, key, hero = catalogue.name(hero));
        let level =
            |key: &str, level: u8| Suggestion::new(t!(call, key, level = level), level.to_string());
        let skills = (1..=MAX_SKILL)
            .rev()
            .map(|skill| level("me-choice-skill", skill));
        let skills = skills.chain([Suggestion::new(t!(call, "me-choice-not-owned"), "0")]);
        let stars = (0..=MAX_STARS)
            .rev()
            .map(|stars| level("me-choice-stars", stars));
        reply = reply
            .select(Select::new(
                prompt("me-pick-skill"),
                &options,
                "skill",
                skills,
            ))
            .select(Select::new(
                prompt("me-pick-stars"),
                &options,
                "stars",
                stars,
            ));
    }
    let released = |generation: u8| {
        crate::games::wos::settings::generation(call).is_none_or(|newest| generation <= newest)
    };
    let heroes = catalogue
        .joiners()
        .filter(|hero| released(hero.generation))
        .take(MAX_CHOICES);
    let heroes = heroes
        .map(|hero| Suggestion::new(catalogue.name(&hero.id), &hero.id))
        .collect_vec();
    let page = MeShow {
        account: Some(reference(account)),
        hero: None,
    };
    reply = reply.select(Select::new(t!(call, "me-pick-hero"), &page, "hero", heroes));

    let accounts = access::accounts(call).await?;
    if accounts.len() > 1 {
        let rosters = call.store().rosters(call.guild()?).await?;
        let choice =
            |member: &Member| Suggestion::new(complete::label(member, &rosters), reference(member));
        let choices = accounts.iter().take(MAX_CHOICES).map(choice);
        reply = reply.select(Select::new(
            t!(call, "me-pick-account"),
            &page,
            "account",
            choices,
        ));
    }
    Ok(reply.button(Button::new(
        t!(call, "me-button-edit"),
        &MeSet::blank(Some(account)),
    )))
}

async fn set(call: &Call, options: MeSet) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let typed = typed!(options);
    if typed.is_empty() {
        let accounts = access::accounts(call).await?;
        return Ok(form(
            call,
            &catalogue,
            choose(call, &accounts, options.account.as_deref())?,
        ));
    }
    let update = typed.read(call, &catalogue)?;
    let mut edit = writing::begin(call).await?;
    let accounts = edit.load_accounts(call.caller.user).await?;
    // A `name` that is one of their accounts picks it, and any other renames.
    let is_own = |name: &&str| {
        accounts
            .iter()
            .any(|account| same_name(&account.name, name))
    };
    let named = options
        .account
        .as_deref()
        .or(update.naming.name.as_deref().filter(is_own));
    let (id, action) = match choose(call, &accounts, named)? {
        Some(account) if named.is_some_and(|named| is_stale(named, account)) => {
            drop(edit);
            let again = Button::new(t!(call, "roster-button-form"), &MeSet::blank(Some(account)));
            return stale_form(call, account, typed.heroes, again).await;
        }
        Some(account) => (account.id, Action::Set),
        None => (join(call, &mut edit, &update.naming).await?, Action::Add),
    };
    save(call, edit, id, &update, action).await
}

fn form(call: &Call, catalogue: &Catalogue, account: Option<&Member>) -> Reply {
    let mut fields = vec![heroes_field(catalogue, account)];
    if account.is_none() {
        let name =
            Field::new("name", t!(call, "me-form-name")).value(Some(call.caller.name.clone()));
        fields.splice(
            ..0,
            [name, Field::new("id", t!(call, "me-form-id")).optional()],
        );
    }
    let title = account.map_or_else(
        || t!(call, "me-button-join"),
        |account| account.name.clone(),
    );
    let options = MeSet {
        account: account.map(form_reference),
        ..MeSet::blank(None)
    };
    Reply::form(Form::new(title, &options, fields))
}

async fn add(call: &Call, options: MeAdd) -> Result<Reply, Error> {
    let typed = Typed {
        name: Some(&options.name),
        id: options.id.as_deref(),
        ..Typed::default()
    };
    let update = typed.read(call, &Catalogue::of(call)?)?;
    let mut edit = writing::begin(call).await?;
    let id = join(call, &mut edit, &update.naming).await?;
    save(call, edit, id, &update, Action::Add).await
}

/// Applies the update to the account, and to the caller's entries for the same player on other rosters.
async fn save(
    call: &Call,
    mut edit: Edit,
    id: MemberId,
    update: &Update,
    action: Action,
) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    for member in with_twins(call, &mut edit, id, &update.naming).await? {
        update.apply(call, &catalogue, member)?;
    }
    let (reply, account, _) = save_member(call, edit, id, action).await?;
    with_controls(call, reply, &account, update.focus.as_deref()).await
}
