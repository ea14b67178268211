//! `simulate`.

use std::path::Path;

use super::Batch;
use crate::error::Error;

pub fn simulate(
    _: &Batch,
    _file: &Path,
    _runs: Option<u64>,
    _threads: Option<usize>,
) -> Result<(), Error> {
    Err(anyhow::anyhow!("this build cannot simulate").into())
}
