//! What is stored for rally.
