//! Discord's channels in memory, with a clock that the test turns and faults that it chooses.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::Value;
use theorycrab::internals::bot::discord::channels::{Channels, Outgoing, Unsent};
use theorycrab::internals::bot::reply::Reply;
use theorycrab::internals::guild::events::scheduler::Scheduler;
use theorycrab::internals::util::clock;
use tokio::sync::Notify;

use crate::harness::{Answer, TestApp};
use crate::limits::{self, items};

const NONCE_MS: i64 = 120_000;
/// Longer than the bot waits between two edits of a message.
const STEP_MS: i64 = 2_001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// The process dies after its claim, and Discord hears nothing.
    KilledBefore,
    /// Discord takes the message, and the process dies before recording that.
    KilledAfter,
    LostAnswer,
    ServerError,
    RateLimited,
}

#[derive(Debug)]
pub struct Posted {
    /// The message as it stands now.
    pub answer: Answer,
    /// Who was pinged.
    pub users: Vec<u64>,
    pub roles: Vec<u64>,
    pub edits: usize,
    pub channel: u64,
    pub at_ms: i64,
}

impl Posted {
    pub fn title(&self) -> &str {
        self.answer.message["embeds"][0]["title"].as_str().unwrap()
    }

    pub fn is_reminder(&self) -> bool {
        self.title().starts_with("Reminder")
    }
}

struct Stored {
    first: Value,
    latest: Value,
    edits: usize,
    channel: u64,
    at_ms: i64,
}

#[derive(Default)]
pub struct Discord {
    /// What befalls the next requests.
    pub faults: VecDeque<Fault>,
    pub closed: HashSet<u64>,
    /// Messages that someone deleted, by position.
    pub deleted: HashSet<usize>,
    pub requests: usize,
    messages: Vec<Stored>,
    nonces: HashMap<String, usize>,
}

impl Discord {
    fn take(&mut self, outgoing: &Outgoing, now_ms: i64) -> Result<u64, Unsent> {
        let body = serde_json::to_value(&outgoing.message).unwrap();
        limits::check_message(&body);
        assert!(body["content"].as_str().unwrap().encode_utf16().count() <= 2000);
        assert!(items(&body["allowed_mentions"]["users"]).len() <= 100);
        if self.closed.contains(&outgoing.channel) {
            return Err(Unsent::ChannelClosed);
        }
        if let Some(id) = outgoing.edits {
            if self.deleted.contains(&(id as usize)) {
                return Err(Unsent::MessageGone);
            }
            assert!(pinged(&body, "users", "@").is_empty());
            let stored = &mut self.messages[id as usize];
            assert_eq!(stored.channel, outgoing.channel);
            (stored.latest, stored.edits) = (body, stored.edits + 1);
            return Ok(id);
        }
        let nonce = body["nonce"].as_str().unwrap().to_owned();
        assert!(nonce.len() <= 25 && body["enforce_nonce"] == true);
        if let Some(&id) = self.nonces.get(&nonce)
            && now_ms - self.messages[id].at_ms < NONCE_MS
        {
            return Ok(id as u64);
        }
        self.nonces.insert(nonce, self.messages.len());
        self.messages.push(Stored {
            first: body.clone(),
            latest: body,
            edits: 0,
            channel: outgoing.channel,
            at_ms: now_ms,
        });
        Ok(self.messages.len() as u64 - 1)
    }
}

/// Those who are both mentioned and allowed.
fn pinged(body: &Value, kind: &str, sign: &str) -> Vec<u64> {
    let content = body["content"].as_str().unwrap();
    let allowed = items(&body["allowed_mentions"][kind]).iter();
    allowed
        .map(|id| id.as_str().unwrap().parse().unwrap())
        .filter(|id| content.contains(&format!("<{sign}{id}>")))
        .collect()
}

/// One process's connection.
struct Connection {
    discord: Arc<Mutex<Discord>>,
    now_ms: Arc<AtomicI64>,
    killed: Arc<Notify>,
}

