//! What the pen remembers between two inputs, and so what it points at and would put down.

use bevy::prelude::*;

use super::paths::WallPath;
use super::snapping::{centre, facing_open, nearest_screen, piece_under, screen_beside};
use super::surface::{Change, Surface, Tool, open_side, sides_from};
use crate::game::board::Mark;
use crate::game::core::{Screen, Step, reset};
use crate::game::ui::theme;
use crate::rules::{Board, Border, Edge, Facing, Kind, Piece, Pos, Tile};

pub(in crate::game) fn plugin(app: &mut App) {
    let reset = reset::<Pen>.run_if(state_changed::<Screen>);
    app.init_resource::<Pen>();
    app.add_systems(Update, reset.in_set(Step::Steer));
}

#[derive(Resource)]
pub struct Pen {
    /// The way that the next heater or cooler faces, if it can.
    pub facing: Facing,
    /// Whether the pointer was used after the arrow keys were.
    pub follows_pointer: bool,
    /// The piece that a click, a drop or Enter would put down now.
    pub ghost: Option<Piece>,
    /// The standing piece that is pointed at, or being aimed.
    pub pointed: Option<Piece>,
    /// The piece that is being moved. It stands where it was until it is put down.
    pub lifted: Option<Piece>,
    /// A finger cannot hover, so it goes on pointing at the piece that it touched last.
    pub(super) by_finger: bool,
    pub(super) touched: Option<Piece>,
    /// The cell on which an aim ended. The pointer means the aimed piece until it leaves there.
    pub(super) aimed_at: Option<Pos>,
    /// The side of the cursor's cell on which a border or a screen would go.
    pub(super) side: Facing,
    /// Where the pointer last was, in cells.
    pub(super) at: Vec2,
    pub(super) stroke: Option<Stroke>,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            facing: Facing::Right,
            follows_pointer: false,
            ghost: None,
            pointed: None,
            lifted: None,
            by_finger: false,
            touched: None,
            aimed_at: None,
            side: Facing::Right,
            at: Vec2::ZERO,
            stroke: None,
        }
    }
}

/// What the held button is doing.
pub(super) enum Stroke {
    /// Aiming the new heater or cooler on a cell, which was last pulled this way.
    Aim(Pos, Option<Facing>),
    /// Holding a piece that stands, since a press at this point.
    Grip(Piece, Vec2),
    /// Holding a new screen, which goes down on release so that a finger too sees it first.
    Screen,
    Borders(WallPath, Border, Option<bool>),
    Cells(Tile),
    Erase,
}

impl Pen {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// What `tool` would do with the cursor on `pos`: the piece meant, its cone, or an edge.
    pub fn marks(&self, board: &Board, pos: Pos, tool: Tool) -> impl Iterator<Item = Mark> {
        let edge = match tool {
            Tool::Border(border, _) if !self.is_drawing() => self.border_mark(board, pos, border),
            Tool::Border(..) | Tool::Place(_) | Tool::Paint(_) | Tool::Eraser => None,
        };
        let cone = self.ghost.or(self.pointed).map(Mark::Cone);
        [edge, cone, self.ghost.map(Mark::Ghost)]
            .into_iter()
            .flatten()
    }

    /// The edge on which a click or Enter on `pos` would draw or erase `border`.
    fn border_mark(&self, board: &Board, pos: Pos, border: Border) -> Option<Mark> {
        let edge = board.size().edge(pos, self.side)?;
        let erases = board.border(edge) == Some(border);
        let ink = if erases { theme::BAD } else { theme::ACCENT };
        Some(Mark::Edge(edge, ink))
    }

    /// The way that a new heater or cooler on `pos` would face.
    pub fn facing_at(&self, board: &Board, pos: Pos) -> Facing {
        open_side(board, pos, self.facing).unwrap_or(self.facing)
    }

    /// The standing piece that the cursor on `pos` means, with a piece of this kind in `hand`.
    pub(super) fn piece_at(&self, surface: &impl Surface, pos: Pos, hand: Kind) -> Option<Piece> {
        match hand {
            _ if self.follows_pointer => piece_under(surface, (pos, self.at), hand),
            Kind::Screen => screen_beside(surface, pos, self.side),
            Kind::Heater(_) | Kind::Cooler(_) => surface.fan_at(pos),
        }
    }

    /// Where a piece of this kind would land with the cursor on `pos`, if it could.
    pub(super) fn landing(&self, surface: &impl Surface, pos: Pos, kind: Kind) -> Option<Piece> {
        let on_cell = |first| facing_open(surface, kind, (pos, first), self.lifted);
        match kind {
            Kind::Heater(_) | Kind::Cooler(_) => on_cell(self.facing),
            Kind::Screen if self.follows_pointer => {
                nearest_screen(surface, (pos, self.at), self.lifted)
            }
            Kind::Screen => {
                let size = surface.board().size();
                let edges = sides_from(self.side).filter_map(|side| size.edge(pos, side));
                (edges.map(Piece::Screen))
                    .find(|&screen| surface.takes(screen, self.lifted))
                    .or_else(|| nearest_screen(surface, (pos, centre(pos)), self.lifted))
            }
        }
    }

    /// Puts down the lifted piece, or a new one. With nowhere to land it is asked for all the same,
    /// so that the surface can say why not.
    pub(super) fn put_down(
        &mut self,
        surface: &impl Surface,
        pos: Pos,
        hand: Kind,
    ) -> Option<Change> {
        let kind = self.lifted.map_or(hand, Piece::kind);
        let side = match kind {
            Kind::Screen => self.side,
            Kind::Heater(_) | Kind::Cooler(_) => self.facing_at(surface.board(), pos),
        };
        let piece = (self.landing(surface, pos, kind)).unwrap_or(kind.at(pos, side));
        if let Piece::Screen(edge) = piece {
            let is_there = |&side: &Facing| Edge::beside(pos, side) == edge;
            self.side = sides_from(self.side).find(is_there).unwrap_or(self.side);
        }
        match self.lifted.take() {
            Some(lifted) => (lifted != piece).then_some(Change::Swap(lifted, piece)),
            None => Some(Change::Place(piece)),
        }
    }

    pub(super) fn lift(&mut self, piece: Piece) {
        self.lifted = Some(piece);
        self.facing = piece.fan().map_or(self.facing, |fan| fan.facing);
    }
}

/// Draws `border` on `edges`, or erases them. The first edge that a stroke meets settles which.
pub(super) fn lay(
    board: &Board,
    edges: Vec<Edge>,
    border: Border,
    draws: &mut Option<bool>,
) -> Option<Change> {
    let draws = *draws.get_or_insert(board.border(*edges.first()?) != Some(border));
    Some(Change::Borders(edges, draws.then_some(border)))
}
