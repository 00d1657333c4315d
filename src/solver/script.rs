//! A job written as a plain sequence of steps, for those that mostly wait on other jobs.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::{fmt, mem};

use super::job::{Job, Meter, Work};

/// The [`Job`] that runs an `async` block, which pauses wherever the meter runs out.
pub struct Script<T> {
    clerk: Clerk,
    steps: Pin<Box<dyn Future<Output = T> + Send>>,
    output: Option<T>,
}

/// A script's hold on the meter of whoever is advancing it.
#[derive(Clone, Debug)]
pub(super) struct Clerk(Arc<Mutex<Meter>>);

impl<T> Script<T> {
    pub(super) fn new<F>(steps: impl FnOnce(Clerk) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let clerk = Clerk(Arc::new(Mutex::new(Meter::new(Work(0)))));
        Self {
            steps: Box::pin(steps(clerk.clone())),
            clerk,
            output: None,
        }
    }
}

impl<T: Clone + Send + 'static> Job for Script<T> {
    type Output = T;

    fn advance(&mut self, meter: &mut Meter) -> Option<T> {
        if self.output.is_none() {
            mem::swap(meter, &mut self.clerk.meter());
            let polled = (self.steps.as_mut()).poll(&mut Context::from_waker(Waker::noop()));
            mem::swap(meter, &mut self.clerk.meter());
            if let Poll::Ready(output) = polled {
                self.output = Some(output);
            }
        }
        self.output.clone()
    }
}

impl<T> fmt::Debug for Script<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").finish_non_exhaustive()
    }
}

impl Clerk {
    fn meter(&self) -> MutexGuard<'_, Meter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `job` to its end.
    pub async fn run<J: Job>(&self, job: &mut J) -> J::Output {
        poll_fn(|_| (job.advance(&mut self.meter())).map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Counts work that the script did itself.
    pub async fn spend(&self, units: usize) {
        self.meter().charge(units);
        poll_fn(|_| match self.meter().running() {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }
}
