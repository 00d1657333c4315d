//! What is said of the inspected cell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::choosing::Inspected;
use super::graph::{self, Graph};
use crate::game::board::{Heat, Room, View};
use crate::game::shared::playback::Playback;
use crate::game::shared::playback::ledger::{about, change, ledger};
use crate::game::ui::{Element, column};
use crate::rules::Pos;

/// The width of an account that has neither a ledger nor a curve.
const NARROW: f32 = 150.0;

pub struct Account {
    pub pos: Pos,
    pub is_close_by: bool,
    pub width: f32,
    /// The cell's ledger or its wind, and its curve.
    pub content: Element,
}

#[derive(SystemParam)]
pub struct Inspector<'w> {
    inspected: Res<'w, Inspected>,
    graph: Res<'w, Graph>,
    playback: Option<Res<'w, Playback>>,
    room: Res<'w, Room>,
    heat: Res<'w, Heat>,
    view: Res<'w, View>,
}

impl Inspector<'_> {
    pub fn account(&self) -> Option<Account> {
        let (room, view) = (&self.room, &self.view);
        let pos = self
            .inspected
            .cell
            .filter(|&pos| room.size().contains(pos))?;
        let lines = match &self.playback {
            Some(playback) => ledger(playback, room, view, pos),
            None => {
                let wind = self.heat.wind(room.size().index(pos));
                about(room, view, pos).child(wind.map(|wind| change("Wind a tick", wind)))
            }
        };
        let curve = self.graph.view();
        let is_short = self.playback.is_none() && curve.is_none();
        Some(Account {
            pos,
            is_close_by: self.inspected.is_close_by,
            width: if is_short { NARROW } else { graph::WIDTH },
            content: column().gap(6.0).child(lines).child(curve),
        })
    }
}
