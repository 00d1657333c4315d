//! The mouse, a finger and the keys on the board. All from a press to its release is one undo step.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::paths;
use super::paths::WallPath;
use super::surface::{Change, Surface, Tool, open_side};
use crate::game::board::{Cursor, Mark, View};
use crate::game::core::{Asked, Gesture, Intent, Screen, Shortcut, StagePointer, Step, reset};
use crate::game::ui::theme;
use crate::rules::{Board, Edge, Facing, Heater, Pos, Tile};

/// The eraser takes a wall, and not the cell, within this share of a cell from it.
const WALL_REACH: f32 = 0.2;

pub(in crate::game) fn plugin(app: &mut App) {
    let reset = reset::<Pen>.run_if(state_changed::<Screen>);
    app.init_resource::<Pen>();
    app.add_systems(Update, reset.in_set(Step::Steer));
}

#[derive(Resource)]
pub struct Pen {
    /// The way that the next heater faces, if it can.
    pub facing: Facing,
    /// Whether the pointer was used after the arrow keys were.
    pub follows_pointer: bool,
    /// The side of the cursor's cell on which a wall would go.
    side: Facing,
    stroke: Option<Stroke>,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            facing: Facing::Right,
            follows_pointer: false,
            side: Facing::Right,
            stroke: None,
        }
    }
}

/// What the held button is doing.
enum Stroke {
    /// Aiming the heater on a cell. A click that does nothing else turns it.
    Aim {
        pos: Pos,
        pulled: Option<Facing>,
        is_new: bool,
    },
    Walls(WallPath, Option<bool>),
    Cells(Tile),
    Erase,
}

impl Pen {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// The wall that a click or Enter on `pos` would draw or erase.
    pub fn wall_mark(&self, board: &Board, pos: Pos) -> Option<Mark> {
        let edge = board.size().edge(pos, self.side)?;
        let erases = board.has_wall(edge);
        let ink = if erases { theme::BAD } else { theme::ACCENT };
        Some(Mark::Edge(edge, ink))
    }

    /// The way that a new heater on `pos` would face.
    pub fn facing_at(&self, board: &Board, pos: Pos) -> Facing {
        open_side(board, pos, self.facing).unwrap_or(self.facing)
    }
}

/// The pen, with this frame's intent.
#[derive(SystemParam)]
pub struct Drawing<'w> {
    pub pen: ResMut<'w, Pen>,
    asked: Res<'w, Asked>,
    cursor: Res<'w, Cursor>,
    view: Res<'w, View>,
}

