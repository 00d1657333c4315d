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

/// Whether the screen is touched and there is no mouse, as far as can be told before any input.
pub fn is_touch_screen() -> bool {
    cfg_select! {
        target_arch = "wasm32" => web_sys::window()
            .and_then(|window| window.match_media("(pointer: coarse)").ok()?)
            .is_some_and(|query| query.matches()),
        _ => false,
    }
}

/// Whether the game may ask for the whole screen, which a page on an iPhone may not.
pub fn can_fill_screen() -> bool {
    cfg_select! {
        target_arch = "wasm32" => web_sys::window()
            .and_then(|window| window.document())
            .is_some_and(|document| document.fullscreen_enabled()),
        _ => true,
    }
}

/// A link that opens `code`, if the game is a page that others can reach.
#[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
pub fn link_to(code: &str) -> Option<String> {
    cfg_select! {
        target_arch = "wasm32" => super::browser::link::link_to(code),
        _ => None,
    }
}
