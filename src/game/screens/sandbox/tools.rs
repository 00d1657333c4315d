//! What the player builds with, and the board's preview of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::{Edit, Plan, standing};
use super::session::{Sandbox, Timeline};
use super::showing::show_room;
use crate::game::board::{Cursor, Mark, Marks};
use crate::game::core::{Asked, Intent, Screen, Shortcut, Step, call};
use crate::game::shared::Undo;
use crate::game::shared::drawing::{Change, Drawing, Pen, Surface, Tool};
use crate::game::shared::playback::Playback;
use crate::game::shared::sound::Cue;
use crate::game::ui::{Toast, theme};
use crate::rules::{Board, Border, Heater, Kind, Piece, Pos, Power, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>();
    let systems = (
        (draw, obey).chain().in_set(Step::Act),
        preview.after(show_room).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Sandbox)));
}

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Heater,
    Wall,
    Solid,
    Erase,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Heater, Self::Wall, Self::Solid, Self::Erase];
}

#[derive(Resource, Clone, Copy)]
pub struct Hand {
    pub brush: Brush,
    pub power: Power,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            brush: Brush::Heater,
            power: Power::CLASSIC,
        }
    }
}

/// Makes changes to the running room.
#[derive(SystemParam)]
struct Builder<'w> {
    sandbox: ResMut<'w, Sandbox>,
    playback: ResMut<'w, Playback>,
    hand: ResMut<'w, Hand>,
    toast: ResMut<'w, Toast>,
    cues: MessageWriter<'w, Cue>,
}

impl Builder<'_> {
    fn plan(&self) -> &Plan {
        self.sandbox.plan(&self.playback)
    }

    fn make(&mut self, edits: Vec<Edit>) {
        let cue = match edits.last() {
            Some(Edit::Floor(_) | Edit::Wall(_, false) | Edit::Empty) => Cue::TakeBack,
            Some(Edit::Heater(_) | Edit::Wall(_, true) | Edit::Solid(_) | Edit::Resize(_))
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
        Some(match (button, self.hand.brush) {
            (MouseButton::Right, _) | (MouseButton::Left, Brush::Erase) => Tool::Eraser,
            (MouseButton::Left, Brush::Heater) => Tool::Place(Kind::Heater(self.hand.power)),
            (MouseButton::Left, Brush::Wall) => Tool::Border(Border::Wall, None),
            (MouseButton::Left, Brush::Solid) if self.plan().is_solid(cell?) => {
                Tool::Paint(Tile::Floor)
            }
            (MouseButton::Left, Brush::Solid) => Tool::Paint(Tile::Solid),
            _ => return None,
        })
    }

    fn fan_at(&self, pos: Pos) -> Option<Piece> {
        self.plan().heater_at(pos).map(Piece::Heater)
    }

    fn draw(&mut self, change: Change) {
        let walls =
            |edges: Vec<_>, present| edges.into_iter().map(move |it| Edit::Wall(it, present));
        let edits = match change {
            Change::Place(piece) => {
                let (pos, facing) = piece.place();
                let heater = Heater::new(pos, facing, self.hand.power);
                if standing(self.board(), heater).is_none() {
                    let is_solid = self.plan().is_solid(pos);
                    self.toast.warn(match is_solid {
                        true => "Not there: that cell is solid.",
                        false => "Not there: a heater needs an open side to blow through.",
                    });
                    self.cues.write(Cue::Refuse);
                }
                vec![Edit::Heater(heater)]
            }
            Change::Swap(old, new) => match new.fan().filter(|_| self.takes(new, Some(old))) {
                Some(heater) => vec![Edit::Floor(old.place().0), Edit::Heater(heater)],
                None => return,
            },
            Change::Paint(cells, tile) => {
                let solid = tile == Tile::Solid;
                let others = cells
                    .into_iter()
                    .filter(|&pos| self.plan().is_solid(pos) != solid);
                others
                    .map(if solid { Edit::Solid } else { Edit::Floor })
                    .collect()
            }
            Change::Borders(edges, border) => walls(edges, border.is_some()).collect(),
            Change::Erase(cells, edges) => cells
                .into_iter()
                .map(Edit::Floor)
                .chain(walls(edges, false))
                .collect(),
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
    if let Some(Intent::Digit(digit)) = asked.0
        && let Some(power) = Power::new(digit)
    {
        (hand.brush, hand.power) = (Brush::Heater, power);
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
    let shown = match hand.brush {
        Brush::Heater => {
            let placed = plan.heater_at(cursor.pressed.unwrap_or(pos));
            let ghost = standing(plan.board(), Heater::new(pos, pen.facing, hand.power));
            let ghost = ghost.filter(|_| placed.is_none());
            let [placed, ghost] = [placed, ghost].map(|it| it.map(Into::into));
            [placed.or(ghost).map(Mark::Cone), ghost.map(Mark::Ghost)]
        }
        Brush::Wall => [pen.border_mark(plan.board(), pos, Border::Wall), None],
        Brush::Solid => [Some(Mark::Wash(pos, theme::MUTED.with_alpha(0.35))), None],
        Brush::Erase => [None, None],
    };
    shown.into_iter().flatten().for_each(|mark| marks.add(mark));
    let ring = if hand.brush == Brush::Erase {
        theme::BAD
    } else {
        theme::TEXT.with_alpha(0.55)
    };
    marks.add(Mark::Outline(pos, ring));
}
