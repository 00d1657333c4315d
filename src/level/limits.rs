//! The most, and the least, that a level may hold.

use std::ops::RangeInclusive;

use crate::rules::Degrees;

/// The rows of a board, and its columns.
pub const SIDE: RangeInclusive<u16> = 2..=256;
/// The heaters, coolers and screens that a level may offer, all together.
pub const HEATERS: usize = 16;
/// The deadline, in ticks.
pub const DEADLINE: RangeInclusive<u32> = 1..=10_000;
/// A goal's minimum, and its maximum.
pub const DEGREES: RangeInclusive<Degrees> = 0..=1_000_000;
/// The temperature at which a thermostat switches on.
pub const SETTING: RangeInclusive<Degrees> = 1..=1_000_000;
/// The characters of a name.
pub const NAME_CHARS: usize = 200;
/// The characters of a brief, and of a hint.
pub const TEXT_CHARS: usize = 2_000;
/// The bytes of a file.
pub const FILE_BYTES: usize = 4 << 20;

/// How deep brackets may nest. A level needs six.
pub(super) const NESTING: usize = 16;
/// The values in a RON file. A level needs some hundreds.
pub(super) const VALUES: usize = 20_000;
