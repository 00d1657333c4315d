//! The numbers on show, and their glide from one set to the next.

use bevy::prelude::*;

use super::room::Room;
use crate::game::core::{Motion, Step};
use crate::picture::Scale;
use crate::picture::scene::{Activity, Warmth};
use crate::rules::{Degrees, Frame, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heat>();
    app.add_systems(Update, glide.in_set(Step::Settle));
}

/// The warmth on show. A screen's temperatures go into the cells' entities, and from then on
/// these follow the entities.
#[derive(Resource, Default, Deref)]
pub struct Heat {
    #[deref]
    pub(super) warmth: Warmth,
    /// The top of a scale that covers this run so far, before the latest tick and after it.
    reached: [Degrees; 2],
    /// Whether the entities have yet to be given these temperatures.
    pub(super) is_news: bool,
    /// How long the glide takes.
    seconds: f32,
}

impl Heat {
    /// The temperature at the top of the ramp: the room's own, unless this run has gone beyond it.
    pub fn top(&self, room: &Room) -> f32 {
        let [from, to] = self.reached.map(|top| top.max(room.scale.top()) as f32);
        to.lerp(from, self.lag)
    }

    /// Shows a cold room with the wind that each cell will get in the first tick, which is
    /// [`Airflow::wind`](crate::rules::Airflow::wind) with every thermostat off.
    pub fn show_wind(&mut self, wind: Vec<Degrees>) {
        self.warmth = Warmth {
            cells: vec![0; wind.len()],
            forecast: Some(wind),
            clock: self.clock,
            ..default()
        };
        (self.is_news, self.reached) = (true, [0; 2]);
    }

    /// Glides over `seconds` to the temperatures that `frame` has after `phase`.
    pub fn show_frame(&mut self, frame: &Frame, phase: Phase, activity: Activity, seconds: f32) {
        let (warmth, to) = (&mut self.warmth, frame.after(phase));
        if warmth.from.len() == to.len() {
            for (from, &old) in warmth.from.iter_mut().zip(&warmth.cells) {
                *from = (old as f32).lerp(*from, warmth.lag);
            }
        } else {
            warmth.from = vec![0.0; to.len()];
        }
        to.clone_into(&mut warmth.cells);
        (frame.after(Phase::Spread)).clone_into(&mut warmth.before_mixing);
        let checked = [frame.found(), frame.state()][usize::from(phase == Phase::Check)];
        (warmth.on, warmth.held) = (frame.state().on, checked.held);
        (warmth.forecast, warmth.activity, warmth.lag) = (None, activity, 1.0);
        let [_, reached] = self.reached;
        self.reached = [reached, reached.max(Scale::for_cells(to).top())];
        (self.is_news, self.seconds) = (true, seconds);
    }
}

fn glide(mut heat: ResMut<Heat>, mut motion: ResMut<Motion>, room: Res<Room>) {
    if room.is_changed() {
        heat.reached = [0; 2];
    }
    if heat.lag <= 0.0 {
        return;
    }
    motion.keep_awake();
    if motion.reduced || heat.seconds <= 0.0 {
        heat.warmth.lag = 0.0;
    } else {
        heat.warmth.lag = (heat.lag - motion.delta / heat.seconds).max(0.0);
        heat.warmth.clock = (heat.clock + motion.delta) % 3600.0;
    }
}
