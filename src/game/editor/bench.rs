//! The draft being worked on, and the one place where it changes.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::appraisal::Appraisal;
use super::edit::Edit;
use super::is_editing;
use super::opening::LevelFile;
use crate::game::board::{Heat, Room};
use crate::game::input::{Asked, Shortcut};
use crate::game::motion::Waker;
use crate::game::screen::{Screen, Step};
use crate::level::{Draft, Problem, Severity};
use crate::picture::Scale;
use crate::rules::Heater;

/// The cells and walls that the undo history may hold: half a million steps of a usual level, and
/// at least a hundred of the largest.
const HISTORY_CELLS: usize = 24 << 20;
/// The board shows wind alone, in the colours that it has in a usual level.
const WIND_SCALE: i32 = 30;

pub(super) fn plugin(app: &mut App) {
    let systems = (act.in_set(Step::Act), display.in_set(Step::Advance));
    app.add_systems(Update, systems.run_if(is_editing));
}

/// The draft, with its past and future and the file that it belongs to.
#[derive(Resource)]
pub struct Bench {
    draft: Draft,
    past: VecDeque<Draft>,
    undone: Vec<Draft>,
    /// The weight of `past`.
    remembered: usize,
    /// Whether the last step takes further edits.
    step_is_open: bool,
    /// The draft as it was opened or last saved.
    clean: Draft,
    is_dirty: bool,
    problems: Vec<Problem>,
    revision: u64,
    pub file: Option<LevelFile>,
    /// The heaters that stood in the last playtest.
    pub trial: Vec<Heater>,
}

impl Bench {
    pub fn new(draft: Draft, file: Option<LevelFile>) -> Self {
        let mut bench = Self {
            clean: draft.clone(),
            draft,
            past: VecDeque::new(),
            undone: Vec::new(),
            remembered: 0,
            step_is_open: false,
            is_dirty: false,
            problems: Vec::new(),
            revision: 0,
            file,
            trial: Vec::new(),
        };
        bench.review();
        bench
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether the draft holds work that no file does.
    pub fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    /// Counts the changes to the draft and to what it is compared with.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is wrong with the draft, errors first. The solver judges the solution.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The first thing that keeps the draft from being a level.
    pub fn error(&self) -> Option<Problem> {
        let first = self.problems.first().copied();
        first.filter(|problem| problem.severity() == Severity::Error)
    }

    /// Makes `edit` as an undo step of its own.
    pub fn make(&mut self, edit: Edit) {
        self.end_step();
        self.extend(edit);
        self.end_step();
    }

    /// Makes `edit` as part of one undo step with all others since [`end_step`](Self::end_step).
    pub fn extend(&mut self, edit: Edit) {
        let mut next = self.draft.clone();
        edit.apply(&mut next);
        if next == self.draft {
            return;
        }
        let before = std::mem::replace(&mut self.draft, next);
        if !std::mem::replace(&mut self.step_is_open, true) {
            self.remember(before);
        }
        self.undone.clear();
        self.review();
    }

    /// Makes `edit`, or nothing, in place of whatever the open step has done so far.
    pub fn revise(&mut self, edit: Option<Edit>) {
        if self.step_is_open {
            self.undo();
            self.undone.clear();
        }
        edit.into_iter().for_each(|edit| self.extend(edit));
    }

    /// The draft as it was before the open step.
    pub fn before_step(&self) -> &Draft {
        let before = self.past.back().filter(|_| self.step_is_open);
        before.unwrap_or(&self.draft)
    }

    pub fn end_step(&mut self) {
        self.step_is_open = false;
    }

    /// Takes up `draft` as what the file now holds. It is no undo step: saving adds only a solution.
    pub fn saved_as(&mut self, draft: Draft, file: LevelFile) {
        self.end_step();
        self.draft = draft.clone();
        self.compare_with(draft, file);
    }

    /// Takes `clean` for what `file` holds, and leaves the draft as it is.
    pub fn compare_with(&mut self, clean: Draft, file: LevelFile) {
        (self.clean, self.file) = (clean, Some(file));
        self.review();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn undo(&mut self) {
        self.end_step();
        if let Some(before) = self.past.pop_back() {
            self.remembered -= weight(&before);
            self.undone.push(std::mem::replace(&mut self.draft, before));
            self.review();
        }
    }

    fn redo(&mut self) {
        self.end_step();
        if let Some(after) = self.undone.pop() {
            let before = std::mem::replace(&mut self.draft, after);
            self.remember(before);
            self.review();
        }
    }

    fn remember(&mut self, draft: Draft) {
        self.remembered += weight(&draft);
        self.past.push_back(draft);
        while self.remembered > HISTORY_CELLS
            && let Some(oldest) = self.past.pop_front()
        {
            self.remembered -= weight(&oldest);
        }
    }

    fn review(&mut self) {
        // Replaying the solution can take longer than a frame.
        let solution = self.draft.solution.take();
        self.problems = self.draft.problems();
        self.draft.solution = solution;
        self.is_dirty = self.draft != self.clean;
        self.revision += 1;
    }
}

fn weight(draft: &Draft) -> usize {
    draft.board.size().area() + draft.board.walls().count()
}

pub(super) fn act(asked: Res<Asked>, mut bench: ResMut<Bench>) {
    match (asked.get::<Edit>(), asked.get()) {
        (Some(edit), _) => bench.make(edit.clone()),
        (_, Some(Shortcut::Undo)) => bench.undo(),
        (_, Some(Shortcut::Redo)) => bench.redo(),
        _ => {}
    }
}

/// Puts the draft on the board and before the solver.
pub(super) fn display(
    bench: Res<Bench>,
    screen: Res<State<Screen>>,
    waker: Res<Waker>,
    mut room: ResMut<Room>,
    mut heat: ResMut<Heat>,
    mut appraisal: ResMut<Appraisal>,
    mut shown: Local<u64>,
) {
    let revised = std::mem::replace(&mut *shown, bench.revision) != bench.revision;
    if revised || bench.is_added() || screen.is_changed() {
        *room = Room::of_draft(&bench.draft, Scale::new(WIND_SCALE));
        heat.show_wind(room.puzzle.wind(&[]));
        match bench.error() {
            None => appraisal.consider(&room.puzzle, &bench.draft, &waker),
            Some(_) => appraisal.forget(),
        }
    }
}
