//! The editor's tools, and the document as something to draw on.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use crate::game::core::{Asked, Intent, Modal, Shortcut, Step};
use crate::game::shared::drawing::{Change, Drawing, Surface, Tool};
use crate::rules::{Board, Border, Kind, Letter, Piece, Pos, Power, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>();
    let free = is_editing.and_then(resource_equals(Modal(false)));
    app.add_systems(
        Update,
        (choose, draw).chain().run_if(free).in_set(Step::Act),
    );
}

/// What a press on the board does. The digit keys choose them in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Wall,
    Goal,
    Heater,
    Solid,
    Socket,
    Reserved,
    Floor,
}

impl Brush {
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

/// What the designer has in hand.
#[derive(Resource)]
pub struct Toolbox {
    pub brush: Brush,
    pub letter: Letter,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            brush: Brush::Wall,
            letter: Letter::A,
        }
    }
}

impl Toolbox {
    fn tool(&self) -> Tool {
        match self.brush {
            Brush::Wall => Tool::Border(Border::Wall, None),
            Brush::Goal => Tool::Paint(Tile::Goal(self.letter)),
            Brush::Heater => Tool::Place(Kind::Heater(Power::CLASSIC)),
            Brush::Solid => Tool::Paint(Tile::Solid),
            Brush::Socket => Tool::Paint(Tile::Socket),
            Brush::Reserved => Tool::Paint(Tile::Reserved),
            Brush::Floor => Tool::Paint(Tile::Floor),
        }
    }
}

/// Takes up this goal to paint, and gives it an entry if it has none.
pub fn choose_goal(
    In(letter): In<Letter>,
    mut toolbox: ResMut<Toolbox>,
    mut document: ResMut<Document>,
) {
    (toolbox.brush, toolbox.letter) = (Brush::Goal, letter);
    document.make(Edit::AddGoal(letter));
}

fn choose(asked: Res<Asked>, mut toolbox: ResMut<Toolbox>, document: Res<Document>) {
    if let Some(Intent::Digit(digit)) = asked.0 {
        let chosen = Brush::ALL.get(usize::from(digit).wrapping_sub(1));
        toolbox.brush = chosen.copied().unwrap_or(toolbox.brush);
    } else if asked.is(Shortcut::NextGoal) {
        // The round takes in one unused letter, which is how the keys start a new goal.
        let goals = &document.draft().goals;
        let unused = Letter::all().find(|letter| !goals.contains_key(letter));
        let round = || Letter::all().filter(|it| goals.contains_key(it) || Some(*it) == unused);
        let next = round().find(|&it| it > toolbox.letter).or(round().next());
        (toolbox.brush, toolbox.letter) = (Brush::Goal, next.unwrap_or(Letter::A));
    }
}

fn draw(
    asked: Res<Asked>,
    toolbox: Res<Toolbox>,
    mut drawing: Drawing,
    mut document: ResMut<Document>,
) {
    let tool = match asked.0 {
        Some(Intent::ShiftArrow(_)) => Tool::Border(Border::Wall, None),
        _ => toolbox.tool(),
    };
    drawing.on(&mut Sheet(&mut document, tool));
}

/// The document, under this tool.
struct Sheet<'a>(&'a mut Document, Tool);

impl Surface for Sheet<'_> {
    fn board(&self) -> &Board {
        &self.0.draft().board
    }

    fn tool(&self, button: MouseButton, _: Option<Pos>) -> Option<Tool> {
        match (button, self.1) {
            (MouseButton::Left, tool) => Some(tool),
            (MouseButton::Right, Tool::Border(it, _)) => Some(Tool::Border(it, Some(false))),
            (MouseButton::Right, _) => Some(Tool::Paint(Tile::Floor)),
            _ => None,
        }
    }

    fn fan_at(&self, pos: Pos) -> Option<Piece> {
        self.board().fixed_heater(pos).map(Piece::Heater)
    }

    fn draw(&mut self, change: Change) {
        let edit = match change {
            Change::Place(piece) | Change::Swap(_, piece) => {
                if let Change::Swap(old, _) = change {
                    self.0.extend(Edit::Paint(vec![old.place().0], Tile::Floor));
                }
                let (pos, facing) = piece.place();
                Edit::Paint(vec![pos], Tile::Fixed(facing))
            }
            Change::Paint(cells, tile) => Edit::Paint(cells, tile),
            Change::Borders(edges, border) => Edit::Walls(edges, border.is_some()),
            Change::Erase(cells, edges) => {
                self.0.extend(Edit::Walls(edges, false));
                Edit::Paint(cells, Tile::Floor)
            }
        };
        self.0.extend(edit);
    }

    fn end_step(&mut self) {
        self.0.end_step();
    }

    fn cancel_step(&mut self) {
        self.0.revise(None);
    }
}
