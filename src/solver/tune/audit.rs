//! The searches that prove a setting of the dials, or find the rivals that spoil it.

use crate::rules::{Placement, Puzzle};
use crate::solver::quality::{KeyMove, Nudge, Stability};
use crate::solver::script::Clerk;
use crate::solver::search::{Query, Search, Shelf};

/// Rivals that together fail `solution`, which wins `puzzle` at tick `par`, each with the nudge
/// that it needs. There are none if it is the best, has a key move and is stable.
pub(super) async fn rivals(
    clerk: &Clerk,
    puzzle: &Puzzle,
    solution: &Placement,
    par: u32,
) -> Vec<(Option<Nudge>, Placement)> {
    let faster = Query::any_win_by(par - 1);
    let leaner = Query {
        no_win_by: par - 1,
        max_pieces: Some(solution.len() - 1),
        ..Query::any_win_by(par)
    };
    let mut search = Search::asking(Shelf::new(puzzle), faster);
    let mut better = clerk.run(&mut search).await.solution();
    if better.is_none() {
        better = clerk.run(&mut search.follow_up(leaner)).await.solution();
    }
    if let Some(better) = better {
        return vec![(None, better.pieces)];
    }
    let mut key_move = KeyMove::new(puzzle, solution, par);
    if clerk.run(&mut key_move).await.is_none() {
        let other_ways = key_move.other_ways().iter();
        return other_ways.map(|it| (None, it.pieces.clone())).collect();
    }
    let mut stability = Stability::new(puzzle, solution);
    clerk.run(&mut stability).await;
    Vec::from_iter((stability.rival()).map(|(nudge, rival)| (Some(nudge), rival.clone())))
}
