//! The `custom_id` of a button, picker or form: all that is needed to answer it, even after a restart.
//!
//! It reads `owner|position|option to fill|` and then either the request itself, `page|command|name=value|…`, or,
//! where that would not fit, `#` and the key of a stored request. Messages outlive releases, so this form is fixed.

use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::app::Call;
use crate::error::{Error, refusal};
use crate::request::Request;
use crate::{clock, markup};

const LONGEST_ID: usize = 100;
const KEY_BYTES: usize = 18;
/// Shortens a user id. The owner only decides whether a press edits the message, never what it may do.
const OWNER_MODULUS: u64 = 4_294_967_291;

/// Issues the ids of one message.
pub struct Tickets<'a> {
    call: &'a Call,
    issued: usize,
    unsaved: Vec<(String, String)>,
}

/// A redeemed id.
pub struct Press {
    pub request: Request,
    pub by_owner: bool,
}

impl<'a> Tickets<'a> {
    pub fn new(call: &'a Call) -> Self {
        Self {
            call,
            issued: 0,
            unsaved: Vec::new(),
        }
    }

    pub fn issue(&mut self, request: &Request, fills: &str) -> String {
        let head = format!("{}|{}|{fills}|", owner(self.call), self.issued);
        self.issued += 1;
        let mut id = format!(
            "{head}{}|{}",
            request
                .page
                .map(|page| page.to_string())
                .unwrap_or_default(),
            request.command
        );
        let mut unambiguous = true;
        for (name, value) in request.typed_options() {
            unambiguous &= !value.contains(|letter: char| letter == '|' || letter.is_control());
            let _ = write!(id, "|{name}={value}");
        }
        if unambiguous && markup::length(&id) <= LONGEST_ID {
            return id;
        }
        let json = serde_json::to_string(request).unwrap_or_default();
        let digest = Sha256::digest(format!(
            "{:?} {} {json}",
            self.call.caller.guild, self.call.caller.user
        ));
        let key = BASE64_URL_SAFE_NO_PAD.encode(&digest[..KEY_BYTES]);
        let id = format!("{head}#{key}");
        self.unsaved.push((key, json));
        id
    }

    /// Stores the long requests. If that fails the answer is still worth sending: its buttons ask to run it again.
    pub async fn save(self) {
        let caller = &self.call.caller;
        if !self.unsaved.is_empty()
            && let Err(error) = self
                .call
                .store()
                .save_buttons(caller.guild, caller.user, &self.unsaved, clock::now())
                .await
        {
            tracing::error!("cannot store buttons: {error}");
        }
    }
}

/// The request behind an id, with the value picked, if it is a picker's.
pub async fn redeem(call: &Call, id: &str, picked: Option<&str>) -> Result<Press, Error> {
    let stale = || refusal!(call, "error-stale");
    let [issued_to, _, fills, rest] = id.splitn(4, '|').collect::<Vec<_>>()[..] else {
        return Err(stale());
    };
    let request = match rest.strip_prefix('#') {
        Some(key) => call
            .store()
            .button(key, call.caller.guild)
            .await?
            .and_then(|json| serde_json::from_str(&json).ok()),
        None => inline_request(rest),
    };
    let mut request: Request = request.ok_or_else(stale)?;
    if let Some(value) = picked {
        request.options.insert(fills.to_owned(), value.into());
    }
    Ok(Press {
        request,
        by_owner: issued_to == owner(call),
    })
}

fn inline_request(text: &str) -> Option<Request> {
    let mut parts = text.split('|');
    let page = parts.next()?.parse().ok();
    let command = parts.next()?.to_owned();
    let options = parts.map(|part| {
        part.split_once('=')
            .map(|(name, value)| (name.to_owned(), value.into()))
    });
    Some(Request {
        command,
        options: options.collect::<Option<_>>()?,
        page,
    })
}

fn owner(call: &Call) -> String {
    format!("{:x}", call.caller.user % OWNER_MODULUS)
}
