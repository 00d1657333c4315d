//! The title, the dialogs and the settings.

use bevy::prelude::*;
use warmfront::game::{Input, Robot, Start};
use warmfront::store::{Progress, Settings, Store};

use super::playing::assert_says;

pub const TITLE: &str = "Continue";

/// The game as a player who has been here before finds it.
pub fn title(store: &Store) -> Robot {
    let mut progress = Progress::default();
    progress.set_flag("here before");
    store.save_progress(&progress).unwrap();
    let robot = Robot::new(store.clone(), Start::Game);
    assert_says(&robot, TITLE);
    robot
}

pub fn title_with(settings: Settings) -> Robot {
    let store = Store::in_memory();
    store.save_settings(&settings);
    title(&store)
}

pub fn calm() -> Settings {
    Settings {
        reduced_motion: true,
        ..default()
    }
}

/// Tabs to the control that says `label`, and presses it.
#[track_caller]
pub fn press(robot: &mut Robot, label: &str) {
    for _ in 0..=robot.controls().len() {
        if robot.is_focused(label) {
            return robot.keys("Enter");
        }
        robot.keys("Tab");
    }
    panic!("Tab never reaches {label:?} on:\n{}", robot.text());
}

/// The buttons that lead from the title to each screen, words found only there, and the way back.
const TOUR: &[(&[&str], &str, &[&str])] = &[
    (&["Continue"], "Deadline", &["Menu", "Main menu"]),
    (&["Levels"], "CHAPTER 1", &["Back"]),
    (&["Endless"], "Any seed", &["Back"]),
    (&["Sandbox"], "Cool down", &["Menu", "Main menu"]),
    (&["Workshop"], "Workshop", &["Back"]),
    (&["Rules"], "Every heater blows once", &["Close"]),
    (&["Rules", "Score"], "Sooner is better", &["Close"]),
    (&["Settings"], "Reduced motion", &["Close"]),
    (&["Settings", "Keys"], "Reset all keys", &["Close"]),
    (&["Settings", "Editor keys"], "IN THE EDITOR", &["Close"]),
    (&["Credits"], "Kil Hyung-jin", &["Close"]),
    (
        &["Continue", "Menu", "Settings"],
        "Reduced motion",
        &["Close", "Levels", "Back"],
    ),
];

fn tour(mut use_button: impl FnMut(&mut Robot, &str)) {
    let mut robot = title_with(calm());
    for &(there, words, back) in TOUR {
        there.iter().for_each(|label| use_button(&mut robot, label));
        assert_says(&robot, words);
        assert!(robot.button(TITLE).is_none());
        back.iter().for_each(|label| use_button(&mut robot, label));
        assert!(robot.button(TITLE).is_some(), "{}", robot.text());
    }
}

#[test]
fn every_screen_is_reached_and_left_by_mouse_alone() {
    tour(|robot, label| robot.click(label));
}

#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    tour(press);
}

#[test]
fn every_screen_is_reached_and_left_by_a_finger_on_a_phone() {
    for size in [Robot::PORTRAIT, Robot::LANDSCAPE] {
        let mut robot = title_with(calm());
        robot.resize(size * 3, 3.0);
        // A finger has no keys to choose, and a phone turns the rules' topics one by one.
        let has_tab = |label: &&str| ["Keys", "Editor keys", "Score"].contains(label);
        let ways = TOUR.iter().filter(|it| !it.0.iter().any(has_tab));
        let turned: (&[_], _, &[_]) = (&["Rules", "Next topic"], "Walls · 2 of", &["Close"]);
        for &(there, words, back) in ways.chain([&turned]) {
            there.iter().for_each(|label| robot.tap(label));
            assert_says(&robot, words);
            back.iter().for_each(|label| robot.tap(label));
            assert!(robot.button(TITLE).is_some(), "{}", robot.text());
        }
    }
}

#[test]
fn a_new_player_starts_on_the_first_level_and_comes_back_to_the_title() {
    let store = Store::in_memory();
    let robot = Robot::new(store.clone(), Start::Game);
    assert_says(&robot, "1.1  ");
    assert!(robot.button("Run").is_some());
    robot.quit();
    let mut robot = Robot::new(store, Start::Game);
    assert!(robot.is_focused(TITLE));
    robot.keys("Enter");
    assert!(robot.button("Run").is_some());
}

#[test]
fn closing_a_dialog_returns_to_the_one_beneath() {
    let mut robot = title_with(calm());
    robot.keys("Enter Esc F1");
    assert_says(&robot, "Every heater blows once");
    robot.keys("Esc");
    assert_says(&robot, "Paused");
    robot.keys("F1 F1 Esc");
    assert!(robot.button("Run").is_some());
}

#[test]
fn the_pause_menu_copies_the_level_and_opens_it_in_the_editor() {
    let mut robot = title_with(calm());
    robot.keys("Enter Esc");
    robot.click("Copy share code");
    assert_says(&robot, "Code copied");
    robot.click("Edit this level");
    assert!(robot.button("Playtest").is_some(), "{}", robot.text());
    robot.keys("F1");
    assert_says(&robot, "Every heater blows once");
    robot.keys("Esc");
    assert!(robot.button("Playtest").is_some(), "{}", robot.text());
}

#[test]
fn keys_that_arrive_together_each_meet_the_screen_that_the_last_one_left() {
    let mut robot = title_with(calm());
    for key in ["Enter", "F1", "Esc", "Esc"] {
        robot.input(Input::Key(warmfront::game::Chord::named(key)));
    }
    robot.frames(8);
    assert_says(&robot, "Paused");
}

