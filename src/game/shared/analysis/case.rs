//! The level under the solver.
//!
//! The findings and the work behind them are replaced together, so none can outlive its puzzle.

use bevy::prelude::*;

use super::inquiry::{Findings, Inquiry, Subject};
use crate::game::core::{Background, Step, Waker};
use crate::level::Draft;
use crate::rules::{Placement, Puzzle};

/// The slices that a level gets unasked: some twenty seconds, so that a draft left open does not
/// keep a core busy all day.
const PATIENCE: u64 = 12_000;

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    let hear = |mut analysis: ResMut<Analysis>| analysis.hear();
    app.add_systems(Update, hear.in_set(Step::Settle));
}

/// The level under the solver, if there is one.
#[derive(Resource, Default)]
pub struct Analysis(Option<Case>);

struct Case {
    subject: Subject,
    findings: Findings,
    work: Background<Findings>,
}

impl Analysis {
    /// Starts on `draft`, whose puzzle is given, unless what is known still holds for it.
    pub fn consider(&mut self, puzzle: &Puzzle, draft: &Draft, waker: &Waker) {
        if self.findings_on(puzzle, draft).is_none() {
            self.0 = Some(Case::open(Subject::of(puzzle, draft), PATIENCE, waker));
        }
    }

    /// What is known, if it holds for `draft`.
    pub fn findings_on(&self, puzzle: &Puzzle, draft: &Draft) -> Option<&Findings> {
        let case = self.0.as_ref()?;
        case.covers(&Subject::of(puzzle, draft))
            .then_some(&case.findings)
    }

    /// `draft`, which is the one under the solver, with the best win known as its solution.
    pub fn solved(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        if let Some(best) = self.best() {
            draft.set_solution(Some(best));
        }
        draft
    }

    pub fn best(&self) -> Option<&Placement> {
        Some(&self.findings()?.best.as_ref()?.pieces)
    }

    /// Takes in what the solver has reported.
    pub fn hear(&mut self) {
        if let Some(case) = &mut self.0
            && let Some(findings) = case.work.poll()
        {
            case.findings = findings;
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
        let best = self.findings.best.as_ref().map(|best| &best.pieces);
        let same_solution =
            new.solution == old.solution || (best.is_some() && new.solution.as_ref() == best);
        same_solution && new.decoy == old.decoy && new.puzzle == old.puzzle
    }
}

/// Has a solver that stopped short go on without a limit.
pub(super) fn search_on(mut analysis: ResMut<Analysis>, waker: Res<Waker>) {
    if let Some(case) = analysis.0.take() {
        let mut subject = case.subject;
        subject.solution = case.findings.best.map(|best| best.pieces);
        analysis.0 = Some(Case::open(subject, u64::MAX, &waker));
    }
}
