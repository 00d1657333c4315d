//! The robot on a phone. Its touches arrive as the system's do.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::robot::Robot;
use crate::game::core::Viewport;
use crate::game::input::Inputs;

/// Longer than a finger must rest to count as held.
const FRAMES_HELD: usize = 14;

impl Robot {
    /// A phone held upright, in logical pixels.
    pub const PORTRAIT: UVec2 = UVec2::new(390, 844);
    /// The same on its side.
    pub const LANDSCAPE: UVec2 = UVec2::new(844, 390);

    /// Has the game take it that a finger is in use, or is not, with nothing touched.
    pub fn use_finger(&mut self, by_finger: bool) {
        self.app().world_mut().resource_mut::<Viewport>().by_finger = by_finger;
        self.frames(2);
    }

    /// Reports one finger, and runs frames until the game has taken that.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        };
        let world = self.app().world_mut();
        world.write_message(WindowEvent::from(touch));
        self.frames(1);
        while self.app().world().resource::<Inputs>().is_waiting() {
            self.frames(1);
        }
    }

    /// Puts a finger on the first point, moves it through the rest, and lifts it.
    pub fn swipe(&mut self, points: &[Vec2]) {
        let Some(&last) = points.last() else { return };
        self.touch(0, TouchPhase::Started, points[0]);
        for &point in &points[1..] {
            self.touch(0, TouchPhase::Moved, point);
        }
        self.touch(0, TouchPhase::Ended, last);
        self.frames(2);
    }

    /// Taps the control that [`button`](Self::button) finds.
    ///
    /// # Panics
    /// If there is none.
    pub fn tap(&mut self, label: &str) {
        self.swipe(&[self.expect_button(label)]);
    }

    /// Rests a finger on `point` for long enough to count, and lifts it.
    pub fn press_and_hold(&mut self, point: Vec2) {
        self.touch(0, TouchPhase::Started, point);
        self.frames(FRAMES_HELD);
        self.touch(0, TouchPhase::Ended, point);
        self.frames(2);
    }

    /// Puts two fingers down, moves them, and lifts them.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        use TouchPhase::{Ended, Moved, Started};
        for (phase, points) in [(Started, from), (Moved, to), (Ended, to)] {
            for (id, point) in (0..).zip(points) {
                self.touch(id, phase, point);
            }
        }
        self.frames(2);
    }
}
