//! How large things are. A cell is 1 wide, and y runs down.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Rect, UVec2, Vec2};

use crate::rules::{Edge, Facing, Pos, Size};

/// A drawing has this many units to a cell.
pub const UNITS: f32 = 100.0;

/// The thickness of an inner wall's top.
pub const WALL: f32 = 0.14;
/// The height of its face.
pub const WALL_FACE: f32 = 0.09;
/// How far the outer wall reaches beyond the floor, snow and all.
pub const OUTER_WALL: f32 = 0.26;
/// The height of the outer wall's faces: the inner one at the top, and the outer one below.
pub const OUTER_FACE: f32 = 0.34;
/// How far the house reaches beyond its board, to either side and at either end.
pub const EAVES: Vec2 = Vec2::new(OUTER_WALL + 0.04, OUTER_WALL + OUTER_FACE + 0.02);

/// The font size of a heater's or a cooler's power.
pub const POWER_TEXT: f32 = 0.29;
/// How far behind the centre the middle of that digit sits.
pub const POWER_OFFSET: f32 = 0.1;

/// How far inside its cells a cone's outline runs, which clears a wall.
pub const CONE_INSET: f32 = 0.15;
/// The side of a character that has all the room it wants.
pub const CHARACTER: f32 = 0.97;
/// The height of a thermometer tag.
pub const TAG: f32 = 0.3;

/// The font size of a cell's wind, within the cone on show.
pub const CONE_TEXT: f32 = 0.34;
/// The font size of any other cell's wind.
pub const WIND_TEXT: f32 = 0.23;
/// The font size of a temperature.
pub const TEMPERATURE_TEXT: f32 = 0.2;
/// The font size of what the last run left.
pub const MEMORY_TEXT: f32 = 0.14;
/// The font size on a tag.
pub const TAG_TEXT: f32 = 0.185;

/// The square of `pos`, from the board's top left corner.
pub(crate) fn square(pos: Pos) -> Rect {
    Rect::from_center_size(centre(pos), Vec2::ONE)
}

/// The box of a board with its outer wall.
pub(crate) fn house(size: Size) -> Rect {
    Rect::from_corners(-EAVES, extent(size).as_vec2() + EAVES)
}

/// The middle of an edge, which may be part of the frame, and a cell's step across it.
pub(crate) fn crossing(edge: Edge) -> (Vec2, Vec2) {
    let across = ahead(edge.origin().1);
    (centre(edge.cells()[1]) - across / 2.0, across)
}

/// The width and height of a board.
pub(crate) fn extent(size: Size) -> UVec2 {
    UVec2::new(size.cols.into(), size.rows.into())
}

/// The middle of `pos`, from the board's top left corner.
pub(crate) fn centre(pos: Pos) -> Vec2 {
    Vec2::new(pos.col.into(), pos.row.into()) + 0.5
}

/// The middle of one side of `pos`, likewise.
pub(crate) fn middle_of_side(pos: Pos, side: Facing) -> Vec2 {
    centre(pos) + ahead(side) / 2.0
}

/// One cell's step that way.
pub(crate) fn ahead(facing: Facing) -> Vec2 {
    [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][facing as usize]
}

/// The clockwise turn from right to `facing`, in radians.
pub(crate) fn angle(facing: Facing) -> f32 {
    (f32::from(facing as u8) - 1.0) * FRAC_PI_2
}
