//! Discord on loopback, with the real binary connected to it.

use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::gateway::Gateway;
use super::payloads::{Actor, GUILD};
use super::{gateway, payloads};
use crate::harness::{TestApp, binary};
use crate::limits;

pub const TOKEN: &str = "not.a-real.token";
/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A reply that the bot sent.
#[derive(Clone, Debug)]
pub struct Sent {
    pub method: Method,
    /// The callback's type, or 0 for an edit or a follow-up.
    pub kind: u64,
    pub message: Value,
    pub body: Bytes,
}

impl Sent {
    pub fn text(&self) -> String {
        self.message["embeds"].to_string()
    }

    pub fn is_private(&self) -> bool {
        self.message["flags"] == 64
    }
}

#[derive(Default)]
pub struct Rest {
    pub application: Value,
    pub registered: Value,
    pub registrations: usize,
    /// Answers to give to the next replies, instead of taking them.
    pub faults: VecDeque<(u16, Value)>,
    pub files: HashMap<String, Vec<u8>>,
    /// While set, downloads wait.
    pub hold_files: bool,
    pub downloads: usize,
    pub sent: VecDeque<Sent>,
    gateway_url: String,
}

pub struct Fake {
    /// A second door to the same database, for setting up and checking.
    pub local: TestApp,
    pub bot: Option<Child>,
    pub url: String,
    rest: Arc<Mutex<Rest>>,
    gateway: Arc<Mutex<Gateway>>,
    interactions: u64,
}

impl Fake {
    pub fn started() -> Self {
        let mut fake = Self::new();
        fake.restart();
        fake
    }

    pub fn new() -> Self {
        let local = TestApp::new().in_guild(GUILD);
        let listen = || {
            local
                .runtime
                .block_on(TcpListener::bind("127.0.0.1:0"))
                .unwrap()
        };
        let (http, socket) = (listen(), listen());
        let url = format!("http://{}", http.local_addr().unwrap());
        let rest = Arc::new(Mutex::new(Rest {
            gateway_url: format!("ws://{}", socket.local_addr().unwrap()),
            application: payloads::application(),
            ..Rest::default()
        }));
        let gateway = Arc::new(Mutex::new(Gateway::default()));
        gateway.lock().unwrap().guilds.push(GUILD);
        local.runtime.spawn(
            axum::serve(
                http,
                axum::Router::new().fallback(route).with_state(rest.clone()),
            )
            .into_future(),
        );
        local.runtime.spawn(gateway::serve(socket, gateway.clone()));
        Self {
            local,
            bot: None,
            url,
            rest,
            gateway,
            interactions: 0,
        }
    }

