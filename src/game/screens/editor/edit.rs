//! Every way in which a draft can change.

use std::ops::Range;

use crate::level::{Draft, GoalSpec, Picture, limits};
use crate::rules::{Band, Board, Degrees, Edge, Facing, Heater, Letter, Pos, Power, Size, Tile};

/// What a new goal asks for until the designer says otherwise.
const FIRST_BAND: Band = Band { min: 20, max: None };

/// A change to a draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes these cells this tile. A goal's letter gets an entry if it has none.
    Paint(Vec<Pos>, Tile),
    /// Draws these walls, or erases them.
    Walls(Vec<Edge>, bool),
    /// Moves this side outwards by so many cells, as far as the limits allow.
    Resize(Facing, i32),
    Name(String),
    Brief(String),
    Hint(String),
    Deadline(u32),
    /// Offers the player one more heater.
    Offer(Power),
    /// Takes the heater with this index off the offer.
    Withdraw(usize),
    /// Gives the letter an entry, if it has none.
    AddGoal(Letter),
    /// Removes the letter's entry and its cells.
    RemoveGoal(Letter),
    Min(Letter, Degrees),
    Max(Letter, Option<Degrees>),
    Picture(Letter, Picture),
    Solution(Option<Vec<Heater>>),
    Decoy(Option<Vec<Heater>>),
    /// Puts a whole other draft in its place.
    Replace(Box<Draft>),
}

impl Edit {
    pub fn apply(self, draft: &mut Draft) {
        match self {
            Self::Paint(cells, tile) => {
                for pos in cells {
                    draft.board.set_tile(pos, tile);
                    if let Tile::Goal(letter) = tile {
                        goal(draft, letter);
                    }
                }
            }
            Self::Walls(edges, present) => {
                (edges.into_iter()).for_each(|edge| draft.board.set_wall(edge, present))
            }
            Self::Resize(side, by) => resize(draft, side, by),
            Self::Name(name) => draft.name = name,
            Self::Brief(brief) => draft.brief = brief,
            Self::Hint(hint) => draft.hint = hint,
            Self::Deadline(deadline) => draft.deadline = deadline,
            Self::Offer(power) if draft.heaters.len() < limits::HEATERS => {
                draft.heaters.push(power)
            }
            Self::Withdraw(index) if index < draft.heaters.len() => _ = draft.heaters.remove(index),
            Self::Offer(_) | Self::Withdraw(_) => {}
            Self::AddGoal(letter) => _ = goal(draft, letter),
            Self::RemoveGoal(letter) => {
                draft.goals.remove(&letter);
                for pos in draft.board.size().cells() {
                    if draft.board.tile(pos) == Tile::Goal(letter) {
                        draft.board.set_tile(pos, Tile::Floor);
                    }
                }
            }
            Self::Min(letter, min) => goal(draft, letter).band.min = min,
            Self::Max(letter, max) => goal(draft, letter).band.max = max,
            Self::Picture(letter, picture) => goal(draft, letter).picture = Some(picture),
            Self::Solution(solution) => draft.solution = solution,
            Self::Decoy(decoy) => draft.decoy = decoy,
            Self::Replace(other) => *draft = *other,
        }
    }
}

fn goal(draft: &mut Draft, letter: Letter) -> &mut GoalSpec {
    let first = GoalSpec::new(FIRST_BAND);
    draft.goals.entry(letter).or_insert(first)
}

/// How many cells lie between `side` and the side opposite.
pub fn extent(size: Size, side: Facing) -> u16 {
    match side {
        Facing::Up | Facing::Down => size.rows,
        Facing::Left | Facing::Right => size.cols,
    }
}

/// Whatever stays on the board keeps its neighbours, the stored placements included.
fn resize(draft: &mut Draft, side: Facing, by: i32) {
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
    for (pos, side) in draft.board.walls().map(Edge::origin) {
        let edge = moved(pos).and_then(|pos| size.edge(pos, side));
        edge.inspect(|&edge| board.set_wall(edge, true));
    }
    draft.board = board;
    for placement in draft.solution.iter_mut().chain(&mut draft.decoy) {
        placement.retain_mut(|heater| moved(heater.pos).map(|pos| heater.pos = pos).is_some());
    }
}
