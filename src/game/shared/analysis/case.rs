//! The level under the solver.
//!
//! The findings and the work behind them are replaced together, so none can outlive its puzzle.

use bevy::prelude::*;

use super::exhibit::Exhibit;
use super::findings::{Findings, Win};
use super::inquiry::{Inquiry, Subject};
use super::tour::{Bar, Tour};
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
    showing: Option<Showing>,
}

/// What the designer has asked to see on the board.
enum Showing {
    One(Exhibit),
    Tour(Tour),
}

impl Analysis {
    /// Starts on `draft`, whose puzzle is given, unless what is known still holds for it.
    pub fn consider(&mut self, puzzle: &Puzzle, draft: &Draft, waker: &Waker) {
        let subject = Subject::of(puzzle, draft);
        match self.0.as_mut().filter(|case| case.covers(&subject)) {
            Some(case) if case.subject.solution == subject.solution => {}
            Some(case) => {
                (case.subject, case.showing) = (subject, None);
                case.forget_old_solution();
            }
            None => self.0 = Some(Case::open(subject, None, PATIENCE, waker)),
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
        let Some(case) = &mut self.0 else { return };
        if let Some(findings) = case.work.poll() {
            case.findings = findings;
            case.forget_old_solution();
        }
        if let Some(Showing::Tour(tour)) = &mut case.showing {
            tour.hear();
        }
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.0.as_ref().map(|case| &case.findings)
    }

    /// Holds `exhibit` up until it is put away, or the level changes.
    pub fn show(&mut self, exhibit: Exhibit) {
        if let Some(case) = &mut self.0 {
            case.showing = Some(Showing::One(exhibit));
        }
    }

    /// Shows the first win in `bar` or, if one of them is on show, the next.
    pub(super) fn visit(&mut self, bar: Bar, waker: &Waker) {
        if self.bar_on_show() == Some(&bar) {
            self.step(1);
        } else if let Some(case) = &mut self.0 {
            case.showing = Some(Showing::Tour(Tour::start(&case.subject.puzzle, bar, waker)));
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        if let Some(Showing::Tour(tour)) = self.0.as_mut().and_then(|it| it.showing.as_mut()) {
            tour.step(by);
        }
    }

    pub fn put_away(&mut self) {
        self.0.iter_mut().for_each(|case| case.showing = None);
    }

    pub fn on_show(&self) -> Option<Exhibit> {
        let case = self.0.as_ref()?;
        Some(match case.showing.as_ref()? {
            Showing::One(exhibit) => exhibit.clone(),
            Showing::Tour(tour) => tour.exhibit(&case.subject.puzzle),
        })
    }

    pub fn bar_on_show(&self) -> Option<&Bar> {
        match self.0.as_ref()?.showing.as_ref()? {
            Showing::One(_) => None,
            Showing::Tour(tour) => Some(&tour.bar),
        }
    }
}

impl Case {
    fn open(subject: Subject, known: Option<Win>, patience: u64, waker: &Waker) -> Self {
        let mut inquiry = Inquiry::new(subject.clone(), known, patience);
        Self {
            subject,
            findings: Findings::default(),
            work: Background::start(waker, move || inquiry.slice()),
            showing: None,
        }
    }

    /// The work goes on reporting the solution that it began with.
    fn forget_old_solution(&mut self) {
        let stored = self.subject.solution.as_ref();
        self.findings.solution.take_if(|it| Some(&it.0) != stored);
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
        let known = case.findings.best;
        analysis.0 = Some(Case::open(case.subject, known, u64::MAX, &waker));
    }
}
