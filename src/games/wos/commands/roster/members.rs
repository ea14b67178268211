//! `/roster add` and `/roster set`.

use super::catalogue::Catalogue;
use super::update::{Typed, form_reference, heroes_field, is_stale, stale_form, typed};
use crate::bot::prelude::*;
use crate::games::wos::input::complete::hero as complete_hero;
use crate::guild::roster::commands::members::save_with_undo;
use crate::guild::roster::commands::{access, complete, writing};
use crate::guild::roster::store::Action;

command! { roster_add(required_permissions = "MANAGE_GUILD") => add, RosterAdd {
    name: String,
    id: Option<String>,
    user: Option<UserId>,
    #[max_length = 2000] heroes: Option<String>,
    roster: Option<String> => complete::rosters,
    troops: Option<String>,
}}

command! { roster_set(required_permissions = "MANAGE_GUILD") => set, #[derive(Default)] RosterSet {
    member: String => complete::members,
    hero: Option<String> => complete_hero,
    #[min = 0] #[max = 5] skill: Option<u8>,
    #[min = 0] #[max = 5] stars: Option<u8>,
    #[max_length = 2000] heroes: Option<String>,
    name: Option<String>,
    id: Option<String>,
    roster: Option<String> => complete::rosters,
    troops: Option<String>,
}}

impl RosterSet {
    /// With nothing to set, which opens the form.
    fn blank(member: String) -> Self {
        Self {
            member,
            ..Self::default()
        }
    }
}

async fn add(call: &Call, options: RosterAdd) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let typed = Typed {
        name: Some(&options.name),
        id: options.id.as_deref(),
        heroes: options.heroes.as_deref(),
        troops: options.troops.as_deref(),
        ..Typed::default()
    };
    let update = typed.read(call, &catalogue)?;
    let mut edit = writing::begin(call).await?;
    let roster = writing::named_roster(call, &mut edit, options.roster.as_deref()).await?;
    let member = edit.add_member(roster.id, String::new());
    member.user = options.user.map(UserId::get);
    update.apply(call, &catalogue, member)?;
    let id = member.id;
    save_with_undo(call, edit, id, Action::Add).await
}

async fn set(call: &Call, options: RosterSet) -> Result<Reply, Error> {
    let catalogue = Catalogue::of(call)?;
    let found = access::member_in(call, options.roster.as_deref(), &options.member).await?;
    let typed = typed!(options);
    if typed.is_empty() {
        let fields = [heroes_field(&catalogue, Some(&found))];
        return Ok(Reply::form(Form::new(
            &found.name,
            &RosterSet::blank(form_reference(&found)),
            fields,
        )));
    }
    let update = typed.read(call, &catalogue)?;
    let mut edit = writing::begin(call).await?;
    let member = writing::permitted(call, &mut edit, &found).await?;
    if is_stale(&options.member, member) {
        drop(edit);
        let again = Button::new(
            t!(call, "roster-button-form"),
            &RosterSet::blank(access::reference(&found)),
        );
        return stale_form(call, &found, typed.heroes, again).await;
    }
    update.apply(call, &catalogue, member)?;
    save_with_undo(call, edit, found.id, Action::Set).await
}
