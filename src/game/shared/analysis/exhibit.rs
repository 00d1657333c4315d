//! A placement that the solver holds up, with what there is to say of it.

use crate::rules::{Letter, Placement};

#[derive(Clone, Default, PartialEq)]
pub struct Exhibit {
    pub title: String,
    pub words: String,
    pub placement: Placement,
    /// The goals that the words blame.
    pub letters: Vec<Letter>,
    /// Whether it beats the draft's own solution, whose place it could take.
    pub is_shortcut: bool,
}

impl Exhibit {
    pub fn new(title: impl Into<String>, words: impl Into<String>, placement: &Placement) -> Self {
        Self {
            title: title.into(),
            words: words.into(),
            placement: placement.clone(),
            ..Self::default()
        }
    }

    pub fn blaming(self, letters: Vec<Letter>) -> Self {
        Self { letters, ..self }
    }
}
