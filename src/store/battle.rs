//! What is stored for battle.
