//! A run thinned to a bounded number of evenly spaced ticks.

use std::io;

use bevy::tasks::futures_lite::future::yield_now;

use super::Scene;
use crate::picture::draw::Layout;
use crate::rules::{Degrees, Frame, Outcome};
use crate::sim::Simulation;

/// The room at the end of one tick.
pub struct Shot {
    pub tick: u32,
    pub cells: Vec<Degrees>,
    /// Kept only where the cells are large enough for the arrows of mixing.
    pub phases: Option<Frame>,
}

pub struct Film {
    /// Tick 0, ticks at even steps after it, and the last.
    pub shots: Vec<Shot>,
    pub outcome: Option<Outcome>,
}

impl Film {
    /// Runs the scene and keeps at most `most` shots, which is 2 or more. The run's length is not
    /// known ahead, so whenever the film is full every other shot goes and the step doubles.
    pub async fn shoot(
        scene: Scene<'_>,
        layout: Layout,
        most: usize,
        mut progress: impl FnMut(f32) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut room = Simulation::new(scene.level.puzzle(), scene.placement);
        let mut shots = vec![Shot {
            tick: 0,
            cells: room.temperatures(),
            phases: None,
        }];
        let (last, mut step) = (scene.last_tick(), 1);
        for tick in 1..=last {
            let phases = if layout.view.shows_arrows() {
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
