//! How far a puzzle that nothing wins is from one that something does.
//!
//! Wider ranges take no win away, so the least widening can be found by halving.

use super::numbers::{Course, Dials, Miss, Number, Shift};
use super::script::{Clerk, Script};
use super::search::{Query, Search, Shelf, Until};
use crate::rules::{Placement, Puzzle};

/// The placement that comes nearest to winning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// It wins once every minimum falls, and every maximum rises, by the degrees of its `miss`.
    /// With fewer, nothing does.
    pub placement: Placement,
    /// How near it comes.
    pub miss: Miss,
}

impl Nearest {
    /// The job that finds it, for a puzzle that is proven unsolvable. There is none if no ranges
    /// could be met: with no goal, or with a hold that outlasts the deadline.
    pub fn find(puzzle: &Puzzle) -> Script<Option<Self>> {
        let puzzle = puzzle.clone();
        Script::new(async move |clerk| {
            let dials = Dials::of(&puzzle);
            let mut nearest = Self::measure(&clerk, &puzzle, &dials, Placement::default()).await?;
            let mut too_few = 0;
            while too_few + 1 < nearest.miss.degrees {
                let degrees = u32::midpoint(too_few, nearest.miss.degrees);
                let notches =
                    Shift::widening(degrees.cast_signed()).all_moved(&dials, &dials.today);
                let query = Query {
                    until: Until::AnyWin,
                    climb: true,
                    ..Query::default()
                };
                let mut search = Search::asking(Shelf::new(&dials.set(&puzzle, &notches)), query);
                match clerk.run(&mut search).await.solution() {
                    Some(win) => {
                        nearest = Self::measure(&clerk, &puzzle, &dials, win.pieces).await?
                    }
                    None => too_few = degrees,
                }
            }
            Some(nearest)
        })
    }

    async fn measure(
        clerk: &Clerk,
        puzzle: &Puzzle,
        dials: &Dials,
        placement: Placement,
    ) -> Option<Self> {
        let course = Course::record(clerk, (puzzle, dials), &placement, None).await;
        let miss = course.miss(dials, Shift::NONE)?;
        Some(Self { placement, miss })
    }

    /// The goals that it fails, such as "at tick 9, goal A has 18° and needs 20°".
    pub fn reason(&self) -> String {
        let faults = self.miss.changes.iter().filter_map(|change| {
            let (wanted, reached) = (change.from, change.to);
            match change.number {
                Number::Minimum(it) => {
                    Some(format!("goal {it} has {reached}° and needs {wanted}°"))
                }
                Number::Maximum(it) => Some(format!(
                    "goal {it} has reached {reached}°, over its {wanted}°"
                )),
                Number::Deadline => None,
            }
        });
        let faults = Vec::from_iter(faults).join("; ");
        format!("at tick {}, {faults}", self.miss.tick)
    }
}
