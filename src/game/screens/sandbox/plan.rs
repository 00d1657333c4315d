//! The sandbox's room, and the changes that can be made to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::shared::choosers::FIRST_SETTING;
use crate::game::shared::drawing::sides_from;
use crate::level::{Draft, limits};
use crate::rules::{
    Board, Border, Digit, Edge, Facing, Kind, Piece, Placement, Pos, Power, Puzzle, Setting, Size,
    Tile,
};
use crate::store::SandboxRoom;

/// The sizes on offer. The room starts at the second.
pub const SIZES: [Size; 4] = [
    Size::new(5, 7),
    Size::new(9, 13),
    Size::new(16, 24),
    Size::new(32, 48),
];

/// A change to the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Stands this piece, in place of any that is there.
    Piece(Piece),
    /// Draws this on the edge or erases it, in place of any screen.
    Border(Edge, Option<Border>),
    /// Makes a cell this tile, in place of any piece. A thermostat leaves the cell that it was on.
    Tile(Pos, Tile),
    Setting(Digit, Setting),
    /// Takes everything away.
    Empty,
    /// Keeps whatever still fits.
    Resize(Size),
}

/// A level with no goals and the latest deadline there is, and pieces that may all stand in it.
#[derive(Clone, PartialEq)]
pub struct Plan {
    draft: Draft,
    pieces: Placement,
}

/// The pieces by their places, while edits are made.
#[derive(Default)]
struct Standing {
    fans: BTreeMap<Pos, Piece>,
    screens: BTreeSet<Edge>,
}

impl Standing {
    fn put(&mut self, piece: Piece) {
        match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => _ = self.fans.insert(fan.pos, piece),
            Piece::Screen(edge) => _ = self.screens.insert(edge),
        }
    }

    /// Those that `puzzle` takes. Screens stand first, and the others turn away from them.
    fn settled(mut self, puzzle: &Puzzle) -> Placement {
        self.screens.retain(|&edge| puzzle.check_edge(edge).is_ok());
        let can_stand =
            |it: &Piece| !self.screens.contains(&it.edge()) && puzzle.check_place(&[], *it).is_ok();
        let fans = self.fans.iter().filter_map(|(&pos, fan)| {
            let mut ways = sides_from(fan.place().1).map(|side| fan.kind().at(pos, side));
            ways.find(can_stand)
        });
        let screens = self.screens.iter().copied().map(Piece::Screen);
        fans.chain(screens).collect::<Placement>().sorted()
    }
}

impl Default for Plan {
    /// A heater and a wall to cast a shadow, so that there is something to watch at once.
    fn default() -> Self {
        let mut plan = Self::empty(SIZES[1]);
        let heater = Kind::Heater(Power::CLASSIC).at(Pos::new(4, 2), Facing::Right);
        let walls = (1..5).map(|row| Edge::RightOf(Pos::new(row, 5)));
        plan.apply(
            walls
                .map(|edge| Edit::Border(edge, Some(Border::Wall)))
                .chain([Edit::Piece(heater)]),
        );
        plan
    }
}

impl From<SandboxRoom> for Plan {
    fn from(SandboxRoom { draft, pieces }: SandboxRoom) -> Self {
        let mut plan = Self::empty(draft.board.size());
        (plan.draft.board, plan.draft.thermostats) = (draft.board, draft.thermostats);
        plan.apply(pieces.iter().map(Edit::Piece));
        plan
    }
}

impl From<Plan> for SandboxRoom {
    fn from(Plan { draft, pieces }: Plan) -> Self {
        Self { draft, pieces }
    }
}

impl Plan {
    fn empty(size: Size) -> Self {
        let mut draft = Draft::new(Board::new(size));
        draft.deadline = *limits::DEADLINE.end();
        let pieces = Placement::default();
        Self { draft, pieces }
    }

    pub fn board(&self) -> &Board {
        &self.draft.board
    }

    pub fn pieces(&self) -> &Placement {
        &self.pieces
    }

    pub fn is_solid(&self, pos: Pos) -> bool {
        self.board().tile(pos) == Tile::Solid
    }

    /// How the thermostat of this digit is set, or will be.
    pub fn setting(&self, digit: Digit) -> Setting {
        (self.draft.thermostats.get(&digit).copied()).unwrap_or(FIRST_SETTING)
    }

    /// The room less its pieces.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> Puzzle {
        self.draft.puzzle()
    }

    /// Makes `edits`. A piece left facing a closed edge turns to an open one, or goes if none is.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) {
        let mut standing = Standing::default();
        self.pieces.iter().for_each(|piece| standing.put(piece));
        (edits.into_iter()).for_each(|edit| self.make(edit, &mut standing));
        self.pieces = standing.settled(&self.puzzle());
    }

    fn make(&mut self, edit: Edit, standing: &mut Standing) {
        let board = &mut self.draft.board;
        match edit {
            Edit::Piece(new) => standing.put(new),
            Edit::Border(edge, border) => {
                board.set_border(edge, border);
                standing.screens.remove(&edge);
            }
            Edit::Tile(pos, tile) => {
                if let Tile::Thermostat(digit) = tile {
                    let old = board.tiles().find(|it| it.1 == tile);
                    old.inspect(|&(pos, _)| board.set_tile(pos, Tile::Floor));
                    self.draft.thermostats.entry(digit).or_insert(FIRST_SETTING);
                }
                board.set_tile(pos, tile);
                standing.fans.remove(&pos);
            }
            Edit::Setting(digit, setting) => _ = self.draft.thermostats.insert(digit, setting),
            Edit::Empty => (*self, *standing) = (Self::empty(board.size()), Standing::default()),
            Edit::Resize(size) => {
                let old = std::mem::replace(board, Board::new(size));
                old.tiles()
                    .for_each(|(pos, tile)| board.set_tile(pos, tile));
                old.borders()
                    .for_each(|(edge, it)| board.set_border(edge, Some(it)));
            }
        }
    }
}
