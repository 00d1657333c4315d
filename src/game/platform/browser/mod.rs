//! The game in a browser, inside the page that is in `web/page`.

pub mod clipboard;
mod download;
pub mod link;
mod page;

pub use download::download;
pub use page::canvas;
pub(super) use page::plugin;
