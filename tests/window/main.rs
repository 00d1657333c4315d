//! Tests of the real binary in a real window, played by real clicks and keys.
//!
//! They need Linux with Xvfb, xdotool and a software Vulkan driver, and run only when named:
//! `cargo test --release --test window -- --test-threads 1`.

mod designing;
mod desktop;
mod keys;
mod launching;
mod playing;
mod screenshot;
