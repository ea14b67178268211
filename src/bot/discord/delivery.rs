//! Sends replies to Discord's interaction routes.
//!
//! serenity cannot do this for us: with its rate limiter it ignores `DISCORD_API_URL` and keeps a bucket for every
//! interaction, and without it it neither retries nor tells how long a 429 asked us to wait.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use poise::serenity_prelude::{ApplicationId, InteractionId};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, StatusCode, Url, header};
use serde::{Deserialize, Serialize};

use super::message::Message;
use crate::bot::reply::File;

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(20);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const RETRIES: usize = 4;

/// Discord's numbers for the ways to answer an interaction.
#[derive(Clone, Copy, Debug)]
pub enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Modal = 9,
}

/// Where the replies to one interaction go.
pub struct Address<'a> {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: &'a str,
}

#[derive(Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("Discord answered {status}, code {}", .reason.code)]
    Refused { status: StatusCode, reason: Reason },
    #[error(transparent)]
    Network(reqwest::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Reason {
    code: u32,
    retry_after: Option<f64>,
}

impl Undelivered {
    /// How long to wait before another attempt, if one could succeed.
    fn pause(&self, planned: Duration) -> Option<Duration> {
        match self {
            Self::Refused {
                status: StatusCode::TOO_MANY_REQUESTS,
                reason,
            } => Duration::try_from_secs_f64(reason.retry_after?)
                .ok()
                .filter(|asked| *asked <= LONGEST_PAUSE),
            Self::Refused { status, .. } => status.is_server_error().then_some(planned),
            Self::Network(error) => (!error.is_timeout()).then_some(planned),
            Self::Json(_) => None,
        }
    }
}

pub struct Courier {
    pub client: Client,
    proxy: Option<Url>,
    api: String,
}

impl Courier {
    pub fn new(proxy: Option<Url>) -> reqwest::Result<Self> {
        let client = Client::builder()
            .user_agent(poise::serenity_prelude::constants::USER_AGENT)
            .timeout(TIMEOUT)
            .build()?;
        let api = format!(
            "{}/api/v10",
            proxy
                .as_ref()
                .map_or(DISCORD, Url::as_str)
                .trim_end_matches('/')
        );
        Ok(Self { client, proxy, api })
    }

    /// Where to read an attachment. With a proxy set, even that goes through it.
    pub fn attachment_url(&self, url: &str) -> Option<Url> {
        let url = Url::parse(url).ok()?;
        let Some(mut proxied) = self.proxy.clone() else {
            return Some(url);
        };
        proxied.set_path(url.path());
        proxied.set_query(url.query());
        Some(proxied)
    }

    pub async fn callback(
        &self,
        to: &Address<'_>,
        kind: Callback,
        data: &impl Serialize,
        files: &[File],
    ) -> Result<(), Undelivered> {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            r#type: u8,
            data: &'a T,
        }
        let url = format!(
            "{}/interactions/{}/{}/callback",
            self.api, to.interaction, to.token
        );
        self.send(
            Method::POST,
            &url,
            serde_json::to_string(&Envelope {
                r#type: kind as u8,
                data,
            })?,
            files,
        )
        .await
    }

    pub async fn edit(&self, to: &Address<'_>, message: &Message) -> Result<(), Undelivered> {
        self.send(
            Method::PATCH,
            &self.original(to),
            serde_json::to_string(message)?,
            &message.files,
        )
        .await
    }

    pub async fn delete(&self, to: &Address<'_>) -> Result<(), Undelivered> {
        self.send(Method::DELETE, &self.original(to), String::new(), &[])
            .await
    }

    pub async fn follow_up(&self, to: &Address<'_>, message: &Message) -> Result<(), Undelivered> {
        self.send(
            Method::POST,
            &self.webhook(to),
            serde_json::to_string(message)?,
            &message.files,
        )
        .await
    }

    fn webhook(&self, to: &Address<'_>) -> String {
        format!("{}/webhooks/{}/{}", self.api, to.application, to.token)
    }

    fn original(&self, to: &Address<'_>) -> String {
        self.webhook(to) + "/messages/@original"
    }

    async fn send(
        &self,
        method: Method,
        url: &str,
        json: String,
        files: &[File],
    ) -> Result<(), Undelivered> {
        let attempt = || async {
            let request = self.client.request(method.clone(), url);
            let request = match files {
                [] if json.is_empty() => request,
                [] => request
                    .header(header::CONTENT_TYPE, "application/json")
                    .body(json.clone()),
                files => request.multipart(files.iter().enumerate().fold(
                    Form::new().text("payload_json", json.clone()),
                    |form, (id, file)| {
                        form.part(
                            format!("files[{id}]"),
                            Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
                        )
                    },
                )),
            };
            // The address holds the interaction's token, which must stay out of the log.
            let response = request
                .send()
                .await
                .map_err(|error| Undelivered::Network(error.without_url()))?;
            let status = response.status();
            let body = response.bytes().await.unwrap_or_default();
            if status.is_success() {
                Ok(())
            } else {
                Err(Undelivered::Refused {
                    status,
                    reason: serde_json::from_slice(&body).unwrap_or_default(),
                })
            }
        };
        let pauses = ExponentialBuilder::new()
            .with_min_delay(FIRST_PAUSE)
            .with_max_times(RETRIES);
        attempt
            .retry(pauses)
            .adjust(|error, planned| error.pause(planned?))
            .await
    }
}
