//! Tells Cargo about the built-in levels, and the crate whether it has sound.

use std::env;

fn main() {
    // `include_dir!` cannot tell Cargo about a file that it has not seen yet.
    println!("cargo::rerun-if-changed=levels");

    // The same platforms as in Cargo.toml: those where sound needs no system package.
    let is = |key, value: &str| env::var(key).is_ok_and(|found| found == value);
    let comes_free = is("CARGO_CFG_TARGET_OS", "windows")
        || is("CARGO_CFG_TARGET_OS", "macos")
        || is("CARGO_CFG_TARGET_ARCH", "wasm32");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if comes_free || env::var_os("CARGO_FEATURE_SOUND").is_some() {
        println!("cargo::rustc-cfg=has_sound");
    }
}
