//! Panels. A screen describes its panels as a tree of [`Element`]s, from the state of the game,
//! and this module keeps Bevy's UI nodes in line with that, so no panel can show stale state.

mod art;
mod element;
mod field;
mod layers;
pub mod page;
mod reconcile;
mod scaling;
pub mod theme;
mod toast;
#[cfg(target_arch = "wasm32")]
mod whole_font;
pub mod widgets;

use bevy::prelude::*;

pub use art::{Gallery, raw_image, rgba_image};
pub use element::{Element, art, column, image, row, text};
pub use field::{Caret, Typed};
pub use layers::{AddView, Layer};
pub use toast::Toast;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, field::plugin, theme::plugin));
    app.add_plugins((layers::plugin, scaling::plugin, toast::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(whole_font::plugin);
}
