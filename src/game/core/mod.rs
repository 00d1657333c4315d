//! What every other folder stands on: where the player is, what they asked for, and the frame.

mod background;
mod intent;
mod motion;
mod navigation;
mod outbox;
mod profile;
mod screen;
mod shortcut;
mod step;
mod viewport;

use bevy::prelude::*;

pub use background::{Background, Slice, Steps};
pub use intent::{Asked, FieldKey, Gesture, Intent, StagePointer, call, on, run, set};
pub use motion::{Motion, Waker};
pub use navigation::{Go, Overlays};
pub use outbox::{Outbox, Subject};
pub use profile::{Home, Preferences, Record};
pub use screen::{Modal, Overlay, Scope, Screen, remove, reset};
pub use shortcut::Shortcut;
pub use step::Step;
pub use viewport::{Form, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>();
    app.add_plugins((screen::plugin, step::plugin));
    app.add_plugins((profile::plugin, motion::plugin));
    app.add_plugins((background::plugin, intent::plugin, navigation::plugin));
    app.add_plugins(outbox::plugin);
}
