//! What is derived from the entities, marked stale by observers and rebuilt before the next tick.
//!
//! Observers, because `RemovedComponents` forgets a despawned wall while a run is paused.

use bevy::prelude::*;

use super::{Blower, Cell, Cooler, Cut, FoldingScreen, Solid, Temperature, Wall};
use crate::rules::{Airflow, Degrees, Openings, Pos, Size};

/// The room in grid order.
#[derive(Resource, Default)]
pub struct Layout {
    cells_stale: bool,
    parts_stale: bool,
    size: Size,
    /// The entity of each cell. A gap in the grid holds a placeholder and counts as solid.
    pub(super) cells: Vec<Entity>,
    gaps: Vec<Pos>,
    /// Where in `cells` the solid ones are.
    pub(super) solids: Vec<usize>,
    pub(super) airflow: Airflow,
}

impl Layout {
    /// The entity of the cell at `pos`, if that is on the board.
    pub(super) fn cell(&self, pos: Pos) -> Option<Entity> {
        let size = self.size;
        size.contains(pos).then(|| self.cells[size.index(pos)])
    }

    /// How warm the cell at `pos` is: 0 if there is none.
    pub(super) fn temperature(&self, pos: Pos, temperatures: &Query<&Temperature>) -> Degrees {
        let held = self.cell(pos).and_then(|cell| temperatures.get(cell).ok());
        held.map_or(0, |held| held.0)
    }
}

pub(super) fn install(world: &mut World) {
    world.init_resource::<Layout>();
    world.add_observer(mark_cells_stale::<Insert>);
    world.add_observer(mark_cells_stale::<Remove>);
    world.add_observer(mark_parts_stale::<Insert>);
    world.add_observer(mark_parts_stale::<Remove>);
}

fn mark_cells_stale<E: Event>(_: On<E, Cell>, mut layout: ResMut<Layout>) {
    layout.cells_stale = true;
}

fn mark_parts_stale<E: Event>(
    _: On<E, (Solid, Wall, FoldingScreen, Blower, Cut, Cooler)>,
    mut layout: ResMut<Layout>,
) {
    layout.parts_stale = true;
}

pub(super) fn index_cells(mut layout: ResMut<Layout>, cells: Query<(Entity, &Cell)>) {
    if !layout.cells_stale {
        return;
    }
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
    layout.gaps = size.cells().filter(is_gap).collect();
    (layout.size, layout.cells) = (size, grid);
    (layout.cells_stale, layout.parts_stale) = (false, true);
}

pub(super) fn refresh(
    mut layout: ResMut<Layout>,
    solids: Query<&Solid>,
    walls: Query<&Wall>,
    screens: Query<&FoldingScreen>,
    blowers: Query<&Blower, Without<Cut>>,
    coolers: Query<&Cooler>,
) {
    if !layout.parts_stale {
        return;
    }
    let (size, layout) = (layout.size, &mut *layout);
    let solids = solids.iter().map(|solid| solid.0);
    let solids = solids.filter(|&pos| size.contains(pos));
    layout.solids = solids.map(|pos| size.index(pos)).collect();
    let closed = (walls.iter().map(|wall| wall.0)).chain(screens.iter().map(|screen| screen.0));
    let filled = layout.solids.iter().map(|&index| size.pos(index));
    layout.airflow = Airflow::new(
        Openings::new(size, closed, filled.chain(layout.gaps.iter().copied())),
        blowers.iter().map(|blower| blower.0).collect(),
        coolers.iter().map(|cooler| cooler.0).collect(),
    );
    layout.parts_stale = false;
}
