//! Legend of Solgard team power.
