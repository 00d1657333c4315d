//! Classic files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Anything else would drift into what the `ron` target covers.
    if !bytes.contains(&b'(') {
        warmfront_fuzz::exercise(bytes);
    }
});
