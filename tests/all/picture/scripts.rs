//! Names in scripts that the built-in font lacks. A script with no font here is passed over.

use std::process::Command;

use warmfront::level::Level;
use warmfront::picture::colour::Rgb;

use super::export::{png, scene};
use super::{PANTRY, read};
use crate::program::warmfront;

/// Chinese, Arabic, Hebrew, Thai, Devanagari and emoji.
const NAMES: [&str; 6] = [
    "温暖的房间",
    "غرفة دافئة",
    "חדר חם",
    "ห้องอุ่น",
    "गर्म कमरा",
    "🔥🐈",
];
/// Not a character, so no font has it.
const NO_CHARACTER: &str = "\u{10FFFF}";

/// Whether fontconfig knows of a font for all of `text`.
fn has_font(text: &str) -> bool {
    let codes: Vec<_> = text.chars().map(|c| format!("{:x}", c as u32)).collect();
    let pattern = format!(":charset={}", codes.join(" "));
    let listed = Command::new("fc-list").arg(pattern).output();
    listed.is_ok_and(|listed| !listed.stdout.is_empty())
}

fn source(name: &str) -> String {
    PANTRY.replace("The Pantry", name)
}

fn named(name: &str) -> Level {
    read(&source(name))
}

/// The rows of pixels that hold a picture's title.
fn title(name: &str) -> Vec<Vec<Rgb>> {
    let level = named(name);
    let mut scene = scene(&level);
    scene.ticks = Some(0);
    let image = png(scene);
    let rows = image.pixels.chunks(image.width as usize);
    rows.take(60).map(<[Rgb]>::to_vec).collect()
}

/// The last column that a title reaches.
fn reach(name: &str) -> Option<usize> {
    let last = |(row, bare): (Vec<Rgb>, Vec<Rgb>)| row.iter().zip(&bare).rposition(|(a, b)| a != b);
    title(name)
        .into_iter()
        .zip(title("."))
        .filter_map(last)
        .max()
}

#[test]
fn each_script_is_drawn_with_no_warning() {
    for name in NAMES.into_iter().filter(|name| has_font(name)) {
        let boxes = name.replace(|c| c != ' ', NO_CHARACTER);
        assert!(reach(name) > Some(60), "{name} is blank");
        assert!(title(name) != title(&boxes), "{name} is boxes");
        warmfront(&["check", "-"], &source(name)).done();
    }
}

#[test]
fn hebrew_runs_from_right_to_left() {
    if has_font("חדר") {
        // The mark forces what follows it from left to right.
        assert!(title("חדר") == title("\u{202D}רדח"));
        assert!(title("חדר") != title("\u{202D}חדר"));
    }
}

#[test]
fn arabic_letters_join() {
    if has_font("ب") {
        // With joining forbidden, each letter has its wide form.
        let apart = ["ب"; 6].join("\u{200C}");
        assert!(reach("بببببب").unwrap() + 30 < reach(&apart).unwrap());
    }
}

#[test]
fn an_emoji_keeps_its_colours() {
    let listed = Command::new("fc-list").arg("Noto Color Emoji").output();
    if listed.is_ok_and(|listed| !listed.stdout.is_empty()) {
        let is_flame = |&&Rgb(red, _, blue): &&Rgb| red > 200 && blue < 100;
        assert!(title("🔥").iter().flatten().filter(is_flame).count() > 100);
    }
}

#[test]
fn a_long_name_in_any_script_keeps_inside_the_margin() {
    for name in NAMES {
        let long: String = name.chars().chain([' ']).cycle().take(190).collect();
        let reach = reach(&long).unwrap();
        let margin = title(&long)[0].len() - reach;
        assert!((20..150).contains(&margin), "{name} leaves {margin}");
    }
}

#[test]
fn check_and_render_warn_of_a_character_that_no_font_has() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("out.png");
    let level = source(&format!("Pantry {NO_CHARACTER}{NO_CHARACTER}"));
    for args in [
        &["check", "-"][..],
        &["render", "-", "-o", picture.to_str().unwrap()],
    ] {
        let ran = warmfront(args, &level);
        let warning = "stdin: warning: no font here has U+10FFFF, so the name shows boxes";
        assert!(ran.status == 0 && ran.err.starts_with(warning), "{ran:?}");
    }
    assert!(picture.exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_machine_with_no_font_at_all_still_draws_and_plays() {
    use crate::program::{command, finish};

    let folder = tempfile::tempdir().unwrap();
    let settings = folder.path().join("fonts.conf");
    std::fs::write(&settings, "<fontconfig><cachedir>.</cachedir></fontconfig>").unwrap();
    let mut render = command(&["render", "-", "-o", "out.png"]);
    render
        .current_dir(&folder)
        .env("FONTCONFIG_FILE", &settings);
    let ran = finish(&mut render, &source("חדר"));
    let warning = "stdin: warning: no font here has U+05D7, U+05D3, U+05E8,";
    assert!(ran.status == 0 && ran.err.starts_with(warning), "{ran:?}");
    assert!(folder.path().join("out.png").exists());

    // The game's test below runs again, in a process that has these settings.
    if cfg!(feature = "gui") {
        let mut game = Command::new(std::env::current_exe().unwrap());
        game.current_dir(&folder).env("FONTCONFIG_FILE", &settings);
        let ran = game.arg("the_window_has_a_glyph").output().unwrap();
        let said = String::from_utf8_lossy(&ran.stdout);
        assert!(said.contains("ok. 1 passed"), "{said}");
    }
}

#[cfg(feature = "gui")]
#[test]
fn the_window_has_a_glyph_for_each_character() {
    use bevy::prelude::Text;
    use bevy::text::ComputedTextBlock;

    // The top line has no room for all of them at once.
    for script in NAMES.into_iter().filter(|name| has_font(name)).chain([""]) {
        let name = format!("{script} {NO_CHARACTER} room");
        let mut robot = crate::game::playing::open(named(name.trim()));
        let world = robot.app().world_mut();
        let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
        let (_, title) = texts.iter(world).find(|it| it.0.0 == name.trim()).unwrap();
        let mut boxes = String::new();
        for run in title.buffer().lines().flat_map(|line| line.runs()) {
            let clusters = run.clusters();
            let missing = clusters.filter(|it| it.glyphs().any(|glyph| glyph.id == 0));
            boxes.extend(missing.map(|cluster| cluster.source_char()));
        }
        assert_eq!(boxes, NO_CHARACTER);
    }
}
