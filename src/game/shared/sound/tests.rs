use std::sync::{Arc, Mutex};

use super::cue::Cue;
use super::mixer::{Mixer, Orders, SAMPLE_RATE};

const CUES: [Cue; 15] = [
    Cue::Turn,
    Cue::Lift,
    Cue::Switch,
    Cue::Door,
    Cue::HoldBroken,
    Cue::Star(0),
    Cue::Star(1),
    Cue::Star(2),
    Cue::Star(3),
    Cue::Place,
    Cue::TakeBack,
    Cue::Refuse,
    Cue::GoalReached,
    Cue::Win,
    Cue::Lose,
];
/// The sharpest bend that these soft tones make. A jump of a hundredth of full scale exceeds it.
const SHARPEST_BEND: f32 = 0.01;

/// A mixer, and everything that it has played.
struct Tape {
    orders: Arc<Mutex<Orders>>,
    mixer: Mixer,
    samples: Vec<f32>,
}

impl Tape {
    fn at_volume(volume: f32) -> Self {
        let orders = Arc::<Mutex<Orders>>::default();
        let mut tape = Self {
            mixer: Mixer::new(orders.clone()),
            orders,
            samples: Vec::new(),
        };
        tape.play(0.1, |orders| orders.volume = volume);
        tape
    }

    fn play(&mut self, seconds: f32, order: impl FnOnce(&mut Orders)) -> &[f32] {
        order(&mut self.orders.lock().unwrap());
        let start = self.samples.len();
        let count = (seconds * SAMPLE_RATE as f32) as usize;
        self.samples.extend(self.mixer.by_ref().take(count));
        &self.samples[start..]
    }

    fn assert_no_click(&self) {
        let bends = self
            .samples
            .windows(3)
            .map(|three| (three[0] - 2.0 * three[1] + three[2]).abs());
        let sharpest = bends.fold(0.0, f32::max);
        assert!(sharpest < SHARPEST_BEND, "a bend of {sharpest}");
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_cue_is_quiet_smooth_and_ends_in_silence() {
    for cue in CUES {
        let mut tape = Tape::at_volume(1.0);
        let loudest = peak(tape.play(2.5, |orders| orders.ring(cue)));
        assert!((0.15..0.6).contains(&loudest), "{cue:?} peaks at {loudest}");
        assert_eq!(peak(tape.play(0.1, |_| {})), 0.0, "{cue:?}");
        tape.assert_no_click();
    }
}

#[test]
fn the_fans_start_run_and_stop_without_a_click_or_a_gap() {
    let mut tape = Tape::at_volume(1.0);
    tape.play(0.5, |orders| orders.fans = true);
    for tenth in tape.play(10.0, |_| {}).chunks(SAMPLE_RATE as usize / 10) {
        assert!(
            (0.03..0.15).contains(&peak(tenth)),
            "the fans peak at {}",
            peak(tenth)
        );
    }
    tape.play(0.5, |orders| orders.fans = false);
    assert_eq!(peak(tape.play(0.1, |_| {})), 0.0);
    tape.assert_no_click();
}

#[test]
fn the_volume_scales_everything_and_changes_smoothly() {
    let win_at = |volume| peak(Tape::at_volume(volume).play(1.0, |orders| orders.ring(Cue::Win)));
    assert_eq!(win_at(0.0), 0.0);
    assert!((win_at(0.5) / win_at(1.0) - 0.25).abs() < 0.001);

    let mut tape = Tape::at_volume(1.0);
    tape.play(0.03, |orders| orders.ring(Cue::Lose));
    tape.play(0.1, |orders| orders.volume = 0.0);
    tape.play(0.1, |orders| orders.volume = 1.0);
    tape.assert_no_click();
}

#[test]
fn a_cue_given_many_times_at_once_rings_once() {
    let ring = |times| {
        let mut tape = Tape::at_volume(1.0);
        tape.play(1.0, |orders| {
            (0..times).for_each(|_| orders.ring(Cue::GoalReached))
        });
        tape.samples
    };
    assert!(ring(5) == ring(1));
}

#[test]
fn a_flood_of_cues_never_clips() {
    let mut tape = Tape::at_volume(1.0);
    for _ in 0..200 {
        tape.play(0.01, |orders| {
            CUES.into_iter().for_each(|cue| orders.ring(cue))
        });
    }
    assert!((0.5..1.0).contains(&peak(&tape.samples)));
}
