mod advice;
mod battle;
mod hold;
mod rally;
mod regret;
mod roster;
mod solgard;
mod spam;
mod swu;
mod swu_model;

fn main() {
    divan::main();
}
