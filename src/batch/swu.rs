//! `calibrate swu` and `export swu`.

use super::Batch;
use crate::error::Error;

pub fn calibrate(_: &Batch) -> Result<(), Error> {
    Err(anyhow::anyhow!("this build cannot calibrate swu").into())
}

pub fn export(_: &Batch, _format: Option<&str>) -> Result<(), Error> {
    Err(anyhow::anyhow!("this build cannot export swu").into())
}
