//! The unit in which background work is done.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// What one short slice of work came to.
pub enum Slice<T> {
    /// Nothing new.
    Working,
    /// Something to show, with more to come.
    Partial(T),
    /// The last result.
    Done(T),
}

/// Work that is written as a future which yields between its slices.
pub struct Steps<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Steps<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does a slice, and gives the result if that was the last.
    pub fn step(&mut self) -> Option<T> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}
