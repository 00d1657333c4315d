//! A run thinned to a bounded number of evenly spaced ticks.

use std::io;

use bevy::tasks::futures_lite::future::yield_now;

use crate::picture::scene::Warmth;
use crate::rules::{Degrees, Frame, Outcome, Phase};
use crate::sim::Simulation;

/// The room at the end of one tick.
pub struct Shot {
    pub tick: u32,
    pub cells: Vec<Degrees>,
    /// Kept only where the cells are large enough for the arrows of mixing.
    pub phases: Option<Frame>,
}

impl Shot {
    pub fn warmth(&self) -> Warmth {
        let mut warmth = Warmth::still(self.cells.clone());
        if let Some(frame) = &self.phases {
            warmth.before_mixing = frame.after(Phase::Spread).to_vec();
            warmth.activity.mixing = true;
        }
        warmth
    }
}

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
        traced: bool,
        most: usize,
        mut progress: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut shots = vec![Shot {
            tick: 0,
            cells: room.temperatures(),
            phases: None,
        }];
        let mut step = 1;
        for tick in 1..=last {
            let phases = if traced {
                Some(room.step_traced())
            } else {
                room.step();
                None
            };
            let over = tick == last || room.clock().ending.is_some();
            if over || tick.is_multiple_of(step) {
                shots.push(Shot {
                    tick,
                    cells: room.temperatures(),
                    phases,
                });
            }
            if over {
                break;
            }
            if shots.len() == most {
                step *= 2;
                shots.retain(|shot| shot.tick.is_multiple_of(step));
            }
            progress(tick as f32 / last as f32)?;
            yield_now().await;
        }
        let outcome = room.clock().ending.map(|ending| ending.outcome);
        Ok(Self { shots, outcome })
    }

    pub fn last(&self) -> &Shot {
        &self.shots[self.shots.len() - 1]
    }
}
