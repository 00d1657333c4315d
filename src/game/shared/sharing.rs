//! A level's share code, on its way to the clipboard.

use bevy::prelude::*;

use crate::game::platform::{Clipboard, IN_BROWSER};
use crate::game::ui::Toast;
use crate::level::{Level, share};

/// Puts the code of a level on the clipboard, and says so.
pub fn copy_code(In(level): In<Level>, mut clipboard: Clipboard, mut toast: ResMut<Toast>) {
    let code = share::encode(&level).map_err(|invalid| invalid.to_string());
    #[cfg(target_arch = "wasm32")]
    let code = code.map(crate::game::platform::browser::link::link_to);
    match code.and_then(|code| clipboard.copy(code).map_err(|error| error.to_string())) {
        Ok(()) if IN_BROWSER => toast.tell("Link copied. It opens this level."),
        Ok(()) => toast.tell("Code copied. Whoever pastes it into Warmfront has the level."),
        Err(cause) => toast.warn(format!("No code was copied: {cause}.")),
    }
}
