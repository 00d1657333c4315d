//! The ticks of a run at which a thermostat switches, and what each sets off.

use crate::rules::{Digit, Effect, Puzzle, Switches};
use crate::sim::Curves;

/// What a switch does to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    OpensDoor,
    ShutsDoor,
    CutsHeaters,
    FreesHeaters,
    /// It has no door, or another thermostat keeps the heaters cut. It went on, or off.
    Nothing(bool),
}

/// A thermostat is on in this tick and was off in the one before, or the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switching {
    pub tick: u32,
    pub digit: Digit,
    pub deed: Deed,
}

impl Switching {
    /// Every switch in a run of `puzzle`, in order.
    pub fn all<'a>(
        puzzle: &'a Puzzle,
        curves: &'a Curves,
    ) -> impl DoubleEndedIterator<Item = Self> + 'a {
        let pairs = curves.moments().windows(2).enumerate();
        let changes = pairs.filter(|(_, pair)| pair[0].on != pair[1].on);
        changes.flat_map(|(index, pair)| {
            Self::between(puzzle, index as u32 + 1, pair[0].on, pair[1].on)
        })
    }

    /// The switches of one tick.
    pub fn between(puzzle: &Puzzle, tick: u32, before: Switches, now: Switches) -> Vec<Self> {
        let thermostats = puzzle.thermostats();
        let cut_changed = before.cut_heaters(thermostats) != now.cut_heaters(thermostats);
        let switching = |digit| {
            let does = thermostats
                .iter()
                .find(|it| it.digit == digit)?
                .setting
                .does;
            let (on, has_door) = (now.is_on(digit), has_door(puzzle, digit));
            let deed = match does {
                Effect::Open | Effect::Shut if !has_door => Deed::Nothing(on),
                Effect::Open | Effect::Shut if does.opens_doors(on) => Deed::OpensDoor,
                Effect::Open | Effect::Shut => Deed::ShutsDoor,
                Effect::Cut if !cut_changed => Deed::Nothing(on),
                Effect::Cut if on => Deed::CutsHeaters,
                Effect::Cut => Deed::FreesHeaters,
            };
            Some(Self { tick, digit, deed })
        };
        now.changed_from(before).filter_map(switching).collect()
    }

    /// "the door opens".
    pub fn in_words(self, puzzle: &Puzzle) -> String {
        match self.deed {
            Deed::OpensDoor => format!("{} opens", door_name(puzzle, self.digit)),
            Deed::ShutsDoor => format!("{} shuts", door_name(puzzle, self.digit)),
            Deed::CutsHeaters => "heaters cut".into(),
            Deed::FreesHeaters => "heaters back on".into(),
            Deed::Nothing(true) => format!("thermostat {} on", self.digit),
            Deed::Nothing(false) => format!("thermostat {} off", self.digit),
        }
    }
}

pub fn has_door(puzzle: &Puzzle, digit: Digit) -> bool {
    puzzle.board().doors().any(|(_, it)| it == digit)
}

/// "the door" or, where more than one thermostat works a door, "door 2".
pub fn door_name(puzzle: &Puzzle, digit: Digit) -> String {
    match puzzle.board().doors().all(|(_, it)| it == digit) {
        true => "the door".into(),
        false => format!("door {digit}"),
    }
}
