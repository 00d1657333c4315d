//! The Tune button: numbers for the win that the designer means, as one step to undo.

use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use super::meaning;
use crate::game::core::{Background, Modal, Shortcut, Slice, Step, Waker, on};
use crate::game::input::Bindings;
use crate::game::shared::analysis::{Analysis, Exhibit};
use crate::game::ui::Toast;
use crate::level::Draft;
use crate::rules::Placement;
use crate::solver::{Aim, Change, Job, Obstacle, Tune, Tuned, Work};

/// The slices that tuning gets: some ten seconds.
const PATIENCE: u64 = 6_000;

pub(super) fn plugin(app: &mut App) {
    let asked = on(Shortcut::Tune).and_then(resource_equals(Modal(false)));
    let systems = (
        start_or_stop.run_if(asked).in_set(Step::Act),
        collect.in_set(Step::Act),
    );
    app.init_resource::<Tuner>();
    app.add_systems(Update, systems.chain().run_if(is_editing));
    // A playtest may change what is meant, and another draft has nothing to do with this one.
    let forget = |mut tuner: ResMut<Tuner>| tuner.attempt = None;
    app.add_systems(Update, forget.run_if(not(is_editing)).in_set(Step::Act));
}

#[derive(Resource, Default)]
pub struct Tuner {
    attempt: Option<Attempt>,
    /// What the last tuning came to, and the draft as it left it.
    report: Option<(String, Draft)>,
}

struct Attempt {
    draft: Draft,
    meant: Placement,
    meant_name: &'static str,
    work: Background<Result<Tuned, Blocked>>,
}

struct Blocked {
    obstacle: Option<Obstacle>,
    is_proven: bool,
}

impl Tuner {
    pub fn is_at_work(&self) -> bool {
        self.attempt.is_some()
    }

    /// What tuning came to, for as long as `draft` is as it left it.
    pub fn report(&self, draft: &Draft) -> Option<&str> {
        let (words, tuned) = self.report.as_ref()?;
        (tuned == draft).then_some(words)
    }
}

fn start_or_stop(
    mut tuner: ResMut<Tuner>,
    document: Res<Document>,
    analysis: Res<Analysis>,
    waker: Res<Waker>,
    mut toast: ResMut<Toast>,
) {
    if tuner.attempt.take().is_some() {
        return;
    } else if document.error().is_some() {
        return toast.warn("Mend the draft's problems before you tune it.");
    }
    let Some((meant, meant_name)) = meaning::meant(&document, &analysis) else {
        return toast.warn("There is nothing to tune for: playtest the win that you mean.");
    };
    let (draft, mut slices) = (document.draft().clone(), 0);
    let mut tune = Tune::new(
        &draft.puzzle(),
        &meant,
        draft.stored_decoy().as_ref(),
        Aim::Fair,
    );
    let slice = move || {
        slices += 1;
        let (obstacle, is_proven) = match tune.step(Work::SLICE) {
            Some(Ok(tuned)) => return Slice::Done(Ok(tuned)),
            Some(Err(untuned)) => (Some(untuned.obstacle), untuned.is_proven),
            None if slices < PATIENCE => return Slice::Working,
            None => (tune.obstacle(), false),
        };
        Slice::Done(Err(Blocked {
            obstacle,
            is_proven,
        }))
    };
    tuner.attempt = Some(Attempt {
        draft,
        meant,
        meant_name,
        work: Background::start(&waker, slice),
    });
}

fn collect(
    mut tuner: ResMut<Tuner>,
    mut document: ResMut<Document>,
    mut analysis: ResMut<Analysis>,
    keys: Res<Bindings>,
    mut toast: ResMut<Toast>,
) {
    if (tuner.attempt.take_if(|it| it.draft != *document.draft())).is_some() {
        return toast.tell("Tuning stopped, because the draft has changed.");
    }
    let Some(result) = tuner.attempt.as_mut().and_then(|it| it.work.poll()) else {
        return;
    };
    let Some(Attempt {
        mut draft,
        meant,
        meant_name,
        ..
    }) = tuner.attempt.take()
    else {
        return;
    };
    let words = match result {
        Ok(tuned) => {
            tuned.apply(&mut draft);
            draft.set_solution(Some(&meant));
            let (words, undo) = (success(&tuned, meant_name), keys.chord(Shortcut::Undo));
            toast.tell(match tuned.changes.is_empty() {
                true => words.clone(),
                false => format!("{words} Undo ({undo}) takes it back."),
            });
            document.borrowed = None;
            document.make(Edit::Replace(Box::new(draft.clone())));
            analysis.put_away();
            words
        }
        Err(blocked) => {
            let exhibit = blocked.exhibit(&meant, meant_name);
            let words = format!("{}. {}", exhibit.title, exhibit.words);
            analysis.show(exhibit);
            words
        }
    };
    tuner.report = Some((words, draft));
}

fn success(tuned: &Tuned, meant: &str) -> String {
    let done = match &tuned.changes[..] {
        [] => format!("The numbers suit {meant} as they are."),
        changes => format!("Tuned for {meant}: {}.", Change::listed(changes)),
    };
    let fairness = &tuned.fairness;
    let missed = Vec::from_iter(fairness.missed().filter_map(|it| fairness.headline(it)));
    match &missed[..] {
        [] => done,
        missed => format!(
            "{done} No near numbers mend the rest: {}.",
            missed.join("; ")
        ),
    }
}

impl Blocked {
    fn exhibit(&self, meant: &Placement, name: &str) -> Exhibit {
        let title = match self.is_proven {
            true => format!("No numbers suit {name}"),
            false => format!("Tune gave up on {name}"),
        };
        match &self.obstacle {
            Some(why @ Obstacle::Rival(rival, _)) => {
                let words = format!("This is in the way: {why}. Change the room to shut it out.");
                Exhibit::new(title, words, rival)
            }
            Some(why @ Obstacle::Unwarmed(letters)) => {
                Exhibit::new(title, format!("Here {why}."), meant).blaming(letters.clone())
            }
            Some(why @ (Obstacle::NothingPlaced | Obstacle::Illegal)) => {
                Exhibit::new(title, format!("Here {why}."), meant)
            }
            None => Exhibit::new(
                title,
                "The room is too open: sockets make it quicker.",
                meant,
            ),
        }
    }
}