impl Channels for Connection {
    async fn send(&self, outgoing: &Outgoing) -> Result<u64, Unsent> {
        let outcome = {
            let mut discord = self.discord.lock().unwrap();
            let now_ms = self.now_ms.load(Ordering::SeqCst);
            discord.requests += 1;
            match discord.faults.pop_front() {
                None => Some(discord.take(outgoing, now_ms)),
                Some(Fault::ServerError) => Some(Err(Unsent::Unanswered)),
                Some(Fault::RateLimited) => Some(Err(Unsent::Limited(Duration::from_secs(3)))),
                Some(Fault::KilledBefore) => None,
                Some(fault) => {
                    let _ = discord.take(outgoing, now_ms);
                    (fault == Fault::LostAnswer).then_some(Err(Unsent::Unanswered))
                }
            }
        };
        match outcome {
            Some(outcome) => outcome,
            None => {
                self.killed.notify_one();
                std::future::pending().await
            }
        }
    }
}

pub struct Channel {
    bot: TestApp,
    discord: Arc<Mutex<Discord>>,
    now_ms: Arc<AtomicI64>,
}

impl Channel {
    pub fn new(bot: &TestApp) -> Self {
        Self {
            bot: bot.clone(),
            discord: Arc::default(),
            now_ms: Arc::new(AtomicI64::new(clock::now_ms())),
        }
    }

    pub fn discord(&self) -> MutexGuard<'_, Discord> {
        self.discord.lock().unwrap()
    }

    /// Lets two seconds pass, sends what is due, and returns every message so far.
    pub fn deliver(&self) -> Vec<Posted> {
        let now_ms = self.now_ms.load(Ordering::SeqCst).max(clock::now_ms());
        self.deliver_at(now_ms + STEP_MS)
    }

    pub fn deliver_at(&self, now_ms: i64) -> Vec<Posted> {
        assert!(self.run_at(now_ms, &[&self.bot]), "the schedule failed");
        self.posted()
    }

    /// Starts a process on each bot's database, all at once. False if one of them met an error.
    pub fn run_at(&self, now_ms: i64, bots: &[&TestApp]) -> bool {
        self.now_ms.store(now_ms, Ordering::SeqCst);
        let processes = bots.iter().map(|bot| self.process(bot));
        let outcomes = futures::future::join_all(processes);
        self.bot.runtime.block_on(outcomes).iter().all(|&ok| ok)
    }

    async fn process(&self, bot: &TestApp) -> bool {
        let (killed, now_ms) = (Arc::new(Notify::new()), self.now_ms.clone());
        let connection = Connection {
            discord: self.discord.clone(),
            now_ms: now_ms.clone(),
            killed: killed.clone(),
        };
        let clock = move || now_ms.load(Ordering::SeqCst);
        let scheduler = Scheduler::new(bot.app.clone(), connection, clock);
        let run = async {
            let advanced = scheduler.advance().await;
            for _ in 0..100 {
                let due = scheduler.due().await?;
                if due.is_empty() {
                    return advanced;
                }
                for post in due {
                    scheduler.deliver(&post).await?;
                }
            }
            panic!("a post is sent in a loop")
        };
        tokio::select! {
            outcome = run => outcome.is_ok(),
            () = killed.notified() => true,
        }
    }

    pub fn posted(&self) -> Vec<Posted> {
        let posted = |stored: &Stored| Posted {
            answer: Answer {
                text: stored.latest.to_string(),
                json: Value::Null,
                message: stored.latest.clone(),
                reply: Reply::default(),
            },
            users: pinged(&stored.first, "users", "@"),
            roles: pinged(&stored.first, "roles", "@&"),
            edits: stored.edits,
            channel: stored.channel,
            at_ms: stored.at_ms,
        };
        self.discord().messages.iter().map(posted).collect()
    }
}

/// An officer in channel 7 of an empty guild, and what the bot posts.
pub fn in_channel() -> (TestApp, Channel) {
    let bot = TestApp::new().with(|caller| caller.channel = Some(7));
    let channel = Channel::new(&bot);
    (bot, channel)
}

/// Creates an event, and returns its start in milliseconds.
pub fn create(bot: &TestApp, options: &str) -> i64 {
    let created = bot.json(&format!("/event create {options}"));
    created["starts_at"].as_i64().unwrap() * 1000
}
