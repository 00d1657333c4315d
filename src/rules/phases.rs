//! The four phases of a tick, as pure functions over the cells of a board, row by row.

use super::{Band, Degrees, Ending, Heater, Openings, Outcome, Size};

/// What each cell gains in the spread phase: the cones of all `heaters`, less those of `coolers`.
pub fn wind(openings: &Openings, heaters: &[Heater], coolers: &[Heater]) -> Vec<Degrees> {
    let size = openings.size();
    let mut wind = vec![0; size.area()];
    for (fans, sign) in [(heaters, 1), (coolers, -1)] {
        for gust in fans.iter().flat_map(|fan| fan.cone(openings)) {
            wind[size.index(gust.pos)] += sign * gust.gain;
        }
    }
    wind
}

/// Every heater blows once, and then every cooler, which takes no cell below 0.
pub fn spread(temperatures: &mut [Degrees], wind: &[Degrees]) {
    for (temperature, gain) in temperatures.iter_mut().zip(wind) {
        *temperature = (*temperature + gain).max(0);
    }
}

/// What crosses an open edge from one cell to the other: negative when it goes the other way.
pub fn flow(from: Degrees, to: Degrees) -> Degrees {
    // Division rounds towards zero, so the amount is the same seen from either side.
    (from - to) / 4
}

/// Heat crosses every open edge, all at once. `scratch` is memory to reuse from tick to tick.
pub fn mix(temperatures: &mut [Degrees], openings: &Openings, scratch: &mut Vec<Degrees>) {
    let area = temperatures.len();
    if area == 0 {
        return;
    }
    scratch.resize(2 * area, 0);
    let (rightward, downward) = scratch.split_at_mut(area);
    let cols = usize::from(openings.size().cols);
    measure_flows(temperatures, 1, &openings.right, rightward);
    measure_flows(temperatures, cols, &openings.below, downward);
    apply_flows(temperatures, 1, rightward);
    apply_flows(temperatures, cols, downward);
}

/// Fills `flows` with what each cell sends to the one `stride` further on.
fn measure_flows(temperatures: &[Degrees], stride: usize, open: &[bool], flows: &mut [Degrees]) {
    let pairs = temperatures.iter().zip(&temperatures[stride..]);
    for ((moved, &open), (&from, &to)) in flows.iter_mut().zip(open).zip(pairs) {
        // A mask in place of a branch lets the loop vectorise.
        *moved = flow(from, to) & -Degrees::from(open);
    }
}

fn apply_flows(temperatures: &mut [Degrees], stride: usize, flows: &[Degrees]) {
    let flows = &flows[..temperatures.len() - stride];
    for (sender, moved) in temperatures.iter_mut().zip(flows) {
        *sender -= moved;
    }
    for (receiver, moved) in temperatures[stride..].iter_mut().zip(flows) {
        *receiver += moved;
    }
}

/// Every cell of the outer ring that is above 0 loses 1.
pub fn cool(temperatures: &mut [Degrees], size: Size) {
    let lose_one = |temperature: &mut Degrees| *temperature = (*temperature - 1).max(0);
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    for (row, cells) in temperatures.chunks_exact_mut(cols.max(1)).enumerate() {
        match cells {
            [first, .., last] if row > 0 && row + 1 < rows => {
                lose_one(first);
                lose_one(last);
            }
            _ => cells.iter_mut().for_each(lose_one),
        }
    }
}

/// How the run ends at `tick`, given each goal's range and temperature. With no goals it cannot be won.
///
/// `held` counts the ticks in a row that have met every minimum, of which a win takes `hold`.
pub fn check(
    goals: impl IntoIterator<Item = (Band, Degrees)>,
    held: &mut u32,
    hold: u32,
    tick: u32,
    deadline: u32,
) -> Option<Ending> {
    let end = |outcome| Some(Ending { outcome, tick });
    let (mut any, mut all_warm, mut overheated) = (false, true, false);
    for (band, temperature) in goals {
        any = true;
        all_warm &= !band.too_cold(temperature);
        overheated |= band.too_warm(temperature);
    }
    *held = if any && all_warm { *held + 1 } else { 0 };
    if overheated {
        end(Outcome::Overheated)
    } else if *held >= hold.max(1) {
        end(Outcome::Won)
    } else {
        end(Outcome::TimedOut).filter(|_| tick >= deadline)
    }
}
