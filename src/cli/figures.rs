//! The solver's numbers, in words.

use std::io::{self, Write};

use super::placement::flags;
use crate::rules::Puzzle;
use crate::solver::{Census, Change, Histogram, Nearest, Search};

/// The length of a histogram's longest bar.
const BAR_WIDTH: u64 = 40;

/// `count` with commas between the thousands.
pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// A number of placements: in full where every digit is sure, and otherwise rounded.
fn magnitude(count: f64, is_estimate: bool) -> String {
    match count < 1e12 && !is_estimate {
        true => grouped(count as u64),
        false => format!("about {count:.1e}"),
    }
}

/// The line of progress for a search.
pub fn search_progress(search: &Search, puzzle: &Puzzle) -> String {
    let best = match search.best() {
        Some(best) => format!("best so far {}", best.score.in_words(puzzle)),
        None => "no win yet".to_owned(),
    };
    let progress = search.progress();
    format!(
        "{best}; searching to tick {}, {:.0}% done; {} placements run",
        progress.searching_to,
        (progress.fraction * 100.0).floor(),
        grouped(progress.tried),
    )
}

/// The line of progress for a census.
pub fn census_progress(census: &Census) -> String {
    let all = census
        .placements()
        .map_or("all".to_owned(), |it| magnitude(it, false));
    format!("{} of {all} placements run", grouped(census.tried()))
}

/// How rare a win is, and a win at `par`.
pub fn rarity(histogram: &Histogram, par: u32) -> String {
    let (wins, at_par) = (histogram.total_wins(), histogram.wins_by(par));
    let share = match (wins, 100.0 * wins as f64 / histogram.tried as f64) {
        (0, _) => String::new(),
        (_, ..0.1) => format!(" (1 in {})", grouped(histogram.tried / wins)),
        (_, percent) => format!(" ({percent:.1}%)"),
    };
    let [wins, at_par, tried] = [wins, at_par, histogram.tried].map(grouped);
    match histogram.sampled {
        false => format!("counted: {wins} of {tried} placements win{share}, {at_par} at par"),
        true => format!(
            "sampled: {wins} of {tried} random placements win{share}, {at_par} at par; there are {} in all",
            magnitude(histogram.placements, histogram.estimated)
        ),
    }
}

/// The nearest miss, the goals that it fails, and what would make it a win.
pub fn nearest_lines(nearest: &Nearest) -> [String; 3] {
    let Nearest { placement, miss } = nearest;
    [
        format!(
            "the nearest miss is by {}°: {}",
            miss.degrees,
            flags(placement)
        ),
        nearest.reason(),
        format!("to let it win, move {}", Change::listed(&miss.changes)),
    ]
}

/// Draws an exact histogram, a line to each tick at which anything wins.
pub fn write_histogram(histogram: &Histogram, out: &mut impl Write) -> io::Result<()> {
    let [wins, tried] = [histogram.total_wins(), histogram.tried].map(grouped);
    writeln!(out, "{wins} of {tried} placements win")?;
    let Some(&most) = histogram.wins.values().max() else {
        return Ok(());
    };
    let width = grouped(most).len().max("wins".len());
    writeln!(out, " tick  {:>width$}", "wins")?;
    for (tick, &count) in &histogram.wins {
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(out, "{tick:>5}  {:>width$}  {bar}", grouped(count))?;
    }
    Ok(())
}
