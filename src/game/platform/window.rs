//! The window: its title, icon, size and mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::game::core::{Preferences, Step};
use crate::picture::Sprite;

const NAME: &str = "Warmfront";
/// The element that the game draws in, when it is in a page.
pub(super) const CANVAS: &str = "#game";
const ICON_SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        set_icon.run_if(on_message::<WindowCreated>),
        set_title,
        set_mode.run_if(resource_changed::<Preferences>),
    );
    app.init_resource::<WindowTitle>()
        .insert_resource(GameName(NAME.into()))
        .add_systems(Update, systems.in_set(Step::Paint));
}

/// The window as it opens. A page gives it its size, and on a desktop `window_place` does.
pub fn primary() -> Window {
    Window {
        title: NAME.into(),
        name: Some(NAME.to_lowercase()),
        canvas: Some(CANVAS.into()),
        fit_canvas_to_parent: true,
        ..default()
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon =
        winit::window::Icon::from_rgba(Sprite::Icon.rasterise(ICON_SIDE), ICON_SIDE, ICON_SIDE)
            .ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()));
    });
}

/// What the window's title names in this frame, before the game's own name.
#[derive(Resource, Default)]
pub struct WindowTitle(pub Option<String>);

/// What the game is called, which for an exported one is its pack's name.
#[derive(Resource)]
pub struct GameName(pub String);

fn set_title(
    mut window: Single<&mut Window>,
    mut wanted: ResMut<WindowTitle>,
    name: Res<GameName>,
) {
    let title = match wanted.0.take() {
        Some(subject) => format!("{subject} - {}", name.0),
        None => name.0.clone(),
    };
    if window.title != title {
        window.title = title;
    }
}

fn set_mode(mut window: Single<&mut Window>, preferences: Res<Preferences>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if preferences.full_screen {
        full_screen
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
