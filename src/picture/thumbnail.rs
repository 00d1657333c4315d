//! Small pictures of a level, for choosing one.

use bevy::math::UVec2;

use super::geometry::{WALL, extent};
use super::scale::glimpse;
use super::scene::{Lens, Medium, Plan, Warmth};
use super::{Painter, Palette, Scale};
use crate::level::Level;
use crate::rules::Placement;

/// The level's board in the middle of `width` by `height` transparent pixels, as straight-alpha
/// RGBA with no text. It is cold, or if `solved` as warm as the stored solution leaves it; the
/// solution's heaters are not given away.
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
    let (cells, scale) = if solved {
        let run = glimpse(puzzle, &level.par_placement().unwrap_or_default());
        let cells = run.state().temperatures.clone();
        // Even a run that was cut short should look warm.
        let scale = Scale::filled_by(puzzle, &cells, 1.0);
        (cells, scale)
    } else {
        (Vec::new(), Scale::new(1))
    };

    let warmth = Warmth::still(cells);
    let wanted = UVec2::new(width, height);
    let fit = ((wanted.as_vec2() - 4.0) / (extent(size).as_vec2() + 2.0 * WALL)).min_element();
    // Whole pixels to a cell are crisp, but rounding a tiny cell down would waste the space.
    let shrunk = fit < 6.0;
    let cell = if shrunk { fit.ceil().max(1.0) } else { fit } as u32;
    let lens = Lens::new(Medium::Thumbnail, cell as f32, palette, scale);
    let mut painter = Painter::new(Plan::of_level(level, &Placement::default()), lens);
    let mut draw = |size| painter.centred(size, &warmth, Vec::new());
    if shrunk {
        draw(extent(size) * cell + 4).fitted(wanted).into_rgba()
    } else {
        draw(wanted).into_rgba()
    }
}
