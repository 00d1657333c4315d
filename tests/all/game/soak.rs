//! Random input through every screen: nothing panics, and nothing is left behind.

use std::collections::HashSet;

use bevy::prelude::*;
use fastrand::Rng;
use warmfront::campaign::Campaign;
use warmfront::game::{Chord, Input, Overlay, Robot, Screen, Start};
use warmfront::store::{Settings, Store};

const KEYS: &str = "Tab Tab Shift+Tab Enter Enter Enter Space Space Esc ↑ → ↓ ← Shift+↑ Shift+→ Shift+↓ \
    Shift+← 1 2 3 4 5 6 7 8 9 0 R X Z Shift+Z E Q C H N + - , . J K Home End F PageUp PageDown F1 \
    D P T M B S I V Shift+H Shift+F Ctrl+A Ctrl+X Delete Ctrl+S Ctrl+C Ctrl+V";
const BUTTONS: [MouseButton; 4] = [
    MouseButton::Left,
    MouseButton::Left,
    MouseButton::Right,
    MouseButton::Middle,
];
const WINDOWS: [UVec2; 4] = [
    UVec2::new(1280, 720),
    UVec2::new(800, 600),
    UVec2::new(1920, 1200),
    UVec2::ZERO,
];
/// The title's buttons. A burst of input starts behind each in turn.
const DOORS: [&str; 11] = [
    "Continue",
    "Levels",
    "Endless",
    "Sandbox",
    "Workshop",
    "Continue",
    "Rules",
    "Workshop",
    "Settings",
    "Credits",
    "Today’s puzzle",
];
const SCREENS: [Screen; 8] = [
    Screen::Title,
    Screen::Levels,
    Screen::Ending,
    Screen::Endless,
    Screen::Sandbox,
    Screen::Play,
    Screen::Workshop,
    Screen::Editor,
];
const OVERLAYS: [Overlay; 7] = [
    Overlay::None,
    Overlay::Pause,
    Overlay::Rules,
    Overlay::Settings,
    Overlay::Credits,
    Overlay::Generating,
    Overlay::Daily,
];
const BURST: usize = 250;

/// A few inputs that belong together, such as a press and its release.
fn gesture(random: &mut Rng, robot: &Robot) -> Vec<Input> {
    let mut anywhere = || Vec2::new(random.f32() * 1320.0, random.f32() * 760.0) - 20.0;
    let (here, there) = (anywhere(), anywhere());
    let button = BUTTONS[random.usize(..BUTTONS.len())];
    match random.u8(..20) {
        0..9 => vec![Input::Key(Chord::named(
            random
                .choice(KEYS.split_whitespace().collect::<Vec<_>>())
                .unwrap(),
        ))],
        9..13 => {
            let control = random.choice(robot.controls()).map_or(here, |(bounds, _)| {
                bounds.min + bounds.size() * random.f32()
            });
            vec![
                Input::Move(control),
                Input::Press(MouseButton::Left),
                Input::Release(MouseButton::Left),
            ]
        }
        13..16 => vec![
            Input::Move(here),
            Input::Press(button),
            Input::Move(here.lerp(there, 0.2)),
            Input::Release(button),
        ],
        16 => vec![Input::Move(here), Input::Wheel(random.f32() * 8.0 - 4.0)],
        17 => vec![Input::Press(button)],
        18 => vec![Input::Release(button)],
        _ => vec![Input::Leave],
    }
}

/// Back at the title, at rest, as the game was when it started.
fn go_home(robot: &mut Robot, settings: &Settings) {
    robot.resize(WINDOWS[0], 1.0);
    robot.input(Input::Leave);
    robot.set_settings(settings.clone());
    robot.jump(Screen::Title);
    robot.frames(4);
}

/// How many entities and assets there are, on a title that has just been opened.
fn census(robot: &mut Robot, settings: &Settings) -> [usize; 4] {
    // Glyphs of other sizes, a passing toast's too, are kept until the screen changes.
    go_home(robot, settings);
    robot.wait_until("rest", |robot| robot.at_rest());
    robot.jump(Screen::Levels);
    go_home(robot, settings);
    robot.wait_until("rest", |robot| robot.at_rest());
    // The board has a sprite for each item, and how many wisps are in the air depends on the moment.
    let items = robot.scene().0.len();
    let world = robot.app().world_mut();
    // A resource is an entity too, and stays one after it is removed.
    let mut entities = world.query_filtered::<(), Without<bevy::ecs::resource::IsResource>>();
    [
        entities.iter(world).count() - items,
        world.resource::<Assets<Image>>().len(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Font>>().len(),
    ]
}

fn soak(inputs: usize, seed: u64) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut progress = store.progress();
    for entry in Campaign::built_in().levels() {
        progress.record_win(
            &entry.id,
            entry.level.puzzle(),
            entry.level.par_placement().unwrap(),
        );
    }
    store.save_progress(&progress).unwrap();
    let settings = Settings {
        reduced_motion: true,
        ..Settings::default()
    };
    let mut robot = Robot::new(store, Start::Game);
    let before = census(&mut robot, &settings);

    let (mut random, mut given) = (Rng::with_seed(seed), 0);
    let (mut screens, mut overlays) = (HashSet::new(), HashSet::new());
    for door in DOORS.map(Some).into_iter().chain([None]).cycle() {
        go_home(&mut robot, &Settings::default());
        match door {
            Some(door) => robot.click(door),
            None => robot.jump(Screen::Ending),
        }
        let until = inputs.min(given + BURST);
        while given < until {
            let world = robot.app().world();
            screens.insert(**world.resource::<State<Screen>>());
            overlays.insert(**world.resource::<State<Overlay>>());
            if random.u8(..) == 0 {
                robot.resize(
                    WINDOWS[random.usize(..WINDOWS.len())],
                    [1.0, 1.5, 2.0][random.usize(..3)],
                );
            }
            for input in gesture(&mut random, &robot) {
                robot.input(input);
                given += 1;
            }
        }
        if given >= inputs {
            break;
        }
    }
    assert_eq!((screens, overlays), (SCREENS.into(), OVERLAYS.into()));

    assert_eq!(
        census(&mut robot, &settings),
        before,
        "entities, images, meshes and fonts"
    );
}

#[test]
fn a_short_soak_leaves_nothing_behind() {
    soak(5_000, 1);
}

#[test]
#[ignore = "takes minutes"]
fn a_soak_of_100_000_inputs_leaves_nothing_behind() {
    soak(100_000, 2);
}
