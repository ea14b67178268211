//! What a guild has chosen for this game.

use crate::bot::app::Call;

pub const GENERATION: &str = "wos_generation";
pub const MODEL: &str = "wos_model";

pub fn generation(call: &Call) -> Option<u8> {
    call.settings.games.get(GENERATION)?.parse().ok()
}

pub fn model(call: &Call) -> Option<&str> {
    call.settings.games.get(MODEL).map(String::as_str)
}
