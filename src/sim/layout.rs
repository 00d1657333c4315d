//! What is derived from the entities, marked stale by observers and rebuilt before the next tick.
//!
//! Observers, because `RemovedComponents` forgets a despawned wall while a run is paused.

use bevy::prelude::*;

use super::{Blower, Cell, Solid, Wall};
use crate::rules::{Degrees, Openings, Size, phases};

/// The room in grid order.
#[derive(Resource, Default)]
pub struct Layout {
    stale: bool,
    /// The entity of each cell. A gap in the grid holds a placeholder and counts as solid.
    pub(super) cells: Vec<Entity>,
    pub(super) openings: Openings,
    pub(super) wind: Vec<Degrees>,
}

pub(super) fn install(world: &mut World) {
    world.init_resource::<Layout>();
    world.add_observer(mark_stale::<Insert>);
    world.add_observer(mark_stale::<Remove>);
}

fn mark_stale<E: Event>(_: On<E, (Cell, Solid, Wall, Blower)>, mut layout: ResMut<Layout>) {
    layout.stale = true;
}

pub(super) fn refresh(
    mut layout: ResMut<Layout>,
    cells: Query<(Entity, &Cell)>,
    solids: Query<&Solid>,
    walls: Query<&Wall>,
    blowers: Query<&Blower>,
) {
    if !layout.stale {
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
    let gaps = size
        .cells()
        .filter(|&pos| grid[size.index(pos)] == Entity::PLACEHOLDER);
    let openings = Openings::new(
        size,
        walls.iter().map(|wall| wall.0),
        solids.iter().map(|solid| solid.0).chain(gaps),
    );
    *layout = Layout {
        stale: false,
        wind: phases::wind(&openings, blowers.iter().map(|blower| blower.0)),
        cells: grid,
        openings,
    };
}
