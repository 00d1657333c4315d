//! The board on screen. A screen fills in [`Room`], [`Heat`], [`Pieces`] and [`Marks`], and puts
//! a [`stage`] among its panels. The room becomes entities, the entities become a scene, and the
//! floor's shader and a pool of sprites draw that.

mod cameras;
mod cursor;
mod entities;
mod fitting;
mod floor;
mod heat;
mod layout;
mod pool;
mod room;
mod scene;
mod stamps;
mod view;
mod zoom;

use bevy::prelude::*;

pub use crate::picture::scene::Activity;
pub use cursor::Cursor;
pub use fitting::Aside;
pub use heat::Heat;
pub use layout::{ZOOMS, legend, stage};
pub use room::{Pieces, Room};
pub use scene::{Celebration, Mark, Marks};
#[cfg(not(target_arch = "wasm32"))]
pub use scene::{Drawing, Setting};
pub use view::View;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fitting::plugin, zoom::plugin, cursor::plugin, heat::plugin));
    app.add_plugins((entities::plugin, scene::plugin));
    app.add_plugins((cameras::plugin, floor::plugin, pool::plugin));
}
