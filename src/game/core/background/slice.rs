//! The unit in which background work is done.

/// What one short slice of work came to.
pub enum Slice<T> {
    /// Nothing new.
    Working,
    /// Something to show, with more to come.
    Partial(T),
    /// The last result.
    Done(T),
}
