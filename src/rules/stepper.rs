//! The order of a tick, and the plain run of a puzzle by it.

use super::{
    Airflow, Degrees, Ending, Frame, Phase, Placement, Puzzle, RunState, Score, Switches,
    Thermostat, phases,
};

/// A run with no entities behind it, a tick at a time.
#[derive(Clone, Debug)]
pub struct Stepper<'a> {
    puzzle: &'a Puzzle,
    placement: Placement,
    airflow: Airflow,
    scratch: Vec<Degrees>,
    state: RunState,
    tick: u32,
    ending: Option<Ending>,
}

impl<'a> Stepper<'a> {
    /// The room at tick 0, with `placement` in it, legal or not.
    pub fn new(puzzle: &'a Puzzle, placement: impl Into<Placement>) -> Self {
        let placement = placement.into();
        Self {
            puzzle,
            airflow: puzzle.airflow(&placement, Switches::default()),
            placement,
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

    /// What the last tick ran with or, at tick 0, what the first one will.
    pub fn airflow(&self) -> &Airflow {
        &self.airflow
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
        frame.record_switches(frame.found().on, self.state.on);
        frame.record_held(frame.found().held, self.state.held);
        frame
    }

    fn advance(&mut self, mut note: impl FnMut(Phase, &[Degrees])) {
        let (puzzle, size) = (self.puzzle, self.puzzle.board().size());
        let RunState {
            temperatures,
            on,
            held,
        } = &mut self.state;
        let is_on = |it: &&Thermostat| {
            (it.setting).is_on(on.is_on(it.digit), temperatures[size.index(it.pos)])
        };
        let now = puzzle
            .thermostats()
            .iter()
            .filter(is_on)
            .map(|it| it.digit)
            .collect();
        if std::mem::replace(on, now) != now {
            self.airflow = puzzle.airflow(&self.placement, now);
        }
        phases::spread(temperatures, self.airflow.wind());
        note(Phase::Spread, temperatures);
        phases::mix(temperatures, self.airflow.openings(), &mut self.scratch);
        note(Phase::Mix, temperatures);
        phases::cool(temperatures, size);
        note(Phase::Cool, temperatures);
        self.tick += 1;
        let goals = puzzle.goals().iter();
        let goals = goals.map(|goal| (goal.band, temperatures[size.index(goal.pos)]));
        let ending = phases::check(goals, held, puzzle.hold(), self.tick, puzzle.deadline());
        self.ending = self.ending.or(ending);
    }
}

impl Placement {
    /// How its run on `puzzle` ends, be it legal there or not.
    pub fn ending(&self, puzzle: &Puzzle) -> Ending {
        let mut run = Stepper::new(puzzle, self);
        loop {
            if let Some(ending) = run.step() {
                return ending;
            }
        }
    }

    /// Its score on `puzzle`, if it is legal there and wins.
    pub fn score(&self, puzzle: &Puzzle) -> Option<Score> {
        puzzle.check_pieces(self).ok()?;
        Score::of(self.ending(puzzle), self)
    }
}
