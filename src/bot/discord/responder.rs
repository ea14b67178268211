//! One interaction, from its arrival to its reply.

use std::sync::Arc;
use std::time::Duration;

use poise::serenity_prelude::{
    self as serenity, ActionRowComponent, AuthorizingIntegrationOwner, ComponentInteraction,
    ComponentInteractionDataKind, CreateModal, MessageFlags, ModalInteraction, ResolvedValue,
};
use serde_json::json;
use tracing::Instrument;

use super::delivery::{Address, Callback, Undelivered};
use super::message::Message;
use super::{Bot, Context, custom_id, message};
use crate::bot::app::{Call, Caller};
use crate::bot::error::Error;
use crate::bot::fetch::{FetchError, Limits};
use crate::bot::i18n::{Lang, t};
use crate::bot::request::{Attachment, Request, UPLOAD_LIMIT};
use crate::util::markup;

/// Discord allows 3 seconds. Deferring any sooner would cost a second request, and fix the reply as public.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const DOWNLOAD: Limits = Limits {
    bytes: UPLOAD_LIMIT,
    time: Duration::from_secs(20),
};

/// serenity gives each kind of interaction these same fields, but no trait for them.
macro_rules! exchange {
    ($bot:expr, $interaction:expr) => {{
        let interaction = $interaction;
        let member: Option<&serenity::Member> =
            interaction.member.as_ref().map(std::borrow::Borrow::borrow);
        Exchange {
            bot: $bot,
            address: Address {
                application: interaction.application_id,
                interaction: interaction.id,
                token: &interaction.token,
            },
            caller: caller(
                interaction.guild_id,
                &interaction.user,
                member,
                &interaction.locale,
            ),
        }
    }};
}

struct Exchange<'a> {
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

/// Answers a slash command.
pub async fn respond(ctx: Context<'_>, request: Request) -> Result<(), Error> {
    if let Context::Application(ctx) = ctx {
        let exchange = exchange!(ctx.data(), ctx.interaction)
            .installed(&ctx.interaction.authorizing_integration_owners.0);
        let attachment = ctx.interaction.data.resolved.attachments.values().next();
        let place = Place::New {
            private: ctx.command().ephemeral,
        };
        exchange
            .serve(&request.command, place, async {
                let mut call = exchange.call().await;
                call.choose_language(&request.command);
                if let Some(attachment) = attachment {
                    call.caller.attachment = exchange.download(attachment).await;
                }
                answer(&call, &request).await
            })
            .await;
    }
    Ok(())
}

/// Answers a button or a picker. Its owner's press edits the message; anyone else gets a private copy.
pub async fn press(bot: &Bot, interaction: &ComponentInteraction) {
    let exchange =
        exchange!(bot, interaction).installed(&interaction.authorizing_integration_owners.0);
    let picked = match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    let mut call = exchange.call().await;
    match custom_id::redeem(&call, &interaction.data.custom_id, picked).await {
        Ok(press) => {
            call.choose_language(&press.request.command);
            let private = interaction
                .message
                .flags
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let place = if press.by_owner {
                Place::Over { private }
            } else {
                Place::New { private: true }
            };
            exchange
                .serve(&press.request.command, place, answer(&call, &press.request))
                .await;
        }
        Err(error) => exchange.fail(&call, error).await,
    }
}

/// Answers a filled-in form.
pub async fn submit(bot: &Bot, interaction: &ModalInteraction) {
    let exchange = exchange!(bot, interaction);
    let mut call = exchange.call().await;
    let mut request = match custom_id::redeem(&call, &interaction.data.custom_id, None).await {
        Ok(press) => press.request,
        Err(error) => return exchange.fail(&call, error).await,
    };
    call.choose_language(&request.command);
    for component in interaction
        .data
        .components
        .iter()
        .flat_map(|row| &row.components)
    {
        if let ActionRowComponent::InputText(input) = component {
            request.options.insert(
                input.custom_id.clone(),
                input.value.as_deref().unwrap_or_default().into(),
            );
        }
    }
    let private = bot
        .app
        .catalog
        .get(&request.command)
        .is_some_and(|spec| spec.private);
    exchange
        .serve(&request.command, Place::New { private }, async {
            match answer(&call, &request).await {
                // A form cannot answer a form.
                Answer::Form(_, instead) => Answer::Error(instead),
                other => other,
            }
        })
        .await;
}

/// Answers a slash command that poise could not read, as when Discord still shows an older release's options.
pub async fn refuse_stale(bot: &Bot, interaction: &serenity::CommandInteraction) {
    let exchange = exchange!(bot, interaction);
    let call = exchange.call().await;
    exchange
        .fail(&call, Error::User(t!(call, "error-stale")))
        .await;
}

