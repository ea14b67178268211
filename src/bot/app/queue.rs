//! Bounded queues for work that would stall the threads that answer.

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::Call;
use crate::bot::error::{Error, refusal};

pub struct Queue {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    per_user: DefaultKeyedRateLimiter<u64>,
}

impl Queue {
    pub fn for_jobs() -> Self {
        Self::new(2, 64, const { NonZeroU32::new(60).unwrap() })
    }

    /// Each search spreads over every core by itself; the second place keeps a short one from waiting on a long one.
    pub fn for_searches() -> Self {
        Self::new(2, 8, const { NonZeroU32::new(20).unwrap() })
    }

    fn new(running: usize, waiting: usize, per_user_and_minute: NonZeroU32) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Arc::new(Semaphore::new(running + waiting)),
            per_user: RateLimiter::keyed(Quota::per_minute(per_user_and_minute)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        call: &Call,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = self
            .admitted
            .clone()
            .try_acquire_owned()
            .map_err(|_| refusal!(call, "error-busy"))?;
        if !call.caller.local
            && let Err(later) = self.per_user.check_key(&call.caller.user)
        {
            let seconds = later.wait_time_from(self.per_user.clock().now()).as_secs() + 1;
            return Err(refusal!(call, "error-too-fast", seconds = seconds));
        }
        let turn = self.running.clone().acquire_owned().await?;
        // The permits move inside, as the job goes on even if its request is dropped.
        let job = move || {
            let _permits = (place, turn);
            job()
        };
        Ok(tokio::task::spawn_blocking(job).await?)
    }

    pub fn forget_idle_users(&self) {
        self.per_user.retain_recent();
        self.per_user.shrink_to_fit();
    }
}
