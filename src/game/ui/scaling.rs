//! How large the interface is drawn.

use bevy::prelude::*;

use super::theme;
use crate::game::core::{Preferences, Step};

/// In a window larger than this, the interface grows with it.
const ROOMY_WINDOW: Vec2 = Vec2::new(1440.0, 810.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_window.in_set(Step::Advance));
}

fn fit_window(window: Single<&Window>, preferences: Res<Preferences>, mut scale: ResMut<UiScale>) {
    let wanted =
        preferences.interface_scale * (window.size() / ROOMY_WINDOW).min_element().max(1.0);
    let is_enlarged = preferences.interface_scale > 1.0;
    let least = if is_enlarged {
        theme::TIGHTEST_LAYOUT
    } else {
        theme::SMALLEST_LAYOUT
    };
    let fitting = wanted.min((window.size() / least).min_element()).max(0.25);
    // Whole steps, because every distinct text size costs a glyph atlas.
    let stepped = (fitting * 20.0 + 0.01).floor() / 20.0;
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}
