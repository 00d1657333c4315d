//! The reasons for a level to fail.

use crate::cli::driver::Stopped;
use crate::cli::placement::flags;
use crate::level::{Problem, named_place};
use crate::rules::{Piece, Puzzle, Refusal, Score};
use crate::solver::{CLEAR_LEAD, Solution};

#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error(transparent)]
    Solution(Problem),
    #[error("the solution wins at {}, but is beaten by {}: {}", .stored.in_words(.puzzle), .by.score.in_words(.puzzle), flags(&.by.pieces))]
    Beaten {
        stored: Score,
        by: Solution,
        puzzle: Box<Puzzle>,
    },
    #[error("the decoy is illegal at {}: {}", named_place(*.piece), .refusal.said_of(.piece.kind()))]
    IllegalDecoy { piece: Piece, refusal: Refusal },
    #[error(
        "the decoy is too good: it wins at tick {tick}, and must lose or be {CLEAR_LEAD} ticks behind par, which is {par}"
    )]
    GoodDecoy { tick: u32, par: u32 },
    #[error("unsolvable: no placement wins by tick {0}")]
    Unsolvable(u32),
    #[error("it offers {0}s, but is won as fast with none")]
    NeedsNone(&'static str),
    #[error("unproven, {0}")]
    Unproven(Stopped),

    // The rest fail a level only under `--strict`.
    #[error("it has no `{0}`")]
    Lacks(&'static str),
    #[error("it is unstable")]
    Unstable,
    #[error("it has no key move")]
    NoKeyMove,
    #[error("{0} is unproven, {1}")]
    Unsettled(&'static str, Stopped),
}
