//! The game in a browser, inside the page that is in `web/page`.

pub mod clipboard;
mod download;
mod fonts;
pub mod link;
mod page;

pub use download::download;
pub use fonts::fetch_whole_font;
pub use page::canvas;
pub(super) use page::plugin;
