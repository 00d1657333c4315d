//! Moving one side of a draft's board.

use std::ops::Range;

use crate::level::{Draft, limits};
use crate::rules::{Board, Facing, Piece, Placement, Pos, Size};

/// How many cells lie between `side` and the side opposite.
pub fn extent(size: Size, side: Facing) -> u16 {
    match side {
        Facing::Up | Facing::Down => size.rows,
        Facing::Left | Facing::Right => size.cols,
    }
}

/// Whatever stays on the board keeps its neighbours, the stored placements included.
pub fn resize(draft: &mut Draft, side: Facing, by: i32) {
    let old = draft.board.size();
    let before = i32::from(extent(old, side));
    let after = (before + by).clamp((*limits::SIDE.start()).into(), (*limits::SIDE.end()).into());
    let (size, down, right) = match side {
        Facing::Up => (Size::new(after as u16, old.cols), after - before, 0),
        Facing::Down => (Size::new(after as u16, old.cols), 0, 0),
        Facing::Left => (Size::new(old.rows, after as u16), 0, after - before),
        Facing::Right => (Size::new(old.rows, after as u16), 0, 0),
    };
    let shift = |at: u16, by: i32, within: Range<u16>| {
        let shifted = u16::try_from(i32::from(at) + by).ok();
        shifted.filter(|shifted| within.contains(shifted))
    };
    let moved = |pos: Pos| {
        let row = shift(pos.row, down, 0..size.rows)?;
        Some(Pos::new(row, shift(pos.col, right, 0..size.cols)?))
    };
    let mut board = Board::new(size);
    for (pos, tile) in draft.board.tiles() {
        moved(pos).inspect(|&pos| board.set_tile(pos, tile));
    }
    for (edge, border) in draft.board.borders() {
        let (pos, side) = edge.origin();
        let edge = moved(pos).and_then(|pos| size.edge(pos, side));
        edge.inspect(|&edge| board.set_border(edge, Some(border)));
    }
    draft.board = board;
    let carried = |piece: Piece| {
        let (pos, facing) = piece.place();
        let piece = piece.kind().at(moved(pos)?, facing);
        (piece.fan().is_some() || size.has_edge(piece.edge())).then_some(piece)
    };
    let carry = |pieces: Placement| pieces.iter().filter_map(carried).collect::<Placement>();
    draft.set_solution(draft.stored_solution().map(carry).as_ref());
    draft.set_decoy(draft.stored_decoy().map(carry).as_ref());
    draft.fixed = carry(std::mem::take(&mut draft.fixed));
}
