//! Building with the keyboard and the panel's buttons.

use bevy::prelude::*;

use super::{Builder, Tool};
use crate::game::board::Cursor;
use crate::game::input::{Arrow, Asked, Confirm, Digit, Shortcut};
use crate::game::sandbox::plan::Edit;
use crate::rules::{Facing, Pos, Power};

pub(super) fn act(asked: Res<Asked>, cursor: Res<Cursor>, mut builder: Builder) {
    if let Some(&tool) = asked.get() {
        builder.hand.tool = tool;
    } else if let Some(power) = asked.get().and_then(|&Digit(digit)| Power::new(digit)) {
        (builder.hand.tool, builder.hand.power) = (Tool::Heater, power);
    } else if let Some(&edit) = asked.get::<Edit>() {
        builder.make(vec![edit], false);
    } else if let Some(&shortcut) = asked.get() {
        builder.obey(shortcut, cursor.cell);
    } else if let (Some(Confirm), Some(pos)) = (asked.get(), cursor.cell) {
        builder.use_tool(pos);
    } else if let (Some(&Arrow { facing, shift }), Some(pos)) = (asked.get(), cursor.cell)
        && shift
    {
        builder.point(pos, facing);
    }
}

impl Builder<'_> {
    fn obey(&mut self, shortcut: Shortcut, cell: Option<Pos>) {
        let under = cell.and_then(|pos| self.plan().heater_at(pos));
        let hand = &mut self.hand;
        match shortcut {
            Shortcut::NextHeater => {
                hand.tool = Tool::ALL[(hand.tool as usize + 1) % Tool::ALL.len()]
            }
            Shortcut::Rotate => match (hand.tool, under) {
                (Tool::Wall, _) => hand.side = hand.side.clockwise(),
                (_, Some(heater)) => self.turn(heater),
                (_, None) => hand.facing = hand.facing.clockwise(),
            },
            Shortcut::Remove => cell.into_iter().for_each(|pos| self.erase(pos)),
            Shortcut::Clear => drop(self.make(vec![Edit::Empty], false)),
            Shortcut::Undo => self.sandbox.undo(&mut self.playback),
            Shortcut::Redo => self.sandbox.redo(&mut self.playback),
            Shortcut::Edit => self.sandbox.cool_down(&mut self.playback),
            _ => {}
        }
    }

    fn use_tool(&mut self, pos: Pos) {
        match (self.hand.tool, self.plan().heater_at(pos)) {
            (Tool::Heater, Some(heater)) => self.turn(heater),
            (Tool::Heater, None) => drop(self.place(pos)),
            (Tool::Wall, _) => {
                let board = self.plan().board();
                let toggle = |edge| Edit::Wall(edge, !board.has_wall(edge));
                self.make(self.edge(pos).map(toggle).into_iter().collect(), false);
            }
            (Tool::Solid, _) if !self.plan().is_solid(pos) => {
                self.make(vec![Edit::Solid(pos)], false);
            }
            (Tool::Solid | Tool::Erase, _) => self.erase(pos),
        }
    }

    /// Shift with an arrow draws a wall on that side, or aims a heater that way.
    fn point(&mut self, pos: Pos, facing: Facing) {
        match (self.hand.tool, self.plan().heater_at(pos)) {
            (Tool::Wall, _) => {
                self.hand.side = facing;
                self.use_tool(pos);
            }
            (_, Some(heater)) => drop(self.aim(heater, facing, false)),
            (_, None) => self.hand.facing = facing,
        }
    }

    /// Takes away what is on `pos` or, if nothing is, the walls round it.
    fn erase(&mut self, pos: Pos) {
        if !self.make(vec![Edit::Floor(pos)], false) {
            let size = self.plan().board().size();
            let edges = Facing::ALL.into_iter().filter_map(|it| size.edge(pos, it));
            self.make(edges.map(|edge| Edit::Wall(edge, false)).collect(), false);
        }
    }
}
