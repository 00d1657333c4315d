//! One pass over the search tree, for wins in one stretch of ticks with at most so many pieces.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::aim::{Aim, Effort};
use super::podium::Podium;
use super::query::Query;
use super::terrain::Terrain;
use super::walker::Walker;
use crate::rules::Puzzle;
use crate::solver::arena::{Arena, Survey};
use crate::solver::crew::{Crew, Hand};
use crate::solver::job::{Worker, crew_size};

/// A crew starts small and gains one hand a shift, so that the likeliest wins are not kept waiting
/// behind the rest.
const FIRST_CREW: usize = 4;

/// A puzzle and its arena, kept for later rounds and later searches.
#[derive(Clone, Debug)]
pub(in crate::solver) struct Shelf {
    pub puzzle: Arc<Puzzle>,
    arena: Option<Arc<Arena>>,
}

impl Shelf {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: Arc::new(puzzle.clone()),
            arena: None,
        }
    }
}

#[derive(Debug)]
enum Stage {
    Surveying(Box<Survey>),
    /// With the most hands that the crew may have for now, and ever.
    Walking(Crew<Walker>, RangeInclusive<usize>),
}

#[derive(Debug)]
pub(super) struct Round {
    pub aim: Aim,
    stage: Stage,
    pub effort: Effort,
}

impl Round {
    pub fn new(aim: Aim, shelf: &Shelf, query: &Query) -> Self {
        let reach = if query.counts_idle_pieces() {
            u32::MAX
        } else {
            aim.by
        };
        let stage = match &shelf.arena {
            Some(arena) if arena.horizon >= reach => {
                let terrain = Arc::new(Terrain::new(Arc::clone(arena), query));
                let sizes = FIRST_CREW..=crew_size(arena.window.size.area());
                Stage::Walking(Crew::new(Walker::at_root(terrain, aim)), sizes)
            }
            _ => Stage::Surveying(Box::new(Survey::up_to(Arc::clone(&shelf.puzzle), reach))),
        };
        let effort = Effort::default();
        Self { aim, stage, effort }
    }

    pub fn workers(&mut self) -> Vec<&mut dyn Worker> {
        match &mut self.stage {
            Stage::Surveying(survey) => vec![&mut **survey],
            Stage::Walking(crew, _) => crew.workers().collect(),
        }
    }

    /// Whether every placement within the aim has run or been ruled out.
    pub fn is_done(&self) -> bool {
        matches!(&self.stage, Stage::Walking(crew, _) if crew.is_done())
    }

    /// Roughly how much of the tree is behind it, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        match &self.stage {
            Stage::Surveying(_) => 0.0,
            Stage::Walking(crew, _) => crew.fraction(),
        }
    }

    /// Stops looking for wins after `tick`.
    pub fn narrow_to(&mut self, tick: u32) {
        self.aim.by = tick;
    }

    /// Between shifts: gathers what was found, and moves on or shares the work out afresh. Returns
    /// how many have work for the next shift.
    pub fn regroup(&mut self, shelf: &mut Shelf, query: &Query, podium: &mut Podium) -> usize {
        match &mut self.stage {
            Stage::Surveying(survey) => {
                if let Some(arena) = survey.take() {
                    shelf.arena = Some(arena);
                    *self = Self::new(self.aim, shelf, query);
                }
                1
            }
            Stage::Walking(crew, sizes) => {
                crew.share_out(sizes.next().unwrap_or(*sizes.end()));
                for walker in crew.hands() {
                    self.effort += std::mem::take(&mut walker.effort);
                    walker.aim = self.aim;
                    walker.found.drain(..).for_each(|win| podium.add(win));
                }
                crew.hands().iter().filter(|it| !it.is_idle()).count()
            }
        }
    }
}
