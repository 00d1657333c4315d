#[cfg(feature = "gui")]
mod entities;
pub mod export;
mod in_sight;
mod meaning;
mod palette;
mod render;
pub mod scene;
mod scripts;
mod sprites;
mod thumbnails;
#[cfg(feature = "gui")]
mod view;

use warmfront::level::{self, Level};

use crate::level::PANTRY;

fn read(text: &str) -> Level {
    level::read(text.as_bytes(), "test.ron").unwrap().level
}

/// An open room with a fixed heater in its first cell and a goal in its last, and nothing to place.
fn hall(rows: usize, cols: usize, min: u32, deadline: u32) -> Level {
    let frame = format!("{}+\n", "+-".repeat(cols));
    let mut marks = vec!["."; rows * cols];
    (marks[0], marks[rows * cols - 1]) = (">", "A");
    let lines: String = marks
        .chunks(cols)
        .map(|row| format!("|{}|\n", row.join(" ")))
        .collect();
    read(&format!(
        "(deadline: {deadline}, goals: {{'A': (min: {min})}}, map: \"{frame}{lines}{frame}\")"
    ))
}
