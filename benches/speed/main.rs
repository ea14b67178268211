mod battle;
mod rally;
mod roster;
mod solgard;
mod spam;
mod swu;
mod swu_model;

fn main() {
    divan::main();
}
