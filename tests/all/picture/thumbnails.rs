use warmfront::picture::colour::Rgb;
use warmfront::picture::{Palette, thumbnail};

use super::{PANTRY, hall, read};

fn count(rgba: &[u8], Rgb(r, g, b): Rgb) -> usize {
    rgba.chunks(4)
        .filter(|pixel| *pixel == [r, g, b, 255])
        .count()
}

#[test]
fn a_solved_room_is_warm_and_keeps_its_secret() {
    let level = read(PANTRY);
    let [cold, warm] =
        [false, true].map(|solved| thumbnail(&level, solved, Palette::Ember, 240, 160));
    let tint = Palette::Ember.tint(20.0 / 30.0);
    assert_eq!(count(&cold, tint), 0);
    assert!(count(&warm, tint) > 1000);
    // The cream of a player's heater.
    assert_eq!(count(&warm, Rgb::hex(0xf8f1e4)), 0);
}

#[test]
fn any_board_fits_any_size() {
    for (rows, cols) in [(2, 2), (2, 256), (256, 2), (40, 40), (256, 256)] {
        let level = hall(rows, cols, 5, 3);
        for (width, height) in [(0, 9), (1, 1), (5, 3)] {
            let rgba = thumbnail(&level, false, Palette::Beacon, width, height);
            assert_eq!(rgba.len() as u32, width * height * 4);
        }
        let rgba = thumbnail(&level, true, Palette::Beacon, 160, 100);
        let alpha = |x: usize, y: usize| rgba[(y * 160 + x) * 4 + 3];
        assert_eq!([alpha(0, 0), alpha(159, 99)], [0, 0], "{rows} by {cols}");
        assert!(alpha(79, 49) > 200, "{rows} by {cols}");
    }
}
