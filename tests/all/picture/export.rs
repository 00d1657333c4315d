use std::io::{Cursor, ErrorKind};
use std::pin::pin;
use std::task::{Context, Waker};

use warmfront::level::Level;
use warmfront::picture::colour::Rgb;
use warmfront::picture::{GIF_FRAMES, GIF_SIDE, PNG_SIDE, Palette, Scale, Scene};
use warmfront::rules::{Pos, Stepper, Tile};

use super::{PANTRY, hall, read};

#[derive(PartialEq)]
pub struct Image {
    pub width: u32,
    height: u32,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let png::OutputInfo { width, height, .. } = reader.next_frame(&mut rgb).unwrap();
        let pixels = rgb.chunks(3).map(|c| Rgb(c[0], c[1], c[2])).collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// What a looping GIF shows at its end, and how many frames it has.
    pub fn from_gif(bytes: &[u8]) -> (Self, usize) {
        let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let (width, height) = (u32::from(decoder.width()), u32::from(decoder.height()));
        let (mut pixels, mut frames) = (vec![Rgb(0, 0, 0); (width * height) as usize], 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert_eq!(frame.buffer.len(), pixels.len());
            let inks = frame.palette.as_ref().unwrap().as_chunks::<3>().0;
            for (pixel, &index) in pixels.iter_mut().zip(frame.buffer.iter()) {
                if Some(index) != frame.transparent {
                    let [r, g, b] = inks[usize::from(index)];
                    *pixel = Rgb(r, g, b);
                }
            }
            frames += 1;
        }
        (
            Self {
                width,
                height,
                pixels,
            },
            frames,
        )
    }

    /// The middle of one of the pantry's cells, which are `cell` pixels wide.
    fn pantry_floor(&self, pos: Pos, cell: u32) -> Rgb {
        let x = (self.width - 6 * cell) / 2 + u32::from(pos.col) * cell + cell / 2;
        let y = (self.height + 24 - 4 * cell) / 2 + u32::from(pos.row) * cell + cell / 2;
        // Neither the boards' grain, which is darker, nor a wisp, which is paler.
        let round = (y - 5..y + 5).flat_map(|y| (x - 14..x + 14).map(move |x| y * self.width + x));
        let mut round: Vec<_> = round.map(|index| self.pixels[index as usize]).collect();
        round.sort_unstable_by_key(|&Rgb(_, _, blue)| blue);
        round[round.len() / 4]
    }
}

pub fn scene(level: &Level) -> Scene<'_> {
    Scene {
        level,
        placement: level.par_placement().unwrap_or_default(),
        palette: Palette::Ember,
        ticks: None,
    }
}

pub fn png(scene: Scene) -> Image {
    let mut bytes = Vec::new();
    scene.write_png(&mut bytes, |_| true).unwrap();
    Image::from_png(&bytes)
}

pub fn gif(scene: Scene) -> Vec<u8> {
    let mut bytes = Vec::new();
    scene.write_gif(&mut bytes, |_| true).unwrap();
    bytes
}

#[test]
fn bare_floor_has_the_tint_of_its_temperature() {
    let level = read(PANTRY);
    let (board, placement) = (level.puzzle().board(), level.par_placement().unwrap());
    for (palette, ticks) in [(Palette::Ember, 6), (Palette::Beacon, 3)] {
        let scene = Scene {
            palette,
            ticks: Some(ticks),
            ..scene(&level)
        };
        let mut run = Stepper::new(level.puzzle(), &placement);
        (0..ticks).for_each(|_| _ = run.step());
        let images = [
            (png(scene.clone()), 112),
            (Image::from_gif(&gif(scene)).0, 76),
        ];
        for ((pos, tile), &degrees) in board.tiles().zip(&run.state().temperatures) {
            let share = Scale::for_level(&level).share(degrees as f32);
            let is_frosted = share < 0.17;
            if tile != Tile::Floor || placement.on_cell(pos).is_some() || is_frosted {
                continue;
            }
            for (image, cell) in &images {
                let (seen, meant) = (image.pantry_floor(pos, *cell), palette.tint(share));
                // The boards pale it a little, and a GIF rounds it to a step.
                assert!(apart(seen, meant) <= 16, "{seen:?} for {meant:?} at {pos}");
            }
        }
    }
}

