//! The shape of every long computation: owned, resumable, and metered in work rather than time.

/// An amount of computation. One unit is about one cell through one tick for a batch of
/// candidates: a few nanoseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Work(pub u64);

impl Work {
    /// A millisecond or two: short enough to fit in a frame.
    pub const SLICE: Self = Self(1 << 19);
    /// What a [`Worker`] does between one comparing of notes and the next.
    pub(super) const SHIFT: Self = Self(1 << 16);
}

/// A long computation that its owner advances a slice at a time, and drops to cancel.
///
/// A job reads no clock and starts no thread. Its result does not depend on how it was sliced.
pub trait Job: Send + 'static {
    /// What the finished job gives.
    type Output;

    /// Works until the meter runs out or the result is known.
    #[doc(hidden)]
    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output>;

    /// Does about `budget` of work, and always some. Gives the result once it is known, and
    /// again on every later call.
    fn step(&mut self, budget: Work) -> Option<Self::Output> {
        self.advance(&mut Meter::new(budget))
    }

    /// Runs to the end on this thread, however long that takes.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step(Work::SLICE) {
                return output;
            }
        }
    }
}

/// A part of a job that can work for a while without hearing from the others.
pub trait Worker: Send {
    /// Works until the meter runs out or nothing is left to do.
    fn work(&mut self, meter: &mut Meter);

    /// Works one shift, and says how much work that was. A shift has a fixed budget, so what
    /// a worker does cannot depend on who runs it, or when.
    fn shift(&mut self) -> u64 {
        let mut meter = Meter::new(Work::SHIFT);
        self.work(&mut meter);
        meter.spent
    }
}

/// Runs one shift of every worker, in any order or all at once, and adds up their work.
pub type Foreman = fn(&mut [&mut dyn Worker]) -> u64;

/// Counts work against a budget.
#[derive(Debug)]
pub struct Meter {
    budget: u64,
    spent: u64,
    foreman: Option<Foreman>,
}

impl Meter {
    /// A meter for work on the calling thread.
    pub fn new(budget: Work) -> Self {
        Self {
            budget: budget.0.max(1),
            spent: 0,
            foreman: None,
        }
    }

    /// A meter that hands whatever can run side by side to `foreman`.
    pub fn shared(budget: Work, foreman: Foreman) -> Self {
        Self {
            foreman: Some(foreman),
            ..Self::new(budget)
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.budget.saturating_sub(self.spent)
    }

    pub(super) fn running(&self) -> bool {
        self.spent < self.budget
    }

    pub(super) fn charge(&mut self, units: usize) {
        self.spent += units as u64;
    }
}

/// Gives each of a job's workers one shift, after which the job may compare their notes.
#[derive(Debug, Default)]
pub(super) struct Rota {
    next: usize,
}

impl Rota {
    /// Runs the shifts that are still due, as far as the meter allows. True once all have run.
    pub fn run(&mut self, workers: &mut [&mut dyn Worker], meter: &mut Meter) -> bool {
        while self.next < workers.len() {
            if !meter.running() {
                return false;
            }
            let due = &mut workers[self.next..];
            let (spent, count) = match meter.foreman {
                Some(foreman) if due.len() > 1 => (foreman(due), due.len()),
                _ => (due[0].shift(), 1),
            };
            meter.spent += spent.max(1);
            self.next += count;
        }
        self.next = 0;
        true
    }
}

/// How many workers a job keeps on a board of `area` cells, whatever the number of threads.
/// Each has a kernel of up to 256 bytes a cell, so a large board gets fewer.
pub(super) fn crew_size(area: usize) -> usize {
    ((1 << 19) / area.max(1)).clamp(8, 64)
}
