//! theorycrab: a Discord bot that does the sums for four games.
//!
//! The interface is the binary and its commands. The library offers only [`main`].

mod app;
mod batch;
mod chart;
mod cli;
mod clock;
mod commands;
mod discord;
mod engine;
mod error;
mod fetch;
mod host;
mod i18n;
mod markup;
mod names;
mod numbers;
mod packs;
mod reply;
mod request;
mod sheets;
mod store;
mod sync;
mod terminal;

pub use cli::main;

/// For this repository's tests, benchmarks and fuzzers. Anything here may change.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident)*) => {
            $(pub mod $module { pub use crate::$module::*; })*
        };
    }

    open!(app chart clock commands discord engine error fetch i18n markup names numbers packs);
    open!(reply request sheets store sync terminal);
}
