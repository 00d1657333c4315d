//! What is derived from the entities, marked stale by observers and rebuilt before the next tick.
//!
//! Observers, because `RemovedComponents` forgets a despawned wall while a run is paused.

use bevy::prelude::*;

use super::{Blower, Cell, Solid, Wall};
use crate::rules::{Degrees, Edge, Heater, Openings, Pos, Size, phases};

/// The room in grid order.
#[derive(Resource, Default)]
pub struct Layout {
    cells_stale: bool,
    pieces_stale: bool,
    size: Size,
    /// The entity of each cell. A gap in the grid holds a placeholder and counts as solid.
    pub(super) cells: Vec<Entity>,
    gaps: Vec<Pos>,
    /// Where in `cells` the solid ones are.
    pub(super) solids: Vec<usize>,
    pub(super) walls: Vec<Edge>,
    pub(super) heaters: Vec<Heater>,
    pub(super) openings: Openings,
    pub(super) wind: Vec<Degrees>,
}

impl Layout {
    /// The entity of the cell at `pos`, if that is on the board.
    pub(super) fn cell(&self, pos: Pos) -> Option<Entity> {
        let size = self.size;
        size.contains(pos).then(|| self.cells[size.index(pos)])
    }

    fn index_cells(&mut self, cells: &Query<(Entity, &Cell)>) {
        let size = cells.iter().fold(Size::default(), |size, (_, Cell(pos))| {
            Size::new(
                size.rows.max(pos.row.saturating_add(1)),
                size.cols.max(pos.col.saturating_add(1)),
            )
        });
        let mut grid = vec![Entity::PLACEHOLDER; size.area()];
        for (entity, &Cell(pos)) in cells.iter().filter(|(_, cell)| size.contains(cell.0)) {
            grid[size.index(pos)] = entity;
        }
        let is_gap = |&pos: &Pos| grid[size.index(pos)] == Entity::PLACEHOLDER;
        self.gaps = size.cells().filter(is_gap).collect();
        (self.size, self.cells) = (size, grid);
    }
}

pub(super) fn install(world: &mut World) {
    world.init_resource::<Layout>();
    world.add_observer(mark_cells_stale::<Insert>);
    world.add_observer(mark_cells_stale::<Remove>);
    world.add_observer(mark_pieces_stale::<Insert>);
    world.add_observer(mark_pieces_stale::<Remove>);
}

fn mark_cells_stale<E: Event>(_: On<E, Cell>, mut layout: ResMut<Layout>) {
    layout.cells_stale = true;
}

fn mark_pieces_stale<E: Event>(_: On<E, (Solid, Wall, Blower)>, mut layout: ResMut<Layout>) {
    layout.pieces_stale = true;
}

pub(super) fn refresh(
    mut layout: ResMut<Layout>,
    cells: Query<(Entity, &Cell)>,
    solids: Query<&Solid>,
    walls: Query<&Wall>,
    blowers: Query<&Blower>,
) {
    if !layout.cells_stale && !layout.pieces_stale {
        return;
    }
    let layout = &mut *layout;
    if layout.cells_stale {
        layout.index_cells(&cells);
    }
    let size = layout.size;
    let solids = solids.iter().map(|solid| solid.0);
    let solids = solids.filter(|&pos| size.contains(pos));
    layout.solids = solids.map(|pos| size.index(pos)).collect();
    layout.walls = walls.iter().map(|wall| wall.0).collect();
    layout.heaters = blowers.iter().map(|blower| blower.0).collect();
    layout.heaters.sort_unstable();
    let filled = layout.solids.iter().map(|&index| size.pos(index));
    layout.openings = Openings::new(
        size,
        layout.walls.iter().copied(),
        filled.chain(layout.gaps.iter().copied()),
    );
    layout.wind = phases::wind(&layout.openings, layout.heaters.iter().copied());
    (layout.cells_stale, layout.pieces_stale) = (false, false);
}
