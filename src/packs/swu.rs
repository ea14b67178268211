//! The pack of swu.
