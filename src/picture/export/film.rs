//! A run thinned to a bounded number of evenly spaced ticks.

use std::io;

use bevy::tasks::futures_lite::future::yield_now;

use crate::picture::scene::Warmth;
use crate::rules::Outcome;
use crate::sim::Simulation;

/// A tick, and the room at its end.
pub struct Shot(pub u32, pub Warmth);

pub struct Film {
    /// Tick 0, ticks at even steps after it, and the last.
    pub shots: Vec<Shot>,
    pub outcome: Option<Outcome>,
}

impl Film {
    /// Runs up to tick `last` and keeps at most `most` shots, which is 2 or more. The run may end
    /// sooner, so whenever the film is full every other shot goes and the step doubles.
    pub async fn shoot(
        mut room: Simulation,
        last: u32,
        most: usize,
        mut progress: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut step = 1;
        let mut shots = vec![Shot(0, Warmth::of(&room.state()))];
        for tick in 1..=last {
            room.step();
            let over = tick == last || room.clock().ending.is_some();
            if over || tick.is_multiple_of(step) {
                let mut warmth = Warmth::of(&room.state());
                warmth.activity.wind = true;
                shots.push(Shot(tick, warmth));
            }
            if over {
                break;
            }
            if shots.len() == most {
                step *= 2;
                shots.retain(|Shot(tick, _)| tick.is_multiple_of(step));
            }
            progress(tick as f32 / last as f32)?;
            yield_now().await;
        }
        let outcome = room.clock().ending.map(|ending| ending.outcome);
        Ok(Self { shots, outcome })
    }
}
