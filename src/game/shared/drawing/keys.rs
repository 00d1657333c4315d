//! The keys on the board, and the buttons that stand for them. Each change is one undo step.

use super::pen::{Pen, lay};
use super::snapping::{aim, screen_beside, turn};
use super::surface::{Change, Surface, Tool, sides_from};
use crate::game::board::View;
use crate::game::core::{Intent, Shortcut};
use crate::rules::{Facing, Kind, Piece, Pos, Tile};

impl Pen {
    pub(super) fn by_key(
        &mut self,
        intent: Intent,
        cell: Option<Pos>,
        tool: Tool,
        view: &View,
        surface: &impl Surface,
    ) -> Option<Change> {
        let board = surface.board();
        let tool = self.lifted.map_or(tool, |it| Tool::Place(it.kind()));
        let meant = self.meant(cell, surface);
        let toggle = |side, border| {
            let edge = board.size().edge(cell?, side)?;
            lay(board, vec![edge], border, &mut None)
        };
        let intent = match intent {
            Intent::ShiftArrow(side) => Intent::ShiftArrow(view.facing(side)),
            other => other,
        };
        match (intent, tool) {
            (Intent::Arrow(_), _) => self.follows_pointer = false,
            (Intent::ShiftArrow(side), Tool::Border(border, _)) => {
                self.side = side;
                return toggle(side, border);
            }
            (Intent::ShiftArrow(side), Tool::Place(Kind::Screen)) if self.ghost.is_some() => {
                (self.side, self.follows_pointer) = (side, false);
            }
            (Intent::ShiftArrow(facing), _) => {
                (self.facing, self.side) = (facing, facing);
                return aim(meant?, facing);
            }
            (Intent::Confirm, Tool::Border(border, _)) => return toggle(self.side, border),
            (Intent::Confirm, Tool::Paint(tile)) => return Some(Change::Paint(vec![cell?], tile)),
            (Intent::Confirm, Tool::Eraser) => return Some(clear(surface, cell?)),
            (Intent::Confirm, Tool::Place(kind)) => {
                return match self.pointed {
                    Some(screen @ Piece::Screen(_)) => Some(Change::take_back(screen)),
                    Some(fan @ (Piece::Heater(_) | Piece::Cooler(_))) => turn(surface, view, fan),
                    None => self.put_down(surface, cell?, kind),
                };
            }
            (Intent::Shortcut(Shortcut::Move), Tool::Place(kind)) => match self.lifted {
                Some(_) => return self.put_down(surface, cell?, kind),
                None => self.lift(self.beside(cell, surface).or(meant)?),
            },
            (Intent::Shortcut(Shortcut::Remove), _) => {
                let piece = self.lifted.take().or(self.beside(cell, surface)).or(meant);
                return (piece.map(Change::take_back)).or_else(|| Some(clear(surface, cell?)));
            }
            (Intent::Shortcut(Shortcut::Rotate), Tool::Place(Kind::Screen))
                if !self.follows_pointer && meant.is_none_or(|it| it.fan().is_none()) =>
            {
                self.turn_side(cell?, surface)
            }
            (Intent::Shortcut(Shortcut::Rotate), _) => match (meant, tool) {
                (Some(piece), _) => return turn(surface, view, piece),
                (None, Tool::Border(..)) => self.side = self.side.clockwise(),
                (None, _) => {
                    let shown = self.ghost.and_then(Piece::fan).map(|fan| fan.facing);
                    let free = cell.map_or(self.facing, |pos| self.facing_at(board, pos));
                    self.facing = shown.unwrap_or(free).clockwise();
                }
            },
            _ => {}
        }
        None
    }

    /// The standing piece that a key would turn.
    fn meant(&self, cell: Option<Pos>, surface: &impl Surface) -> Option<Piece> {
        if self.lifted.is_some() || self.ghost.is_some() {
            return None;
        }
        let on_cell = || surface.fan_at(cell?);
        (self.pointed.or_else(on_cell)).or_else(|| surface.last_touched())
    }

    /// The piece that is pointed at or, failing that, one on or round the cursor's cell.
    fn beside(&self, cell: Option<Pos>, surface: &impl Surface) -> Option<Piece> {
        let pos = cell?;
        let round = || sides_from(self.side).find_map(|side| screen_beside(surface, pos, side));
        self.pointed.or(surface.fan_at(pos)).or_else(round)
    }

    /// Goes on to the next side of `pos` that has a screen or takes one.
    fn turn_side(&mut self, pos: Pos, surface: &impl Surface) {
        let size = surface.board().size();
        let serves = |&side: &Facing| {
            size.edge(pos, side).is_some_and(|edge| {
                surface.has_screen(edge) || surface.takes(Piece::Screen(edge), self.lifted)
            })
        };
        let shown = sides_from(self.side).find(serves).unwrap_or(self.side);
        self.side = sides_from(shown.clockwise()).find(serves).unwrap_or(shown);
    }
}

/// Takes away what is on `pos` or, if nothing is, all that is round it.
fn clear(surface: &impl Surface, pos: Pos) -> Change {
    let board = surface.board();
    let is_bare = board.tile(pos) == Tile::Floor && surface.fan_at(pos).is_none();
    let sides = Facing::ALL.into_iter().filter(|_| is_bare);
    let edges = sides.filter_map(|side| board.size().edge(pos, side));
    Change::Erase(vec![pos], edges.collect())
}
