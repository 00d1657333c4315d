//! The page round the canvas: its loading screen, its title and full screen.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use crate::game::core::{Preferences, Step};
use crate::game::platform::window::CANVAS;

/// By this frame the panels are laid out and on screen.
const FIRST_WHOLE_FRAME: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (raise_curtain, set_tab_title).in_set(Step::Sync));
    app.add_systems(Update, follow_full_screen.in_set(Step::Advance));
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

pub fn canvas() -> Option<web_sys::Element> {
    document()?.query_selector(CANVAS).ok()?
}

/// The code of the pack that `warmfront export` has put in the page, if it has.
pub fn exported_code() -> Option<String> {
    let slot = document()?
        .query_selector("meta[name=warmfront-pack]")
        .ok()??;
    slot.get_attribute("content").filter(|it| !it.is_empty())
}

/// Tells the page that it can take its loading screen away.
fn raise_curtain(frames: Res<FrameCount>) {
    if frames.0 == FIRST_WHOLE_FRAME
        && let (Some(canvas), Ok(drawn)) = (canvas(), web_sys::Event::new("drawn"))
    {
        canvas.dispatch_event(&drawn).ok();
    }
}

/// A page never opens in full screen, and the browser ends it on Escape without asking.
fn follow_full_screen(mut preferences: ResMut<Preferences>, mut before: Local<Option<bool>>) {
    let now = document().is_some_and(|document| document.fullscreen_element().is_some());
    if before.replace(now) != Some(now) && preferences.full_screen != now {
        preferences.full_screen = now;
    }
}

fn set_tab_title(window: Single<&Window, Changed<Window>>) {
    if let Some(document) = document().filter(|document| document.title() != window.title) {
        document.set_title(&window.title);
    }
}
