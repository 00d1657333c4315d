//! Panels. A screen describes its panels as a tree of [`Element`]s, from the state of the game,
//! and this module keeps Bevy's UI nodes in line with that, so no panel can show stale state.

mod art;
mod buttons;
mod drawing;
mod element;
mod field;
mod icon;
mod layers;
mod night;
pub mod page;
#[cfg(target_arch = "wasm32")]
mod page_keyboard;
mod reconcile;
mod scaling;
pub mod theme;
mod tip;
mod toast;
#[cfg(target_arch = "wasm32")]
mod whole_font;
pub mod widgets;

use bevy::prelude::*;

pub use art::{raw_image, rgba_image};
pub use drawing::Drawing;
pub(crate) use drawing::drawn_in;
pub use element::{Element, Tip, art, column, drawing, icon, image, row, text, tiled};
pub use field::{Caret, Keys, Typed};
pub use icon::Icon;
pub use layers::{AddView, Layer};
pub use night::{night, snowfall};
pub use toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, field::plugin, night::plugin, theme::plugin));
    app.add_plugins((layers::plugin, scaling::plugin, tip::plugin, toast::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins((page_keyboard::plugin, whole_font::plugin));
}
