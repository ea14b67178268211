//! The real binary, over Discord's protocol.

mod connection;
pub mod fake;
mod faults;
mod gateway;
mod hosting;
mod interactions;
mod payloads;
