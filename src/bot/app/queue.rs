//! Bounded queues for work that would stall the threads that answer.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::Call;
use crate::bot::error::{Error, refusal};

/// Each guild runs one job at a time, so it leaves a thread for the others.
const THREADS: usize = 2;
/// How many guilds' full queues fit in the whole.
const FULL_GUILDS: usize = 3;

pub struct Queue {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    max_per_guild: usize,
    /// By guild, or by user outside one. Every job that is waiting or running holds its guild's.
    turns: Mutex<HashMap<u64, Weak<Semaphore>>>,
    per_user: DefaultKeyedRateLimiter<u64>,
}

impl Queue {
    pub fn for_jobs() -> Self {
        Self::new(50, const { NonZeroU32::new(60).unwrap() })
    }

    /// Each search spreads over every core by itself; the second thread keeps a short one from waiting on a long one.
    pub fn for_searches() -> Self {
        Self::new(5, const { NonZeroU32::new(20).unwrap() })
    }

    fn new(max_per_guild: usize, per_user_and_minute: NonZeroU32) -> Self {
        Self {
            running: Arc::new(Semaphore::new(THREADS)),
            admitted: Arc::new(Semaphore::new(FULL_GUILDS * max_per_guild)),
            max_per_guild,
            turns: Mutex::default(),
            per_user: RateLimiter::keyed(Quota::per_minute(per_user_and_minute)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        call: &Call,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let busy = || refusal!(call, "error-busy");
        let guild = self
            .join(call.caller.guild.unwrap_or(call.caller.user))
            .ok_or_else(busy)?;
        let place = self
            .admitted
            .clone()
            .try_acquire_owned()
            .map_err(|_| busy())?;
        if !call.caller.local
            && let Err(later) = self.per_user.check_key(&call.caller.user)
        {
            let seconds = later.wait_time_from(self.per_user.clock().now()).as_secs() + 1;
            return Err(refusal!(call, "error-too-fast", seconds = seconds));
        }
        let turn = guild.acquire_owned().await?;
        let thread = self.running.clone().acquire_owned().await?;
        // The permits move inside, as the job goes on even if its request is dropped.
        let job = move || {
            let _permits = (place, turn, thread);
            job()
        };
        Ok(tokio::task::spawn_blocking(job).await?)
    }

    pub fn forget_idle_users(&self) {
        self.per_user.retain_recent();
        self.per_user.shrink_to_fit();
    }

    /// None if the guild's own queue is full.
    fn join(&self, guild: u64) -> Option<Arc<Semaphore>> {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(&guild).and_then(Weak::upgrade);
        let turn = turn.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        turns.insert(guild, Arc::downgrade(&turn));
        (Arc::strong_count(&turn) <= self.max_per_guild).then_some(turn)
    }
}
