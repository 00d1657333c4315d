//! Tests of the real binary in a real window, played by real clicks and keys.
//!
//! They need Linux with the packages that `.ci/run` installs, and run only when named:
//! `cargo test --release --test window -- --test-threads 1`.

mod designing;
mod desktop;
mod keys;
mod launching;
mod leaving;
mod opening;
mod pieces;
mod platforms;
mod playing;
mod screenshot;
