//! The one-line prompts with which the first levels teach the game.

use super::session::Session;
use crate::game::core::Shortcut;
use crate::game::input::Bindings;
use crate::rules::Outcome;

/// How far the player has come with a level.
#[derive(Clone, Copy, PartialEq)]
pub enum Situation {
    Empty,
    Placed,
    Running,
    Ended(Outcome),
}

/// What to say now, on the levels that teach something.
pub fn prompt(session: &Session, situation: Situation, keys: &Bindings) -> Option<String> {
    use Situation::{Empty, Ended, Placed, Running};
    let key = |shortcut| keys.chord(shortcut);
    let [next, edit, rotate] = [Shortcut::Next, Shortcut::Edit, Shortcut::Rotate].map(key);
    let id = session.origin.id()?;
    let lesson = match id.as_str() {
        "first-light" => "The heater blows once a tick. Get the goal to its number to win.",
        "about-face" => "A heater warms only what lies ahead of it.",
        "personal-space" => "Wind fans out in a cone, and weakens by 1 with each step.",
        "through-the-door" => "Mixing moves a quarter of each difference across every open edge.",
        "the-draughty-sill" => "Cells on the outer ring lose 1 at the end of every tick.",
        "sorbet" => "Walls stop wind. A goal that passes its maximum loses the run.",
        "single-file" => "Winds add up, and heaters do not block one another.",
        "the-pantry" => "The grey heater is built in. Choose among yours at the bottom left.",
        _ => return None,
    };
    Some(match (id.as_str(), situation) {
        ("first-light", Empty) => {
            "Click the socket with the lightning bolt to stand your heater on it.".into()
        }
        ("first-light", Placed) => format!("Press {} to run the room.", key(Shortcut::Run)),
        ("about-face", Empty) => {
            "Press on the socket and, before you let go, drag the way it should blow.".into()
        }
        ("about-face", Placed) => format!("Drag from the heater to aim it, or press {rotate}."),
        ("through-the-door", Running) => format!(
            "Press {} to step through spread, mix, cool and check.",
            key(Shortcut::PhaseForward)
        ),
        ("the-draughty-sill", Running) => {
            "Point at any cell to see what it gained and lost.".into()
        }
        (_, Ended(Outcome::Won)) if session.best > session.level.par() => {
            format!("Won. Press {next} to go on, or {edit} to try for par.")
        }
        (_, Ended(Outcome::Won)) => format!("Press {next} for the next level."),
        (_, Ended(_)) => format!("The panel shows why. Press {edit} to move your heaters."),
        _ => lesson.into(),
    })
}
