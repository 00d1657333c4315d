//! The game in a browser, inside the page that is in `web/page`.

mod download;
mod link;
mod outline;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;

pub(super) use download::download;
pub(super) use link::link_to;

use super::launch::{Start, assemble, engine};
use super::profile::Preferences;
use super::screen::Step;
use super::ui::Toast;
use super::window::CANVAS;
use crate::store::Store;

/// By this frame the panels are laid out and on screen.
const FIRST_WHOLE_FRAME: u32 = 8;

/// Starts the game, on the level in the page's address if it holds one.
pub fn launch_in_page() {
    let (start, complaint) = match link::level() {
        Ok(Some(level)) => (Start::Level(Box::new(level), None), None),
        Ok(None) => (Start::Game, None),
        Err(error) => (Start::Game, Some(error)),
    };
    let mut app = assemble(engine(WgpuSettings::default()), Store::open(), start);
    if let Some(error) = complaint {
        let mut toast = app.world_mut().resource_mut::<Toast>();
        toast.warn(format!("The link did not open: {error}."));
    }
    app.add_plugins((link::plugin, outline::plugin));
    app.add_systems(Update, (raise_curtain, set_tab_title).in_set(Step::Sync));
    app.add_systems(Update, follow_full_screen.in_set(Step::Advance));
    app.run();
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

fn canvas() -> Option<web_sys::Element> {
    document()?.query_selector(CANVAS).ok()?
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
