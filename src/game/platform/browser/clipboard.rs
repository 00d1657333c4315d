//! Copying in a page. Bevy's clipboard takes a copy for made before the browser has answered.

use std::sync::Arc;

use bevy::clipboard::{ClipboardError, ClipboardRead};
use bevy::platform::sync::Mutex;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

/// The page's clipboard. One that was not served securely has none.
pub fn open() -> Result<web_sys::Clipboard, ClipboardError> {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    clipboard
        .filter(|it| !it.is_undefined())
        .ok_or(ClipboardError::ClipboardNotSupported)
}

pub fn copy(text: &str) -> ClipboardRead<()> {
    let clipboard = match open() {
        Ok(clipboard) => clipboard,
        Err(refusal) => return ClipboardRead::Ready(Err(refusal)),
    };
    let answer = Arc::new(Mutex::new(None));
    let [allowed, refused] = [Ok(()), Err(ClipboardError::ClipboardOccupied)].map(|outcome| {
        let answer = answer.clone();
        Closure::once(move |_: JsValue| {
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(outcome);
            }
        })
    });
    let _ = clipboard.write_text(text).then2(&allowed, &refused);
    allowed.forget();
    refused.forget();
    ClipboardRead::Pending(answer)
}
