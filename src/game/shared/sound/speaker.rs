//! Gives the mixer its orders.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::cue::Cue;
use super::mixer::Orders;
use crate::game::core::{Modal, Preferences, Step};
use crate::game::shared::playback::Playback;
use crate::store::enter;

pub(super) fn plugin(app: &mut App) {
    // With no window, the game is being played by a test.
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        let orders = Arc::<Mutex<Orders>>::default();
        let wake = Box::new(super::output::start(app, orders.clone()));
        app.insert_resource(Speaker { orders, wake });
        app.add_systems(Update, give_orders.in_set(Step::Show));
    }
}

/// The game's end of the line to the mixer.
#[derive(Resource)]
struct Speaker {
    orders: Arc<Mutex<Orders>>,
    wake: Box<dyn Fn() + Send + Sync>,
}

fn give_orders(
    speaker: Res<Speaker>,
    mut cues: MessageReader<Cue>,
    preferences: Res<Preferences>,
    playback: Option<Res<Playback>>,
    modal: Res<Modal>,
) {
    let mut orders = enter(&speaker.orders);
    orders.volume = preferences.volume;
    let blows = |playback: Res<Playback>| {
        let airflow = playback.history().airflow();
        playback.is_playing() && !(airflow.heaters().is_empty() && airflow.coolers().is_empty())
    };
    orders.fans = playback.is_some_and(blows) && !modal.0;
    let heard = cues.read().filter(|_| preferences.volume > 0.0);
    heard.for_each(|&cue| orders.ring(cue));
    if orders.is_audible() {
        (speaker.wake)();
    }
}
