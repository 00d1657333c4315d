//! From a board to a drawing.

use super::marks::{border_mark, border_stretch, mark};
use crate::rules::{Board, Border, Edge, Pos};

/// The lines of the wide drawing of `board`.
pub fn draw(board: &Board) -> Vec<String> {
    let size = board.size();
    let on = |edge| match size.has_edge(edge) {
        true => board.border(edge),
        false => Some(Border::Wall),
    };
    let line = |border: &dyn Fn(u16) -> Option<Border>| -> String {
        let stretches = (0..size.cols).map(|col| border_stretch(border(col), 3) + "+");
        ["+".to_owned()].into_iter().chain(stretches).collect()
    };
    let mut lines = vec![line(&|_| Some(Border::Wall))];
    for row in 0..size.rows {
        let cells = (0..size.cols).flat_map(|col| {
            let pos = Pos::new(row, col);
            [
                ' ',
                mark(board.tile(pos)),
                ' ',
                border_mark(on(Edge::RightOf(pos))),
            ]
        });
        lines.push(['|'].into_iter().chain(cells).collect());
        let below = |col| on(Edge::Below(Pos::new(row, col)));
        if (0..size.cols).any(|col| below(col).is_some()) {
            lines.push(line(&below));
        }
    }
    lines
}
