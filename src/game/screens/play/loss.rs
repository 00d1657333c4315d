//! Why a run was lost, in the terms of its level.

use crate::game::board::Room;
use crate::game::shared::naming::{capitalised, counted, goal_name};
use crate::game::shared::playback::{door_name, has_door};
use crate::rules::{Degrees, Effect, Goal, Outcome, Phase, Puzzle};
use crate::sim::{Curves, History, Readings};

const MOST_THERMOSTATS: usize = 3;

/// A goal that lost the run, and what it stood at.
#[derive(Clone, Copy)]
pub struct Failure {
    pub goal: Goal,
    degrees: Degrees,
    /// How far it was outside its range.
    pub by: Degrees,
}

/// The goals that lost a run whose last tick is on view, the worst first. There are none if time
/// ran out in the middle of a hold.
pub fn failures(puzzle: &Puzzle, history: &History, outcome: Outcome) -> Vec<Failure> {
    let temperatures = history.frame().after(Phase::Check);
    let failure = |&goal: &Goal| {
        let degrees = temperatures[puzzle.board().size().index(goal.pos)];
        let by = match outcome {
            Outcome::Overheated => degrees - goal.band.max?,
            Outcome::Won | Outcome::TimedOut => goal.band.min - degrees,
        };
        (by > 0).then_some(Failure { goal, degrees, by })
    };
    let mut failures: Vec<_> = puzzle.goals().iter().filter_map(failure).collect();
    failures.sort_by_key(|failure| -failure.by);
    failures
}

/// A sentence for the goals, one for the hold, and one for each thermostat.
pub fn reasons(
    room: &Room,
    curves: &Curves,
    outcome: Outcome,
    failures: &[Failure],
) -> Vec<String> {
    let goals = failures.split_first().map(|(worst, others)| {
        let (name, degrees, by) = (goal_name(room, worst.goal), worst.degrees, worst.by);
        let miss = match outcome {
            Outcome::Overheated => "over its maximum",
            Outcome::Won | Outcome::TimedOut => "short of its minimum",
        };
        let more = match others.len() {
            0 => String::new(),
            count => format!(" {count} more failed too."),
        };
        format!("{name} is at {degrees}°, {by}° {miss}.{more}")
    });
    let thermostats = curves.readings().iter();
    let thermostats = thermostats.filter_map(|it| thermostat(&room.puzzle, curves, it));
    (goals.into_iter().chain(hold(room, curves)))
        .chain(thermostats.take(MOST_THERMOSTATS))
        .map(|sentence| capitalised(&sentence))
        .collect()
}

/// The longest hold, and what ended it.
fn hold(room: &Room, curves: &Curves) -> Option<String> {
    let wanted = Some(room.puzzle.hold()).filter(|&hold| hold > 1)?;
    let moments = curves.moments().iter().enumerate();
    let (tick, longest) = moments.max_by_key(|(_, moment)| moment.held)?;
    let held = format!("held for {} of {wanted} ticks", longest.held);
    let broke = |goal: &Goal| {
        let coldest = curves.get(goal.letter)?.points.get(tick + 1)?.coldest;
        (goal.band.too_cold(coldest)).then(|| (goal_name(room, *goal), coldest))
    };
    let breaker = room.puzzle.goals().iter().find_map(broke);
    Some(match breaker.filter(|_| longest.held > 0) {
        Some((name, to)) => format!("{held}, until {name} fell to {to}° at tick {}.", tick + 1),
        None => format!("{held}."),
    })
}

/// When a thermostat first did its work or, if it never did, how near it came.
fn thermostat(puzzle: &Puzzle, curves: &Curves, readings: &Readings) -> Option<String> {
    let (digit, setting) = (readings.thermostat.digit, readings.thermostat.setting);
    let door = door_name(puzzle, digit);
    let (never, done) = match setting.does {
        Effect::Open | Effect::Shut if !has_door(puzzle, digit) => return None,
        Effect::Open => (format!("{door} never opened"), format!("{door} opened")),
        Effect::Shut => (format!("{door} never shut"), format!("{door} shut")),
        Effect::Cut if puzzle.thermostats().len() > 1 => (
            format!("thermostat {digit} never cut the heaters"),
            format!("thermostat {digit} cut the heaters"),
        ),
        Effect::Cut => (
            "the heaters were never cut".into(),
            "the heaters were cut".into(),
        ),
    };
    let on = || curves.moments().iter().map(|it| it.on.is_on(digit));
    let (warmest, at) = (readings.points.iter().copied().max()?, setting.at);
    Some(match on().position(|is_on| is_on) {
        None if warmest < at => format!("{never}: {warmest}° of {at}°."),
        None => format!("{never}: the thermostat reached {at}° only in the last tick."),
        Some(first) if on().skip(first).all(|is_on| is_on) => format!("{done} at tick {first}."),
        Some(first) => {
            let ticks = counted(on().filter(|&is_on| is_on).count(), "tick");
            format!("{done} at tick {first}, and for {ticks} in all.")
        }
    })
}
