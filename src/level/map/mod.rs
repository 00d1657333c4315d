//! The drawing of a board in a level file.

mod read;

pub use read::{Drawing, read};

use crate::rules::{Board, Edge, Facing, Letter, Pos, Tile};

/// The character that stands for `tile`.
pub fn mark(tile: Tile) -> char {
    match tile {
        Tile::Floor => '.',
        Tile::Socket => 'o',
        Tile::Reserved => 'x',
        Tile::Solid => '#',
        Tile::Fixed(Facing::Up) => '^',
        Tile::Fixed(Facing::Right) => '>',
        Tile::Fixed(Facing::Down) => 'v',
        Tile::Fixed(Facing::Left) => '<',
        Tile::Goal(letter) => letter.get(),
    }
}

/// The tile that `c` stands for.
pub fn tile(c: char) -> Option<Tile> {
    let plain = [Tile::Floor, Tile::Socket, Tile::Reserved, Tile::Solid];
    let mut tiles = plain.into_iter().chain(Facing::ALL.map(Tile::Fixed));
    tiles
        .find(|&tile| mark(tile) == c)
        .or(Letter::new(c).map(Tile::Goal))
}

/// How to write what someone who typed `c` in a cell may have meant.
pub fn lookalike(c: char) -> Option<&'static str> {
    match c {
        'V' | '↓' => Some("a heater that faces down is a small `v`"),
        'O' | '0' | '○' => Some("a socket is a small letter `o`"),
        'X' | '×' => Some("floor that takes no heater is a small `x`"),
        '←' | '↑' | '→' => Some("heaters are `<`, `^`, `>` and `v`"),
        'a'..='z' => Some("goals are capital letters"),
        _ => None,
    }
}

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
