//! The board on screen. A screen fills in [`Room`], [`Heat`], [`Heaters`] and [`Marks`], and puts
//! a [`stage`] among its panels; everything here only reads them.

mod air;
mod canvas;
mod cursor;
mod digits;
mod goals;
mod heat;
mod heaters;
mod layout;
mod marks;
mod room;
mod tilemap;
mod view;

use bevy::prelude::*;

pub use cursor::Cursor;
pub use goals::Celebration;
pub use heat::{Activity, Heat};
pub use heaters::Heaters;
pub use layout::{frame, legend, stage, title};
pub use marks::{Mark, Marks};
pub use room::Room;
pub use view::View;

use crate::game::core::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Room>()
        .init_resource::<Heaters>()
        .init_resource::<Marks>();
    app.add_plugins((
        view::plugin,
        cursor::plugin,
        heat::plugin,
        tilemap::plugin,
        canvas::plugin,
        goals::plugin,
    ));
    // One order every frame, so that each pooled entity keeps its piece.
    let painters = (
        goals::paint,
        heaters::paint,
        marks::paint_floor,
        marks::paint,
        air::paint,
        goals::paint_sparks,
    );
    app.add_systems(Update, painters.chain().in_set(Step::Paint));
}
