//! A level's share code in the fragment of the page's address, which no server ever sees.

use wasm_bindgen::JsValue;

use crate::level::{Level, share};

/// The level that the address names, if it names one.
pub fn level() -> Result<Option<Level>, share::Error> {
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok());
    let fragment = fragment.unwrap_or_default();
    // A code that a mail program wrapped comes back with its line breaks escaped.
    let fragment = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    let code = fragment.trim_start_matches('#');
    (!code.is_empty())
        .then(|| share::decode_at_once(code))
        .transpose()
}

/// A link that opens the level with `code`.
pub fn link_to(code: String) -> String {
    address(Some(&code)).unwrap_or(code)
}

/// The address of this page, leading to the level with `code` if there is one.
fn address(code: Option<&str>) -> Option<String> {
    let url = web_sys::Url::new(&web_sys::window()?.location().href().ok()?).ok()?;
    url.set_hash(code.unwrap_or_default());
    Some(url.href())
}

/// Puts `level` in the page's address, or takes any level out of it.
pub fn show(level: Option<&Level>) {
    let code = level.and_then(|level| share::encode(level).ok());
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        let address = address(code.as_deref());
        history
            .replace_state_with_url(&JsValue::NULL, "", address.as_deref())
            .ok();
    }
}
