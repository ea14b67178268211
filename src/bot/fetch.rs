//! Downloads, limited in time and size.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Client, StatusCode, header, redirect};

const USER_AGENT: &str = concat!("theorycrab/", env!("CARGO_PKG_VERSION"), " (Discord bot)");
const MOST_REDIRECTS: usize = 3;
/// A publisher that asks for a longer pause is left alone until the next sync.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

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
    fn may_pass(&self) -> bool {
        match self {
            Self::Status { status, .. } => {
                *status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error()
            }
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
        self.settings
            .get(setting)
            .map_or(usual, String::as_str)
            .trim_end_matches('/')
    }

    /// One attempt, for a user who is waiting.
    pub async fn get(&self, url: &str, limits: Limits) -> Result<Vec<u8>, FetchError> {
        let mut response = self.client.get(url).timeout(limits.time).send().await?;
        if !response.status().is_success() {
            let retry_after = response
                .headers()
                .get(header::RETRY_AFTER)
                .and_then(|value| value.to_str().ok()?.parse().ok());
            return Err(FetchError::Status {
                status: response.status(),
                retry_after: retry_after.map(Duration::from_secs),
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
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(300))
            .with_max_times(2);
        (|| self.get(url, limits))
            .retry(pauses)
            .when(FetchError::may_pass)
            .adjust(|error, planned| match error {
                FetchError::Status {
                    retry_after: Some(asked),
                    ..
                } => planned
                    .and(Some(*asked))
                    .filter(|pause| *pause <= LONGEST_PAUSE),
                _ => planned,
            })
            .await
    }
}

/// Follows a redirect only within the origin that was asked, so that no reply can steer us to another host.
fn client() -> Client {
    let same_origin = redirect::Policy::custom(|attempt| {
        let asked = attempt.previous();
        if asked.len() <= MOST_REDIRECTS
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
