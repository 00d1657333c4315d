//! Tells Cargo about the built-in levels.

fn main() {
    // `include_dir!` cannot tell Cargo about a file that it has not seen yet.
    println!("cargo::rerun-if-changed=levels");
}
