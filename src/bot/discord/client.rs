//! Discord's REST API: replies to interactions, and the few requests of a start.
//!
//! serenity cannot do this for us: with its rate limiter it ignores `DISCORD_API_URL` and keeps a bucket for every
//! interaction, and without it it neither retries nor tells how long a 429 asked us to wait.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use poise::serenity_prelude::{ApplicationId, InteractionId};
use reqwest::header::HeaderValue;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode, Url, header};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::message::Message;
use crate::bot::reply::File;

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(20);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const MAX_PAUSE: Duration = Duration::from_secs(30);
const RETRIES: usize = 4;
const START_RETRIES: usize = 6;
const ALREADY_ANSWERED: u32 = 40060;

/// Discord's numbers for the ways to answer an interaction.
#[derive(Clone, Copy, Debug)]
pub enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

/// Where the replies to one interaction go.
pub struct Address<'a> {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: &'a str,
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}, code {} {}", .reason.code, .reason.faults())]
    Refused { status: StatusCode, reason: Reason },
    #[error(transparent)]
    Network(reqwest::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Reason {
    pub code: u32,
    pub retry_after: Option<f64>,
    errors: Value,
}

impl Reason {
    /// Where Discord found the body wrong, and how. Its sentences are left out, as they may quote users' text.
    pub fn faults(&self) -> String {
        fn below(path: &str, node: &Value) -> Vec<String> {
            let own = node["_errors"].as_array().into_iter().flatten();
            let own =
                own.map(|error| format!("{path}: {}", error["code"].as_str().unwrap_or_default()));
            let children = node.as_object().into_iter().flatten();
            own.chain(children.flat_map(|(name, child)| below(&format!("{path}/{name}"), child)))
                .collect()
        }
        below("", &self.errors).join(", ")
    }
}

impl RestError {
    pub fn is_bad_token(&self) -> bool {
        match self {
            Self::Refused { status, .. } => *status == StatusCode::UNAUTHORIZED,
            Self::Network(error) => error.is_builder(),
            Self::Json(_) => false,
        }
    }

    /// How long to wait before another attempt, if one could succeed.
    fn pause(&self, planned: Duration) -> Option<Duration> {
        match self {
            Self::Refused {
                status: StatusCode::TOO_MANY_REQUESTS,
                reason,
            } => Duration::try_from_secs_f64(reason.retry_after?)
                .ok()
                .filter(|asked| *asked <= MAX_PAUSE),
            Self::Refused { status, .. } => status.is_server_error().then_some(planned),
            Self::Network(error) => (!error.is_timeout() && !error.is_builder()).then_some(planned),
            Self::Json(_) => None,
        }
    }
}

pub fn api_address(proxy: Option<&Url>) -> String {
    let host = proxy.map_or(DISCORD, Url::as_str);
    format!("{}/api/v10", host.trim_end_matches('/'))
}

pub struct Client {
    http: reqwest::Client,
    token: String,
    proxy: Option<Url>,
    api: String,
}

impl Client {
    pub fn new(token: &str, proxy: Option<Url>) -> reqwest::Result<Self> {
        let http = reqwest::Client::builder()
            .user_agent(poise::serenity_prelude::constants::USER_AGENT)
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none())
            // `send` retries, so reqwest need not keep a copy of each request.
            .retry(reqwest::retry::never().max_retries_per_request(0))
            .build()?;
        let api = api_address(proxy.as_ref());
        Ok(Self {
            http,
            token: format!("Bot {token}"),
            proxy,
            api,
        })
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
    ) -> Result<(), RestError> {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            r#type: u8,
            data: &'a T,
        }
        let url = format!(
            "{}/interactions/{}/{}/callback",
            self.api, to.interaction, to.token
        );
        let json = to_json(&Envelope {
            r#type: kind as u8,
            data,
        })?;
        match self.send(Method::POST, &url, json, files).await {
            // An earlier attempt arrived, though its answer did not.
            Err(RestError::Refused { reason, .. }) if reason.code == ALREADY_ANSWERED => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn edit(&self, to: &Address<'_>, message: &Message) -> Result<(), RestError> {
        self.send(
            Method::PATCH,
            &self.original(to),
            to_json(message)?,
            &message.files,
        )
        .await
    }

    pub async fn delete(&self, to: &Address<'_>) -> Result<(), RestError> {
        self.send(Method::DELETE, &self.original(to), Vec::new(), &[])
            .await
    }

    pub async fn follow_up(&self, to: &Address<'_>, message: &Message) -> Result<(), RestError> {
        self.send(
            Method::POST,
            &self.webhook(to),
            to_json(message)?,
            &message.files,
        )
        .await
    }

    /// A request with the bot's token, repeated while Discord is busy or out of reach.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&RawValue>,
    ) -> Result<T, RestError> {
        let pauses = ExponentialBuilder::new().with_max_times(START_RETRIES);
        (|| self.ask_once(method.clone(), path, body))
            .retry(pauses)
            .adjust(|error, planned| error.pause(planned?))
            .notify(|error, pause| {
                tracing::warn!(
                    ?pause,
                    "cannot talk to Discord, and will try again: {error}"
                )
            })
            .await
    }

    pub async fn ask_once<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&RawValue>,
    ) -> Result<T, RestError> {
        let request = self.http.request(method, format!("{}{path}", self.api));
        let request = request.header(header::AUTHORIZATION, &self.token);
        let answer = attempt(body.into_iter().fold(request, RequestBuilder::json)).await?;
        Ok(serde_json::from_slice(&answer)?)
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
        json: Vec<u8>,
        files: &[File],
    ) -> Result<(), RestError> {
        let send = || async {
            let request = self.http.request(method.clone(), url);
            let request = match files {
                [] if json.is_empty() => request,
                [] => request
                    .header(
                        header::CONTENT_TYPE,
                        HeaderValue::from_static("application/json"),
                    )
                    .body(json.clone()),
                files => request.multipart(files.iter().enumerate().fold(
                    Form::new().part("payload_json", Part::bytes(json.clone())),
                    |form, (id, file)| {
                        form.part(
                            format!("files[{id}]"),
                            Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
                        )
                    },
                )),
            };
            attempt(request).await.map(drop)
        };
        let pauses = ExponentialBuilder::new()
            .with_min_delay(FIRST_PAUSE)
            .with_max_times(RETRIES);
        send.retry(pauses)
            .adjust(|error, planned| error.pause(planned?))
            .await
    }
}

fn to_json(body: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    /// Enough for most replies, which would otherwise be moved five times as they grow.
    const USUAL_BYTES: usize = 4096;
    let mut json = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut json, body).map(|()| json)
}

async fn attempt(request: RequestBuilder) -> Result<Vec<u8>, RestError> {
    // The address may hold an interaction's token, which must stay out of the log.
    let response = request
        .send()
        .await
        .map_err(|error| RestError::Network(error.without_url()))?;
    let status = response.status();
    let body = response.bytes().await.unwrap_or_default();
    if status.is_success() {
        return Ok(body.into());
    }
    let reason = serde_json::from_slice(&body).unwrap_or_default();
    Err(RestError::Refused { status, reason })
}
