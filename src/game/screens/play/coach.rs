//! The one-line prompts with which the campaign teaches the game.

use super::session::{Origin, Session};
use crate::campaign::Campaign;
use crate::game::core::{Shortcut, Viewport};
use crate::game::input::Bindings;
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

/// What the campaign's level with this index is there to teach.
fn lesson(index: usize) -> Option<&'static str> {
    let levels = Campaign::built_in().levels();
    let first_with = |has: fn(&Puzzle) -> bool| levels.iter().position(|it| has(it.level.puzzle()));
    Some(match levels[index].id.as_str() {
        "first-light" => "The heater blows once a tick. Get the goal to its number to win.",
        "about-face" => "A heater warms only what lies ahead of it.",
        "personal-space" => "Wind fans out in a cone, and weakens by 1 with each step.",
        "through-the-door" => "Mixing moves a quarter of each difference across every open edge.",
        "the-draughty-sill" => "Cells by a window lose 1 at the end of every tick.",
        "sorbet" => "Walls stop wind. A goal that passes its maximum loses the run.",
        "single-file" => "Winds add up, and heaters do not block one another.",
        "the-pantry" => "The stove is built in. Choose among your heaters in the tray.",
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
    let Origin::Campaign(index) = session.origin else {
        return None;
    };
    let lesson = lesson(index)?;
    let press = |shortcut, button| {
        viewport.words(
            format!("Press {}", keys.chord(shortcut)),
            format!("Tap {button}"),
        )
    };
    let click = viewport.words("Click", "Tap");
    let (id, name) = (
        &Campaign::built_in().levels()[index].id,
        session.puzzle().piece_name(),
    );
    Some(match (id.as_str(), situation) {
        ("first-light", Empty) => {
            format!("{click} the socket with the lightning bolt to stand your heater on it.")
        }
        ("first-light", Placed) => format!("{} to run the room.", press(Shortcut::Run, "Run")),
        ("about-face", Empty) => {
            "Press on the socket and, before you let go, drag the way it should blow.".into()
        }
        ("about-face", Placed) => format!("{click} the heater to turn it."),
        ("personal-space", Placed) => "Drag the heater to move it.".into(),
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
