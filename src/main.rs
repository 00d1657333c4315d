//! The `warmfront` command, or in a browser the game alone.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    warmfront::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    #[cfg(feature = "gui")]
    warmfront::game::launch_in_page();
}
