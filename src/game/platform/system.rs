//! What differs between the systems that the game runs on.

/// A page cannot read files, not even one that it has written, and cannot quit.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Whether the keyboard is a Mac's, with Cmd and Option.
pub fn on_mac() -> bool {
    cfg_select! {
        target_arch = "wasm32" => web_sys::window()
            .and_then(|window| window.navigator().platform().ok())
            .is_some_and(|name| name.starts_with("Mac") || name.starts_with("iP")),
        _ => cfg!(target_os = "macos"),
    }
}

/// Whether a file can be dropped on the window. Winit chooses Wayland by these variables, and
/// reports no drops there.
pub fn takes_drops() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let on_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(is_set);
    !IN_BROWSER && (cfg!(any(windows, target_os = "macos")) || !on_wayland)
}
