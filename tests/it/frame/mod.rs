//! What every command rides on.

mod wording;
