//! The order in which a frame's work is done.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    let steps = (
        Input, Steer, Act, Advance, Settle, Show, Describe, Paint, Sync,
    );
    app.configure_sets(Update, steps.chain());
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
    /// Screens say what the board should show.
    Show,
    /// Screens describe their panels.
    Describe,
    /// The board turns that into pieces.
    Paint,
    /// Entities are brought into line with the pieces and the panels.
    Sync,
}
