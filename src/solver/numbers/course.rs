//! One placement's run, as the hardest numbers that it meets at each tick.

use std::collections::VecDeque;

use super::{Change, Dials, Notch, Number, Shift};
use crate::rules::{Degrees, Placement, Puzzle, Stepper};
use crate::solver::script::Clerk;

/// For each tick that could win, a mark on every dial: the least warmth held, the most ever
/// reached, and the tick itself. A run is won at the first tick with no mark below its notch.
#[derive(Clone, Debug)]
pub(in crate::solver) struct Course {
    first_tick: u32,
    dials: usize,
    marks: Vec<Notch>,
}

/// How near a placement comes to a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The most by which any one number would have to give way.
    pub degrees: u32,
    /// The tick at which it comes nearest.
    pub tick: u32,
    /// The numbers that it does not meet then, each with the value that it would.
    pub changes: Vec<Change>,
}

impl Course {
    /// Runs `placement` to the deadline of `puzzle`, or until it would win under `enough`.
    pub async fn record(
        clerk: &Clerk,
        (puzzle, dials): (&Puzzle, &Dials),
        placement: &Placement,
        enough: Option<&[Notch]>,
    ) -> Self {
        let (size, goals, hold) = (puzzle.board().size(), puzzle.goals(), puzzle.hold());
        let mut course = Self {
            first_tick: hold,
            dials: dials.numbers.len(),
            marks: Vec::new(),
        };
        let mut run = Stepper::new(puzzle, placement);
        let mut lows = vec![Lowest::default(); course.dials];
        let mut row = vec![0; course.dials];
        for tick in (1..=puzzle.deadline().max(1)).take_while(|_| !goals.is_empty()) {
            run.step();
            let reading = |&it: &usize| run.state().temperatures[size.index(goals[it].pos)];
            for (dial, mark) in row.iter_mut().enumerate() {
                let readings = dials.goals[dial].iter().map(reading);
                *mark = match dials.numbers[dial] {
                    Number::Minimum(_) => lows[dial].add(tick, readings.min().unwrap_or(0), hold),
                    Number::Maximum(_) => readings.map(|it| -it).fold(*mark, Notch::min),
                    Number::Deadline => -tick.cast_signed(),
                };
            }
            if tick >= hold {
                course.marks.extend(&row);
                if enough.is_some_and(|notches| meets(&row, notches)) {
                    break;
                }
            }
            clerk.spend(50 + size.area() + goals.len()).await;
        }
        course
    }

    /// Each tick up to `last`, with its marks.
    pub fn ticks_to(&self, last: u32) -> impl DoubleEndedIterator<Item = (u32, &[Notch])> {
        let count = last.saturating_sub(self.first_tick - 1) as usize;
        let rows = self.marks.chunks_exact(self.dials).take(count).enumerate();
        rows.map(|(index, row)| (self.first_tick + index as u32, row))
    }

    /// Each tick up to `last` at which it meets all of `notches`, with its marks.
    pub fn meeting(
        &self,
        notches: &[Notch],
        last: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, &[Notch])> {
        let deadline = notches.last().map_or(0, |it| it.unsigned_abs());
        (self.ticks_to(last.min(deadline))).filter(move |(_, row)| meets(row, notches))
    }

    /// The tick at which it wins under `notches`.
    pub fn win(&self, notches: &[Notch]) -> Option<u32> {
        self.meeting(notches, u32::MAX).next().map(|(tick, _)| tick)
    }

    /// How far today's numbers are from those under which it wins even after `shift`.
    pub fn miss(&self, dials: &Dials, shift: Shift) -> Option<Miss> {
        let at = |(tick, row): (u32, &[Notch])| {
            let each = dials.numbers.iter().zip(row).zip(&dials.today);
            let eased = each.map(|((&it, &mark), &today)| shift.hardest_for(it, mark).min(today));
            let changes = dials.changes(&Vec::from_iter(eased));
            Miss {
                degrees: changes.iter().map(|it| it.size()).max().unwrap_or(0),
                tick,
                changes,
            }
        };
        let in_all = |miss: &Miss| miss.changes.iter().map(|it| it.size()).sum::<u32>();
        let misses = self.ticks_to(dials.today.last()?.unsigned_abs()).map(at);
        misses.min_by_key(|miss| (miss.degrees, in_all(miss)))
    }
}

fn meets(marks: &[Notch], notches: &[Notch]) -> bool {
    marks.iter().zip(notches).all(|(mark, notch)| mark >= notch)
}

/// The lowest of the last few readings: those that still may be, oldest and lowest first.
#[derive(Clone, Default)]
struct Lowest(VecDeque<(u32, Degrees)>);

impl Lowest {
    fn add(&mut self, tick: u32, reading: Degrees, ticks: u32) -> Degrees {
        while self.0.back().is_some_and(|it| it.1 >= reading) {
            self.0.pop_back();
        }
        self.0.push_back((tick, reading));
        if tick - self.0[0].0 >= ticks {
            self.0.pop_front();
        }
        self.0[0].1
    }
}
