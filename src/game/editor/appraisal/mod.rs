//! What the solver makes of a level that someone is designing.
//!
//! The findings and the work behind them are replaced together, so none can outlive its puzzle.

mod inquiry;
pub mod words;

use bevy::prelude::*;

pub use inquiry::Findings;

use crate::game::background::Background;
use crate::game::input::on;
use crate::game::motion::{Motion, Waker};
use crate::game::screen::Step;
use crate::level::Draft;
use crate::rules::Puzzle;
use inquiry::{Inquiry, Subject};

/// The slices that a level gets unasked: some twenty seconds, so that a draft left open does not
/// keep a core busy all day.
const PATIENCE: u64 = 12_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Appraisal>();
    let go_on = search_on.run_if(on(SearchOn));
    app.add_systems(Update, (go_on.in_set(Step::Act), hear.in_set(Step::Settle)));
}

/// Asks a solver that has stopped short to go on without a limit.
#[derive(Clone, Copy, PartialEq)]
pub struct SearchOn;

/// The level under the solver, if there is one.
#[derive(Resource, Default)]
pub struct Appraisal(Option<Case>);

struct Case {
    subject: Subject,
    findings: Findings,
    work: Background<Findings>,
}

impl Appraisal {
    /// Starts on `draft`, whose puzzle is given, unless what is known still holds for it.
    pub fn consider(&mut self, puzzle: &Puzzle, draft: &Draft, waker: &Waker) {
        let subject = Subject {
            puzzle: puzzle.clone(),
            solution: draft.solution.clone(),
            decoy: draft.decoy.clone(),
        };
        if !self.0.as_ref().is_some_and(|case| case.covers(&subject)) {
            self.0 = Some(Case::open(subject, PATIENCE, waker));
        }
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.0.as_ref().map(|case| &case.findings)
    }
}

impl Case {
    fn open(subject: Subject, patience: u64, waker: &Waker) -> Self {
        let mut inquiry = Inquiry::new(subject.clone(), patience);
        Self {
            subject,
            findings: Findings::default(),
            work: Background::start(waker, move || inquiry.slice()),
        }
    }

    /// Storing the best win as the solution changes nothing that was found.
    fn covers(&self, new: &Subject) -> bool {
        let old = &self.subject;
        let best = self.findings.best.as_ref().map(|best| &best.heaters);
        let same_solution =
            new.solution == old.solution || (best.is_some() && new.solution.as_ref() == best);
        same_solution && new.decoy == old.decoy && new.puzzle == old.puzzle
    }
}

fn search_on(mut appraisal: ResMut<Appraisal>, waker: Res<Waker>) {
    if let Some(case) = appraisal.0.take() {
        let mut subject = case.subject;
        subject.solution = case.findings.best.map(|best| best.heaters);
        appraisal.0 = Some(Case::open(subject, u64::MAX, &waker));
    }
}

fn hear(mut appraisal: ResMut<Appraisal>, mut motion: ResMut<Motion>) {
    if let Some(case) = &mut appraisal.0
        && let Some(findings) = case.work.poll()
    {
        case.findings = findings;
        motion.keep_awake();
    }
}
