//! The draft and its file: saving to it, and following what others save to it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::disk::{Disk, Save};
use super::document;
use super::document::{Document, is_editing};
use super::question::Question;
use super::source::{LevelFile, Source};
use super::typing::{Slot, Typing};
use crate::game::core::{Asked, Home, Shortcut, Step, Waker};
use crate::game::platform::{IN_BROWSER, Sighting, Watch, files};
use crate::game::shared::analysis::Analysis;
use crate::game::shared::gist;
use crate::game::ui::Toast;
use crate::level::{self, Draft};
use crate::store::Fingerprint;

/// The characters of a level's name that go into the file name offered for it.
const STEM_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        begin.in_set(Step::Act),
        follow.before(document::display).in_set(Step::Advance),
        write.after(document::display).in_set(Step::Advance),
    );
    app.add_systems(Update, systems.run_if(is_editing));
}

fn begin(
    asked: Res<Asked>,
    mut commands: Commands,
    document: Res<Document>,
    home: Res<Home>,
    mut disk: ResMut<Disk>,
    mut typing: ResMut<Typing>,
    mut toast: ResMut<Toast>,
) {
    let Some(how @ (Shortcut::Save | Shortcut::SaveAs)) = asked.shortcut() else {
        return;
    };
    if let Some(error) = document.error() {
        return toast.warn(unplayable(error));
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
        None => (home.levels_dir()).map(|folder| free_name(&folder, &document.draft().name)),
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

fn unplayable(error: level::Problem) -> String {
    format!("Not saved: {error}. Your work is kept as a draft meanwhile.")
}

/// A path in `folder` that no file has, made from a level's `name`.
fn free_name(folder: &Path, name: &str) -> PathBuf {
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("-").to_lowercase();
    let stem: String = match joined.is_empty() {
        true => "level".into(),
        false => joined.chars().take(STEM_CHARS).collect(),
    };
    let (mut path, mut number) = (folder.join(format!("{stem}.ron")), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    path
}

fn follow(
    mut commands: Commands,
    mut document: ResMut<Document>,
    mut disk: ResMut<Disk>,
    waker: Res<Waker>,
    question: Option<Res<Question>>,
    mut typing: ResMut<Typing>,
) {
    let Some(file) = &document.file else { return };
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
            false => disk.adopt(&mut document),
        }
    }
}

fn write(
    mut commands: Commands,
    mut document: ResMut<Document>,
    mut disk: ResMut<Disk>,
    mut toast: ResMut<Toast>,
    analysis: Res<Analysis>,
    home: Res<Home>,
) {
    let findings = analysis.findings();
    let is_ready = findings.is_none_or(|findings| findings.is_settled());
    let Some(Save { path, over }) = disk.saving.take_if(|_| is_ready) else {
        return;
    };
    if let Some(error) = document.error() {
        return toast.warn(unplayable(error));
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

    let mut draft = document.draft().clone();
    let best = findings.and_then(|findings| findings.best.as_ref());
    draft.solution = best.map(|best| best.heaters.clone()).or(draft.solution);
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
    let solution = match (best, findings.is_some_and(|findings| findings.is_proven)) {
        (Some(best), true) => format!("Par is {}.", best.score.ticks),
        (Some(best), false) => format!("Par is {}, which is unproven.", best.score.ticks),
        (None, true) => "It cannot be won yet.".into(),
        (None, false) => "No win is known yet.".into(),
    };
    if IN_BROWSER {
        // The draft stays a draft, since the download is out of the page's reach.
        return toast.tell(format!(
            "{name} is in your downloads, and the level stays in the workshop. {solution}"
        ));
    }
    toast.tell(format!("Saved {name}. {solution}"));
    home.remember_file(&path);
    let file = LevelFile {
        path,
        fingerprint,
        is_ron: true,
    };
    document.saved_as(draft, file);
    // What the old watch has yet to report is older than this save.
    *disk = Disk::default();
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
