//! Where the player is.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Overlay>()
        .init_resource::<Modal>();
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The title and the main menu.
    #[default]
    Title,
    /// The open pack's levels, by chapter.
    Levels,
    /// What follows its last win.
    Ending,
    /// A room with no goal, to change while it runs.
    Sandbox,
    /// The choice of a generated level.
    Endless,
    /// A level, being set up or run.
    Play,
    /// A designer's own levels.
    Workshop,
    /// A level being drawn.
    Editor,
}

/// What lies over the screen and keeps input from it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlay {
    /// Nothing.
    #[default]
    None,
    /// The pause menu.
    Pause,
    /// The rules page.
    Rules,
    /// The settings.
    Settings,
    /// The credits.
    Credits,
    /// The wait for a generated level.
    Generating,
    /// The card of today's puzzle.
    Daily,
}

/// Whether a dialog is open.
#[derive(Resource, Default, PartialEq)]
pub struct Modal(pub bool);

/// Where a shortcut works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Everywhere, under dialogs too.
    Anywhere,
    /// Wherever there is a board to work on.
    Board,
    /// In a level and in the sandbox.
    Play,
    /// In the editor.
    Editor,
}

impl Scope {
    /// Whether a shortcut with this scope works in `place`.
    pub fn covers(self, place: Self) -> bool {
        self == place || self == Self::Anywhere || (self == Self::Board && place != Self::Anywhere)
    }
}

impl Screen {
    /// Where the player is, as far as shortcuts go.
    pub fn scope(self) -> Scope {
        match self {
            Self::Play | Self::Sandbox => Scope::Play,
            Self::Editor => Scope::Editor,
            Self::Title | Self::Levels | Self::Ending | Self::Endless | Self::Workshop => {
                Scope::Anywhere
            }
        }
    }
}

/// A system that removes a resource, as the screen that it belongs to is left.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// A system that gives a resource its default.
pub fn reset<R: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(R::default());
}
