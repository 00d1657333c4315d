//! Small pictures of a level, for choosing one.

use super::draw::{Canvas, Moment, Room, View};
use super::geometry::WALL;
use super::trial::Trial;
use super::{Palette, Scale};
use crate::level::Level;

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
        let mut trial = Trial::run(puzzle, level.solution().unwrap_or_default());
        // Even a run that was cut short should look warm.
        trial.shortfall = 1.0;
        let scale = Scale::for_trial(puzzle, &trial);
        (trial.cells, scale)
    } else {
        (vec![0; size.area()], Scale::new(1))
    };

    let fit = |pixels: u32, cells: u16| (pixels as f32 - 4.0) / (f32::from(cells) + 2.0 * WALL);
    let fit = fit(width, size.cols).min(fit(height, size.rows));
    // Whole pixels to a cell are crisp, but rounding a tiny cell down would waste the space.
    let shrunk = fit < 6.0;
    let cell = if shrunk { fit.ceil().max(1.0) } else { fit } as u32;
    let mut view = View {
        origin: [0, 0],
        cell,
        lettered: false,
    };
    let [wide, high] = view.extent(size);
    let mut canvas = if shrunk {
        Canvas::new(wide + 4, high + 4)
    } else {
        Canvas::new(width, height)
    };
    view.origin = [canvas.width() - wide, canvas.height() - high].map(|spare| spare as i32 / 2);
    Room::new(level, &[], palette, scale, view).draw(&mut canvas, Moment::still(&cells));
    if !shrunk {
        return canvas.into_rgba();
    }
    let zoom = (width as f32 / canvas.width() as f32).min(height as f32 / canvas.height() as f32);
    let mut fitted = Canvas::new(width, height);
    fitted.paste_zoomed(&canvas, zoom);
    fitted.into_rgba()
}
