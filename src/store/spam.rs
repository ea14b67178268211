//! What is stored for spam.
