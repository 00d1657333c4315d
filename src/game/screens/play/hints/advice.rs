//! How much has been asked for, and the solver's answer.

use bevy::prelude::*;

use crate::game::core::{Background, Waker};
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::session::Session;
use crate::rules::{Piece, Placement, Pos};
use crate::solver::{Hinter, Hints};

/// How much has been given away.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// The level's own nudge.
    Written,
    /// Which of the placed pieces are right.
    Review,
    Region,
    Piece,
    Solution,
}

#[derive(Default)]
pub(super) enum Answer {
    #[default]
    NotAsked,
    Searching(Background<Option<Hints>>),
    Unsolvable,
    Found(Hints),
}

#[derive(Resource, Default)]
pub struct Advice {
    pub(super) depth: Option<Depth>,
    /// The placement that the answer is about, sorted.
    pub(super) attempt: Placement,
    pub(super) answer: Answer,
}

impl Advice {
    fn ask(&mut self, depth: Depth, session: &Session, placement: &Placed, waker: &Waker) {
        self.depth = Some(depth);
        let attempt = placement.now().sorted();
        if depth != Depth::Written
            && (matches!(self.answer, Answer::NotAsked) || self.attempt != attempt)
        {
            let hinter = Hinter::new(session.puzzle(), &attempt);
            self.answer = Answer::Searching(Background::job(waker, hinter));
            self.attempt = attempt;
        }
    }

    pub(super) fn hints(&self) -> Option<&Hints> {
        match &self.answer {
            Answer::Found(hints) => Some(hints),
            Answer::NotAsked | Answer::Searching(_) | Answer::Unsolvable => None,
        }
    }

    /// Whether the hint spoke of pieces that are no longer as they were, or asks for one that is there.
    pub(super) fn is_stale(&self, placed: &Placement) -> bool {
        let (Some(hints), Some(depth)) = (self.hints(), self.depth) else {
            return false;
        };
        let has_moved = self.attempt != placed.sorted();
        let is_open = hints.piece.is_some_and(|it| !placed.pieces().contains(&it));
        match depth {
            Depth::Written | Depth::Solution => false,
            Depth::Review => has_moved,
            Depth::Region | Depth::Piece => has_moved && !is_open,
        }
    }

    /// The pieces that the hint gives away.
    pub(super) fn shown(&self) -> &[Piece] {
        match (self.hints(), self.depth) {
            (Some(hints), Some(Depth::Solution)) => hints.solution.pieces.pieces(),
            (Some(hints), Some(Depth::Piece)) => hints.piece.as_slice(),
            _ => &[],
        }
    }

    /// The cells that the hint speaks of, which its card must not cover.
    pub fn subjects(&self) -> Vec<Pos> {
        let region = self.hints().and_then(|hints| hints.region);
        let corners = region.into_iter().flat_map(|it| [it.first, it.last]);
        let pieces = self.attempt.pieces().iter().chain(self.shown());
        pieces.map(|it| it.place().0).chain(corners).collect()
    }
}

pub(super) fn go_further(
    mut advice: ResMut<Advice>,
    session: Res<Session>,
    placement: Res<Placed>,
    waker: Res<Waker>,
) {
    if matches!(advice.answer, Answer::Searching(_)) {
        return;
    }
    let first = match placement.now().is_empty() {
        true => Depth::Region,
        false => Depth::Review,
    };
    let moved_on = advice.attempt != placement.now().sorted();
    let depth = match advice.depth {
        None if !session.level.draft().hint.is_empty() => Depth::Written,
        None | Some(Depth::Written) => first,
        Some(_) if moved_on => first,
        Some(Depth::Review) => Depth::Region,
        // The whole solution has a button of its own, so that no one gets it by one press too many.
        Some(Depth::Region | Depth::Piece) => Depth::Piece,
        Some(Depth::Solution) => Depth::Solution,
    };
    advice.ask(depth, &session, &placement, &waker);
}

pub(super) fn give_away(
    mut advice: ResMut<Advice>,
    session: Res<Session>,
    placement: Res<Placed>,
    waker: Res<Waker>,
) {
    advice.ask(Depth::Solution, &session, &placement, &waker);
}

pub(super) fn receive(mut advice: ResMut<Advice>) {
    if let Answer::Searching(search) = &mut advice.answer
        && let Some(hints) = search.poll()
    {
        advice.answer = hints.map_or(Answer::Unsolvable, Answer::Found);
    }
}
