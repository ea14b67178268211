//! Discord's limit on logins: a few every five seconds, over all of a bot's processes.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::bot::database::Store;

/// Five seconds, and some for the connection that follows to be made.
const SPACING: Duration = Duration::from_millis(5500);
const POLL: Duration = Duration::from_millis(250);

pub struct Logins {
    /// Shards whose numbers differ by a multiple of this share one limit.
    at_once: NonZeroU32,
    own: DefaultKeyedRateLimiter<u32>,
    has_peers: bool,
}

impl Logins {
    pub fn new(at_once: NonZeroU32, has_peers: bool) -> Self {
        let quota = Quota::with_period(SPACING).expect("the spacing is not zero");
        Self {
            at_once,
            own: RateLimiter::keyed(quota),
            has_peers,
        }
    }

    /// With the database away, this process's own limit has to do.
    pub async fn wait(&self, store: &Store, shard: u32) {
        let bucket = shard % self.at_once;
        self.own.until_key_ready(&bucket).await;
        let name = format!("login-{bucket}");
        while self.has_peers && matches!(store.claim(&name, SPACING).await, Ok(false)) {
            tokio::time::sleep(POLL).await;
        }
    }
}
