//! The `warmfront` command.

fn main() -> std::process::ExitCode {
    warmfront::cli::main()
}
