//! One endless stream that holds every sound.
//!
//! Fades happen here, a sample at a time, so they are smooth at any frame rate and finish while
//! the game sleeps.

use std::sync::{Arc, Mutex};

use super::chimes;
use super::cue::Cue;
use super::fans::Fans;

pub(super) const SAMPLE_RATE: u32 = 48_000;
const STEP: f32 = 1.0 / SAMPLE_RATE as f32;
/// The orders are read once in this many samples.
const BLOCK: u32 = 128;
/// Any more chimes at once are left out, because cutting one short would click.
const MOST_CHIMES: usize = 12;
const VOLUME_GLIDE_SECONDS: f32 = 0.03;
const SPIN_UP_SECONDS: f32 = 0.35;

/// What the game wants heard.
#[derive(Default)]
pub(super) struct Orders {
    /// The volume setting, from 0 to 1.
    pub volume: f32,
    pub fans: bool,
    pub cues: Vec<Cue>,
}

impl Orders {
    /// Asks for a chime. Five goals reached on one tick ring once, not five times as loudly.
    pub(super) fn ring(&mut self, cue: Cue) {
        if !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    /// Whether they ask for a sound that is not silence.
    pub(super) fn is_audible(&self) -> bool {
        self.volume > 0.0 && (self.fans || !self.cues.is_empty())
    }
}

/// A value that moves to its target at a steady rate.
#[derive(Default)]
struct Glide {
    now: f32,
    target: f32,
}

impl Glide {
    fn advance(&mut self, full_sweep_seconds: f32) -> f32 {
        let most = STEP / full_sweep_seconds;
        self.now += (self.target - self.now).clamp(-most, most);
        self.now
    }
}

struct Chime {
    cue: Cue,
    samples_played: u32,
}

/// Mono samples at [`SAMPLE_RATE`], for ever.
pub(super) struct Mixer {
    orders: Arc<Mutex<Orders>>,
    into_block: u32,
    volume: Glide,
    fan_speed: Glide,
    fans: Fans,
    chimes: Vec<Chime>,
}

impl Mixer {
    pub(super) fn new(orders: Arc<Mutex<Orders>>) -> Self {
        Self {
            orders,
            into_block: 0,
            volume: Glide::default(),
            fan_speed: Glide::default(),
            fans: Fans::new(),
            chimes: Vec::with_capacity(MOST_CHIMES),
        }
    }

    fn take_orders(&mut self) {
        // The audio thread must never wait, and the next block is soon enough.
        let Ok(mut orders) = self.orders.try_lock() else {
            return;
        };
        self.volume.target = orders.volume;
        self.fan_speed.target = f32::from(orders.fans);
        let room = MOST_CHIMES - self.chimes.len();
        let cues = orders.cues.drain(..).take(room);
        self.chimes.extend(cues.map(|cue| Chime {
            cue,
            samples_played: 0,
        }));
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.into_block == 0 {
            self.take_orders();
        }
        self.into_block = (self.into_block + 1) % BLOCK;
        let volume = self.volume.advance(VOLUME_GLIDE_SECONDS);
        let speed = self.fan_speed.advance(SPIN_UP_SECONDS);
        if speed == 0.0 && self.chimes.is_empty() {
            return Some(0.0);
        }
        let mut sum = self.fans.sample(STEP, speed);
        self.chimes.retain_mut(|chime| {
            let sample = chimes::sample(chime.cue, chime.samples_played as f32 * STEP);
            chime.samples_played += 1;
            sum += sample.unwrap_or_default();
            sample.is_some()
        });
        // Squared, the slider's steps sound even. `tanh` rounds off a pile-up that would clip.
        Some(sum.tanh() * volume * volume)
    }
}
