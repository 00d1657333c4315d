//! The draft being worked on, and the one place where it changes.

use bevy::prelude::*;

use super::edit::Edit;
use super::number::Number;
use super::source::LevelFile;
use crate::game::board::{Heat, Room};
use crate::game::core::{Asked, Intent, Screen, Shortcut, Step, Waker, call};
use crate::game::platform::WindowTitle;
use crate::game::shared::analysis::Analysis;
use crate::game::shared::{Undo, Undoable};
use crate::game::ui::widgets::{level_title, shortened};
use crate::level::{Draft, Problem, Severity};
use crate::picture::Scale;
use crate::rules::Placement;

/// The board shows wind alone, in the colours that it has in a usual level.
const WIND_SCALE: i32 = 30;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        undo_or_redo.in_set(Step::Act),
        display.in_set(Step::Advance),
        name_window.in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(is_editing));
}

/// Small edits of one kind, which are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Stepping(Number),
    Moving,
}

/// The draft, with its past and future and the file that it belongs to.
#[derive(Resource)]
pub struct Document {
    history: Undo<Draft>,
    /// The draft as it was opened or last saved.
    clean: Draft,
    is_dirty: bool,
    problems: Vec<Problem>,
    revision: u64,
    /// What the open step is, if it is a run.
    run: Option<Run>,
    pub file: Option<LevelFile>,
    /// The pieces that stood in the last playtest.
    pub trial: Placement,
    /// Those of the last playtest that was won.
    pub last_win: Option<Placement>,
    /// The solution that a save took from the solver, which a later save may replace unasked.
    pub borrowed: Option<Placement>,
}

impl Document {
    /// Opens `draft`, which undo never goes past. `clean` is what `file` holds.
    pub fn new(draft: Draft, clean: Draft, file: Option<LevelFile>) -> Self {
        let mut document = Self {
            history: Undo::new(draft),
            clean,
            is_dirty: false,
            problems: Vec::new(),
            revision: 0,
            run: None,
            file,
            trial: default(),
            last_win: None,
            borrowed: None,
        };
        document.review();
        document
    }

    pub fn draft(&self) -> &Draft {
        self.history.now()
    }

    /// The stored solution, unless it is only the solver's.
    pub fn own_solution(&self) -> Option<Placement> {
        (self.draft().stored_solution()).filter(|it| Some(it) != self.borrowed.as_ref())
    }

    pub fn history(&self) -> &Undo<Draft> {
        &self.history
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
        self.end_run();
        self.apply(edit);
    }

    /// Makes `edit` as one undo step with the rest of its `run`. One that comes back to where it
    /// began leaves nothing to undo.
    pub fn go_on(&mut self, run: Run, edit: Edit) {
        if self.run != Some(run) {
            self.end_step();
        }
        self.apply(edit);
        self.run = Some(run);
        if self.draft() == self.history.before_step() {
            self.history.cancel_step();
        }
    }

    fn end_run(&mut self) {
        if self.run.is_some() {
            self.end_step();
        }
    }

    fn apply(&mut self, edit: Edit) {
        let mut next = self.draft().clone();
        edit.apply(&mut next);
        if self.history.change(next) {
            self.review();
        }
    }

    /// Makes `edit`, or nothing, in place of whatever the open step has done so far.
    pub fn revise(&mut self, edit: Option<Edit>) {
        self.end_run();
        self.history.cancel_step();
        self.review();
        edit.into_iter().for_each(|edit| self.extend(edit));
    }

    pub fn end_step(&mut self) {
        self.run = None;
        self.history.end_step();
    }

    /// Takes up `draft` as what the file now holds. It is no undo step: saving adds only a solution.
    pub fn saved_as(&mut self, draft: Draft, file: LevelFile) {
        self.end_step();
        self.history.correct(draft.clone());
        self.compare_with(draft, file);
    }

    /// Takes `clean` for what `file` holds, and leaves the draft as it is.
    pub fn compare_with(&mut self, clean: Draft, file: LevelFile) {
        (self.clean, self.file) = (clean, Some(file));
        self.review();
    }

    fn review(&mut self) {
        // Replaying the solution can take longer than a frame.
        let mut unsolved = self.draft().clone();
        unsolved.set_solution(None);
        self.problems = unsolved.problems();
        self.is_dirty = *self.draft() != self.clean;
        self.revision += 1;
    }
}

impl Undoable for Draft {
    fn weight(&self) -> usize {
        self.board.size().area() + self.board.borders().count() + self.fixed.len()
    }
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        call(
            |In(edit), mut document: ResMut<Document>| document.make(edit),
            edit,
        )
    }
}

fn undo_or_redo(asked: Res<Asked>, mut document: ResMut<Document>) {
    match asked.shortcut() {
        Some(Shortcut::Undo) => document.history.undo(),
        Some(Shortcut::Redo) => document.history.redo(),
        _ => return,
    }
    document.review();
}

fn name_window(document: Res<Document>, mut title: ResMut<WindowTitle>) {
    let name = shortened(level_title(&document.draft().name), 80);
    let star = if document.is_dirty() { " *" } else { "" };
    title.0 = Some(format!("Editing {name}{star}"));
}

/// Puts the draft on the board and before the solver.
pub(super) fn display(
    document: Res<Document>,
    screen: Res<State<Screen>>,
    waker: Res<Waker>,
    mut room: ResMut<Room>,
    mut heat: ResMut<Heat>,
    mut analysis: ResMut<Analysis>,
    mut shown: Local<u64>,
) {
    let revised = std::mem::replace(&mut *shown, document.revision) != document.revision;
    if revised || document.is_added() || screen.is_changed() {
        *room = Room::of_draft(document.draft(), Scale::new(WIND_SCALE));
        heat.show_wind(room.puzzle.wind(&[]));
        let mut meant = document.draft().clone();
        meant.set_solution(document.own_solution().as_ref());
        match document.error() {
            None => analysis.consider(&room.puzzle, &meant, &waker),
            Some(_) => analysis.forget(),
        }
    }
}

/// A run condition: the editor is on screen.
pub fn is_editing(screen: Res<State<Screen>>, document: Option<Res<Document>>) -> bool {
    *screen == Screen::Editor && document.is_some()
}
