//! A share code in the fragment of the page's address, which no server ever sees.

use wasm_bindgen::JsValue;

/// The code in the address, if there is anything after its `#`.
pub fn code() -> Option<String> {
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok());
    let fragment = fragment.unwrap_or_default();
    // A code that a mail program wrapped comes back with its line breaks escaped.
    let fragment = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
    let code = fragment.trim_start_matches('#');
    (!code.is_empty()).then(|| code.to_owned())
}

/// A link that opens `code`, unless the page is a file that nobody else can reach.
pub fn link_to(code: &str) -> Option<String> {
    address(Some(code)).filter(|link| link.starts_with("http"))
}

/// The address of this page, leading to `code` if there is one.
fn address(code: Option<&str>) -> Option<String> {
    let url = web_sys::Url::new(&web_sys::window()?.location().href().ok()?).ok()?;
    url.set_hash(code.unwrap_or_default());
    Some(url.href())
}

/// Puts `code` in the page's address, or takes any out of it.
pub fn show(code: Option<&str>) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        let address = address(code);
        history
            .replace_state_with_url(&JsValue::NULL, "", address.as_deref())
            .ok();
    }
}
