//! What is stored for roster.
