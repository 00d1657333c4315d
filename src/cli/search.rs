//! The search for a level's best placement, as `solve` and `check` make it.

use super::driver::{Driver, Stopped};
use super::figures;
use crate::level::replay::{GivenUp, replay_while};
use crate::level::{Level, Problem};
use crate::rules::{Ending, Outcome, Placement, Score};
use crate::solver::{Job, Search, Solution, Work};

/// What was found out in the time allowed.
pub struct Found {
    pub best: Option<Solution>,
    /// Why `best` is unproven, if it is.
    pub stopped: Option<Stopped>,
    pub no_win_by: u32,
}

pub fn search(level: &Level, driver: &Driver) -> Found {
    let mut search = Search::new(level.puzzle());
    // The solver runs placements in batches, and again to each later tick, so with only one
    // placement a plain run is far cheaper. A first slice settles what needs no run at all.
    if level.puzzle().offered().next().is_none()
        && driver.may_go_on()
        && search.step(Work::SLICE).is_none()
    {
        return run_once(level, driver);
    }
    Found {
        stopped: driver
            .run(&mut search, |it| {
                figures::search_progress(it, level.puzzle())
            })
            .err(),
        best: search.best().cloned(),
        no_win_by: search.progress().no_win_by,
    }
}

fn run_once(level: &Level, driver: &Driver) -> Found {
    let ending = match (level.par(), level.solution_problem()) {
        // The only legal solution is the empty one, so the run was made on loading.
        (Some(Score { ticks: tick, .. }), _) => Ok(Ending {
            outcome: Outcome::Won,
            tick,
        }),
        (_, Some(Problem::LosingSolution(ending))) => Ok(ending),
        _ => replay_while(level.puzzle(), &Placement::default(), &mut || {
            driver.may_go_on()
        }),
    };
    let (best, stopped, no_win_by) = match ending {
        Ok(Ending {
            outcome: Outcome::Won,
            tick: ticks,
        }) => (Some(Solution::new(ticks, [])), None, ticks - 1),
        Ok(_) => (None, None, level.puzzle().deadline()),
        Err(GivenUp(tick)) => (None, driver.stopped(), tick),
    };
    Found {
        best,
        stopped,
        no_win_by,
    }
}
