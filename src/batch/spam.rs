//! `calibrate spam` and `export spam`.

use super::Batch;
use crate::error::Error;

pub fn calibrate(_: &Batch) -> Result<(), Error> {
    Err(anyhow::anyhow!("this build cannot calibrate spam").into())
}

pub fn export(_: &Batch, _format: Option<&str>) -> Result<(), Error> {
    Err(anyhow::anyhow!("this build cannot export spam").into())
}
