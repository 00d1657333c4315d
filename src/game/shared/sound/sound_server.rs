//! Plays the mixer through PulseAudio or PipeWire, by speaking to its socket.
//!
//! The line is open only while there is something to hear. A quiet game therefore costs nothing,
//! and one whose server has restarted finds it again.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError};

use super::mixer::{Mixer, Orders, SAMPLE_RATE};
use crate::store::enter;

const SAMPLE_BYTES: usize = size_of::<f32>();
/// From an order to its sound: a twentieth of a second.
const LATENCY_SAMPLES: u32 = SAMPLE_RATE / 20;
/// The line outlasts the pauses between a player's moves, because a sleeping sound card swallows
/// the start of a chime.
const QUIET_SAMPLES: u32 = 10 * SAMPLE_RATE;

/// Starts playing `orders`, and returns what to call whenever they ask for a sound.
pub(super) fn start(_: &mut App, orders: Arc<Mutex<Orders>>) -> impl Fn() + use<> {
    let player = thread::spawn(move || {
        let lock = || enter(&orders);
        loop {
            thread::park();
            let is_wanted = lock().is_audible();
            if is_wanted && let Err(error) = block_on(play(Mixer::new(orders.clone()))) {
                debug!("no sound: {error}");
                // The fans ask in every frame.
                thread::sleep(std::time::Duration::from_secs(1));
                lock().cues.clear();
            }
        }
    });
    move || player.thread().unpark()
}

/// Plays until the mixer has long been quiet.
async fn play(mut mixer: Mixer) -> Result<(), ClientError> {
    let mut quiet = 0;
    let fill = move |bytes: &mut [u8]| {
        if quiet > QUIET_SAMPLES {
            return 0;
        }
        let (slots, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
        for (slot, sample) in slots.iter_mut().zip(&mut mixer) {
            *slot = sample.to_le_bytes();
            quiet = if sample == 0.0 { quiet + 1 } else { 0 };
        }
        size_of_val(slots)
    };
    let format = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_SAMPLES * SAMPLE_BYTES as u32,
            ..default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..default()
        },
        ..default()
    };
    let client = Client::from_env(c"Warmfront")?;
    let stream = client.create_playback_stream(format, fill.as_playback_source());
    stream.await?.source_eof().await
}
