//! The draft and its file: saving to it, and following what others save to it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::autosave::{Autosave, Keeping};
use super::disk::{Disk, Save};
use super::document::{Document, is_editing};
use super::question::Question;
use super::source::{LevelFile, Source};
use super::typing::{Slot, Typing};
use super::{document, meaning};
use crate::game::core::{Asked, Home, Intent, Modal, Shortcut, Step, Waker, run};
use crate::game::platform::{IN_BROWSER, Sighting, Watch, files};
use crate::game::shared::analysis::{Analysis, Findings};
use crate::game::shared::gist;
use crate::game::ui::Toast;
use crate::game::ui::widgets::plainly;
use crate::level::{self, Draft};
use crate::store::Fingerprint;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        begin.in_set(Step::Act),
        follow.before(document::display).in_set(Step::Advance),
        (add_proof, write)
            .chain()
            .after(document::display)
            .in_set(Step::Advance),
    );
    app.add_systems(Update, systems.run_if(is_editing));
}

fn begin(
    asked: Res<Asked>,
    mut commands: Commands,
    document: Res<Document>,
    autosave: Res<Autosave>,
    home: Res<Home>,
    mut disk: ResMut<Disk>,
    mut typing: ResMut<Typing>,
    mut toast: ResMut<Toast>,
) {
    let Some(how @ (Shortcut::Save | Shortcut::SaveAs)) = asked.shortcut() else {
        return;
    };
    if let Some(error) = document.error() {
        return toast.warn(unplayable(error, &autosave));
    }
    if IN_BROWSER {
        let path = free_name(Path::new(""), &document.draft().name);
        return disk.saving = Some(Save { path, over: None });
    }
    let save = document.file.as_ref().map(|file| match file.is_ron {
        true => Save {
            path: file.path.clone(),
            over: file.fingerprint,
        },
        false => Save {
            path: file.path.with_extension("ron"),
            over: None,
        },
    });
    let offered = match save {
        Some(save) if how == Shortcut::Save => return disk.saving = Some(save),
        Some(save) => Ok(save.path),
        None => {
            (home.folder_for_new_level()).map(|folder| free_name(&folder, &document.draft().name))
        }
    };
    match offered {
        Ok(path) => {
            typing.file_name = files::name(&path);
            typing.enter(Slot::FileName, document.draft());
            let folder = path.parent().map(Path::to_owned).unwrap_or_default();
            commands.insert_resource(Question::Name(folder));
        }
        Err(error) => toast.warn(format!(
            "Not saved: {error}. Copy the code to keep the level."
        )),
    }
}

fn unplayable(error: level::Problem, autosave: &Autosave) -> String {
    let meanwhile = if autosave.has_failed() {
        ""
    } else {
        " Your work is kept as a draft meanwhile."
    };
    plainly(format!("Not saved: {error}.{meanwhile}"))
}

/// Makes what the file now holds the draft, as a step that can be undone.
pub fn adopt(mut disk: ResMut<Disk>, mut keeping: Keeping) {
    if let Some(Sighting {
        content: Ok(Source {
            draft,
            file: Some(file),
        }),
        ..
    }) = &disk.rival
        && keeping.replace(draft.clone())
    {
        keeping.document.compare_with(draft.clone(), file.clone());
        disk.rival = None;
    }
}

/// Saves again with the solver's answer, if that came after the save and nothing else has.
fn add_proof(
    mut disk: ResMut<Disk>,
    document: Res<Document>,
    analysis: Res<Analysis>,
    modal: Res<Modal>,
) {
    let is_done = analysis
        .findings()
        .is_some_and(|it| it.is_proven || it.stopped_short);
    let saved = disk.awaits_proof.take_if(|_| is_done && !modal.0);
    if saved == Some(document.revision()) && disk.rival.is_none() && disk.saving.is_none() {
        disk.saving = document.file.clone().map(|file| Save {
            path: file.path,
            over: file.fingerprint,
        });
    }
}

/// A path in `folder` that no file has, made from a level's `name`.
fn free_name(folder: &Path, name: &str) -> PathBuf {
    files::free_path(folder, &files::stem(name, "level"), ".ron")
}

fn follow(
    mut commands: Commands,
    document: Res<Document>,
    mut disk: ResMut<Disk>,
    waker: Res<Waker>,
    question: Option<Res<Question>>,
    mut typing: ResMut<Typing>,
) {
    let Some(file) = document.file.as_ref().filter(|_| !IN_BROWSER) else {
        return;
    };
    // A question that is open keeps the screen, and the news waits for its answer.
    if question.is_some_and(|question| !matches!(*question, Question::Conflict)) {
        return;
    }
    let start = || Watch::start(&waker, file.path.clone(), Source::read);
    let Some(sighting) = disk.watch.get_or_insert_with(start).poll() else {
        return;
    };
    commands.remove_resource::<Question>();
    let is_news = sighting.fingerprint != file.fingerprint;
    let is_readable = sighting.content.is_ok();
    disk.rival = is_news.then_some(sighting);
    if is_news && is_readable {
        typing.leave();
        match document.is_dirty() {
            true => commands.insert_resource(Question::Conflict),
            false => commands.queue(run(adopt)),
        }
    }
}

