//! What nearly every handler needs.

pub use poise::serenity_prelude::{RoleId, UserId};
pub use serde_json::json;

pub use super::app::{Call, quote};
pub use super::discord::Command;
pub(crate) use super::discord::definition::{choices, command, group, shared_options};
pub(crate) use super::error::{Error, refusal};
pub(crate) use super::i18n::{Lang, t};
pub use super::reply::{
    Button, Column, Field, Form, MAX_CHOICES, Reply, Select, Suggestion, Table,
};
pub use super::request::Upload;
pub(crate) use crate::util::{markup, names};
