//! From a board to a drawing.

use super::marks::mark;
use crate::rules::{Board, Edge, Pos};

/// The lines of the wide drawing of `board`.
pub fn draw(board: &Board) -> Vec<String> {
    let size = board.size();
    let walls = |is_wall: &dyn Fn(u16) -> bool| -> String {
        let stretches = (0..size.cols).map(|col| if is_wall(col) { "---+" } else { "   +" });
        ["+"].into_iter().chain(stretches).collect()
    };
    let mut lines = vec![walls(&|_| true)];
    for row in 0..size.rows {
        let cells = (0..size.cols).flat_map(|col| {
            let pos = Pos::new(row, col);
            let closed = col + 1 == size.cols || board.has_wall(Edge::RightOf(pos));
            [
                ' ',
                mark(board.tile(pos)),
                ' ',
                if closed { '|' } else { ' ' },
            ]
        });
        lines.push(['|'].into_iter().chain(cells).collect());
        let below = |col| row + 1 == size.rows || board.has_wall(Edge::Below(Pos::new(row, col)));
        if (0..size.cols).any(below) {
            lines.push(walls(&below));
        }
    }
    lines
}
