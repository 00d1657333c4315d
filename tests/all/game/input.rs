//! Keys, wheel and touch as the system reports them: held, quick, with modifiers, or cancelled.

use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use warmfront::game::{Input, Robot};
use warmfront::level;
use warmfront::rules::Facing;

use super::files::Desk;
use super::playing::{assert_says, at, heater, pantry};

/// A key, by its place and its meaning.
type Cap = (KeyCode, Key);

const CTRL: Cap = (KeyCode::ControlLeft, Key::Control);
const SHIFT: Cap = (KeyCode::ShiftLeft, Key::Shift);
const ENTER: Cap = (KeyCode::Enter, Key::Enter);

fn letter(code: KeyCode, typed: &str) -> Cap {
    (code, Key::Character(typed.into()))
}

fn send(robot: &mut Robot, event: impl Into<WindowEvent>) {
    robot.app().world_mut().write_message(event.into());
}

fn key(robot: &mut Robot, (key_code, logical_key): Cap, state: ButtonState, repeat: bool) {
    let text = match &logical_key {
        Key::Character(text) => Some(text.clone()),
        Key::Space => Some(" ".into()),
        _ => None,
    };
    let window = Entity::PLACEHOLDER;
    send(
        robot,
        KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window,
        },
    );
}

/// Presses `keys` in order and lets them all go, with no frame in between.
fn strike(robot: &mut Robot, keys: &[Cap]) {
    for state in [Pressed, Released] {
        keys.iter()
            .for_each(|cap| key(robot, cap.clone(), state, false));
    }
}

fn hold(robot: &mut Robot, cap: Cap, repeats: usize) {
    for count in 0..=repeats {
        key(robot, cap.clone(), Pressed, count > 0);
        robot.frames(4);
    }
    key(robot, cap, Released, false);
}

fn touch(robot: &mut Robot, position: Vec2, phases: [TouchPhase; 2]) {
    for phase in phases {
        send(
            robot,
            TouchInput {
                phase,
                position,
                window: Entity::PLACEHOLDER,
                force: None,
                id: 1,
            },
        );
        robot.frames(4);
    }
}

#[test]
fn a_held_key_does_once_what_should_happen_once() {
    let mut robot = pantry();
    hold(&mut robot, letter(KeyCode::KeyH, "h"), 5);
    assert_says(&robot, "Mind the ice.");
    robot.keys("←");
    hold(&mut robot, (KeyCode::Escape, Key::Escape), 1);
    assert_says(&robot, "Paused");
    hold(&mut robot, ENTER, 3);
    assert!(!robot.text().contains("Paused"));
    assert_eq!(robot.placed(), []);
}

#[test]
fn undo_repeats_while_its_key_or_its_button_is_held() {
    let mut robot = pantry();
    robot.place(heater(3, 3, Facing::Up, 5));
    robot.keys("R R R R R");
    hold(&mut robot, letter(KeyCode::KeyZ, "z"), 5);
    assert_eq!(robot.placed(), []);

    robot.click("Redo");
    assert_eq!(robot.placed(), [heater(3, 3, Facing::Up, 5)]);
    robot.keys("R R R R R");
    robot.input(Input::Move(robot.button("Undo").unwrap()));
    robot.input(Input::Press(MouseButton::Left));
    robot.frames(30);
    assert_eq!(robot.placed(), []);
}

#[test]
fn a_letter_with_super_or_alt_is_not_that_letter() {
    let mut robot = pantry();
    let placed = [heater(3, 3, Facing::Up, 5)];
    robot.place(placed[0]);
    for modifier in [
        (KeyCode::SuperLeft, Key::Super),
        (KeyCode::AltLeft, Key::Alt),
    ] {
        strike(&mut robot, &[modifier, letter(KeyCode::KeyC, "c")]);
        robot.frames(4);
        assert_eq!(robot.placed(), placed);
    }
    strike(&mut robot, &[letter(KeyCode::KeyC, "c")]);
    robot.frames(4);
    assert_eq!(robot.placed(), []);
}

/// The editor on the porch, typing over its name.
fn naming(desk: &Desk) -> Robot {
    let mut robot = desk.edit(&desk.file());
    robot.click("Level");
    robot.click("Porch");
    robot
}

