//! What is stored for solgard.
