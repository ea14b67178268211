//! Deck links. Only the deck's id is taken from a link: the address fetched is always one of ours.

use std::time::Duration;

use reqwest::{StatusCode, Url};

use crate::bot::fetch::{FetchError, Limits};
use crate::bot::prelude::*;
use crate::games::swu::engine::list::LONGEST_LIST;

const LIMITS: Limits = Limits {
    bytes: LONGEST_LIST,
    time: Duration::from_secs(8),
};
const LONGEST_ID: usize = 64;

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
}

const SITES: [Site; 4] = [
    Site {
        host: "swudb.com",
        id: IdIn::Path("deck"),
        setting: "THEORYCRAB_SWUDB_URL",
        export: ("/api/getDeckJson/", ""),
    },
    Site {
        host: "swubase.com",
        id: IdIn::Path("decks"),
        setting: "THEORYCRAB_SWUBASE_URL",
        export: ("/api/deck/", "/json"),
    },
    Site {
        host: "sw-unlimited-db.com",
        id: IdIn::Path("decks"),
        setting: "THEORYCRAB_SW_UNLIMITED_DB_URL",
        export: ("/umbraco/api/deckapi/get?id=", ""),
    },
    Site {
        host: "swustats.net",
        id: IdIn::Query("gameName"),
        setting: "THEORYCRAB_SWUSTATS_URL",
        export: (
            "/TCGEngine/APIs/LoadDeck.php?deckID=",
            "&format=json&setId=true",
        ),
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

impl Site {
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
        (plain && (1..=LONGEST_ID).contains(&id.len())).then_some(id)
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
            sites = SITES.map(|site| site.host).join(", ")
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
        Err(FetchError::Status {
            status: StatusCode::NOT_FOUND,
            ..
        }) => "swu-link-missing",
        Err(FetchError::Status {
            status: StatusCode::FORBIDDEN | StatusCode::UNAUTHORIZED,
            ..
        }) => "swu-link-private",
        reply => {
            let cause =
                reply.map_or_else(|error| error.to_string(), |_| "it is not JSON".to_owned());
            tracing::warn!(site = site.host, "cannot fetch a deck: {cause}");
            "swu-link-failed"
        }
    };
    Err(refusal!(call, key, site = site.host))
}
