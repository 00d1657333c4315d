//! The timeline, the ledger and the verdict.

use bevy::prelude::*;
use warmfront::campaign::Campaign;
use warmfront::game::{Input, Robot, Start};
use warmfront::rules::Facing;
use warmfront::sim::Simulation;
use warmfront::store::Store;

use super::playing::{assert_says, at, heater, pantry, pantry_level};

fn run_solution() -> Robot {
    let mut robot = pantry();
    pantry_level()
        .solution()
        .unwrap()
        .iter()
        .for_each(|&heater| robot.place(heater));
    robot.keys("Space");
    robot
}

#[test]
fn every_speed_ends_on_the_same_board() {
    let level = pantry_level();
    let mut straight = Simulation::new(level.puzzle(), level.solution().unwrap());
    straight.run_to(6);
    let mut robot = run_solution();
    robot.keys("- -");
    for speed in ["¼×", "½×", "1×", "2×", "4×", "16×", "Instant"] {
        assert_says(&robot, speed);
        robot.wait_for("Won at tick 6");
        assert_eq!(robot.temperatures(), straight.temperatures(), "{speed}");
        robot.keys("+ Space");
    }
}

#[test]
fn stepping_by_phase_names_it_and_shows_its_numbers() {
    let mut robot = run_solution();
    robot.keys("Home");
    robot.input(Input::Move(robot.cell(at(1, 3))));
    let mut seen = Vec::new();
    for said in [
        "Tick 1, after spread",
        "Tick 1, after mix",
        "Tick 1, after cool",
        "At tick 1",
    ] {
        robot.keys("K");
        assert_says(&robot, said);
        seen.push(robot.temperatures()[2]);
    }
    // No wind; 1 comes from the left and 1 from below; the outer ring takes 1.
    assert_eq!(seen, [0, 2, 1, 1]);
    robot.keys(". . , J");
    assert_says(&robot, "Tick 2, after cool");
}

#[test]
fn an_overheated_goal_is_named_and_its_ledger_opens() {
    let mut robot = pantry();
    robot.place(heater(2, 4, Facing::Left, 5));
    robot.place(heater(3, 1, Facing::Right, 3));
    robot.keys("Space");
    robot.wait_for("Too warm at tick 6");
    assert_says(&robot, "The ice is at 8°, 2° over its maximum.");
    let ledger = "The ice wants ≤ 6°\nRow 2, column 5\nAt tick 5\n6°\nHeater at row 4, column 1\n+2\nTo the cell above\n−1\nTo the right\n−1\nWith the cell below\n0\nFrom the left\n+2\nAt tick 6\n8°";
    assert_says(&robot, ledger);
}

#[test]
fn a_run_out_of_time_says_how_far_short_it_fell() {
    let mut draft = pantry_level().draft().clone();
    (draft.deadline, draft.solution) = (1, None);
    let mut robot = super::playing::open(warmfront::level::Level::new(draft).unwrap());
    robot.keys("Space");
    robot.wait_for("Out of time at tick 1");
    assert_says(
        &robot,
        "The fern is at 0°, 20° short of its minimum. 1 more failed too.",
    );
}

#[test]
fn one_click_restores_an_earlier_attempt() {
    let mut robot = run_solution();
    robot.keys("End E C Space End");
    assert_says(&robot, "the attempt before");
    robot.keys("E A");
    assert_eq!(robot.placed(), []);
    robot.click("Won at tick 6");
    assert_eq!(robot.placed(), pantry_level().solution().unwrap());
}

#[test]
fn a_win_is_ranked_among_all_placements() {
    let mut robot = run_solution();
    robot.wait_for("None is faster than yours.");
    assert_says(&robot, "AMONG ALL PLACEMENTS");
    robot.drag(MouseButton::Left, &[robot.cell(at(1, 1))]);
    assert_says(&robot, "Row 1, column 1");
}

#[test]
fn one_key_saves_the_gif_that_render_draws() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let level = pantry_level();
    let mut robot = Robot::new(store.clone(), Start::Level(Box::new(level.clone()), None));
    level
        .solution()
        .unwrap()
        .iter()
        .for_each(|&heater| robot.place(heater));
    robot.keys("Space G");
    let saved = store.pictures_dir().unwrap().join("온풍기-1.gif");
    robot.wait_for(&format!("Saved {}", saved.display()));

    let drawn = home.path().join("drawn.gif");
    let code = warmfront::level::share::encode(&level).unwrap();
    let mut render = std::process::Command::new(env!("CARGO_BIN_EXE_warmfront"));
    assert!(
        render
            .args(["render", &code, "--solution", "-o"])
            .arg(&drawn)
            .status()
            .unwrap()
            .success()
    );
    assert!(std::fs::read(saved).unwrap() == std::fs::read(drawn).unwrap());
}

#[test]
fn the_graph_runs_to_the_deadline_however_the_run_will_end() {
    let mut robot = run_solution();
    robot.keys("End Home .");
    robot.input(Input::Move(robot.cell(at(2, 2))));
    robot.frames(2);
    let deadline = pantry_level().puzzle().deadline().min(40);
    assert_says(&robot, &format!("\n0\ntick {deadline}"));
}

#[test]
fn the_speed_is_kept_from_a_win_to_the_next_level() {
    let mut robot = Robot::new(Store::in_memory(), Start::Game);
    let first = &Campaign::built_in().levels()[0].level;
    robot.place(first.solution().unwrap()[0]);
    robot.keys("Space + +");
    robot.wait_for("Won at tick");
    robot.keys("N Space");
    assert_says(&robot, "4×");
}
