//! What a search is asked for.

use crate::rules::{Piece, Placement, Puzzle, Score};

/// Which pieces a search may place.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) enum Allowed {
    #[default]
    All,
    AllBut(Piece),
    /// A heater directly in front of a goal that has a minimum, a cooler directly in front of one
    /// that has a maximum, and a screen on a side of any.
    AtGoals,
}

impl Allowed {
    pub fn admits(self, piece: Piece, puzzle: &Puzzle) -> bool {
        match self {
            Self::All => true,
            Self::AllBut(banned) => piece != banned,
            Self::AtGoals => {
                let goals = puzzle.goals();
                // No heater or cooler stands on a goal, so a goal by its edge is the one it faces.
                let found = (piece.edge().cells().into_iter())
                    .filter_map(|pos| goals.binary_search_by_key(&pos, |it| it.pos).ok());
                found
                    .map(|index| goals[index].band)
                    .any(|band| match piece {
                        Piece::Heater(_) => band.min > 0,
                        Piece::Cooler(_) => band.max.is_some(),
                        Piece::Screen(_) => true,
                    })
            }
        }
    }
}

/// When a search has its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::solver) enum Until {
    /// Fewest ticks, then fewest pieces.
    #[default]
    Best,
    /// The same, and of those the first in the order of their pieces.
    First,
    /// So many of the best.
    Top(usize),
    /// Fewest ticks.
    Fastest,
    /// Any win within the limits.
    AnyWin,
}

/// The placements to consider. The default is all of them.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Query {
    /// A legal placement that every candidate includes.
    pub required: Placement,
    pub allowed: Allowed,
    /// A tick by which nothing wins, if the caller has proof.
    pub no_win_by: u32,
    pub max_ticks: Option<u32>,
    pub max_pieces: Option<usize>,
    pub until: Until,
    /// Whether to look for good wins ahead of the proof. A climb heeds none of the limits above.
    pub climb: bool,
}

impl Query {
    /// Whether a piece that is too far off to matter still makes a placement worth finding.
    pub(super) fn counts_idle_pieces(&self) -> bool {
        matches!(self.until, Until::Top(_))
    }

    /// Asks whether anything wins by `tick`.
    pub fn any_win_by(tick: u32) -> Self {
        Self {
            max_ticks: Some(tick),
            until: Until::AnyWin,
            ..Self::default()
        }
    }

    /// Asks when the legal `placement` wins: a replay, in slices.
    pub fn only(placement: &Placement) -> Self {
        Self {
            required: placement.clone(),
            max_pieces: Some(placement.len()),
            until: Until::AnyWin,
            ..Self::default()
        }
    }

    /// Asks whether `required` is part of a placement as good as the proven `best`.
    pub fn matching(best: Score, required: Placement) -> Self {
        Self {
            required,
            no_win_by: best.ticks - 1,
            max_pieces: Some(best.heaters),
            ..Self::any_win_by(best.ticks)
        }
    }
}
