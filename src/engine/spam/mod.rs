//! SPAM cards and decks.
