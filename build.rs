//! Rebuilds the binary when a language is added.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