#[test]
fn keys_struck_within_one_frame_keep_their_order_and_their_modifiers() {
    let desk = Desk::new();
    let mut robot = naming(&desk);
    let (a, m) = (letter(KeyCode::KeyA, "A"), letter(KeyCode::KeyM, "M"));
    let (space, backspace) = (
        (KeyCode::Space, Key::Space),
        (KeyCode::Backspace, Key::Backspace),
    );
    strike(&mut robot, &[letter(KeyCode::KeyX, "x")]);
    strike(&mut robot, &[CTRL, letter(KeyCode::KeyA, "a")]);
    strike(
        &mut robot,
        &[
            SHIFT,
            letter(KeyCode::KeyI, "I"),
            space,
            a,
            m.clone(),
            m,
            backspace,
        ],
    );
    strike(
        &mut robot,
        &[
            (KeyCode::AltRight, Key::AltGraph),
            letter(KeyCode::KeyE, "€"),
        ],
    );
    strike(&mut robot, &[CTRL, letter(KeyCode::KeyS, "s")]);
    robot.wait_for("Saved porch.ron");
    assert_eq!(
        level::read_file(&desk.file()).unwrap().level.draft().name,
        "I AM€"
    );
}

#[test]
fn pasted_text_arrives_on_one_line_and_as_much_of_it_as_fits() {
    let desk = Desk::new();
    let mut robot = naming(&desk);
    for (pasted, name) in [
        (
            "The\r\nback porch\n".to_owned(),
            "The back porch".to_owned(),
        ),
        ("é".repeat(300), "é".repeat(level::limits::NAME_CHARS)),
    ] {
        *robot.clipboard() = pasted;
        robot.keys("Ctrl+A Ctrl+V");
        assert_eq!(robot.draft().name, name);
    }
    robot.click("30");
    *robot.clipboard() = "25\n".into();
    robot.keys("Ctrl+V");
    assert_eq!(robot.draft().deadline, 25);
}

#[test]
fn a_correction_takes_back_only_what_the_field_took() {
    let desk = Desk::new();
    let mut robot = naming(&desk);
    let pass = |robot: &mut Robot, retracted, text: &str| {
        robot.input(Input::Retract(retracted));
        robot.input(Input::Text(text.into()));
        robot.frames(3);
    };
    let start = "x".repeat(level::limits::NAME_CHARS - 2);
    pass(&mut robot, 0, &start);
    pass(&mut robot, 0, "teh end");
    assert_eq!(robot.draft().name, start.clone() + "te");
    pass(&mut robot, 6, "he end");
    assert_eq!(robot.draft().name, start.clone() + "th");
    robot.keys("Backspace");
    assert_eq!(robot.draft().name, start.clone() + "t");
    pass(&mut robot, 6, "a");
    assert_eq!(robot.draft().name, start + "a");

    robot.click("30");
    pass(&mut robot, 0, "2");
    pass(&mut robot, 0, "o");
    pass(&mut robot, 1, "5");
    assert_eq!(robot.draft().deadline, 25);
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut robot = pantry();
    let (cell, run) = (robot.cell(at(3, 3)), robot.button("Run").unwrap());
    for point in [cell, run] {
        touch(
            &mut robot,
            point,
            [TouchPhase::Started, TouchPhase::Canceled],
        );
    }
    assert_eq!((robot.placed().len(), robot.tick()), (0, None));
    for point in [cell, run] {
        touch(&mut robot, point, [TouchPhase::Started, TouchPhase::Ended]);
    }
    assert_eq!((robot.placed().len(), robot.tick().is_some()), (1, true));
}

#[test]
fn a_touchpad_zooms_as_far_at_any_scale_factor() {
    let [plain, dense] = [1.0, 2.0].map(|scale: f32| {
        let mut robot = pantry();
        robot.resize((Vec2::new(1280.0, 720.0) * scale).as_uvec2(), scale);
        robot.frames(3);
        robot.input(Input::Move(robot.cell(at(2, 3))));
        let side = |robot: &Robot| robot.cell(at(1, 2)).x - robot.cell(at(1, 1)).x;
        let before = side(&robot);
        let (unit, window, phase) = (
            MouseScrollUnit::Pixel,
            Entity::PLACEHOLDER,
            TouchPhase::Moved,
        );
        send(
            &mut robot,
            MouseWheel {
                unit,
                x: 0.0,
                y: 15.0 * scale,
                window,
                phase,
            },
        );
        robot.frames(4);
        side(&robot) / before
    });
    assert!(
        plain > 1.03 && (plain - dense).abs() < 0.02,
        "{plain} and {dense}"
    );
}
