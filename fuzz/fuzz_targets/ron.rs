//! Level files: as they are, and as the map of an otherwise sound file.

#![no_main]

use warmfront_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"+") {
        exercise(&[b"(goals: {'A': (min: 1)}, map: \"", bytes, b"\")"].concat());
    } else {
        exercise(bytes);
    }
});
