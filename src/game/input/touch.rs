//! One finger acts as the mouse and its left button, and two pinch and pan.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::raw::{Input, Pinch};

/// The fingers that count: the first two to come down.
#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(u64, Vec2)>,
    /// Once there have been two, the last to lift does nothing.
    has_pinched: bool,
}

impl Fingers {
    /// The inputs that `touch` amounts to.
    pub(super) fn follow(&mut self, touch: &TouchInput) -> Vec<Input> {
        let known = self.down.iter().position(|&(id, _)| id == touch.id);
        let (to, button) = (touch.position, MouseButton::Left);
        match (touch.phase, known) {
            (TouchPhase::Started, None) if self.down.is_empty() => {
                (self.down, self.has_pinched) = (vec![(touch.id, to)], false);
                vec![Input::Move(to), Input::Press(button)]
            }
            (TouchPhase::Started, None) if self.down.len() == 1 => {
                self.down.push((touch.id, to));
                self.has_pinched = true;
                vec![Input::Cancel]
            }
            (_, None) => Vec::new(),
            (TouchPhase::Started | TouchPhase::Moved, Some(index)) => {
                let from = std::mem::replace(&mut self.down[index].1, to);
                match self.down.get(1 - index) {
                    Some(&(_, other)) => vec![Input::Pinch(Pinch::between(other, from, to))],
                    None if self.has_pinched => Vec::new(),
                    None => vec![Input::Move(to)],
                }
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
                self.down.remove(index);
                match touch.phase {
                    _ if self.has_pinched => Vec::new(),
                    TouchPhase::Ended => vec![Input::Move(to), Input::Release(button)],
                    _ => vec![Input::Cancel],
                }
            }
        }
    }
}
