//! Handing the player a file, which a page can only do as a download.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// A browser may ask the player where to save before it reads the bytes.
const KEPT_FOR_MILLISECONDS: i32 = 5 * 60 * 1000;

/// Offers `bytes` as a file called `name`.
pub fn download(name: &str, bytes: &[u8]) -> io::Result<()> {
    offer(name, bytes).map_err(|_| io::Error::other("the browser refused the download"))
}

fn offer(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let document = window.document().ok_or(JsValue::NULL)?;
    // With no type, some browsers take the file for text and add `.txt` to its name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;

    let anchor: HtmlAnchorElement = document.create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();

    let release = Closure::once_into_js(move || Url::revoke_object_url(&url));
    window.set_timeout_with_callback_and_timeout_and_arguments_0(
        release.unchecked_ref(),
        KEPT_FOR_MILLISECONDS,
    )?;
    Ok(())
}
