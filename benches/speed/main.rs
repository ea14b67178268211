mod battle;
mod rally;
mod solgard;
mod spam;
mod swu;

fn main() {
    divan::main();
}