fn window(robot: &mut Robot) -> Mut<'_, Window> {
    let world = robot.app().world_mut();
    let mut windows = world.query::<&mut Window>();
    windows.single_mut(world).unwrap()
}

fn moves(robot: &mut Robot) -> bool {
    robot.frames(30);
    let before = robot.tick();
    robot.frames(30);
    let moved = robot.tick() != before;
    assert_eq!(robot.at_rest(), !moved);
    moved
}

#[test]
fn the_title_stands_still_and_warm_under_reduced_motion() {
    let mut robot = title_with(calm());
    assert!(!moves(&mut robot));
    assert!(robot.temperatures().iter().any(|&degrees| degrees > 20));
}

#[test]
fn the_title_rests_while_unfocused_and_after_a_minute_without_input() {
    let mut robot = title_with(default());
    assert!(moves(&mut robot));
    window(&mut robot).focused = false;
    assert!(!moves(&mut robot));
    window(&mut robot).focused = true;
    // A robot's frame is a twentieth of a second.
    robot.frames(58 * 20);
    assert!(!robot.at_rest());
    robot.frames(3 * 20);
    assert!(!moves(&mut robot));
    robot.input(Input::Move(Vec2::splat(5.0)));
    robot.frames(10);
    assert!(!robot.at_rest());
}

#[test]
fn the_rules_play_by_themselves_unless_motion_is_reduced() {
    let mut robot = title_with(default());
    robot.keys("F1");
    robot.wait_for("The cell in front gains 4°.");

    let mut robot = title_with(calm());
    robot.keys("F1");
    robot.frames(80);
    assert!(robot.at_rest());
    assert_says(&robot, "A heater of power 4.");
    robot.click("Step ›");
    assert_says(&robot, "The cell in front gains 4°.");
    robot.click("Mix");
    robot.click("Step ›");
    assert_says(&robot, "9° and 0° are 9 apart, so 2 moves up.");
    robot.click("Placing");
    robot.click("Step ›");
    assert_says(&robot, "No: this level takes heaters on sockets only.");
}

#[test]
fn settings_are_kept() {
    let store = Store::in_memory();
    let mut robot = title(&store);
    for label in [
        "Settings",
        "Beacon",
        "Numbers",
        "Reduced motion",
        "Full screen",
        "Smaller",
    ] {
        robot.click(label);
    }
    let (track, _) = *robot.controls().iter().find(|it| it.1).unwrap();
    let quarter = track.center() - Vec2::X * track.width() / 4.0;
    robot.drag(MouseButton::Left, &[quarter]);
    robot.quit();
    let expected = Settings {
        colour_blind_palette: true,
        numbers: false,
        reduced_motion: true,
        interface_scale: 0.85,
        full_screen: true,
        volume: 0.25,
        ..default()
    };
    assert_eq!(store.settings(), expected);
    let mut robot = title(&store);
    robot.click("Settings");
    assert_says(&robot, "85%");
}

fn keys_page(store: &Store) -> Robot {
    let mut robot = title(store);
    robot.click("Settings");
    robot.click("Keys");
    robot
}

fn rebind(robot: &mut Robot, shortcut: &str, key: &str) {
    robot.click(shortcut);
    robot.keys(key);
}

#[test]
fn a_new_key_is_kept_shown_and_obeyed() {
    let store = Store::in_memory();
    let mut robot = keys_page(&store);
    rebind(&mut robot, "Run or pause", "F9");
    robot.quit();
    let mut robot = title(&store);
    robot.keys("Enter Space");
    robot.input(warmfront::game::Input::Move(robot.button("Run").unwrap()));
    robot.frames(2);
    assert_says(&robot, "Run\nF9");
    assert_eq!(robot.tick(), None);
    robot.keys("F9");
    assert!(robot.tick().is_some());
}

#[test]
fn a_key_in_use_is_swapped_and_reset_puts_both_back() {
    let store = Store::in_memory();
    let mut robot = keys_page(&store);
    rebind(&mut robot, "Turn a piece", "X");
    assert_says(&robot, "“Turn a piece” is now X. “Take back” is now R.");
    robot.quit();
    assert_eq!(store.settings().keys.len(), 2);
    let mut robot = keys_page(&store);
    robot.click("Reset all keys");
    robot.quit();
    assert!(store.settings().keys.is_empty());
}

#[test]
fn a_key_that_cannot_be_had_is_refused_with_the_reason() {
    let store = Store::in_memory();
    let mut robot = keys_page(&store);
    for (shortcut, key, reason) in [
        ("Undo", "Tab", "Tab is kept for moving about."),
        ("Undo", "Shift+←", "is kept for moving about."),
        ("Undo", "Enter", "Enter is kept for pressing buttons."),
        ("Undo", "7", "7 is kept for choosing a heater's power."),
        ("The rules", "Space", "kept for pressing buttons in menus."),
        ("Run or pause", "F1", "cannot take Space in exchange."),
        ("Back, or the menu", "R", "cannot take Esc in exchange."),
        ("Undo", "Esc", "Choose a shortcut"),
    ] {
        rebind(&mut robot, shortcut, key);
        assert_says(&robot, reason);
    }
    robot.click("Undo");
    robot.click("Close");
    robot.keys("F1");
    assert_says(&robot, "Every heater blows once");
    robot.quit();
    assert!(store.settings().keys.is_empty());
}