    pub fn rest(&self) -> MutexGuard<'_, Rest> {
        self.rest.lock().unwrap()
    }

    pub fn gateway(&self) -> MutexGuard<'_, Gateway> {
        self.gateway.lock().unwrap()
    }

    /// The bot, pointed at this Discord.
    pub fn command(&self) -> Command {
        let mut command = binary(self.local.folder());
        command
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_URL", &self.url)
            .env("THEORYCRAB_HTTP", "127.0.0.1:0");
        command
    }

    pub fn restart(&mut self) {
        self.start(self.command());
    }

    pub fn start(&mut self, mut command: Command) {
        self.kill();
        let identifies = self.gateway().identifies;
        self.bot = Some(
            command
                .stderr(File::create(self.local.folder().join("log")).unwrap())
                .spawn()
                .unwrap(),
        );
        self.until("identify", || self.gateway().identifies > identifies);
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.local.folder().join("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut happened: impl FnMut() -> bool) {
        let started = Instant::now();
        while !happened() {
            assert!(
                started.elapsed() < PATIENCE,
                "the bot did not {what}:\n{}",
                self.log()
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// The status and the body of a page at the bot's own address.
    pub fn monitor(&self, path: &str) -> (u16, String) {
        let log = self.log();
        let address = regex::Regex::new(r"metrics at (http://[\d.:]+)")
            .unwrap()
            .captures(&log)
            .unwrap()[1]
            .to_owned();
        self.local.runtime.block_on(async {
            let response = reqwest::Client::builder()
                .no_proxy()
                .build()
                .unwrap()
                .get(address + path)
                .send()
                .await
                .unwrap();
            (response.status().as_u16(), response.text().await.unwrap())
        })
    }

    pub fn dispatch(&self, guild: Option<u64>, event: &str, data: Value) {
        let mut gateway = self.gateway();
        let shard = gateway.shard_of(guild);
        gateway.dispatch(shard, event, data);
    }

    pub fn interact(&mut self, actor: Actor, kind: u8, data: Value, on: Option<&Sent>) {
        self.interactions += 1;
        let mut interaction = payloads::interaction(self.interactions, kind, data, actor);
        if let Some(on) = on {
            interaction["message"] = payloads::message(&on.message["flags"]);
        }
        self.dispatch(actor.guild, "INTERACTION_CREATE", interaction);
    }

    /// Sends a slash command without waiting for its answer.
    pub fn send(&mut self, actor: Actor, line: &str) {
        let data = payloads::command(&self.rest().registered, line, false);
        self.interact(actor, 2, data, None);
    }

    #[track_caller]
    pub fn next(&self) -> Sent {
        self.until("reply", || !self.rest().sent.is_empty());
        self.rest().sent.pop_front().unwrap()
    }

    /// The next reply that is not a deferral, since a busy machine may make any reply late.
    #[track_caller]
    pub fn answer(&self) -> Sent {
        loop {
            let sent = self.next();
            if !matches!(sent.kind, 5 | 6) && sent.method != Method::DELETE {
                return sent;
            }
        }
    }

    #[track_caller]
    pub fn slash(&mut self, actor: Actor, line: &str) -> Sent {
        self.send(actor, line);
        self.answer()
    }

    pub fn autocomplete(&mut self, actor: Actor, line: &str) -> Vec<String> {
        let data = payloads::command(&self.rest().registered, line, true);
        self.interact(actor, 4, data, None);
        limits::items(&self.answer().message["choices"])
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    #[track_caller]
    pub fn press(&mut self, actor: Actor, on: &Sent, label: &str) -> Sent {
        let button = limits::controls(&on.message).find(|control| {
            control["label"]
                .as_str()
                .is_some_and(|own| own.contains(label))
        });
        let data = json!({ "custom_id": button.expect(label)["custom_id"], "component_type": 2 });
        self.interact(actor, 3, data, Some(on));
        self.answer()
    }
}

impl Drop for Fake {
    fn drop(&mut self) {
        self.kill();
    }
}

async fn route(
    State(rest): State<Arc<Mutex<Rest>>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, Vec<u8>) {
    if let Some(name) = uri.path().strip_prefix("/files/") {
        rest.lock().unwrap().downloads += 1;
        while rest.lock().unwrap().hold_files {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        return rest
            .lock()
            .unwrap()
            .files
            .get(name)
            .map_or((StatusCode::NOT_FOUND, Vec::new()), |file| {
                (StatusCode::OK, file.clone())
            });
    }
    let mut rest = rest.lock().unwrap();
    let authorised = headers
        .get(header::AUTHORIZATION)
        .is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let path: Vec<&str> = uri
        .path()
        .trim_start_matches("/api/v10/")
        .split('/')
        .collect();
    let (status, answer) = match path[..] {
        ["interactions" | "webhooks", ..] => rest.faults.pop_front().unwrap_or_else(|| {
            rest.sent.push_back(sent(method, body));
            (204, Value::Null)
        }),
        _ if !authorised => (401, json!({ "code": 0, "message": "401: Unauthorized" })),
        ["gateway", ..] => {
            let limit =
                json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
            (
                200,
                json!({ "url": rest.gateway_url, "shards": 1, "session_start_limit": limit }),
            )
        }
        [.., "applications", "@me"] => (200, rest.application.clone()),
        ["applications", _, "commands"] if method == Method::GET => {
            (200, limits::items(&rest.registered).into())
        }
        ["applications", _, "commands"] => {
            rest.registrations += 1;
            rest.registered = serde_json::from_slice(&body).unwrap();
            (200, json!([]))
        }
        _ => (404, json!({ "code": 0, "message": "404: Not Found" })),
    };
    (
        StatusCode::from_u16(status).unwrap(),
        if answer.is_null() {
            Vec::new()
        } else {
            answer.to_string().into()
        },
    )
}

/// The JSON is the whole body, or the first part of a multipart one.
fn sent(method: Method, body: Bytes) -> Sent {
    let start = body
        .iter()
        .position(|&byte| byte == b'{')
        .unwrap_or(body.len());
    let json = serde_json::Deserializer::from_slice(&body[start..])
        .into_iter::<Value>()
        .next()
        .map_or(Value::Null, Result::unwrap);
    let kind = json["type"].as_u64().unwrap_or(0);
    let message = if kind == 0 {
        json
    } else {
        json["data"].clone()
    };
    if message.get("embeds").is_some() {
        limits::check_message(&message);
    }
    Sent {
        method,
        kind,
        message,
        body,
    }
}
