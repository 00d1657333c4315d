//! Draws a room on the processor, with no window.

mod canvas;
mod floor;
mod goals;
mod heaters;
mod lettering;
mod page;
mod room;

pub(super) use canvas::Canvas;
pub(super) use page::{Layout, Page};
pub(super) use room::{Moment, Room, View};
