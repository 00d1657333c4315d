//! Fetching the whole typeface, which the page starts without.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::game::core::Waker;
use crate::picture::font;

#[wasm_bindgen]
extern "C" {
    /// In `web/page/loader.js`. It calls back once, with the regular and the bold face.
    #[wasm_bindgen(js_name = fetchFonts)]
    fn fetch_fonts(arrived: JsValue);
}

/// Starts the download, which ends by giving the faces to [`font`] and waking the game.
pub fn fetch_whole_font(waker: &Waker) {
    let waker = waker.clone();
    fetch_fonts(Closure::once_into_js(move |files: Array| {
        let face = |index| &*Uint8Array::new(&files.get(index)).to_vec().leak();
        font::FETCHED.get_or_init(|| [face(0), face(1)]);
        waker.wake();
    }));
}
