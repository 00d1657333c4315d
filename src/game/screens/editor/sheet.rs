//! The document as something to draw on.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use super::tools::{Toolbox, choose, choose_ice};
use crate::game::core::{Asked, Intent, Modal, Shortcut, Step, on};
use crate::game::shared::drawing::{Change, Drawing, Surface, Tool};
use crate::rules::{Board, Border, Piece, Pos, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>();
    let free = is_editing.and_then(resource_equals(Modal(false)));
    app.add_systems(
        Update,
        (choose, choose_ice.run_if(on(Shortcut::AddIce)), draw)
            .chain()
            .run_if(free)
            .in_set(Step::Act),
    );
}

fn draw(
    asked: Res<Asked>,
    toolbox: Res<Toolbox>,
    mut drawing: Drawing,
    mut document: ResMut<Document>,
) {
    let tool = match (&asked.0, toolbox.tool()) {
        (_, None) => return,
        (_, Some(tool @ Tool::Border(..))) => tool,
        (Some(Intent::ShiftArrow(_)), _) => Tool::Border(Border::Wall, None),
        (_, Some(tool)) => tool,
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
        let marked = self.board().fixed_heater(pos).map(Piece::Heater);
        marked.or_else(|| self.0.draft().fixed.on_cell(pos))
    }

    fn draw(&mut self, change: Change) {
        let edit = match change {
            Change::Place(piece) => Edit::Build(piece),
            Change::Swap(old, new) => {
                self.0.extend(Edit::Unbuild(old.place().0));
                Edit::Build(new)
            }
            // It follows a drag, and leaves the cells that it has passed as they were.
            Change::Paint(cells, tile @ Tile::Thermostat(_)) => {
                return cells
                    .last()
                    .into_iter()
                    .for_each(|&pos| self.0.revise(Some(Edit::Paint(vec![pos], tile))));
            }
            Change::Paint(cells, tile) => Edit::Paint(cells, tile),
            Change::Borders(edges, border) => Edit::Borders(edges, border),
            Change::Erase(cells, edges) => {
                self.0.extend(Edit::Borders(edges, None));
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
