//! The two weights that are built in.

use std::sync::OnceLock;

/// The weight for running text. A page is a download, and starts with the Latin letters only.
pub static REGULAR: &[u8] = cfg_select! {
    target_arch = "wasm32" => include_bytes!("../../../assets/fonts/WarmfrontLatin-Regular.otf"),
    _ => include_bytes!("../../../assets/fonts/Pretendard-Regular.otf"),
};
/// The weight for titles and numbers, likewise.
pub static BOLD: &[u8] = cfg_select! {
    target_arch = "wasm32" => include_bytes!("../../../assets/fonts/WarmfrontLatin-Bold.otf"),
    _ => include_bytes!("../../../assets/fonts/Pretendard-Bold.otf"),
};
/// The whole of both weights, once a page has fetched them.
pub static FETCHED: OnceLock<[&[u8]; 2]> = OnceLock::new();

/// The regular and the bold weight, with as many letters as there are to be had now.
pub fn faces() -> [&'static [u8]; 2] {
    FETCHED.get().copied().unwrap_or([REGULAR, BOLD])
}

/// The height of capitals and digits, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.71;
