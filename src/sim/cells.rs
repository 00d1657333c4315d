//! The cells' temperatures as one slice in grid order, which is what the rules work on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bytemuck::TransparentWrapper;

use super::layout::Layout;
use super::{Cell, Temperature};
use crate::rules::Degrees;

/// Access to every [`Temperature`] at once.
#[derive(SystemParam)]
pub struct Cells<'w, 's> {
    layout: Res<'w, Layout>,
    query: Query<'w, 's, (Entity, &'static mut Temperature), With<Cell>>,
    gathered: Local<'s, Vec<Degrees>>,
}

impl Cells<'_, '_> {
    /// Lets `change` work on the temperatures, row by row.
    pub(super) fn update(&mut self, change: impl FnOnce(&mut [Degrees], &Layout)) {
        let layout = &*self.layout;
        // As spawned, the cells fill one table in grid order, and its column is the slice.
        if let Ok(mut tables) = self.query.contiguous_iter_mut()
            && let Some((entities, mut column)) = tables.find(|(entities, _)| !entities.is_empty())
            && same_order(entities, &layout.cells)
        {
            return change(Temperature::peel_slice_mut(&mut column), layout);
        }
        // An app that adds components to some cells, or respawns one, has shuffled the tables.
        let read = |&cell: &Entity| self.query.get(cell).map_or(0, |(_, held)| held.0);
        self.gathered.clear();
        self.gathered.extend(layout.cells.iter().map(read));
        change(&mut self.gathered, layout);
        for (&cell, &degrees) in layout.cells.iter().zip(self.gathered.iter()) {
            if let Ok((_, mut held)) = self.query.get_mut(cell) {
                held.0 = degrees;
            }
        }
    }
}

/// Slice equality with no early exit, so that it vectorises.
fn same_order(table: &[Entity], grid: &[Entity]) -> bool {
    let differences = table
        .iter()
        .zip(grid)
        .map(|(a, b)| a.to_bits() ^ b.to_bits());
    table.len() == grid.len() && differences.fold(0, |all, bits| all | bits) == 0
}
