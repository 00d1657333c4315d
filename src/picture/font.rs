//! The typeface, Pretendard, as OpenType files.

/// The weight for running text.
pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Regular.otf");
/// The weight for titles and numbers.
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Bold.otf");
