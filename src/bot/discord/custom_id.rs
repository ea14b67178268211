//! The `custom_id` of a button, picker or form: all that is needed to answer it, even after a restart.
//!
//! It reads `owner|position|option to fill|key|page|command|name=value|…`. The key is empty where the request fits.
//! Otherwise it names stored options, and the id holds only what differs from them, so that a message's buttons share
//! one row. Messages outlive releases, so this form is fixed.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use tracing::Instrument;

use crate::bot::app::Call;
use crate::bot::error::{Error, refusal};
use crate::bot::request::Request;
use crate::util::{clock, markup};

const MAX_ID_LENGTH: usize = 100;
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
        let options: Typed = request
            .typed_options()
            .map(|(name, value)| (name.to_owned(), value))
            .collect();
        let page = request
            .page
            .map(|page| page.to_string())
            .unwrap_or_default();
        let (owner, position) = (owner(self.call), self.issued);
        self.issued += 1;
        let id = |key: &str, changes: &str| {
            format!(
                "{owner}|{position}|{fills}|{key}|{page}|{}{changes}",
                request.command
            )
        };
        let mut ids = self
            .bases
            .iter()
            .filter_map(|(key, base)| Some(id(key, &changes(base, &options)?)));
        if let Some(id) = ids.find(|id| markup::length(id) <= MAX_ID_LENGTH) {
            return id;
        }
        let caller = &self.call.caller;
        let digest = Sha256::digest(
            serde_json::to_vec(&(caller.guild, caller.user, &options)).unwrap_or_default(),
        );
        let key = BASE64_URL_SAFE_NO_PAD.encode(&digest[..KEY_BYTES]);
        self.bases.push((key.clone(), options));
        id(&key, "")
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
    let changes = parts
        .filter_map(|part| part.split_once('='))
        .chain(picked.map(|value| (fills, value)));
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

/// What turns `base` into `wanted`, unless a value cannot be written in an id.
fn changes(base: &Typed, wanted: &Typed) -> Option<String> {
    let dropped = base
        .keys()
        .filter(|name| !wanted.contains_key(*name))
        .map(|name| Some(format!("|{name}=")));
    let changed = wanted
        .iter()
        .filter(|&(name, value)| base.get(name) != Some(value))
        .map(|(name, value)| {
            (!value.contains(|letter: char| letter == '|' || letter.is_control()))
                .then(|| format!("|{name}={value}"))
        });
    dropped.chain(changed).collect()
}

fn owner(call: &Call) -> String {
    format!("{:x}", call.caller.user % OWNER_MODULUS)
}
