//! Files that the player drops on the page or picks, which `web/page/opening.js` reads.

use std::cell::Cell;

use bevy::prelude::*;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::game::core::Waker;

/// Each file's path and bytes, or why they could not be read.
type Opened = Result<Vec<(String, Vec<u8>)>, String>;

thread_local! {
    static WAITING: Cell<Option<Opened>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = whenFilesOpen)]
    fn when_files_open(arrived: JsValue);

    /// Opens the browser's picker, for files or for a folder.
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick(is_folder: bool);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen);
}

fn listen(waker: Res<Waker>) {
    let waker = waker.clone();
    let arrived = Closure::<dyn Fn(JsValue)>::new(move |opened: JsValue| {
        let file = |pair: JsValue| {
            let pair = Array::from(&pair);
            let path = pair.get(0).as_string().unwrap_or_default();
            (path, Uint8Array::new(&pair.get(1)).to_vec())
        };
        WAITING.set(Some(match opened.as_string() {
            Some(cause) => Err(cause),
            None => Ok(Array::from(&opened).iter().map(file).collect()),
        }));
        waker.wake();
    });
    when_files_open(arrived.into_js_value());
}

/// What has arrived since the last call.
pub fn take() -> Option<Opened> {
    WAITING.take()
}
