//! The level being played.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::daily::Day;
use crate::game::core::{Screen, Shortcut, Step, call, on};
use crate::game::platform::WindowTitle;
use crate::game::shared::open_pack::PackLevel;
use crate::game::shared::playback::Playback;
use crate::game::shared::share_level;
use crate::game::ui::widgets::shortened;
use crate::level::{Level, share};
use crate::rules::{Puzzle, Score};
use crate::solver::{Difficulty, Sorts};

pub(super) fn plugin(app: &mut App) {
    let copy = |mut commands: Commands, session: Res<Session>| {
        commands.queue(call(share_level, Level::clone(&session.level)))
    };
    let systems = (
        copy.run_if(on(Shortcut::CopyCode)).in_set(Step::Act),
        name_window.in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Session>));
}

/// Where a level came from, which decides what is remembered of it and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A pack, which may be the campaign.
    Pack(PackLevel),
    /// The generator, at this difficulty, with these sorts of piece and this seed.
    Endless(Difficulty, Sorts, u64),
    /// The puzzle of this date.
    Daily(Day),
    /// A file.
    File(PathBuf),
    /// A share code, or standard input.
    Shared,
    /// The editor, which is waiting with its draft.
    Playtest,
}

impl Origin {
    /// The ID under which progress is kept, where this alone tells it.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Pack(level) => Some(level.id().to_owned()),
            Self::File(path) => {
                let real = path.canonicalize().unwrap_or_else(|_| path.clone());
                Some(format!("file/{}", real.display()))
            }
            Self::Endless(difficulty, sorts, seed) => Some(match sorts.is_empty() {
                true => format!("endless/{difficulty}/{seed}"),
                false => format!("endless/{difficulty}+{sorts}/{seed}"),
            }),
            Self::Daily(day) => Some(format!("daily/{day}")),
            _ => None,
        }
    }

    /// Its date, if it is a daily puzzle.
    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// The file that the level follows.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Pack(level) => level.file(),
            Self::File(path) => Some(path.clone()),
            _ => None,
        }
    }

    /// Whether another level follows a win.
    pub fn has_next(&self) -> bool {
        matches!(self, Self::Pack(_) | Self::Endless(..))
    }
}

/// The level being played. It exists for as long as [`Screen::Play`] does.
#[derive(Resource, Clone)]
pub struct Session {
    pub level: Arc<Level>,
    pub origin: Origin,
    /// The player's best result on it.
    pub best: Option<Score>,
}

impl Session {
    pub(super) fn new(level: Level, origin: Origin) -> Self {
        let (level, best) = (Arc::new(level), None);
        Self {
            level,
            origin,
            best,
        }
    }

    /// The ID under which progress is kept, unless this is a playtest.
    pub fn id(&self) -> Option<String> {
        match self.origin {
            Origin::Shared => Some(shared_id(&self.level)),
            _ => self.origin.id(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.level.puzzle()
    }
}

/// The ID of a level that came with no file, and so is known only by its puzzle.
pub fn shared_id(level: &Level) -> String {
    format!("shared/{:08x}", share::puzzle_sum(level.draft()))
}

/// A run condition: a level is being set up.
pub fn is_placing(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    *screen == Screen::Play && playback.is_none()
}

/// A run condition: a level's run is on show.
pub fn is_running(screen: Res<State<Screen>>, playback: Option<Res<Playback>>) -> bool {
    *screen == Screen::Play && playback.is_some()
}

fn name_window(session: Res<Session>, mut title: ResMut<WindowTitle>) {
    title.0 = Some(shortened(&session.level.draft().name, 80));
}
