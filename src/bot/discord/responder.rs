//! One interaction, from its arrival to its reply.

use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use poise::serenity_prelude::{CreateModal, MessageFlags};
use serde_json::json;
use tracing::Instrument;

use super::client::{Address, Callback, RestError};
use super::interaction::{self, Data, File, Interaction};
use super::message::Message;
use super::{Bot, custom_id, message};
use crate::bot::app::{Call, Caller};
use crate::bot::error::{Error, refusal};
use crate::bot::fetch::{FetchError, Limits};
use crate::bot::request::{Attachment, Request, UPLOAD_LIMIT};

/// Discord allows 3 seconds. Deferring any sooner would cost a second request, and fix the reply as public.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const DOWNLOAD: Limits = Limits {
    bytes: UPLOAD_LIMIT,
    time: Duration::from_secs(20),
};

struct Responder<'a> {
    bot: &'a Bot,
    address: Address<'a>,
    caller: Caller,
}

/// Where the answer goes.
#[derive(Clone, Copy)]
enum Place {
    New {
        private: bool,
    },
    /// Over the message whose button was pressed.
    Over {
        private: bool,
    },
}

enum Answer {
    Message(Message),
    Error(Message),
    /// With what to say if Discord no longer allows a form.
    Form(CreateModal, Message),
}

pub async fn respond(bot: &Bot, interaction: Interaction, caller: Caller) {
    let _under_way = bot.under_way.read().await;
    let address = Address {
        application: interaction.application_id,
        interaction: interaction.id,
        token: &interaction.token,
    };
    let (responder, data) = (
        Responder {
            bot,
            address,
            caller,
        },
        &interaction.data,
    );
    match interaction.kind {
        interaction::COMMAND => responder.command(data).await,
        interaction::COMPONENT => {
            responder
                .press(data, interaction.is_on_private_message())
                .await
        }
        interaction::AUTOCOMPLETE => responder.suggest(data).await,
        interaction::FORM => responder.submit(data).await,
        kind => {
            bot.app.metrics.unreadable.inc();
            tracing::warn!(kind, "an interaction of an unknown kind was not answered");
        }
    }
}

async fn answer(call: &Call, request: &Request) -> Answer {
    match call.answer(request).await {
        Err(failure) => Answer::Error(Message::error(&failure.message)),
        Ok(reply) => match &reply.form {
            Some(form) => Answer::Form(
                message::modal(call, form).await,
                Message::error(&form.unanswered(call.lang)),
            ),
            None => {
                let private = reply.private;
                Answer::Message(Message::of(call, request, reply).await.private(private))
            }
        },
    }
}

