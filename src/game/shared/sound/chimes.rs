//! The short sounds: a few struck notes for each cue.

use std::f32::consts::{PI, TAU};

use super::cue::Cue;

/// A strike swells for this many seconds, since an instant one would click.
const ATTACK: f32 = 0.005;

/// One of the pure tones in a note.
struct Partial {
    /// Its pitch, as a multiple of the note's.
    ratio: f32,
    level: f32,
    /// How quickly it dies away.
    damping: f32,
}

/// A marimba's bar, whose overtones are gone almost at once.
#[rustfmt::skip]
const WOOD: &[Partial] = &[
    Partial { ratio: 1.0, level: 0.8, damping: 3.0 },
    Partial { ratio: 3.93, level: 0.2, damping: 14.0 },
];

/// A celesta's plate, which rings.
#[rustfmt::skip]
const BELL: &[Partial] = &[
    Partial { ratio: 1.0, level: 0.75, damping: 2.5 },
    Partial { ratio: 2.0, level: 0.18, damping: 5.0 },
    Partial { ratio: 3.01, level: 0.07, damping: 9.0 },
];

// Every pitch is from one pentatonic scale, so that sounds which overlap agree.
const A3: f32 = 220.0;
const C4: f32 = 261.63;
const D4: f32 = 293.66;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;

struct Note {
    timbre: &'static [Partial],
    hertz: f32,
    /// Seconds from the cue to the strike.
    start: f32,
    /// Seconds from the strike to silence.
    length: f32,
    level: f32,
}

impl Note {
    fn at(&self, seconds: f32) -> f32 {
        let age = seconds - self.start;
        let spent = age / self.length;
        if !(0.0..1.0).contains(&spent) {
            return 0.0;
        }
        let swell = 0.5 - 0.5 * (PI * (age / ATTACK).min(1.0)).cos();
        let tone = |partial: &Partial| {
            let wave = (TAU * self.hertz * partial.ratio * age).sin();
            wave * partial.level * (-partial.damping * spent).exp()
        };
        self.level * swell * (1.0 - spent) * self.timbre.iter().map(tone).sum::<f32>()
    }
}

#[rustfmt::skip]
fn score(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Place => &[
            Note { timbre: WOOD, hertz: G4, start: 0.0, length: 0.14, level: 0.35 },
            Note { timbre: WOOD, hertz: C5, start: 0.045, length: 0.22, level: 0.45 },
        ],
        Cue::Turn => &[
            Note { timbre: WOOD, hertz: C5, start: 0.0, length: 0.09, level: 0.32 },
        ],
        Cue::Lift => &[
            Note { timbre: WOOD, hertz: E4, start: 0.0, length: 0.08, level: 0.28 },
            Note { timbre: WOOD, hertz: G4, start: 0.035, length: 0.12, level: 0.3 },
        ],
        Cue::Switch => &[
            Note { timbre: WOOD, hertz: E5, start: 0.0, length: 0.05, level: 0.28 },
        ],
        Cue::Door => &[
            Note { timbre: WOOD, hertz: E5, start: 0.0, length: 0.05, level: 0.28 },
            Note { timbre: WOOD, hertz: C4, start: 0.14, length: 0.16, level: 0.35 },
            Note { timbre: WOOD, hertz: A3, start: 0.22, length: 0.35, level: 0.5 },
        ],
        Cue::HoldBroken => &[
            Note { timbre: BELL, hertz: G4, start: 0.0, length: 0.25, level: 0.25 },
            Note { timbre: BELL, hertz: D4, start: 0.09, length: 0.4, level: 0.28 },
        ],
        Cue::Star(0) => &[Note { timbre: BELL, hertz: G5, start: 0.0, length: 0.5, level: 0.22 }],
        Cue::Star(1) => &[Note { timbre: BELL, hertz: A5, start: 0.0, length: 0.5, level: 0.22 }],
        Cue::Star(2) => &[Note { timbre: BELL, hertz: C6, start: 0.0, length: 0.8, level: 0.22 }],
        Cue::Star(_) => &[Note { timbre: BELL, hertz: D6, start: 0.0, length: 1.0, level: 0.2 }],
        Cue::TakeBack => &[
            Note { timbre: WOOD, hertz: G4, start: 0.0, length: 0.12, level: 0.35 },
            Note { timbre: WOOD, hertz: D4, start: 0.045, length: 0.2, level: 0.4 },
        ],
        Cue::Refuse => &[
            Note { timbre: WOOD, hertz: A3, start: 0.0, length: 0.1, level: 0.5 },
            Note { timbre: WOOD, hertz: A3, start: 0.11, length: 0.14, level: 0.45 },
        ],
        Cue::GoalReached => &[
            Note { timbre: BELL, hertz: G5, start: 0.0, length: 0.7, level: 0.3 },
        ],
        Cue::Win => &[
            Note { timbre: BELL, hertz: C5, start: 0.0, length: 1.0, level: 0.3 },
            Note { timbre: BELL, hertz: E5, start: 0.11, length: 1.0, level: 0.28 },
            Note { timbre: BELL, hertz: G5, start: 0.22, length: 1.2, level: 0.26 },
            Note { timbre: BELL, hertz: C6, start: 0.36, length: 1.7, level: 0.24 },
            Note { timbre: BELL, hertz: C4, start: 0.36, length: 1.9, level: 0.2 },
        ],
        Cue::Lose => &[
            Note { timbre: BELL, hertz: E4, start: 0.0, length: 0.6, level: 0.32 },
            Note { timbre: BELL, hertz: C4, start: 0.2, length: 0.7, level: 0.32 },
            Note { timbre: BELL, hertz: A3, start: 0.42, length: 1.2, level: 0.36 },
        ],
    }
}

/// The sound of `cue` this many seconds after it, or `None` once that has died away.
pub(super) fn sample(cue: Cue, seconds: f32) -> Option<f32> {
    let notes = score(cue);
    let ringing = notes.iter().any(|note| seconds < note.start + note.length);
    ringing.then(|| notes.iter().map(|note| note.at(seconds)).sum())
}
