//! Background work on a desktop, where each piece gets a thread.

use bevy::prelude::*;

use super::slice::Slice;
use crate::game::core::motion::Waker;

pub(in crate::game) fn plugin(_: &mut App) {}

/// Calls `slice` until it is done, and wakes the game whenever it has reported.
pub(super) fn drive(waker: &Waker, mut slice: impl FnMut() -> Slice<()> + Send + 'static) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        loop {
            match slice() {
                Slice::Working => {}
                Slice::Partial(()) => waker.wake(),
                Slice::Done(()) => break,
            }
        }
        // This closes the channel, which the woken game must find closed.
        drop(slice);
        waker.wake();
    });
}
