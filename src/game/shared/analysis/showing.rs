//! Holding a placement up on the board, and putting it away.

use bevy::prelude::*;

use super::case::Analysis;
use super::exhibit::Exhibit;
use super::tour::Bar;
use crate::game::board::{Mark, Marks, Room};
use crate::game::core::{Asked, Intent, Modal, Shortcut, Waker, call};
use crate::game::ui::theme;

/// More rings than this would only slow the frame.
const MOST_BLAMED: usize = 500;

impl From<Exhibit> for Intent {
    fn from(exhibit: Exhibit) -> Self {
        call(
            |In(it), mut analysis: ResMut<Analysis>| analysis.show(it),
            exhibit,
        )
    }
}

impl From<Bar> for Intent {
    fn from(bar: Bar) -> Self {
        let visit = |In(bar), mut analysis: ResMut<Analysis>, waker: Res<Waker>| {
            analysis.visit(bar, &waker);
        };
        call(visit, bar)
    }
}

pub(super) fn step(In(by): In<isize>, mut analysis: ResMut<Analysis>) {
    analysis.step(by);
}

pub(super) fn put_away(mut analysis: ResMut<Analysis>) {
    analysis.put_away();
}

/// Back closes what is on show, and does not reach the screen beneath.
pub fn close_on_back(mut asked: ResMut<Asked>, modal: Res<Modal>, mut analysis: ResMut<Analysis>) {
    if asked.is(Shortcut::Back) && !modal.0 && analysis.on_show().is_some() {
        analysis.put_away();
        asked.0 = None;
    }
}

/// Draws what is on show or, for a level that nothing wins, the nearest miss.
pub fn draw(analysis: Res<Analysis>, room: Res<Room>, mut marks: ResMut<Marks>) {
    let unsolvable = || {
        analysis
            .findings()
            .filter(|it| it.best.is_none())?
            .trouble()
    };
    let Some(exhibit) = analysis.on_show().or_else(unsolvable) else {
        return;
    };
    (exhibit.placement.iter()).for_each(|piece| marks.add(Mark::Ghost(piece)));
    let blamed = (room.puzzle.goals().iter()).filter(|it| exhibit.letters.contains(&it.letter));
    for goal in blamed.take(MOST_BLAMED) {
        marks.add(Mark::Outline(goal.pos, theme::BAD));
    }
}
