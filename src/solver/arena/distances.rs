//! How far each cell is from anything that decides a run.

use std::collections::VecDeque;

use crate::rules::{Facing, Pos, Puzzle};

/// By cell, the fewest edges to a goal or a thermostat, with every door open. A thermostat counts
/// because it acts at once, however far off its doors and the heaters are.
pub(super) fn distances(puzzle: &Puzzle) -> Vec<u32> {
    let size = puzzle.board().size();
    let mut distances = vec![u32::MAX; size.area()];
    let mut queue: VecDeque<Pos> = puzzle.goals().iter().map(|goal| goal.pos).collect();
    queue.extend(puzzle.thermostats().iter().map(|it| it.pos));
    for &pos in &queue {
        distances[size.index(pos)] = 0;
    }
    while let Some(pos) = queue.pop_front() {
        for side in Facing::ALL {
            if let Some(next) = puzzle.openings().through(pos, side)
                && distances[size.index(next)] == u32::MAX
            {
                distances[size.index(next)] = distances[size.index(pos)] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
