//! Plays the mixer through Bevy's audio.

use std::sync::{Arc, Mutex};
use std::time::Duration;

#[cfg(not(feature = "sound"))]
use bevy::audio as bevy_audio;
use bevy::prelude::*;
use bevy_audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source};

use super::mixer::{Mixer, Orders, SAMPLE_RATE};

/// Starts playing `orders`. The stream never stops, so what is returned has nothing to wake.
pub(super) fn start(app: &mut App, orders: Arc<Mutex<Orders>>) -> impl Fn() + use<> {
    if !app.is_plugin_added::<bevy_audio::AudioPlugin>() {
        app.add_plugins(bevy_audio::AudioPlugin::default());
    }
    let world = app.add_audio_source::<Stream>().world_mut();
    let player = bevy_audio::AudioPlayer::<Stream>(world.add_asset(Stream(orders)));
    world.spawn((Name::new("Speaker"), player));
    || {}
}

/// The mixer, as something that Bevy can play.
#[derive(Asset, TypePath)]
struct Stream(Arc<Mutex<Orders>>);

impl Decodable for Stream {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        Mixer::new(self.0.clone())
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
