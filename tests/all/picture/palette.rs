use warmfront::picture::Palette;
use warmfront::picture::colour::{self, Rgb};

/// Machado, Oliveira and Fernandes (2009), at full severity, over linear RGB.
const COLOUR_BLINDNESS: [[[f32; 3]; 3]; 3] = [
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// No step along the ramp gains less than half, or more than twice, the mean step in CIE lightness.
fn assert_rises_steadily(palette: Palette, luminance: impl Fn(Rgb) -> f32) {
    let lightness = |step| 116.0 * luminance(palette.tint(step as f32 / 32.0)).cbrt() - 16.0;
    let mean = (lightness(32) - lightness(0)) / 32.0;
    assert!(mean > 1.9, "{palette:?} spans too little");
    for step in 0..32 {
        let rise = lightness(step + 1) - lightness(step);
        assert!(
            (mean / 2.0..mean * 2.0).contains(&rise),
            "{palette:?} rises {rise} at {step}"
        );
    }
}

#[test]
fn lightness_rises_steadily() {
    for palette in Palette::ALL {
        assert_rises_steadily(palette, Rgb::luminance);
    }
}

#[test]
fn beacon_rises_steadily_for_the_colour_blind() {
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    for matrix in COLOUR_BLINDNESS {
        assert_rises_steadily(Palette::Beacon, |tint| {
            let seen = matrix.map(|row| dot(row, tint.linear()).clamp(0.0, 1.0));
            dot(seen, [0.2126, 0.7152, 0.0722])
        });
    }
}

#[test]
fn ink_is_readable_on_every_tint() {
    for palette in Palette::ALL {
        for share in (0..=4096).map(|step| step as f32 / 4096.0) {
            let contrast = palette.ink(share).contrast(palette.tint(share));
            assert!(contrast >= 4.5, "{palette:?} has {contrast} at {share}");
        }
    }
}

#[test]
fn text_is_readable_on_every_surface() {
    use colour::*;
    assert!((Rgb(0, 0, 0).contrast(Rgb(255, 255, 255)) - 21.0).abs() < 0.01);
    for surface in [BACKDROP, PANEL, RAISED, SUNKEN] {
        for text in [CREAM, MUTED, ACCENT, GOOD, BAD, COLD] {
            assert!(text.contrast(surface) >= 4.5, "{text:?} on {surface:?}");
        }
    }
    assert!(INK.contrast(ACCENT) >= 4.5);
}

#[test]
fn a_share_off_the_ramp_takes_the_nearer_end() {
    for palette in Palette::ALL {
        assert_eq!(palette.tint(-1.0), palette.tint(0.0));
        assert_eq!(palette.tint(7.0), palette.tint(1.0));
    }
}
