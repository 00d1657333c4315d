//! Where things lie in a cell. A cell is 1 wide, y runs down, and places count from its centre.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{UVec2, Vec2};

use crate::rules::{Facing, Pos, Size};

/// The thickness of a wall.
pub const WALL: f32 = 0.08;
/// The width of the grout between two tiles.
pub const GAP: f32 = 0.028;
/// The radius of a tile's corners.
pub const CORNER: f32 = 0.045;

/// The side of a heater's sprite, chevron included.
pub const HEATER: f32 = 1.2;
/// The font size of a heater's power.
pub const POWER_TEXT: f32 = 0.21;
/// How far behind the centre the middle of the power digit sits.
pub const POWER_OFFSET: f32 = 0.1;
/// How far ahead of the centre the fan's hub sits.
pub const FAN_OFFSET: f32 = 0.095;
/// The side of the fan's sprite.
pub const FAN: f32 = 0.24;

/// The outer radius of a goal's ring.
pub const GOAL_RING: f32 = 0.295;
/// The width of a goal's ring, inwards from [`GOAL_RING`].
pub const GOAL_RING_WIDTH: f32 = 0.036;
/// The side of a goal's sprite.
pub const GOAL_ART: f32 = 0.46;
/// The centre of a goal's ring and sprite.
pub const GOAL_CENTRE_Y: f32 = 0.035;
/// The centre of the pill that states a goal's range.
pub const PILL_Y: f32 = 0.35;
/// The height of that pill.
pub const PILL_HEIGHT: f32 = 0.17;
/// The font size in that pill.
pub const PILL_TEXT: f32 = 0.11;

/// From the cell's top left corner to that of the number's line of text, along each axis.
pub const NUMBER_INSET: f32 = 0.08;
/// The font size of a cell's number.
pub const NUMBER_TEXT: f32 = 0.15;
/// How wide a number may be beside the chevron of a heater that faces up.
pub const NUMBER_BESIDE_CHEVRON: f32 = 0.3;

// Digits stand on a baseline less than one font size below the top of their line.
const _: () = assert!(NUMBER_INSET + NUMBER_TEXT - 0.5 < GOAL_CENTRE_Y - GOAL_RING);
const _: () = assert!(PILL_Y + PILL_HEIGHT / 2.0 < 0.5 - WALL / 2.0);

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
