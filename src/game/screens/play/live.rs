//! A level that is played from a file follows the file. The solver's verdict would spoil it for a
//! player, so that waits until the file is saved anew or the verdict is asked for.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::opening::reload;
use super::panel::ForDesigner;
use super::session::{Origin, Session, is_placing};
use crate::game::board::{Marks, Pieces, Room, View};
use crate::game::core::{Home, Screen, Shortcut, Step, Waker, on, run};
use crate::game::input::Bindings;
use crate::game::platform::Watch;
use crate::game::shared::analysis::{Analysis, showing, words};
use crate::game::shared::{diagnostics, placed, tick_map};
use crate::game::ui::widgets::{Tone, chosen_edge, icon_button, key_chip, shortened};
use crate::game::ui::{Icon, column, text, theme};
use crate::level::{self, Loaded, Report};

pub(super) fn plugin(app: &mut App) {
    let attach = attach.run_if(resource_exists_and_changed::<Session>);
    let systems = (attach, follow, show_verdict).chain();
    let playing = resource_exists::<Session>;
    app.add_systems(Update, systems.run_if(playing).in_set(Step::Advance));
    let mapping = (
        toggle_map.run_if(on(Shortcut::ShowTicks)).in_set(Step::Act),
        showing::close_on_back.in_set(Step::Steer),
        (draw_map, showing::draw)
            .run_if(is_placing)
            .in_set(Step::Show),
    );
    app.add_systems(Update, mapping.distributive_run_if(resource_exists::<Live>));
    app.add_systems(OnExit(Screen::Play), detach.run_if(resource_exists::<Live>));
}

/// The file being played.
#[derive(Resource)]
struct Live {
    path: PathBuf,
    watch: Watch<Loaded>,
    /// The warnings of the last save, or the errors that keep it off the board.
    report: Result<Report, Report>,
    is_designing: bool,
    shows_map: bool,
}

/// Takes up the level's file, and takes it up anew if its pack renumbers it.
fn attach(
    mut commands: Commands,
    session: Res<Session>,
    live: Option<Res<Live>>,
    waker: Res<Waker>,
    home: Res<Home>,
) {
    let is_new = |path: &PathBuf| live.as_ref().is_none_or(|live| live.path != *path);
    let Some(path) = session.origin.file().filter(is_new) else {
        return;
    };
    if let Origin::File(_) = session.origin {
        home.remember_file(&path);
    }
    let reader = |bytes: &[u8], path: &Path| level::read(bytes, &path.to_string_lossy());
    commands.insert_resource(Live {
        watch: Watch::start(&waker, path.clone(), reader),
        path,
        report: Ok(Report::default()),
        is_designing: live.as_ref().is_some_and(|live| live.is_designing),
        shows_map: live.is_some_and(|live| live.shows_map),
    });
}

fn detach(mut commands: Commands, mut analysis: ResMut<Analysis>) {
    commands.remove_resource::<Live>();
    analysis.forget();
}

fn follow(
    mut commands: Commands,
    mut live: If<ResMut<Live>>,
    session: Res<Session>,
    waker: Res<Waker>,
    mut analysis: ResMut<Analysis>,
) {
    let Some(sighting) = live.watch.poll() else {
        return;
    };
    let mut is_new = false;
    live.report = sighting.content.map(
        |Loaded {
             level, warnings, ..
         }| {
            // A new comment should not end the run on show.
            is_new = level != *session.level;
            if is_new {
                analysis.consider(level.puzzle(), level.draft(), &waker);
                commands.queue(reload(level));
            }
            warnings
        },
    );
    if live.report.is_err() && !live.is_designing {
        analysis.consider(session.puzzle(), session.level.draft(), &waker);
    }
    live.is_designing |= is_new || live.report.is_err();
}

fn toggle_verdict(
    mut live: ResMut<Live>,
    session: Res<Session>,
    waker: Res<Waker>,
    mut analysis: ResMut<Analysis>,
) {
    live.is_designing ^= true;
    match live.is_designing {
        true => analysis.consider(session.puzzle(), session.level.draft(), &waker),
        false => analysis.forget(),
    }
}

/// The map is part of the verdict, so asking for it brings that too.
fn toggle_map(mut commands: Commands, mut live: ResMut<Live>) {
    live.shows_map = !(live.shows_map && live.is_designing);
    if !live.is_designing {
        commands.queue(run(toggle_verdict));
    }
}

fn draw_map(
    live: Res<Live>,
    analysis: Res<Analysis>,
    (room, view, pieces): (Res<Room>, Res<View>, Res<Pieces>),
    mut marks: ResMut<Marks>,
) {
    if let Some(findings) = analysis.findings().filter(|_| live.shows_map) {
        tick_map::draw(findings, &room, &view, &pieces, &mut marks);
    }
}

/// The verdict under the board, and the errors of a broken save over it.
fn show_verdict(
    live: If<Res<Live>>,
    analysis: Res<Analysis>,
    keys: Res<Bindings>,
    mut shown: ResMut<ForDesigner>,
) {
    let verdict = match &live.report {
        Ok(_) => (analysis.findings().filter(|_| live.is_designing)).map(words::verdict),
        Err(_) => {
            let detail = "This is its last good version. Save it again to go on.";
            let headline = "The file has an error".into();
            Some(words::strip(headline, detail.into(), theme::BAD))
        }
    };
    let edit = key_chip("Editor", Shortcut::Playtest, &keys);
    let warnings = live.report.iter().flat_map(Report::diagnostics);
    let warnings = warnings.take(2).map(|warning| {
        let words = shortened(&format!("Warning: {}", placed(warning)), 160);
        text(words, theme::SMALL).ink(theme::ACCENT).pad(6.0, 0.0)
    });
    let map = key_chip("Map", Shortcut::ShowTicks, &keys).border(1.5, chosen_edge(live.shows_map));
    let legend = live
        .shows_map
        .then(|| tick_map::legend(analysis.findings()));
    let legend = legend.map(|it| it.pad(10.0, 4.0).plate(theme::PANEL, 10.0));
    let lines = column().gap(4.0).children(warnings).child(legend);
    shown.strip = verdict.map(|verdict| lines.child(verdict.children([map, edit])));
    shown.strip = words::exhibit(&analysis, |_| Vec::new()).or(shown.strip.take());
    let ask = icon_button(
        Icon::Chart,
        "Solver's verdict",
        Tone::primary_if(live.is_designing),
    );
    shown.button = Some(ask.on_press(run(toggle_verdict)));
    shown.errors = live.report.as_ref().err().map(diagnostics);
}
