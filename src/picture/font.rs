//! The typeface, Pretendard, as OpenType files.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

/// The weight for running text.
pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Regular.otf");
/// The weight for titles and numbers.
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Bold.otf");

/// The height of capitals and digits, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.71;

/// The width of a number or a label in the bold weight, as a share of the font size.
pub(super) fn width(text: &str) -> f32 {
    static FACE: LazyLock<FontRef> =
        LazyLock::new(|| FontRef::try_from_slice(BOLD).expect("the built-in fonts are sound"));
    let advance = |c| FACE.h_advance_unscaled(FACE.glyph_id(c));
    text.chars().map(advance).sum::<f32>() / FACE.units_per_em().unwrap_or(1000.0)
}
