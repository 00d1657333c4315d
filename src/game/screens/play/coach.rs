//! The one-line prompts with which the campaign, or a pack in its place, teaches the game.

use super::session::{Origin, Session};
use crate::game::core::{Shortcut, Viewport};
use crate::game::input::Bindings;
use crate::game::shared::open_pack::{PackLevel, Provenance};
use crate::rules::{Effect, Outcome, Puzzle};

/// How far the player has come with a level.
#[derive(Clone, Copy, PartialEq)]
pub enum Situation {
    Empty,
    Placed,
    Running,
    Ended(Outcome),
}

/// Whether a puzzle has some piece, and what is said in the first level that does.
type Novelty = (fn(&Puzzle) -> bool, &'static str);

#[rustfmt::skip]
const NOVELTIES: [Novelty; 7] = [
    (|it| it.screens() > 0, "A screen stands between two cells, and stops wind and heat like a wall."),
    (|it| !it.coolers().is_empty(), "A cooler takes degrees away, but no cell goes below 0."),
    (|it| does(it, Effect::Open), "The door opens one tick after its thermostat is warm enough."),
    (|it| does(it, Effect::Shut), "The door shuts one tick after its thermostat is warm enough."),
    (|it| does(it, Effect::Cut), "While the thermostat is warm enough, no heater blows."),
    (|it| it.hold() > 1, "Every goal must stay warm for several ticks in a row."),
    (Puzzle::has_rails, "In a room with rails, a screen stands only on a rail."),
];

fn does(puzzle: &Puzzle, effect: Effect) -> bool {
    (puzzle.thermostats().iter()).any(|it| it.setting.does == effect)
}

/// The ID that prompts know `level` by. Another pack's may be the same by chance.
fn campaign_id(level: &PackLevel) -> Option<&str> {
    (level.pack.provenance == Provenance::BuiltIn).then(|| level.id())
}

/// What `level` is there to teach.
fn lesson(level: &PackLevel) -> Option<&'static str> {
    let (levels, index) = (level.pack.levels(), level.index);
    // Whoever passes a side room by must still be told.
    let first_with = |has: fn(&Puzzle) -> bool| {
        (levels.iter()).position(|it| !it.is_side_room && has(it.level.puzzle()))
    };
    Some(match campaign_id(level).unwrap_or_default() {
        "" if index == 0 => "Heaters blow once a tick. Get every goal to its number to win.",
        "first-light" => "The heater blows once a tick. Get the goal to its number to win.",
        "about-face" => "A heater warms only what lies ahead of it.",
        "personal-space" => "Wind fans out in a cone, and weakens by 1 with each step.",
        "through-the-door" => {
            "No wind reaches the dough. Heat seeps to it: a quarter of each difference, every tick."
        }
        "the-draughty-sill" => "Cells by a window lose 1 at the end of every tick.",
        "sorbet" => "Walls stop wind. A goal that passes its maximum loses the run.",
        "single-file" => "Winds add up, and heaters do not block one another.",
        "the-pantry" => "The stove is built in. Choose among your heaters in the tray.",
        "the-window-seat" => {
            "This room has no rails, so the screen may stand between any two cells."
        }
        "the-broken-pane" => "The draught is a cooler that is built in.",
        _ => {
            NOVELTIES
                .iter()
                .find(|it| first_with(it.0) == Some(index))?
                .1
        }
    })
}

/// What to say now, on the levels that teach something.
pub fn prompt(
    session: &Session,
    situation: Situation,
    keys: &Bindings,
    viewport: &Viewport,
) -> Option<String> {
    use Situation::{Empty, Ended, Placed, Running};
    let level = match &session.origin {
        Origin::Pack(level) if level.pack.is_own() => level,
        _ => return None,
    };
    let lesson = lesson(level)?;
    let press = |shortcut, button| {
        viewport.words(
            format!("Press {}", keys.chord(shortcut)),
            format!("Tap {button}"),
        )
    };
    let click = viewport.words("Click", "Tap");
    let (id, name) = (campaign_id(level), session.puzzle().piece_name());
    // A friend who is sent an exported game has never seen the campaign.
    let is_first_met = id.is_none() && level.index == 0;
    Some(match (id.unwrap_or_default(), situation) {
        (_, Empty) if is_first_met && !session.puzzle().stock().is_empty() => {
            "Press where a heater should stand and, before you let go, drag the way it should blow."
                .into()
        }
        (_, Placed) if is_first_met => format!("{} to run the room.", press(Shortcut::Run, "Run")),
        ("first-light", Empty) => {
            format!("{click} the socket with the lightning bolt to stand your heater on it.")
        }
        ("first-light", Placed) => format!("{} to run the room.", press(Shortcut::Run, "Run")),
        ("about-face", Empty) => {
            "Press on the socket and, before you let go, drag the way it should blow.".into()
        }
        ("about-face", Placed) => format!("{click} the heater to turn it."),
        ("personal-space", Placed) => "Drag the heater to move it.".into(),
        ("the-cold-shelf", Empty) => {
            format!("{click} a rail between two cells to stand the screen on it.")
        }
        ("through-the-door", Running) => format!(
            "{} to step through spread, mix, cool and check.",
            press(Shortcut::PhaseForward, "Phase")
        ),
        ("the-draughty-sill", Running) => format!(
            "{} any cell to see what it gained and lost.",
            viewport.words("Point at", "Touch and hold")
        ),
        (_, Ended(Outcome::Won)) if session.best > session.level.par() => format!(
            "Won. {} to go on, or try again for par.",
            press(Shortcut::Next, "Next")
        ),
        (_, Ended(Outcome::Won)) => {
            format!("{} for the next level.", press(Shortcut::Next, "Next"))
        }
        (_, Ended(_)) => format!("{} to move your {name}s.", press(Shortcut::Edit, "Retry")),
        _ => lesson.into(),
    })
}
