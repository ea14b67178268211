//! Deck links. Only the deck's id is taken from a link: the address fetched is always one of ours.

use std::time::Duration;

use reqwest::{StatusCode, Url};

use crate::bot::fetch::{FetchError, Limits};
use crate::bot::prelude::*;
use crate::games::swu::engine::list::MAX_BYTES;

const LIMITS: Limits = Limits {
    bytes: MAX_BYTES,
    time: Duration::from_secs(8),
};
const MAX_ID: usize = 64;

enum IdIn {
    /// The segment after this one.
    Path(&'static str),
    Query(&'static str),
}

struct Site {
    host: &'static str,
    id: IdIn,
    /// The environment variable that replaces `https://` and the host.
    setting: &'static str,
    /// What goes before the id, and after it.
    export: (&'static str, &'static str),
    /// A status that means something of its own at this site, and the wording for it.
    quirk: Option<(StatusCode, &'static str)>,
}

const SITES: [Site; 4] = [
    Site {
        host: "swudb.com",
        id: IdIn::Path("deck"),
        setting: "THEORYCRAB_SWUDB_URL",
        export: ("/api/getDeckJson/", ""),
        quirk: None,
    },
    Site {
        host: "swubase.com",
        id: IdIn::Path("decks"),
        setting: "THEORYCRAB_SWUBASE_URL",
        export: ("/api/deck/", "/json"),
        quirk: Some((StatusCode::NOT_FOUND, "swu-link-missing-or-private")),
    },
    Site {
        host: "sw-unlimited-db.com",
        id: IdIn::Path("decks"),
        setting: "THEORYCRAB_SW_UNLIMITED_DB_URL",
        export: ("/umbraco/api/deckapi/get?id=", ""),
        quirk: None,
    },
    Site {
        host: "swustats.net",
        id: IdIn::Query("gameName"),
        setting: "THEORYCRAB_SWUSTATS_URL",
        export: (
            "/TCGEngine/APIs/LoadDeck.php?deckID=",
            "&format=json&setId=true",
        ),
        quirk: Some((
            StatusCode::INTERNAL_SERVER_ERROR,
            "swu-link-missing-or-down",
        )),
    },
];

/// Whether pasted text is an address rather than a list.
pub fn is_link(text: &str) -> bool {
    let one_word = !text.contains(char::is_whitespace) && !text.starts_with('{');
    one_word
        && text
            .split_once('/')
            .is_some_and(|(start, _)| start.contains(['.', ':']))
}

/// The first word of a message that links to a site whose decks can be fetched.
pub fn find_in(message: &str) -> Option<&str> {
    let mut words = message.split(|letter: char| letter.is_whitespace() || "()<>".contains(letter));
    let link =
        words.find(|word| is_link(word) && SITES.iter().any(|site| word.contains(site.host)));
    link.map(|link| link.trim_end_matches(['.', ',', '!', '?']))
}

impl Site {
    /// The wording for a status that is no failure of the site's.
    fn meaning(&self, status: StatusCode) -> Option<&'static str> {
        match (status, self.quirk) {
            (_, Some((own, key))) if own == status => Some(key),
            (StatusCode::NOT_FOUND, _) => Some("swu-link-missing"),
            (StatusCode::FORBIDDEN | StatusCode::UNAUTHORIZED, _) => Some("swu-link-private"),
            _ => None,
        }
    }

    fn deck_id(&self, url: &Url) -> Option<String> {
        let id = match self.id {
            IdIn::Path(before) => {
                let mut segments = url
                    .path_segments()?
                    .skip_while(|&segment| segment != before)
                    .skip(1);
                segments.find(|&segment| segment != "view")?.to_owned()
            }
            IdIn::Query(name) => url
                .query_pairs()
                .find(|(key, _)| key == name)?
                .1
                .into_owned(),
        };
        let plain = id
            .bytes()
            .all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_');
        (plain && (1..=MAX_ID).contains(&id.len())).then_some(id)
    }
}

/// The deck's JSON export.
pub async fn fetch(call: &Call, link: &str) -> Result<Vec<u8>, Error> {
    // Discord users put a link in angle brackets to hide its preview.
    let link = link.trim_matches(['<', '>']);
    let url = Url::parse(&if link.contains("://") {
        link.to_owned()
    } else {
        format!("https://{link}")
    })
    .ok();
    let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
    let host = url
        .as_ref()
        .and_then(Url::host_str)
        .unwrap_or_default()
        .trim_start_matches("www.");
    if host == "melee.gg" {
        return Err(refusal!(call, "swu-link-melee"));
    }
    let Some((site, url)) = SITES
        .iter()
        .find(|site| site.host == host)
        .zip(url.as_ref())
    else {
        return Err(refusal!(
            call,
            "swu-link-unknown",
            sites = call.lang.list(SITES.map(|site| site.host))
        ));
    };
    let id = site
        .deck_id(url)
        .ok_or_else(|| refusal!(call, "swu-link-no-id", site = site.host))?;
    let (usual, (before, after)) = (format!("https://{}", site.host), site.export);
    let address = format!(
        "{}{before}{id}{after}",
        call.app.fetcher.base(site.setting, &usual)
    );
    let key = match call.app.fetcher.get(&address, LIMITS).await {
        Ok(export) if export.trim_ascii_start().starts_with(b"{") => return Ok(export),
        Err(FetchError::Status { status, .. }) if site.meaning(status).is_some() => {
            site.meaning(status).unwrap_or_default()
        }
        reply => {
            let cause =
                reply.map_or_else(|error| error.to_string(), |_| "it is not JSON".to_owned());
            tracing::warn!(site = site.host, "cannot fetch a deck: {cause}");
            "swu-link-failed"
        }
    };
    Err(refusal!(call, key, site = site.host))
}
