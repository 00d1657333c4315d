//! The numbers on show, and their glide from one set to the next.

use bevy::prelude::*;

use crate::game::core::{Motion, Step};
use crate::rules::{Degrees, Frame, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heat>();
    app.add_systems(Update, glide.in_set(Step::Settle));
}

/// Which of a tick's doings the board illustrates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Activity {
    pub wind: bool,
    pub mixing: bool,
    pub cooling: bool,
}

/// A number for every cell: its temperature, or before a run the wind it will get.
#[derive(Resource, Default)]
pub struct Heat {
    pub(super) from: Vec<f32>,
    pub(super) to: Vec<Degrees>,
    /// The temperatures that mixing worked from.
    pub(super) before_mixing: Vec<Degrees>,
    pub(super) is_wind: bool,
    pub(super) activity: Activity,
    /// Counts the changes to the lists above.
    pub(super) revision: u64,
    /// How far the glide has come, from 0 to 1.
    pub(super) blend: f32,
    /// Seconds spent gliding so far: the clock of fans and streams, which stand still on a pause.
    pub(super) clock: f32,
    seconds: f32,
}

impl Heat {
    /// Shows a cold room with the wind that each cell will get.
    pub fn show_wind(&mut self, wind: Vec<Degrees>) {
        self.from.clear();
        (self.to, self.is_wind, self.activity) = (wind, true, Activity::default());
        (self.blend, self.revision) = (1.0, self.revision + 1);
    }

    /// Glides over `seconds` to the temperatures that `frame` has after `phase`.
    pub fn show_frame(&mut self, frame: &Frame, phase: Phase, activity: Activity, seconds: f32) {
        let to = frame.after(phase);
        if self.is_wind || self.from.len() != to.len() {
            self.from = vec![0.0; to.len()];
        } else {
            for (from, &old) in self.from.iter_mut().zip(&self.to) {
                *from = from.lerp(old as f32, self.blend);
            }
        }
        to.clone_into(&mut self.to);
        frame
            .after(Phase::Spread)
            .clone_into(&mut self.before_mixing);
        (self.is_wind, self.activity) = (false, activity);
        (self.blend, self.seconds, self.revision) = (0.0, seconds, self.revision + 1);
    }

    /// The temperature of the cell at `index`, exactly.
    pub fn degrees(&self, index: usize) -> Degrees {
        if self.is_wind {
            0
        } else {
            self.to.get(index).copied().unwrap_or(0)
        }
    }

    /// The temperature of that cell as drawn, which may lie between two ticks.
    pub fn gliding(&self, index: usize) -> f32 {
        self.from.get(index).map_or(0.0, |from| {
            from.lerp(self.degrees(index) as f32, self.blend)
        })
    }

    /// The wind that the cell at `index` will get, while that is what the board shows.
    pub fn wind(&self, index: usize) -> Option<Degrees> {
        self.to.get(index).copied().filter(|_| self.is_wind)
    }
}

fn glide(mut heat: ResMut<Heat>, mut motion: ResMut<Motion>) {
    if heat.blend >= 1.0 {
        return;
    }
    motion.keep_awake();
    if motion.reduced || heat.seconds <= 0.0 {
        heat.blend = 1.0;
    } else {
        heat.blend = (heat.blend + motion.delta / heat.seconds).min(1.0);
        heat.clock = (heat.clock + motion.delta) % 3600.0;
    }
}
