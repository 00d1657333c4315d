//! Background work in a browser, which has no threads: it gets a share of every frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::slice::Slice;
use crate::game::core::motion::{Motion, Waker};

/// Work gets a third of a frame, so that slow graphics do not starve it, within these bounds.
const LEAST_A_FRAME: Duration = Duration::from_millis(6);
const MOST_A_FRAME: Duration = Duration::from_millis(40);

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnMut() -> Slice<()>>>> = RefCell::default();
}

pub(in crate::game) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, take_turns);
}

/// Calls `slice` until it is done.
///
/// The waker is left alone: in a browser it starts the next frame at once, before the page has
/// had its own turn to paint and to take input.
pub(super) fn drive(_: &Waker, slice: impl FnMut() -> Slice<()> + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(slice)));
}

fn take_turns(mut motion: ResMut<Motion>) {
    let share = Duration::from_secs_f32(motion.delta / 3.0).clamp(LEAST_A_FRAME, MOST_A_FRAME);
    let began = Instant::now();
    while let Some(mut slice) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        motion.keep_awake();
        if !matches!(slice(), Slice::Done(())) {
            WAITING.with_borrow_mut(|waiting| waiting.push_back(slice));
        }
        if began.elapsed() >= share {
            break;
        }
    }
}
