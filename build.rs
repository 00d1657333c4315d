//! Rebuilds the crate when a level is added, changed or removed.

fn main() {
    // `include_dir!` cannot tell Cargo about a file that it has not seen yet.
    println!("cargo::rerun-if-changed=levels");
}
