//! One pass over the search tree, for wins by one tick with at most so many pieces.

use std::sync::Arc;

use super::Solution;
use super::query::Query;
use super::table::Table;
use super::tabler::Tabler;
use super::terrain::Terrain;
use super::walker::Walker;
use crate::rules::Puzzle;
use crate::solver::arena::{Arena, Survey};
use crate::solver::job::{Worker, crew_size};

/// Tables are forgotten once they hold more entries than this, or are more than this many.
const SHELF_ENTRIES: usize = 1 << 18;
const SHELF_TABLES: usize = 128;

/// What rounds have worked out about a puzzle, kept for later rounds and later searches.
#[derive(Clone, Debug)]
pub(in crate::solver) struct Shelf {
    pub puzzle: Arc<Puzzle>,
    arena: Option<Arc<Arena>>,
    tables: Vec<Arc<Table>>,
}

impl Shelf {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: Arc::new(puzzle.clone()),
            arena: None,
            tables: Vec::new(),
        }
    }
}

/// The wins that a round looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aim {
    /// Nothing wins by this tick.
    pub after: u32,
    pub by: u32,
    pub pieces: usize,
}

#[derive(Debug)]
enum Stage {
    Surveying(Box<Survey>),
    Tabling(Box<Tabler>),
    Walking(Arc<Terrain>, Vec<Walker>),
}

#[derive(Debug)]
pub(super) struct Round {
    pub aim: Aim,
    stage: Stage,
    /// How many placements have run.
    pub tried: u64,
}

impl Round {
    pub fn new(aim: Aim, shelf: &mut Shelf, query: &Query) -> Self {
        Self {
            aim,
            stage: Stage::first_needed(aim, shelf, query),
            tried: 0,
        }
    }

    pub fn workers(&mut self) -> Vec<&mut dyn Worker> {
        match &mut self.stage {
            Stage::Surveying(survey) => vec![&mut **survey],
            Stage::Tabling(tabler) => vec![&mut **tabler],
            Stage::Walking(_, walkers) => (walkers.iter_mut())
                .map(|walker| walker as &mut dyn Worker)
                .collect(),
        }
    }

    fn walkers(&self) -> Option<&[Walker]> {
        match &self.stage {
            Stage::Walking(_, walkers) => Some(walkers),
            _ => None,
        }
    }

    pub fn crew(&self) -> usize {
        self.walkers().map_or(1, <[Walker]>::len)
    }

    /// Whether every placement within the aim has run or been ruled out.
    pub fn is_done(&self) -> bool {
        (self.walkers()).is_some_and(|walkers| walkers.iter().all(Walker::is_idle))
    }

    /// Roughly how much of the tree is behind it, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let left = |walkers: &[Walker]| walkers.iter().map(Walker::share).sum();
        (1.0 - self.walkers().map_or(1.0, left)).clamp(0.0, 1.0)
    }

    /// Stops looking for wins after `tick`.
    pub fn narrow_to(&mut self, tick: u32) {
        self.aim.by = tick;
    }

    /// Between shifts: gathers what was found, and moves on or shares the work out afresh.
    pub fn regroup(&mut self, shelf: &mut Shelf, query: &Query, best: &mut Option<Solution>) {
        match &mut self.stage {
            Stage::Surveying(survey) => {
                let Some(arena) = survey.take() else { return };
                shelf.arena = Some(arena);
            }
            Stage::Tabling(tabler) => {
                let Some(table) = tabler.take() else { return };
                shelf.tables.push(table);
            }
            Stage::Walking(terrain, walkers) => {
                share_out(terrain, walkers);
                for walker in walkers {
                    self.tried += std::mem::take(&mut walker.tried);
                    walker.last_tick = self.aim.by;
                    if let Some(found) = walker.found.take() {
                        found.improve(best);
                    }
                }
                return;
            }
        }
        self.stage = Stage::first_needed(self.aim, shelf, query);
    }
}

impl Stage {
    fn first_needed(aim: Aim, shelf: &mut Shelf, query: &Query) -> Self {
        if let Some(table) = shelf.tables.iter().find(|table| table.horizon == aim.by) {
            let terrain = Arc::new(Terrain::new(Arc::clone(table), query, aim.after));
            let root = Walker::at_root(Arc::clone(&terrain), aim.pieces);
            return Self::Walking(terrain, vec![root]);
        }
        let entries: usize = shelf.tables.iter().map(|table| table.entries.len()).sum();
        if entries > SHELF_ENTRIES || shelf.tables.len() > SHELF_TABLES {
            shelf.tables.clear();
        }
        match &shelf.arena {
            Some(arena) if arena.horizon >= aim.by => {
                Self::Tabling(Box::new(Tabler::new(Arc::clone(arena), aim.by)))
            }
            _ => {
                shelf.tables.clear();
                shelf.arena = None;
                Self::Surveying(Box::new(Survey::up_to(Arc::clone(&shelf.puzzle), aim.by)))
            }
        }
    }
}

/// Has each busy walker share with an idle or a new one, those with the most to do first.
fn share_out(terrain: &Arc<Terrain>, walkers: &mut Vec<Walker>) {
    let (idle, mut busy): (Vec<_>, Vec<_>) =
        (0..walkers.len()).partition(|&index| walkers[index].is_idle());
    let limit = crew_size(terrain.arena().window.size.area());
    let mut helpers = idle.into_iter().chain(walkers.len()..limit).peekable();
    if helpers.peek().is_none() {
        return;
    }
    // The bits of a float that is not negative sort as its value does.
    busy.sort_by_cached_key(|&index| std::cmp::Reverse(walkers[index].share().to_bits()));
    for (giver, helper) in busy.into_iter().zip(helpers) {
        if helper == walkers.len() {
            walkers.push(Walker::idle(Arc::clone(terrain)));
        }
        if let Ok([giver, helper]) = walkers.get_disjoint_mut([giver, helper]) {
            giver.share_with(helper);
        }
    }
}