impl Responder<'_> {
    async fn command(&self, data: &Data) {
        let Some(invocation) = data.invocation(&self.bot.app.catalog) else {
            let call = self.call().await;
            return self.fail(&call, refusal!(call, "error-stale")).await;
        };
        let (request, private) = (&invocation.request, invocation.spec.private);
        let work = async {
            let mut call = self.call().await;
            call.choose_language(&request.command);
            if let Some(file) = invocation.file {
                call.caller.attachment = self.download(file).await;
            }
            answer(&call, request).await
        };
        self.serve(&request.command, Place::New { private }, work.boxed())
            .await;
    }

    /// Answers a button or a picker. Its owner's press edits the message; anyone else gets a private copy.
    async fn press(&self, data: &Data, private: bool) {
        let (mut call, picked) = (self.call().await, data.values.first().map(String::as_str));
        let press = match custom_id::redeem(&call, &data.custom_id, picked).await {
            Ok(press) => press,
            Err(error) => return self.fail(&call, error).await,
        };
        call.choose_language(&press.request.command);
        let place = if press.by_owner {
            Place::Over { private }
        } else {
            Place::New { private: true }
        };
        self.serve(
            &press.request.command,
            place,
            answer(&call, &press.request).boxed(),
        )
        .await;
    }

    async fn submit(&self, data: &Data) {
        let mut call = self.call().await;
        let mut request = match custom_id::redeem(&call, &data.custom_id, None).await {
            Ok(press) => press.request,
            Err(error) => return self.fail(&call, error).await,
        };
        call.choose_language(&request.command);
        request.options.extend(data.answers());
        let private = self
            .bot
            .app
            .catalog
            .get(&request.command)
            .is_some_and(|spec| spec.private);
        let work = async {
            match answer(&call, &request).await {
                // A form cannot answer a form.
                Answer::Form(_, instead) => Answer::Error(instead),
                other => other,
            }
        };
        self.serve(&request.command, Place::New { private }, work.boxed())
            .await;
    }

    async fn suggest(&self, data: &Data) {
        let invocation = data.invocation(&self.bot.app.catalog);
        let span = self.span(
            invocation
                .as_ref()
                .map_or("unknown", |known| &known.spec.id),
        );
        let suggest = async {
            let suggestions = match invocation {
                Some(known) => {
                    self.call()
                        .await
                        .complete(known.request, known.focused)
                        .await
                }
                None => Ok(Vec::new()),
            };
            let choices = message::suggestions(&suggestions.unwrap_or_default());
            self.count(
                self.bot
                    .client
                    .callback(&self.address, Callback::Suggestions, &choices, &[])
                    .await,
            );
        };
        suggest.instrument(span).await;
    }

    fn count(&self, delivered: Result<(), RestError>) {
        if let Err(error) = delivered {
            self.bot.app.metrics.undelivered.inc();
            tracing::warn!("the reply was not delivered: {error}");
        }
    }

    async fn call(&self) -> Call {
        self.bot.app.call(self.caller.clone()).await
    }

    fn span(&self, command: &str) -> tracing::Span {
        tracing::info_span!(
            "interaction",
            id = self.address.interaction.get(),
            guild = self.caller.guild,
            command
        )
    }

    async fn download(&self, attachment: &File) -> Attachment {
        if attachment.size > UPLOAD_LIMIT as u64 {
            return Attachment::TooLarge;
        }
        let Some(url) = self.bot.client.attachment_url(&attachment.url) else {
            return Attachment::Unreadable;
        };
        match self
            .bot
            .app
            .fetcher
            .get_patiently(url.as_str(), DOWNLOAD)
            .await
        {
            Ok(bytes) => Attachment::Read(bytes),
            Err(FetchError::TooLarge(_)) => Attachment::TooLarge,
            Err(_) => Attachment::Unreadable,
        }
    }

    async fn fail(&self, call: &Call, error: Error) {
        let message = Message::error(&call.failure(error).message);
        let work = async { Answer::Error(message) };
        self.serve("unknown", Place::New { private: true }, work.boxed())
            .await;
    }

    /// The work is boxed, as it would otherwise be copied at each step from the gateway to here.
    async fn serve(&self, command: &str, place: Place, mut work: BoxFuture<'_, Answer>) {
        let serve = async {
            let delivered = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
                Ok(answer) => self.deliver_at_once(place, answer).await,
                Err(_) => match tokio::join!(self.defer(place).boxed(), work) {
                    (Ok(()), answer) => self.deliver_late(place, answer).boxed().await,
                    (failed, _) => failed,
                },
            };
            self.count(delivered);
        };
        serve.instrument(self.span(command)).await;
    }

    async fn deliver_at_once(&self, place: Place, answer: Answer) -> Result<(), RestError> {
        let (kind, message) = match (answer, place) {
            (Answer::Form(modal, _), _) => {
                return self
                    .bot
                    .client
                    .callback(&self.address, Callback::Modal, &modal, &[])
                    .await;
            }
            (Answer::Message(message), Place::Over { private })
                if private || !message.is_private() =>
            {
                (Callback::Update, message.private(false))
            }
            (Answer::Message(message), Place::New { private: true }) => {
                (Callback::Message, message.private(true))
            }
            (Answer::Message(message) | Answer::Error(message), _) => (Callback::Message, message),
        };
        self.bot
            .client
            .callback(&self.address, kind, &message, &message.files)
            .await
    }

    async fn defer(&self, place: Place) -> Result<(), RestError> {
        let (kind, data) = match place {
            Place::New { private: true } => (
                Callback::DeferMessage,
                json!({ "flags": MessageFlags::EPHEMERAL }),
            ),
            Place::New { private: false } => (Callback::DeferMessage, json!({})),
            Place::Over { .. } => (Callback::DeferUpdate, json!({})),
        };
        self.bot
            .client
            .callback(&self.address, kind, &data, &[])
            .await
    }

    /// A deferred message keeps its visibility, so a private answer to a public one becomes a follow-up.
    async fn deliver_late(&self, place: Place, answer: Answer) -> Result<(), RestError> {
        let (client, address) = (&self.bot.client, &self.address);
        let (message, is_error) = match answer {
            Answer::Message(message) => (message, false),
            Answer::Error(message) | Answer::Form(_, message) => (message, true),
        };
        match place {
            Place::New { private: false } if message.is_private() => {
                client.delete(address).await?;
                client.follow_up(address, &message).await
            }
            Place::Over { private } if is_error || (message.is_private() && !private) => {
                client.follow_up(address, &message).await
            }
            _ => client.edit(address, &message.private(false)).await,
        }
    }
}
