//! The game draws only while something moves, and sleeps otherwise.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use super::profile::Preferences;

/// A change needs this many frames to pass through layout and reach the screen.
const FRAMES_TO_SETTLE: u8 = 4;
/// Shaders and fonts arrive over the first frames.
const FRAMES_TO_START: u8 = 12;
/// The most time that one frame may stand for, so that a hitch skips nothing.
const LONGEST_FRAME: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    // Input and the `Waker` end the sleep, so nothing waits for this.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    });
    app.insert_resource(Motion {
        frames_owed: FRAMES_TO_START,
        ..default()
    });
    app.init_resource::<Waker>();
    app.add_systems(PreUpdate, begin_frame)
        .add_systems(Last, request_next_frame);
}

/// The clock of everything that is animated.
#[derive(Resource, Default)]
pub struct Motion {
    /// Seconds since the last frame, or 0 if the game slept in between.
    pub delta: f32,
    /// Whether the player asked for as little movement as possible.
    pub reduced: bool,
    frames_owed: u8,
    is_drifting: bool,
    is_settled: bool,
    slept: bool,
}

impl Motion {
    /// Asks for more frames. Whatever moves calls this every frame until it stops.
    pub fn keep_awake(&mut self) {
        self.frames_owed = self.frames_owed.max(FRAMES_TO_SETTLE);
    }

    /// Asks for one more frame, for what moves only for show.
    pub fn keep_drifting(&mut self) {
        self.is_drifting = true;
    }

    /// Whether the game would sleep after this frame.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_asleep(&self) -> bool {
        self.slept
    }

    /// Whether it would, but for what moves only for show.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn at_rest(&self) -> bool {
        self.is_settled
    }
}

/// Wakes the game from another thread, for long enough to show what that has reported.
#[derive(Resource, Clone)]
pub struct Waker {
    has_news: Arc<AtomicBool>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Waker {
    pub fn wake(&self) {
        self.has_news.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &self.event_loop {
            // This fails only once the game is closing.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>();
        let (has_news, event_loop) = (default(), proxy.map(|proxy| (**proxy).clone()));
        Self {
            has_news,
            event_loop,
        }
    }
}

fn begin_frame(mut motion: ResMut<Motion>, time: Res<Time>, preferences: Res<Preferences>) {
    motion.delta = if motion.slept {
        0.0
    } else {
        time.delta_secs().min(LONGEST_FRAME)
    };
    motion.reduced = preferences.reduced_motion;
}

fn request_next_frame(
    mut motion: ResMut<Motion>,
    mut redraw: MessageWriter<RequestRedraw>,
    waker: Res<Waker>,
) {
    if waker.has_news.swap(false, Ordering::Relaxed) {
        motion.keep_awake();
    }
    motion.is_settled = motion.frames_owed == 0;
    motion.slept = !std::mem::take(&mut motion.is_drifting) && motion.is_settled;
    if !motion.slept {
        motion.frames_owed = motion.frames_owed.saturating_sub(1);
        redraw.write(RequestRedraw);
    }
}
