//! A sideways drag that turns a page.

use bevy::prelude::*;

use super::pointer::Pointing;
use super::queue::Inputs;
use super::raw::Input;
use crate::game::core::{Asked, Intent};

/// How far sideways a drag must go, in logical pixels.
const REACH: f32 = 56.0;

/// A node, with all that is in it, across which a drag turns a page.
#[derive(Component)]
pub struct Swipes {
    /// What a drag to the right asks for.
    pub back: Intent,
    /// What a drag to the left asks for.
    pub on: Intent,
}

pub(super) fn interpret(
    inputs: Res<Inputs>,
    pages: Query<&Swipes>,
    parents: Query<&ChildOf>,
    mut pointing: ResMut<Pointing>,
    mut asked: ResMut<Asked>,
    mut start: Local<Option<(Entity, Vec2)>>,
) {
    match (&inputs.current, *start) {
        (Some(Input::Press(MouseButton::Left)), _) => {
            let outwards = |top| [top].into_iter().chain(parents.iter_ancestors(top));
            let page = (pointing.top).and_then(|top| outwards(top).find(|&it| pages.contains(it)));
            *start = page.zip(pointing.at);
        }
        (Some(Input::Move(to)), Some((page, from))) => {
            let moved = *to - from;
            if moved.x.abs() > REACH.max(2.0 * moved.y.abs())
                && let Ok(Swipes { back, on }) = pages.get(page)
            {
                asked.0 = Some(if moved.x > 0.0 { back } else { on }.clone());
                (*start, pointing.held) = (None, None);
            }
        }
        (Some(Input::Release(_) | Input::Cancel), _) => *start = None,
        _ => {}
    }
}
