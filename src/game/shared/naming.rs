//! What the player's panels call the things in a room.

use crate::game::board::{Room, View};
use crate::picture::scene::Turn;
use crate::rules::{Goal, Kind, Piece, Pos};

/// `pos` as the player would count to it, who may see the room with its rows and columns exchanged.
pub fn as_seen(view: &View, pos: Pos) -> Pos {
    pos.turned_if(view.is_turned())
}

/// The same for a piece.
pub fn piece_as_seen(view: &View, piece: Piece) -> Piece {
    let (pos, facing) = piece.place();
    piece.kind().at(as_seen(view, pos), view.facing(facing))
}

/// "Heater 5", or "Screen".
pub fn slot_name(kind: Kind) -> String {
    let power = kind.power().map(|power| format!(" {power}"));
    capitalised(kind.name()) + &power.unwrap_or_default()
}

/// "the cat".
pub fn goal_name(room: &Room, goal: Goal) -> String {
    format!("the {:?}", room.picture(goal.letter)).to_lowercase()
}

/// `words`, begun with a capital.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "1 tick", "2 ticks".
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
