//! A level that is played from a file follows the file, with the solver's verdict under the board.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Watch;
use crate::game::editor::PlaytestBar;
use crate::game::editor::appraisal::{Appraisal, words};
use crate::game::input::{Bindings, Shortcut};
use crate::game::motion::{Motion, Waker};
use crate::game::play::{self, Origin, Session};
use crate::game::profile::Home;
use crate::game::screen::{Screen, Step};
use crate::game::ui::widgets::{key_chip, shortened};
use crate::game::ui::{Element, column, text, theme};
use crate::level::{self, Loaded, Report};

pub(super) fn plugin(app: &mut App) {
    let systems = (attach.run_if(not(resource_exists::<Live>)), follow).chain();
    let playing = resource_exists::<Session>;
    app.add_systems(Update, systems.run_if(playing).in_set(Step::Advance));
    app.add_systems(OnExit(Screen::Play), detach.run_if(resource_exists::<Live>));
}

/// The file being played.
#[derive(Resource)]
struct Live {
    watch: Watch<Loaded>,
    /// The warnings of the last save, or the errors that keep it off the board.
    report: Result<Report, Report>,
}

fn attach(
    mut commands: Commands,
    session: Res<Session>,
    waker: Res<Waker>,
    home: Res<Home>,
    mut appraisal: ResMut<Appraisal>,
) {
    if let Origin::File(path) = &session.origin {
        let reader = |bytes: &[u8], path: &Path| level::read(bytes, &path.to_string_lossy());
        commands.insert_resource(Live {
            watch: Watch::start(&waker, path.clone(), reader),
            report: Ok(Report::default()),
        });
        appraisal.consider(session.puzzle(), session.level.draft(), &waker);
        home.remember_file(path);
    }
}

fn detach(mut commands: Commands, mut appraisal: ResMut<Appraisal>) {
    commands.remove_resource::<Live>();
    appraisal.forget();
}

fn follow(
    mut commands: Commands,
    mut live: If<ResMut<Live>>,
    session: Res<Session>,
    waker: Res<Waker>,
    mut appraisal: ResMut<Appraisal>,
    mut motion: ResMut<Motion>,
) {
    let Some(sighting) = live.watch.poll() else {
        return;
    };
    motion.keep_awake();
    live.report = sighting.content.map(
        |Loaded {
             level, warnings, ..
         }| {
            // A new comment should not end the run on show.
            if level != *session.level {
                appraisal.consider(level.puzzle(), level.draft(), &waker);
                commands.queue(play::reload(level));
            }
            warnings
        },
    );
}

/// What the play screen adds for the level's designer.
#[derive(SystemParam)]
pub struct Designing<'w> {
    live: Option<Res<'w, Live>>,
    appraisal: Res<'w, Appraisal>,
    playtest: PlaytestBar<'w>,
    keys: Res<'w, Bindings>,
}

impl Designing<'_> {
    /// The strip under the board.
    pub fn strip(&self) -> Option<Element> {
        let Some(live) = &self.live else {
            return self.playtest.view();
        };
        let verdict = match &live.report {
            Ok(_) => words::verdict(self.appraisal.findings()?),
            Err(_) => {
                let detail = "This is its last good version. Save it again to go on.";
                words::strip("The file has an error".into(), detail.into(), theme::BAD)
            }
        };
        let edit = key_chip("Editor", Shortcut::Playtest, &self.keys);
        let warnings = live.report.iter().flat_map(Report::diagnostics);
        let warnings = warnings.take(2).map(|warning| {
            let words = format!("Warning: {}", super::diagnostics::placed(warning));
            text(shortened(&words, 160), theme::SMALL)
                .ink(theme::ACCENT)
                .pad(6.0, 0.0)
        });
        Some(
            column()
                .gap(4.0)
                .children(warnings)
                .child(verdict.child(edit)),
        )
    }

    /// The errors of a broken save, to lie over the board.
    pub fn errors(&self) -> Option<Element> {
        let errors = self.live.as_ref()?.report.as_ref().err();
        errors.map(super::diagnostics)
    }
}