impl Drawing<'_> {
    /// Draws on `surface` whatever the user asked for.
    pub fn on(&mut self, surface: &mut impl Surface) {
        let change = match self.asked.0.clone() {
            Some(Intent::Pointer(pointer)) => self.by_pointer(pointer, surface),
            Some(intent) => self.by_key(intent, surface).inspect(|_| surface.end_step()),
            None => None,
        };
        let Some(change) = change else { return };
        let touched = match change {
            Change::Place(pos, _) | Change::Aim(Heater { pos, .. }) => Some(pos),
            Change::Paint(..) | Change::Walls(..) | Change::Erase(..) => None,
        };
        surface.draw(change);
        match touched.map(|pos| surface.heater_at(pos)) {
            Some(Some(heater)) => self.pen.facing = heater.facing,
            Some(None) => self.pen.stroke = None,
            None => {}
        }
    }

    fn by_key(&mut self, intent: Intent, surface: &impl Surface) -> Option<Change> {
        let (pen, cell, board) = (&mut *self.pen, self.cursor.cell, surface.board());
        let tool = surface.tool(MouseButton::Left, cell)?;
        let meant = surface.heater_meant(cell, pen.facing);
        let toggle = |side| lay(board, vec![board.size().edge(cell?, side)?], &mut None);
        match (intent, tool) {
            (Intent::Arrow(_), _) => pen.follows_pointer = false,
            (Intent::ShiftArrow(side), Tool::Wall(_)) => {
                pen.side = side;
                return toggle(side);
            }
            (Intent::ShiftArrow(facing), _) => {
                pen.facing = facing;
                return aim(meant?, facing);
            }
            (Intent::Confirm, Tool::Wall(_)) => return toggle(pen.side),
            (Intent::Confirm, Tool::Paint(tile)) => return Some(Change::Paint(vec![cell?], tile)),
            (Intent::Confirm, Tool::Heater) => {
                return match surface.heater_at(cell?) {
                    Some(heater) => turn(board, heater),
                    None => Some(Change::Place(cell?, pen.facing_at(board, cell?))),
                };
            }
            (Intent::Confirm, Tool::Eraser) => return Some(clear(surface, cell?)),
            (Intent::Shortcut(Shortcut::Remove), _) => {
                return Some(clear(surface, meant.map(|it| it.pos).or(cell)?));
            }
            (Intent::Shortcut(Shortcut::Rotate), _) => match (meant, tool) {
                (Some(heater), _) => return turn(board, heater),
                (None, Tool::Wall(_)) => pen.side = pen.side.clockwise(),
                (None, _) => {
                    pen.facing = cell
                        .map_or(pen.facing, |pos| pen.facing_at(board, pos))
                        .clockwise()
                }
            },
            _ => {}
        }
        None
    }

    fn by_pointer(&mut self, pointer: StagePointer, surface: &mut impl Surface) -> Option<Change> {
        let [from, at] = [pointer.from, pointer.at].map(|point| self.view.to_board(point));
        (self.pen.follows_pointer, self.pen.side) = (true, paths::nearest_side(at).0);
        match pointer.gesture {
            Gesture::Press(button) => {
                surface.end_step();
                self.pen.stroke = None;
                self.press(surface.tool(button, self.cursor.cell)?, at, surface)
            }
            Gesture::Drag(MouseButton::Middle) | Gesture::Wheel(_) => None,
            Gesture::Drag(_) => self.drag(from, at, surface),
            Gesture::Cancel => {
                self.pen.stroke.take()?;
                surface.cancel_step();
                None
            }
            // A dialog can swallow the release.
            Gesture::Hover | Gesture::Leave => {
                self.pen.stroke = None;
                None
            }
            Gesture::Release(_) => match self.pen.stroke.take()? {
                Stroke::Walls(_, None) => {
                    let edge = self
                        .cursor
                        .cell
                        .and(paths::edge_near(surface.board().size(), at))?;
                    lay(surface.board(), vec![edge], &mut None)
                }
                Stroke::Aim {
                    pos,
                    pulled: None,
                    is_new: false,
                } => turn(surface.board(), surface.heater_at(pos)?),
                _ => None,
            },
        }
    }

    fn press(&mut self, tool: Tool, at: Vec2, surface: &impl Surface) -> Option<Change> {
        let (pen, cell, board) = (&mut *self.pen, self.cursor.cell, surface.board());
        pen.stroke = Some(match tool {
            Tool::Heater => {
                let (pos, is_new) = (cell?, surface.heater_at(cell?).is_none());
                pen.stroke = Some(Stroke::Aim {
                    pos,
                    pulled: None,
                    is_new,
                });
                return is_new.then(|| Change::Place(pos, pen.facing_at(board, pos)));
            }
            Tool::Wall(mut draws) => {
                let (path, edge) = WallPath::press(board.size(), at);
                let change = lay(board, Vec::from_iter(cell.and(edge)), &mut draws);
                pen.stroke = Some(Stroke::Walls(path, draws));
                return change;
            }
            Tool::Paint(tile) => Stroke::Cells(tile),
            Tool::Eraser => Stroke::Erase,
        });
        self.drag(at, at, surface)
    }

    fn drag(&mut self, from: Vec2, to: Vec2, surface: &impl Surface) -> Option<Change> {
        let (board, size) = (surface.board(), surface.board().size());
        let points = paths::points(size, from, to);
        match self.pen.stroke.as_mut()? {
            Stroke::Aim { pos, pulled, .. } => {
                let facing = self.view.pull(*pos, self.view.to_window(to))?;
                let is_new_way = pulled.replace(facing) != Some(facing);
                aim(surface.heater_at(*pos).filter(|_| is_new_way)?, facing)
            }
            Stroke::Walls(path, draws) => lay(board, path.drag(size, to), draws),
            Stroke::Cells(tile) => Some(Change::Paint(points.map(|(pos, _)| pos).collect(), *tile)),
            Stroke::Erase => {
                let (mut cells, mut edges) = (Vec::new(), Vec::new());
                for (pos, at) in points {
                    let (side, distance) = paths::nearest_side(at);
                    match size.edge(pos, side).filter(|_| distance < WALL_REACH) {
                        Some(edge) => edges.push(edge),
                        None => cells.push(pos),
                    }
                }
                Some(Change::Erase(cells, edges))
            }
        }
    }
}

/// Draws or erases `edges`. The first edge that a stroke meets settles which.
fn lay(board: &Board, edges: Vec<Edge>, draws: &mut Option<bool>) -> Option<Change> {
    let present = *draws.get_or_insert(!board.has_wall(*edges.first()?));
    Some(Change::Walls(edges, present))
}

fn aim(heater: Heater, facing: Facing) -> Option<Change> {
    (facing != heater.facing).then_some(Change::Aim(Heater { facing, ..heater }))
}

fn turn(board: &Board, heater: Heater) -> Option<Change> {
    aim(
        heater,
        open_side(board, heater.pos, heater.facing.clockwise())?,
    )
}

/// Takes away what is on `pos` or, if nothing is, the walls round it.
fn clear(surface: &impl Surface, pos: Pos) -> Change {
    let board = surface.board();
    let is_bare = board.tile(pos) == Tile::Floor && surface.heater_at(pos).is_none();
    let sides = Facing::ALL.into_iter().filter(|_| is_bare);
    let edges = sides.filter_map(|side| board.size().edge(pos, side));
    Change::Erase(vec![pos], edges.collect())
}
