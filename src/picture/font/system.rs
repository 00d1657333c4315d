//! The system's fonts: asking for them where there may be none, and choosing among them.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use parley::fontique::{Collection, Script};

/// Runs `discover`, which has fontique look for the system's fonts. There is no result where
/// fontconfig is installed and knows of no font at all, which fontique reports only by panicking.
pub fn unless_fontless<T>(discover: impl FnOnce() -> T) -> Option<T> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let place = panic.location().map_or("", |place| place.file());
            if !place.ends_with("backend/fontconfig.rs") {
                usual_hook(panic);
            }
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(discover)).ok()
}

/// Chooses the plain face of a script where Noto is installed. Left alone, fontconfig takes the
/// first by name, which for Hebrew is the script of rabbinic commentary.
pub fn prefer_plain_faces(fonts: &mut Collection) {
    let faces = [
        (b"Arab", "Noto Sans Arabic"),
        (b"Hebr", "Noto Sans Hebrew"),
        (b"Thai", "Noto Sans Thai"),
    ];
    for (script, name) in faces {
        if let Some(family) = fonts.family_id(name) {
            fonts.set_fallbacks(Script::from_bytes(*script), [family].into_iter());
        }
    }
}
