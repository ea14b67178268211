//! The pack of battle.
