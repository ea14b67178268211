//! How any command reaches a guild's rosters, with the rights checked and the errors worded.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lookup::{matching, pick_roster};
use super::writing;
use crate::bot::prelude::*;
use crate::bot::sheets::members::Person;
use crate::bot::sheets::same_name;
use crate::guild::roster::store::{Action, Edit, Matcher, Member, MemberId, Roster, RosterId};

pub use super::lookup::{
    fingerprint, pick, pick_all, reference, roster_reference, version, versioned,
};

/// Work on more members than this is done on another thread.
const MAX_INLINE_MEMBERS: usize = 200;

/// The named roster, or the default, which is made on first use.
pub async fn roster(call: &Call, name: Option<&str>) -> Result<Roster, Error> {
    if let Some(roster) = existing_roster(call, name).await? {
        return Ok(roster);
    }
    let mut edit = writing::begin(call).await?;
    let roster = writing::named_roster(call, &mut edit, None).await?;
    edit.finish().await?;
    Ok(roster)
}

/// The named roster, or the default if there is one yet.
pub async fn existing_roster(call: &Call, name: Option<&str>) -> Result<Option<Roster>, Error> {
    let rosters = call.store().rosters(call.guild()?).await?;
    match name {
        Some(name) => Ok(Some(pick_roster(call, &rosters, name)?.clone())),
        None => Ok(rosters.into_iter().next()),
    }
}

/// In the order they were added.
pub async fn members(call: &Call, roster: &Roster) -> Result<Vec<Member>, Error> {
    Ok(call.store().members(call.guild()?, roster.id).await?)
}

/// The members of all the guild's rosters.
pub async fn everyone(call: &Call) -> Result<Vec<Member>, Error> {
    Ok(call.store().guild_members(call.guild()?).await?)
}

/// The members linked to the caller, oldest first.
pub async fn accounts(call: &Call) -> Result<Vec<Member>, Error> {
    Ok(call
        .store()
        .accounts(call.guild()?, call.caller.user)
        .await?)
}

/// A member of `roster`, or of any roster. A player who is on several is taken from the default one.
pub async fn member(call: &Call, roster: Option<&Roster>, typed: &str) -> Result<Member, Error> {
    let guild = call.guild()?;
    let mut directory = call.store().directory(guild).await?;
    let mut scope = roster.map(|roster| roster.id);
    let candidates = matching(&directory, typed);
    if scope.is_none()
        && candidates.len() > 1
        && candidates
            .iter()
            .all(|other| other.is_same_player(candidates[0]))
    {
        let default = existing_roster(call, None).await?.map(|roster| roster.id);
        scope = default.filter(|&id| candidates.iter().any(|member| member.roster == id));
    }
    directory.retain(|member| scope.is_none_or(|id| member.roster == id));
    let found = call
        .store()
        .member(guild, pick(call, &directory, typed)?.id)
        .await?;
    found.ok_or_else(|| refusal!(call, "roster-member-gone"))
}

/// As [`member`], with the roster as it was typed.
pub async fn member_in(call: &Call, roster: Option<&str>, typed: &str) -> Result<Member, Error> {
    let roster = match roster {
        Some(_) => existing_roster(call, roster).await?,
        None => None,
    };
    member(call, roster.as_ref(), typed).await
}

/// The named member, the caller's own accounts coming first; with no name, the caller's first account.
pub async fn subject(call: &Call, typed: Option<&str>) -> Result<Option<Member>, Error> {
    let own = accounts(call).await?;
    let Some(typed) = typed else {
        return Ok(own.into_iter().next());
    };
    match matching(&own, typed)[..] {
        [first, ref others @ ..]
            if same_name(&first.name, typed)
                && others.iter().all(|other| other.is_same_player(first)) =>
        {
            Ok(Some(first.clone()))
        }
        _ => member(call, None, typed).await.map(Some),
    }
}

/// Changes what a member holds in a game. With no name it is the caller's first account, made if need be.
pub async fn update_holding<T, R>(
    call: &Call,
    typed: Option<&str>,
    game: &str,
    change: impl FnOnce(&mut T) -> Result<R, Error>,
) -> Result<(Member, R), Error>
where
    T: Default + Serialize + DeserializeOwned,
{
    let named = match typed {
        Some(_) => subject(call, typed).await?,
        None => None,
    };
    let mut edit = writing::begin(call).await?;
    let member = match named {
        Some(member) => writing::permitted(call, &mut edit, &member).await?,
        None => writing::own_account(call, &mut edit).await?,
    };
    let mut held: T = member.holding(game)?.unwrap_or_default();
    let outcome = change(&mut held)?;
    member.set_holding(game, &held)?;
    let member = member.clone();
    writing::commit(
        call,
        edit,
        Action::Holdings {
            game: game.to_owned(),
        },
    )
    .await?;
    Ok((member, outcome))
}

/// Runs a job over this many members, off the threads that answer if they are many.
pub async fn over_members<T: Send + 'static>(
    call: &Call,
    count: usize,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    match count {
        ..=MAX_INLINE_MEMBERS => Ok(job()),
        _ => call.compute(job).await,
    }
}

/// The member of a loaded roster that each of a sheet's people means, added if there is none. A new name on a known
/// game ID is a rename.
pub fn find_or_add(
    lang: Lang,
    edit: &mut Edit,
    roster: RosterId,
    people: &[Person],
) -> Result<Vec<MemberId>, Error> {
    let rows = (people.iter()).map(|person| (person.name.as_str(), person.id.as_deref()));
    let found = Matcher::new(edit.members_of(roster)).pair(rows);
    let found = found.map_err(|twin| refusal!(lang, "roster-ambiguous-row", name = &twin.name))?;
    let place = |(person, id): (&Person, Option<MemberId>)| {
        let member = match id.and_then(|id| edit.members.get_mut(&id)) {
            Some(member) => member,
            None => edit.add_member(roster, person.name.clone()),
        };
        if person.id.is_some() {
            member.name.clone_from(&person.name);
            member.game_id.clone_from(&person.id);
        }
        member.id
    };
    Ok(people.iter().zip(found).map(place).collect())
}

/// Changes what a sheet's people hold in a game, as one step of the history. For officers only.
///
/// `change` gets each one's place among `people`, and runs off the threads that answer.
pub async fn update_roster<R: Send + 'static>(
    call: &Call,
    roster: Option<&str>,
    game: &str,
    people: Vec<Person>,
    change: impl Fn(usize, &mut Member) -> Result<R, Error> + Send + 'static,
) -> Result<Vec<R>, Error> {
    call.require_officer()?;
    let mut edit = writing::begin(call).await?;
    let (roster, lang) = (
        writing::roster(call, &mut edit, roster).await?.id,
        call.lang,
    );
    let (edit, outcomes) = writing::off_thread(edit, move |edit| {
        let ids = find_or_add(lang, edit, roster, &people)?;
        edit.check()
            .map_err(|conflict| writing::refuse(lang, conflict))?;
        (ids.iter().enumerate())
            .filter_map(|(at, id)| Some(change(at, edit.members.get_mut(id)?)))
            .collect::<Result<Vec<R>, Error>>()
    })
    .await?;
    let game = game.to_owned();
    writing::commit(call, edit, Action::Holdings { game }).await?;
    Ok(outcomes)
}
