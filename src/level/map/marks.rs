//! The character for each tile, door and rail.

use crate::rules::{Border, Digit, Facing, Letter, Tile};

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
        Tile::Thermostat(digit) => digit.get(),
    }
}

/// The character under a post, for the edge between two cells of a row.
pub fn border_mark(border: Option<Border>) -> char {
    match border {
        None => ' ',
        Some(Border::Wall) => '|',
        Some(Border::Door(digit)) => digit.get(),
        Some(Border::Rail) => ':',
    }
}

/// The `width` characters between two posts, for the edge between two rows.
pub fn border_stretch(border: Option<Border>, width: usize) -> String {
    match border {
        None => " ".repeat(width),
        Some(Border::Wall) => "-".repeat(width),
        Some(Border::Door(digit)) => format!("{:-^width$}", digit.get()),
        Some(Border::Rail) => ".".repeat(width),
    }
}

/// Everything that can be drawn on an edge.
pub fn borders() -> impl Iterator<Item = Border> {
    [Border::Wall, Border::Rail]
        .into_iter()
        .chain(Digit::all().map(Border::Door))
}

/// Every tile.
pub fn tiles() -> impl Iterator<Item = Tile> {
    let plain = [Tile::Floor, Tile::Socket, Tile::Reserved, Tile::Solid];
    let tiles = plain.into_iter().chain(Facing::ALL.map(Tile::Fixed));
    tiles
        .chain(Letter::all().map(Tile::Goal))
        .chain(Digit::all().map(Tile::Thermostat))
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
        ':' => Some("a rail between two cells of a row goes under a `+` of the first line"),
        'a'..='z' => Some("goals are capital letters"),
        _ => None,
    }
}
