//! What a search is asked for.

use crate::rules::{Heater, Puzzle, Score};

/// Which heaters a search may place.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) enum Allowed {
    #[default]
    All,
    AllBut(Heater),
    /// Those directly in front of a goal that has a minimum.
    FacingGoals,
}

impl Allowed {
    pub fn admits(self, heater: Heater, puzzle: &Puzzle) -> bool {
        match self {
            Self::All => true,
            Self::AllBut(banned) => heater != banned,
            Self::FacingGoals => {
                let goals = puzzle.goals();
                let front = puzzle.board().size().step(heater.pos, heater.facing);
                let found =
                    front.and_then(|pos| goals.binary_search_by_key(&pos, |it| it.pos).ok());
                found.is_some_and(|index| goals[index].band.min > 0)
            }
        }
    }
}

/// When a search has its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::solver) enum Until {
    /// Fewest ticks, then fewest heaters.
    #[default]
    Best,
    /// Fewest ticks.
    Fastest,
    /// Any win within the limits.
    AnyWin,
}

/// The placements to consider. The default is all of them.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Query {
    /// A legal placement that every candidate includes.
    pub required: Vec<Heater>,
    pub allowed: Allowed,
    /// A tick by which nothing wins, if the caller has proof.
    pub no_win_by: u32,
    pub max_ticks: Option<u32>,
    pub max_heaters: Option<usize>,
    pub until: Until,
    /// Whether to look for good wins ahead of the proof. A climb heeds none of the limits above.
    pub climb: bool,
}

impl Query {
    /// Asks whether anything wins by `tick`.
    pub fn any_win_by(tick: u32) -> Self {
        Self {
            max_ticks: Some(tick),
            until: Until::AnyWin,
            ..Self::default()
        }
    }

    /// Asks when the legal `placement` wins: a replay, in slices.
    pub fn only(placement: &[Heater]) -> Self {
        Self {
            required: placement.to_vec(),
            max_heaters: Some(placement.len()),
            until: Until::AnyWin,
            ..Self::default()
        }
    }

    /// Asks whether `required` is part of a placement as good as the proven `best`.
    pub fn matching(best: Score, required: Vec<Heater>) -> Self {
        Self {
            required,
            no_win_by: best.ticks - 1,
            max_heaters: Some(best.heaters),
            ..Self::any_win_by(best.ticks)
        }
    }
}
