//! Why a level is unstable: the number that it hangs on, and the rival that takes over.

use std::fmt;

use super::numbers::{Change, Course, Dials, Notch};
use super::quality::{Nudge, Stability};
use super::script::{Clerk, Script};
use crate::rules::{Degrees, Digit, Letter, Placement, Puzzle};

/// The small move that changes a level's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One number, where one is enough, and otherwise all minimums or all maximums.
    Numbers(Vec<Change>),
    /// A thermostat's setting.
    Setting {
        /// Which thermostat.
        digit: Digit,
        /// What it is in the level.
        from: Degrees,
        /// What it would be.
        to: Degrees,
    },
}

/// A rival's way past the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upset {
    /// What lets it by.
    pub cause: Cause,
    /// The placement that is faster then.
    pub rival: Placement,
    /// The tick at which it wins then.
    pub rival_wins: u32,
    /// The tick at which the solution does, if it still does.
    pub solution_wins: Option<u32>,
}

impl Upset {
    /// The job that tests a legal `solution` for [`Stability`]. It gives nothing if that is stable.
    pub fn find(puzzle: &Puzzle, solution: &Placement) -> Script<Option<Self>> {
        let (puzzle, solution) = (puzzle.clone(), solution.clone());
        Script::new(async move |clerk| {
            let mut stability = Stability::new(&puzzle, &solution);
            clerk.run(&mut stability).await;
            let (nudge, rival) = stability.rival()?;
            Self::explain(&clerk, &puzzle, nudge, [solution, rival.clone()]).await
        })
    }

    async fn explain(
        clerk: &Clerk,
        puzzle: &Puzzle,
        nudge: Nudge,
        [solution, rival]: [Placement; 2],
    ) -> Option<Self> {
        let (dials, room) = (Dials::of(puzzle), nudge.room(puzzle));
        let own = Course::record(clerk, (&room, &dials), &solution, None).await;
        let other = Course::record(clerk, (&room, &dials), &rival, None).await;
        let setting = |puzzle: &Puzzle, digit| {
            let found = puzzle.thermostats().iter().find(|it| it.digit == digit);
            found.map(|it| it.setting.at)
        };
        let upset = |notches: Vec<Notch>| {
            let (rival_wins, solution_wins) = (other.win(&notches)?, own.win(&notches));
            let cause = match nudge {
                Nudge::Minimums(_) | Nudge::Maximums(_) => Cause::Numbers(dials.changes(&notches)),
                Nudge::Setting(digit, _) => Cause::Setting {
                    digit,
                    from: setting(puzzle, digit)?,
                    to: setting(&room, digit)?,
                },
            };
            (solution_wins.is_none_or(|own| rival_wins < own)).then(|| Self {
                cause,
                rival: rival.clone(),
                rival_wins,
                solution_wins,
            })
        };
        let moved = nudge.shift().all_moved(&dials, &dials.today);
        part_ways(&dials.today, moved).into_iter().find_map(upset)
    }
}

/// The ways to go part of the way from `today` to `moved`, least first: one dial by a degree, one
/// dial, and all.
fn part_ways(today: &[Notch], moved: Vec<Notch>) -> Vec<Vec<Notch>> {
    let mut ways = Vec::new();
    for most in [1, Notch::MAX] {
        for dial in (0..today.len()).filter(|&it| today[it] != moved[it]) {
            let mut way = today.to_vec();
            way[dial] += (moved[dial] - today[dial]).clamp(-most, most);
            ways.push(way);
        }
    }
    ways.push(moved);
    ways
}

impl Cause {
    /// The goals whose numbers move.
    pub fn letters(&self) -> Vec<Letter> {
        match self {
            Self::Numbers(changes) => Change::letters(changes),
            Self::Setting { .. } => Vec::new(),
        }
    }
}

impl fmt::Display for Upset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Numbers(changes) => write!(f, "move {}", Change::listed(changes))?,
            Cause::Setting { digit, from, to } => {
                write!(f, "move thermostat {digit} from {from} to {to}")?;
            }
        }
        write!(f, " and a rival wins at tick {}, ", self.rival_wins)?;
        match self.solution_wins {
            Some(tick) => write!(f, "before the solution at {tick}"),
            None => f.write_str("while the solution loses"),
        }
    }
}