fn apart(a: Rgb, b: Rgb) -> u8 {
    (a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))).max(a.2.abs_diff(b.2))
}

#[test]
fn a_short_run_makes_a_small_gif() {
    let bytes = gif(scene(&read(PANTRY))).len();
    assert!(bytes < 1_200_000, "{bytes}");
}

#[test]
fn a_long_run_is_thinned_and_still_ends_on_its_last_tick() {
    for deadline in [1, 79, 80, 159, 1001] {
        let level = hall(2, 2, 1_000_000, deadline);
        let (end, frames) = Image::from_gif(&gif(scene(&level)));
        let fewest = (deadline as usize + 1).min(GIF_FRAMES / 2);
        assert!(
            (fewest..=GIF_FRAMES).contains(&frames),
            "{frames} for {deadline}"
        );
        // The caption names the tick.
        let still = png(scene(&level));
        let caption = |image: &Image| -> Vec<_> {
            let rows = image.pixels.chunks(image.width as usize).take(70).skip(50);
            rows.flat_map(|row| row[..200].to_vec()).collect()
        };
        let mut pairs = caption(&end).into_iter().zip(caption(&still));
        assert!(pairs.all(|(a, b)| apart(a, b) < 90), "{deadline}");
    }
}

#[test]
fn large_boards_keep_to_the_caps() {
    for (rows, cols) in [(2, 256), (256, 2), (256, 256)] {
        let level = hall(rows, cols, 5, 1);
        for (image, cap) in [
            (png(scene(&level)), PNG_SIDE),
            (Image::from_gif(&gif(scene(&level))).0, GIF_SIDE),
        ] {
            assert!((cap * 3 / 4..=cap).contains(&image.width.max(image.height)));
        }
    }
}

#[test]
fn a_title_is_drawn_in_hangul_and_kept_inside_the_margin() {
    let titled = |name: &str| png(scene(&read(&PANTRY.replace("The Pantry", name))));
    assert!(titled("온풍기") != titled("???"));
    assert!(titled("a\\nb") == titled("a b"));
    let long = titled(&"온풍기 ".repeat(50));
    let margin = |image: &Image| -> Vec<_> {
        let rows = image.pixels.chunks(image.width as usize).take(60);
        rows.flat_map(|row| row[row.len() - 26..].to_vec())
            .collect()
    };
    assert!(margin(&long) == margin(&titled("a")));
}

#[test]
fn a_gif_in_steps_pauses_at_every_report_and_gives_the_same_bytes() {
    let level = hall(2, 3, 4, 2);
    let (mut bytes, mut shares, mut pauses) = (Vec::new(), Vec::new(), 0);
    {
        let note = |share| {
            shares.push(share);
            true
        };
        let scene = scene(&level);
        let mut steps = pin!(scene.write_gif_in_steps(&mut bytes, note));
        let mut context = Context::from_waker(Waker::noop());
        while steps.as_mut().poll(&mut context).is_pending() {
            pauses += 1;
        }
    }
    assert!(
        shares.is_sorted() && shares[0] >= 0.0 && shares.last() == Some(&1.0),
        "{shares:?}"
    );
    assert_eq!(pauses, shares.len());
    assert!(bytes == gif(scene(&level)));
}

#[test]
fn cancelling_interrupts() {
    let level = read(PANTRY);
    for limit in [0.0, 0.1] {
        let written = scene(&level).write_gif(Vec::new(), |share| share < limit);
        assert_eq!(written.unwrap_err().kind(), ErrorKind::Interrupted);
    }
}

#[test]
fn a_writer_that_fills_up_is_an_error() {
    let (level, mut small) = (read(PANTRY), [0; 900]);
    assert!(scene(&level).write_gif(&mut small[..], |_| true).is_err());
    assert!(scene(&level).write_png(&mut small[..], |_| true).is_err());
}