fn write(
    mut commands: Commands,
    mut keeping: Keeping,
    mut disk: ResMut<Disk>,
    mut toast: ResMut<Toast>,
) {
    let Some(Save { path, over }) = disk.saving.take() else {
        return;
    };
    let (document, findings) = (&keeping.document, keeping.analysis.findings());
    if let Some(error) = document.error() {
        return toast.warn(unplayable(error, &keeping.autosave));
    }
    let there = match path.exists().then(|| files::read(&path)).transpose() {
        Ok(there) => there,
        Err(report) => return toast.warn(format!("Not saved: {}", gist(&report))),
    };
    let own_file = document.file.as_ref().filter(|file| file.is_ron);
    let is_own = own_file.is_some_and(|file| file.path == path);
    if let Some(bytes) = &there
        && Some(Fingerprint::of(bytes)) != over
    {
        return commands.insert_resource(match is_own {
            true => {
                disk.rival = Some(Sighting::of(Ok(bytes.clone()), &path, Source::read));
                Question::Conflict
            }
            false => Question::Replace(path, Fingerprint::of(bytes)),
        });
    }

    let mut draft = meaning::to_keep(document, &keeping.analysis);
    let shortcut = findings.and_then(Findings::shortcut);
    // A copy takes the original's comments with it.
    let pattern = match is_own {
        true => there,
        false => own_file.and_then(|file| files::read(&file.path).ok()),
    };
    if draft.name.is_empty() && pattern.as_ref().is_none_or(|it| it.trim_ascii().is_empty()) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        draft.name = stem.chars().take(level::limits::NAME_CHARS).collect();
    }
    let name = files::name(&path);
    let fingerprint = match store(&path, pattern.as_deref(), &draft) {
        Ok(fingerprint) => Some(fingerprint),
        Err(cause) => return toast.warn(format!("{name} was not saved: {cause}")),
    };
    let (mut par, is_done) = findings.map_or(default(), |it| {
        (par_in_words(it), it.is_proven || it.stopped_short)
    });
    if keeping.document.own_solution().is_none() {
        keeping.document.borrowed = draft.stored_solution();
    }
    if let Some(mut shortcut) = shortcut {
        par = "It keeps your solution, though a shortcut beats it.".into();
        shortcut.title += ": should it be the solution?";
        commands.queue(Intent::from(shortcut));
    }
    if !IN_BROWSER {
        keeping.home.remember_file(&path);
        (path.parent().into_iter()).for_each(|folder| keeping.home.remember_folder(folder));
    }
    let is_kept = keeping.saved_as(
        draft,
        LevelFile {
            path,
            fingerprint,
            is_ron: true,
        },
    );
    toast.tell(match (IN_BROWSER, is_kept) {
        (true, true) => {
            format!("{name} is in your downloads, and the level stays in the workshop. {par}")
        }
        (true, false) => {
            format!("{name} is in your downloads, but the workshop could not keep it. {par}")
        }
        (false, _) if is_done => format!("Saved {name}. {par}"),
        (false, _) => format!("{name} is saved, and the solver will add its par."),
    });
    // What the old watch has yet to report is older than this save.
    *disk = Disk {
        awaits_proof: (!is_done && !IN_BROWSER).then(|| keeping.document.revision()),
        ..default()
    };
}

fn par_in_words(findings: &Findings) -> String {
    match (&findings.best, findings.is_proven) {
        (Some(best), true) => format!("Par is {}.", best.score.ticks),
        (Some(best), false) => format!("Par is {}, which is unproven.", best.score.ticks),
        (None, true) => "It cannot be won yet.".into(),
        (None, false) => "No win is known yet.".into(),
    }
}

/// Writes `draft` to `path`, in the words and layout of `pattern` if that is a draft at all.
fn store(path: &Path, pattern: Option<&[u8]>, draft: &Draft) -> Result<Fingerprint, String> {
    let origin = path.to_string_lossy();
    let is_ron = |bytes: &&[u8]| {
        level::read_draft(bytes, &origin).is_ok_and(|read| read.format == level::Format::Ron)
    };
    let bytes = match pattern.filter(is_ron) {
        Some(old) => level::rewrite(old, &origin, draft).map_err(|it| gist(&it))?,
        None => level::to_ron(draft).into_bytes(),
    };
    if files::read(path).ok().as_ref() != Some(&bytes) {
        files::write(path, &bytes).map_err(|error| error.to_string())?;
    }
    Ok(Fingerprint::of(&bytes))
}
