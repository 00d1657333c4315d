//! Drawing on the board, with the mouse and with the keys.

use bevy::prelude::*;

use super::brush::{self, Trowel};
use super::edit::Edit;
use super::{Bench, is_editing, typing};
use crate::game::board::{Cursor, View};
use crate::game::input::{Arrow, Asked, Confirm, Digit, Gesture, Shortcut, StagePointer};
use crate::game::screen::Step;
use crate::game::ui::Modal;
use crate::level::Draft;
use crate::rules::{Edge, Facing, Letter, Pos, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>();
    let drawing = (choose, by_key, by_pointer).chain().after(typing::finish);
    let free = is_editing.and_then(resource_equals(Modal(false)));
    app.add_systems(Update, drawing.run_if(free).in_set(Step::Act));
}

/// What a press on the board does. The digit keys choose them in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Wall,
    Goal,
    Heater,
    Solid,
    Socket,
    Reserved,
    Floor,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Wall,
        Self::Goal,
        Self::Heater,
        Self::Solid,
        Self::Socket,
        Self::Reserved,
        Self::Floor,
    ];
}

/// Asks to paint this goal, which gets an entry if it has none.
#[derive(Clone, Copy)]
pub struct ChooseGoal(pub Letter);

/// What the designer has in hand.
#[derive(Resource)]
pub struct Toolbox {
    pub tool: Tool,
    pub letter: Letter,
    /// The way a new heater faces, and the side on which Enter puts a wall.
    facing: Facing,
    /// Where on the board the pointer is, unless the keys were used last.
    pointer: Option<Vec2>,
    stroke: Option<Stroke>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            letter: Letter::A,
            facing: Facing::Right,
            pointer: None,
            stroke: None,
        }
    }
}

/// What the held button is doing.
enum Stroke {
    /// Whether it draws or erases is settled by the first edge that it meets.
    Walls(Trowel, Option<bool>),
    Cells(Tile),
    /// Aiming the heater on this cell. A click that does nothing else turns it.
    Aim {
        pos: Pos,
        untouched: bool,
    },
}

impl Toolbox {
    /// What the tool would put on `pos`. A heater starts out facing a way that it may.
    pub fn tile(&self, draft: &Draft, pos: Pos) -> Option<Tile> {
        Some(match self.tool {
            Tool::Wall => return None,
            Tool::Goal => Tile::Goal(self.letter),
            Tool::Heater => Tile::Fixed(open_side(draft, pos, self.facing)),
            Tool::Solid => Tile::Solid,
            Tool::Socket => Tile::Socket,
            Tool::Reserved => Tile::Reserved,
            Tool::Floor => Tile::Floor,
        })
    }

