//! Building in the running room, and the board's preview of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::{Brush, Hand};
use super::plan::{Edit, Plan};
use super::session::{Sandbox, Timeline};
use super::showing::show_room;
use crate::game::board::{Cursor, Mark, Marks, Room};
use crate::game::core::{Asked, Intent, Screen, Shortcut, Step, call};
use crate::game::shared::Undo;
use crate::game::shared::drawing::{Change, Drawing, Pen, Surface, Tool};
use crate::game::shared::playback::Playback;
use crate::game::shared::sound::Cue;
use crate::game::ui::{Toast, theme};
use crate::rules::{Board, Edge, Piece, Pos, Refusal, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>();
    let systems = (
        (draw, obey).chain().in_set(Step::Act),
        preview.after(show_room).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Sandbox)));
}

/// Makes changes to the running room.
#[derive(SystemParam)]
struct Builder<'w> {
    sandbox: ResMut<'w, Sandbox>,
    playback: ResMut<'w, Playback>,
    hand: ResMut<'w, Hand>,
    room: Res<'w, Room>,
    toast: ResMut<'w, Toast>,
    cues: MessageWriter<'w, Cue>,
}

impl Builder<'_> {
    fn plan(&self) -> &Plan {
        self.sandbox.plan(&self.playback)
    }

    /// Whether `piece` could stand, once any piece that is `lifted` has gone.
    fn check(&self, piece: Piece, lifted: Option<Piece>) -> Result<(), Refusal> {
        let others = self.plan().pieces().iter().filter(|&it| Some(it) != lifted);
        self.room.puzzle.check_place(&Vec::from_iter(others), piece)
    }

    fn make(&mut self, edits: Vec<Edit>) {
        let cue = match edits.last() {
            Some(Edit::Tile(_, Tile::Floor) | Edit::Border(_, None) | Edit::Empty) => Cue::TakeBack,
            Some(
                Edit::Piece(_)
                | Edit::Border(..)
                | Edit::Tile(..)
                | Edit::Setting(..)
                | Edit::Resize(_),
            )
            | None => Cue::Place,
        };
        if self.sandbox.edit(edits, &mut self.playback) {
            self.cues.write(cue);
        }
    }

    fn travel(&mut self, step: fn(&mut Undo<Timeline>), done: &str) {
        if let Some(tick) = self.sandbox.travel(step, &mut self.playback) {
            self.toast.tell(format!(
                "{done} at tick {tick}, further along the timeline."
            ));
        }
    }

    fn make_alone(&mut self, edit: Edit) {
        self.end_step();
        self.make(vec![edit]);
    }
}

impl Surface for Builder<'_> {
    fn board(&self) -> &Board {
        self.plan().board()
    }

    fn tool(&self, button: MouseButton, cell: Option<Pos>) -> Option<Tool> {
        match (button, self.hand.tool()) {
            (MouseButton::Right, _) => Some(Tool::Eraser),
            (MouseButton::Left, Tool::Paint(Tile::Solid)) if self.plan().is_solid(cell?) => {
                Some(Tool::Paint(Tile::Floor))
            }
            (MouseButton::Left, tool) => Some(tool),
            _ => None,
        }
    }

    fn fan_at(&self, pos: Pos) -> Option<Piece> {
        self.plan().pieces().on_cell(pos)
    }

    fn has_screen(&self, edge: Edge) -> bool {
        self.plan().pieces().pieces().contains(&Piece::Screen(edge))
    }

    fn takes(&self, piece: Piece, lifted: Option<Piece>) -> bool {
        self.check(piece, lifted).is_ok()
    }

    fn draw(&mut self, change: Change) {
        let lift = |piece| match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => Edit::Tile(fan.pos, Tile::Floor),
            Piece::Screen(edge) => Edit::Border(edge, None),
        };
        let edits = match change {
            Change::Place(piece) if let Err(why) = self.check(piece, None) => {
                let why = why.said_of(piece.kind());
                self.toast.warn(format!("Not there: {why}."));
                self.cues.write(Cue::Refuse);
                return;
            }
            Change::Place(piece) => vec![Edit::Piece(piece)],
            Change::Swap(old, new) if self.takes(new, Some(old)) => {
                vec![lift(old), Edit::Piece(new)]
            }
            Change::Swap(..) => return,
            Change::Paint(cells, tile) => {
                // Floor is painted only over solid cells, and a thermostat only over bare floor.
                let changes = |&pos: &Pos| match tile {
                    Tile::Thermostat(_) => {
                        self.board().tile(pos) == Tile::Floor && self.fan_at(pos).is_none()
                    }
                    _ => self.plan().is_solid(pos) != (tile == Tile::Solid),
                };
                cells
                    .into_iter()
                    .filter(changes)
                    .map(|pos| Edit::Tile(pos, tile))
                    .collect()
            }
            Change::Borders(edges, border) => edges
                .into_iter()
                .map(|edge| Edit::Border(edge, border))
                .collect(),
            Change::Erase(cells, edges) => {
                (cells.into_iter().map(|pos| Edit::Tile(pos, Tile::Floor)))
                    .chain(edges.into_iter().map(|edge| Edit::Border(edge, None)))
                    .collect()
            }
        };
        self.make(edits);
    }

    fn end_step(&mut self) {
        self.sandbox.end_step();
    }

    fn cancel_step(&mut self) {
        self.sandbox.travel(Undo::cancel_step, &mut self.playback);
    }
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        call(
            |In(edit), mut builder: Builder| builder.make_alone(edit),
            edit,
        )
    }
}

fn draw(mut drawing: Drawing, mut builder: Builder) {
    drawing.on(&mut builder);
}

/// What the pen does not see to.
fn obey(asked: Res<Asked>, mut builder: Builder) {
    let Builder {
        sandbox,
        playback,
        hand,
        ..
    } = &mut builder;
    if let Some(Intent::Digit(number)) = asked.0 {
        hand.choose(number);
    }
    match asked.shortcut() {
        Some(Shortcut::NextHeater) => {
            hand.brush = Brush::ALL[(hand.brush as usize + 1) % Brush::ALL.len()]
        }
        Some(Shortcut::Clear) => builder.make_alone(Edit::Empty),
        Some(Shortcut::Undo) => builder.travel(Undo::undo, "Undone"),
        Some(Shortcut::Redo) => builder.travel(Undo::redo, "Redone"),
        Some(Shortcut::Edit) => sandbox.cool_down(playback),
        _ => {}
    }
}

fn preview(
    hand: Res<Hand>,
    pen: Res<Pen>,
    cursor: Res<Cursor>,
    sandbox: Res<Sandbox>,
    playback: Res<Playback>,
    mut marks: ResMut<Marks>,
) {
    let plan = sandbox.plan(&playback);
    let Some(pos) = cursor.cell.filter(|&pos| plan.board().size().contains(pos)) else {
        return;
    };
    pen.marks(plan.board(), pos, hand.tool())
        .for_each(|mark| marks.add(mark));
    if hand.brush == Brush::Solid {
        marks.add(Mark::Wash(pos, theme::MUTED.with_alpha(0.35)));
    }
    let ring = if hand.brush == Brush::Erase {
        theme::BAD
    } else {
        theme::TEXT.with_alpha(0.55)
    };
    marks.add(Mark::Outline(pos, ring));
}
