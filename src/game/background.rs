//! Long work, kept off the frame and cancelled by dropping it.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};

use super::motion::Waker;

/// What one short slice of work came to.
pub enum Slice<T> {
    /// Nothing new.
    Working,
    /// Something to show, with more to come.
    Partial(T),
    /// The last result.
    Done(T),
}

/// Work that runs in slices on a thread of its own, and stops when this is dropped.
pub struct Background<T> {
    reports: Mutex<Receiver<T>>,
    finished: bool,
    /// The thread watches the other end of this.
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Background<T> {
    /// Calls `slice` until it is done. Each call should take a few milliseconds.
    pub fn start(waker: &Waker, mut slice: impl FnMut() -> Slice<T> + Send + 'static) -> Self {
        let (sender, reports) = channel();
        let wanted = Arc::new(());
        let (still_wanted, waker) = (Arc::downgrade(&wanted), waker.clone());
        std::thread::spawn(move || {
            while still_wanted.strong_count() > 0 {
                match slice() {
                    Slice::Working => {}
                    Slice::Partial(report) => {
                        let _ = sender.send(report);
                        waker.wake();
                    }
                    Slice::Done(report) => {
                        let _ = sender.send(report);
                        drop(sender);
                        return waker.wake();
                    }
                }
            }
        });
        Self {
            reports: Mutex::new(reports),
            finished: false,
            _wanted: wanted,
        }
    }

    /// The newest report since the last call, if there is one.
    pub fn poll(&mut self) -> Option<T> {
        let reports = self
            .reports
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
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
