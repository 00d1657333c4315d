//! How large the interface is drawn, and so which form the window has.

use bevy::prelude::*;

use crate::game::core::{Form, Preferences, Viewport};

/// Three sizes of a window that lies one way, in logical pixels.
struct Sizes {
    /// In a larger window the interface grows with it.
    roomy: Vec2,
    /// Every screen fits this, with some of it scrolling, which is how far text can be enlarged.
    tightest: Vec2,
    /// Only a window smaller than any phone's scales the interface down.
    smallest: Vec2,
}

const LYING: Sizes = Sizes {
    roomy: Vec2::new(1280.0, 720.0),
    tightest: Vec2::new(840.0, 380.0),
    smallest: Vec2::new(640.0, 300.0),
};
const UPRIGHT: Sizes = Sizes {
    roomy: Vec2::new(560.0, 960.0),
    tightest: Vec2::new(360.0, 640.0),
    smallest: Vec2::new(360.0, 520.0),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, fit_window);
}

fn fit_window(
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut scale: ResMut<UiScale>,
    mut viewport: ResMut<Viewport>,
) {
    let window = window.size();
    let sizes = if window.y > window.x { UPRIGHT } else { LYING };
    let times = |size: Vec2| (window / size).min_element();
    let wanted = preferences.interface_scale * times(sizes.roomy).max(1.0);
    let most = times(sizes.tightest).max(times(sizes.smallest).min(1.0));
    // Whole steps, because every distinct text size costs a glyph atlas.
    let stepped = (wanted.min(most).max(0.25) * 20.0 + 0.01).floor() / 20.0;
    if scale.0 != stepped {
        scale.0 = stepped;
    }
    let size = window / stepped;
    viewport.set_if_neq(Viewport {
        form: Form::of(size),
        size,
        ..*viewport
    });
}
