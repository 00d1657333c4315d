//! The terminal that started the game: its signals and, on Windows, its window.

/// Ends the process on Ctrl-C or a request to terminate, once `save` has returned.
///
/// This goes round the event loop, because a window that is hidden or busy may run no frame.
#[cfg(unix)]
pub fn on_signal(save: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use std::io::{IsTerminal, stderr};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Under `nohup` the game is meant to outlive its terminal.
    let hang_up = stderr().is_terminal().then_some(SIGHUP);
    let wanted = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            save();
            // A graphics driver's exit handlers would crash the thread that is still drawing.
            signal_hook::low_level::exit(128 + signal);
        }
    })?;
    Ok(())
}

/// Ends the process on Ctrl-C, once `save` has returned.
#[cfg(windows)]
pub fn on_signal(save: impl Fn() + Send + 'static) -> std::io::Result<()> {
    let handler = move || {
        save();
        std::process::exit(130);
    };
    ctrlc::set_handler(handler).map_err(std::io::Error::other)
}

/// Closes the console that Windows opens for a program started by a click. A shell's is kept.
///
/// A program built to have no console would not be waited for by a shell, so the commands would
/// lose their exit status.
#[cfg(windows)]
#[allow(unsafe_code, reason = "Windows has no other way to close it")]
pub fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut first = 0;
    // SAFETY: the list has room for the one process that it is said to.
    if unsafe { GetConsoleProcessList(&mut first, 1) } == 1 {
        // SAFETY: it takes nothing, and Rust ignores output to a console that has gone.
        unsafe { FreeConsole() };
    }
}
