//! The pack of spam.
