//! The game in a browser, inside the page that is in `web/page`.

pub mod clipboard;
mod download;
mod fonts;
pub mod link;
pub mod opening;
mod page;

pub use download::download;
pub use fonts::fetch_whole_font;
pub use page::{canvas, exported_code};

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((page::plugin, opening::plugin));
}
