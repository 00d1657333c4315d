//! The game's end of a piece of background work.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use bevy::platform::cell::SyncCell;

use super::slice::{Slice, Steps};
use crate::game::core::motion::Waker;
use crate::solver::{Job, Work};

/// Work that runs in slices, on a thread of its own where there are threads,
/// and stops when this is dropped.
pub struct Background<T> {
    reports: SyncCell<Receiver<T>>,
    finished: bool,
    /// The work watches the other end of this.
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Background<T> {
    /// Calls `slice` until it is done. Each call should take a few milliseconds.
    pub fn start(waker: &Waker, mut slice: impl FnMut() -> Slice<T> + Send + 'static) -> Self {
        let (sender, reports) = channel();
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        super::driver::drive(waker, move || {
            if still_wanted.strong_count() == 0 {
                return Slice::Done(());
            }
            let (report, outcome) = match slice() {
                Slice::Working => return Slice::Working,
                Slice::Partial(report) => (report, Slice::Partial(())),
                Slice::Done(report) => (report, Slice::Done(())),
            };
            let _ = sender.send(report);
            outcome
        });
        Self {
            reports: SyncCell::new(reports),
            finished: false,
            _wanted: wanted,
        }
    }

    /// Does `work` in one slice.
    pub fn once(waker: &Waker, mut work: impl FnMut() -> T + Send + 'static) -> Self {
        Self::start(waker, move || Slice::Done(work()))
    }

    /// Does `work`, which yields between its slices.
    pub fn steps(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        let mut steps = Steps::new(work);
        Self::start(waker, move || {
            steps.step().map_or(Slice::Working, Slice::Done)
        })
    }

    /// Runs one of the solver's jobs to its end.
    pub fn job(waker: &Waker, mut job: impl Job<Output = T>) -> Self {
        Self::start(waker, move || {
            job.step(Work::SLICE).map_or(Slice::Working, Slice::Done)
        })
    }

    /// The newest report since the last call, if there is one.
    pub fn poll(&mut self) -> Option<T> {
        let reports = self.reports.get();
        let mut newest = None;
        loop {
            match reports.try_recv() {
                Ok(report) => newest = Some(report),
                Err(reason) => {
                    self.finished = reason == TryRecvError::Disconnected;
                    return newest;
                }
            }
        }
    }

    /// Whether the last report has been polled.
    pub fn finished(&self) -> bool {
        self.finished
    }
}
