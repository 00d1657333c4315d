//! Every screen, laid out for a desktop and for a phone: all its text can be read.

use std::fs;

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};
use warmfront::campaign::Campaign;
use warmfront::game::{Input, Robot, Screen, Start};
use warmfront::rules::Facing;
use warmfront::store::{Settings, Store};

use super::campaign::having_won;
use super::files::{Desk, PORCH};
use super::inspector::{Inspector, bounds, words};
use super::menus::title;
use super::pieces::mixed;
use super::playing::{assert_says, heater, open, pantry_level};

#[test]
fn a_panel_with_room_to_spare_has_no_scrollbar() {
    let mut robot = open(pantry_level());
    for keys in ["Space Space", "F1"] {
        robot.keys(keys);
        robot.frames(6);
        let world = robot.app().world_mut();
        assert_eq!(
            world.query::<&IgnoreScroll>().iter(world).count(),
            0,
            "{keys}"
        );
    }
}

#[test]
fn a_ledger_under_five_goals_shows_its_total() {
    let mut levels = Campaign::built_in()
        .levels()
        .iter()
        .map(|entry| &entry.level);
    let mut robot = open(
        levels
            .find(|it| it.draft().name == "The Hatchery")
            .unwrap()
            .clone(),
    );
    robot.keys("Space End");
    robot.wait_for("Retry");
    robot.frames(4);
    let total = format!("At tick {}", robot.tick().unwrap());
    let world = robot.app().world();
    let nodes = world.resource::<UiStack>().uinodes.iter();
    let total = nodes
        .filter_map(|&it| words(world, it))
        .find(|it| it.text == total)
        .unwrap();
    assert_eq!(total.seen, total.bounds);
}

/// Turns a phone's sheet to the leaf with this name, for when the window is next a phone's.
fn open_leaf(robot: &mut Robot, name: &str) {
    robot.resize(Robot::PORTRAIT, 1.0);
    robot.click(name);
    robot.resize(UVec2::new(1280, 720), 1.0);
}

#[test]
fn the_sandbox_fits() {
    let (mut robot, mut inspector) = (title(&Store::in_memory()), Inspector::default());
    inspector.visit(&mut robot, &["Sandbox"]);
    open_leaf(&mut robot, "Tools");
    inspector.visit(&mut robot, &["Heater", "Thermostat", "Menu"]);
    inspector.approve();
}

#[test]
fn the_menus_fit() {
    let (mut robot, mut inspector) = (title(&Store::in_memory()), Inspector::default());
    inspector.look(&mut robot, "the title");
    let topics = ["Rules", "Walls", "Mix", "Cool", "Check", "Placing", "Score"];
    for way in [
        &["Levels"][..],
        &["Endless"],
        &["Workshop"],
        &topics,
        &["Settings", "Keys", "Editor keys"],
        &["Credits"],
    ] {
        inspector.visit(&mut robot, way);
        robot.keys("Esc");
        robot.jump(Screen::Title);
    }
    robot.jump(Screen::Ending);
    inspector.look(&mut robot, "the ending");
    inspector.approve();
}

#[test]
fn every_wing_of_the_house_fits() {
    let (campaign, mut inspector) = (Campaign::built_in(), Inspector::default());
    let mut robot = title(&having_won(0..campaign.levels().len()));
    robot.jump(Screen::Levels);
    for (number, chapter) in campaign.chapters().iter().enumerate() {
        if number > 0 {
            robot.click("Next chapter");
        }
        inspector.look(&mut robot, &chapter.name);
    }
    inspector.approve();
}

#[test]
fn a_level_fits() {
    let mut inspector = Inspector::default();
    let mut first = Robot::new(Store::in_memory(), Start::Game);
    inspector.look(&mut first, "the first level");
    for level in [
        pantry_level(),
        Campaign::built_in().levels().last().unwrap().level.clone(),
    ] {
        let mut robot = open(level.clone());
        inspector.visit(&mut robot, &["Hint"]);
        robot.keys("Space End");
        robot.wait_for("Retry");
        inspector.look(&mut robot, "a loss");
        robot.keys("E");
        for piece in level.par_placement().unwrap().iter() {
            robot.place(piece);
        }
        robot.keys("Space End");
        robot.wait_for("faster than yours");
        inspector.look(&mut robot, "a win");
        inspector.visit(&mut robot, &["Menu"]);
    }
    inspector.approve();
}

#[test]
fn a_level_with_every_piece_fits() {
    let (mut robot, mut inspector) = (open(mixed()), Inspector::default());
    robot.place(heater(1, 1, Facing::Right, 5));
    inspector.look(&mut robot, "a full tray");
    robot.keys("Space End");
    inspector.look(&mut robot, "a door and a hold");
    robot.keys("E");
    inspector.visit(&mut robot, &["Attempts"]);
    inspector.approve();
}

