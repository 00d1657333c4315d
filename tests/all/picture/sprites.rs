use std::collections::HashSet;

use warmfront::picture::Sprite;

const SIDE: usize = 64;

#[test]
fn every_sprite_is_its_own_drawing_and_a_character_stays_in_its_square() {
    let mut seen = HashSet::new();
    for sprite in Sprite::all() {
        let rgba = sprite.rasterise(SIDE as u32);
        assert_eq!(rgba.len(), SIDE * SIDE * 4);
        let alpha = |x: usize, y: usize| rgba[(y * SIDE + x) * 4 + 3];
        let inked = rgba.chunks(4).filter(|pixel| pixel[3] > 16).count();
        assert!(inked > 80, "{sprite:?} is all but blank");
        // The house is made of tiles, which are meant to meet.
        for at in (0..SIDE).filter(|_| matches!(sprite, Sprite::Goal(..))) {
            let border = [
                alpha(at, 0),
                alpha(0, at),
                alpha(at, SIDE - 1),
                alpha(SIDE - 1, at),
            ];
            assert!(
                border.iter().all(|&alpha| alpha < 192),
                "{sprite:?} is cut off"
            );
        }
        assert!(seen.insert(rgba), "{sprite:?} repeats another");
    }
}

#[test]
fn white_sprites_are_white_even_where_transparent() {
    use Sprite::*;
    for sprite in [
        Chevron,
        Wisp,
        Spark,
        Star,
        StarOutline,
        Laurel,
        Lock,
        Tick,
        Cross,
    ] {
        let rgba = sprite.rasterise(32);
        assert!(rgba.chunks(4).any(|pixel| pixel[3] == 0));
        assert!(
            rgba.chunks(4).all(|pixel| pixel[..3] == [255; 3]),
            "{sprite:?} has a fringe"
        );
    }
}

#[test]
fn any_side_will_do() {
    for side in [0, 1, 7] {
        assert_eq!(Sprite::Icon.rasterise(side).len() as u32, side * side * 4);
    }
}
