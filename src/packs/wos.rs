//! The pack of wos.
