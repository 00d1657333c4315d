//! The window: its title, icon, size and mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;

use super::editor::Bench;
use super::files;
use super::play::Session;
use super::profile::Preferences;
use super::screen::Step;
use super::ui::widgets::shortened;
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
    app.add_systems(Update, systems.in_set(Step::Show));
}

/// The window as it opens.
pub(super) fn primary() -> Window {
    Window {
        title: NAME.into(),
        name: Some(NAME.to_lowercase()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 600.0,
            ..default()
        },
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

fn set_title(
    mut window: Single<&mut Window>,
    session: Option<Res<Session>>,
    bench: Option<Res<Bench>>,
) {
    let title = match (session, bench) {
        (Some(session), _) => format!("{} - {NAME}", shortened(&session.level.draft().name, 80)),
        (None, Some(bench)) => {
            let name = shortened(files::title(&bench.draft().name), 80);
            format!(
                "Editing {name}{} - {NAME}",
                if bench.is_dirty() { " *" } else { "" }
            )
        }
        (None, None) => NAME.into(),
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
