//! Small pictures of a level, for choosing one.

use bevy::math::UVec2;

use super::geometry::{extent, house};
use super::scale::{glimpse, hottest};
use super::scene::{Lens, Medium, Plan, Warmth};
use super::{Painter, Palette, Scale};
use crate::level::Level;
use crate::rules::Placement;

/// The level's house in the middle of `width` by `height` transparent pixels, as straight-alpha
/// RGBA with no text. It is cold, or if `solved` as warm as the stored solution leaves it; the
/// solution's pieces are not given away.
pub fn thumbnail(
    level: &Level,
    solved: bool,
    palette: Palette,
    width: u32,
    height: u32,
) -> Vec<u8> {
    if width == 0 || height == 0 {
        return Vec::new();
    }
    let (puzzle, size) = (level.puzzle(), level.puzzle().board().size());
    let (warmth, scale) = if solved {
        let run = glimpse(puzzle, &level.par_placement().unwrap_or_default(), |_| {});
        // Even a run that was cut short should look warm.
        let scale = Scale::reaching(hottest(&run.state().temperatures));
        (Warmth::of(run.state()), scale)
    } else {
        (Warmth::default(), Scale::new(1))
    };

    let wanted = UVec2::new(width, height);
    let fit = ((wanted.as_vec2() - 4.0) / house(size).size()).min_element();
    // Whole pixels to a cell are crisp, but rounding a tiny cell down would waste the space.
    let shrunk = fit < 6.0;
    let cell = if shrunk { fit.ceil().max(1.0) } else { fit } as u32;
    let lens = Lens::new(Medium::Thumbnail, cell as f32, palette, scale);
    let mut painter = Painter::new(Plan::of_level(level, &Placement::default()), lens);
    let mut draw = |size| painter.centred(size, &warmth, Vec::new());
    if shrunk {
        draw(extent(size) * cell + 6).fitted(wanted).into_rgba()
    } else {
        draw(wanted).into_rgba()
    }
}
