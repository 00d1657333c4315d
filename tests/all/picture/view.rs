//! The house in the window: how it is fitted and turned, and when it moves.

use bevy::prelude::*;
use warmfront::game::Robot;
use warmfront::picture::Sprite;
use warmfront::picture::scene::Shape;
use warmfront::rules::Piece;
use warmfront::sim::Blower;
use warmfront::store::Settings;

use crate::game::playing::{at, pantry, pantry_level};

/// Where the first of the player's heaters is drawn, how it is turned and how it is stretched.
fn heater(robot: &Robot) -> (Vec2, f32, Vec2) {
    let mut items = robot.scene().0.into_iter();
    let item = items.find(|it| it.shape == Shape::Sprite(Sprite::Heater));
    item.map(|it| (it.at, it.turn, it.stretch)).unwrap()
}

#[test]
fn a_tall_window_turns_a_wide_room_and_the_pointer_with_it() {
    let mut robot = pantry();
    robot.resize(UVec2::new(390, 844), 1.0);
    robot.frames(3);
    let [first, next] = [at(1, 1), at(1, 2)].map(|pos| robot.cell(pos));
    assert!(next.x == first.x && next.y > first.y);
    assert_eq!(robot.scene().1.size, UVec2::new(4, 6));

    // It stands at row 2, column 4 and faces left, which is now up the screen.
    let wanted = pantry_level().solution().unwrap()[0];
    robot.place(wanted);
    let world = robot.app().world_mut();
    let mut blowers = world.query::<&Blower>();
    assert!(blowers.iter(world).any(|it| it.0 == wanted));
    robot.frames(10);
    let (middle, turn, _) = heater(&robot);
    assert_eq!(middle.floor(), Vec2::new(1.0, 3.0));
    assert!(Vec2::from_angle(turn).abs_diff_eq(Vec2::NEG_Y, 1e-4));
}

#[test]
fn a_piece_lands_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut robot = pantry();
        robot.set_settings(Settings {
            reduced_motion,
            ..default()
        });
        let Some(Piece::Heater(first)) = pantry_level().par_placement().unwrap().iter().next()
        else {
            panic!("the pantry is solved with heaters");
        };
        let world = robot.app().world_mut();
        world.spawn(Blower(first));
        robot.frames(1);
        let landing = heater(&robot);
        robot.frames(10);
        assert_eq!(landing == heater(&robot), reduced_motion);
    }
}

#[test]
fn snow_falls_for_ten_seconds_after_an_input_and_then_the_game_sleeps() {
    let mut robot = pantry();
    robot.keys("Right");
    robot.frames(150);
    let before = robot.scene().0;
    robot.frames(1);
    assert!(!robot.is_asleep() && before != robot.scene().0);
    robot.frames(65);
    assert!(robot.is_asleep());
    robot.keys("Right");
    robot.frames(20);
    assert!(!robot.is_asleep());
}
