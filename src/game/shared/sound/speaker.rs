//! Plays the mixer through Bevy's audio, and gives it its orders.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

#[cfg(not(feature = "sound"))]
use bevy::audio as bevy_audio;
use bevy::prelude::*;
use bevy_audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source};

use super::cue::Cue;
use super::mixer::{Mixer, Orders, SAMPLE_RATE};
use crate::game::core::{Modal, Preferences, Step};
use crate::game::shared::playback::Playback;

pub(super) fn plugin(app: &mut App) {
    // With no window, the game is being played by a test.
    if !app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        return;
    }
    if !app.is_plugin_added::<bevy_audio::AudioPlugin>() {
        app.add_plugins(bevy_audio::AudioPlugin::default());
    }
    app.add_audio_source::<Stream>();
    app.add_systems(Startup, start);
    app.add_systems(Update, give_orders.in_set(Step::Show));
}

/// The mixer, as something that Bevy can play.
#[derive(Asset, TypePath)]
struct Stream(Arc<Mutex<Orders>>);

/// The game's end of the line to the mixer.
#[derive(Component)]
struct Speaker(Arc<Mutex<Orders>>);

fn start(mut commands: Commands, mut streams: ResMut<Assets<Stream>>) {
    let orders = Arc::<Mutex<Orders>>::default();
    let player = bevy_audio::AudioPlayer(streams.add(Stream(orders.clone())));
    commands.spawn((Name::new("Speaker"), Speaker(orders), player));
}

fn give_orders(
    speaker: Single<&Speaker>,
    mut cues: MessageReader<Cue>,
    preferences: Res<Preferences>,
    playback: Option<Res<Playback>>,
    modal: Res<Modal>,
) {
    let mut orders = speaker.0.lock().unwrap_or_else(PoisonError::into_inner);
    orders.volume = preferences.volume;
    orders.fans = playback.is_some_and(|playback| playback.is_playing()) && !modal.0;
    cues.read().for_each(|&cue| orders.ring(cue));
}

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
