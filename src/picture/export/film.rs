//! A run thinned to a bounded number of evenly spaced ticks.

use std::io;

use bevy::tasks::futures_lite::future::yield_now;

use crate::picture::scene::Warmth;
use crate::rules::{Outcome, Phase};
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
    /// Only a `traced` run has the arrows of mixing.
    pub async fn shoot(
        mut room: Simulation,
        last: u32,
        traced: bool,
        most: usize,
        mut progress: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<Self> {
        let (mut warmth, mut step) = (Warmth::still(room.temperatures()), 1);
        let mut shots = vec![Shot(0, warmth.clone())];
        warmth.activity.mixing = traced;
        for tick in 1..=last {
            if traced {
                warmth.before_mixing = room.step_traced().after(Phase::Spread).to_vec();
            } else {
                room.step();
            }
            let over = tick == last || room.clock().ending.is_some();
            if over || tick.is_multiple_of(step) {
                warmth.cells = room.temperatures();
                shots.push(Shot(tick, warmth.clone()));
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
