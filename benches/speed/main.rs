mod advice;
mod battle;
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
