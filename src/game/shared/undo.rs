//! The one undo history: a value with its past and its future.

use std::collections::VecDeque;
use std::mem::replace;

/// The cells, walls and pieces that the past may hold: half a million steps of a usual level, and
/// at least a hundred of the largest.
const MOST_WEIGHT: usize = 24 << 20;

/// Something that can be kept in an [`Undo`].
pub trait Undoable: Clone + PartialEq {
    /// How many cells, walls and pieces it holds.
    fn weight(&self) -> usize;
}

/// Changes between two calls of [`end_step`](Self::end_step) are undone together.
#[derive(Default)]
pub struct Undo<T> {
    now: T,
    past: VecDeque<T>,
    undone: Vec<T>,
    past_weight: usize,
    step_is_open: bool,
}

impl<T: Undoable> Undo<T> {
    /// A history that goes back as far as `first` and no further.
    pub fn new(first: T) -> Self {
        Self {
            now: first,
            past: VecDeque::new(),
            undone: Vec::new(),
            past_weight: 0,
            step_is_open: false,
        }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Makes `next` the value as part of the open step, and says whether that changed it.
    pub fn change(&mut self, next: T) -> bool {
        if next == self.now {
            return false;
        }
        let before = replace(&mut self.now, next);
        if !replace(&mut self.step_is_open, true) {
            self.remember(before);
        }
        self.undone.clear();
        true
    }

    /// Makes `next` the value with no step to undo.
    pub fn correct(&mut self, next: T) {
        self.now = next;
    }

    pub fn end_step(&mut self) {
        self.step_is_open = false;
    }

    /// The value before the open step.
    pub fn before_step(&self) -> &T {
        self.past
            .back()
            .filter(|_| self.step_is_open)
            .unwrap_or(&self.now)
    }

    /// Takes the open step back as if it had never been made.
    pub fn cancel_step(&mut self) {
        if self.step_is_open {
            self.undo();
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(before) = self.past.pop_back() {
            self.past_weight -= before.weight();
            self.undone.push(replace(&mut self.now, before));
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(after) = self.undone.pop() {
            let before = replace(&mut self.now, after);
            self.remember(before);
        }
    }

    /// Changes the value at every step, past and future.
    pub fn rewrite(&mut self, change: impl FnMut(&mut T)) {
        let others = self.past.iter_mut().chain(&mut self.undone);
        others.chain([&mut self.now]).for_each(change);
        self.past_weight = self.past.iter().map(T::weight).sum();
    }

    fn remember(&mut self, value: T) {
        self.past_weight += value.weight();
        self.past.push_back(value);
        while self.past_weight > MOST_WEIGHT
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_weight -= oldest.weight();
        }
    }
}
