//! `sync swu`.

use super::Job;
use crate::error::Error;

pub async fn sync(_: &Job) -> Result<String, Error> {
    Err(anyhow::anyhow!("this build cannot sync swu").into())
}
