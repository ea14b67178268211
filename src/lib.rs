//! theorycrab: a Discord bot that does the sums for four games.
//!
//! The interface is the binary and its commands. The library offers only [`main`].

mod bot;
mod cli;
mod games;
mod guild;
mod util;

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

    open!(bot games guild util);
}
