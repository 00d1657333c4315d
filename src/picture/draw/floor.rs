//! What never moves: the shape of a tile, bricks, marks on the floor, and walls.

use super::canvas::Wash;
use super::{Canvas, View};
use crate::picture::Sprite;
use crate::picture::colour::{BRICK, GROUT, MORTAR, WALL};
use crate::picture::geometry::{CORNER, GAP, HEATER};
use crate::rules::{Board, Facing, Heater, Pos, Tile};

/// Below this many pixels to a cell, grout and mortar would be most of the picture.
const SMALLEST_JOINTED: u32 = 10;

/// The mask of one tile.
pub fn tile(view: View) -> Canvas {
    let mut mask = Canvas::new(view.cell, view.cell);
    if view.cell < SMALLEST_JOINTED {
        mask.block([0, 0], [view.cell; 2], WALL);
    } else {
        let gap = view.px(GAP).round().max(1.0);
        let (corner, side) = ((gap / 2.0).ceil(), view.px(1.0) - gap);
        mask.rounded([corner; 2], [side; 2], view.px(CORNER), WALL);
    }
    mask
}

/// How far the frame and its shadow reach beyond the cells.
pub fn overhang(view: View) -> u32 {
    2 * view.wall()
}

/// All that lies over the tiles, on an image that overhangs the board on every side.
pub fn fittings(board: &Board, placement: &[Heater], view: View) -> Canvas {
    let margin = overhang(view);
    let view = View {
        origin: [margin as i32; 2],
        ..view
    };
    let [width, height] = view.extent(board.size());
    let mut canvas = Canvas::new(width + 2 * margin, height + 2 * margin);
    let bricks = bricks(view);
    let [socket, reserved] = [Sprite::Socket, Sprite::Reserved].map(|sprite| {
        let mut mark = Canvas::new(view.cell, view.cell);
        mark.sprite(sprite, [view.px(0.5); 2], view.px(HEATER), 0.0);
        mark
    });
    for (pos, tile) in board.tiles() {
        let image = match tile {
            Tile::Solid => &bricks,
            Tile::Socket if placement.iter().all(|heater| heater.pos != pos) => &socket,
            Tile::Reserved => &reserved,
            _ => continue,
        };
        canvas.paste(image, view.corner(pos));
    }
    walls(&mut canvas, board, view);
    canvas
}

fn bricks(view: View) -> Canvas {
    let mut canvas = Canvas::new(view.cell, view.cell);
    canvas.block([0, 0], [view.cell; 2], BRICK);
    if view.cell >= SMALLEST_JOINTED {
        // An even number of courses keeps the bond running from one cell into the next.
        let across = (view.cell / 20).clamp(1, 3);
        let joint = (view.cell / 56).max(1);
        let at = |halves: u32| (halves * view.cell / (2 * across)) as i32;
        for course in 0..2 * across {
            canvas.block([0, at(course)], [view.cell, joint], MORTAR);
            for brick in 0..across {
                let size = [joint, (at(course + 1) - at(course)) as u32];
                canvas.block([at(2 * brick + course % 2), at(course)], size, MORTAR);
            }
        }
    }
    canvas
}

fn walls(canvas: &mut Canvas, board: &Board, view: View) {
    let (size, thick) = (board.size(), view.wall());
    let bar = |from: Pos, [wide, high]: [u32; 2]| {
        let corner = view.corner(from).map(|v| v - (thick / 2) as i32);
        (corner, [wide + thick, high + thick])
    };
    let [width, height] = view.extent(size);
    let mut bars = vec![
        bar(Pos::new(0, 0), [width, 0]),
        bar(Pos::new(0, 0), [0, height]),
        bar(Pos::new(size.rows, 0), [width, 0]),
        bar(Pos::new(0, size.cols), [0, height]),
    ];
    // With cells of a pixel or two, inner walls would cover the floor.
    if view.cell >= 3 {
        let solid = |pos| board.tile(pos) == Tile::Solid;
        bars.extend(size.edges().filter_map(|edge| {
            let (pos, side) = edge.origin();
            let next = size.step(pos, side)?;
            let walled = solid(pos) != solid(next) || !solid(pos) && board.has_wall(edge);
            let span = if side == Facing::Right {
                [0, view.cell]
            } else {
                [view.cell, 0]
            };
            walled.then(|| bar(next, span))
        }));
    }
    if thick >= 3 {
        // A shadow, then a dark edge that keeps a pale wall in sight on the palest tiles.
        let (thick, edge) = (thick as f32, (thick / 6).max(1) as f32);
        let layers = [
            ((thick * 0.6).round(), 0.0, Wash(GROUT, 0.35)),
            (0.0, edge, Wash(GROUT, 0.75)),
            (0.0, 0.0, WALL.into()),
        ];
        for (drop, grow, wash) in layers {
            // Through one mask, so that it is no darker where two walls meet.
            let mut mask = Canvas::new(canvas.width(), canvas.height());
            for &([x, y], span) in &bars {
                let corner = [x as f32 - grow, y as f32 - grow + drop];
                mask.rounded(corner, span.map(|v| v as f32 + 2.0 * grow), thick, WALL);
            }
            canvas.stencil(&mask, [0, 0], wash);
        }
    } else {
        // A hairline has room for an edge on two sides only.
        for &([x, y], span) in &bars {
            canvas.block([x + 1, y + 1], span, MORTAR);
        }
        for (corner, span) in bars {
            canvas.block(corner, span, WALL);
        }
    }
}
