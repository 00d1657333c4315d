//! Running every placement, or a fair sample, to see how many win and when.

mod counter;
mod histogram;
mod space;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::arena::{Arena, Survey};
use super::job::{Job, Meter, Rota, Worker, crew_size};
use super::kernel::LANES;
use super::rng::Rng;
use super::search::Solution;
use crate::rules::Puzzle;
use counter::{Counter, MOST_KEPT, Odometer, Source};

pub use histogram::Histogram;
pub(super) use space::Space;

/// About a second of work: the most that a quick census spends on counting.
const AFFORDABLE: f64 = 4e8;
/// The work that a sample aims at, and the most placements it draws.
const SAMPLE_WORK: f64 = 2e8;
const SAMPLE_SIZE: f64 = 200_000.0;
/// The work that the first few draws may take, at worst, to show what a run costs here.
const PILOT_WORK: f64 = 2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Pilot,
    Sample,
    Count,
}

/// The [`Job`] that makes a [`Histogram`].
#[derive(Debug)]
pub struct Census {
    survey: Survey,
    ground: Option<(Arc<Arena>, Arc<Space>)>,
    method: Method,
    counters: Vec<Counter>,
    rota: Rota,
    keeps: Option<RangeInclusive<u32>>,
}

impl Census {
    /// Counts every placement, however long that takes.
    pub fn exact(puzzle: &Puzzle) -> Self {
        Self {
            survey: Survey::whole(Arc::new(puzzle.clone())),
            ground: None,
            method: Method::Count,
            counters: Vec::new(),
            rota: Rota::default(),
            keeps: None,
        }
    }

    /// Counts every placement if that is under about a second's work, and otherwise takes a
    /// sample, the same one every time.
    pub fn quick(puzzle: &Puzzle) -> Self {
        Self {
            method: Method::Pilot,
            ..Self::exact(puzzle)
        }
    }

    /// The same, but keeping the placements that win at these `ticks`.
    pub fn keeping(self, ticks: RangeInclusive<u32>) -> Self {
        let keeps = Some(ticks);
        Self { keeps, ..self }
    }

    /// Those wins in order of score, or some of them if they are very many.
    pub fn kept(&self) -> Vec<Solution> {
        let mut kept = Vec::from_iter(self.counters.iter().flat_map(|it| it.kept.clone()));
        kept.sort_by(|a, b| (a.score, &a.pieces).cmp(&(b.score, &b.pieces)));
        kept.dedup();
        kept.truncate(MOST_KEPT);
        kept
    }

    /// How many placements have run.
    pub fn tried(&self) -> u64 {
        self.counters.iter().map(|counter| counter.tried).sum()
    }

    /// How many legal placements there are, once the job has started on them. Where a heater or a
    /// cooler could face a screen, there are somewhat fewer.
    pub fn placements(&self) -> Option<f64> {
        self.ground.as_ref().map(|(_, space)| space.placements())
    }

    /// Starts the workers of the current method afresh, or beside those of the pilot.
    fn hire(&mut self, draws: f64) {
        let Some((arena, space)) = &self.ground else {
            return;
        };
        let wanted = match self.method {
            Method::Count => space.placements(),
            _ => draws,
        };
        let batches = (wanted / LANES as f64) as u64;
        let workers = batches.clamp(1, crew_size(arena.window.size.area()) as u64);
        if self.method == Method::Count {
            self.counters.clear();
        }
        for worker in 0..workers {
            let source = match self.method {
                Method::Count => Source::Every(Odometer::new(arena, worker as _, workers as _)),
                _ => Source::Random {
                    space: Arc::clone(space),
                    rng: Rng::new(Rng::new(self.counters.len() as u64).bits()),
                    left: (batches / workers).max(1) * LANES as u64,
                },
            };
            self.counters
                .push(Counter::new(Arc::clone(arena), source, self.keeps.clone()));
        }
    }

    fn begin(&mut self, arena: Arc<Arena>) {
        let space = Space::new(&arena.puzzle);
        let longest_run = arena.window.size.area() as f64 * f64::from(arena.puzzle.deadline());
        if space.placements() <= LANES as f64 {
            self.method = Method::Count;
        }
        self.ground = Some((arena, Arc::new(space)));
        self.hire((PILOT_WORK / longest_run).min(16.0) * LANES as f64);
    }

    /// Chooses between counting and sampling, from what the pilot's runs cost.
    fn choose_method(&mut self) {
        let effort: u64 = self.counters.iter().map(|counter| counter.effort).sum();
        let each = effort as f64 / self.tried() as f64;
        let affordable = self.placements().is_some_and(|it| it * each <= AFFORDABLE);
        self.method = if affordable {
            Method::Count
        } else {
            Method::Sample
        };
        let draws = (SAMPLE_WORK / each).min(SAMPLE_SIZE);
        if affordable || draws >= LANES as f64 {
            self.hire(draws);
        }
    }

    fn histogram(&self) -> Histogram {
        let (sampled, tried) = (self.method != Method::Count, self.tried());
        let illegal: u64 = self.counters.iter().map(|counter| counter.illegal).sum();
        let legal_share = tried as f64 / (tried + illegal) as f64;
        let mut histogram = Histogram {
            sampled,
            tried,
            placements: match sampled {
                true => self.placements().unwrap_or_default() * legal_share,
                false => tried as f64,
            },
            estimated: illegal > 0,
            ..Histogram::default()
        };
        for (&tick, count) in self.counters.iter().flat_map(|counter| &counter.wins) {
            *histogram.wins.entry(tick).or_default() += count;
        }
        histogram
    }
}

impl Job for Census {
    type Output = Histogram;

    fn advance(&mut self, meter: &mut Meter) -> Option<Histogram> {
        if self.ground.is_none() {
            self.survey.work(meter);
            let arena = self.survey.take()?;
            self.begin(arena);
        }
        loop {
            if !self.counters.iter().all(Counter::is_done) {
                let counters = self.counters.iter_mut();
                let mut workers: Vec<_> = counters.map(|it| it as &mut dyn Worker).collect();
                self.rota.run(&mut workers, meter).then_some(())?;
            } else if self.method == Method::Pilot {
                self.rota = Rota::default();
                self.choose_method();
            } else {
                return Some(self.histogram());
            }
        }
    }
}
