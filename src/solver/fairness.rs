//! The three tests that tell a level that rewards its idea from one that rewards the last degree.

use super::greed::greedy_plan;
use super::numbers::{Change, Course, Dials, Number, Shift};
use super::script::{Clerk, Script};
use crate::rules::{Placement, Puzzle};

/// A wrong idea that wins must be at least this many ticks behind the right one.
pub const CLEAR_LEAD: u32 = 2;

/// One test of fairness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fair {
    /// With every range narrower by 2, the solution still wins.
    Slack,
    /// With every range wider by 2, the decoy still loses or is clearly behind the solution.
    DecoyFailsWidely,
    /// The greedy plan loses, or is clearly behind par.
    GreedFails,
}

impl Fair {
    /// Every test.
    pub const ALL: [Self; 3] = [Self::Slack, Self::DecoyFailsWidely, Self::GreedFails];
}

/// A wrong idea, run against the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The wrong idea.
    pub placement: Placement,
    /// The tick at which it wins, if it does.
    pub wins: Option<u32>,
    /// The tick at which the solution does.
    pub solution_wins: Option<u32>,
}

impl Race {
    fn is_lost(&self) -> bool {
        let is_behind = |tick| (self.solution_wins).is_some_and(|own| tick >= own + CLEAR_LEAD);
        self.wins.is_none_or(is_behind)
    }

    fn in_words(&self) -> String {
        match (self.wins, self.solution_wins) {
            (None, _) => "loses".into(),
            (Some(tick), Some(own)) => format!("wins at tick {tick}, and the solution at {own}"),
            (Some(tick), None) => format!("wins at tick {tick}, and the solution loses"),
        }
    }
}

/// How a level does in the tests of fairness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fairness {
    /// When the solution wins with every range narrower, or else the least changes that would let
    /// it, if any would.
    pub slack: Result<u32, Vec<Change>>,
    /// With every range wider, if there is a legal decoy.
    pub decoy: Option<Race>,
    /// The greedy plan.
    pub greed: Race,
}

impl Fairness {
    /// The job that makes the tests, for a `solution` that is legal.
    pub fn test(puzzle: &Puzzle, solution: &Placement, decoy: Option<&Placement>) -> Script<Self> {
        let decoy = decoy.filter(|it| puzzle.check_pieces(it).is_ok()).cloned();
        let (puzzle, solution) = (puzzle.clone(), solution.clone());
        Script::new(async move |clerk| Self::of(&clerk, &puzzle, &solution, decoy).await)
    }

    async fn of(
        clerk: &Clerk,
        puzzle: &Puzzle,
        solution: &Placement,
        decoy: Option<Placement>,
    ) -> Self {
        let dials = &Dials::of(puzzle);
        let narrower = Shift::NARROWER.all_moved(dials, &dials.today);
        let own = &Course::record(clerk, (puzzle, dials), solution, Some(&narrower)).await;
        let race = |placement: Placement, shift: Shift| async move {
            let notches = shift.all_moved(dials, &dials.today);
            let course = Course::record(clerk, (puzzle, dials), &placement, Some(&notches)).await;
            Race {
                placement,
                wins: course.win(&notches),
                solution_wins: own.win(&notches),
            }
        };
        let keeps_minimum = |it: &Change| it.to > 0 || !matches!(it.number, Number::Minimum(_));
        let mends = || {
            let changes = own.miss(dials, Shift::NARROWER).map(|miss| miss.changes);
            (changes.filter(|all| all.iter().all(keeps_minimum))).unwrap_or_default()
        };
        Self {
            slack: own.win(&narrower).ok_or_else(mends),
            decoy: match decoy {
                Some(decoy) => Some(race(decoy, Shift::WIDER).await),
                None => None,
            },
            greed: race(greedy_plan(clerk, puzzle).await, Shift::NONE).await,
        }
    }

    /// Whether `test` holds. That of the decoy has no answer without one.
    pub fn holds(&self, test: Fair) -> Option<bool> {
        match test {
            Fair::Slack => Some(self.slack.is_ok()),
            Fair::DecoyFailsWidely => self.decoy.as_ref().map(Race::is_lost),
            Fair::GreedFails => Some(self.greed.is_lost()),
        }
    }

    /// The tests that do not hold.
    pub fn missed(&self) -> impl Iterator<Item = Fair> {
        (Fair::ALL.into_iter()).filter(|&test| self.holds(test) == Some(false))
    }

    /// The wrong idea that `test` is about.
    pub fn rival(&self, test: Fair) -> Option<&Placement> {
        match test {
            Fair::Slack => None,
            Fair::DecoyFailsWidely => self.decoy.as_ref().map(|race| &race.placement),
            Fair::GreedFails => Some(&self.greed.placement),
        }
    }

    /// The answer to `test` in two or three words.
    pub fn headline(&self, test: Fair) -> Option<&'static str> {
        Some(match (test, self.holds(test)?) {
            (Fair::Slack, true) => "slack",
            (Fair::Slack, false) => "no slack",
            (Fair::DecoyFailsWidely, true) => "the decoy fails widely",
            (Fair::DecoyFailsWidely, false) => "the decoy nearly works",
            (Fair::GreedFails, true) => "greed fails",
            (Fair::GreedFails, false) => "greed works",
        })
    }

    /// What `test` saw.
    pub fn reason(&self, test: Fair) -> Option<String> {
        const NARROWER: &str = "with every range narrower by 2, the solution";
        Some(match (test, &self.slack) {
            (Fair::Slack, Ok(tick)) => format!("{NARROWER} wins at tick {tick}"),
            (Fair::Slack, Err(mends)) if mends.is_empty() => format!("{NARROWER} loses"),
            (Fair::Slack, Err(mends)) => {
                format!("{NARROWER} loses unless you move {}", Change::listed(mends))
            }
            (Fair::DecoyFailsWidely, _) => {
                let ending = self.decoy.as_ref()?.in_words();
                format!("with every range wider by 2, it {ending}")
            }
            (Fair::GreedFails, _) => format!("the greedy plan {}", self.greed.in_words()),
        })
    }
}
