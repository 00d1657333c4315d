//! Where the player is, and the order in which a frame's work is done.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Overlay>();
    let steps = (
        Step::Input,
        Step::Steer,
        Step::Act,
        Step::Advance,
        Step::Settle,
        Step::Show,
        Step::Paint,
        Step::Sync,
    );
    app.configure_sets(Update, steps.chain());
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The title and the main menu.
    #[default]
    Title,
    /// The campaign's levels, by chapter.
    Levels,
    /// What follows the campaign's last win.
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
}

/// The steps of a frame. Data flows down this list and never up.
///
/// Systems in different steps share a condition through `distributive_run_if`. A plain `run_if`
/// on the group is asked once a frame, and would miss what an earlier step has changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The next input becomes an intent.
    Input,
    /// The intent moves the cursor or the timeline, before any screen acts on where they are.
    Steer,
    /// The intent changes the state of the game.
    Act,
    /// Time passes and background work reports.
    Advance,
    /// The board finds its place in the window and its point between two ticks.
    Settle,
    /// Screens say what the board and the panels should show.
    Show,
    /// The board turns that into pieces.
    Paint,
    /// Entities are brought into line with the pieces and the panels.
    Sync,
}
