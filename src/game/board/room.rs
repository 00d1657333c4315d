//! The room on show.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::campaign;
use crate::level::{Draft, GoalSpec, Level, Picture, Theme};
use crate::picture::Scale;
use crate::rules::{Board, Goal, Letter, Placement, Pos, Puzzle, Size};

/// The pieces that a screen wants in the room, apart from its fixed ones.
#[derive(Resource, Default, PartialEq)]
pub struct Pieces(pub Placement);

/// The floor plan that a screen wants on the board, with its goals' art, its theme and its colour scale.
#[derive(Resource, Clone)]
pub struct Room {
    pub puzzle: Puzzle,
    pub scale: Scale,
    pub theme: Theme,
    specs: BTreeMap<Letter, GoalSpec>,
}

impl Room {
    pub fn of_level(level: &Level) -> Self {
        Self::of_draft(level.draft(), Scale::for_level(level))
    }

    pub fn of_draft(draft: &Draft, scale: Scale) -> Self {
        let puzzle = draft.puzzle();
        Self {
            puzzle,
            scale,
            theme: campaign::theme_of(draft),
            specs: draft.goals.clone(),
        }
    }

    pub fn size(&self) -> Size {
        self.puzzle.board().size()
    }

    /// The goal on `pos`, if there is one.
    pub fn goal_at(&self, pos: Pos) -> Option<Goal> {
        self.goal_index(pos).map(|index| self.puzzle.goals()[index])
    }

    fn goal_index(&self, pos: Pos) -> Option<usize> {
        let goals = self.puzzle.goals();
        goals.binary_search_by_key(&pos, |goal| goal.pos).ok()
    }

    pub fn picture(&self, letter: Letter) -> Picture {
        let spec = self.specs.get(&letter).copied();
        spec.unwrap_or_default().picture()
    }
}

impl Default for Room {
    fn default() -> Self {
        Self::of_draft(&Draft::new(Board::new(Size::new(2, 2))), Scale::new(10))
    }
}
