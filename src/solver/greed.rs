//! The plan of a player who only wants the most heat on the goals.

use std::cmp::Reverse;

use super::script::Clerk;
use crate::rules::{Degrees, Facing, Heater, Openings, Placement, Puzzle};

/// The heaters, strongest first, each where its cone adds up to most, among the spots that blow on
/// a goal with a minimum and on no goal without one. Ties go to the most wind on those goals, and
/// then to the first spot, row by row and clockwise from up. Doors count as shut.
pub(super) async fn greedy_plan(clerk: &Clerk, puzzle: &Puzzle) -> Placement {
    let mut openings = puzzle.openings().clone();
    (puzzle.board().doors()).for_each(|(edge, _)| openings.close(edge));
    let mut powers = puzzle.stock().to_vec();
    powers.sort_unstable_by_key(|&power| Reverse(power));
    let mut plan = Placement::default();
    for alike in powers.chunk_by(|a, b| a == b) {
        let (power, mut spots) = (alike[0], Vec::new());
        for pos in puzzle.board().size().cells() {
            let all = Facing::ALL.map(|facing| Heater::new(pos, facing, power));
            let legal = (all.into_iter()).filter(|&it| puzzle.check_place(&[], it.into()).is_ok());
            spots.extend(legal.filter_map(|it| Some((appeal(it, puzzle, &openings)?, it))));
            clerk.spend(40 * usize::from(power.get()).pow(2)).await;
        }
        spots.sort_by_key(|&(appeal, _)| Reverse(appeal));
        for (_, heater) in spots {
            if puzzle.check_piece(plan.pieces(), heater.into()).is_ok() {
                plan.push(heater);
            }
        }
    }
    plan
}

/// The sum of the heater's cone, and of the part on goals, if greed would stand it there at all.
fn appeal(heater: Heater, puzzle: &Puzzle, openings: &Openings) -> Option<(Degrees, Degrees)> {
    let (goals, mut in_all, mut on_goals) = (puzzle.goals(), 0, 0);
    for gust in heater.cone(openings) {
        in_all += gust.gain;
        match goals.binary_search_by_key(&gust.pos, |goal| goal.pos) {
            Ok(index) if goals[index].band.min > 0 => on_goals += gust.gain,
            Ok(_) => return None,
            Err(_) => {}
        }
    }
    (on_goals > 0).then_some((in_all, on_goals))
}
