//! The result on the clipboard. It tells nothing of where a piece stood, or of how many were used.

use bevy::prelude::*;

use super::words;
use crate::daily::Day;
use crate::game::core::call;
use crate::game::shared::copy_text;
use crate::store::{DayResult, Stars};

pub fn copy(In((day, result)): In<(Day, DayResult)>, mut commands: Commands) {
    let stars = result.stars();
    let star = |index| if index < stars.count { '★' } else { '☆' };
    let row = String::from_iter((0..Stars::MOST).map(star));
    let laurel = if stars.fewest_heaters { "🌿" } else { "" };
    let (ticks, effort) = (words::against_par(result), words::effort(result));
    let text = format!("Warmfront {day}\n{row}{laurel} {ticks}\n{effort}");
    let news = "Result copied. It gives nothing away.";
    commands.queue(call(copy_text, (text, "result", Ok(news.into()))));
}
