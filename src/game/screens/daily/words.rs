//! A day's puzzle and its result, in words.

use jiff::civil::Time;

use crate::daily::Day;
use crate::game::shared::naming::{capitalised, counted};
use crate::solver::Sort;
use crate::store::{DayResult, Diary};

/// "Medium, with screens".
pub fn kind(day: Day) -> String {
    let (difficulty, sorts) = day.kind();
    let pieces = sorts.iter().map(|sort| match sort {
        Sort::Screens => ", with screens",
        Sort::Coolers => ", with a cooler",
        Sort::Thermostats => ", with a thermostat",
    });
    capitalised(difficulty.name()) + &String::from_iter(pieces)
}

/// What the title's button says under its label.
pub fn todays_line(diary: &Diary, today: Day) -> String {
    match (diary.result(today), diary.streak(today)) {
        (None, _) => capitalised(today.kind().0.name()) + &today.written(" on a %A"),
        (Some(_), 1) => "Won".into(),
        (Some(_), days) => format!("Won, {days} in a row"),
    }
}

/// "11 ticks, par 9".
pub fn against_par(result: DayResult) -> String {
    let ticks = counted(result.ticks as usize, "tick");
    format!("{ticks}, par {}", result.par)
}

/// "3 attempts, no hints".
pub fn effort(result: DayResult) -> String {
    let hints = if result.hinted { "with" } else { "no" };
    format!("{}, {hints} hints", counted(result.attempts, "attempt"))
}

/// How long it is from `now` until the next puzzle.
pub fn until_next(now: Time) -> String {
    let minutes = 24 * 60 - 60 * i32::from(now.hour()) - i32::from(now.minute());
    match minutes / 60 {
        0 => format!("The next comes in {minutes} min"),
        _ => "The next comes at midnight".into(),
    }
}

/// "2 attempts so far".
pub fn so_far(attempts: usize) -> String {
    format!("{} so far", counted(attempts, "attempt"))
}
