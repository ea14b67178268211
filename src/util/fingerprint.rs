//! A short mark of what a form or a button showed, to tell later whether it has changed.

use serde::Serialize;
use sha2::{Digest, Sha256};

pub fn fingerprint(shown: &impl Serialize) -> String {
    format!("{:08x}", checksum(shown))
}

/// The same, as a number.
pub fn checksum(shown: &impl Serialize) -> u32 {
    let digest = Sha256::digest(serde_json::to_vec(shown).unwrap_or_default());
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}
