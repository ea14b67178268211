pub mod channel;
mod commands;
mod posting;
mod signup;
mod times;
