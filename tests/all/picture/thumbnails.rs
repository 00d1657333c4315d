use warmfront::picture::colour::Rgb;
use warmfront::picture::{Palette, thumbnail};

use super::{PANTRY, hall, read};

fn count(rgba: &[u8], is_wanted: impl Fn(Rgb) -> bool) -> usize {
    let opaque = rgba.chunks(4).filter(|pixel| pixel[3] == 255);
    (opaque.filter(|it| is_wanted(Rgb(it[0], it[1], it[2])))).count()
}

#[test]
fn a_room_is_cold_until_it_is_solved_and_keeps_its_secret() {
    let level = read(PANTRY);
    let [cold, warm] =
        [false, true].map(|solved| thumbnail(&level, solved, Palette::Ember, 240, 160));
    let is_amber = |Rgb(r, g, b)| r > 200 && (120..200).contains(&g) && b < 110;
    assert!(count(&cold, is_amber) < 200);
    assert!(count(&warm, is_amber) > 2000);
    // The red of a player's heater.
    assert_eq!(count(&warm, |it| it == Rgb::hex(0xdc4a41)), 0);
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
