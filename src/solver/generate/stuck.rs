//! How often a patient player who only ever moves one piece at a time falls short of par.

use std::sync::Arc;

use crate::rules::{Degrees, Puzzle};
use crate::solver::arena::{Arena, SpotId, Survey};
use crate::solver::census::Space;
use crate::solver::job::{Job, Meter, Worker};
use crate::solver::kernel::{Batch, Kernel, Rule};
use crate::solver::rng::Rng;
use crate::solver::stock::Stock;

const CLIMBS: u32 = 50;

/// Less is better: the degrees by which a placement misses a win, then its winning tick.
type Merit = (Degrees, Option<u32>);

/// The [`Job`] that gives the percentage of hill climbs, from random placements, that stop short
/// of par. A step takes the best way to add, move or remove one piece, so the room must be small.
#[derive(Debug)]
pub(super) struct Climbs {
    survey: Survey,
    arena: Option<Arc<Arena>>,
    space: Space,
    par: u32,
    rng: Rng,
    kernel: Kernel,
    climb: Option<(Merit, Vec<SpotId>)>,
    finished: u32,
    stuck: u32,
}

impl Climbs {
    pub fn new(puzzle: &Puzzle, par: u32) -> Self {
        Self {
            survey: Survey::whole(Arc::new(puzzle.clone())),
            arena: None,
            space: Space::new(puzzle),
            par,
            rng: Rng::new(0),
            kernel: Kernel::default(),
            climb: None,
            finished: 0,
            stuck: 0,
        }
    }

    fn step_uphill(&mut self, arena: &Arena, meter: &mut Meter) {
        let (merit, spots) = self.climb.take().unwrap_or_else(|| {
            let mut start = Vec::new();
            while !self.space.draw(arena, &mut start, &mut self.rng) {
                start.clear();
            }
            ((Degrees::MAX, None), start)
        });
        let mut best = (merit, spots.clone());
        let (mut batch, mut neighbours) = (Batch::default(), neighbours(&spots, arena).into_iter());
        while neighbours.len() > 0 {
            batch.clear();
            while !batch.is_full()
                && let Some(spots) = neighbours.next()
            {
                batch.push(&spots);
            }
            let deadline = arena.puzzle.deadline();
            (self.kernel).start(arena, &batch, Rule::Exact, deadline);
            while !self.kernel.advance(arena, meter) {}
            for (lane, spots) in batch.lanes().iter().enumerate() {
                let merit = (self.kernel.shortfall(lane), self.kernel.win(lane));
                if merit < best.0 {
                    best = (merit, spots.clone());
                }
            }
        }
        let at_par = best.0.1 == Some(self.par);
        if at_par || best.0 == merit {
            self.finished += 1;
            self.stuck += u32::from(!at_par);
        } else {
            self.climb = Some(best);
        }
    }
}

/// `spots`, and every legal placement that differs from it by one piece.
fn neighbours(spots: &[SpotId], arena: &Arena) -> Vec<Vec<SpotId>> {
    let mut neighbours = Vec::new();
    for lifted in 0..=spots.len() {
        let mut rest = spots.to_vec();
        if lifted < rest.len() {
            rest.remove(lifted);
        }
        let mut stock = Stock::new(&arena.puzzle);
        arena.pieces(&rest).for_each(|it| stock.take(it.kind()));
        for (id, spot) in (0..).zip(&arena.spots) {
            if stock.has(spot.piece.kind()) && arena.fits(&rest, spot.piece) {
                neighbours.push([&rest[..], &[id]].concat());
            }
        }
        neighbours.push(rest);
    }
    neighbours
}

impl Job for Climbs {
    type Output = u32;

    fn advance(&mut self, meter: &mut Meter) -> Option<u32> {
        if self.arena.is_none() {
            self.survey.work(meter);
            self.arena = self.survey.take();
        }
        let arena = self.arena.clone()?;
        while self.finished < CLIMBS && meter.running() {
            self.step_uphill(&arena, meter);
        }
        (self.finished == CLIMBS).then(|| 100 * self.stuck / CLIMBS)
    }
}
