//! `/me`: a member's own entries.

use itertools::Itertools;

use super::complete::LIMIT;
use super::describe::{members_json, merged};
use super::heroes::Catalogue;
use super::lookup::{matching, reference};
use super::members::{RosterLink, save_member};
use super::profile::profile;
use super::show::roster_name;
use super::update::{Typed, Update, heroes_field};
use super::{access, complete, members, writing};
use crate::bot::prelude::*;
use crate::bot::sheets::same_name;
use crate::games::wos;
use crate::games::wos::sheet::{MAX_SKILL, MAX_STARS};
use crate::guild::roster::store::{Action, Edit, Member, MemberId};

/// How many accounts someone may make for themselves. Officers can link more.
const MAX_ACCOUNTS: usize = 10;

command! { me_show(guild_only, ephemeral) => show, MeShow {
    account: Option<String> => complete::accounts,
    hero: Option<String> => wos::input::complete::hero,
}}

command! { me_set(guild_only, ephemeral) => set, MeSet {
    hero: Option<String> => wos::input::complete::hero,
    #[min = 0] #[max = 5] skill: Option<u8>,
    #[min = 0] #[max = 5] stars: Option<u8>,
    #[max_length = 2000] heroes: Option<String>,
    name: Option<String>,
    id: Option<String>,
    account: Option<String> => complete::accounts,
}}

command! { me_add(guild_only, ephemeral) => add, MeAdd {
    name: String,
    id: Option<String>,
}}

command! { me_link(guild_only) => link, MeLink {
    member: String => complete::members,
}}

impl MeSet {
    fn blank(account: Option<&Member>) -> Self {
        Self {
            hero: None,
            skill: None,
            stars: None,
            heroes: None,
            name: None,
            id: None,
            account: account.map(reference),
        }
    }
}

/// The account that was named, or else the first.
fn choose<'a>(
    call: &Call,
    accounts: &'a [Member],
    typed: Option<&str>,
) -> Result<Option<&'a Member>, Error> {
    let Some(typed) = typed else {
        return Ok(accounts.first());
    };
    match matching(accounts, typed)[..] {
        [] => Err(refusal!(call, "me-unknown-account", typed = quote(typed))),
        [first, ref others @ ..] if others.iter().all(|other| other.is_same_player(first)) => {
            Ok(Some(first))
        }
        _ => access::pick(call, accounts, typed).map(Some),
    }
}

async fn show(call: &Call, options: MeShow) -> Result<Reply, Error> {
    let (catalogue, accounts) = (Catalogue::of(call)?, access::accounts(call).await?);
    let Some(account) = choose(call, &accounts, options.account.as_deref())? else {
        return Ok(Reply::new(t!(call, "me-none-title"))
            .text(t!(call, "me-none"))
            .button(Button::new(t!(call, "me-button-join"), &MeSet::blank(None)).primary())
            .data(call, || json!({ "members": [] })));
    };
    let focus = options
        .hero
        .map(|typed| catalogue.resolve(call, &typed))
        .transpose()?;
    let mut reply = profile(
        call,
        &catalogue,
        account,
        &roster_name(call, account).await?,
        None,
    );
    reply.data = merged(reply.data, json!({ "members": members_json(&accounts) }));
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
        .take(LIMIT);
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
        let choices = accounts.iter().take(LIMIT).map(choice);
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
    let typed = Typed {
        hero: options.hero.as_deref(),
        stars: options.stars,
        skill: options.skill,
        heroes: options.heroes.as_deref(),
        name: options.name.as_deref(),
        id: options.id.as_deref(),
    };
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
        .or(update.name.as_deref().filter(is_own));
    let (id, action) = match choose(call, &accounts, named)? {
        Some(account) => (account.id, Action::Set),
        None => (join(call, &mut edit, &update).await?, Action::Add),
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
    Reply::form(Form::new(title, &MeSet::blank(account), fields))
}

async fn add(call: &Call, options: MeAdd) -> Result<Reply, Error> {
    let typed = Typed {
        name: Some(&options.name),
        id: options.id.as_deref(),
        ..Typed::default()
    };
    let update = typed.read(call, &Catalogue::of(call)?)?;
    let mut edit = writing::begin(call).await?;
    if edit.load_accounts(call.caller.user).await?.len() >= MAX_ACCOUNTS {
        return Err(refusal!(call, "me-too-many-accounts", limit = MAX_ACCOUNTS));
    }
    let id = join(call, &mut edit, &update).await?;
    save(call, edit, id, &update, Action::Add).await
}

async fn join(call: &Call, edit: &mut Edit, update: &Update) -> Result<MemberId, Error> {
    let name = update.name.as_ref().unwrap_or(&call.caller.name);
    let game_id = update.game_id.as_ref().and_then(Option::as_deref);
    Ok(writing::join(call, edit, name, game_id).await?.id)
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
    let account = edit
        .members
        .get(&id)
        .cloned()
        .ok_or_else(|| refusal!(call, "roster-member-gone"))?;
    if let Some(name) = update
        .name
        .as_ref()
        .filter(|name| !same_name(name, &account.name))
        && edit
            .members_of(account.roster)
            .any(|other| other.user != account.user && same_name(&other.name, name))
    {
        return Err(refusal!(call, "roster-own-name-taken", name = name));
    }
    let is_twin = |other: &Member| {
        other.roster != account.roster
            && other.user == account.user
            && other.is_same_player(&account)
    };
    for member in edit
        .members
        .values_mut()
        .filter(|member| member.id == id || is_twin(member))
    {
        update.apply(call, &catalogue, member);
    }
    let (reply, account, _) = save_member(call, edit, id, action).await?;
    with_controls(call, reply, &account, update.focus.as_deref()).await
}

/// Anyone could claim any entry and then erase it, so a link takes an officer's press.
async fn link(call: &Call, options: MeLink) -> Result<Reply, Error> {
    let member = access::member(call, None, &options.member).await?;
    match member.user {
        Some(user) if user == call.caller.user => {
            return Err(refusal!(call, "me-already-yours", name = &member.name));
        }
        Some(_) => return Err(refusal!(call, "me-linked-to-another", name = &member.name)),
        None => {}
    }
    let approval = RosterLink {
        member: reference(&member),
        user: Some(UserId::new(call.caller.user)),
        roster: None,
    };
    if call.is_officer() {
        return members::link(call, approval).await;
    }
    let (user, roster) = (
        markup::user_mention(call.caller.user),
        roster_name(call, &member).await?,
    );
    Ok(Reply::new(t!(call, "me-link-title"))
        .text(t!(
            call,
            "me-link-request",
            user = user,
            name = &member.name,
            roster = roster
        ))
        .button(Button::new(t!(call, "me-button-approve"), &approval).primary())
        .data(call, || json!({ "name": member.name, "user": null })))
}
