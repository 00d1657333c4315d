//! What the player builds with, and the board's preview of it.

mod keys;
mod pointer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::{Edit, Plan, standing};
use super::session::Sandbox;
use crate::game::board::{Cursor, Mark, Marks, Room};
use crate::game::cue::Cue;
use crate::game::playback::Playback;
use crate::game::screen::{Screen, Step};
use crate::game::ui::{Toast, theme};
use crate::rules::{Edge, Facing, Heater, Pos, Power};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>();
    let systems = (
        (keys::act, pointer::act).in_set(Step::Act),
        preview.after(super::show_room).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Sandbox)));
}

/// What a click does, and the request to choose that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Heater,
    Wall,
    Solid,
    Erase,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Heater, Self::Wall, Self::Solid, Self::Erase];
}

#[derive(Resource)]
pub struct Hand {
    pub tool: Tool,
    pub power: Power,
    facing: Facing,
    /// The side of the cursor's cell on which a wall would go.
    side: Facing,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tool: Tool::Heater,
            power: Power::CLASSIC,
            facing: Facing::Right,
            side: Facing::Right,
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

    /// Whether `edits` changed anything.
    fn make(&mut self, edits: Vec<Edit>, amend: bool) -> bool {
        let cue = match edits.first() {
            Some(Edit::Floor(_) | Edit::Wall(_, false) | Edit::Empty) => Cue::TakeBack,
            _ => Cue::Place,
        };
        let changed = self.sandbox.edit(edits, amend, &mut self.playback);
        if changed {
            self.cues.write(cue);
        }
        changed
    }

    /// Stands the heater in hand on `pos`, or says why it cannot go there.
    fn place(&mut self, pos: Pos) -> bool {
        let heater = Heater::new(pos, self.hand.facing, self.hand.power);
        let placed = self.make(vec![Edit::Heater(heater)], false);
        if !placed {
            let solid = self.plan().is_solid(pos);
            self.toast.warn(if solid {
                "Not there: that cell is solid."
            } else {
                "Not there: a heater needs an open side to blow through."
            });
            self.cues.write(Cue::Refuse);
        }
        placed
    }

    fn turn(&mut self, heater: Heater) {
        let facing = heater.facing.clockwise();
        self.make(vec![Edit::Heater(Heater { facing, ..heater })], false);
    }

    fn aim(&mut self, heater: Heater, facing: Facing, amend: bool) -> bool {
        self.hand.facing = facing;
        let open = self.plan().puzzle().check_facing(heater.pos, facing);
        open.is_ok() && self.make(vec![Edit::Heater(Heater { facing, ..heater })], amend)
    }

    /// The edge of `pos` on which a wall would go, unless that is the frame.
    fn edge(&self, pos: Pos) -> Option<Edge> {
        self.plan().board().size().edge(pos, self.hand.side)
    }
}

fn preview(
    hand: Res<Hand>,
    cursor: Res<Cursor>,
    room: Res<Room>,
    sandbox: Res<Sandbox>,
    playback: Res<Playback>,
    mut marks: ResMut<Marks>,
) {
    let Some(pos) = cursor.cell.filter(|&pos| room.size().contains(pos)) else {
        return;
    };
    let plan = sandbox.plan(&playback);
    let mut ring = theme::TEXT.with_alpha(0.55);
    match hand.tool {
        Tool::Heater => {
            let placed = plan.heater_at(cursor.pressed.unwrap_or(pos));
            let ghost = standing(&room.puzzle, Heater::new(pos, hand.facing, hand.power));
            let ghost = ghost.filter(|_| placed.is_none());
            let shown = [placed.or(ghost).map(Mark::Cone), ghost.map(Mark::Ghost)];
            shown.into_iter().flatten().for_each(|mark| marks.add(mark));
        }
        Tool::Wall => {
            if let Some(edge) = room.size().edge(pos, hand.side) {
                let there = plan.board().has_wall(edge);
                let colour = if there { theme::BAD } else { theme::ACCENT };
                marks.add(Mark::Edge(edge, colour));
            }
        }
        Tool::Solid => marks.add(Mark::Wash(pos, theme::MUTED.with_alpha(0.35))),
        Tool::Erase => ring = theme::BAD,
    }
    marks.add(Mark::Outline(pos, ring));
}
