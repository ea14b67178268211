//! The wording and the migrations are embedded by macros that do not notice new files by themselves.

fn main() {
    println!("cargo::rerun-if-changed=data/locales");
    println!("cargo::rerun-if-changed=migrations");
}