pub async fn suggest(
    ctx: poise::ApplicationContext<'_, Arc<Bot>, Error>,
) -> serenity::CreateAutocompleteResponse {
    let exchange = exchange!(ctx.data(), ctx.interaction)
        .installed(&ctx.interaction.authorizing_integration_owners.0);
    let mut request = Request {
        command: ctx.command().identifying_name.to_string(),
        ..Request::default()
    };
    let mut focused = "";
    for option in ctx.args {
        if let ResolvedValue::Autocomplete { value, .. } | ResolvedValue::String(value) =
            option.value
        {
            request.options.insert(option.name.to_owned(), value.into());
        }
        if matches!(option.value, ResolvedValue::Autocomplete { .. }) {
            focused = option.name;
        }
    }
    let span = exchange.span(&request.command);
    message::suggestions(
        &exchange
            .call()
            .await
            .complete(request, focused)
            .instrument(span)
            .await
            .unwrap_or_default(),
    )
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

fn caller(
    guild: Option<serenity::GuildId>,
    user: &serenity::User,
    member: Option<&serenity::Member>,
    locale: &str,
) -> Caller {
    let permissions = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    Caller {
        guild: guild.map(serenity::GuildId::get),
        user: user.id.get(),
        name: markup::clean(
            member
                .and_then(|member| member.nick.as_deref())
                .unwrap_or(user.display_name()),
        ),
        manages_guild: permissions.manage_guild() || permissions.administrator(),
        roles: member
            .iter()
            .flat_map(|member| &member.roles)
            .map(|role| role.get())
            .collect(),
        locale: Lang::from_locale(locale),
        ..Caller::default()
    }
}

impl Exchange<'_> {
    /// Where only the user installed the app, we would never learn of a removal, so nothing is kept for that guild.
    fn installed(mut self, owners: &[AuthorizingIntegrationOwner]) -> Self {
        if !owners.is_empty()
            && owners
                .iter()
                .all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
        {
            self.caller.guild = None;
        }
        self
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

    async fn download(&self, attachment: &serenity::Attachment) -> Attachment {
        if attachment.size as usize > UPLOAD_LIMIT {
            return Attachment::TooLarge;
        }
        let Some(url) = self.bot.courier.attachment_url(&attachment.url) else {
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
        self.serve("unknown", Place::New { private: true }, async {
            Answer::Error(message)
        })
        .await;
    }

    async fn serve(&self, command: &str, place: Place, work: impl Future<Output = Answer>) {
        let _under_way = self.bot.under_way.read().await;
        let serve = async {
            let mut work = std::pin::pin!(work);
            let delivered = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
                Ok(answer) => self.deliver_at_once(place, answer).await,
                Err(_) => match tokio::join!(self.defer(place), work) {
                    (Ok(()), answer) => self.deliver_late(place, answer).await,
                    (failed, _) => failed,
                },
            };
            if let Err(error) = delivered {
                self.bot.app.metrics.undelivered.inc();
                tracing::warn!("the reply was not delivered: {error}");
            }
        };
        serve.instrument(self.span(command)).await;
    }

    async fn deliver_at_once(&self, place: Place, answer: Answer) -> Result<(), Undelivered> {
        let (kind, message) = match (answer, place) {
            (Answer::Form(modal, _), _) => {
                return self
                    .bot
                    .courier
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
            .courier
            .callback(&self.address, kind, &message, &message.files)
            .await
    }

    async fn defer(&self, place: Place) -> Result<(), Undelivered> {
        let (kind, data) = match place {
            Place::New { private: true } => (
                Callback::DeferMessage,
                json!({ "flags": MessageFlags::EPHEMERAL }),
            ),
            Place::New { private: false } => (Callback::DeferMessage, json!({})),
            Place::Over { .. } => (Callback::DeferUpdate, json!({})),
        };
        self.bot
            .courier
            .callback(&self.address, kind, &data, &[])
            .await
    }

    /// A deferred message keeps its visibility, so a private answer to a public one becomes a follow-up.
    async fn deliver_late(&self, place: Place, answer: Answer) -> Result<(), Undelivered> {
        let (courier, address) = (&self.bot.courier, &self.address);
        let (message, is_error) = match answer {
            Answer::Message(message) => (message, false),
            Answer::Error(message) | Answer::Form(_, message) => (message, true),
        };
        match place {
            Place::New { private: false } if message.is_private() => {
                courier.delete(address).await?;
                courier.follow_up(address, &message).await
            }
            Place::Over { private } if is_error || (message.is_private() && !private) => {
                courier.follow_up(address, &message).await
            }
            _ => courier.edit(address, &message.private(false)).await,
        }
    }
}
