//! Fitting a room for the sorts of piece asked for, each where it is likely to matter.

use std::ops::RangeInclusive;

use super::floor_plan::Chamber;
use crate::level::Draft;
use crate::rules::{Board, Border, Digit, Edge, Effect, Facing, Pos, Setting, Tile};
use crate::solver::rng::Rng;

/// How many rails a room with screens has.
const RAILS: RangeInclusive<u16> = 4..=6;

/// The plain floor from `steps.start()` to `steps.end()` rows and columns away from `pos`.
pub(super) fn floor_near(board: &Board, pos: Pos, steps: RangeInclusive<u16>) -> Vec<Pos> {
    let is_near = |&it: &Pos| steps.contains(&apart(it, pos)) && board.tile(it) == Tile::Floor;
    board.size().cells().filter(is_near).collect()
}

fn apart(one: Pos, other: Pos) -> u16 {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}

/// Hangs a door in every way into `chamber`, and puts a socket outside from which a heater would
/// blow through one. Returns the cell just inside that door.
pub(super) fn seal(board: &mut Board, chamber: &Chamber, rng: &mut Rng) -> Option<Pos> {
    let openings = board.openings();
    let sides = chamber
        .cells()
        .flat_map(|pos| Facing::ALL.map(|side| (pos, side)));
    let leads_out =
        |&(pos, side): &_| (openings.through(pos, side)).is_some_and(|it| !chamber.contains(it));
    let ways: Vec<_> = sides.filter(leads_out).collect();
    for &(pos, side) in &ways {
        board.set_border(Edge::beside(pos, side), Some(Border::Door(Digit::ONE)));
    }
    let (inside, side) = rng.pick(&ways)?;
    let socket = openings.through(openings.through(inside, side)?, side)?;
    board.set_tile(socket, Tile::Socket);
    Some(inside)
}

/// Mounts the thermostat on `pos`, and returns what the brief should say of it.
pub(super) fn wire(draft: &mut Draft, pos: Pos, does: Effect, rng: &mut Rng) -> String {
    let latch = does != Effect::Cut;
    let at = 2 * rng.within(if latch { 3..=6 } else { 5..=10 });
    let setting = Setting {
        at: at.into(),
        does,
        latch,
    };
    draft.board.set_tile(pos, Tile::Thermostat(Digit::ONE));
    draft.thermostats.insert(Digit::ONE, setting);
    match does {
        Effect::Open => format!(" The door opens when the thermostat reads {at}°."),
        Effect::Shut => format!(" The door shuts when the thermostat reads {at}°."),
        Effect::Cut => {
            let hold = rng.within(3..=6);
            draft.hold = hold.into();
            format!(" Keep it so for {hold} ticks. The thermostat cuts the heat at {at}°.")
        }
    }
}

/// Lays rails on open edges near the goals, where a screen can shade one or trap its warmth.
pub(super) fn lay_rails(board: &mut Board, goals: &[Pos], rng: &mut Rng) {
    let openings = board.openings();
    let is_near = |pos: Pos| goals.iter().any(|&goal| apart(pos, goal) <= 2);
    let is_free = |&edge: &Edge| openings.is_open(edge) && board.border(edge).is_none();
    let mut edges: Vec<_> = board.size().edges().filter(is_free).collect();
    edges.retain(|edge| edge.cells().into_iter().all(is_near));
    rng.shuffle(&mut edges);
    edges.truncate(rng.within(RAILS).into());
    (edges.into_iter()).for_each(|edge| board.set_border(edge, Some(Border::Rail)));
}