    /// The edge that a click or Enter would draw on or erase.
    pub fn edge(&self, draft: &Draft, cursor: &Cursor) -> Option<Edge> {
        let size = draft.board.size();
        let pos = cursor.cell.filter(|_| self.tool == Tool::Wall)?;
        match self.pointer {
            Some(at) => brush::edge_near(size, at),
            None => size.edge(pos, self.facing),
        }
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn follows_pointer(&self) -> bool {
        self.pointer.is_some()
    }
}

/// The first side of `pos` that air can cross, clockwise from `first`.
fn open_side(draft: &Draft, pos: Pos, first: Facing) -> Facing {
    let (board, size) = (&draft.board, draft.board.size());
    let is_open = |&side: &Facing| {
        let unwalled = size.edge(pos, side).is_some_and(|it| !board.has_wall(it));
        unwalled && size.step(pos, side).map(|it| board.tile(it)) != Some(Tile::Solid)
    };
    let sides = std::iter::successors(Some(first), |side| Some(side.clockwise()));
    sides.take(4).find(is_open).unwrap_or(first)
}

/// The edit that turns the heater on `pos`, if there is one.
fn turn(draft: &Draft, pos: Pos) -> Option<Edit> {
    let next = draft.board.fixed_heater(pos)?.facing.clockwise();
    let turned = Tile::Fixed(open_side(draft, pos, next));
    Some(Edit::Paint(vec![pos], turned))
}

fn choose(asked: Res<Asked>, mut toolbox: ResMut<Toolbox>, mut bench: ResMut<Bench>) {
    if let Some(&Digit(digit)) = asked.get() {
        let chosen = Tool::ALL.get(usize::from(digit).wrapping_sub(1));
        toolbox.tool = chosen.copied().unwrap_or(toolbox.tool);
    } else if let Some(&ChooseGoal(letter)) = asked.get() {
        (toolbox.tool, toolbox.letter) = (Tool::Goal, letter);
        bench.make(Edit::AddGoal(letter));
    } else if asked.get() == Some(&Shortcut::NextGoal) {
        // The round takes in one unused letter, which is how the keys start a new goal.
        let goals = &bench.draft().goals;
        let unused = Letter::all().find(|letter| !goals.contains_key(letter));
        let round = || Letter::all().filter(|it| goals.contains_key(it) || Some(*it) == unused);
        let next = round().find(|&it| it > toolbox.letter).or(round().next());
        (toolbox.tool, toolbox.letter) = (Tool::Goal, next.unwrap_or(Letter::A));
    }
}

fn by_key(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    mut toolbox: ResMut<Toolbox>,
    mut bench: ResMut<Bench>,
) {
    if asked.get::<Arrow>().is_some() {
        toolbox.pointer = None;
    }
    let Some(pos) = cursor.cell else { return };
    let draft = bench.draft();
    let (board, size) = (&draft.board, draft.board.size());
    let toggle = |edge: Edge| Edit::Walls(vec![edge], !board.has_wall(edge));
    let edit = match (asked.get::<Arrow>(), asked.get(), asked.get()) {
        (Some(arrow), ..) if arrow.shift => size.edge(pos, arrow.facing).map(toggle),
        (_, Some(Confirm), _) => match toolbox.tile(draft, pos) {
            None => toolbox.edge(draft, &cursor).map(toggle),
            Some(tile) => (turn(draft, pos).filter(|_| toolbox.tool == Tool::Heater))
                .or(Some(Edit::Paint(vec![pos], tile))),
        },
        (.., Some(Shortcut::Rotate)) => turn(draft, pos).or_else(|| {
            toolbox.facing = toolbox.facing.clockwise();
            None
        }),
        (.., Some(Shortcut::Remove)) if board.tile(pos) == Tile::Floor => {
            let sides = Facing::ALL.into_iter().filter_map(|it| size.edge(pos, it));
            Some(Edit::Walls(sides.collect(), false))
        }
        (.., Some(Shortcut::Remove)) => Some(Edit::Paint(vec![pos], Tile::Floor)),
        _ => None,
    };
    edit.into_iter().for_each(|edit| bench.make(edit));
}

fn by_pointer(
    asked: Res<Asked>,
    view: Res<View>,
    mut toolbox: ResMut<Toolbox>,
    mut bench: ResMut<Bench>,
) {
    let Some(pointer) = asked.get::<StagePointer>() else {
        return;
    };
    let (from, at) = (view.to_board(pointer.from), view.to_board(pointer.at));
    let (draft, size) = (bench.draft(), bench.draft().board.size());
    let lay = |edges: Vec<Edge>, draws: &mut Option<bool>| {
        let present = *draws.get_or_insert(!draft.board.has_wall(*edges.first()?));
        Some(Edit::Walls(edges, present))
    };
    toolbox.pointer = Some(at);
    let edit = match (pointer.gesture, &mut toolbox.stroke) {
        (Gesture::Press(button @ (MouseButton::Left | MouseButton::Right)), _) => {
            let (erases, cell) = (button == MouseButton::Right, view.cell_at(pointer.at));
            let tile = toolbox.tile(draft, cell.unwrap_or_default());
            let (stroke, edit) = match (tile.map(|it| if erases { Tile::Floor } else { it }), cell)
            {
                (None, _) => {
                    let (trowel, edge) = Trowel::press(size, at);
                    let mut draws = erases.then_some(false);
                    let edit = lay(Vec::from_iter(cell.and(edge)), &mut draws);
                    (Stroke::Walls(trowel, draws), edit)
                }
                (Some(tile @ Tile::Fixed(_)), Some(pos)) => {
                    let untouched = draft.board.fixed_heater(pos).is_some();
                    let edit = (!untouched).then(|| Edit::Paint(vec![pos], tile));
                    (Stroke::Aim { pos, untouched }, edit)
                }
                (Some(Tile::Fixed(_)), None) => return,
                (Some(tile), _) => {
                    let edit = Edit::Paint(Vec::from_iter(cell), tile);
                    (Stroke::Cells(tile), Some(edit))
                }
            };
            toolbox.stroke = Some(stroke);
            bench.end_step();
            edit
        }
        (Gesture::Drag(MouseButton::Middle), _) => None,
        (Gesture::Drag(_), Some(Stroke::Walls(trowel, draws))) => lay(trowel.drag(size, at), draws),
        (Gesture::Drag(_), Some(Stroke::Cells(tile))) => {
            Some(Edit::Paint(brush::cells(size, from, at), *tile))
        }
        (Gesture::Drag(_), Some(Stroke::Aim { pos, untouched })) => {
            view.pull(*pos, pointer.at).map(|facing| {
                *untouched = false;
                Edit::Paint(vec![*pos], Tile::Fixed(facing))
            })
        }
        // A dialog can swallow the release.
        (Gesture::Hover | Gesture::Leave, stroke) => stroke.take().and(None),
        (Gesture::Release(_), stroke) => match stroke.take() {
            Some(Stroke::Walls(_, mut draws @ None)) => {
                let edge = view.cell_at(pointer.at).and(brush::edge_near(size, at));
                lay(Vec::from_iter(edge), &mut draws)
            }
            Some(Stroke::Aim { pos, untouched }) if untouched => turn(draft, pos),
            _ => None,
        },
        _ => None,
    };
    edit.into_iter().for_each(|edit| bench.extend(edit));
}
