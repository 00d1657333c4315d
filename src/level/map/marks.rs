//! The character for each tile.

use crate::rules::{Facing, Letter, Tile};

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

/// Every tile.
pub fn tiles() -> impl Iterator<Item = Tile> {
    let plain = [Tile::Floor, Tile::Socket, Tile::Reserved, Tile::Solid];
    let tiles = plain.into_iter().chain(Facing::ALL.map(Tile::Fixed));
    tiles.chain(Letter::all().map(Tile::Goal))
}

/// The tile that `c` stands for.
pub fn tile(c: char) -> Option<Tile> {
    tiles().find(|&tile| mark(tile) == c)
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
