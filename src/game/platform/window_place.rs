//! A desktop window opens inside its screen, where and as large as it was left.

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowMoved, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::monitor::MonitorHandle;

use crate::game::core::{Home, Outbox, Subject};
use crate::store::WindowPlace;

/// The least that a window may be shrunk to, on a screen with room for it.
const SMALLEST: Vec2 = Vec2::new(360.0, 360.0);
/// The longest side that is tried before the screen is known. Any graphics card can draw it.
const LARGEST_GUESS: u16 = 2560;
/// No system says how much of the screen its task bar takes.
const TASK_BAR: f32 = 48.0;
/// How much of its screen a window gets that asked for more than all of it, if its frame is unknown.
const SHARE: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let place = app.world().resource::<Home>().window_place();
    let mut windows = app.world_mut().query::<&mut Window>();
    for mut window in windows.iter_mut(app.world_mut()) {
        // The screens are not known until there is a window.
        window.visible = false;
        let [width, height] = place.size.map(|side| side.clamp(200, LARGEST_GUESS).into());
        window.resolution.set(width, height);
        if let Some(corner) = place.corner {
            window.position.set(corner.into());
        }
    }
    let changed = on_message::<WindowMoved>.or_else(on_message::<WindowResized>);
    // Weston crashes if a decorated window is resized before its first picture.
    let has_drawn_once = |frames: Res<FrameCount>| frames.0 == 1;
    let systems = (remember.run_if(changed), open.run_if(has_drawn_once));
    app.insert_resource(Place(place));
    app.add_systems(First, systems.chain());
}

#[derive(Resource)]
struct Place(WindowPlace);

/// A screen's place on the desktop, in physical pixels.
fn bounds(screen: &MonitorHandle) -> Rect {
    let corner = Vec2::from(<[f32; 2]>::from(screen.position()));
    Rect::from_corners(corner, corner + Vec2::from(<[f32; 2]>::from(screen.size())))
}

fn open(window: Single<(Entity, &mut Window)>, place: Res<Place>, _main_thread: NonSendMarker) {
    let ((entity, mut window), place) = (window.into_inner(), place.0);
    window.visible = true;
    WINIT_WINDOWS.with_borrow(|windows| {
        let real = windows.get_window(entity)?;
        let corner = place.corner.or(real.outer_position().ok().map(Into::into));
        let corner = corner.map(|corner| IVec2::from(corner).as_vec2());
        let wanted = Vec2::from(place.size.map(f32::from));
        let holds =
            |it: &MonitorHandle| corner.is_some_and(|at| bounds(it).contains(at + wanted / 2.0));
        let screen = (real.available_monitors().find(holds))
            .or_else(|| real.current_monitor())
            .or_else(|| real.available_monitors().next())?;
        let (scale, screen) = (screen.scale_factor() as f32, bounds(&screen));
        let [outer, inner] = [real.outer_size(), real.inner_size()].map(<[f32; 2]>::from);
        let mut trim = Vec2::from(outer) - Vec2::from(inner);
        if trim.y > 0.0 {
            trim.y += TASK_BAR * scale;
        }
        // A screen that is being switched off has no size.
        let room = Some((screen.size() - trim) / scale).filter(|it| it.min_element() > 0.0)?;
        let share = if trim == Vec2::ZERO { SHARE } else { 1.0 };
        let least = SMALLEST.min(room * 0.75).floor();
        let size = Vec2::select(wanted.cmple(room), wanted.max(least), room * share).floor();
        let limits = &mut window.resize_constraints;
        (limits.min_width, limits.min_height) = least.into();
        window.resolution.set(size.x, size.y);
        let furthest = screen.max - trim - size * scale;
        let inside = corner?.min(furthest).max(screen.min);
        // A window that has no place yet is best placed by the system.
        (Some(inside) != corner).then(|| window.position.set(inside.as_ivec2()))
    });
    if place.maximised {
        window.set_maximized(true);
    }
}

fn remember(
    window: Single<(Entity, &Window)>,
    mut place: ResMut<Place>,
    outbox: Res<Outbox>,
    _main_thread: NonSendMarker,
) {
    let ((entity, window), Place(place)) = (*window, &mut *place);
    WINIT_WINDOWS.with_borrow(|windows| {
        let real = windows.get_window(entity).filter(|_| window.visible)?;
        if real.fullscreen().is_some() || real.is_minimized() == Some(true) {
            return None;
        }
        place.maximised = real.is_maximized();
        if !place.maximised {
            place.size = real
                .inner_size()
                .to_logical::<u16>(real.scale_factor())
                .into();
            place.corner = real.outer_position().ok().map(Into::into);
        }
        let place = *place;
        // A drag would otherwise write in every frame.
        outbox.postpone(Subject::Window, move |store| store.save_window_place(place));
        Some(())
    });
}
