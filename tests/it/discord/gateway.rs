//! A small gateway: hello, heartbeats, identify and resume.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::payloads;

#[derive(Default)]
pub struct Gateway {
    /// The guilds that have the bot.
    pub guilds: Vec<u64>,
    pub identifies: usize,
    pub resumes: usize,
    /// While set, new connections are cut at once.
    pub is_down: bool,
    /// By shard. Dropping a sender cuts its connection, and `{"close": CODE}` closes it.
    pub connections: HashMap<u64, UnboundedSender<Value>>,
    pub shards: u64,
    sequence: u64,
}

impl Gateway {
    pub fn dispatch(&mut self, shard: u64, event: &str, data: Value) {
        self.sequence += 1;
        let _ = self.connections[&shard]
            .send(json!({ "op": 0, "t": event, "s": self.sequence, "d": data }));
    }

    pub fn shard_of(&self, guild: Option<u64>) -> u64 {
        (guild.unwrap_or(0) >> 22) % self.shards
    }
}

pub async fn serve(listener: TcpListener, gateway: Arc<Mutex<Gateway>>) {
    let url = format!("ws://{}", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        if !gateway.lock().unwrap().is_down {
            tokio::spawn(talk(stream, gateway.clone(), url.clone()));
        }
    }
}

async fn talk(stream: TcpStream, gateway: Arc<Mutex<Gateway>>, url: String) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let (sender, mut outbox) = unbounded_channel();
    sender
        .send(json!({ "op": 10, "d": { "heartbeat_interval": 40_000 } }))
        .ok()?;
    let mut sender = Some(sender);
    loop {
        let frame = tokio::select! {
            packet = outbox.recv() => {
                let packet: Value = packet?;
                let frame = match packet["close"].as_u64() {
                    Some(code) => Message::Close(Some(CloseFrame { code: (code as u16).into(), reason: "".into() })),
                    None => Message::Text(packet.to_string()),
                };
                socket.send(frame).await.ok()?;
                continue;
            }
            frame = socket.next() => frame?.ok()?,
        };
        let packet: Value = frame
            .to_text()
            .ok()
            .and_then(|text| text.parse().ok())
            .unwrap_or_default();
        let data = &packet["d"];
        if packet["op"] == 1 {
            socket
                .send(Message::Text(json!({ "op": 11 }).to_string()))
                .await
                .ok()?;
        } else if packet["op"] == 2 {
            assert_eq!(
                data["intents"], 1,
                "only the guilds intent, which is not privileged"
            );
            let mut gateway = gateway.lock().unwrap();
            let shard = data["shard"][0].as_u64()?;
            gateway.shards = data["shard"][1].as_u64()?;
            gateway
                .connections
                .extend(sender.take().map(|sender| (shard, sender)));
            let guilds: Vec<u64> = gateway
                .guilds
                .iter()
                .copied()
                .filter(|&guild| gateway.shard_of(Some(guild)) == shard)
                .collect();
            gateway.dispatch(
                shard,
                "READY",
                payloads::ready(&data["shard"], &guilds, &url),
            );
            gateway.identifies += 1;
        } else if packet["op"] == 6 {
            let mut gateway = gateway.lock().unwrap();
            let shard = data["session_id"].as_str()?.parse().ok()?;
            gateway
                .connections
                .extend(sender.take().map(|sender| (shard, sender)));
            gateway.dispatch(shard, "RESUMED", json!({}));
            gateway.resumes += 1;
        }
    }
}
