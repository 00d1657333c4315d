//! The order of a tick, and the plain run of a puzzle by it.

use super::{
    Degrees, Ending, Frame, Heater, Outcome, Phase, Placement, Puzzle, RunState, Score, phases,
};

/// A run with no entities behind it, a tick at a time.
#[derive(Clone, Debug)]
pub struct Stepper<'a> {
    puzzle: &'a Puzzle,
    wind: Vec<Degrees>,
    scratch: Vec<Degrees>,
    state: RunState,
    tick: u32,
    ending: Option<Ending>,
}

impl<'a> Stepper<'a> {
    /// The room at tick 0, with `placement` in it, legal or not.
    pub fn new(puzzle: &'a Puzzle, placement: impl Into<Placement>) -> Self {
        let Placement { heaters } = placement.into();
        Self {
            puzzle,
            wind: puzzle.wind(&heaters),
            scratch: Vec::new(),
            state: RunState::start(puzzle.board().size()),
            tick: 0,
            ending: None,
        }
    }

    /// The ticks run so far.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The room as the last tick left it.
    pub fn state(&self) -> &RunState {
        &self.state
    }

    /// How the run ended, once it has. Later ticks do not change it.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Runs one tick, even past the end, and says how the run ended if it has.
    pub fn step(&mut self) -> Option<Ending> {
        self.advance(|_, _| {});
        self.ending
    }

    /// Runs one tick, even past the end, and returns the temperatures after each phase.
    pub fn step_traced(&mut self) -> Frame {
        let mut frame = Frame::still(&self.state);
        self.advance(|phase, cells| frame.record(Some(phase), cells));
        frame
    }

    fn advance(&mut self, mut note: impl FnMut(Phase, &[Degrees])) {
        let (puzzle, size) = (self.puzzle, self.puzzle.board().size());
        let RunState { temperatures } = &mut self.state;
        phases::spread(temperatures, &self.wind);
        note(Phase::Spread, temperatures);
        phases::mix(temperatures, puzzle.openings(), &mut self.scratch);
        note(Phase::Mix, temperatures);
        phases::cool(temperatures, size);
        note(Phase::Cool, temperatures);
        self.tick += 1;
        let goals = puzzle.goals().iter();
        let goals = goals.map(|goal| (goal.band, temperatures[size.index(goal.pos)]));
        self.ending = (self.ending).or_else(|| phases::check(goals, self.tick, puzzle.deadline()));
    }
}

impl Puzzle {
    /// Runs `placement` to its end, legal or not, and shows `watch` the board after every tick.
    pub fn replay_with(&self, placement: &[Heater], mut watch: impl FnMut(&[Degrees])) -> Ending {
        let mut run = Stepper::new(self, placement);
        loop {
            let ending = run.step();
            watch(&run.state.temperatures);
            if let Some(ending) = ending {
                return ending;
            }
        }
    }

    /// Runs `placement` to its end, legal or not.
    pub fn replay(&self, placement: &[Heater]) -> Ending {
        self.replay_with(placement, |_| {})
    }

    /// The score of `placement`, if it is legal and wins.
    pub fn score(&self, placement: &[Heater]) -> Option<Score> {
        Placement::from(placement).score(self)
    }
}

impl Placement {
    /// Its score on `puzzle`, if it is legal there and wins.
    pub fn score(&self, puzzle: &Puzzle) -> Option<Score> {
        let Self { heaters } = self;
        puzzle.check_placement(heaters).ok()?;
        let mut run = Stepper::new(puzzle, self);
        let ending = std::iter::repeat_with(|| run.step()).flatten().next()?;
        (ending.outcome == Outcome::Won).then_some(Score {
            ticks: ending.tick,
            heaters: heaters.len(),
        })
    }
}
