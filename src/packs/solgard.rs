//! The pack of solgard.
