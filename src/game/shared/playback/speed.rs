//! How fast a run is shown.

/// Ticks a second at normal speed.
const NORMAL_RATE: f32 = 2.5;
/// Each speed's label and its multiple of normal.
const SPEEDS: [(&str, f32); 7] = [
    ("¼×", 0.25),
    ("½×", 0.5),
    ("1×", 1.0),
    ("2×", 2.0),
    ("4×", 4.0),
    ("16×", 16.0),
    ("Instant", f32::INFINITY),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(SPEEDS.len() - 1))
    }

    /// The next faster speed, and after the fastest the slowest.
    pub fn next_round(self) -> Self {
        Self((self.0 + 1) % SPEEDS.len())
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn label(self) -> &'static str {
        SPEEDS[self.0].0
    }

    /// Ticks a second, or `None` for as fast as the machine goes.
    pub fn rate(self) -> Option<f32> {
        Some(SPEEDS[self.0].1 * NORMAL_RATE).filter(|rate| rate.is_finite())
    }
}
