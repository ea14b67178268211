//! The `custom_id` of a button, picker or form: all that is needed to answer it, even after a restart.
//!
//! It reads `owner|position|option to fill|key|page|command|option|…`. The key is empty where the request fits.
//! Otherwise it names stored options, and the id holds only what differs from them, so that a message's buttons share
//! one row. An option is `name=value` or, shorter, a capital for its place in the command and then its value, with a
//! choice as its place too. Messages outlive releases, so this form is fixed, and so is the order of options and choices.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::RangeInclusive;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use tracing::Instrument;

use crate::bot::app::{Call, Kind, Spec};
use crate::bot::error::{Error, refusal};
use crate::bot::request::Request;
use crate::util::{clock, markup};

const MAX_ID_LENGTH: usize = 100;
/// Discord allows 25 options, and 25 choices.
const PLACES: RangeInclusive<char> = 'A'..='Z';
const KEY_BYTES: usize = 12;
/// Shortens a user id. The owner only decides whether a press edits the message, never what it may do.
const OWNER_MODULUS: u64 = 4_294_967_291;
/// A reply does not wait longer than this for a busy database.
const SAVE_PATIENCE: std::time::Duration = std::time::Duration::from_millis(500);

/// Values as typed, by option. An empty value leaves its option out.
type Typed = BTreeMap<String, String>;

/// Issues the ids of one message.
pub struct CustomIds<'a> {
    call: &'a Call,
    issued: usize,
    /// Keys with their options. The first is the empty key, which stands for no options.
    bases: Vec<(String, Typed)>,
}

/// A redeemed id.
pub struct Press {
    pub request: Request,
    pub by_owner: bool,
}

impl<'a> CustomIds<'a> {
    pub fn new(call: &'a Call) -> Self {
        Self {
            call,
            issued: 0,
            bases: vec![Default::default()],
        }
    }

    pub fn issue(&mut self, request: &Request, fills: &str) -> String {
        let (owner, position) = (owner(self.call), self.issued);
        self.issued += 1;
        let page = request
            .page
            .map(|page| page.to_string())
            .unwrap_or_default();
        let start = |key: &str| {
            let mut id = String::with_capacity(MAX_ID_LENGTH);
            let _ = write!(id, "{owner}|{position}|");
            id.extend([fills, "|", key, "|", &page, "|", &request.command]);
            id
        };
        let spec = self.call.app.catalog.get(&request.command);
        let mut ids = (self.bases.iter())
            .filter_map(|(key, base)| with_changes(start(key), spec, base, request));
        if let Some(id) = ids.find(|id| markup::length(id) <= MAX_ID_LENGTH) {
            return id;
        }
        let options: Typed = request
            .typed_options()
            .map(|(name, value)| (name.to_owned(), value.into_owned()))
            .collect();
        let caller = &self.call.caller;
        let digest = Sha256::digest(
            serde_json::to_vec(&(caller.guild, caller.user, &options)).unwrap_or_default(),
        );
        let key = BASE64_URL_SAFE_NO_PAD.encode(&digest[..KEY_BYTES]);
        self.bases.push((key.clone(), options));
        start(&key)
    }

    /// Stores the long requests. If that fails the answer is still worth sending: its buttons ask to run it again.
    pub async fn save(mut self) {
        let unsaved = self.bases.split_off(1);
        if unsaved.is_empty() {
            return;
        }
        let (store, guild, user) = (
            self.call.store().clone(),
            self.call.caller.guild,
            self.call.caller.user,
        );
        let save = async move {
            for (key, options) in unsaved {
                let options = serde_json::to_string(&options).unwrap_or_default();
                if let Err(error) = store
                    .save_button(&key, guild, user, &options, clock::now())
                    .await
                {
                    return tracing::error!("cannot store a button: {error}");
                }
            }
        };
        let _ = tokio::time::timeout(SAVE_PATIENCE, tokio::spawn(save.in_current_span())).await;
    }
}

/// The request behind an id, with the value picked, if it is a picker's.
pub async fn redeem(call: &Call, id: &str, picked: Option<&str>) -> Result<Press, Error> {
    let stale = || refusal!(call, "error-stale");
    let mut parts = id.split('|');
    let [issued_to, _, fills, key, page, command] = parts.next_array().ok_or_else(stale)?;
    let mut options = Typed::new();
    if !key.is_empty() {
        let stored = call.store().button(key, call.caller.guild).await?;
        options = serde_json::from_str(&stored.ok_or_else(stale)?)?;
    }
    let spec = call.app.catalog.get(command);
    let changes: Option<Vec<_>> = parts.map(|part| read_option(spec, part)).collect();
    let changes =
        (changes.ok_or_else(stale)?.into_iter()).chain(picked.map(|value| (fills, value)));
    options.extend(changes.map(|(name, value)| (name.to_owned(), value.to_owned())));
    let options = options.into_iter().filter(|(_, value)| !value.is_empty());
    let mut request = Request {
        command: command.to_owned(),
        options: options.map(|(name, value)| (name, value.into())).collect(),
        page: page.parse().ok(),
    };
    for read in (call.app.catalog.games.iter()).filter_map(|game| game.read_button) {
        read(&mut request);
    }
    Ok(Press {
        request,
        by_owner: issued_to == owner(call),
    })
}

/// Adds what turns `base` into the wanted options, unless a value cannot be written in an id.
fn with_changes(
    mut id: String,
    spec: Option<&Spec>,
    base: &Typed,
    wanted: &Request,
) -> Option<String> {
    for name in base
        .keys()
        .filter(|name| !wanted.options.contains_key(*name))
    {
        write_option(&mut id, spec, name, "");
    }
    for (name, value) in wanted.typed_options() {
        if base.get(name).is_none_or(|known| *known != value) {
            if value.contains(|letter: char| letter == '|' || letter.is_control()) {
                return None;
            }
            write_option(&mut id, spec, name, &value);
        }
    }
    Some(id)
}

fn write_option(id: &mut String, spec: Option<&Spec>, name: &str, value: &str) {
    let options = spec.iter().flat_map(|spec| &spec.options);
    let short = PLACES.zip(options).find(|(_, option)| option.name == name);
    id.push('|');
    match short.map(|(place, option)| (place, &option.kind)) {
        Some((place, Kind::Choice(choices))) => {
            match PLACES.zip(choices).find(|(_, choice)| *choice == value) {
                Some((chosen, _)) => id.extend([place, chosen]),
                None => id.extend([name, "=", value]),
            }
        }
        Some((place, _)) => {
            id.push(place);
            id.push_str(value);
        }
        None => id.extend([name, "=", value]),
    }
}

fn read_option<'a>(spec: Option<&'a Spec>, part: &'a str) -> Option<(&'a str, &'a str)> {
    let place = |text: &str| {
        PLACES
            .into_iter()
            .position(|letter| text.starts_with(letter))
    };
    let Some(at) = place(part) else {
        return part.split_once('=');
    };
    let (option, value) = (spec?.options.get(at)?, &part[1..]);
    match &option.kind {
        Kind::Choice(choices) => Some((&option.name, choices.get(place(value)?)?)),
        _ => Some((&option.name, value)),
    }
}

fn owner(call: &Call) -> String {
    format!("{:x}", call.caller.user % OWNER_MODULUS)
}
