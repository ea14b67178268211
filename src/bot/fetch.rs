//! Downloads, limited in time and size.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::HeaderMap;
use reqwest::{Client, StatusCode, header, redirect};

const USER_AGENT: &str = concat!("theorycrab/", env!("CARGO_PKG_VERSION"), " (Discord bot)");
const MAX_REDIRECTS: usize = 3;
/// A publisher that asks for a longer pause is left alone until the next sync.
const MAX_PAUSE: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("the server answered {status}")]
    Status {
        status: StatusCode,
        retry_after: Option<Duration>,
    },
    #[error("the reply is larger than {0} bytes")]
    TooLarge(usize),
    #[error(transparent)]
    Network(#[from] reqwest::Error),
}

impl FetchError {
    /// Whether the server refused because it has been asked too often. GitHub says so with a 403 and a pause.
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::Status {
                status: StatusCode::TOO_MANY_REQUESTS,
                ..
            } | Self::Status {
                status: StatusCode::FORBIDDEN,
                retry_after: Some(_)
            }
        )
    }

    fn may_pass(&self) -> bool {
        match self {
            Self::Status { status, .. } => self.is_limit() || status.is_server_error(),
            Self::TooLarge(_) => false,
            Self::Network(error) => !error.is_builder() && !error.is_redirect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: usize,
    pub time: Duration,
}

/// Where a game's data comes from.
#[derive(Clone, Copy)]
pub struct Publisher {
    /// The variable that replaces its address.
    pub setting: &'static str,
    pub usual: &'static str,
    /// A path that it always serves.
    pub probe: &'static str,
}

pub struct Fetcher {
    settings: HashMap<String, String>,
    /// Built on first use, as loading root certificates would slow every `ask`.
    client: LazyLock<Client>,
}

impl Fetcher {
    /// `settings` are the environment variables that may replace a base address.
    pub fn new(settings: HashMap<String, String>) -> Self {
        Self {
            settings,
            client: LazyLock::new(client),
        }
    }

    /// The base address in the named setting, or else the usual one, without a final slash.
    pub fn base<'a>(&'a self, setting: &str, usual: &'a str) -> &'a str {
        self.setting(setting).unwrap_or(usual).trim_end_matches('/')
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(|value| value.trim())
    }

    /// One attempt, for a user who is waiting.
    pub async fn get(&self, url: &str, limits: Limits) -> Result<Vec<u8>, FetchError> {
        self.attempt(url, limits, None).await
    }

    async fn attempt(
        &self,
        url: &str,
        limits: Limits,
        token: Option<&str>,
    ) -> Result<Vec<u8>, FetchError> {
        let mut request = self.client.get(url).timeout(limits.time);
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        let mut response = request.send().await?;
        if !response.status().is_success() {
            return Err(FetchError::Status {
                status: response.status(),
                retry_after: pause_asked(response.headers()),
            });
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if body.len() + chunk.len() > limits.bytes {
                return Err(FetchError::TooLarge(limits.bytes));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }

    /// Up to three attempts, pausing as long as the server asks.
    pub async fn get_patiently(&self, url: &str, limits: Limits) -> Result<Vec<u8>, FetchError> {
        self.get_with_token(url, limits, None).await
    }

    /// As [`Self::get_patiently`]. The token goes only to the address's own origin, as no redirect may leave it.
    pub async fn get_with_token(
        &self,
        url: &str,
        limits: Limits,
        token: Option<&str>,
    ) -> Result<Vec<u8>, FetchError> {
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(300))
            .with_max_times(2);
        (|| self.attempt(url, limits, token))
            .retry(pauses)
            .when(FetchError::may_pass)
            .adjust(|error, planned| match error {
                FetchError::Status {
                    retry_after: Some(asked),
                    ..
                } => planned
                    .and(Some(*asked))
                    .filter(|pause| *pause <= MAX_PAUSE),
                _ => planned,
            })
            .await
    }
}

/// From `Retry-After`, in seconds or as a date, or else from the time at which GitHub's spent allowance returns.
fn pause_asked(headers: &HeaderMap) -> Option<Duration> {
    let text = |name: &str| headers.get(name)?.to_str().ok();
    let until = match text(header::RETRY_AFTER.as_str()) {
        Some(asked) => match asked.parse() {
            Ok(seconds) => return Some(Duration::from_secs(seconds)),
            Err(_) => DateTimeParser::new().parse_timestamp(asked).ok()?,
        },
        None => {
            let reset =
                text("x-ratelimit-reset").filter(|_| text("x-ratelimit-remaining") == Some("0"));
            Timestamp::from_second(reset?.parse().ok()?).ok()?
        }
    };
    Some(Duration::try_from(until.duration_since(Timestamp::now())).unwrap_or_default())
}

/// Follows a redirect only within the origin that was asked, so that no reply can steer us to another host.
fn client() -> Client {
    let same_origin = redirect::Policy::custom(|attempt| {
        let asked = attempt.previous();
        if asked.len() <= MAX_REDIRECTS
            && asked
                .iter()
                .all(|url| url.origin() == attempt.url().origin())
        {
            attempt.follow()
        } else {
            attempt.stop()
        }
    });
    Client::builder()
        .user_agent(USER_AGENT)
        .redirect(same_origin)
        .build()
        .expect("TLS is built in")
}
