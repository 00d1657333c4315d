//! The names by which the commands call each goal cell.

use std::collections::BTreeMap;

use crate::rules::{Goal, Puzzle};

/// A label for each of the puzzle's goals: `A` for a letter with one cell, else `A1`, `A2`…
pub fn goal_labels(puzzle: &Puzzle) -> Vec<String> {
    label_each(puzzle.goals())
}

/// The same for goals that are in order, row by row.
fn label_each(goals: &[Goal]) -> Vec<String> {
    let mut totals = BTreeMap::new();
    let numbered: Vec<_> = goals
        .iter()
        .map(|goal| {
            let count = totals.entry(goal.letter).or_insert(0_u32);
            *count += 1;
            (goal.letter, *count)
        })
        .collect();
    let label = |(letter, number)| match totals[&letter] {
        1 => format!("{letter}"),
        _ => format!("{letter}{number}"),
    };
    numbered.into_iter().map(label).collect()
}
