//! What stands in a room, sorted so that the part in sight is quick to find.

use std::sync::OnceLock;

use crate::level::{Level, Picture};
use crate::picture::Sprite;
use crate::picture::colour::{ACCENT, GOOD, Rgb, WALL};
use crate::picture::labels::label_each;
use crate::rules::{
    Board, Edge, Goal, Gust, Heater, Openings, Piece, Placement, Pos, Puzzle, Size, Tile,
};
use crate::sim::Part;

pub(super) struct ShownHeater {
    pub heater: Heater,
    pub fixed: bool,
    /// Worked out when its air is first seen.
    pub cone: OnceLock<Vec<Gust>>,
}

pub(super) struct ShownGoal {
    pub goal: Goal,
    pub picture: Picture,
    pub label: String,
}

/// A room, less its heat.
#[derive(Default)]
pub struct Plan {
    pub(super) openings: Openings,
    pub(super) signs: Vec<(Pos, Sprite)>,
    pub(super) heaters: Vec<(Pos, ShownHeater)>,
    pub(super) goals: Vec<(Pos, ShownGoal)>,
}

impl Plan {
    /// `pieces` and `goals` on the floor of `board`, which also says which heaters are fixed.
    pub fn new(
        board: &Board,
        pieces: impl IntoIterator<Item = Part>,
        mut goals: Vec<Goal>,
        picture: impl Fn(Goal) -> Picture,
    ) -> Self {
        let (mut walls, mut solids, mut heaters) = (Vec::new(), Vec::new(), Vec::new());
        for piece in pieces {
            match piece {
                Part::Wall(edge) | Part::Piece(Piece::Screen(edge)) => walls.push(edge),
                Part::Solid(pos) => solids.push(pos),
                Part::Piece(Piece::Heater(heater)) => heaters.push(heater),
                Part::Piece(Piece::Cooler(_)) | Part::Door(_) | Part::Thermostat(_) => {}
            }
        }
        let size = board.size();
        heaters.retain(|heater| size.contains(heater.pos));
        heaters.sort_unstable();
        goals.retain(|goal| size.contains(goal.pos));
        goals.sort_unstable_by_key(|goal| goal.pos);

        let signs = board.tiles().filter_map(|(pos, tile)| match tile {
            Tile::Socket => Some((pos, Sprite::Socket)),
            Tile::Reserved => Some((pos, Sprite::Reserved)),
            Tile::Floor | Tile::Solid | Tile::Fixed(_) | Tile::Goal(_) | Tile::Thermostat(_) => {
                None
            }
        });
        let heaters = heaters.into_iter().map(|heater| ShownHeater {
            heater,
            fixed: board.fixed_heater(heater.pos) == Some(heater),
            cone: OnceLock::new(),
        });
        let goals = (goals.iter().zip(label_each(&goals))).map(|(&goal, label)| ShownGoal {
            goal,
            picture: picture(goal),
            label,
        });
        Self {
            openings: Openings::new(size, walls, solids),
            signs: signs.collect(),
            heaters: heaters.map(|shown| (shown.heater.pos, shown)).collect(),
            goals: goals.map(|shown| (shown.goal.pos, shown)).collect(),
        }
    }

    pub fn of(puzzle: &Puzzle, placement: &Placement, picture: impl Fn(Goal) -> Picture) -> Self {
        let pieces = Part::all(puzzle, placement);
        Self::new(puzzle.board(), pieces, puzzle.goals().to_vec(), picture)
    }

    pub fn of_level(level: &Level, placement: &Placement) -> Self {
        let picture = |goal: Goal| level.draft().goal(goal.letter).picture();
        Self::of(level.puzzle(), placement, picture)
    }

    pub fn size(&self) -> Size {
        self.openings.size()
    }

    /// The cells that are bricks and not tiles.
    pub fn bricks(&self) -> impl Iterator<Item = Pos> {
        (self.size().cells()).filter(|&pos| self.openings.is_solid(pos))
    }

    /// The frame, a cell's length at a time. Each end is named by the cell below and right of it.
    pub fn frame(&self) -> impl Iterator<Item = [Pos; 2]> + use<> {
        let Size { rows, cols } = self.size();
        let across = (0..cols).flat_map(move |col| [0, rows].map(|row| ends(row, col, 0, 1)));
        across.chain((0..rows).flat_map(move |row| [0, cols].map(|col| ends(row, col, 1, 0))))
    }

    /// The walls within the frame, likewise. None runs between two cells of brick.
    pub fn walls(&self) -> impl Iterator<Item = [Pos; 2]> {
        let (size, openings) = (self.size(), &self.openings);
        let closed = size.edges().filter(|&edge| !openings.is_open(edge));
        closed.filter_map(|edge| {
            let (pos, ends) = match edge {
                Edge::RightOf(pos) => (pos, ends(pos.row, pos.col + 1, 1, 0)),
                Edge::Below(pos) => (pos, ends(pos.row + 1, pos.col, 0, 1)),
            };
            (!openings.is_solid(pos) || !openings.is_solid(ends[0])).then_some(ends)
        })
    }

    /// The cells that a piece stands on, each with the colour of its dot on a fine board.
    pub fn dots(&self) -> impl Iterator<Item = (Pos, Rgb)> {
        let heaters = self.heaters.iter();
        (heaters.map(|(pos, shown)| (*pos, if shown.fixed { WALL } else { ACCENT })))
            .chain(self.goals.iter().map(|&(pos, _)| (pos, GOOD)))
    }
}

/// The one of `things`, which are sorted by cell, that is on `pos`.
pub(super) fn on<T>(things: &[(Pos, T)], pos: Pos) -> Option<&T> {
    let index = things.binary_search_by_key(&pos, |thing| thing.0).ok()?;
    Some(&things[index].1)
}

fn ends(row: u16, col: u16, down: u16, across: u16) -> [Pos; 2] {
    [Pos::new(row, col), Pos::new(row + down, col + across)]
}
