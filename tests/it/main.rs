mod battle;
mod rally;
mod roster;
mod solgard;
mod spam;
mod swu;
mod swu_model;
mod wos;
