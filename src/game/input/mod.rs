//! Keys, pointer and touch become intents, one a frame and in the order they came.
//!
//! Taking one at a time means that every input meets the screen that the last one left, however
//! slow the frames are.

mod areas;
mod attention;
mod bindings;
mod chord;
mod control;
mod focus;
mod gliding;
mod keyboard;
mod modifiers;
mod pointer;
mod queue;
mod raw;
mod scrolling;
mod swiping;
mod touch;
mod typing;

use bevy::prelude::*;

pub use attention::Attention;
pub use bindings::Bindings;
pub use chord::Chord;
pub use control::{Control, Scrolls, Stage, Track};
pub use keyboard::KeyCapture;
pub use pointer::Pointing;
pub use queue::Inputs;
pub use raw::Input;
pub use swiping::Swipes;

use crate::game::core::{Step, Viewport};
use crate::game::platform::is_touch_screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<KeyCapture>()
        .init_resource::<Pointing>()
        .init_resource::<gliding::Glide>();
    app.world_mut().resource_mut::<Viewport>().by_finger = is_touch_screen();
    app.add_plugins((bindings::plugin, attention::plugin));
    let systems = (
        queue::gather,
        queue::take_next,
        keyboard::interpret,
        pointer::interpret,
        scrolling::interpret,
        gliding::glide,
        scrolling::follow_focus,
        swiping::interpret,
        pointer::repeat_held,
        pointer::notice_hold,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Input));
}
