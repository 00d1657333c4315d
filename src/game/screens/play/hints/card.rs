//! A hint in words, with the way on to the next.

use super::advice::{Advice, Answer, Depth, give_away};
use crate::game::board::View;
use crate::game::core::{Shortcut, reset, run};
use crate::game::input::Bindings;
use crate::game::screens::play::placing::restore;
use crate::game::screens::play::session::Session;
use crate::game::shared::naming::{as_seen, piece_as_seen};
use crate::game::ui::widgets::{Tone, chip, heading, key_chip, shortened};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Placement, Puzzle};
use crate::solver::Hints;

/// What is on the hint's card, once one has been asked for.
pub fn hint_card(
    advice: &Advice,
    session: &Session,
    placed: &Placement,
    view: &View,
    keys: &Bindings,
) -> Option<Element> {
    let (depth, is_stale, puzzle) = (advice.depth?, advice.is_stale(placed), session.puzzle());
    let words = match (&advice.answer, depth) {
        _ if is_stale => format!("The {}s have changed since that hint.", puzzle.piece_name()),
        (_, Depth::Written) => shortened(&session.level.draft().hint, usize::MAX),
        (Answer::Found(hints), _) => wording(hints, depth, advice.attempt.len(), puzzle, view),
        (Answer::Unsolvable, _) => "No placement wins this level. That is proven.".into(),
        (Answer::NotAsked | Answer::Searching(_), _) => "Looking for the best solution…".into(),
    };
    let onward = match (&advice.answer, depth) {
        _ if is_stale => Some(key_chip("Ask again", Shortcut::Hint, keys)),
        (Answer::Found(hints), Depth::Solution) => {
            let solution = &hints.solution.pieces;
            let place = chip("Place it", Tone::Plain).on_press(restore(solution));
            (solution.sorted() != placed.sorted()).then_some(place)
        }
        // The player has all of a best solution, so there is no more to tell.
        (Answer::Found(hints), Depth::Review | Depth::Region | Depth::Piece)
            if hints.piece.is_none() =>
        {
            None
        }
        (Answer::Found(_), Depth::Piece) => {
            Some(chip("Show the whole solution", Tone::Plain).on_press(run(give_away)))
        }
        (Answer::Searching(_) | Answer::Unsolvable, _) => None,
        _ => Some(key_chip("Tell me more", Shortcut::Hint, keys)),
    };
    let searching = matches!(advice.answer, Answer::Searching(_));
    let away = chip(if searching { "Cancel" } else { "Close" }, Tone::Plain);
    let buttons = row().wrapping().gap(6.0).child(onward);
    Some(column().gap(6.0).children([
        (heading("Hint").ink(theme::ACCENT)).shown_if(|viewport| !viewport.is_phone()),
        text(words, theme::DETAIL),
        buttons.child(away.on_press(run(reset::<Advice>))),
    ]))
}

fn wording(hints: &Hints, depth: Depth, placed: usize, puzzle: &Puzzle, view: &View) -> String {
    let (right, name) = (hints.keep.len(), puzzle.piece_name());
    match (depth, hints.piece.zip(hints.region)) {
        (Depth::Solution, _) => {
            let score = hints.solution.score.in_words(puzzle);
            format!("This wins at {score}, and nothing does better.")
        }
        (_, None) if right == placed => "That placement is a best solution. Run it.".into(),
        (_, None) => format!("Keep only the {name}s with a tick, and you have a best solution."),
        (Depth::Region, Some((piece, region))) => {
            let [first, last] = [region.first, region.last].map(|pos| as_seen(view, pos));
            let (name, place) = (piece.kind().name(), piece.fan().map_or("between", |_| "in"));
            format!("A {name} belongs {place} the marked cells, from {first} to {last}.")
        }
        (Depth::Piece, Some((piece, _))) => format!("Try a {}.", piece_as_seen(view, piece)),
        _ if right == 0 => format!("No {name}, just as it stands, belongs to a best solution."),
        _ if right == placed => {
            "So far, so good: a best solution begins like this, and needs more.".into()
        }
        _ if hints.good_elsewhere.is_empty() => format!(
            "The {name}s with a tick belong to a best solution. Those with a cross belong to none."
        ),
        _ => format!(
            "The {name}s with a tick belong to one best solution. \
             A star marks one that fits only a different best solution."
        ),
    }
}