#[test]
fn the_editor_and_the_workshop_fit() {
    let (desk, mut inspector) = (Desk::new(), Inspector::default());
    let mut robot = desk.edit(&desk.file());
    robot.keys("4 ↓ Enter");
    robot.wait_for("at par");
    inspector.look(&mut robot, "the editor's tools");
    open_leaf(&mut robot, "Details");
    inspector.visit(
        &mut robot,
        &[
            "Goals", "Level", "Pieces", "Size", "Solver", "Map", "Playtest", "Editor", "Save as",
        ],
    );
    robot.keys("Esc");
    desk.save(&PORCH.replace("30", "31"));
    robot.wait_for("has changed on disk");
    inspector.look(&mut robot, "a conflict");
    robot.keys("Esc");
    desk.save(&PORCH.replace("deadline", "deadlin"));
    robot.wait_for("Mend:");
    assert!(!robot.text().contains('`'), "{}", robot.text());
    inspector.look(&mut robot, "a broken file");
    inspector.visit(&mut robot, &["Workshop"]);
    robot.click("Leave");
    robot.wait_for("Changes to");
    inspector.look(&mut robot, "the workshop");
    inspector.visit(&mut robot, &["Discard"]);
    inspector.approve();
}

#[test]
fn a_screen_with_a_board_comes_back_from_a_window_of_no_size() {
    let desk = Desk::new();
    for mut robot in [desk.edit(&desk.file()), open(mixed())] {
        let house = robot.house();
        for size in [UVec2::ZERO, UVec2::ONE, UVec2::new(1280, 720)] {
            robot.resize(size, 1.0);
        }
        assert_eq!(robot.house(), house);
    }
}

#[test]
fn the_notice_of_a_damaged_save_fits_in_a_players_words() {
    let (desk, mut inspector) = (Desk::new(), Inspector::default());
    fs::create_dir(desk.path("home")).unwrap();
    for name in ["progress.ron", "settings.ron"] {
        fs::write(desk.path("home").join(name), "garbage").unwrap();
    }
    let mut robot = Robot::new(desk.store(), Start::Game);
    assert_says(
        &robot,
        "progress.ron is damaged (at line 1). It has been kept",
    );
    inspector.look(&mut robot, "a notice");
    inspector.approve();
}

#[test]
fn a_notice_lets_a_click_through() {
    let mut robot = open(pantry_level());
    robot.keys("Ctrl+C");
    let world = robot.app().world();
    let mut nodes = world
        .resource::<UiStack>()
        .uinodes
        .iter()
        .filter_map(|&it| words(world, it));
    let notice = nodes
        .find(|it| it.text.starts_with("Code copied"))
        .unwrap()
        .bounds;
    assert!(
        robot
            .controls()
            .iter()
            .all(|(it, _)| it.intersect(notice).is_empty())
    );
    robot.input(Input::Move(notice.center()));
    let before = robot.cell(super::playing::at(1, 1));
    robot.input(Input::Wheel(1.0));
    robot.frames(2);
    assert_ne!(robot.cell(super::playing::at(1, 1)), before);
}

#[test]
fn text_can_be_made_half_as_large_again_at_1280_by_720() {
    let mut robot = title(&Store::in_memory());
    robot.set_settings(Settings {
        interface_scale: 1.5,
        ..Settings::default()
    });
    robot.frames(2);
    assert_eq!(robot.app().world().resource::<UiScale>().0, 1.5);
}

#[test]
fn a_panel_scrolls_by_the_wheel_by_a_drag_and_by_its_bar() {
    let mut robot = title(&Store::in_memory());
    robot.click("Settings");
    robot.click("Keys");
    robot.set_settings(Settings {
        interface_scale: 1.5,
        ..Settings::default()
    });
    robot.frames(6);
    let place = |robot: &Robot| robot.button("Undo").unwrap();
    let start = place(&robot);
    robot.input(Input::Move(start));
    robot.input(Input::Wheel(-1.0));
    robot.frames(2);
    assert_eq!(place(&robot).y, start.y - 60.0);

    let now = place(&robot);
    robot.drag(MouseButton::Left, &[now, now + Vec2::Y * 60.0]);
    assert_eq!(place(&robot), start);
    assert_says(&robot, "Choose a shortcut");

    let world = robot.app().world_mut();
    let mut bars = world.query_filtered::<Entity, (With<IgnoreScroll>, With<CalculatedClip>)>();
    let bars = bars.iter(world).map(|bar| bounds(world, bar));
    let bar = bars
        .filter(|it| !it.is_empty() && it.min.x > start.x)
        .min_by(|a, b| a.min.x.total_cmp(&b.min.x))
        .unwrap()
        .center();
    robot.drag(MouseButton::Left, &[bar, bar + Vec2::Y * 20.0]);
    assert!(place(&robot).y < start.y - 20.0);
}
